/* The match logic: the lobby, the rooms and the commands. It knows no socket, clock or disk.
 *
 * Its driver hands it bytes, calls match_run with the time, and then sends what each changed
 * session has staged. Times are milliseconds on any clock that never goes back. */
#ifndef SERVER_MATCH_MATCH_H
#define SERVER_MATCH_MATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/buffer.h"

struct match;
struct session; /* one connection, as the match logic sees it */

struct match_config {
    int grace_seconds;    /* 0 is for ever */
    const char *password; /* or NULL */
};

struct match_services {
    void *context;
    void (*random)(void *context, void *bytes, size_t count);
    void (*log)(void *context, const char *line);
};

/* NULL without memory. */
struct match *match_new(const struct match_config *config, const struct match_services *services);
void match_free(struct match *match);

/* `owner` is the driver's own record of the connection. NULL without memory. */
struct session *match_connect(struct match *match, void *owner, int64_t now);

/* These three only take note; match_run acts on them. */
void match_receive(struct session *session, const char *bytes, size_t length);
void match_end_of_input(struct session *session);
/* The driver must not use the session again. */
void match_disconnect(struct session *session);

/* Fires what is due and runs waiting commands, a limited number for each session. */
void match_run(struct match *match, int64_t now);
/* When match_run next has work: 0 for at once, INT64_MAX for never. */
int64_t match_next_run(const struct match *match);
/* Says BYE to everyone and leaves the rooms as they are. */
void match_shut_down(struct match *match);

/* The owner of the next session whose output, or either answer below, has changed. Else NULL. */
void *match_next_changed(struct match *match);
const struct buffer *match_output(const struct session *session);
void match_output_sent(struct session *session, size_t length);
bool match_wants_input(const struct session *session);
/* Nothing more will be added to the output: send it and disconnect. */
bool match_is_finished(const struct session *session);

#endif
