/* Answers discovery queries from the server's own subnets. It never speaks first. */
#ifndef SERVER_NET_DISCOVERY_H
#define SERVER_NET_DISCOVERY_H

#include <event2/event.h>

#include "server/core/core.h"

struct responder;

/* `bound` is where the game's port listens. Returns NULL on failure. */
struct responder *responder_open(struct event_base *base, const struct sockaddr_storage *bound,
                                 int game_port, struct core *core, struct problem *problem);
void responder_close(struct responder *responder);
/* While the store fails, what the rooms show has not been stored. */
void responder_pause(struct responder *responder, bool paused);

#endif
