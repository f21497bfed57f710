/* The core: the lobby, the rooms and the commands. It knows no socket, clock or disk.
 *
 * Its driver hands it bytes, calls core_run with the time, stores the facts that it was
 * told, and then sends what each changed session has staged. Times are milliseconds on any clock
 * that never goes back. */
#ifndef SERVER_CORE_CORE_H
#define SERVER_CORE_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/analysis/question.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"
#include "protocol/message.h"
#include "server/core/facts.h"
#include "server/core/task.h"

struct core;
struct session; /* one connection, as the core sees it */

/* For each number, 0 is no limit. */
struct core_config {
    int grace_seconds;
    int max_clients, max_per_address, max_rooms, max_watchers, max_actions, max_engines;
    int lines_per_second;
    int max_claims;                   /* by one address in a day */
    const char *password, *admin_key; /* or NULL */
    bool has_engine;
    bool local_only; /* all who connect are the same people, so no away seat holds a name */
};

/* LOG_AUDIT is what the host has done. */
enum log_level { LOG_NEWS, LOG_AUDIT, LOG_FAILURE };

struct core_services {
    void *context;
    void (*random)(void *context, void *bytes, size_t count);
    int64_t (*stopwatch_us)(void *context); /* only ever to measure what a step has cost */
    int64_t (*unix_time)(void *context);    /* for what must outlast a restart */
    void (*log)(void *context, enum log_level level, const char *line);
    struct fact_sink facts;
    struct archive archive;
};

/* NULL without memory. */
struct core *core_new(const struct core_config *config, const struct core_services *services);
void core_free(struct core *core);

/* Before any connection: first the counters, then the club, a claim before its ratings, then the
 * tournaments, their entrants and their matches, each in order, and then the rooms by rising id.
 * `game` may be NULL. */
void core_restore_counters(struct core *core, int64_t last_game, int64_t last_entry, int64_t now);
MUST_CHECK bool core_restore_setting(struct core *core, const struct setting_fact *fact,
                                     struct problem *problem);
MUST_CHECK bool core_restore_ban(struct core *core, const struct ban_fact *fact,
                                 struct problem *problem);
MUST_CHECK bool core_restore_claim(struct core *core, const struct claim_fact *fact,
                                   struct problem *problem);
MUST_CHECK bool core_restore_rating(struct core *core, const struct rating_fact *fact,
                                    struct problem *problem);
MUST_CHECK bool core_restore_tournament(struct core *core, const struct tournament_fact *fact,
                                        struct problem *problem);
MUST_CHECK bool core_restore_entrant(struct core *core, const struct entrant_fact *fact,
                                     struct problem *problem);
MUST_CHECK bool core_restore_match(struct core *core, const struct match_fact *fact,
                                   struct problem *problem);
MUST_CHECK bool core_restore_room(struct core *core, const struct room_fact *fact,
                                  const struct game_fact *game, struct problem *problem);

/* `owner` is the driver's own record of the connection. `address` is the peer's, or NULL for the
 * built-in server's own client, which is the host and has no limits. Returns NULL at a limit and
 * without memory. */
struct session *core_connect(struct core *core, void *owner, const char *address);

/* For the driver's own work on behalf of an address, which then takes turns with commands. A step
 * may connect, feed and disconnect sessions. False without memory. */
MUST_CHECK bool core_open_task(struct core *core, struct task *task, const char *address,
                               void (*step)(struct task *task));

/* These three only take note; core_run acts on them. */
void core_receive(struct session *session, const char *bytes, size_t length);
void core_end_of_input(struct session *session);
/* The driver must not use the session again. */
void core_disconnect(struct session *session);

/* One pass: runs waiting commands and fires what is due, up to a limit of work. Returns false if
 * a fact was lost for lack of memory: then nothing more may be stored or sent. */
MUST_CHECK bool core_run(struct core *core, int64_t now);
/* Whether the last pass has left commands waiting. */
bool core_is_busy(const struct core *core);
/* When core_run is next due: 0 for at once, NEVER for never. While a player's time runs, that is
 * within a heartbeat, so that the driver can tell a stall from a wait. */
int64_t core_next_run(const struct core *core);
/* After a stall that was long enough for clients to have hung up. */
void core_await_returns(struct core *core);
/* Says BYE to everyone, stops the clocks, and leaves the rooms as they are. Returns as core_run.
 */
MUST_CHECK bool core_shut_down(struct core *core);

/* The engines' side of the job queue. A worker, numbered below MAX_ENGINES, has one question at a
 * time; ask for each idle worker, since not all take the same jobs. The answer is NULL if the
 * engine failed. It is only noted: core_run acts on it, unless the job has been cancelled by then.
 */
bool core_next_question(struct core *core, int worker, struct question *question);
void core_answer(struct core *core, int worker, const struct answer *answer);

/* The answer to a discovery query: the SERVER line, and as many rooms as fit in `limit` bytes. */
void core_advertise(struct core *core, const struct message *server, size_t limit,
                    struct buffer *out);

/* The owner of the next session whose output, or either answer below, has changed. Else NULL. */
void *core_next_changed(struct core *core);
const struct buffer *core_output(const struct session *session);
void core_output_sent(struct session *session, size_t length);
bool core_wants_input(const struct session *session);
/* Nothing more will be added to the output: send it and disconnect. */
bool core_is_finished(const struct session *session);

#endif
