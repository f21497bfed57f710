/* The course of a game in a room. Each step tells everyone there; call room_settle afterwards. */
#ifndef SERVER_MATCH_PLAY_H
#define SERVER_MATCH_PLAY_H

#include "server/match/state.h"

void play_start(struct room *room);
/* Plays for the seat to act. A refusal changes nothing. */
MUST_CHECK enum verdict play_move(struct room *room, struct point at);
void play_undo(struct room *room, int keep);
void play_forfeit(struct seat *loser, enum ending ending);
void play_agree_draw(struct room *room);

/* For a restart: these tell nobody. */
void play_save_clock(struct room *room);
void play_start_clock(struct room *room);

#endif
