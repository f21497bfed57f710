#include "client/tui/prompt.h"

#include <string.h>

#include "client/tui/paint.h"
#include "common/text.h"

void prompt_set(struct prompt *prompt, const char *text)
{
    text_copy(prompt->text, sizeof prompt->text, text);
    prompt->length = strlen(prompt->text);
}

void prompt_clear(struct prompt *prompt)
{
    prompt->length = 0;
    prompt->text[0] = '\0';
}

static void erase_character(struct prompt *prompt)
{
    while (prompt->length > 0 && (prompt->text[--prompt->length] & 0xC0) == 0x80)
        continue;
}

bool prompt_edit(struct prompt *prompt, const struct press *press)
{
    if (press->kind == PRESS_CHARACTER) {
        if (prompt->length + UTF8_MAX_BYTES < sizeof prompt->text)
            prompt->length += utf8_encode(press->character, prompt->text + prompt->length);
    } else if (press->kind == PRESS_BACKSPACE) {
        erase_character(prompt);
    } else if (press->kind == PRESS_ERASE_LINE) {
        prompt->length = 0;
    } else {
        return false;
    }
    prompt->text[prompt->length] = '\0';
    return true;
}

int prompt_paint(const struct prompt *prompt, int row, int column, int width)
{
    const char *shown = prompt->text;

    while (*shown && paint_width(shown) >= width)
        text_next(&shown);
    return column + paint_text(row, column, width, STYLE_TEXT, shown);
}
