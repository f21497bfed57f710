/* Who sits where in a room. These functions only look. */
#ifndef SERVER_CORE_ROOM_SEATING_H
#define SERVER_CORE_ROOM_SEATING_H

#include "server/core/state.h"

static inline bool room_is_listed(const struct room *room)
{
    return room->options.key[0] == '\0';
}

static inline struct seat *room_seat(struct room *room, enum color color)
{
    return &room->seats[room->opener ^ game_player_of(&room->game, color)];
}

static inline struct seat *room_seat_to_act(struct room *room)
{
    return &room->seats[room->opener ^ game_player_to_act(&room->game)];
}

/* The first seat that is kept for someone, or NULL. */
static inline struct seat *room_kept_seat(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        if (room->seats[i].is_kept)
            return &room->seats[i];
    return NULL;
}

/* The seat that is kept for that name, or NULL. */
static inline struct seat *room_seat_kept_for(struct room *room, const char *name)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        if (room->seats[i].is_kept && name_equal(room->seats[i].name, name))
            return &room->seats[i];
    return NULL;
}

static inline int room_connected_count(const struct room *room)
{
    return (room->seats[0].session != NULL) + (room->seats[1].session != NULL);
}

/* The connection of seat `index`, unless it is away or also sits in the seat before. */
static inline struct session *room_player(const struct room *room, int index)
{
    return room->shared && index > 0 ? NULL : room->seats[index].session;
}

/* Which of the game's players it is. */
static inline int seat_player(const struct seat *seat)
{
    return seat != &seat->room->seats[seat->room->opener];
}

static inline enum color seat_color(const struct seat *seat)
{
    return seat_player(seat) == game_player_of(&seat->room->game, COLOR_BLACK) ? COLOR_BLACK
                                                                               : COLOR_WHITE;
}

static inline enum role seat_role(const struct seat *seat)
{
    return seat->room->shared ? ROLE_BOTH : (enum role)seat_color(seat);
}

static inline bool seat_is_away(const struct seat *seat)
{
    return seat->taken && !seat->session && !seat->is_bot;
}

static inline struct seat *seat_opponent(const struct seat *seat)
{
    return &seat->room->seats[seat == &seat->room->seats[0]];
}

#endif
