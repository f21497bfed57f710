#include "client/tui/board_view.h"
#include "client/tui/game_screen.h"
#include "client/tui/help_page.h"

/* A question keeps the notice's row, so a notice then stands in for the status. */
static void paint_messages(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    struct sentence question = narrate_question(&screen->app->model);
    bool refusal = screen->notice_tone == TONE_REFUSAL;
    bool displaces = *question.text && *screen->notice.text && (refusal || !layout->panel.width);

    if (!displaces)
        paint_text(layout->status_row, layout->left, layout->width, STYLE_STRONG,
                   app_status(screen->app).text);
    if (displaces || !*question.text)
        paint_text(displaces ? layout->status_row : layout->notice_row, layout->left, layout->width,
                   refusal ? STYLE_REFUSAL : STYLE_TEXT, screen->notice.text);
    paint_text(layout->notice_row, layout->left, layout->width, STYLE_QUESTION, question.text);
}

static const char *choose_hint(const struct game_screen *screen)
{
    const struct model *model = &screen->app->model;

    if (screen->chatting)
        return _("Enter sends.   Tab back to the board");
    if (screen->app->looking_back)
        return _("Page Up and Page Down step.   Esc back to the game");
    if (model_has_question(model))
        return _("Type y or n, then Enter.   Tab chat   ? help   Ctrl-C quit");
    if (!model->is_player || model->state != ROOM_PLAYING)
        return _("Tab chat   ? help   Ctrl-C quit");
    if (model->options.bot)
        return _("Type a point or use the arrows, then Enter; or click.   F2 hint   ? help");
    return _("Type a point or use the arrows, then Enter; or click.   Tab chat   ? help");
}

static void paint_prompt(const struct game_screen *screen, bool has_cursor)
{
    const struct layout *layout = &screen->layout;
    int used = paint_text(layout->prompt_row, layout->left, layout->width, STYLE_STRONG,
                          screen->chatting ? _("Say:") : ">") +
               1;
    int column = prompt_paint(&screen->prompt, layout->prompt_row, layout->left + used,
                              layout->width - used);

    if (has_cursor && screen->prompt.length == 0 && !screen->chatting)
        paint_text(layout->prompt_row, column, layout->width, STYLE_FAINT,
                   point_name(screen->cursor).text);
    paint_finish(layout->prompt_row, column);
}

static void paint_board_page(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct app *app = screen->app;
    const struct model *model = &app->model;
    struct board earlier_board;
    struct diagram diagram = app_diagram(app, &earlier_board);
    struct guide guide = model->guide;
    bool has_cursor = model->is_player && model->state == ROOM_PLAYING && !app->looking_back;

    if (diagram.guide && game_read_proposal(screen, &guide.choices) > 0)
        diagram.guide = &guide;
    paint_clear();
    int used = paint_text(layout->title_row, layout->left, layout->width, STYLE_TITLE, _("Gomoku"));
    if (app->options->mode != MODE_LOCAL)
        paint_text(layout->title_row, layout->left + used + 2, layout->width, STYLE_FAINT,
                   sentence_of("room %s", model->room).text);
    board_view_paint(layout, &diagram, has_cursor ? &screen->cursor : NULL);
    if (layout->panel.width > 0)
        panel_paint(layout->panel, model, app_moves_shown(app), &screen->news);
    else
        panel_paint_names(layout->names_row, layout->left, layout->width, model);
    paint_messages(screen);
    paint_text(layout->hint_row, layout->left, layout->width, STYLE_FAINT, choose_hint(screen));
    paint_prompt(screen, has_cursor);
}

void game_paint(struct game_screen *screen)
{
    const struct model *model = &screen->app->model;
    const bool *prefers = screen->app->options->settings->prefers;

    /* Two digits from the start, so that the board does not jump at move 10. */
    screen->layout.numbered_up_to = prefers[PREFER_NUMBERS] ? int_max(model->move_count, 10) : 0;
    screen->layout.numeric_labels = prefers[PREFER_NUMERIC_LABELS];
    layout_update(&screen->layout, paint_screen(), model->board.size, screen->focus);
    if (!screen->layout.fits) {
        paint_clear();
        help_paint_too_small();
    } else if (screen->showing_help) {
        help_paint(&screen->help_start);
    } else {
        paint_board_page(screen);
    }
}
