#include "client/net/saved.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/net/field_file.h"

/* A file is this line, then one for each field. A later release may add lines at the end. */
static const char heading[] = "gomoku seat 1";
enum field { HEADING, SERVER, ROOM, NAME, OPTIONS, TOKEN, KEY, COLOR, FIELD_COUNT };

struct fields {
    char text[FIELD_COUNT][FIELD_FILE_LINE_SIZE];
};

static bool fits(const struct fields *fields, const struct seat_query *query)
{
    const char *server = fields->text[SERVER];
    const struct room_options *wanted = query->options;
    bool names_side = wanted->color == WISH_BLACK || wanted->color == WISH_WHITE;
    struct room_options options;
    struct problem problem;

    if (options_named(wanted, OPTION_KEY) && strcmp(wanted->key, fields->text[KEY]) != 0)
        return false;
    if (names_side &&
        strcmp(fields->text[COLOR], wanted->color == WISH_BLACK ? "black" : "white") != 0)
        return false;
    return strncmp(server, query->server, strlen(query->server) + query->whole) == 0 &&
           (!*query->room || name_equal(query->room, fields->text[ROOM])) &&
           (!*query->name || name_equal(query->name, fields->text[NAME])) &&
           options_read_public(&options, fields->text[OPTIONS], &problem) &&
           (options.bot || !query->needs_bot) && options_agree(&options, query->options, &problem);
}

static bool is_stale(const struct stat *status, const struct fields *fields)
{
    bool is_remote = !strchr(fields->text[SERVER], '/');

    return is_remote &&
           difftime(time(NULL), status->st_mtime) > (double)SAVED_SEAT_MAX_DAYS * 24 * 60 * 60;
}

static bool try_file(struct saved_seat *seat, const struct path *file,
                     const struct seat_query *query)
{
    struct fields fields;
    struct stat status;
    int fd = open(file->text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (fd < 0)
        return false;
    bool readable =
        fstat(fd, &status) == 0 && field_file_read(fd, heading, fields.text, FIELD_COUNT);
    bool wanted = readable && fits(&fields, query) &&
                  (!query->older_than || strcmp(file->text, query->older_than) < 0);
    if (readable && !wanted && is_stale(&status, &fields))
        unlink(file->text);
    if (!wanted || flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return false;
    }
    text_copy(seat->token, sizeof seat->token, text_trim(fields.text[TOKEN]));
    text_copy(seat->server.text, sizeof seat->server.text, fields.text[SERVER]);
    text_copy(seat->room, sizeof seat->room, fields.text[ROOM]);
    text_copy(seat->name, sizeof seat->name, fields.text[NAME]);
    seat->taken_at = status.st_mtime;
    text_copy(seat->key, sizeof seat->key, fields.text[KEY]);
    text_copy(seat->first_color, sizeof seat->first_color, fields.text[COLOR]);
    seat->file = *file;
    seat->lock = fd;
    return true;
}

static int is_seat_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool saved_claim(struct saved_seat *seat, const struct seat_query *query)
{
    struct path directory;
    struct problem problem;
    struct dirent **entries = NULL;
    bool found = false;

    if (!path_in_data(&directory, query->is_entry ? "entries/" : "seats/", &problem))
        return false;
    for (int i = scandir(directory.text, &entries, is_seat_file, alphasort) - 1; i >= 0; i--) {
        struct path file;
        text_format(file.text, sizeof file.text, "%s%s", directory.text, entries[i]->d_name);
        found = found || try_file(seat, &file, query);
        free(entries[i]);
    }
    free(entries);
    return found;
}

static bool write_fields(int fd, const struct saved_seat *seat, const struct room_options *options)
{
    struct buffer text = {0};

    buffer_printf(&text, "%s\n%s\n%s\n%s\n", heading, seat->server.text, seat->room, seat->name);
    options_write_public(&text, options);
    buffer_printf(&text, "\n%s\n%s\n%s\n", seat->token, seat->key, seat->first_color);
    bool written =
        !text.failed &&
        write(fd, buffer_text(&text), buffer_length(&text)) == (ssize_t)buffer_length(&text) &&
        fsync(fd) == 0;
    buffer_free(&text);
    return written;
}

static bool write_file(struct saved_seat *seat, const char *directory,
                       const struct room_options *options, struct problem *problem)
{
    struct timespec now;
    struct path file;
    char name[64];

    /* The name starts with the time, so that names sort by age. */
    if (clock_gettime(CLOCK_REALTIME, &now) != 0)
        return FAIL(problem, "%s", strerror(errno));
    text_format(name, sizeof name, "%s/%011lld-%09ld-XXXXXX", directory, (long long)now.tv_sec,
                now.tv_nsec);
    if (!path_in_data(&file, name, problem))
        return false;
    int fd = mkstemp(file.text);
    if (fd >= 0 && flock(fd, LOCK_EX) == 0 && write_fields(fd, seat, options)) {
        seat->file = file;
        seat->lock = fd;
        return true;
    }
    problem_format(problem, "%s", strerror(errno));
    if (fd >= 0) {
        unlink(file.text);
        close(fd);
    }
    return false;
}

bool saved_write(struct saved_seat *seat, const struct model *model, struct problem *problem)
{
    text_copy(seat->room, sizeof seat->room, model->room);
    text_copy(seat->name, sizeof seat->name, model->me);
    return write_file(seat, "seats", &model->options, problem);
}

bool saved_write_entry(struct saved_seat *entry, struct problem *problem)
{
    struct room_options usual = options_default();

    return write_file(entry, "entries", &usual, problem);
}

static void unlock(struct saved_seat *seat)
{
    if (*seat->file.text)
        close(seat->lock);
    seat->file.text[0] = '\0';
}

void saved_release(struct saved_seat *seat)
{
    unlock(seat);
    seat->token[0] = '\0';
}

void saved_erase(struct saved_seat *seat)
{
    if (*seat->file.text)
        unlink(seat->file.text); /* if it stays, its token is refused next time, and no harm done */
    unlock(seat);
}

void saved_forget(struct saved_seat *seat)
{
    saved_erase(seat);
    seat->token[0] = '\0';
}
