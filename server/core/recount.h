/* A stored game as the messages that GAMES and RECORD send. */
#ifndef SERVER_CORE_RECOUNT_H
#define SERVER_CORE_RECOUNT_H

#include "protocol/message.h"
#include "server/core/facts.h"

/* Gives GAME, then MOVES if asked. Gives nothing and returns false if the game is damaged. */
MUST_CHECK bool recount_game(const struct game_fact *game, bool with_moves, message_taker *take,
                             void *context);

#endif
