/* Rebuilds the rooms from their facts, with every player away. */
#include <inttypes.h>

#include "common/game/history.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/room/invitation.h"
#include "server/core/room/play.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"

static bool read_options(const struct room_fact *fact, struct room_options *options,
                         struct problem *problem)
{
    if (!options_read_public(options, fact->options, problem))
        return false;
    return !*fact->key || options_set(options, OPTION_KEY, fact->key, problem);
}

static bool restore_seat(struct seat *seat, const struct seat_fact *fact, struct problem *problem)
{
    struct core *core = seat->room->core;

    if (!fact->name)
        return true;
    if (!name_check(fact->name, problem))
        return false;
    if (!*fact->token && !seat->room->options.bot && !seat->room->shared) {
        invitation_keep_seat(seat, fact->name);
        return true;
    }
    seat->taken = true;
    seat->wins = fact->wins;
    seat->played = fact->played;
    seat->signed_in = fact->signed_in;
    seat->is_muted = fact->muted;
    seat->is_bot = seat->room->options.bot && !*fact->token;
    if (seat->is_bot)
        text_copy(seat->name, sizeof seat->name, fact->name);
    else
        names_give_seat(seat, fact->name);
    text_copy(seat->token, sizeof seat->token, fact->token);
    if (*seat->token)
        hash_add(&core->seats_by_token, &seat->by_token, seat->token);
    if (!fact->origin)
        return true;
    seat->origin = origin_get(core, fact->origin);
    if (!seat->origin)
        return FAIL(problem, "out of memory");
    seat->origin->away_seats++;
    return true;
}

static bool restore_game(struct room *room, const struct game_fact *fact, struct problem *problem)
{
    room->game_number = fact->number;
    game_start(&room->game, &room->options.game);
    clock_reset(&room->clock, &room->options.time);
    buffer_add_text(&room->history, fact->history);
    room->action_count = history_replay(fact->history, &room->game, &room->clock);
    if (room->action_count < 0 || room->history.failed)
        return FAIL(problem, "the moves of game %" PRId64 " can't be replayed", fact->number);

    if (fact->reason) {
        int ending = text_keyword(fact->reason, ending_names);
        int winner = text_keyword(fact->winner ? fact->winner : "", winner_names);
        if (ending <= ENDING_NONE || winner < 0)
            return FAIL(problem, "game %" PRId64 " has an unknown result", fact->number);
        game_end(&room->game, (enum ending)ending, (enum color)winner);
    }
    if (room->seats[0].taken && room->seats[1].taken)
        room->state = game_is_over(&room->game) ? ROOM_OVER : ROOM_PLAYING;
    return true;
}

static void restore_offer(struct room *room, const struct room_fact *fact)
{
    int kind = fact->offer ? text_keyword(fact->offer, offer_names) : -1;

    if ((kind == OFFER_UNDO || kind == OFFER_DRAW) && room->state == ROOM_PLAYING)
        room->offer = (struct offer){(enum offer_kind)kind, &room->seats[fact->offer_seat != 0],
                                     int_clamp(fact->offer_keep, 0, room->game.move_count), NULL};
}

void core_restore_counters(struct core *core, int64_t last_game, int64_t last_entry, int64_t now)
{
    core->last_game = last_game;
    core->last_entry = last_entry;
    core->now = now;
}

bool core_restore_room(struct core *core, const struct room_fact *fact,
                       const struct game_fact *game, struct problem *problem)
{
    struct room_options options;

    if (!name_check(fact->name, problem) || !read_options(fact, &options, problem))
        return false;
    struct room *room = room_new(core, fact->name, &options);
    if (!room)
        return FAIL(problem, "out of memory");
    room->id = fact->id;
    core->last_room = fact->id;
    /* The table has the tournament's own copy of its name, which outlasts the room. */
    const struct hash_entry *tournament =
        fact->tournament ? hash_find(&core->tournaments.by_name, fact->tournament) : NULL;
    room->tournament = tournament ? tournament->name : NULL;
    room->quick = fact->quick;
    room->shared = fact->shared;
    room->opener = fact->opener != 0;
    room->draws = fact->draws;
    if (!restore_seat(&room->seats[0], &fact->seats[0], problem) ||
        !restore_seat(&room->seats[1], &fact->seats[1], problem) ||
        (game && !restore_game(room, game, problem)))
        return false;

    restore_offer(room, fact);
    seats_review_names(room);
    seats_restart_grace(room);
    if (room->state == ROOM_PLAYING) {
        list_append(&core->running, &room->in_running); /* saved at 0: all the journal is needed */
        game_guide(&room->game, &room->guide);
        play_await_return(room);
        room->has_new_turn = true;
    }
    return true;
}
