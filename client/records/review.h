/* For replay, study, solve and analyze: the game or position that the command line names. */
#ifndef CLIENT_RECORDS_REVIEW_H
#define CLIENT_RECORDS_REVIEW_H

#include "client/study/origin.h"
#include "client/text/narrate.h"

/* The game, and what the user should know about how it was read. Whoever takes over a part leaves
 * NULL in its place. */
struct reviewed_game {
    struct tree *tree;
    struct tree_origin origin;
    struct record *record; /* its main line */
    struct sentence notice;
};

MUST_CHECK bool review_read(const struct client_options *options, struct reviewed_game *game,
                            struct problem *problem);
void review_free(struct reviewed_game *game);

#endif
