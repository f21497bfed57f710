/* A room: its life, its watchers, and how a line reaches everyone in it. */
#ifndef SERVER_CORE_ROOM_ROOM_H
#define SERVER_CORE_ROOM_ROOM_H

#include "server/core/state.h"

/* NULL without memory. The caller seats someone before it calls room_settle. */
struct room *room_new(struct core *core, const char *name, const struct room_options *options);
MUST_CHECK bool room_set_options(struct room *room, const struct room_options *options);
/* Tells nobody. */
void room_free(struct room *room);
struct room *room_find(const struct core *core, const char *name);

/* Follows up on any change: releases WAITs, sets the timer, and frees a room with no seat taken. */
void room_settle(struct room *room);

/* Drops the latest game. The seats keep the colours that they ended it with. */
void room_forget_game(struct room *room);

/* Sends to the players, then the watchers. `except` may be NULL. */
void room_send(struct room *room, const struct message *message, const struct session *except);
/* Sends the two lines of an ordinary move in one walk, since there may be thousands to tell. */
void room_send_move(struct room *room, const struct message *moved, const struct message *turn);

void room_add_watcher(struct room *room, struct session *session);
void room_remove_watcher(struct session *session);
/* Sends the watchers back to the lobby with CLOSED. */
void room_dismiss_watchers(struct room *room);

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

static inline int room_connected_count(const struct room *room)
{
    return (room->seats[0].session != NULL) + (room->seats[1].session != NULL);
}

/* The connection of seat `index`, unless it is away or also sits in the seat before. */
static inline struct session *room_player(const struct room *room, int index)
{
    return room->shared && index > 0 ? NULL : room->seats[index].session;
}

#endif
