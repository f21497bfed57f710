/* How players come into a tournament, go missing, return and leave it. */
#ifndef SERVER_CORE_TOURNAMENT_ENTRANTS_H
#define SERVER_CORE_TOURNAMENT_ENTRANTS_H

#include "server/core/state.h"

/* The tournament must take another player, and the session's name must be new to it. NULL without
 * memory. */
struct entrant *entrant_enter(struct tournament *tournament, struct session *session);
struct entrant *entrant_enter_computer(struct tournament *tournament, const char *name, int level);

/* Its player has said ENTER, for the first time or again. */
void entrant_return(struct entrant *entrant, const struct session *session);
/* Tells the player, unless their own command has caused it. */
void entrant_set_attendance(struct entrant *entrant, enum attendance attendance);
/* Before the start, this frees the entrant. A game that is running goes on. */
void entrant_withdraw(struct entrant *entrant);
/* Withdraws all who have entered from there, except a host who is connected. */
void entrants_withdraw_address(struct core *core, const char *address);
/* Any earlier token is dead. */
void entrant_renew_token(struct entrant *entrant);
struct entrant *entrant_find_by_token(const struct core *core, const char *token);

/* For a session that has just proved its name, by a token or a code. If that name is in a
 * tournament, the player is back, and hears where they stand. Returns the entrant, or NULL. */
struct entrant *entrants_welcome(struct session *session);

#endif
