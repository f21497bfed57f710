/* The host's menu: the people, the rooms and the bans, each with the powers that apply to it. */
#ifndef CLIENT_MENU_HOST_H
#define CLIENT_MENU_HOST_H

#include "client/menu/room_list.h"
#include "client/screen/app.h"
#include "client/study/study.h"

void host_menu_open(struct app *app, struct room_list *list, game_starter *start_game);

#endif
