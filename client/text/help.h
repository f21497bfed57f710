/* The rules and the keys in words, for the welcome, for '?', and for plain lines. */
#ifndef CLIENT_TEXT_HELP_H
#define CLIENT_TEXT_HELP_H

#include "client/text/narrate.h"

/* Untranslated, ending with NULL. */
extern const char *const guidebook_rules[];

enum { GUIDEBOOK_FIRST_KEYS = 3, GUIDEBOOK_MAX_ENTRIES = 80 };

/* An entry with no text is a heading. */
struct guidebook {
    struct {
        char term[64];
        const char *text;
    } entries[GUIDEBOOK_MAX_ENTRIES];
    int count;
};

/* The keys come first, if they are wanted. */
void guidebook_open(struct guidebook *book, bool with_keys);
void guidebook_print(void);

#endif
