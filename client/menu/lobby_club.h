/* What the lobby has only on a club's server. */
#ifndef CLIENT_MENU_LOBBY_CLUB_H
#define CLIENT_MENU_LOBBY_CLUB_H

#include "client/menu/lobby_rows.h"

/* For the rows from STANDINGS on. */
void lobby_club_follow(struct lobby *lobby, int id);
/* Returns true if the line was a command, which must not be said in the chat. */
bool lobby_club_take_line(struct lobby *lobby, const char *line);
/* An order_taker, whose context is the lobby. */
void lobby_club_tell_outcome(void *context, enum order_outcome outcome, const char *text);

#endif
