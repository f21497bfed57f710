/* A proof-number search for a win by threats. Each move of the attacker's is a four, or threatens
 * a win by fours. Every defence is answered, counter-fours too: those that are not played out lie
 * outside the zone of the threat, and so can't stop it. */
#ifndef ENGINE_SOLVER_THREES_H
#define ENGINE_SOLVER_THREES_H

#include "engine/solver/fours.h"

enum attack {
    ATTACK_WITH_THREES,      /* a threat must make an open three */
    ATTACK_WITH_ANY_THREATS, /* or anything that looks as if it could lead to fours */
};

/* For the side to move, until the engine is stopped or `bytes` are used up. A win is left in
 * `fours`. */
enum proof threes_solve(struct fours *fours, enum attack attack, size_t bytes);

#endif
