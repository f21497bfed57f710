/* What HELP says of each line that the server sends, other than a note. */
#ifndef SERVER_CORE_COMMANDS_EVENTS_H
#define SERVER_CORE_COMMANDS_EVENTS_H

#include "protocol/message.h"

struct event_help {
    const char *fields;
    unsigned topics; /* of enum topic */
    const char *summary;
    const char *details; /* lines end with \n */
};

extern const struct event_help event_helps[MSG_KIND_COUNT];

#endif
