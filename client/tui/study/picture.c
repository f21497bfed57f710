#include "client/tui/study/picture.h"

#include "client/study/signs.h"
#include "client/study/words.h"
#include "client/tui/board_view.h"
#include "client/tui/help_page.h"
#include "client/tui/study/side.h"

enum { PAGE_MARGIN = 1, PAGE_MAX_WIDTH = 100 };

static void paint_text_page(struct study_view *view)
{
    const char *text = buffer_text(&view->study->page);
    struct area page = paint_page(PAGE_MARGIN, PAGE_MAX_WIDTH);
    int rows = paint_lines((struct area){.width = page.width}, 0, text);

    page.top = 0;
    page.height = paint_screen().height - 1;
    view->page_start = int_clamp(view->page_start, 0, rows - page.height);
    paint_lines(page, view->page_start, text);
    paint_text(page.height, page.left, page.width, STYLE_FAINT,
               _("Down, Space and Up scroll.   Esc back"));
    paint_finish(-1, 0);
}

/* Numbers on the stones make the board wide, so they give way where the panel is needed. */
static void lay_out(struct study_view *view, struct diagram *diagram, const struct point *cursor)
{
    const struct study *study = view->study;
    struct layout *layout = &view->layout;
    int size = study->place.board.size;
    struct point focus = {size / 2, size / 2};

    if (cursor)
        focus = *cursor;
    else if (diagram->last_move && !point_is_pass(*diagram->last_move))
        focus = *diagram->last_move;
    layout->numeric_labels = diagram->numeric_labels;
    /* Two digits from the start, so that the board does not jump between variations. */
    layout->numbered_up_to = int_max(study->place.record->move_count, study->is_replay ? 0 : 10);
    layout_update(layout, paint_screen(), size, focus);
    if (study->is_replay || !layout->fits || layout->panel.width > 0)
        return;
    layout->numbered_up_to = 0;
    diagram->numbered = NULL;
    layout_update(layout, paint_screen(), size, focus);
}

static void paint_sign(const struct study_view *view, struct point at, const struct sign *sign,
                       bool has_cursor)
{
    enum color stone = board_at(&view->study->place.board, at);
    enum ink ink = sign->kind == SIGN_LINE || sign->kind == SIGN_VARIATION
                       ? theme_ink_of(sign->color)
                       : INK_MARK;
    enum ground ground = sign->kind >= SIGN_BEST_MOVE ? GROUND_SHUT : GROUND_WOOD;

    if (stone != COLOR_NONE)
        ground = stone == COLOR_BLACK ? GROUND_BLACK : GROUND_WHITE;
    if (sign->kind == SIGN_BEST_MOVE)
        ink = INK_WHITE;
    if (sign->is_better || has_cursor)
        ground = has_cursor ? GROUND_CURSOR : GROUND_WON;
    board_view_paint_sign(&view->layout, at,
                          theme_on_board(sign->is_better ? INK_BLACK : ink, ground),
                          sentence_of("%s%s", sign->is_better ? "*" : "", sign->text).text);
}

static void paint_board(struct study_view *view, struct diagram diagram, const struct point *cursor)
{
    const struct place *place = &view->study->place;
    struct guide guide = {0};
    struct signs signs;

    if (rule_sets[place->record->options.rule].bans_black && place->to_move == COLOR_BLACK &&
        place->line.length == 0)
        renju_find_forbidden(&place->board, &guide.forbidden);
    diagram.guide = &guide;
    board_view_paint(&view->layout, &diagram, cursor);
    signs_find(view->study, &signs);
    for (struct point at = {0, 0}; at.row < place->board.size; at.row++) {
        for (at.col = 0; at.col < place->board.size; at.col++) {
            const struct sign *sign = &signs.at[at.row][at.col];
            if (sign->kind != SIGN_NONE || sign->is_better)
                paint_sign(view, at, sign, cursor && point_equal(*cursor, at));
        }
    }
}

/* With no panel, this row has to do for what would stand there. */
static struct sentence choose_notice(const struct study_view *view)
{
    const struct study *study = view->study;
    struct sentence text = *study->notice.text ? study->notice : words_judgement(study);

    if (!*text.text && view->layout.title_row < 0)
        text = words_review(study);
    if (view->layout.panel.width > 0)
        return text;
    if (!*text.text && study->best.count > 0)
        text = words_best_move(study, 0);
    if (!*text.text)
        text = words_forced_line(study);
    return *text.text ? text : words_comment(study);
}

