/* Finished games: a server's, or with no address those played and hosted on this machine. */
#ifndef CLIENT_RECORDS_PAST_H
#define CLIENT_RECORDS_PAST_H

#include "client/options.h"
#include "client/text/narrate.h"
#include "common/record/record.h"

enum { PAST_MAX_PAGES = 10 };

struct past_game {
    int64_t number; /* the server's; local games count from the oldest */
    int64_t ended;
    size_t order;
    char *lines; /* its GAME line, and for a local game its MOVES line */
};

/* The newest first. */
struct past {
    struct past_game *games;
    size_t count, capacity;
    bool failed;
    int64_t next_page;
};

/* With a name in the options, only that player's. */
MUST_CHECK bool past_load(struct past *past, const struct client_options *options,
                          struct problem *problem);
void past_free(struct past *past);

struct sentence past_describe(const struct past_game *game);
/* `past` is needed for a local game only. */
MUST_CHECK bool past_fetch(const struct past *past, const struct client_options *options,
                           int64_t number, struct record *record, struct problem *problem);

#endif
