/* Refuses flags that don't go with the subcommand, or with each other. */
#ifndef CLIENT_CONFLICTS_H
#define CLIENT_CONFLICTS_H

#include "client/command_line.h"

MUST_CHECK bool conflicts_check(struct client_options *options, struct problem *problem);

#endif
