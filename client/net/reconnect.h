/* What to do when the connection ends: give up, or dial again until the server is back. */
#ifndef CLIENT_NET_RECONNECT_H
#define CLIENT_NET_RECONNECT_H

#include "client/screen/app.h"

void reconnect_take_bye(struct app *app, const char *reason);
void reconnect_take_loss(struct app *app, const struct problem *problem);
/* The callback of APP_REDIAL_TIMER. */
void reconnect_redial(evutil_socket_t fd, short what, void *argument);

#endif
