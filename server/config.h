/* A server's settings, and what they come to once it is open: its database and its addresses. */
#ifndef SERVER_CONFIG_H
#define SERVER_CONFIG_H

#include <stdbool.h>

#include "common/base/flags.h"
#include "common/base/limits.h"
#include "common/base/problem.h"
#include "common/os/paths.h"
#include "protocol/address.h"
#include "server/core/core.h"

enum { DEFAULT_WEB_PORT = 5580, NO_WEB_PORT = -1 };

struct server_config {
    bool listens;       /* false for a game at one keyboard */
    const char *listen; /* NULL for every interface */
    int port;
    int web_port;            /* NO_WEB_PORT for no page */
    bool web_port_is_chosen; /* the default one may be taken, and then there is no page */
    const char *web_hosts[WEB_MAX_HOSTS + 1]; /* further names of this server; ends with NULL */
    const char *db;        /* a path, "none", or NULL for a file in the data directory */
    const char *db_family; /* for a built-in server: the start of that file's name */
    const char *db_avoid;  /* a file of that family to leave free; may be NULL */
    bool sync_full;
    const char *admin_key; /* NULL for one that the server makes */
    struct core_config core;
    bool discovery;
    bool quiet;
};

struct server_config server_default_config(void);
/* Takes the admin key from GOMOKU_ADMIN_KEY, and the password from GOMOKU_PASSWORD unless a flag
 * gave one, and checks them. */
MUST_CHECK bool server_finish_config(struct server_config *config, struct problem *problem);
/* Takes the current flag, with its value, if it is one of the server's. */
enum flag_outcome server_take_flag(struct server_config *config, struct flags *flags,
                                   struct problem *problem);
/* The server's part of --help. */
extern const char server_flags_help[];

struct server_storage {
    struct path path;       /* empty when nothing is kept */
    struct problem warning; /* why not, unless that was asked for */
    bool in_use;            /* by another server */
};

enum { SERVER_MAX_CONTACTS = 4 };

/* An address at which a friend can reach the server. */
struct server_contact {
    char host[64];
    int port;
    bool this_machine_only;
    int web_port; /* 0 if there is no page */
};

struct page_link {
    char text[128];
};

/* It ends in a slash. The contact must have a page. */
struct page_link server_page_link(const struct server_contact *contact);

/* What the host's commands need to know of a running server. */
struct server_admin {
    char key[SECRET_MAX_BYTES + 1];
    struct address address; /* to dial from the same machine */
    char page[128];         /* its link, which ends in a slash; empty without a page */
    struct path database;   /* empty when nothing is kept */
};

#endif
