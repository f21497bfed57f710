#include "client/play/chat.h"

#include <string.h>

#include "client/text/narrate.h"
#include "common/base/limits.h"

/* With its line end, which every line of both buffers has. */
static size_t line_length(const char *text)
{
    return strcspn(text, "\n") + 1;
}

static void add_line(struct buffer *lines, const struct message *chat)
{
    buffer_printf(lines, "<%s> %s\n", narrate_name(chat->name, chat->is_claimed).text, chat->text);
}

/* The server repeats no more than EARLIER_CHAT_MAX_BYTES, and its lines are longer than ours. */
static void forget_oldest(struct buffer *seen)
{
    while (buffer_length(seen) > EARLIER_CHAT_MAX_BYTES)
        buffer_drain(seen, line_length(buffer_text(seen)));
}

/* The length of the most lines that both end `seen` and begin `earlier`. */
static size_t overlap(const char *seen, const char *earlier)
{
    while (strncmp(seen, earlier, strlen(seen)) != 0)
        seen += line_length(seen);
    return strlen(seen);
}

void chat_tell(struct visit *visit, const struct message *chat)
{
    visit_note(visit, TONE_CHAT, "<%s> %s", narrate_name(chat->name, chat->is_claimed).text,
               chat->text);
    add_line(&visit->seen_chat, chat);
    forget_oldest(&visit->seen_chat);
}

void chat_keep_earlier(struct visit *visit, const struct message *earlier)
{
    if (buffer_length(&visit->earlier_chat) < EARLIER_CHAT_MAX_BYTES)
        add_line(&visit->earlier_chat, earlier);
}

void chat_tell_missed(struct visit *visit, bool silently)
{
    const char *earlier = buffer_text(&visit->earlier_chat);
    const char *missed = earlier + overlap(buffer_text(&visit->seen_chat), earlier);

    for (const char *line = missed; *line && !silently; line += line_length(line))
        visit_note(visit, TONE_CHAT, "%.*s", (int)line_length(line) - 1, line);
    buffer_add_text(&visit->seen_chat, missed);
    forget_oldest(&visit->seen_chat);
    buffer_free(&visit->earlier_chat);
}
