#include "client/text/notes.h"

#include <stdio.h>

#include "common/base/text.h"

void news_add(struct news *news, enum tone tone, const char *text)
{
    size_t slot = news->count++ % NEWS_KEPT;

    news->items[slot].tone = tone;
    text_copy(news->items[slot].text, sizeof news->items[slot].text, text);
}

void print_line(const char *text)
{
    if (*text)
        printf("%s\n", text);
}
