/* The host's form for a new tournament. It leads to that tournament's menu. */
#ifndef CLIENT_MENU_TOURNAMENT_FORM_H
#define CLIENT_MENU_TOURNAMENT_FORM_H

#include "client/menu/room_list.h"
#include "client/study/study.h"

void tournament_form_open(struct app *app, struct room_list *list, game_starter *start_game);

#endif
