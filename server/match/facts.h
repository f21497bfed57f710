/* What the match logic wants stored, and is given back after a restart. The strings are valid only
 * during the call that passes them. */
#ifndef SERVER_MATCH_FACTS_H
#define SERVER_MATCH_FACTS_H

#include <stdbool.h>
#include <stdint.h>

struct seat_fact {
    const char *name;   /* NULL for a free seat */
    const char *token;  /* empty for the second seat of one connection */
    const char *origin; /* the address that it counts against, or NULL */
    int64_t wins;
    bool played;
};

struct room_fact {
    int64_t id;
    const char *name;
    const char *options; /* as in a ROOM line */
    const char *key;
    bool quick, shared;
    int opener; /* the seat that began the latest game as Black */
    int64_t draws;
    int64_t game;      /* the latest, or 0 if neither seat played in it */
    const char *offer; /* "undo", "draw" or NULL */
    int offer_seat, offer_keep;
    struct seat_fact seats[2];
};

struct game_fact {
    int64_t number;
    const char *room, *options, *key;
    const char *black, *white;
    const char *winner, *reason; /* as in an OVER line; NULL while it runs */
    int moves;
    const char *history; /* see common/history.h */
};

/* Everything told during one match_run must be stored before any of its output is sent. */
struct fact_sink {
    void *context;
    void (*room_changed)(void *context, const struct room_fact *room);
    void (*room_closed)(void *context, int64_t id);
    void (*game_started)(void *context, const struct game_fact *game);
    void (*history_grew)(void *context, int64_t game, const char *entry);
    void (*game_ended)(void *context, const struct game_fact *game);
};

#endif
