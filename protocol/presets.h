/* Named sets of room options, for the new-game forms of the terminal and the page. */
#ifndef PROTOCOL_PRESETS_H
#define PROTOCOL_PRESETS_H

#include "protocol/options.h"

struct preset {
    const char *name;    /* untranslated */
    const char *options; /* those that differ from the default, as JOIN takes them */
};

enum { PRESET_COUNT = 5 };

extern const struct preset presets[PRESET_COUNT];

/* A preset sets the board and the rules. It leaves the clock, the names and the like alone. */
bool preset_sets(enum option_id id);

#endif
