/* Every tournament of a server, finished ones too, the newest first. */
#ifndef CLIENT_TOURNAMENT_ARCHIVE_H
#define CLIENT_TOURNAMENT_ARCHIVE_H

#include "client/net/session.h"
#include "client/screen/ask.h"

struct archive_setup {
    name_taker *choose;          /* opens a screen above the list */
    void (*make)(void *context); /* likewise, for a new tournament; NULL if the user can't */
    void *context;
};

void tournament_archive_open(struct app *app, struct client_session *session,
                             const struct archive_setup *setup);

#endif
