/* Puts UTF-8 text on the screen, counting in cells. What the locale can't show becomes '?'. */
#ifndef CLIENT_TUI_CURSES_PAINT_H
#define CLIENT_TUI_CURSES_PAINT_H

#include <stdbool.h>

#include "client/tui/curses/theme.h"

struct area {
    int top, left, height, width;
};

static inline void area_skip_rows(struct area *area, int count)
{
    area->top += count;
    area->height -= count;
}

struct area paint_screen(void);
/* A column of text with a margin, in the middle of a wide window. */
struct area paint_page(int margin, int max_width);
int paint_width(const char *text);

void paint_clear(void);
/* Cuts the text at `width` cells, and returns how many it used. */
int paint_text(int row, int column, int width, enum style style, const char *text);
enum glyph_effect { GLYPH_PLAIN, GLYPH_UNDERLINED, GLYPH_REVERSED };
/* One cell, from the first character of `glyph`. */
void paint_glyph(int row, int column, enum style style, const char *glyph,
                 enum glyph_effect effect);
void paint_fill(struct area area, enum style style);
void paint_char(int row, int column, enum style style, char character);
/* Wraps the text at spaces and returns how many rows it needs. It starts `skip` rows above the
 * area, and what falls outside is not drawn. */
int paint_wrapped(struct area area, int skip, enum style style, const char *text);
/* The same for lines that each end with a newline. */
int paint_lines(struct area area, int skip, const char *text);
/* Wraps the text, and leaves the area below it. */
void paint_paragraph(struct area *area, enum style style, const char *text);
/* Text that lies over the top of every picture, until it is set to nothing. */
void paint_set_banner(const char *text);
/* Sends the changes. The text cursor goes to the given cell, or is hidden if `row` is negative. */
void paint_finish(int row, int column);
/* Has the next paint_finish draw everything, after something else has written on the screen. */
void paint_afresh(void);

#endif
