#include "server/core/room/offer.h"

#include <stdlib.h>

#include "server/core/room/broadcast.h"
#include "server/core/room/persist.h"
#include "server/core/room/report.h"

void offer_open(struct room *room, struct offer offer)
{
    room->offer = offer;
    persist_room_later(room);

    struct message message = report_offer(room);
    room_send(room, &message, NULL);
}

void offer_close(struct room *room)
{
    free(room->offer.terms);
    room->offer = (struct offer){0};
    persist_room_later(room);
}

void offer_review(struct room *room, enum offer_event event)
{
    const struct offer *offer = &room->offer;

    if (!offer_lapses(offer->kind, event))
        return;
    room_send(
        room,
        &(struct message){.kind = MSG_LAPSED, .offer = offer->kind, .name = offer->from->name},
        NULL);
    offer_close(room);
}
