/* What the user is told as things happen, and the latest of it, for a screen to show. */
#ifndef CLIENT_TEXT_NOTES_H
#define CLIENT_TEXT_NOTES_H

#include <stddef.h>

enum tone {
    TONE_NEWS,
    TONE_MOVE, /* news that a list of moves makes needless */
    TONE_CHAT,
    TONE_NOTICE,  /* news that the user should not miss */
    TONE_REFUSAL, /* what the user typed did nothing, and this is why */
};

enum { NEWS_KEPT = 40 };

struct news {
    struct {
        enum tone tone;
        char text[1200];
    } items[NEWS_KEPT]; /* a ring */
    size_t count;
    size_t printed; /* how many of them have gone out in plain lines */
};

void news_add(struct news *news, enum tone tone, const char *text);

/* Prints a line, or nothing for empty text. A failure to write shows at the next fflush. */
void print_line(const char *text);

#endif
