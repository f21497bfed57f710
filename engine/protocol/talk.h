/* A conversation with a manager or an analysis board: the game so far, and what commands share. */
#ifndef ENGINE_PROTOCOL_TALK_H
#define ENGINE_PROTOCOL_TALK_H

#include <stdio.h>

#include "engine/answer.h"
#include "engine/protocol/input.h"
#include "engine/protocol/terms.h"

#define OWN COLOR_BLACK
#define OPPONENT COLOR_WHITE

struct talk {
    struct input input;
    FILE *out;
    struct engine *engine;
    size_t table_bytes;
    struct terms terms;
    uint64_t random;
    int64_t asked_at;
    int size;                            /* 0 before START */
    struct move moves[BOARD_MAX_POINTS]; /* here Black is the engine, and White its opponent */
    int count;
    struct point_set blocked; /* points that it is not to play */
    bool is_board;            /* YXSHOWINFO has come, so a person is waiting, and no script */
    bool is_set_up;           /* by YXBOARD, with no move since */
    bool is_partial;          /* a list of stones was refused, and only some of them stand */
    bool may_ponder, is_pondering;
    bool is_stopped;   /* the search that is under way */
    int64_t looked_at; /* the input, during that search; 0 before the first time */
    bool failed, ended;
};

struct command {
    const char *name;
    void (*run)(struct talk *talk, char *argument);
    bool needs_board;
};

void talk_reply(struct talk *talk, const char *text);

/* The index of the move, or -1. */
int talk_find_stone(const struct talk *talk, struct point at);
/* False unless the point is empty. */
bool talk_place(struct talk *talk, struct point at, enum color owner);
/* Places its own stone, and says so. For a pass it takes any empty point. */
void talk_play(struct talk *talk, struct point at);
void talk_swap_sides(struct talk *talk);
/* The next line of a list. NULL at DONE, and at the end of input. */
char *talk_next_item(struct talk *talk);
/* Replaces the stones. It reads to DONE whatever is wrong on the way. */
bool talk_read_stones(struct talk *talk, bool with_owners);

/* With the engine to move. */
struct question talk_describe(struct talk *talk);
/* Gives the engine the position and the manager's terms, and fills in the limits of a search.
 * `shares` searches, this one included, must fit in the time that is left of the turn. */
bool talk_prepare(struct talk *talk, struct question *question, int shares, struct effort *effort);
/* Prepares, and lets the engine answer. */
bool talk_ask(struct talk *talk, struct question *question, int shares, struct answer *answer);
/* Says that memory has run out, and ends the talk. Returns false. */
bool talk_give_up(struct talk *talk);
/* The legal points that are not blocked, or all legal ones if that leaves none. */
struct point_set talk_allowed_points(const struct talk *talk, const struct question *question);

#endif
