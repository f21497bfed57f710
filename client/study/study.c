#include "client/study/study.h"

#include <string.h>

#include "client/play/record_file.h"

static void update(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;

    if (!adviser_has_finished(&replay->adviser))
        return;
    struct hint hint = adviser_take_hint(&replay->adviser);
    replay->notice = hint.text;
    replay->hinted = hint.at;
}

static void resume(struct screen *screen, const struct screen *above)
{
    if (above->has_failed)
        ((struct replay *)screen)->notice = sentence_of("Sorry: %s.", above->problem.text);
    if (above->has_failed && screen->app->options->mode != MODE_MENU)
        app_fail(screen->app, "%s", above->problem.text);
}

static void free_replay(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;

    adviser_close(&replay->adviser);
    record_free(replay->record);
}

struct replay *replay_open(struct app *app, struct record *record, game_starter *start_game)
{
    static const struct screen_type type = {
        .update = update, .resume = resume, .free = free_replay};
    struct replay *replay = screen_push(app, &type, sizeof *replay);

    if (!replay) {
        record_free(record);
        return NULL;
    }
    replay->record = record;
    replay->start_game = start_game;
    replay->title = sentence_of("Replay");
    replay_go_to(replay, 0);
    return screen_use_view(&replay->screen, VIEW_REPLAY) ? replay : NULL;
}

void replay_go_to(struct replay *replay, int moves)
{
    const struct record *record = replay->record;

    adviser_close(&replay->adviser); /* a hint on its way is for the position before */
    replay->hinted = POINT_PASS;
    replay->shown = int_clamp(moves, 0, record->move_count);
    record_position(record, replay->shown, &replay->board);
    replay->line =
        replay->shown == record->move_count ? record_winning_line(record) : (struct run){0};
}

/* Says why not, if the computer is not to be asked about this position. */
static bool check_open_position(struct replay *replay)
{
    if (!replay->start_game)
        replay->notice = sentence_of("That is for finished games: see Past games.");
    else if (replay->line.length > 0)
        replay->notice = sentence_of("This position is won already: step back first.");
    return replay->start_game && replay->line.length == 0;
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
    struct app *app = replay->screen.app;
    const struct client_options *options = app->options;
    struct plan plan = {.where.config = options->plan.where.config, .wish = options->plan.wish};
    struct problem problem;

    if (options->mode != MODE_REPLAY && options->mode != MODE_MENU && !options->records.game)
        plan.wish = (struct room_wish){.options = options_default()};
    plan.wish.options.named &= ~(1U << OPTION_KEY);
    if (!check_open_position(replay))
        return;
    if (take_position(replay, &plan.wish.options, &problem) &&
        plan_complete(&plan, app->settings, &problem))
        replay->start_game(app, &plan);
    else
        replay->notice = sentence_of("Sorry: %s.", problem.text);
}

void replay_hint(struct replay *replay)
{
    if (!check_open_position(replay))
        return;
    struct question question = question_from_record(replay->record, replay->shown, HINT_MS);
    if (board_count_empty(&replay->board) == 0)
        replay->notice = sentence_of("It is a draw: the board is full.");
    else
        adviser_ask(&replay->adviser, replay->screen.app->base, &question);
}

void replay_save(struct replay *replay, const char *path)
{
    replay->notice = replay->tree ? record_file_save_tree_and_tell(path, replay->tree)
                                  : record_file_save_and_tell(path, replay->record);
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
                                replay->screen.app->settings->prefers[PREFER_NUMERIC_LABELS]};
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
                       narrate_stone(move->color), narrate_point(move->at).text, result.text);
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
