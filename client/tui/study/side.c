#include "client/tui/study/side.h"

#include "client/study/words.h"
#include "client/tui/panel.h"
#include "client/tui/study/graph.h"

enum { ENTRY_WIDTH = 11, LIST_MIN_ROWS = 2, LIST_MAX_ROWS = 12, VARIATION_ROWS = 3 };

static void paint_players(const struct study_view *view)
{
    const struct layout *layout = &view->layout;
    const struct area *area = &layout->panel;

    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        int second = color == COLOR_WHITE;
        struct area place =
            area->width > 0
                ? (struct area){area->top + second, area->left, 1, area->width}
                : (struct area){layout->names_row, layout->left + second * layout->width / 2, 1,
                                layout->width / 2};
        panel_paint_side(
            place, &(struct side_label){.color = color,
                                        .name = words_name(view->study, color),
                                        .remark = color == view->study->own ? _(" (you)") : ""});
    }
}

/* Wraps the text into at most so many rows. */
static void paint_rows(struct area *area, int rows, enum style style, const char *text)
{
    struct area part = *area;

    part.height = int_clamp(area->height, 0, rows);
    area_skip_rows(area, int_min(paint_wrapped(part, 0, style, text), part.height));
}

static void paint_best_moves(const struct study *study, struct area *area)
{
    paint_rows(area, 1, STYLE_STRONG,
               sentence_of("Best for %s:", narrate_color(study->place.to_move)).text);
    for (int i = 0; i < CANDIDATES_MAX; i++) {
        bool is_coming = i == 0 && (study->best.ask_at || study->best.adviser.is_busy);
        if (i < study->best.count)
            paint_rows(area, 1, STYLE_TEXT, words_best_move(study, i).text);
        else
            paint_rows(area, 1, STYLE_FAINT, is_coming ? "..." : " ");
    }
}

/* The moves around the one that is shown. A colour keeps its column. */
static void paint_moves(const struct study *study, struct area *area, int rows)
{
    const struct place *place = &study->place;
    int across = int_max(area->width / ENTRY_WIDTH / 2 * 2, 1);
    int needed = (place->record->move_count + across - 1) / across;

    rows = int_clamp(int_min(needed, area->height), 0, rows);
    int first = int_clamp((place->shown - 1) / across - rows / 2, 0, needed - rows) * across;
    for (int i = first; i < place->record->move_count && i < first + rows * across; i++) {
        int row = area->top + (i - first) / across;
        int column = area->left + i % across * ENTRY_WIDTH;
        column +=
            paint_text(row, column, ENTRY_WIDTH, STYLE_FAINT, sentence_of("%3d ", i + 1).text);
        column += paint_text(row, column, ENTRY_WIDTH,
                             i + 1 == place->shown ? STYLE_SELECTED : STYLE_TEXT,
                             point_name(place->record->moves[i].at).text);
        paint_text(row, column, 2, STYLE_REFUSAL, words_fault_sign(study, i + 1));
    }
    area_skip_rows(area, rows);
}

/* Returns how many rows it needs, so an area with no height measures it. */
static int paint_comment(const struct study *study, struct area area)
{
    struct buffer comment = {0};

    words_write_comment(&comment, study);
    int rows = paint_lines(area, 0, buffer_text(&comment));
    buffer_free(&comment);
    if (rows > area.height && area.height > 0) {
        struct area last = {area.top + area.height - 1, area.left, 1, area.width};
        paint_fill(last, STYLE_TEXT);
        paint_text(last.top, last.left, last.width, STYLE_FAINT, _("... type comment for all"));
    }
    return rows;
}

void side_paint(struct study_view *view)
{
    const struct study *study = view->study;
    const struct record *record = study->place.record;
    struct area area = view->layout.panel;
    struct area nowhere = {.width = area.width};
    struct sentence line = words_forced_line(study);
    struct sentence variations = words_variations(study);

    paint_players(view);
    if (area.width == 0)
        return;
    area_skip_rows(&area, 2);
    if (!study->review.review) {
        paint_rows(&area, 2, STYLE_TEXT,
                   narrate_summary(&record->options, record->move_count).text);
        paint_rows(&area, 1, STYLE_FAINT, record->date);
    }
    paint_rows(&area, 1, STYLE_TEXT, words_opening(study).text);
    if (study->review.review)
        graph_paint(view, &area);
    if (study->best.are_wanted)
        paint_best_moves(study, &area);
    int below = paint_wrapped(nowhere, 0, STYLE_TEXT, line.text) + paint_comment(study, nowhere) +
                int_min(paint_wrapped(nowhere, 0, STYLE_TEXT, variations.text), VARIATION_ROWS);
    paint_moves(study, &area, int_clamp(area.height - below, LIST_MIN_ROWS, LIST_MAX_ROWS));
    paint_rows(&area, area.height, STYLE_STRONG, line.text);
    paint_rows(&area, VARIATION_ROWS, STYLE_QUESTION, variations.text);
    paint_comment(study, area);
}
