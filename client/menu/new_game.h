/* The form for a game's options. Its rows come from the table of room options. */
#ifndef CLIENT_MENU_NEW_GAME_H
#define CLIENT_MENU_NEW_GAME_H

#include "client/play/visit.h"

/* The form has closed by then. It is not called if the user goes back. */
typedef void plan_taker(void *context, const struct plan *plan);

/* `plan` says what kind of game it is, and gives the first values. */
void new_game_open(struct app *app, const struct plan *plan, bool can_be_rated, plan_taker *take,
                   void *context);
/* The same form for the house rules. Of the plan that it gives, only the options count. */
void new_game_ask_for_house(struct app *app, const struct room_options *house, plan_taker *take,
                            void *context);
/* Likewise for a tournament's games. */
void new_game_ask_for_tournament(struct app *app, const struct room_options *options,
                                 plan_taker *take, void *context);
/* The same form for the next game in a room. It is a rules_asker. */
void new_game_ask_for_rules(struct visit *visit);

#endif
