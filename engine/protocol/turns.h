/* The searches that a manager can ask for. Each ends with the reply. */
#ifndef ENGINE_PROTOCOL_TURNS_H
#define ENGINE_PROTOCOL_TURNS_H

#include "engine/protocol/talk.h"

void turn_move(struct talk *talk);
/* Analyses so many of the best moves, and plays the first. */
void turn_analyse(struct talk *talk, int lines);
/* Plays one move or two, for a score as near as possible to the one given. */
void turn_balance(struct talk *talk, int moves, int score);
/* Thinks in the opponent's time until a line comes, and replies nothing. */
void turn_ponder(struct talk *talk);

/* Swap2 leaves the reply to the caller. Both are false if the talk has failed. */

/* Places three stones on the empty board. */
bool turn_lay_opening(struct talk *talk);
/* Takes the better side, which is Black if it `swaps`. */
bool turn_choose_side(struct talk *talk, bool *swaps);

#endif
