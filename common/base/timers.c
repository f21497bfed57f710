#include "common/base/timers.h"

#include <stdlib.h>

bool timers_register(struct timers *timers, struct timer *timer, void (*fire)(struct timer *timer))
{
    if (timers->registered == timers->capacity) {
        size_t capacity = timers->capacity ? timers->capacity * 2 : 64;
        struct timer **heap = realloc(timers->heap, capacity * sizeof(struct timer *));
        if (!heap)
            return false;
        timers->heap = heap;
        timers->capacity = capacity;
    }
    timers->registered++;
    *timer = (struct timer){.due = NEVER, .fire = fire};
    return true;
}

void timers_unregister(struct timers *timers, struct timer *timer)
{
    timers_set(timers, timer, NEVER);
    timers->registered--;
}

static void place(const struct timers *timers, struct timer *timer, size_t slot)
{
    timers->heap[slot] = timer;
    timer->slot = slot;
}

/* Puts the timer where it belongs, starting from the hole at `slot`. */
static void settle(const struct timers *timers, struct timer *timer, size_t slot)
{
    struct timer **heap = timers->heap;

    for (; slot > 0 && heap[(slot - 1) / 2]->due > timer->due; slot = (slot - 1) / 2)
        place(timers, heap[(slot - 1) / 2], slot);
    for (size_t child; (child = slot * 2 + 1) < timers->armed; slot = child) {
        if (child + 1 < timers->armed && heap[child + 1]->due < heap[child]->due)
            child++;
        if (heap[child]->due >= timer->due)
            break;
        place(timers, heap[child], slot);
    }
    place(timers, timer, slot);
}

void timers_set(struct timers *timers, struct timer *timer, int64_t due)
{
    if (due == timer->due)
        return;
    if (timer->due == NEVER)
        timer->slot = timers->armed++;
    timer->due = due;
    if (due != NEVER)
        settle(timers, timer, timer->slot);
    else if (timer->slot != --timers->armed)
        settle(timers, timers->heap[timers->armed], timer->slot);
}

int64_t timers_next(const struct timers *timers)
{
    return timers->armed > 0 ? timers->heap[0]->due : NEVER;
}

bool timers_fire_next(struct timers *timers, int64_t now)
{
    if (timers->armed == 0 || timers->heap[0]->due > now)
        return false;
    struct timer *timer = timers->heap[0];
    timers_set(timers, timer, NEVER);
    timer->fire(timer);
    return true;
}

void timers_free(struct timers *timers)
{
    free(timers->heap);
    *timers = (struct timers){0};
}
