/* The look of each thing on the screen, for 256 colours, 8, or none. */
#ifndef CLIENT_TUI_CURSES_THEME_H
#define CLIENT_TUI_CURSES_THEME_H

#include <stdbool.h>

#include "common/game/board.h"

enum style {
    STYLE_TEXT,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_QUESTION,
    STYLE_REFUSAL,
    STYLE_SELECTED,
    STYLE_CLAIMED,
    STYLE_COUNT, /* after it come those of theme_on_board */
};

/* The board brings its own ground, so Black is black whatever the terminal's colours are. */
enum ink { INK_GRID, INK_LABEL, INK_BLACK, INK_WHITE, INK_MARK, INK_COUNT };
enum ground {
    GROUND_WOOD,
    GROUND_SHUT,
    GROUND_CURSOR,
    GROUND_WON,
    GROUND_LAST,
    GROUND_BLACK,
    GROUND_WHITE,
    GROUND_COUNT
};

/* What the board is drawn with. */
enum glyphs {
    GLYPHS_ASCII,
    GLYPHS_NARROW, /* lines, circles and blocks, which take one cell here */
    GLYPHS_WIDE,   /* those would take two, so only characters that always do */
};

/* `best` is what the terminal can show; without colour it is ASCII all the same. */
void theme_load(enum glyphs best);
enum glyphs theme_glyphs(void);
void theme_use(enum style style);

static inline enum style theme_on_board(enum ink ink, enum ground ground)
{
    return (enum style)(STYLE_COUNT + (int)ground * INK_COUNT + (int)ink);
}

static inline enum ink theme_ink_of(enum color color)
{
    return color == COLOR_BLACK ? INK_BLACK : INK_WHITE;
}

const char *theme_stone(enum color color);

#endif
