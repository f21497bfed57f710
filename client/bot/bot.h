/* gomoku bot: a Gomocup engine in a player's place. It is one more view, so it enters rooms and
 * reconnects as the client does for a person. */
#ifndef CLIENT_BOT_BOT_H
#define CLIENT_BOT_BOT_H

#include "client/screen/app.h"

struct outcome bot_run(struct client_options *options);

#endif
