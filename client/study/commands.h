/* What the user can type at the study board. The full screen's keys stand for the same words. */
#ifndef CLIENT_STUDY_COMMANDS_H
#define CLIENT_STUDY_COMMANDS_H

#include "client/study/state.h"

/* A command, a move's number, or points to play. Cuts the line up. False if it is none of them. */
bool study_run_line(struct study *study, char *line);
/* The command that this letter or sign is the key for, or NULL. */
const char *study_command_of_key(uint32_t key);

#endif
