/* A room's one open offer. protocol/offer.h says when it lapses. */
#ifndef SERVER_CORE_ROOM_OFFER_H
#define SERVER_CORE_ROOM_OFFER_H

#include "protocol/offer.h"
#include "server/core/state.h"

/* Tells the room. No other offer may be open. */
void offer_open(struct room *room, struct offer offer);
/* The offer has been answered, and so this tells nobody. */
void offer_close(struct room *room);
/* Call it before the room hears of the event. Says LAPSED if the event ends the open offer. */
void offer_review(struct room *room, enum offer_event event);

#endif
