#include "client/play/record_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

bool record_file_read(const struct client_options *options, tree_taker *take, void *context,
                      struct problem *problem)
{
    const char *path = options->records.file;
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? _("standard input") : path;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    struct buffer bytes = {0};
    bool ok = file && read_all(file, &bytes);

    if (!ok)
        problem_format(problem, "can't read %.200s (%s): check the name", name, strerror(errno));
    if (file && !is_input)
        (void)fclose(file); /* nothing was written */

    struct record_source source = {buffer_text(&bytes), buffer_length(&bytes), path,
                                   options->records.encoding, client_options_size(options)};
    if (ok && !trees_read(&source, take, context, problem))
        ok = FAIL(problem, "%.200s: %s", name, problem->text);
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

static enum record_format format_for(const char *path)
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
    bool written = file && fputs(buffer_text(text), file) >= 0;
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
    bool saved = record_write(&text, record, format_for(path), problem) &&
                 record_file_save_text(path, &text, problem);

    buffer_free(&text);
    return saved;
}

struct sentence record_file_save_tree_and_tell(const char *path, const struct tree *tree)
{
    struct buffer text = {0};
    struct problem problem;
    char suggested[300];

    record_suggest_name(tree->info, suggested, sizeof suggested);
    path = *path ? path : suggested;
    bool saved = tree_write(&text, tree, format_for(path), &problem) &&
                 record_file_save_text(path, &text, &problem);
    buffer_free(&text);
    if (!saved)
        return sentence_of("Sorry: %s.", problem.text);
    return *problem.text ? sentence_of("Saved as %s, but %s.", path, problem.text)
                         : sentence_of("Saved as %s.", path);
}

struct sentence record_file_save_and_tell(const char *path, const struct record *record)
{
    struct tree *tree = tree_new();
    struct sentence told = tree && tree_from_record(tree, record)
                               ? record_file_save_tree_and_tell(path, tree)
                               : sentence_of("Sorry: %s.", _("out of memory"));

    tree_free(tree);
    return told;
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
