#include "client/study/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/net/field_file.h"
#include "client/study/edit.h"

/* A file starts with a line for each of these. */
static const char heading[] = "gomoku study 1";
enum field { HEADING, TITLE, NAME, ENCODING, SIZE, WIN, RULE, GAME, LENGTH, FIELD_COUNT };

struct header {
    char text[FIELD_COUNT][FIELD_FILE_LINE_SIZE];
    struct stat status;
};

/* ---- Writing */

static bool write_at(int fd, const char *bytes, size_t length, off_t offset)
{
    for (ssize_t written; length > 0; length -= (size_t)written) {
        written = pwrite(fd, bytes, length, offset);
        if (written <= 0)
            return false;
        bytes += written;
        offset += written;
    }
    return true;
}

/* The work may be restored in another directory, and must still know the file that it came from. */
static struct path full_name(const struct path *name)
{
    struct path directory;
    struct path full = *name;

    if (*name->text && *name->text != '/' && strcmp(name->text, "-") != 0 &&
        getcwd(directory.text, sizeof directory.text) &&
        strlen(directory.text) + 1 + strlen(name->text) < sizeof full.text)
        text_format(full.text, sizeof full.text, "%s/%s", directory.text, name->text);
    return full;
}

static bool write_origin(struct draft *draft, int fd)
{
    const struct tree_origin *origin = &draft->origin;
    size_t length = buffer_length(&origin->bytes);
    struct path name = full_name(&origin->name);
    struct buffer text = {0};

    text_sanitize(name.text, strlen(name.text));
    buffer_printf(&text, "%s\n%s\n%s\n%s\n%d\n%d\n%d\n%d\n%zu\n", heading, draft->title.text,
                  name.text, origin->encoding, origin->size, origin->win, origin->rule,
                  origin->game, length);
    /* The header goes last, so that half a file is never offered. */
    bool written = !text.failed &&
                   write_at(fd, buffer_text(&origin->bytes), length, (off_t)buffer_length(&text)) &&
                   write_at(fd, buffer_text(&text), buffer_length(&text), 0);
    draft->edits_start = (off_t)(buffer_length(&text) + length);
    draft->edits_written = 0;
    buffer_free(&text);
    return written;
}

static bool create(struct draft *draft, struct problem *problem)
{
    struct timespec now;
    struct path file;
    char name[64];

    /* The name starts with the time, so that names sort by age. */
    if (clock_gettime(CLOCK_REALTIME, &now) != 0)
        return FAIL(problem, "%s", strerror(errno));
    text_format(name, sizeof name, "studies/%011lld-%09ld-XXXXXX", (long long)now.tv_sec,
                now.tv_nsec);
    if (!path_in_data(&file, name, problem))
        return false;
    int fd = mkstemp(file.text);
    if (fd < 0)
        return FAIL(problem, "%s", strerror(errno));
    draft->file = file;
    draft->lock = fd;
    if (fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 && flock(fd, LOCK_EX) == 0 && write_origin(draft, fd))
        return true;
    problem_format(problem, "%s", strerror(errno));
    draft_erase(draft);
    return false;
}

bool draft_keep(struct draft *draft, struct problem *problem)
{
    if (draft->edits.failed)
        return FAIL(problem, "out of memory");
    if (!*draft->file.text && !create(draft, problem))
        return false;
    size_t done = draft->edits_written;
    if (!write_at(draft->lock, buffer_text(&draft->edits) + done,
                  buffer_length(&draft->edits) - done, draft->edits_start + (off_t)done) ||
        fsync(draft->lock) != 0)
        return FAIL(problem, "%s", strerror(errno));
    draft->edits_written = buffer_length(&draft->edits);
    return true;
}

static void unlock(struct draft *draft)
{
    if (*draft->file.text)
        close(draft->lock);
    draft->file.text[0] = '\0';
}

void draft_erase(struct draft *draft)
{
    if (*draft->file.text)
        unlink(draft->file.text); /* if it stays, it is offered needlessly, and nothing is lost */
    unlock(draft);
}

void draft_free(struct draft *draft)
{
    unlock(draft);
    buffer_free(&draft->origin.bytes);
    buffer_free(&draft->edits);
}

/* ---- Finding */

static bool try_file(struct draft *draft, const struct path *file, struct header *header)
{
    int fd = open(file->text, O_RDWR | O_CLOEXEC | O_NONBLOCK);

    if (fd < 0)
        return false;
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 || fstat(fd, &header->status) != 0 ||
        !field_file_read(fd, heading, header->text, FIELD_COUNT)) {
        close(fd);
        return false;
    }
    draft->file = *file;
    draft->lock = fd;
    text_sanitize(header->text[TITLE], strlen(header->text[TITLE]));
    draft->title = sentence_of("%s", header->text[TITLE]);
    return true;
}

