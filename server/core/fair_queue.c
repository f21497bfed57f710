#include "server/core/fair_queue.h"

void fair_queue_init(struct fair_queue *queue, int64_t burst)
{
    *queue = (struct fair_queue){.burst = burst};
    list_init(&queue->shares.waiting);
}

void fair_share_init(struct fair_share *share)
{
    *share = (struct fair_share){0};
    list_init(&share->entry.link);
    list_init(&share->members.waiting);
}

void fair_member_init(struct fair_member *member)
{
    *member = (struct fair_member){0};
    list_init(&member->entry.link);
}

static struct fair_entry *entry_at(const struct list *link)
{
    return CONTAINER_OF(link, struct fair_entry, link);
}

/* The search starts at the back, and so passes only the heavy users. */
static void place(struct fair_level *level, struct fair_entry *entry)
{
    list_remove(&entry->link);

    struct list *next = &level->waiting;
    while (next->previous != &level->waiting && entry_at(next->previous)->rank > entry->rank)
        next = next->previous;
    list_append(next, &entry->link);
}

static void enter(const struct fair_queue *queue, struct fair_level *level,
                  struct fair_entry *entry, int64_t expected)
{
    /* Just before the present, where any number of heavy users may stand. */
    entry->start = int64_max(level->time + queue->forgiven - 1, entry->used_until - queue->burst);
    entry->rank = entry->start + expected;
    level->count++;
    place(level, entry);
}

void fair_push(struct fair_queue *queue, struct fair_share *share, struct fair_member *member,
               int64_t expected)
{
    member->share = share;
    enter(queue, &share->members, &member->entry, expected);
    if (share->members.count == 1)
        enter(queue, &queue->shares, &share->entry, 0);
}

void fair_remove(struct fair_queue *queue, struct fair_member *member)
{
    if (!fair_is_waiting(member))
        return;
    list_remove(&member->entry.link);
    if (--member->share->members.count > 0)
        return;
    list_remove(&member->share->entry.link);
    queue->shares.count--;
}

struct fair_member *fair_first(const struct fair_queue *queue)
{
    if (queue->shares.count == 0)
        return NULL;
    const struct fair_share *share =
        CONTAINER_OF(queue->shares.waiting.next, struct fair_share, entry.link);
    return CONTAINER_OF(share->members.waiting.next, struct fair_member, entry.link);
}

static void charge(const struct fair_queue *queue, struct fair_level *level,
                   struct fair_entry *entry, int64_t cost)
{
    level->time = int64_max(level->time, entry->start - queue->forgiven);
    entry->used_until = int64_max(entry->used_until, entry->start) + cost;
    if (list_is_linked(&entry->link) && entry->used_until - queue->burst > entry->start) {
        entry->rank = entry->start = entry->used_until - queue->burst;
        place(level, entry);
    }
}

void fair_charge(struct fair_queue *queue, struct fair_share *share, struct fair_member *member,
                 int64_t cost)
{
    charge(queue, &queue->shares, &share->entry, cost);
    if (member)
        charge(queue, &share->members, &member->entry, cost);
}
