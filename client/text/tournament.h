/* Tournaments in words. */
#ifndef CLIENT_TEXT_TOURNAMENT_H
#define CLIENT_TEXT_TOURNAMENT_H

#include "client/model/table.h"
#include "client/text/narrate.h"

const char *tournament_system(enum tournament_system system);
/* "absent" or "withdrawn", and nothing for a player who is in. */
const char *tournament_attendance(enum attendance attendance);

/* "Tournament cup: Swiss, 15x15 freestyle 10+5" */
struct sentence tournament_title(const struct heading *heading);
/* "round 2 of 5, 13 players, Swiss, 15x15 freestyle 10+5", for a list. */
struct sentence tournament_summary(const struct heading *heading);
/* What is going on, or how it has ended. */
struct sentence tournament_status(const struct heading *heading, int64_t now);

/* "1 point" or "2.5 points" */
struct sentence tournament_points(int64_t quarters);
/* A place's points and tie-breaks, in columns. */
struct sentence tournament_scores(const struct table *table, const struct table_place *place);
/* "ann against ben" and "ann won, by forfeit", of a game that has two players. */
struct sentence tournament_pair(const struct match_summary *match, const char *black,
                                const char *white);
struct sentence tournament_outcome(const struct match_summary *match, const char *black,
                                   const char *white);
/* The same for a game of a table. */
struct sentence tournament_pair_in(const struct table *table, const struct table_game *game);
struct sentence tournament_outcome_in(const struct table *table, const struct table_game *game);

/* Of a PAIRED, CALLED, AWARDED, ENTERED or FINISHED. An ERR stands for an entry that is gone. */
struct sentence tournament_news(const struct message *message, enum tournament_system system,
                                bool is_in_other_game);

#endif
