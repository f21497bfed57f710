/* gomoku convert. */
#ifndef CLIENT_RECORDS_CONVERT_H
#define CLIENT_RECORDS_CONVERT_H

#include "client/options.h"
#include "common/record/record.h"

MUST_CHECK bool convert_run(const struct client_options *options, struct problem *problem);
/* Prints one record. What the format leaves out is said on standard error. */
MUST_CHECK bool convert_print(const struct record *record, enum record_format format,
                              struct problem *problem);
/* Says on standard error what was guessed or left out, if anything. */
void convert_note(const struct problem *note);

#endif
