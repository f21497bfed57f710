/* What the client remembers between runs, in an XDG config file of `name = value` lines. */
#ifndef CLIENT_SETTINGS_H
#define CLIENT_SETTINGS_H

#include "common/base/name.h"

enum preference {
    PREFER_BELL,
    PREFER_NUMBERS,
    PREFER_NUMERIC_LABELS,
    PREFER_CONFIRM,
    PREFER_PLAIN_BOARD,
    PREFERENCE_COUNT
};

struct preference_entry {
    const char *name; /* in the file, as a flag, and at the board */
    const char *help;
};

extern const struct preference_entry preferences[PREFERENCE_COUNT];

/* An enum preference, or -1. */
int preference_find(const char *name);

struct settings {
    bool prefers[PREFERENCE_COUNT];
    char name[NAME_SIZE];
    char black[NAME_SIZE], white[NAME_SIZE]; /* at one keyboard */
    int level;                               /* of the computer; 0 for none chosen */
    char server[280];
    char game[1024];          /* the new-game form's last options */
    struct problem complaint; /* about the first line that could not be used */
};

void settings_load(struct settings *settings);
/* Changes one line of the file, and leaves the rest as the user wrote it. */
MUST_CHECK bool settings_store(const char *name, const char *value, struct problem *problem);
MUST_CHECK bool settings_toggle(struct settings *settings, enum preference preference,
                                struct problem *problem);

/* The remembered name, or else the login name if it would do as a player's, or else NULL. */
const char *settings_usual_name(const struct settings *settings);

/* The computer's level, when none is named. */
static inline int settings_level(const struct settings *settings)
{
    enum { DEFAULT_LEVEL = 3 };

    return settings->level ? settings->level : DEFAULT_LEVEL;
}

#endif
