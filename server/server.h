/* The whole server behind one header, for gomokud and for the client that embeds it. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include <stdbool.h>

#include "common/base/buffer.h"
#include "common/base/problem.h"
#include "protocol/message.h"
#include "server/config.h"

struct server;

/* Binds the port, loads the stored games, and takes over SIGINT and SIGTERM. NULL on failure.
 * `storage` is filled in either way, and must outlive the server. */
struct server *server_open(const struct server_config *config, struct server_storage *storage,
                           struct problem *problem);
/* Serves a connected socket, which is the server's from now on. */
MUST_CHECK bool server_adopt(struct server *server, int fd);
/* Stops the server when `fd` reaches its end, so that it can't outlive its parent. */
MUST_CHECK bool server_follow(struct server *server, int fd);

/* Adds a "listening on" line for each address, and a "web on" line if there is a page. */
void server_describe(const struct server *server, struct buffer *out);

/* Fills in the best first, and returns how many there are. */
int server_contacts(const struct server *server, struct server_contact contacts[]);

/* Why there is no page, if one was wanted; else empty. */
const struct problem *server_web_warning(const struct server *server);

/* Returns once the server has been stopped and everyone has heard so. */
MUST_CHECK bool server_run(struct server *server, struct problem *problem);
void server_close(struct server *server);

/* Finds the running server whose admin file this user can read: one of their own, or for root the
 * systemd service too. `port` is 0 for any. It fails unless exactly one fits. */
MUST_CHECK bool server_find_admin(int port, struct server_admin *admin, struct problem *problem);

/* Copies a database to a new file of mode 0600, as it is at one moment. A server in another process
 * goes on serving from it. The copy gets its name only when it is whole, and replaces no file. */
MUST_CHECK bool server_back_up(const char *database, const char *copy, struct problem *problem);

/* Gives a GAME and a MOVES message for each finished game in a database, by rising number, private
 * ones too. It neither makes nor changes the file, and another process may be serving from it. */
MUST_CHECK bool server_recount_file(const char *path, message_taker *take, void *context,
                                    struct problem *problem);
/* The same for every file that the built-in servers of a family have made. */
MUST_CHECK bool server_recount_family(const char *family, message_taker *take, void *context,
                                      struct problem *problem);

#endif
