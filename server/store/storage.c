#include "server/store/storage.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

/* Clients remember a game by its file, and may be started from anywhere. */
static void make_absolute(struct path *path)
{
    char *real = realpath(path->text, NULL);

    if (real)
        text_copy(path->text, sizeof path->text, real);
    free(real);
}

static struct store *open_file(const struct server_config *config, struct path *path, bool *in_use,
                               struct problem *problem)
{
    struct store_config file = {path->text, config->sync_full, false};
    struct store *store = store_open(&file, in_use, problem);
    make_absolute(path);
    return store;
}

static struct store *open_memory(struct path *path, struct problem *problem)
{
    bool in_use;

    path->text[0] = '\0';
    return store_open(&(struct store_config){.ends_with_server = true}, &in_use, problem);
}

bool storage_family_path(const char *family, int member, struct path *path, struct problem *problem)
{
    char name[64];

    text_format(name, sizeof name, member == 1 ? "%s.db" : "%s-%d.db", family, member);
    return path_in_data(path, name, problem);
}

/* Several built-in servers may run at once, each with the first file of its family that is free. */
static struct store *open_in_family(const struct server_config *config, struct path *path,
                                    struct problem *problem)
{
    struct store *store = NULL;
    bool in_use = true;

    for (int member = 1; !store && in_use && member <= FAMILY_MAX_FILES; member++) {
        if (!storage_family_path(config->db_family, member, path, problem))
            return NULL;
        make_absolute(path);
        if (!config->db_avoid || strcmp(config->db_avoid, path->text) != 0)
            store = open_file(config, path, &in_use, problem);
    }
    return store;
}

struct store *storage_open(const struct server_config *config, struct server_storage *where,
                           struct problem *problem)
{
    struct path *path = &where->path;

    if (config->db && strcmp(config->db, "none") == 0)
        return open_memory(path, problem);
    if (config->db) {
        text_copy(path->text, sizeof path->text, config->db);
    } else if (config->db_family) {
        /* A game that is not saved is better than no game. */
        struct store *store = open_in_family(config, path, problem);
        if (!store)
            where->warning = *problem;
        return store ? store : open_memory(path, problem);
    } else if (!path_in_data(path, "server.db", problem)) {
        problem_format(problem, "%s: name a file with --db, or say --db none", problem->text);
        return NULL;
    }
    return open_file(config, path, &where->in_use, problem);
}
