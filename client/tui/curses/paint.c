#include "client/tui/curses/paint.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

#include "common/base/text.h"

static char banner[512];

struct area paint_screen(void)
{
    return (struct area){.height = LINES, .width = COLS};
}

struct area paint_page(int margin, int max_width)
{
    enum { TALL = 36 };
    int left = int_max(margin, (COLS - max_width) / 2);
    int top = LINES >= TALL ? (LINES - TALL) / 3 + 1 : 0;

    return (struct area){top, left, LINES - 2 * top, int_min(COLS - left, max_width)};
}

static wchar_t next_glyph(const char **text, int *width)
{
    wchar_t glyph = (wchar_t)text_next(text);

    *width = wcwidth(glyph);
    if (*width >= 0)
        return glyph;
    *width = 1;
    return L'?';
}

int paint_width(const char *text)
{
    int total = 0;

    for (int width; *text; total += width)
        next_glyph(&text, &width);
    return total;
}

void paint_clear(void)
{
    erase();
}

/* The mark of a claimed name follows a space, which no name can hold. */
static void paint_claim_mark(void)
{
    attr_t attributes;
    short pair;

    attr_get(&attributes, &pair, NULL);
    if (!(attributes & A_REVERSE))
        theme_use(STYLE_CLAIMED);
    addwstr(theme_glyphs() == GLYPHS_ASCII ? L"*" : L"✓");
    attr_set(attributes, pair, NULL);
}

/* Drawing calls fail only outside the window, where nothing should appear anyway. */
static int paint_until(int row, int column, int limit, const char *text, const char *end)
{
    int used = 0;

    limit = int_min(limit, COLS - column);
    if (move(row, column) == ERR)
        return 0;
    while (text < end) {
        int width;
        bool is_mark = used > 0 && strncmp(text - 1, " ✓", strlen(" ✓")) == 0;
        wchar_t glyph = next_glyph(&text, &width);
        if (used + width > limit)
            break;
        if (is_mark)
            paint_claim_mark();
        else if (used + width > 0)
            addnwstr(&glyph, 1);
        used += width;
    }
    return used;
}

int paint_text(int row, int column, int width, enum style style, const char *text)
{
    theme_use(style);
    return paint_until(row, column, width, text, text + strlen(text));
}

void paint_glyph(int row, int column, enum style style, const char *glyph, enum glyph_effect effect)
{
    theme_use(style);
    if (effect != GLYPH_PLAIN)
        attron(effect == GLYPH_UNDERLINED ? A_UNDERLINE : A_REVERSE);
    paint_until(row, column, 1, glyph, glyph + strlen(glyph));
}

void paint_fill(struct area area, enum style style)
{
    for (int row = area.top; row < area.top + area.height; row++)
        for (int column = area.left; column < area.left + area.width; column++)
            paint_char(row, column, style, ' ');
}

void paint_char(int row, int column, enum style style, char character)
{
    paint_text(row, column, 1, style, (char[]){character, '\0'});
}

/* The end of the first row: after the last space that fits, or in mid-word if none does. */
static const char *find_break(const char *text, int limit)
{
    const char *after_space = NULL;
    const char *at = text;

    for (int used = 0, width; *at; used += width) {
        const char *before = at;
        if (next_glyph(&at, &width) == L' ')
            after_space = at;
        if (used + width > limit && before > text)
            return after_space && width < 2 ? after_space : before;
    }
    return at;
}

int paint_wrapped(struct area area, int skip, enum style style, const char *text)
{
    int rows = 0;

    theme_use(style);
    for (const char *end; *text; text = end, rows++) {
        end = find_break(text, area.width);
        if (rows >= skip && rows - skip < area.height)
            paint_until(area.top + rows - skip, area.left, area.width, text, end);
    }
    return rows;
}

/* It stops counting once it is past the limit. */
static int width_until(const char *text, const char *end, int limit)
{
    int total = 0;

    for (int width; text < end && total <= limit; total += width)
        next_glyph(&text, &width);
    return total;
}

int paint_lines(struct area area, int skip, const char *text)
{
    int rows = 0;

    theme_use(STYLE_TEXT);
    for (const char *line_end; (line_end = strchr(text, '\n')); text = line_end + 1) {
        do {
            const char *end = find_break(text, area.width);
            bool fits = width_until(text, line_end, area.width) <= area.width;
            end = fits || end > line_end ? line_end : end;
            if (rows >= skip && rows - skip < area.height)
                paint_until(area.top + rows - skip, area.left, area.width, text, end);
            text = end;
            rows++;
        } while (text < line_end);
    }
    return rows;
}

void paint_paragraph(struct area *area, enum style style, const char *text)
{
    area_skip_rows(area, paint_wrapped(*area, 0, style, text));
}

void paint_set_banner(const char *text)
{
    text_copy(banner, sizeof banner, text);
}

void paint_finish(int row, int column)
{
    struct area top = paint_screen();

    top.height = paint_wrapped((struct area){.width = COLS}, 0, STYLE_TEXT, banner);
    paint_fill(top, STYLE_SELECTED);
    paint_wrapped(top, 0, STYLE_SELECTED, banner);
    curs_set(row >= 0);
    if (row >= 0)
        move(row, column);
    refresh();
}

void paint_afresh(void)
{
    clearok(curscr, TRUE);
}
