/* gomoku bot: a Gomocup engine in a player's place. It is one more view of a room, so it enters
 * rooms and reconnects as the client does for a person. */
#ifndef CLIENT_BOT_BOT_H
#define CLIENT_BOT_BOT_H

#include "client/screen/app.h"

extern const struct frontend bot_frontend;

#endif
