/* Seat tokens on disk, so that a game outlives the client. One file a seat, locked while a client
 * plays it: two clients of one user never take each other's. An entry in a tournament is kept
 * likewise, in a directory of its own, with the tournament as its room. */
#ifndef CLIENT_NET_SAVED_H
#define CLIENT_NET_SAVED_H

#include "client/model/model.h"
#include "common/os/paths.h"

/* A zeroed one is no seat. */
struct saved_seat {
    char token[TOKEN_SIZE * 2]; /* empty for none */
    char room[NAME_SIZE], name[NAME_SIZE];
    char key[SECRET_MAX_BYTES + 1];
    int64_t taken_at;    /* in Unix time */
    char first_color[8]; /* what JOIN gave, and so what --color would say again */
    struct path server;  /* an address, or a built-in server's kind and database */
    struct path file;    /* empty while it is not on disk */
    int lock;
};

struct seat_query {
    bool is_entry;
    const char *server;      /* what the seat's server starts with */
    bool whole;              /* and it has no more */
    const char *room, *name; /* empty for any */
    const struct room_options *options;
    bool needs_bot;         /* at any level */
    const char *older_than; /* a seat's file, or NULL */
};

/* Locks the newest seat that fits and that no running client has. */
bool saved_claim(struct saved_seat *seat, const struct seat_query *query);
/* Writes the seat that `token` and `server` name, and locks it. */
MUST_CHECK bool saved_write(struct saved_seat *seat, const struct model *model,
                            struct problem *problem);
/* The same for an entry, whose `room` and `name` are set too. */
MUST_CHECK bool saved_write_entry(struct saved_seat *entry, struct problem *problem);

/* Both leave no seat: the first keeps the file for a later client. */
void saved_release(struct saved_seat *seat);
void saved_forget(struct saved_seat *seat);
/* Removes the file, and keeps the token. */
void saved_erase(struct saved_seat *seat);

#endif
