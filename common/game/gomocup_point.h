/* A point as the Gomocup protocol writes it: x,y from 0, with y = 0 at the top. */
#ifndef COMMON_GAME_GOMOCUP_POINT_H
#define COMMON_GAME_GOMOCUP_POINT_H

#include "common/game/point.h"

struct gomocup_name {
    char text[sizeof "25,25"];
};

struct gomocup_name gomocup_point_name(struct point at, int size);
/* False too for a point off the board. */
MUST_CHECK bool gomocup_point_parse(const char *text, int size, struct point *at);

#endif
