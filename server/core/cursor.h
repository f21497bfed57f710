/* A place in a list that is kept from one pass to the next, while members come and go. */
#ifndef SERVER_CORE_CURSOR_H
#define SERVER_CORE_CURSOR_H

#include "common/base/list.h"

struct cursor {
    struct list *at; /* the member that it has last visited, or the list's head; NULL if closed */
    struct list in_cursors; /* of that list */
};

static inline bool cursor_is_open(const struct cursor *cursor)
{
    return cursor->at != NULL;
}

static inline void cursor_close(struct cursor *cursor)
{
    if (cursor_is_open(cursor))
        list_remove(&cursor->in_cursors);
    cursor->at = NULL;
}

static inline void cursor_open(struct cursor *cursor, struct list *cursors, struct list *at)
{
    cursor_close(cursor);
    list_init(&cursor->in_cursors);
    list_append(cursors, &cursor->in_cursors);
    cursor->at = at;
}

/* The only way to take a member out of a list that has cursors. */
static inline void cursors_remove_member(struct list *cursors, struct list *member)
{
    if (!list_is_linked(member))
        return;
    LIST_EACH (link, cursors) {
        struct cursor *cursor = CONTAINER_OF(link, struct cursor, in_cursors);
        if (cursor->at == member)
            cursor->at = member->previous;
    }
    list_remove(member);
}

#endif
