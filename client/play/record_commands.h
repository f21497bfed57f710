/* The commands at the board that make a record of its game. */
#ifndef CLIENT_PLAY_RECORD_COMMANDS_H
#define CLIENT_PLAY_RECORD_COMMANDS_H

#include "client/play/visit.h"

void record_commands_save(struct visit *visit, const char *argument);
void record_commands_review(struct visit *visit, const char *argument);

#endif
