/* Seats: taking one, going away, coming back, and losing it. */
#ifndef SERVER_CORE_ROOM_SEAT_H
#define SERVER_CORE_ROOM_SEAT_H

#include "server/core/room/seating.h"

/* The seat that a player's command is for: with both sides, the one to act. */
struct seat *seat_acting_for(const struct session *session);
struct seat *seat_find_by_token(const struct core *core, const char *token);
/* A seat that has a token: one in a running game if there is such, a tournament's first. NULL if
 * there is none. */
struct seat *seat_find_by_name(const struct core *core, const char *name);
/* The same, but one that is in no running game. */
struct seat *seat_find_idle(const struct core *core, const char *name);
/* After either, any earlier token is dead. */
void seat_set_token(struct seat *seat, const char *token);
void seat_renew_token(struct seat *seat);

/* Tells nobody. The session's first seat gets the token. */
void seat_fill(struct seat *seat, struct session *session, const char *name);
/* Does that, and announces the player. */
void seat_take(struct seat *seat, struct session *session, const char *name);
/* Frees a seat with no game running, and announces it. */
void seat_vacate(struct seat *seat);
/* Tells nobody. */
void seat_clear(struct seat *seat);

void seat_go_away(struct session *session);
/* If the seat is not away, its older connection must have been closed. The session is to take the
 * seat's name afterwards. */
void seat_resume(struct seat *seat, struct session *session);
/* Frees the seats that its token plays, and puts their player in the lobby. No game may be running.
 */
void seat_give_up(struct seat *seat);

/* Drops the latest game. The seats keep the colours that they ended it with. */
void seats_forget_game(struct room *room);
/* To be called when a game starts or ends: an away seat holds its name only while one runs. */
void seats_review_names(struct room *room);
/* Starts the grace time afresh for each seat that it now runs against. */
void seats_restart_grace(struct room *room);

#endif
