/* The first screen of gomoku bot. It tries the engine before that takes a seat, where someone would
 * be left waiting, and then gives its place to the game. */
#ifndef CLIENT_BOT_TRIAL_H
#define CLIENT_BOT_TRIAL_H

#include "client/screen/app.h"

void trial_open(struct app *app);

#endif
