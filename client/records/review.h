/* For replay, study, solve and analyze: the game or position that the command line names. */
#ifndef CLIENT_RECORDS_REVIEW_H
#define CLIENT_RECORDS_REVIEW_H

#include "client/options.h"
#include "client/text/narrate.h"
#include "common/record/tree.h"

/* The game, and what the user should know about how it was read. */
struct reviewed_game {
    struct tree *tree;
    struct record *record; /* its main line */
    struct sentence notice;
};

MUST_CHECK bool review_read(const struct client_options *options, struct reviewed_game *game,
                            struct problem *problem);

#endif
