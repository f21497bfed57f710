/* Reads the client's command line. */
#ifndef CLIENT_OPTIONS_H
#define CLIENT_OPTIONS_H

#include "client/command_line.h"

/* A flag such as --bell changes `settings`, for this run. */
MUST_CHECK bool client_options_read(struct client_options *options, struct settings *settings,
                                    char *const argv[], struct problem *problem);
/* The board size that the command line names, or 0. */
int client_options_size(const struct client_options *options);

#endif
