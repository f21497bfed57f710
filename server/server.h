/* The whole server behind one header, for gomokud and for the client that embeds it. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include <stdbool.h>

#include "common/buffer.h"
#include "common/flags.h"
#include "common/problem.h"

struct server_config {
    bool listens;       /* false for a game at one keyboard */
    const char *listen; /* NULL for every interface */
    int port;
    int grace_seconds;
    const char *password; /* or NULL */
    bool quiet;
};

struct server_config server_default_config(void);
/* Takes the current flag, with its value, if it is one of the server's. */
enum flag_outcome server_take_flag(struct server_config *config, struct flags *flags,
                                   struct problem *problem);
/* The server's part of --help. */
extern const char server_flags_help[];

struct server;

/* Binds the port and takes over SIGINT, SIGTERM and SIGPIPE. NULL on failure. */
struct server *server_open(const struct server_config *config, struct problem *problem);
/* Serves a connected socket, which is the server's from now on. */
MUST_CHECK bool server_adopt(struct server *server, int fd);
/* Stops the server when `fd` reaches its end, so that it can't outlive its parent. */
MUST_CHECK bool server_follow(struct server *server, int fd);

/* Adds a "listening on" line for each address. */
void server_describe(const struct server *server, struct buffer *out);

enum { SERVER_MAX_CONTACTS = 4 };

/* An address at which a friend can reach the server. */
struct server_contact {
    char host[64];
    int port;
    bool this_machine_only;
};

/* Fills in the best first, and returns how many there are. */
int server_contacts(const struct server *server, struct server_contact contacts[]);

/* Returns once the server has been stopped and everyone has heard so. */
MUST_CHECK bool server_run(struct server *server, struct problem *problem);
void server_close(struct server *server);

#endif
