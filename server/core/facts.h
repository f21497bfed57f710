/* What the core wants stored, and is given back after a restart. The strings are valid only
 * during the call that passes them. */
#ifndef SERVER_CORE_FACTS_H
#define SERVER_CORE_FACTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/buffer.h"

struct seat_fact {
    const char *name; /* NULL for a free seat, unless it is kept for that name */
    /* Empty for the computer, for the second seat of one connection, and for a kept seat. The
     * room's `bot` option and `shared` tell the three apart. */
    const char *token;
    const char *origin; /* the address that it counts against, or NULL */
    int64_t wins;
    bool played;
    bool signed_in; /* its player has given the code of the claim on `name` */
    bool muted;
};

struct room_fact {
    int64_t id;
    const char *name;
    const char *options; /* as in a ROOM line */
    const char *key;
    const char *tournament; /* whose game this is, or NULL */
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

/* A name that somebody owns. The core limits how many there are. */
struct claim_fact {
    const char *canonical; /* the name under NFKC and case folding: no two claims share it */
    const char *name;      /* as its owner spells it */
    const char *code;
    const char *address; /* the origin that made it, or NULL */
    int64_t made;        /* in Unix time */
};

/* A claim's Glicko-2 rating under one rule. The numbers are stored exactly. */
struct rating_fact {
    const char *canonical; /* of the claim */
    const char *name;      /* of the claim; the store sets it */
    const char *rule;      /* as in a ROOM line */
    double rating, deviation, volatility;
    int64_t games; /* rated so far, so it rises by one with each change */
    int64_t game;  /* the number of the latest of them */
};

/* A rating as it was after one game: a point of a graph. */
struct past_rating_fact {
    int64_t game;
    int64_t ended; /* in Unix time */
    double rating;
};

struct ban_fact {
    const char *address; /* as core_connect gets it: no two bans share it */
    const char *name;    /* of the player for whom it was set, or NULL */
    int64_t until;       /* in Unix time, or 0 for good; the core lifts a ban that has run out */
};

/* What the host has chosen, such as the house rules. The store reads neither text. */
struct setting_fact {
    const char *name;
    const char *value; /* NULL removes the setting */
};

/* The words in these three are the protocol's, and `tournament` is a tournament's name. */
struct tournament_fact {
    int64_t id; /* rises with each */
    const char *name, *options, *system;
    int64_t rounds, legs, pause, noshow; /* as in a struct tournament_settings */
    const char *state, *early_end;
};

struct entrant_fact {
    const char *tournament;
    int64_t number; /* rises in the order of entry */
    const char *name, *token, *address;
    int64_t level; /* of the computer, or 0 */
    const char *attendance;
};

struct match_fact {
    const char *tournament;
    int64_t round, board, leg;
    const char *black, *white; /* the latter is NULL for a bye or a rest */
    const char *result, *source;
    int64_t game; /* or 0 */
    const char *room;
};

/* Everything told during one core_run must be stored before any of its output is sent. It is stored
 * in the order told, and all or none of it, so a result and its ratings can't be parted. */
struct fact_sink {
    void *context;
    void (*room_changed)(void *context, const struct room_fact *room);
    void (*room_closed)(void *context, int64_t id);
    void (*game_started)(void *context, const struct game_fact *game);
    void (*history_grew)(void *context, const struct history_fact *fact);
    void (*history_so_far)(void *context, int64_t game, const char *history);
    void (*game_ended)(void *context, const struct game_fact *game);
    /* Replaces any claim with the same canonical form, and keeps that one's ratings. */
    void (*claim_made)(void *context, const struct claim_fact *claim);
    /* The claim's ratings and their history go with it. */
    void (*claim_dropped)(void *context, const char *canonical);
    /* Also adds to the rating's history. The claim must have been told first. */
    void (*rating_changed)(void *context, const struct rating_fact *rating);
    /* Replaces any ban of the same address. */
    void (*ban_set)(void *context, const struct ban_fact *ban);
    void (*ban_lifted)(void *context, const char *address);
    void (*setting_changed)(void *context, const struct setting_fact *setting);
    /* It goes with its game. See common/analysis/review.h. */
    void (*review_made)(void *context, int64_t game, const char *findings);
    void (*tournament_changed)(void *context, const struct tournament_fact *tournament);
    /* Its entrants go with it. It has no match. */
    void (*tournament_dropped)(void *context, const char *name);
    void (*entrant_changed)(void *context, const struct entrant_fact *entrant);
    void (*entrant_dropped)(void *context, const char *tournament, int64_t number);
    void (*match_changed)(void *context, const struct match_fact *match);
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

struct ratings_query {
    const char *canonical; /* or NULL for every claim */
    const char *rule;      /* or NULL for every rule */
    int64_t skip;
    int limit;
};

enum { RATING_HISTORY_LENGTH = 100 }; /* kept for each claim and rule */

/* A walk over the stored games that counts, and may remove, those that ended before a time. Set the
 * first two members, and the others to zero. */
struct pruning {
    int64_t before; /* in Unix time */
    bool removes;
    int64_t count;   /* of such games so far */
    int64_t visited; /* the highest game number so far */
    bool is_done;
};

typedef void game_visitor(void *context, const struct game_fact *game);
typedef void standing_visitor(void *context, const struct standing_fact *standing);
typedef void rating_visitor(void *context, const struct rating_fact *rating);
typedef void past_rating_visitor(void *context, const struct past_rating_fact *rating);

/* The finished games and the ratings that have been stored, which leaves out the facts of the
 * running pass. Each returns false if the store can't be read. */
struct archive {
    void *context;
    bool (*games)(void *context, const struct games_query *query, game_visitor *visit,
                  void *visitor);
    bool (*game)(void *context, int64_t number, game_visitor *visit, void *visitor);
    /* Adds nothing if the game has none. */
    bool (*review)(void *context, int64_t game, struct buffer *findings);
    /* By falling wins. `name` is NULL for everyone, and `since` is as in a games_query. */
    bool (*standings)(void *context, const char *name, int64_t since, int64_t skip, int limit,
                      standing_visitor *visit, void *visitor);
    /* The results of `name` against `opponent`, in the games that count in the standings. They are
     * all 0 if the two have never met. */
    bool (*head_to_head)(void *context, const char *name, const char *opponent,
                         struct standing_fact *score);
    /* By falling rating. The cost grows with `skip`, so limit that as for the standings. */
    bool (*ratings)(void *context, const struct ratings_query *query, rating_visitor *visit,
                    void *visitor);
    /* The latest RATING_HISTORY_LENGTH at most, the oldest first. */
    bool (*rating_history)(void *context, const char *canonical, const char *rule,
                           past_rating_visitor *visit, void *visitor);
    /* Takes one short step. Call it once in each pass until `is_done`: what a step removes is gone
     * when its pass has been stored. A game stays while it is the latest of an open room, and
     * a tournament keeps its games.
     * Standings, scores between two players and ratings stay, and no game's number is used again.
     */
    bool (*prune)(void *context, struct pruning *pruning);
};

#endif
