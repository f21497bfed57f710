/* The command line of gomoku admin, whose words are the server's to judge. */
#ifndef CLIENT_ADMIN_OPTIONS_H
#define CLIENT_ADMIN_OPTIONS_H

#include "common/base/flags.h"
#include "common/base/limits.h"
#include "protocol/address.h"

struct admin_options {
    char words[COMMAND_MAX_BYTES - 32]; /* empty for the help */
    bool agrees;                        /* in advance, to whatever would be asked */
};

/* Reads all that follows "admin". The address stays as it is without --server. */
MUST_CHECK bool admin_options_read(struct admin_options *options, struct address *address,
                                   struct flags *flags, struct problem *problem);

#endif