static bool claim_newest(struct draft *draft, struct header *header, struct problem *problem)
{
    struct path directory;
    struct dirent **entries = NULL;
    bool found = false;

    if (!path_in_data(&directory, "studies/", problem))
        return false;
    for (int i = scandir(directory.text, &entries, NULL, alphasort) - 1; i >= 0; i--) {
        struct path file;
        text_format(file.text, sizeof file.text, "%s%s", directory.text, entries[i]->d_name);
        found = found || try_file(draft, &file, header);
        free(entries[i]);
    }
    free(entries);
    return found || FAIL(problem, "there is no unsaved work from before");
}

struct sentence draft_describe_newest(struct path *file)
{
    struct draft draft = {0};
    struct header header;
    struct problem problem;

    bool found = claim_newest(&draft, &header, &problem);
    *file = draft.file;
    if (!found)
        return sentence_of("%s", "");
    unlock(&draft);
    return sentence_of("%s, %s", draft.title.text, sentence_of_moment(header.status.st_mtime).text);
}

bool draft_forget(const struct path *file, struct problem *problem)
{
    struct draft draft = {0};
    struct header header;

    if (!try_file(&draft, file, &header))
        return FAIL(problem, "there is no unsaved work from before");
    bool removed = unlink(draft.file.text) == 0 || FAIL(problem, "%s", strerror(errno));
    unlock(&draft);
    return removed;
}

/* ---- Restoring */

static bool read_part(int fd, off_t offset, off_t end, struct buffer *out)
{
    char chunk[16384];

    for (ssize_t length; offset < end; offset += length) {
        length = pread(fd, chunk, (size_t)int64_min(end - offset, sizeof chunk), offset);
        if (length <= 0)
            return false;
        buffer_add(out, chunk, (size_t)length);
    }
    return !out->failed;
}

static bool load(struct draft *draft, const struct header *header)
{
    static const int highest[FIELD_COUNT] = {[SIZE] = BOARD_MAX_SIZE,
                                             [WIN] = BOARD_MAX_SIZE,
                                             [RULE] = RULE_COUNT,
                                             [GAME] = INT32_MAX,
                                             [LENGTH] = INT32_MAX};
    struct tree_origin *origin = &draft->origin;
    int64_t numbers[FIELD_COUNT] = {0};
    off_t start = 0;

    for (enum field field = 0; field < FIELD_COUNT; field++) {
        start += (off_t)strlen(header->text[field]) + 1;
        if (highest[field] &&
            !text_to_number(header->text[field], 0, highest[field], &numbers[field]))
            return false;
    }
    *origin = (struct tree_origin){.size = (int)numbers[SIZE],
                                   .win = (int)numbers[WIN],
                                   .rule = (int)numbers[RULE],
                                   .game = (int)numbers[GAME]};
    text_copy(origin->name.text, sizeof origin->name.text, header->text[NAME]);
    text_copy(origin->encoding, sizeof origin->encoding, header->text[ENCODING]);
    draft->edits_start = start + numbers[LENGTH];
    return (origin->size == 0 || origin->size >= BOARD_MIN_SIZE) &&
           read_part(draft->lock, start, draft->edits_start, &origin->bytes) &&
           read_part(draft->lock, draft->edits_start, header->status.st_size, &draft->edits);
}

/* A last line without its end was cut short by the crash, and is dropped. */
static node_id redo_edits(struct draft *draft, struct tree *tree, struct problem *problem)
{
    const char *text = buffer_text(&draft->edits);
    struct buffer line = {0};
    struct edit edit;
    node_id node = TREE_ROOT;

    for (const char *end; node && (end = strchr(text, '\n')); text = end + 1) {
        buffer_clear(&line);
        buffer_add(&line, text, (size_t)(end - text));
        node = !line.failed && edit_read(line.memory, tree, &edit)
                   ? edit_apply(tree, &edit, problem)
                   : NO_NODE;
    }
    buffer_free(&line);
    draft->edits_written = (size_t)(text - buffer_text(&draft->edits));
    buffer_truncate(&draft->edits, draft->edits_written);
    return node;
}

node_id draft_restore_newest(struct draft *draft, struct tree *tree, struct problem *problem)
{
    struct header header;

    if (!claim_newest(draft, &header, problem))
        return NO_NODE;
    node_id node = load(draft, &header) && origin_read(&draft->origin, tree, problem)
                       ? redo_edits(draft, tree, problem)
                       : NO_NODE;
    if (node && ftruncate(draft->lock, draft->edits_start + (off_t)draft->edits_written) == 0)
        return node;
    problem_format(problem, "the unsaved work is damaged; forget drops it (%.200s)",
                   draft->file.text);
    return NO_NODE;
}
