/* What the core wants stored, and is given back after a restart. The strings are valid only
 * during the call that passes them. */
#ifndef SERVER_CORE_FACTS_H
#define SERVER_CORE_FACTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct seat_fact {
    const char *name; /* NULL for a free seat, unless it is kept for that name */
    /* Empty for the computer, for the second seat of one connection, and for a kept seat. The
     * room's `bot` option and `shared` tell the three apart. */
    const char *token;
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
    bool counts_in_standings;
    int64_t ended;       /* in Unix time; the store sets it */
    const char *history; /* see common/game/history.h */
};

/* One more entry in a running game's history. */
struct history_fact {
    int64_t game;
    size_t offset; /* the history's length before it */
    const char *entry;
    int64_t serial; /* rises with each entry on this server, through restarts */
    int64_t
        oldest_needed; /* every entry before this one has been told as part of a whole history */
};

/* Everything told during one core_run must be stored before any of its output is sent. */
struct fact_sink {
    void *context;
    void (*room_changed)(void *context, const struct room_fact *room);
    void (*room_closed)(void *context, int64_t id);
    void (*game_started)(void *context, const struct game_fact *game);
    void (*history_grew)(void *context, const struct history_fact *fact);
    void (*history_so_far)(void *context, int64_t game, const char *history);
    void (*game_ended)(void *context, const struct game_fact *game);
};

struct standing_fact {
    const char *name;
    int64_t wins, losses, draws;
};

struct games_query {
    const char *player; /* or NULL */
    const char *key;    /* empty for the public games */
    int64_t before;
    int64_t since; /* in Unix time: only games that ended then or later */
    int limit;
};

typedef void game_visitor(void *context, const struct game_fact *game);
typedef void standing_visitor(void *context, const struct standing_fact *standing);

/* The finished games that have been stored. Each returns false if the store can't be read. */
struct archive {
    void *context;
    bool (*games)(void *context, const struct games_query *query, game_visitor *visit,
                  void *visitor);
    bool (*game)(void *context, int64_t number, game_visitor *visit, void *visitor);
    /* By falling wins. `name` is NULL for everyone, and `since` is as in a games_query. */
    bool (*standings)(void *context, const char *name, int64_t since, int64_t skip, int limit,
                      standing_visitor *visit, void *visitor);
};

#endif
