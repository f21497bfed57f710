/* A tournament's lists, and the questions that they answer. Nothing here tells or stores anything.
 */
#ifndef SERVER_CORE_TOURNAMENT_TOURNAMENT_H
#define SERVER_CORE_TOURNAMENT_TOURNAMENT_H

#include "server/core/state.h"
#include "server/core/tournament/ranking.h"

MUST_CHECK bool tournaments_init(struct tournaments *tournaments, uint64_t seed);
/* Once each tournament has been freed. */
void tournaments_free(struct tournaments *tournaments);

/* NULL without memory. `step` runs whenever the tournament's task is woken or its timer rings. */
struct tournament *tournament_new(struct core *core, const char *name,
                                  const struct room_options *options,
                                  void (*step)(struct task *task));
void tournament_free(struct tournament *tournament);
struct tournament *tournament_find(const struct core *core, const char *name);
/* The open or running tournament whose name this is, or whose rooms have such names. Else NULL. */
const struct tournament *tournament_owning(const struct core *core, const char *room);
/* Lets go of its players' names and tokens. */
void tournament_retire(struct tournament *tournament);

/* NULL without memory. `token` is empty for the computer. */
struct entrant *tournament_add_entrant(struct tournament *tournament, const char *name,
                                       const char *token);
/* Only before the start. */
void tournament_remove_entrant(struct entrant *entrant);
struct entrant *tournament_find_entrant(const struct tournament *tournament, const char *name);
/* Makes room for so many more, so that adding them can't fail. */
MUST_CHECK bool tournament_reserve_matches(struct tournament *tournament, int count);
struct match *tournament_add_match(struct tournament *tournament, struct match match);

int tournament_count(const struct tournament *tournament, enum attendance attendance);
/* The games of the latest round that have no result yet. */
int tournament_count_pending(const struct tournament *tournament);
/* Before the start, as many as it would have with the players so far. */
int tournament_rounds(const struct tournament *tournament);
/* A place for each entrant, the best first. */
void tournament_rank(const struct tournament *tournament, struct placing places[]);

static inline int tournament_max_players(const struct tournament *tournament)
{
    return tournament->settings.system == SYSTEM_SWISS ? SWISS_MAX_PLAYERS
                                                       : ROUND_ROBIN_MAX_PLAYERS;
}

/* Its table or its TOURNAMENT line has changed, and so it may have something to do. */
static inline void tournament_note_change(struct tournament *tournament)
{
    tournament->has_news = true;
    task_wake(&tournament->task);
}

/* NULL for the computer, and while the player is not connected. */
struct session *entrant_session(const struct entrant *entrant);
/* Its first game of the latest round that has no result, or NULL. */
struct match *entrant_next_match(const struct entrant *entrant);
/* NULL for a bye or a rest. */
struct entrant *entrant_opponent(const struct entrant *entrant, const struct match *match);

#endif