static const char *first_keys(const struct study_view *view)
{
    const struct study *study = view->study;

    if (!study->start_game)
        return _("Arrows, Home and End step.   s save   q back");
    if (study->review.review)
        return _("t try again   Arrows step   [ ] other mistakes   ? all keys   q back");
    if (view->layout.hint_row < 0)
        return _("Arrows step.   r review   h hint   p play on   s save   ? all keys   q back");
    return _("Arrows, Home and End step.   h hint   p play on from here   s save   q back");
}

static const char *more_keys(const struct study_view *view)
{
    static const char *const by_input[] = {
        [INPUT_LINE] =
            N_("A point such as h8, a move's number or a command, then Enter.   Esc back"),
        [INPUT_CURSOR] =
            N_("Type a point or a command, or use the arrows; then Enter.   ? help   Esc keys"),
        [INPUT_SETUP] =
            N_("Enter or a click: black, white, empty.   turn changes sides   Esc done"),
        [INPUT_FILE] = N_("Enter saves.   Esc back"),
        [INPUT_COMMENT] = N_("Enter keeps the comment; \\n starts a new line.   Esc back")};

    if (view->input != INPUT_KEYS)
        return _(by_input[view->input]);
    if (!view->study->start_game)
        return "";
    return view->study->review.review
               ? _("Type a point to try it.   + play the line out   y best moves   s save")
               : _("Type a point to try it.   r review   y best moves   w solve   ? all keys");
}

static void paint_prompt(const struct study_view *view)
{
    static const char *const labels[] = {[INPUT_LINE] = "> ",
                                         [INPUT_CURSOR] = "> ",
                                         [INPUT_SETUP] = N_("Set up: "),
                                         [INPUT_FILE] = N_("Save as: "),
                                         [INPUT_COMMENT] = N_("Comment: ")};
    const struct layout *layout = &view->layout;

    paint_text(layout->hint_row, layout->left, layout->width, STYLE_FAINT, more_keys(view));
    if (view->input == INPUT_KEYS) {
        paint_text(layout->prompt_row, layout->left, layout->width,
                   view->study->review.review ? STYLE_QUESTION : STYLE_FAINT, first_keys(view));
        paint_finish(-1, 0);
        return;
    }
    int used = paint_text(layout->prompt_row, layout->left, layout->width, STYLE_QUESTION,
                          _(labels[view->input]));
    int column =
        prompt_paint(&view->prompt, layout->prompt_row, layout->left + used, layout->width - used);
    if (study_view_has_cursor(view) && view->prompt.length == 0)
        paint_text(layout->prompt_row, column, layout->width, STYLE_FAINT,
                   narrate_point(view->cursor).text);
    paint_finish(layout->prompt_row, column);
}

static void paint_title(const struct study_view *view)
{
    const struct study *study = view->study;
    const struct layout *layout = &view->layout;
    int at = layout->left;

    at += paint_text(layout->title_row, at, layout->width, STYLE_TITLE, study->title.text) + 2;
    if (study->is_unsaved)
        at += paint_text(layout->title_row, at, layout->width, STYLE_FAINT, _("(not saved)")) + 2;
    paint_text(layout->title_row, at, layout->width, STYLE_TEXT, words_review(study).text);
}

void picture_paint(struct study_view *view)
{
    const struct study *study = view->study;
    const struct layout *layout = &view->layout;
    struct diagram diagram = signs_diagram(study);
    const struct point *cursor = point_is_pass(study->advice.hinted) ? NULL : &study->advice.hinted;
    struct point typed;

    if (study_view_has_cursor(view) ||
        (view->input == INPUT_LINE && point_parse(view->prompt.text, &typed)))
        cursor = &view->cursor;
    lay_out(view, &diagram, cursor);
    view->graph.width = 0;
    paint_clear();
    if (!layout->fits) {
        help_paint_too_small();
        return;
    }
    if (buffer_length(&study->page) > 0) {
        paint_text_page(view);
        return;
    }
    paint_title(view);
    paint_board(view, diagram, cursor);
    side_paint(view);
    paint_text(layout->status_row, layout->left, layout->width, STYLE_STRONG,
               words_status(study).text);
    paint_text(layout->notice_row, layout->left, layout->width, STYLE_TEXT,
               choose_notice(view).text);
    paint_prompt(view);
}
