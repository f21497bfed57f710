/* What the core remembers of a club: claimed names, bans and house rules. */
#ifndef SERVER_CORE_CLUB_STATE_H
#define SERVER_CORE_CLUB_STATE_H

#include "common/base/hash.h"
#include "common/base/list.h"
#include "protocol/options.h"
#include "server/core/club/glicko.h"

struct claim {
    struct hash_entry by_canonical;
    struct list in_club;
    const char *name; /* as its owner spells it; it lies behind `canonical` */
    char code[CODE_SIZE];
    bool is_muted; /* so that signing in again does not lift it */
    struct rating ratings[RULE_COUNT];
    char canonical[];
};

/* How many names an address has claimed in the day since `since`. */
struct claimer {
    struct hash_entry by_address;
    struct list in_club;
    int64_t since;
    int count;
    char address[];
};

struct ban_entry {
    struct hash_entry by_address;
    struct list in_club;
    char name[NAME_SIZE]; /* empty if the host named the address */
    int64_t until;        /* in Unix time, or 0 */
    char address[];
};

struct club {
    struct hash_table claims_by_canonical, claimers_by_address, bans_by_address;
    struct list claims, claimers, bans;
    struct room_options house; /* none is named if there are no house rules */
};

#endif
