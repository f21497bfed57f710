/* Claims, ratings, bans and settings, told to a store and read back with no core between. */
#ifndef TESTS_SUPPORT_STORED_CLUB_H
#define TESTS_SUPPORT_STORED_CLUB_H

#include "server/store/store.h"

struct core_services services_of(struct store *store);

/* The claim's name is the canonical one with its first letter raised. */
void tell_claim(struct store *store, const char *canonical);
/* As the result of the claim's game with that number, and of no others under this rule. */
void tell_rating(struct store *store, const char *canonical, const char *rule, double rating,
                 int64_t game);

/* Tells a little of everything, which describe_club then gives as sample_club. */
void tell_sample_club(struct store *store);
extern const char sample_club[];

/* Adds a line for each thing that a new core would be given. */
MUST_CHECK bool describe_club(struct store *store, struct buffer *out, struct problem *problem);

#endif
