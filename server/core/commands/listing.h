/* Replies that are lists of any length. */
#ifndef SERVER_CORE_COMMANDS_LISTING_H
#define SERVER_CORE_COMMANDS_LISTING_H

#include "server/core/state.h"

/* Sends a line about the member, or returns false if it is not to be listed. */
typedef bool member_reporter(struct list *member, struct session *reader);

/* Sends the next piece of a list, and suspends the command until the reader has taken that. Members
 * that come meanwhile are left out, so that it ends. The session's `progress` has the count. */
void list_some(struct session *session, struct list *members, struct list *cursors,
               member_reporter *report);
/* Lets the same command go on to another list. */
void list_forget(struct session *session);

#endif
