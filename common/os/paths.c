#include "common/os/paths.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "common/base/text.h"

_Static_assert(sizeof(off_t) >= 8, "a database can pass 2 GiB: define _FILE_OFFSET_BITS as 64");

bool path_make_parents(struct path path, struct problem *problem)
{
    struct stat status;

    for (char *slash = path.text; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (stat(path.text, &status) != 0 && mkdir(path.text, 0700) != 0 && errno != EEXIST)
            return FAIL(problem, "can't make the directory %.300s (%s)", path.text,
                        strerror(errno));
    }
    return true;
}

/* The specification has a relative XDG path ignored. */
static const char *absolute_from(const char *variable)
{
    const char *value = getenv(variable);

    return value && value[0] == '/' ? value : NULL;
}

static bool path_in(struct path *path, const char *variable, const char *under_home,
                    const char *name, struct problem *problem)
{
    const char *chosen = absolute_from(variable);
    const char *base = chosen ? chosen : absolute_from("HOME");

    if (!base)
        return FAIL(problem, "neither %s nor HOME names a directory", variable);
    int length = snprintf(path->text, sizeof path->text, "%s%s/gomoku/%s", base,
                          chosen ? "" : under_home, name);
    if (length < 0 || (size_t)length >= sizeof path->text)
        return FAIL(problem, "the path in %s is too long", chosen ? variable : "HOME");
    return true;
}

bool path_in_data(struct path *path, const char *name, struct problem *problem)
{
    return path_in(path, "XDG_DATA_HOME", "/.local/share", name, problem) &&
           path_make_parents(*path, problem);
}

bool path_in_config(struct path *path, const char *name, bool for_writing, struct problem *problem)
{
    return path_in(path, "XDG_CONFIG_HOME", "/.config", name, problem) &&
           (!for_writing || path_make_parents(*path, problem));
}

bool path_of_program(struct path *path)
{
    _Static_assert(sizeof path->text >= PATH_MAX, "realpath needs that much");
#ifdef __APPLE__
    struct path started_as; /* may be a symbolic link, as all of Homebrew's programs are */
    uint32_t size = sizeof started_as.text;

    return _NSGetExecutablePath(started_as.text, &size) == 0 &&
           realpath(started_as.text, path->text);
#else
    ssize_t length = readlink("/proc/self/exe", path->text, sizeof path->text - 1);

    if (length > 0)
        path->text[length] = '\0';
    return length > 0;
#endif
}

bool path_beside_program(struct path *path, const char *relative)
{
    struct path program;
    char *slash = path_of_program(&program) ? strrchr(program.text, '/') : NULL;

    if (!slash)
        return false;
    *slash = '\0';
    text_format(path->text, sizeof path->text, "%s/%s", program.text, relative);
    return access(path->text, F_OK) == 0;
}

bool path_is_program(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

bool path_next_program(struct path *path, const char **directories, const char *name)
{
    while (*directories && **directories) {
        const char *directory = *directories;
        int length = (int)strcspn(directory, ":");
        *directories += length + (directory[length] == ':');
        text_format(path->text, sizeof path->text, "%.*s/%s", length, directory, name);
        if (*directory == '/' && path_is_program(path->text))
            return true;
    }
    return false;
}

bool path_expand_home(const char *path, struct buffer *expanded, struct problem *problem)
{
    const char *home = getenv("HOME");

    if (home && *home && strncmp(path, "~/", 2) == 0)
        buffer_printf(expanded, "%s%s", home, path + 1);
    else
        buffer_add_text(expanded, path);
    return !expanded->failed || FAIL(problem, "out of memory");
}
