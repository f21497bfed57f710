/* A list of finished games: a server's, or those played and hosted on this machine. */
#ifndef CLIENT_RECORDS_PAST_H
#define CLIENT_RECORDS_PAST_H

#include "client/text/narrate.h"
#include "common/record/record.h"

struct past_game {
    int64_t number; /* the server's; this machine's games count from the oldest */
    int64_t ended;
    size_t order;
    char *lines; /* its GAME line, and its MOVES line if that has come */
};

/* The newest first. A zeroed one is empty. */
struct past {
    struct past_game *games;
    size_t count, capacity;
    bool failed;
};

/* Takes GAME and MOVES messages. `context` is the list. */
void past_collect(void *context, const struct message *message);
/* From one database, or with NULL from all of local, solo and host. With a name, only that
 * player's. */
MUST_CHECK bool past_load(struct past *past, const char *database, const char *name,
                          struct problem *problem);
/* By when they ended, and within one second by `order`. */
void past_sort(struct past *past);
/* Of a sorted list, the games that ended before that Unix time. */
void past_drop_before(struct past *past, int64_t when);
void past_free(struct past *past);

struct sentence past_describe(const struct past_game *game);
/* A new record of that game, which must have its moves. NULL on failure. */
struct record *past_make_record(const struct past *past, int64_t number, struct problem *problem);

#endif
