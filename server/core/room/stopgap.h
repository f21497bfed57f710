/* A legal action without any search, so that a broken engine can't hold a game up. */
#ifndef SERVER_CORE_ROOM_STOPGAP_H
#define SERVER_CORE_ROOM_STOPGAP_H

#include "common/analysis/question.h"

struct action stopgap_action(const struct question *question);

#endif
