#include <stdlib.h>
#include <string.h>

#include "common/record/formats.h"

const char *const format_names[] = {"sgf", "psq", "moves", NULL};

void record_clear(struct record *record)
{
    /* A reader that failed may have annotated the move it did not get to add. */
    for (int i = 0; i <= int_min(record->move_count + 1, GAME_MAX_MOVES); i++) {
        buffer_free(&record->notes[i].comment);
        buffer_free(&record->notes[i].sgf);
    }
    memset(record, 0, offsetof(struct record, moves));
    record->options = game_default_options();
}

struct record *record_new(void)
{
    struct record *record = calloc(1, sizeof *record);

    if (record)
        record_clear(record);
    return record;
}

void record_free(struct record *record)
{
    if (record)
        record_clear(record);
    free(record);
}

static bool copy_text(struct buffer *target, const struct buffer *source)
{
    if (buffer_length(source) > 0)
        buffer_add(target, buffer_text(source), buffer_length(source));
    return !target->failed;
}

bool record_copy(struct record *target, const struct record *source, struct problem *problem)
{
    record_clear(target);
    memcpy(target, source, offsetof(struct record, moves));
    memcpy(target->moves, source->moves, (size_t)source->move_count * sizeof *source->moves);
    memcpy(target->move_ms, source->move_ms, (size_t)source->move_count * sizeof *source->move_ms);
    for (int i = 0; i <= source->move_count; i++)
        if (!copy_text(&target->notes[i].comment, &source->notes[i].comment) ||
            !copy_text(&target->notes[i].sgf, &source->notes[i].sgf))
            return FAIL(problem, "out of memory");
    return true;
}

enum color record_next_color(const struct record *record, int after_moves)
{
    if (after_moves < record->move_count)
        return record->moves[after_moves].color;
    return after_moves > 0 ? color_other(record->moves[after_moves - 1].color)
                           : record->options.first;
}

void record_position(const struct record *record, int moves, struct board *board)
{
    game_first_position(&record->options, board);
    board_play(board, record->moves, moves);
}

static bool is_taken(const struct record *record, struct point at)
{
    for (int i = 0; i < record->move_count; i++)
        if (memcmp(&record->moves[i].at, &at, sizeof at) == 0)
            return true;
    return board_at(&record->options.setup, at) != COLOR_NONE;
}

bool record_add_move(struct record *record, struct move move, struct problem *problem)
{
    int number = record->move_count + 1;
    int size = record->options.size;

    if (number > GAME_MAX_MOVES)
        return FAIL(problem, "a game has at most %d moves", GAME_MAX_MOVES);
    if (!point_is_pass(move.at) && !point_within(move.at, size))
        return record->size_is_stated
                   ? FAIL(problem, "move %d is off a %dx%d board", number, size, size)
                   : FAIL(problem, "move %d is off a %dx%d board: give the size with --size",
                          number, size, size);
    if (!point_is_pass(move.at) && is_taken(record, move.at))
        return FAIL(problem, "move %d is on %s, which already holds a stone", number,
                    point_name(move.at).text);
    if (number == 1)
        record->options.first = move.color;
    record->move_ms[record->move_count] = 0;
    record->moves[record->move_count++] = move;
    return true;
}

struct run record_winning_line(const struct record *record)
{
    const struct game_options *options = &record->options;
    struct run line = {0};
    struct board board;

    record_position(record, record->move_count, &board);
    if (record->move_count > 0)
        rules_find_win(options->rule, options->win, &board,
                       record->moves[record->move_count - 1].at, &line);
    return line;
}

bool record_guess_rule(struct record *record, const char *text)
{
    static const struct {
        const char *word;
        enum rule rule;
    } clues[] = {
        {"renju", RULE_RENJU},        {"rif ", RULE_RENJU},        {"soosyrv", RULE_RENJU},
        {"taraguchi", RULE_RENJU},    {"yamaguchi", RULE_RENJU},   {"sakata", RULE_RENJU},
        {"caro", RULE_CARO},          {"standard", RULE_STANDARD}, {"freestyle", RULE_FREESTYLE},
        {"fastgame", RULE_FREESTYLE},
    };
    char padded[RECORD_TEXT_SIZE];

    text_format(padded, sizeof padded, "%s ", text);
    for (size_t i = 0; i < COUNT_OF(clues); i++) {
        if (text_mentions(padded, clues[i].word)) {
            record->options.rule = clues[i].rule;
            record->rule_is_stated = true;
            return true;
        }
    }
    return false;
}
