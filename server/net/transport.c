#include "server/net/transport.h"

void transports_init(struct transports *transports, struct event_base *base, struct core *core)
{
    transports->base = base;
    transports->core = core;
    list_init(&transports->all);
    list_init(&transports->writable);
}

void transports_add(struct transports *transports, struct transport *transport)
{
    list_init(&transport->in_all);
    list_init(&transport->in_writable);
    list_append(&transports->all, &transport->in_all);
}

void transports_remove(struct transport *transport)
{
    list_remove(&transport->in_all);
    list_remove(&transport->in_writable);
}

void transports_flush(struct transports *transports)
{
    transports->bytes_read = 0;
    for (struct transport *changed; (changed = core_next_changed(transports->core));) {
        list_remove(&changed->in_writable);
        changed->flush(changed);
    }
    for (struct list *link; (link = list_pop(&transports->writable));) {
        struct transport *writable = CONTAINER_OF(link, struct transport, in_writable);
        writable->flush(writable);
    }
}

void transports_drop_all(struct transports *transports)
{
    LIST_EACH (link, &transports->all) {
        struct transport *transport = CONTAINER_OF(link, struct transport, in_all);
        transport->drop(transport);
    }
}
