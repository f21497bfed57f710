/* The client's picture of its room, built from the server's messages alone. It judges nothing. */
#ifndef CLIENT_MODEL_MODEL_H
#define CLIENT_MODEL_MODEL_H

#include "common/game/diagram.h"
#include "common/game/game.h"
#include "protocol/message.h"

struct player {
    char name[NAME_SIZE]; /* stays after they leave, for the result's sake */
    bool seated, away, is_claimed;
    int64_t wins;
};

/* A zeroed model is in no room. */
struct model {
    char room[NAME_SIZE];
    char tournament[NAME_SIZE]; /* that owns the room; else empty */
    char me[NAME_SIZE];
    bool is_player, plays_both;
    struct room_options options;
    enum room_state state;
    struct player players[3]; /* by enum color */
    char invitee[NAME_SIZE];  /* whom the free seat is kept for; else empty */
    int64_t draws;
    int64_t watchers;

    int64_t game_number;
    struct board board;
    struct move moves[GAME_MAX_MOVES];
    int move_count;
    enum color to_act; /* whose turn it is; COLOR_NONE unless a game runs */
    enum color next_stone;
    struct guide guide;

    bool has_clocks;
    int64_t clock_ms[3]; /* by enum color, as they stood at `clocks_read_at` */
    int64_t clocks_read_at;
    int64_t grace_s;   /* 0 is for ever */
    int64_t grace_due; /* when the away player to act loses; else 0 */

    /* These come from the link, not from a message. */
    bool offline, is_gone;
    int64_t lag_ms;

    bool has_result; /* stays while the room waits again */
    enum color winner;
    char reason[24];
    struct run line;
    enum ban ban;

    enum offer_kind offer;
    enum color offer_from;
    int64_t undo_to;
    struct room_options terms; /* of an OFFER_TERMS */
};

void model_apply(struct model *model, const struct message *message, int64_t now);

/* A running clock shows a round trip less than it has: the news of the turn was that late, and the
 * move will be. */
int64_t model_clock_ms(const struct model *model, enum color color, int64_t now);

/* Whether a list such as "ann,ben", which may be NULL, has the name. */
bool model_list_has(const char *list, const char *name);
/* COLOR_NONE if nobody of that name is seated. */
enum color model_color_of(const struct model *model, const char *name);
bool model_is_mine(const struct model *model, enum color color);
bool model_is_my_turn(const struct model *model);
/* The open offer, if it is ours; and if it is for us to answer. */
enum offer_kind model_own_offer(const struct model *model);
enum offer_kind model_offer_to_answer(const struct model *model);
/* Whether "yes" and "no" mean something now. */
bool model_has_question(const struct model *model);
struct diagram model_diagram(const struct model *model);

#endif
