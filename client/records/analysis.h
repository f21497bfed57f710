/* The computer's review of a game: who stood better, where it was lost, and the wins on the way. */
#ifndef CLIENT_RECORDS_ANALYSIS_H
#define CLIENT_RECORDS_ANALYSIS_H

#include "client/options.h"
#include "common/record/record.h"

/* Progress goes to standard error. */
MUST_CHECK bool analysis_print(const struct record *record, const struct client_options *options,
                               struct problem *problem);

#endif
