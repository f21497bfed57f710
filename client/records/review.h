/* gomoku replay and gomoku games. */
#ifndef CLIENT_RECORDS_REVIEW_H
#define CLIENT_RECORDS_REVIEW_H

#include "client/records/past.h"

/* If the user plays on from a position, each leaves a local game in the options. */
MUST_CHECK bool review_file(struct client_options *options, struct problem *problem);
MUST_CHECK bool review_past_games(struct client_options *options, struct problem *problem);

#endif
