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

#endif
