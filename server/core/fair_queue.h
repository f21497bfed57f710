/* Decides who is served next: addresses share equally, and so do the members of one address.
 *
 * This is start-time fair queueing, on two levels. Whoever has lately used less than `burst` is
 * served in order of arrival, and before all who have used more. */
#ifndef SERVER_CORE_FAIR_QUEUE_H
#define SERVER_CORE_FAIR_QUEUE_H

#include <stdint.h>

#include "common/base/list.h"

/* Times here are virtual: they count service, in any unit. */
struct fair_entry {
    struct list link;
    int64_t start, rank, used_until;
};

struct fair_level {
    struct list waiting; /* by rising rank */
    int count;
    int64_t time;
};

/* What one address gets. */
struct fair_share {
    struct fair_entry entry;
    struct fair_level members;
};

struct fair_member {
    struct fair_entry entry;
    struct fair_share *share;
};

struct fair_queue {
    struct fair_level shares;
    int64_t burst;
    int64_t forgiven; /* the owner may raise it as time passes, so that old use stops counting */
};

void fair_queue_init(struct fair_queue *queue, int64_t burst);
void fair_share_init(struct fair_share *share);
void fair_member_init(struct fair_member *member);

/* The member must not be waiting. Of equals, the one with the lower `expected` cost goes first. */
void fair_push(struct fair_queue *queue, struct fair_share *share, struct fair_member *member,
               int64_t expected);
/* Harmless for a member that is not waiting. */
void fair_remove(struct fair_queue *queue, struct fair_member *member);
/* Leaves it in the queue. NULL if nobody waits. */
struct fair_member *fair_first(const struct fair_queue *queue);
/* Counts service that has been given. `member` is NULL if it no longer exists. */
void fair_charge(struct fair_queue *queue, struct fair_share *share, struct fair_member *member,
                 int64_t cost);

static inline bool fair_is_waiting(const struct fair_member *member)
{
    return list_is_linked(&member->entry.link);
}

#endif
