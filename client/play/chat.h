/* A room's chat. The server repeats its last lines at each entry, and the user is told each once.
 */
#ifndef CLIENT_PLAY_CHAT_H
#define CLIENT_PLAY_CHAT_H

#include "client/play/visit.h"

/* Tells a CHAT. */
void chat_tell(struct visit *visit, const struct message *chat);
/* Keeps an EARLIER until the room has been entered. */
void chat_keep_earlier(struct visit *visit, const struct message *earlier);
/* Takes up the kept lines that are new to the user, and tells them unless `silently`. */
void chat_tell_missed(struct visit *visit, bool silently);

#endif
