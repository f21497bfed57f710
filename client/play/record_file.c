#include "client/play/record_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/os/paths.h"

/* Stops just past the limit, so that an endless input is refused quickly too. */
static bool read_all(FILE *file, struct buffer *bytes)
{
    char chunk[16384];

    while (buffer_length(bytes) <= RECORD_FILE_MAX_BYTES && !bytes->failed && !feof(file) &&
           !ferror(file))
        buffer_add(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    return !ferror(file) && !bytes->failed;
}

const char *record_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

bool record_file_load(const char *path, struct buffer *bytes, struct problem *problem)
{
    bool is_input = strcmp(path, "-") == 0;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    bool ok = file && read_all(file, bytes);

    if (!ok)
        problem_format(problem, "can't read %.200s (%s): check the name", record_file_name(path),
                       strerror(errno));
    if (file && !is_input)
        (void)fclose(file); /* nothing was written */
    return ok;
}

bool record_file_read(const struct client_options *options, tree_taker *take, void *context,
                      struct problem *problem)
{
    const char *path = options->records.file;
    struct buffer bytes = {0};
    bool ok = record_file_load(path, &bytes, problem);
    struct record_source source = {buffer_text(&bytes), buffer_length(&bytes), path,
                                   options->records.encoding, client_options_size(options)};

    if (ok && !trees_read(&source, take, context, problem))
        ok = FAIL(problem, "%.200s: %s", record_file_name(path), problem->text);
    buffer_free(&bytes);
    return ok;
}

bool record_adopt(struct record *record, const struct room_options *named, struct problem *problem)
{
    int size = record->options.size;

    if (options_named(named, OPTION_RULE)) {
        record->options.rule = named->game.rule;
        record->rule_is_stated = true;
        record->rule_text[0] = '\0';
    }
    if (options_named(named, OPTION_WIN))
        record->options.win = named->game.win;
    return record->options.win <= size ||
           FAIL(problem, "%d in a row does not fit the game's %dx%d board: lower --win",
                record->options.win, size, size);
}

enum record_format record_file_format(const char *path)
{
    const char *ending = strrchr(path, '.');

    if (ending && text_equal_folded(ending, ".psq"))
        return FORMAT_PSQ;
    return ending && text_equal_folded(ending, ".txt") ? FORMAT_MOVES : FORMAT_SGF;
}

static bool write_new_file(const char *path, const struct buffer *text, struct problem *problem)
{
    FILE *file = fopen(path, "wbx");

    if (!file && errno == EEXIST)
        return FAIL(problem, "%.200s exists already: choose another name", path);
    bool written = file && fputs(buffer_text(text), file) >= 0 && fflush(file) == 0 &&
                   (fsync(fileno(file)) == 0 || errno == EINVAL);
    if (file && fclose(file) == 0 && written)
        return true;
    problem_format(problem, "can't write %.200s (%s): choose another place", path, strerror(errno));
    if (file)
        unlink(path);
    return false;
}

bool record_file_save_text(const char *path, const struct buffer *text, struct problem *problem)
{
    struct buffer expanded = {0};
    bool saved = path_expand_home(path, &expanded, problem) &&
                 write_new_file(buffer_text(&expanded), text, problem);

    buffer_free(&expanded);
    return saved;
}

bool record_file_save(const char *path, const struct record *record, struct problem *problem)
{
    struct buffer text = {0};
    bool saved = record_write(&text, record, record_file_format(path), problem) &&
                 record_file_save_text(path, &text, problem);

    buffer_free(&text);
    return saved;
}

/* The old file stays whole until the new one is on disk. A link is followed, not replaced. */
static bool replace_file(const char *path, const struct buffer *text, struct problem *problem)
{
    char *target = realpath(path, NULL);
    struct path temporary;
    struct stat old;

    if (!target)
        return write_new_file(path, text, problem);
    text_format(temporary.text, sizeof temporary.text, "%s.new-%ld", target, (long)getpid());
    bool is_file = stat(target, &old) == 0 && S_ISREG(old.st_mode) && access(target, W_OK) == 0;
    bool replaced = is_file ? write_new_file(temporary.text, text, problem)
                            : FAIL(problem, "%.200s is no file that you may write over", path);
    if (replaced &&
        (chmod(temporary.text, old.st_mode & 0777) != 0 || rename(temporary.text, target) != 0)) {
        replaced =
            FAIL(problem, "can't write %.200s (%s): choose another place", path, strerror(errno));
        unlink(temporary.text);
    }
    free(target);
    return replaced;
}

bool record_file_save_tree(const char *path, const struct tree *tree, bool replaces,
                           struct problem *problem)
{
    struct buffer text = {0};
    struct buffer expanded = {0};
    bool saved = tree_write(&text, tree, record_file_format(path), problem) &&
                 path_expand_home(path, &expanded, problem) &&
                 (replaces ? replace_file : write_new_file)(buffer_text(&expanded), &text, problem);

    buffer_free(&text);
    buffer_free(&expanded);
    return saved;
}

struct sentence record_file_tell(const char *path, bool saved, const struct problem *problem)
{
    if (!saved)
        return sentence_of("Sorry: %s.", problem->text);
    return *problem->text ? sentence_of("Saved as %s, but %s.", path, problem->text)
                          : sentence_of("Saved as %s.", path);
}

struct sentence record_file_save_and_tell(const char *path, const struct record *record)
{
    struct problem problem;
    char suggested[300];

    record_suggest_name(record, suggested, sizeof suggested);
    path = *path ? path : suggested;
    return record_file_tell(path, record_file_save(path, record, &problem), &problem);
}

bool record_from_model(struct record *record, const struct model *model, struct problem *problem)
{
    record_begin(record, &model->options, time(NULL));
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        text_copy(record->names[color], RECORD_TEXT_SIZE, model->players[color].name);
    if (model->has_result)
        record_set_result(record, model->winner, model->reason);
    for (int i = 0; i < model->move_count; i++)
        if (!record_add_move(record, model->moves[i], problem))
            return false;
    return true;
}

void record_suggest_name(const struct record *record, char *name, size_t size)
{
    char stem[200];

    text_format(stem, sizeof stem, "%s-%s-%.10s", record->names[COLOR_BLACK],
                record->names[COLOR_WHITE], record->date);
    /* The names are other people's words, and must not steer the file elsewhere. */
    for (char *at = stem; (at = strpbrk(at, "/\\. :"));)
        *at = '_';
    text_format(name, size, "%s.sgf", stem[0] == '-' ? "game" : stem);
    for (int copy = 2; access(name, F_OK) == 0 && copy < 1000; copy++)
        text_format(name, size, "%s-%d.sgf", stem[0] == '-' ? "game" : stem, copy);
}
