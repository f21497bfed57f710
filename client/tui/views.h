#ifndef CLIENT_TUI_VIEWS_H
#define CLIENT_TUI_VIEWS_H

#include "client/screen/app.h"

extern const struct view tui_menu_view, tui_room_view, tui_study_view;

#endif
