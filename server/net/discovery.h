/* Answers discovery queries from the server's own subnets. It never speaks first. */
#ifndef SERVER_NET_DISCOVERY_H
#define SERVER_NET_DISCOVERY_H

#include <event2/event.h>

#include "server/core/core.h"

struct discovery;

/* `bound` is where the game's port listens. Returns NULL on failure. */
struct discovery *discovery_open(struct event_base *base, const struct sockaddr_storage *bound,
                                 int game_port, struct core *core, struct problem *problem);
void discovery_close(struct discovery *discovery);
/* While the store fails, what the rooms show has not been stored. */
void discovery_pause(struct discovery *discovery, bool paused);

#endif
