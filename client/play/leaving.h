/* The ways out of a room. */
#ifndef CLIENT_PLAY_LEAVING_H
#define CLIENT_PLAY_LEAVING_H

#include "client/play/visit.h"

/* For the end of the program, or of a local server: a running game keeps its seat. */
void leaving_keep_seat(struct visit *visit);
/* Back to the lobby or the menu. It asks first if that gives up a running game. */
void leaving_go_back(struct visit *visit);
/* What q does: that, or quit if the command line led straight here. */
void leaving_quit(struct visit *visit);

#endif
