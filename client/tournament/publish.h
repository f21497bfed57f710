/* gomoku table, and the files that the crosstable's screen saves. */
#ifndef CLIENT_TOURNAMENT_PUBLISH_H
#define CLIENT_TOURNAMENT_PUBLISH_H

#include "client/net/session.h"
#include "client/screen/app.h"

/* With an empty `name`, it lists the tournaments. `path` names a new file, or is empty for standard
 * output. The session need not be ready yet. */
void publish_open(struct app *app, struct client_session *session, const char *name,
                  enum table_format format, const char *path);

#endif
