/* Records made from what a server says. */
#ifndef PROTOCOL_GAME_RECORD_H
#define PROTOCOL_GAME_RECORD_H

#include <time.h>

#include "common/record/record.h"
#include "protocol/message.h"

void record_begin(struct record *record, const struct room_options *options, time_t when);
void record_set_result(struct record *record, enum color winner, const char *reason);

/* From a GAME message, then its MOVES. */
void record_from_game(struct record *record, const struct message *game);
MUST_CHECK bool record_add_points(struct record *record, const char *list, struct problem *problem);

#endif
