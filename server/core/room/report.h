/* A room put into words. The same messages serve as news and as STATE, so the two can't differ. */
#ifndef SERVER_CORE_ROOM_REPORT_H
#define SERVER_CORE_ROOM_REPORT_H

#include "server/core/state.h"

/* These point into the room. */
struct message report_start(struct room *room);
struct message report_move(const struct room *room, int number);
struct message report_turn(struct room *room);
struct message report_swap(struct room *room);
struct message report_declaration(const struct room *room);
struct message report_proposal(const struct room *room);
struct message report_offer(const struct room *room);
struct message report_over(struct room *room);
struct message report_score(const struct room *room);

/* Storage for the lists of names in a ROOM line. */
struct name_lists {
    char away[NAME_SIZE * SEAT_COUNT], kept[NAME_SIZE * SEAT_COUNT],
        claimed[NAME_SIZE * SEAT_COUNT];
};

/* `kind` is MSG_ROOM or MSG_LISTED. The message points into the room and into `lists`. */
struct message report_description(struct room *room, enum message_kind kind,
                                  struct name_lists *lists);
void report_room(struct room *room, enum message_kind kind, struct session *session);
void report_room_in(struct buffer *out, struct room *room, enum message_kind kind);
/* The whole game in one line, for a wall. The room must have a game. */
void report_position(struct room *room, struct session *wall);
void report_state(struct room *room, struct session *session);

/* What an opening rule allows now, in words: "SWAP colours, or STAY". */
void report_choices(struct buffer *out, const struct game *game, const struct guide *guide,
                    bool in_numbers);

void report_board(struct room *room, struct session *session);
/* To everyone there who said BOARD on. */
void report_board_to_subscribers(struct room *room);
/* With its token, so only for its player. */
void report_seat(const struct seat *seat, struct session *reader);

#endif
