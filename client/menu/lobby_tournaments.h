/* What the lobby's rows about tournaments lead to. */
#ifndef CLIENT_MENU_LOBBY_TOURNAMENTS_H
#define CLIENT_MENU_LOBBY_TOURNAMENTS_H

#include "client/menu/lobby_rows.h"

/* Returns false if the row is none of those. */
bool lobby_tournaments_follow(struct lobby *lobby, int id);

#endif
