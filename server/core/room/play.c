#include "server/core/room/play.h"

#include "common/game/history.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/mark.h"
#include "server/core/room/offer.h"
#include "server/core/room/persist.h"
#include "server/core/room/report.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"

static void tell_all(struct room *room, struct message message)
{
    room_send(room, &message, NULL);
}

/* Stops the clock and returns it, or NULL in a game without one. */
static struct game_clock *stop_clock(struct room *room)
{
    if (!time_control_is_set(&room->options.time))
        return NULL;
    /* The computer does not pay for waiting its turn at an engine, or for one that hangs. */
    if (room->seats[room->opener ^ room->clock.player].is_bot)
        room->clock.since = int64_max(room->clock.since, room->core->now - room->bot->allowance_ms);
    clock_stop(&room->clock, room->core->now);
    return &room->clock;
}

static void start_clock(struct room *room, int64_t when)
{
    room_mark(room);
    if (time_control_is_set(&room->options.time))
        clock_start(&room->clock, seat_player(room_seat_to_act(room)), when);
}

void play_await_return(struct room *room)
{
    const struct core *core = room->core;

    stop_clock(room);
    room->return_due = core->config.local_only ? NEVER / 2 : core->now + RETURN_ALLOWANCE_MS;
    start_clock(room, room->return_due);
}

void play_save_clock(struct room *room)
{
    size_t old_length = buffer_length(&room->history);

    if (!room->clock.running)
        return;
    history_add_clock(&room->history, stop_clock(room));
    persist_history(room, old_length);
}

/* `moved` is the move that led to it, if that has not been told yet. */
static void begin_turn(struct room *room, const struct message *moved)
{
    start_clock(room, int64_max(room->core->now,
                                seat_is_away(room_seat_to_act(room)) ? room->return_due : 0));
    seats_restart_grace(room);
    game_guide(&room->game, &room->guide);

    struct message turn = report_turn(room);
    if (moved)
        room_send_move(room, moved, &turn);
    else
        room_send(room, &turn, NULL);
    report_board_to_subscribers(room);
    room->has_new_turn = true;
}

void play_start(struct room *room)
{
    game_start(&room->game, &room->options.game);
    clock_reset(&room->clock, &room->options.time);
    buffer_clear(&room->history);
    room->action_count = 0;
    room->game_number = ++room->core->last_game;
    room->state = ROOM_PLAYING;
    for (int i = 0; i < SEAT_COUNT; i++)
        room->seats[i].played = true;
    LIST_EACH (link, &room->watchers.members)
        CONTAINER_OF(link, struct session, in_audience)->saw_game_end = false;
    seats_review_names(room);
    persist_game_start(room);
    tell_all(room, report_start(room));
    begin_turn(room, NULL);
}

void play_rematch(struct room *room, bool has_new_terms)
{
    game_free(&room->game);
    room->opener = 1 - room->opener; /* whatever swaps the last opening brought */
    room->state = ROOM_PLAYING;
    if (has_new_terms)
        room_send_description(room, NULL);
    play_start(room);
}

static void conclude(struct room *room)
{
    const struct result *result = &room->game.result;

    play_save_clock(room);
    room->state = ROOM_OVER;
    room->has_new_turn = true;
    offer_review(room, GAME_ENDS);
    if (result->winner != COLOR_NONE)
        room_seat(room, result->winner)->wins++;
    else if (result->ending != ENDING_ABORTED)
        room->draws++;
    seats_review_names(room);
    seats_restart_grace(room);
    persist_game_end(room);

    tell_all(room, report_over(room));
    tell_all(room, report_score(room));
    report_board_to_subscribers(room);
    room->core->on_game_end(room);
    wait_release_all(room);
}

static void tell_choice(struct room *room, const struct action *action)
{
    if (action->kind == ACTION_SWAP)
        tell_all(room, report_swap(room));
    else if (action->kind == ACTION_DECLARE)
        tell_all(room, report_declaration(room));
    else if (action->kind == ACTION_PROPOSE)
        tell_all(room, report_proposal(room));
    begin_turn(room, NULL);
}

static void tell_move(struct room *room, const struct seat *actor)
{
    struct message moved = report_move(room, room->game.move_count);

    offer_review(room, room->offer.from == actor ? OFFERER_MOVES : OPPONENT_MOVES);
    if (game_is_over(&room->game)) {
        room_send(room, &moved, NULL);
        conclude(room);
    } else {
        begin_turn(room, &moved);
    }
}

struct ruling play_act(struct room *room, const struct action *action)
{
    const struct seat *actor = room_seat_to_act(room);
    size_t old_length = buffer_length(&room->history);
    struct ruling ruling = game_act(&room->game, action);

    if (ruling.verdict != MOVE_OK)
        return ruling;
    struct game_clock *clock = stop_clock(room);
    if (clock && action->kind == ACTION_MOVE)
        clock->left_ms[seat_player(actor)] += room->options.time.increment_ms;
    history_add_action(&room->history, action, clock);
    persist_history(room, old_length);

    if (action->kind == ACTION_MOVE)
        tell_move(room, actor);
    else
        tell_choice(room, action);
    return ruling;
}

void play_undo(struct room *room, int keep)
{
    size_t old_length = buffer_length(&room->history);
    struct game_clock *clock = stop_clock(room);
    bool was_swapped = room->game.phase.swapped;

    for (int i = keep; clock && i < room->game.move_count; i++)
        clock_take_back(clock, room->game.moves[i].player, &room->options.time);
    game_undo(&room->game, keep);
    history_add_undo(&room->history, keep, clock);
    persist_history(room, old_length);

    offer_review(room, MOVES_ARE_UNDONE);
    tell_all(room, (struct message){.kind = MSG_UNDONE, .number = keep});
    if (room->game.phase.swapped != was_swapped)
        tell_all(room, report_swap(room));
    begin_turn(room, NULL);
}

void play_forfeit(struct seat *loser, enum ending ending)
{
    game_end(&loser->room->game, ending, color_other(seat_color(loser)));
    conclude(loser->room);
}

void play_end_drawn(struct room *room, enum ending ending)
{
    game_end(&room->game, ending, COLOR_NONE);
    conclude(room);
}

void play_decide(struct room *room, enum color winner)
{
    game_end(&room->game, ENDING_DECIDED, winner);
    conclude(room);
}
