/* The commands of those who play in a tournament, or follow one. */
#ifndef SERVER_CORE_COMMANDS_TOURNAMENT_H
#define SERVER_CORE_COMMANDS_TOURNAMENT_H

#include "server/core/commands/call.h"

command_handler run_enter, run_withdraw, run_table, run_wall;

/* The tournament that the request names, or NULL after a refusal. */
struct tournament *find_tournament(struct call *call);
/* The same for one that is not over. */
struct tournament *find_live_tournament(struct call *call);
/* Whether it has a place, and a game, for one more player. */
bool check_takes_entry(struct call *call, const struct tournament *tournament);

#endif
