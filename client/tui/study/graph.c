#include "client/tui/study/graph.h"

#include "client/study/reviewing.h"
#include "client/study/walk.h"
#include "client/text/graph.h"

enum { ROWS = 4, EIGHTHS = 8, AXIS_WIDTH = 4, WIDEST_BAR = 3 };

/* The positions that a column stands for. Several columns may share one. */
struct span {
    int first, last;
};

static struct span span_of(const struct study_view *view, int column)
{
    int positions = view->study->review.review->move_count + 1;
    int first = column * positions / view->graph.width;

    return (struct span){first, int_max(first, (column + 1) * positions / view->graph.width - 1)};
}

/* A column is drawn for its worst move, so that no mistake is squeezed out of a long game. */
static int position_of(const struct study *study, struct span span)
{
    int worst = span.last;

    for (int move = span.first; move < span.last; move++)
        if (reviewing_fault(study, move) > reviewing_fault(study, worst))
            worst = move;
    return worst;
}

static void paint_column(const struct study_view *view, int column, int shown)
{
    const struct study *study = view->study;
    const struct review *review = study->review.review;
    struct span span = span_of(view, column);
    bool is_shown = shown >= span.first && shown <= span.last;
    int position = is_shown ? shown : position_of(study, span);
    bool is_fault = reviewing_fault(study, position) >= FAULT_MISTAKE;
    bool ascii = !app_draws_blocks(study->screen.app);
    int left = view->graph.left + column;
    int foot = view->graph.top + ROWS;

    paint_text(foot, left, 1, is_shown ? STYLE_QUESTION : STYLE_REFUSAL,
               is_shown   ? "^"
               : is_fault ? "?"
                          : " ");
    if (position <= review->next) {
        paint_char(foot - ROWS / 2, left, STYLE_FAINT, '-');
        return;
    }
    /* No chance at all keeps a sliver, so that it differs from a position that is not yet known. */
    int height =
        1 + review_chances(review, position, reviewing_side(study)) * (ROWS * EIGHTHS - 1) / 100;
    enum style style = is_fault ? STYLE_REFUSAL : STYLE_FAINT;
    for (int row = 0; row < ROWS; row++)
        paint_text(foot - 1 - row, left, 1, is_shown ? STYLE_QUESTION : style,
                   graph_bar(height - row * EIGHTHS, ascii));
}

void graph_paint(struct study_view *view, struct area *area)
{
    const struct study *study = view->study;
    const struct review *review = study->review.review;
    int shown = walk_is_in_review(study) ? study->place.shown : -1;
    struct sentence title =
        study->own != COLOR_NONE ? sentence_of("Your chances") : sentence_of("Black's chances");

    if (area->height < ROWS + 2)
        return;
    if (shown > review->next)
        title = sentence_of("%s: %d%%", title.text,
                            review_chances(review, shown, reviewing_side(study)));
    paint_text(area->top, area->left, area->width, STYLE_STRONG, title.text);
    view->graph =
        (struct area){area->top + 1, area->left + AXIS_WIDTH, ROWS + 1,
                      int_min(area->width - AXIS_WIDTH, WIDEST_BAR * (review->move_count + 1))};
    paint_text(view->graph.top, area->left, AXIS_WIDTH, STYLE_FAINT, "100");
    paint_text(view->graph.top + ROWS - 1, area->left, AXIS_WIDTH, STYLE_FAINT, "  0");
    for (int column = 0; column < view->graph.width; column++)
        paint_column(view, column, shown);
    area_skip_rows(area, ROWS + 2);
}

int graph_position_at(const struct study_view *view, int row, int column)
{
    const struct area *graph = &view->graph;

    if (!view->study->review.review || row < graph->top || row >= graph->top + graph->height ||
        column < graph->left || column >= graph->left + graph->width)
        return -1;
    return position_of(view->study, span_of(view, column - graph->left));
}
