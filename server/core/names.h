/* Who may bear which name. */
#ifndef SERVER_CORE_NAMES_H
#define SERVER_CORE_NAMES_H

#include "server/core/state.h"

/* Whether a seat or a tournament holds the name, or a connection other than `asker`, which may be
 * NULL. */
bool names_in_use(const struct core *core, const char *name, const struct session *asker);
/* A name that no connection and no seat bears. */
void names_make_guest(struct core *core, char name[NAME_SIZE]);
/* Whether it has the form of such a name. */
bool names_is_guest(const char *name);
bool names_is_computer(const char *name);
/* The connection that bears the name, or NULL. */
struct session *names_find(const struct core *core, const char *name);
/* The entry that holds the name, or NULL. Of several, the one that has not been withdrawn. */
struct entrant *names_find_entrant(const struct core *core, const char *name);

void names_give(struct session *session, const char *name);
void names_give_seat(struct seat *seat, const char *name);

#endif
