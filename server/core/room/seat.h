/* Seats: taking one, going away, coming back, and losing it. */
#ifndef SERVER_CORE_ROOM_SEAT_H
#define SERVER_CORE_ROOM_SEAT_H

#include "server/core/state.h"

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

/* The seat that a player's command is for: with both sides, the one to act. */
struct seat *seat_acting_for(const struct session *session);
struct seat *seat_find_by_token(const struct core *core, const char *token);

/* Announces the player. The session's first seat gets the token. Call room_settle afterwards. */
void seat_take(struct seat *seat, struct session *session, const char *name);
/* Frees a seat with no game running, and announces it. Call room_settle afterwards. */
void seat_vacate(struct seat *seat);
/* Tells nobody. */
void seat_clear(struct seat *seat);

void seat_go_away(struct session *session);
void seat_resume(struct seat *seat, struct session *session);
/* Gives up the session's seats, and any running game with them. */
void seat_leave(struct session *session);

/* To be called when a game starts or ends: an away seat holds its name only while one runs. */
void seats_review_names(struct room *room);
/* Starts the grace time afresh for each seat that it now runs against. */
void seats_restart_grace(struct room *room);
void seats_end_grace(struct room *room);

#endif
