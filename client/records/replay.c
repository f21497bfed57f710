#include "client/records/replay.h"

#include <string.h>

#include "client/play/adviser.h"
#include "client/play/record_file.h"

void replay_begin(struct replay *replay, const struct record *record,
                  struct client_options *options)
{
    *replay = (struct replay){.record = record, .options = options};
    replay_go_to(replay, 0);
}

void replay_go_to(struct replay *replay, int moves)
{
    const struct record *record = replay->record;

    replay->shown = int_clamp(moves, 0, record->move_count);
    record_position(record, replay->shown, &replay->board);
    replay->line =
        replay->shown == record->move_count ? record_winning_line(record) : (struct run){0};
}

/* What the command line names wins over the record. */
static bool take_position(const struct replay *replay, struct room_options *room,
                          struct problem *problem)
{
    static const enum option_id taken[] = {OPTION_SIZE,         OPTION_WIN,          OPTION_RULE,
                                           OPTION_BLACK_STONES, OPTION_WHITE_STONES, OPTION_FIRST};
    struct room_options position = {.game = replay->record->options};
    struct buffer value = {0};
    bool ok = true;

    position.game.setup = replay->board;
    position.game.first = record_next_color(replay->record, replay->shown);
    for (size_t i = 0; ok && i < COUNT_OF(taken); i++) {
        buffer_clear(&value);
        room_option_table[taken[i]].write(&position, &value);
        ok = options_named(room, taken[i]) ||
             options_set(room, taken[i], buffer_text(&value), problem);
    }
    buffer_free(&value);
    return ok;
}

void replay_play_on(struct replay *replay)
{
    struct client_options game = *replay->options;
    struct problem problem;

    game.mode = MODE_LOCAL;
    game.room_options.named &= ~(1U << OPTION_KEY);
    if (replay->line.length > 0)
        replay->notice = sentence_of("This position is won already: step back first.");
    else if (!take_position(replay, &game.room_options, &problem) ||
             !client_options_complete(&game, &problem))
        replay->notice = sentence_of("Sorry: %s.", problem.text);
    else
        replay->plays_on = true;
    if (replay->plays_on)
        *replay->options = game;
}

struct point replay_hint(struct replay *replay)
{
    struct hint hint = {.at = POINT_PASS};

    if (replay->line.length > 0)
        hint.text = sentence_of("This position is won already: step back first.");
    else if (board_count_empty(&replay->board) == 0)
        hint.text = sentence_of("It is a draw: the board is full.");
    else
        hint = adviser_hint(question_from_record(replay->record, replay->shown, 0));
    replay->notice = hint.text;
    return hint.at;
}

void replay_save(struct replay *replay, const char *path)
{
    replay->notice = record_file_save_and_tell(path, replay->record);
}

struct diagram replay_diagram(const struct replay *replay)
{
    const struct move *moves = replay->record->moves;

    return (struct diagram){.board = &replay->board,
                            .last_move = replay->shown > 0 ? &moves[replay->shown - 1].at : NULL,
                            .winning_line = &replay->line,
                            .numbered = moves,
                            .numbered_count = replay->shown,
                            .numeric_labels =
                                replay->options->settings->prefers[PREFER_NUMERIC_LABELS]};
}

const char *replay_name(const struct replay *replay, enum color color)
{
    const char *name = replay->record->names[color];

    if (*name)
        return name;
    return narrate_color(color);
}

static struct sentence tell_result(const struct replay *replay)
{
    const struct record *record = replay->record;
    struct verdict_words words = {.ending = record->ending,
                                  .reason = "",
                                  .line_length = replay->line.length,
                                  .moves = record->move_count};
    enum color winner =
        record->has_result ? record->winner : record->moves[record->move_count - 1].color;

    if (replay->line.length > 0 && words.ending == ENDING_NONE && winner != COLOR_NONE)
        words.ending = ENDING_LINE;
    if (winner != COLOR_NONE) {
        words.winner = replay_name(replay, winner);
        words.loser = replay_name(replay, color_other(winner));
    }
    return narrate_verdict(&words);
}

struct sentence replay_status(const struct replay *replay)
{
    const struct record *record = replay->record;
    bool has_ended =
        replay->shown == record->move_count && (record->has_result || replay->line.length > 0);
    struct sentence result = has_ended ? tell_result(replay) : sentence_of("%s", "");

    if (replay->shown == 0)
        return sentence_of("Move 0 of %d. %s", record->move_count, result.text);
    const struct move *move = &record->moves[replay->shown - 1];
    return sentence_of("Move %d of %d: %s %s. %s", replay->shown, record->move_count,
                       narrate_stone(move->color), point_name(move->at).text, result.text);
}

struct sentence replay_comment(const struct replay *replay)
{
    struct sentence comment =
        sentence_of("%s", buffer_text(&replay->record->notes[replay->shown].comment));

    for (char *at = comment.text; (at = strchr(at, '\n'));)
        *at = ' ';
    text_sanitize(comment.text, strlen(comment.text));
    return sentence_of("%s", text_trim(comment.text));
}
