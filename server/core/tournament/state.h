/* What the core remembers of a tournament. */
#ifndef SERVER_CORE_TOURNAMENT_STATE_H
#define SERVER_CORE_TOURNAMENT_STATE_H

#include "common/base/hash.h"
#include "common/base/list.h"
#include "common/base/timers.h"
#include "protocol/options.h"
#include "protocol/tournament.h"
#include "server/core/task.h"

struct entrant {
    struct tournament *tournament;
    int index;      /* in the tournament's list; fixed once that has started */
    int64_t number; /* rises in the order of entry */
    /* Nobody else can take the name until the tournament is over, so the connection that bears it
     * is this player's, and so is every seat that does. */
    char name[NAME_SIZE];
    char token[TOKEN_SIZE];
    char address[64]; /* that it has entered from */
    int level;        /* of the computer, and 0 for anyone else */
    enum attendance attendance;
    int64_t bearer;                      /* the id of the latest session to have proved the name */
    struct hash_entry by_name, by_token; /* neither holds the computer */
};

enum { NOBODY = -1, UNTIMED = -1 };

/* One game of a round, played or not. The two games of a pair lie side by side. */
struct match {
    int64_t game;          /* 0 until it starts */
    int64_t ready;         /* when it may start; UNTIMED until its turn has come */
    int round, board, leg; /* each from 1 */
    int black, white;      /* entrants' indexes. White is NOBODY for a bye or a rest */
    enum match_result result;
    enum result_source source;
    char room[NAME_SIZE];
    bool is_called;
};

struct draft;

struct tournament {
    struct core *core;
    int64_t id;
    char name[NAME_SIZE];
    struct tournament_settings settings; /* `rounds` is settled at the start */
    struct room_options options;
    char *terms; /* the options, as text */

    enum tournament_state state;
    enum early_end early_end;
    int round; /* the latest that has been paired */

    struct entrant **entrants; /* in the order of entry */
    int entrant_count;
    struct match *matches; /* by round and board */
    int match_count;
    int round_start; /* the index of the latest round's first match */

    int64_t next_round;  /* when it is due; UNTIMED until the latest has ended */
    struct draft *draft; /* the next round, while it is being paired */
    bool awaits_return;  /* after a restart, nothing moves until a player is back */
    bool has_news;
    int64_t next_news;

    struct task task;
    struct timer timer;
    struct hash_entry by_name;
    struct list in_core, in_live;
};

struct tournaments {
    struct hash_table by_name, entrants_by_name, entrants_by_token;
    struct list all, live, cursors;
    int64_t last_id;
};

static inline bool match_is_running(const struct match *match)
{
    return match->result == RESULT_PENDING && match->game != 0;
}

static inline bool match_is_waiting(const struct match *match)
{
    return match->result == RESULT_PENDING && match->game == 0;
}

static inline bool match_has(const struct match *match, int index)
{
    return match->black == index || match->white == index;
}

#endif
