/* The client's picture of a tournament, built from the server's messages alone. */
#ifndef CLIENT_MODEL_TABLE_H
#define CLIENT_MODEL_TABLE_H

#include "protocol/message.h"

enum { WINNERS_SIZE = 300, NO_PLACE = -1 };

/* What a TOURNAMENT or PROGRESS line says. */
struct heading {
    char name[NAME_SIZE];
    enum tournament_state state;
    enum tournament_system system;
    enum early_end early_end;
    int round, rounds, players, legs;
    int playing;      /* the games that the round waits for */
    bool is_manual;   /* the host starts each round */
    int64_t read_at;  /* when the line came */
    int64_t next_due; /* when the next round starts by itself; else 0 */
    char winners[WINNERS_SIZE];
    struct room_options options;
};

struct table_place {
    char name[NAME_SIZE];
    int rank;
    struct place_scores scores;
    enum attendance attendance;
    bool is_claimed;
};

struct table_game {
    struct match_summary match;
    int black, white;     /* indexes of places; White is NO_PLACE in a bye or a rest */
    char room[NAME_SIZE]; /* empty unless it is running */
};

/* A zeroed one is empty. */
struct table {
    struct heading heading;
    struct table_place *places;
    struct table_game *games;
    int place_count, game_count;
    bool failed; /* for lack of memory */
};

void heading_read(struct heading *heading, const struct message *message, int64_t now);
/* Whether a newcomer could still get a game. The server has the last word. */
bool heading_takes_entries(const struct heading *heading);

/* Takes the lines of one answer to TABLE. */
void table_apply(struct table *table, const struct message *message, int64_t now);
void table_discard(struct table *table);

/* The index of that player's place, or NO_PLACE. */
int table_find_place(const struct table *table, const char *name);

#endif
