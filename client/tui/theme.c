#include "client/tui/theme.h"

#include <curses.h>
#include <stdlib.h>

enum { OWN = -1, WOOD = 137 }; /* OWN is the terminal's own colour, dark or light */

struct look {
    short foreground, background;
    attr_t attributes;
};

/* The board brings its own ground, so Black is black whatever the terminal's is. With 8 colours
 * black is never bold, which many terminals would draw as grey. */
/* clang-format off */
static const struct {
    struct look rich, basic;
    attr_t colourless;
} looks[STYLE_COUNT] = {
    [STYLE_TEXT] =     {{OWN, OWN, A_NORMAL},  {OWN, OWN, A_NORMAL},                  A_NORMAL},
    [STYLE_STRONG] =   {{OWN, OWN, A_BOLD},    {OWN, OWN, A_BOLD},                    A_BOLD},
    [STYLE_FAINT] =    {{244, OWN, A_NORMAL},  {OWN, OWN, A_NORMAL},                  A_NORMAL},
    [STYLE_TITLE] =    {{172, OWN, A_BOLD},    {OWN, OWN, A_BOLD},                    A_BOLD},
    [STYLE_QUESTION] = {{32, OWN, A_BOLD},     {COLOR_CYAN, OWN, A_BOLD},             A_BOLD},
    [STYLE_REFUSAL] =  {{167, OWN, A_BOLD},    {COLOR_RED, OWN, A_BOLD},              A_BOLD},
    [STYLE_SELECTED] = {{OWN, OWN, A_REVERSE}, {OWN, OWN, A_REVERSE},                 A_REVERSE},
    [STYLE_GRID] =     {{236, WOOD, A_NORMAL}, {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, A_NORMAL},
    [STYLE_LABEL] =    {{234, WOOD, A_NORMAL}, {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, A_NORMAL},
    [STYLE_BLACK] =    {{16, WOOD, A_BOLD},    {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, A_BOLD},
    [STYLE_WHITE] =    {{231, WOOD, A_BOLD},   {COLOR_WHITE, COLOR_YELLOW, A_BOLD},   A_BOLD},
    [STYLE_MARK] =     {{88, WOOD, A_BOLD},    {COLOR_RED, COLOR_YELLOW, A_NORMAL},   A_BOLD},
    [STYLE_BLACK_WON] = {{16, 71, A_BOLD},     {COLOR_BLACK, COLOR_GREEN, A_NORMAL},  A_REVERSE},
    [STYLE_WHITE_WON] = {{231, 28, A_BOLD},    {COLOR_WHITE, COLOR_GREEN, A_BOLD},    A_REVERSE},
    [STYLE_SHUT] =     {{236, 95, A_NORMAL},   {COLOR_BLACK, COLOR_YELLOW, A_NORMAL}, A_NORMAL},
    [STYLE_CURSOR] =   {{16, 153, A_BOLD},     {COLOR_BLACK, COLOR_CYAN, A_NORMAL},   A_REVERSE},
};
/* clang-format on */

static attr_t attributes[STYLE_COUNT];

void theme_load(void)
{
    const char *no_color = getenv("NO_COLOR");
    bool colour = !(no_color && *no_color) && has_colors() && start_color() == OK &&
                  use_default_colors() == OK;

    for (int style = 0; style < STYLE_COUNT; style++) {
        const struct look *look = COLORS >= 256 ? &looks[style].rich : &looks[style].basic;
        short pair = (short)(style + 1);
        if (colour && init_pair(pair, look->foreground, look->background) == OK)
            attributes[style] = look->attributes | (attr_t)COLOR_PAIR(pair);
        else
            attributes[style] = looks[style].colourless;
    }
}

void theme_use(enum style style)
{
    attrset((int)attributes[style]);
}
