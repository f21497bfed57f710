/* The words at the board that only a club's server has. Each is a `run` of commands.c. */
#ifndef CLIENT_PLAY_CLUB_COMMANDS_H
#define CLIENT_PLAY_CLUB_COMMANDS_H

#include "client/play/visit.h"

void club_commands_claim(struct visit *visit, const char *argument);
void club_commands_ignore(struct visit *visit, const char *name);
void club_commands_unignore(struct visit *visit, const char *name);
void club_commands_share(struct visit *visit, const char *argument);
void club_commands_admin(struct visit *visit, const char *words);

/* An order_taker, whose context is the visit. */
void club_commands_tell_outcome(void *context, enum order_outcome outcome, const char *text);

#endif
