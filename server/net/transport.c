#include "server/net/transport.h"

void carriers_init(struct carriers *carriers, struct event_base *base, struct core *core)
{
    carriers->base = base;
    carriers->core = core;
    list_init(&carriers->all);
    list_init(&carriers->writable);
}

void carriers_add(struct carriers *carriers, struct carrier *carrier)
{
    list_init(&carrier->in_all);
    list_init(&carrier->in_writable);
    list_append(&carriers->all, &carrier->in_all);
}

void carriers_remove(struct carrier *carrier)
{
    list_remove(&carrier->in_all);
    list_remove(&carrier->in_writable);
}

void carriers_flush(struct carriers *carriers)
{
    carriers->bytes_read = 0;
    for (struct carrier *changed; (changed = core_next_changed(carriers->core));) {
        list_remove(&changed->in_writable);
        changed->flush(changed);
    }
    for (struct list *link; (link = list_pop(&carriers->writable));) {
        struct carrier *writable = CONTAINER_OF(link, struct carrier, in_writable);
        writable->flush(writable);
    }
}

void carriers_drop_all(struct carriers *carriers)
{
    LIST_EACH (link, &carriers->all) {
        struct carrier *carrier = CONTAINER_OF(link, struct carrier, in_all);
        carrier->drop(carrier);
    }
}
