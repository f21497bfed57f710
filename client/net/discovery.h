/* Asks every interface for servers, and gathers the answers. */
#ifndef CLIENT_NET_DISCOVERY_H
#define CLIENT_NET_DISCOVERY_H

#include <event2/event.h>

#include "client/text/narrate.h"
#include "protocol/address.h"
#include "protocol/discovery.h"

enum { SEARCH_MAX_SERVERS = 32 };

struct found_server {
    char id[40], name[NAME_SIZE];
    struct address address;
    int address_rank; /* the lower, the better to show and to type */
    bool has_password;
    char rooms[DISCOVERY_BYTES + 1]; /* ROOM lines */
    int64_t heard_at;
};

struct search {
    struct event *sockets[2];
    struct event *timer;
    struct found_server servers[SEARCH_MAX_SERVERS];
    int count;
    int rounds; /* of queries sent */
};

/* Keeps asking until it is closed. Close it after a failure too. */
MUST_CHECK bool search_open(struct search *search, struct event_base *base,
                            struct problem *problem);
void search_close(struct search *search);
/* Whether a server that is there has had the time to answer. */
bool search_has_looked(const struct search *search);

struct sentence search_describe(const struct found_server *server);

#endif
