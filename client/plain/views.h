#ifndef CLIENT_PLAIN_VIEWS_H
#define CLIENT_PLAIN_VIEWS_H

#include "client/screen/app.h"

extern const struct view plain_menu_view, plain_room_view, plain_study_view;

#endif
