/* The real core and the real store, in memory or a file, on a clock that the test moves. */
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "server/core/core.h"
#include "server/store/store.h"

enum { RIG_EPOCH = 1700000000 }; /* the Unix time when `now` is 0 */

struct rig {
    struct core_config config;
    struct store *store;
    struct core *core;
    int64_t now;
    uint64_t random;
    int failures_logged;
    struct buffer heard;
};

/* From 0 to `bound` - 1, and the same on every run. */
unsigned seeded_random(uint64_t *seed, unsigned bound);

/* All of these abort with the cause if something fails. */
void rig_open(struct rig *rig, const struct core_config *config, uint64_t seed);
void rig_open_file(struct rig *rig, const struct core_config *config, const char *path);
void rig_close(struct rig *rig);
/* Runs and commits passes until nothing is left to do at this time. */
void rig_run(struct rig *rig);
void rig_commit(struct rig *rig);
/* As kill -9 and a new start: the sessions, and facts that were not committed, are gone. */
void rig_restart(struct rig *rig);
/* The same, except that it returns a failure. */
bool rig_try_restart(struct rig *rig, struct problem *problem);

struct session *rig_connect(struct rig *rig, const char *address);
/* Sends the lines and runs. Returns what the session has heard since it was last asked, which is
 * valid until the next call. */
const char *rig_say(struct rig *rig, struct session *session, const char *lines);

#endif
