#include "client/text/graph.h"

#include "client/text/narrate.h"

enum { HALF_ROWS = 4, MOVES_A_PANEL = 70, LABEL_EVERY = 10, MARGIN = 6 };

/* Each row stands for an eighth of the odds, and is drawn in halves. */
static const char *bar_at(int percent, int row, bool ascii)
{
    int lead = row > 0 ? percent - 50 : 50 - percent;
    int halves = (lead * 2 * HALF_ROWS + 25) / 50 - 2 * ((row > 0 ? row : -row) - 1);

    if (row == 0)
        return ascii ? "-" : "─";
    if (halves <= 0)
        return " ";
    if (halves > 1)
        return ascii ? "#" : "█";
    if (row > 0)
        return ascii ? "." : "▄";
    return ascii ? "'" : "▀";
}

static void end_line(struct buffer *out)
{
    while (buffer_length(out) > 0 && buffer_text(out)[buffer_length(out) - 1] == ' ')
        buffer_truncate(out, buffer_length(out) - 1);
    buffer_add_char(out, '\n');
}

static void write_axis(struct buffer *out, int first, int last, int marked)
{
    if (marked >= first && marked <= last)
        buffer_printf(out, "%*s^\n", MARGIN + marked - first, "");
    buffer_printf(out, "%*s%-*d", MARGIN, "", LABEL_EVERY - 1, first);
    for (int move = first + LABEL_EVERY - 1; move <= last; move += LABEL_EVERY)
        buffer_printf(out, "%-*d", LABEL_EVERY, move);
    end_line(out);
}

void graph_write(struct buffer *out, const int *percents, int moves, int marked, bool ascii)
{
    for (int first = 1; first <= moves; first += MOVES_A_PANEL) {
        int last = int_min(first + MOVES_A_PANEL - 1, moves);
        buffer_printf(out, "\n%s\n", _("Black's chances after each move:"));
        for (int row = HALF_ROWS; row >= -HALF_ROWS; row--) {
            if (row % HALF_ROWS == 0)
                buffer_printf(out, "%*d%% ", MARGIN - 2, 50 + 50 * row / HALF_ROWS);
            else
                buffer_printf(out, "%*s", MARGIN, "");
            for (int move = first; move <= last; move++)
                buffer_add_text(out, bar_at(percents[move], row, ascii));
            end_line(out);
        }
        write_axis(out, first, last, marked);
    }
}

enum { RATING_ROWS = 5, EIGHTHS = 8, WIDEST_BAR = 4 };

const char *graph_bar(int eighths, bool ascii)
{
    static const char *const blocks[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

    if (ascii && eighths > 0)
        return eighths > EIGHTHS / 2 ? "#" : ".";
    return blocks[int_clamp(eighths, 0, EIGHTHS)];
}

/* The lowest rating keeps a sliver of a bar, so that its game shows. */
void graph_write_ratings(struct buffer *out, const int *ratings, int count, bool ascii)
{
    int low = GRAPH_HIGHEST_RATING;
    int high = 0;

    for (int i = 0; i < count; i++) {
        low = int_min(low, ratings[i]);
        high = int_max(high, ratings[i]);
    }
    for (int row = RATING_ROWS - 1; row >= 0 && count >= 2; row--) {
        int width = int_clamp(GRAPH_MAX_RATINGS / count, 1, WIDEST_BAR);
        if (row == 0 || (row == RATING_ROWS - 1 && high > low))
            buffer_printf(out, "%*d ", MARGIN - 1, row == 0 ? low : high);
        else
            buffer_printf(out, "%*s", MARGIN, "");
        for (int column = 0; column < count * width; column++) {
            int rise = (ratings[column / width] - low) * (RATING_ROWS * EIGHTHS - 1);
            buffer_add_text(out,
                            graph_bar(1 + rise / int_max(high - low, 1) - row * EIGHTHS, ascii));
        }
        end_line(out);
    }
}
