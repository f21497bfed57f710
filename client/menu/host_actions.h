/* A person, a room or a ban in the host's menu, and what the host can do to it. */
#ifndef CLIENT_MENU_HOST_ACTIONS_H
#define CLIENT_MENU_HOST_ACTIONS_H

#include "client/screen/app.h"

enum target_kind { TARGET_PERSON, TARGET_ROOM, TARGET_BAN };

struct target {
    enum target_kind kind;
    int id;
    char name[NAME_SIZE]; /* as a command names it */
    char label[160], description[300];
    bool is_muted, is_claimed, is_in_room, has_game;
    char sides[3][NAME_SIZE]; /* by enum color, if it has a game */
};

/* False unless it is a PLAYER, LISTED or BANNED. */
bool target_read(struct target *target, const struct message *message);

/* `words` are those after "admin". It is not called if the user goes back. */
typedef void words_taker(void *context, const char *words);

void target_ask_for_action(struct app *app, const struct target *target, words_taker *take,
                           void *context);

#endif
