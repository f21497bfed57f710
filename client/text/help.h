/* The rules and the keys in words, for the welcome, for '?', and for plain lines. */
#ifndef CLIENT_TEXT_HELP_H
#define CLIENT_TEXT_HELP_H

#include "client/text/vocabulary.h"

/* Untranslated, ending with NULL. */
extern const char *const help_rules[];

enum { HELP_FIRST_KEYS = 3, HELP_MAX_ENTRIES = 80 };

/* An entry with no text is a heading. */
struct help {
    struct {
        char term[64];
        const char *text;
    } entries[HELP_MAX_ENTRIES];
    int count;
};

/* The keys come first, if they are wanted. */
void help_open(struct help *help, bool with_keys, enum audience audience, bool in_tournament);
void help_print(enum audience audience, bool in_tournament);

#endif
