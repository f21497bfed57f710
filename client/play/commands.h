/* What the user types at the board, carried out. client/text/vocabulary.h has the words. */
#ifndef CLIENT_PLAY_COMMANDS_H
#define CLIENT_PLAY_COMMANDS_H

#include "client/play/visit.h"

/* Carries out the next of the app's typed lines. Returns false if there is none, or it must wait.
 */
bool commands_run_next(struct visit *visit);
/* Offers the next game with those of the options that differ from the room's. */
void commands_offer_rules(struct visit *visit, const struct room_options *options);

#endif
