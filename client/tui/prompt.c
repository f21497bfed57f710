#include "client/tui/prompt.h"

#include <string.h>

#include "client/tui/curses/paint.h"
#include "common/base/text.h"

void prompt_set(struct prompt *prompt, const char *text)
{
    text_copy(prompt->text, sizeof prompt->text, text);
    prompt->length = strlen(prompt->text);
    prompt->cursor = prompt->length;
}

void prompt_clear(struct prompt *prompt)
{
    prompt_set(prompt, "");
}

static size_t character_before(const struct prompt *prompt)
{
    size_t at = prompt->cursor;

    while (at > 0 && (prompt->text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const struct prompt *prompt)
{
    const char *next = prompt->text + prompt->cursor;

    text_next(&next);
    return (size_t)(next - prompt->text);
}

static size_t word_before(const struct prompt *prompt)
{
    size_t at = prompt->cursor;

    while (at > 0 && prompt->text[at - 1] == ' ')
        at--;
    while (at > 0 && prompt->text[at - 1] != ' ')
        at--;
    return at;
}

static void replace(struct prompt *prompt, size_t from, size_t to, const char *bytes, size_t count)
{
    if (prompt->length - (to - from) + count >= sizeof prompt->text)
        return;
    memmove(prompt->text + from + count, prompt->text + to, prompt->length - to + 1);
    memcpy(prompt->text + from, bytes, count);
    prompt->length += count - (to - from);
    prompt->cursor = from + count;
}

static bool move(struct prompt *prompt, enum press_kind kind)
{
    if (prompt->length == 0)
        return false;
    if (kind == PRESS_LEFT || kind == PRESS_RIGHT)
        prompt->cursor = kind == PRESS_LEFT ? character_before(prompt) : character_after(prompt);
    else if (kind == PRESS_HOME || kind == PRESS_END)
        prompt->cursor = kind == PRESS_HOME ? 0 : prompt->length;
    else
        return false;
    return true;
}

bool prompt_edit(struct prompt *prompt, const struct press *press)
{
    size_t cursor = prompt->cursor;
    char bytes[UTF8_MAX_BYTES];

    switch (press->kind) {
    case PRESS_CHARACTER:
        replace(prompt, cursor, cursor, bytes, utf8_encode(press->character, bytes));
        return true;
    case PRESS_BACKSPACE:
        replace(prompt, character_before(prompt), cursor, "", 0);
        return true;
    case PRESS_DELETE:
        replace(prompt, cursor, character_after(prompt), "", 0);
        return true;
    case PRESS_ERASE_WORD:
        replace(prompt, word_before(prompt), cursor, "", 0);
        return true;
    case PRESS_ERASE_LINE:
        replace(prompt, 0, cursor, "", 0);
        return true;
    case PRESS_ERASE_REST:
        replace(prompt, cursor, prompt->length, "", 0);
        return true;
    default:
        return move(prompt, press->kind);
    }
}

int prompt_paint(const struct prompt *prompt, int row, int column, int width)
{
    struct prompt shown = *prompt;
    const char *start = shown.text;

    if (shown.is_secret)
        memset(shown.text, '*', shown.length);
    int after_cursor = paint_width(shown.text + shown.cursor);
    while (*start && paint_width(start) - after_cursor >= width)
        text_next(&start);
    paint_text(row, column, width, STYLE_TEXT, start);
    return column + paint_width(start) - after_cursor;
}
