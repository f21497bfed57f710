#include "server/core/room/persist.h"

#include "server/core/origin.h"
#include "server/core/room/mark.h"
#include "server/core/room/seating.h"

static void add_cost(struct room *room, size_t bytes)
{
    scheduler_add_cost(room->core,
                       STORE_COST_US + (int64_t)(strlen(room->terms) + bytes) / BYTES_PER_US);
}

void persist_room_later(struct room *room)
{
    room_mark(room);
    if (!list_is_linked(&room->in_unsaved))
        add_cost(room, 0);
    list_append(&room->core->unsaved, &room->in_unsaved);
}

static struct seat_fact describe_seat(const struct seat *seat)
{
    return (struct seat_fact){.name = seat->taken || seat->is_kept ? seat->name : NULL,
                              .token = seat->token,
                              .origin = origin_address(seat->origin),
                              .wins = seat->wins,
                              .played = seat->played,
                              .signed_in = seat->signed_in,
                              .muted = seat->is_muted};
}

static void persist_room(const struct room *room)
{
    const struct fact_sink *sink = &room->core->services.facts;
    const struct offer *offer = &room->offer;
    /* After a restart everyone is away, so the offer of another game would lapse anyway. */
    bool keeps_offer = offer->kind == OFFER_UNDO || offer->kind == OFFER_DRAW;
    struct room_fact fact = {
        .id = room->id,
        .name = room->name,
        .options = room->terms,
        .key = room->options.key,
        .tournament = room->tournament,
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

void persist_changed_rooms(struct core *core)
{
    for (struct list *link; (link = list_pop(&core->unsaved));)
        persist_room(CONTAINER_OF(link, struct room, in_unsaved));
}

void persist_room_closed(struct room *room)
{
    const struct fact_sink *sink = &room->core->services.facts;

    sink->room_closed(sink->context, room->id);
    add_cost(room, 0);
}

/* A private room would give away who plays in it. A result against the computer, or against a
 * partner whom one has named oneself, is to be had at will. */
static bool counts_in_standings(const struct room *room)
{
    return room_is_listed(room) && !room->options.bot && !room->shared &&
           room->game.result.ending != ENDING_ABORTED;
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
                              .counts_in_standings = counts_in_standings(room),
                              .history = buffer_text(&room->history)};
}

static void mark_saved(struct room *room)
{
    room->saved_at = room->core->last_entry;
    list_append(&room->core->running, &room->in_running);
}

void persist_game_start(struct room *room)
{
    const struct fact_sink *sink = &room->core->services.facts;
    struct game_fact fact = describe_game(room);

    sink->game_started(sink->context, &fact);
    add_cost(room, 0);
    mark_saved(room);
    persist_room_later(room);
}

static struct room *longest_unsaved(const struct core *core)
{
    return CONTAINER_OF(core->running.next, struct room, in_running);
}

/* At most one game is stored whole for each entry, so this never comes as one long pause. */
void persist_history(struct room *room, size_t old_length)
{
    struct core *core = room->core;
    const struct fact_sink *sink = &core->services.facts;
    struct room *oldest = longest_unsaved(core);

    room->action_count++;
    core->lost_a_fact |= room->history.failed;
    if (++core->last_entry - oldest->saved_at >
        (int64_t)core->rooms_by_name.count * JOURNAL_ENTRIES_PER_ROOM) {
        sink->history_so_far(sink->context, oldest->game_number, buffer_text(&oldest->history));
        mark_saved(oldest);
    }
    sink->history_grew(
        sink->context,
        &(struct history_fact){room->game_number, old_length,
                               buffer_text(&room->history) + old_length, core->last_entry,
                               int64_min(longest_unsaved(core)->saved_at + 1, core->last_entry)});
}

void persist_game_end(struct room *room)
{
    const struct fact_sink *sink = &room->core->services.facts;
    struct game_fact fact = describe_game(room);

    sink->game_ended(sink->context, &fact);
    add_cost(room, buffer_length(&room->history));
    list_remove(&room->in_running);
    persist_room_later(room);
}
