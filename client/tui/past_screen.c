/* The list of finished games. */
#include "client/review.h"
#include "client/tui/keys.h"
#include "client/tui/paint.h"
#include "client/tui/terminal.h"

enum { FIRST_ROW = 2, OTHER_ROWS = 5 };

static size_t rows_in_view(void)
{
    return (size_t)int_max(paint_screen().height - OTHER_ROWS, 1);
}

static size_t first_in_view(size_t selected)
{
    return selected - selected % rows_in_view();
}

static void paint_list(const struct past *past, size_t selected, const char *complaint)
{
    struct area screen = paint_screen();
    size_t first = first_in_view(selected);

    paint_clear();
    paint_text(0, 1, screen.width, STYLE_TITLE, "Past games");
    for (size_t i = first; i < past->count && i < first + rows_in_view(); i++)
        paint_text(FIRST_ROW + (int)(i - first), 1, screen.width,
                   i == selected ? STYLE_SELECTED : STYLE_TEXT,
                   past_describe(&past->games[i]).text);
    if (past->count == 0)
        paint_text(FIRST_ROW, 1, screen.width, STYLE_TEXT, "There are no finished games yet.");
    paint_text(screen.height - 2, 1, screen.width, STYLE_REFUSAL, complaint);
    paint_text(screen.height - 1, 1, screen.width, STYLE_FAINT,
               "Arrows and Enter, or a click, replay a game.   q back");
    paint_finish(-1, 0);
}

bool past_screen_choose(const struct past *past, size_t *selected, const char *complaint)
{
    struct press press;

    while (terminal_open()) {
        paint_list(past, *selected, complaint);
        if (!keys_await(&press) || press.kind == PRESS_ESCAPE || text_fold(press.character) == 'q')
            break;
        int64_t wanted = (int64_t)*selected + keys_step(&press, (int)rows_in_view());
        if (press.kind == PRESS_CLICK)
            wanted = (int64_t)first_in_view(*selected) + press.row - FIRST_ROW;
        bool on_a_game = wanted >= 0 && wanted < (int64_t)past->count &&
                         (press.kind != PRESS_CLICK || press.row >= FIRST_ROW);
        if (on_a_game || press.kind != PRESS_CLICK)
            *selected = (size_t)later(earlier(wanted, (int64_t)past->count - 1), 0);
        if (on_a_game && (press.kind == PRESS_ENTER || press.kind == PRESS_CLICK))
            return true;
    }
    return false;
}
