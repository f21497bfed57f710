#include "client/tui/curses/theme.h"

/* curses has macros with the names of the game's colours, so those are used only above it. */
static enum glyphs glyphs;

const char *theme_stone(enum color color)
{
    static const char *const stones[][2] = {
        [GLYPHS_ASCII] = {"X", "O"}, [GLYPHS_NARROW] = {"●", "◉"}, [GLYPHS_WIDE] = {"⚫", "⚪"}};

    return stones[glyphs][color == COLOR_WHITE];
}

#include <curses.h>
#include <stdlib.h>

enum { OWN = -1, ALL_STYLES = STYLE_COUNT + (int)GROUND_COUNT * (int)INK_COUNT };

/* A colour for terminals with 256 and with 8, and the attributes with colour and without. */
struct look {
    short rich, basic;
    attr_t attributes, colourless;
};

/* clang-format off */
static const struct look text_looks[STYLE_COUNT] = {
    [STYLE_TEXT] =     {OWN, OWN,        A_NORMAL,  A_NORMAL},
    [STYLE_STRONG] =   {OWN, OWN,        A_BOLD,    A_BOLD},
    [STYLE_FAINT] =    {244, OWN,        A_NORMAL,  A_NORMAL},
    [STYLE_TITLE] =    {172, OWN,        A_BOLD,    A_BOLD},
    [STYLE_QUESTION] = {32,  COLOR_CYAN, A_BOLD,    A_BOLD},
    [STYLE_REFUSAL] =  {167, COLOR_RED,  A_BOLD,    A_BOLD},
    [STYLE_SELECTED] = {OWN, OWN,        A_REVERSE, A_REVERSE},
    [STYLE_CLAIMED] =  {34,  COLOR_GREEN, A_BOLD,   A_BOLD},
};

/* Black is never bold, which many terminals would draw as grey. */
static const struct look inks[INK_COUNT] = {
    [INK_GRID] =  {94,  COLOR_BLACK, A_NORMAL, A_NORMAL},
    [INK_LABEL] = {236, COLOR_BLACK, A_NORMAL, A_NORMAL},
    [INK_BLACK] = {16,  COLOR_BLACK, A_NORMAL, A_BOLD},
    [INK_WHITE] = {231, COLOR_WHITE, A_BOLD,   A_BOLD},
    [INK_MARK] =  {160, COLOR_RED,   A_BOLD,   A_BOLD},
};

static const struct look grounds[GROUND_COUNT] = {
    [GROUND_WOOD] =   {179, COLOR_YELLOW,  A_NORMAL, A_NORMAL},
    [GROUND_SHUT] =   {137, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [GROUND_CURSOR] = {74,  COLOR_CYAN,    A_NORMAL, A_REVERSE},
    [GROUND_WON] =    {71,  COLOR_GREEN,   A_NORMAL, A_REVERSE},
    [GROUND_LAST] =   {167, COLOR_RED,     A_NORMAL, A_NORMAL},
    [GROUND_BLACK] =  {16,  COLOR_BLACK,   A_NORMAL, A_REVERSE},
    [GROUND_WHITE] =  {231, COLOR_WHITE,   A_NORMAL, A_NORMAL},
};
/* clang-format on */

static attr_t attributes[ALL_STYLES];

/* The 256-colour palette has a cube of six levels from 16, and greys from 232. */
static int rgb_of(int index)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    enum { CUBE = 16, GREYS = 232, GREY = 0x010101 };
    int cell = index - CUBE;

    if (index >= GREYS)
        return (8 + 10 * (index - GREYS)) * GREY;
    /* The lowest numbers still name the terminal's own colours, so black is not quite 0. */
    return cell == 0 ? GREY
                     : levels[cell / 36] << 16 | levels[cell / 6 % 6] << 8 | levels[cell % 6];
}

/* A direct-colour terminal, such as xterm-direct, takes a colour's number as its 24-bit value. */
static int colour_of(const struct look *look)
{
    if (COLORS >= 1 << 24 && look->rich != OWN)
        return rgb_of(look->rich);
    return COLORS >= 256 ? look->rich : look->basic;
}

static void define(enum style style, const struct look *ink, const struct look *ground, bool colour)
{
    short pair = (short)(style + 1);

    if (colour && init_extended_pair(pair, colour_of(ink), colour_of(ground)) == OK)
        attributes[style] = ink->attributes | (attr_t)COLOR_PAIR(pair);
    else
        attributes[style] = ink->colourless | ground->colourless;
}

void theme_load(enum glyphs best)
{
    const char *no_color = getenv("NO_COLOR");
    bool colour = !(no_color && *no_color) && has_colors() && start_color() == OK &&
                  use_default_colors() == OK;

    /* Without colour a filled circle is as bright as the text, and would pass for White. */
    glyphs = colour ? best : GLYPHS_ASCII;
    for (enum style style = 0; style < STYLE_COUNT; style++)
        define(style, &text_looks[style], &text_looks[STYLE_TEXT], colour);
    for (enum ground ground = 0; ground < GROUND_COUNT; ground++)
        for (enum ink ink = 0; ink < INK_COUNT; ink++)
            define(theme_on_board(ink, ground), &inks[ink], &grounds[ground], colour);
}

enum glyphs theme_glyphs(void)
{
    return glyphs;
}

void theme_use(enum style style)
{
    attrset((int)attributes[style]);
}
