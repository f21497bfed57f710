#include "server/match/persist.h"

#include "server/match/origin.h"
#include "server/match/room.h"

void persist_room_later(struct room *room)
{
    list_append(&room->match->unsaved, &room->in_unsaved);
}

static struct seat_fact describe_seat(const struct seat *seat)
{
    return (struct seat_fact){.name = seat->taken ? seat->name : NULL,
                              .token = seat->token,
                              .origin = seat->origin ? seat->origin->address : NULL,
                              .wins = seat->wins,
                              .played = seat->played};
}

static void persist_room(const struct room *room)
{
    const struct fact_sink *sink = &room->match->services.facts;
    const struct offer *offer = &room->offer;
    /* After a restart everyone is away, so a rematch offer would lapse anyway. */
    bool keeps_offer = offer->kind == OFFER_UNDO || offer->kind == OFFER_DRAW;
    struct room_fact fact = {
        .id = room->id,
        .name = room->name,
        .options = room->terms,
        .key = room->options.key,
        .quick = room->quick,
        .shared = room->shared,
        .opener = room->opener,
        .draws = room->draws,
        .game = room->seats[0].played || room->seats[1].played ? room->game_number : 0,
        .offer = keeps_offer ? offer_names[offer->kind] : NULL,
        .offer_seat = offer->from == &room->seats[1],
        .offer_keep = offer->keep,
        .seats = {describe_seat(&room->seats[0]), describe_seat(&room->seats[1])},
    };

    sink->room_changed(sink->context, &fact);
}

void persist_changed_rooms(struct match *match)
{
    for (struct list *link; (link = list_pop(&match->unsaved));)
        persist_room(CONTAINER_OF(link, struct room, in_unsaved));
}

void persist_room_closed(struct room *room)
{
    const struct fact_sink *sink = &room->match->services.facts;

    sink->room_closed(sink->context, room->id);
}

static struct game_fact describe_game(struct room *room)
{
    const struct result *result = &room->game.result;
    bool over = game_is_over(&room->game);

    return (struct game_fact){.number = room->game_number,
                              .room = room->name,
                              .options = room->terms,
                              .key = room->options.key,
                              .black = room_seat(room, COLOR_BLACK)->name,
                              .white = room_seat(room, COLOR_WHITE)->name,
                              .winner = over ? winner_names[result->winner] : NULL,
                              .reason = over ? ending_names[result->ending] : NULL,
                              .moves = room->game.move_count,
                              .history = buffer_text(&room->history)};
}

void persist_game_start(struct room *room)
{
    const struct fact_sink *sink = &room->match->services.facts;
    struct game_fact fact = describe_game(room);

    sink->game_started(sink->context, &fact);
    persist_room_later(room);
}

void persist_history(struct room *room, size_t old_length)
{
    const struct fact_sink *sink = &room->match->services.facts;

    room->action_count++;
    room->match->lost_a_fact |= room->history.failed;
    sink->history_grew(sink->context, room->game_number, buffer_text(&room->history) + old_length);
}

void persist_game_end(struct room *room)
{
    const struct fact_sink *sink = &room->match->services.facts;
    struct game_fact fact = describe_game(room);

    sink->game_ended(sink->context, &fact);
    persist_room_later(room);
}
