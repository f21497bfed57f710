#include <stdlib.h>
#include <string.h>

#include "common/record/formats.h"

const char *const format_names[] = {"sgf", "psq", "moves", NULL};

void record_clear(struct record *record)
{
    for (int i = 0; i <= record->move_count; i++)
        buffer_free(&record->notes[i].comment);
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

void record_copy_information(struct record *target, const struct record *source)
{
    struct game_options blank = game_default_options();

    record_clear(target);
    memcpy(target, source, offsetof(struct record, move_count));
    target->options.setup = blank.setup;
    target->options.first = blank.first;
}

void caveat_add(struct problem *caveats, const struct problem *more)
{
    if (*more->text)
        problem_format(caveats, "%s%s%s", caveats->text, *caveats->text ? "; " : "", more->text);
}

void caveat_add_cut(struct problem *caveats, const struct problem *first_cause)
{
    struct problem caveat;

    problem_format(&caveat, "variations end where they can't be played, first at %s",
                   first_cause->text);
    caveat_add(caveats, &caveat);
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

static bool holds_stone(const struct record *record, struct point at)
{
    for (int i = 0; i < record->move_count; i++)
        if (memcmp(&record->moves[i].at, &at, sizeof at) == 0)
            return true;
    return board_at(&record->options.setup, at) != COLOR_NONE;
}

bool record_check_move(const struct record *record, int number, struct point at, bool is_taken,
                       struct problem *problem)
{
    int size = record->options.size;

    if (number > GAME_MAX_MOVES)
        return FAIL(problem, "a game has at most %d moves", GAME_MAX_MOVES);
    if (point_is_pass(at))
        return true;
    if (!point_within(at, size))
        return record->size_is_stated
                   ? FAIL(problem, "move %d is off a %dx%d board", number, size, size)
                   : FAIL(problem, "move %d is off a %dx%d board: give the size with --size",
                          number, size, size);
    return !is_taken || FAIL(problem, "move %d is on %s, which already holds a stone", number,
                             point_name(at).text);
}

bool record_add_move(struct record *record, struct move move, struct problem *problem)
{
    int number = record->move_count + 1;

    if (!record_check_move(record, number, move.at, holds_stone(record, move.at), problem))
        return false;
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
        rules_find_win(&rule_sets[options->rule], options->win, &board,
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
