/* The course of a game in a room. Each step tells everyone there. */
#ifndef SERVER_CORE_ROOM_PLAY_H
#define SERVER_CORE_ROOM_PLAY_H

#include "server/core/state.h"

void play_start(struct room *room);
/* The next game of the same pair, with the colours swapped. */
void play_rematch(struct room *room, bool has_new_terms);
/* Plays for the seat to act. A refusal changes nothing. */
MUST_CHECK struct ruling play_act(struct room *room, const struct action *action);
void play_undo(struct room *room, int keep);
void play_forfeit(struct seat *loser, enum ending ending);
/* By agreement, or aborted. */
void play_end_drawn(struct room *room, enum ending ending);
/* By the host. COLOR_NONE is a draw. */
void play_decide(struct room *room, enum color winner);

/* For a restart: these tell nobody. */
void play_save_clock(struct room *room);
/* Starts the clock when the player to act is back, or has had the time to be. */
void play_await_return(struct room *room);

#endif
