/* The start menu, and the settings behind it. */
#ifndef CLIENT_MENU_START_H
#define CLIENT_MENU_START_H

#include "client/screen/app.h"

void start_menu_open(struct app *app);

#endif
