/* The computer as a player: its seat, its questions to an engine, and what it makes of offers. */
#ifndef SERVER_CORE_ROOM_BOT_H
#define SERVER_CORE_ROOM_BOT_H

#include "server/core/state.h"

/* Tells nobody. The other seat must be taken. */
void bot_fill_seat(struct seat *seat);
/* Takes the seat opposite the person who has just sat down. */
void bot_take_seat(struct seat *person);
/* After the room's level has changed. */
void bot_name_seat(struct seat *seat);
/* The position has changed: drops any question about the old one, and asks if the bot is to act. */
void bot_follow(struct room *room);
/* Gives the room its `bot`, unless it has one. False without memory. */
MUST_CHECK bool bot_prepare(struct room *room);
void bot_free(struct room *room);
bool bot_accepts_draw(const struct room *room);

#endif
