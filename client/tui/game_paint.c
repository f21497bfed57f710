#include "client/play/arrival.h"
#include "client/tui/board_view.h"
#include "client/tui/game_screen.h"
#include "client/tui/help_page.h"
#include "client/tui/qr_paint.h"

/* A question keeps the notice's row, so a notice then stands in for the status. */
static void paint_messages(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    struct sentence question = visit_question(screen->visit);
    bool refusal = screen->notice_tone == TONE_REFUSAL;
    bool displaces = *question.text && *screen->notice.text && (refusal || !layout->panel.width);

    if (!displaces)
        paint_text(layout->status_row, layout->left, layout->width, STYLE_STRONG,
                   visit_status(screen->visit).text);
    if (displaces || !*question.text)
        paint_text(displaces ? layout->status_row : layout->notice_row, layout->left, layout->width,
                   refusal ? STYLE_REFUSAL : STYLE_TEXT, screen->notice.text);
    paint_text(layout->notice_row, layout->left, layout->width, STYLE_QUESTION, question.text);
}

static const char *choose_hint(const struct game_screen *screen)
{
    const struct model *model = &screen->visit->model;

    if (screen->chatting)
        return _("Enter sends.   Tab back to the board");
    if (screen->visit->looking_back)
        return _("Page Up and Page Down step.   Esc back to the game");
    if (visit_ends_second_try(screen->visit))
        return _("Page Up and Page Down step.   ? help");
    if (model_has_question(model))
        return _("Type y or n, then Enter.   Tab chat   ? help   Ctrl-C quit");
    if ((!model->is_player || model->state != ROOM_PLAYING) && !visit_is_local(screen->visit) &&
        !visit_leads_to_table(screen->visit))
        return _("Type lobby to leave the room.   Tab chat   ? help   Ctrl-C quit");
    if (!model->is_player || model->state != ROOM_PLAYING)
        return _("Tab chat   ? help   Ctrl-C quit");
    if (visit_has_hints(screen->visit))
        return _("Type a point or use the arrows, then Enter; or click.   F2 hint   ? help");
    return _("Type a point or use the arrows, then Enter; or click.   Tab chat   ? help");
}

static void paint_hints(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    bool offers_review = visit_offers_review(screen->visit) && !screen->chatting;
    int used = paint_text(layout->hint_row, layout->left, layout->width, STYLE_QUESTION,
                          offers_review ? _("F3 review   ") : "");

    paint_text(layout->hint_row, layout->left + used, layout->width - used, STYLE_FAINT,
               choose_hint(screen));
}

static void paint_prompt(const struct game_screen *screen, bool has_cursor)
{
    const struct layout *layout = &screen->layout;
    int used = paint_text(layout->prompt_row, layout->left, layout->width, STYLE_STRONG,
                          screen->chatting ? _("Say:") : ">") +
               1;
    /* With no row for the hints, the way to the help shares the prompt's. */
    const char *way = visit_offers_review(screen->visit) ? _("F3 review   ? help") : _("? help");
    const char *help = layout->hint_row < 0 ? way : "";
    int width = layout->width - paint_width(help) - 1;
    int column =
        prompt_paint(&screen->prompt, layout->prompt_row, layout->left + used, width - used);

    paint_text(layout->prompt_row, layout->left + width, layout->width, STYLE_FAINT, help);
    if (has_cursor && screen->prompt.length == 0 && !screen->chatting)
        paint_text(layout->prompt_row, column, layout->width, STYLE_FAINT,
                   narrate_point(screen->cursor).text);
    paint_finish(layout->prompt_row, column);
}

/* An invitation that is too wide for the panel lies over the board, where no game runs yet. */
static void paint_panel(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct visit *visit = screen->visit;
    struct invitation invitation = arrival_invitation(visit);
    bool fits = panel_fits_invitation(layout->panel.width, &invitation);
    struct area lower_half = {layout->board.top, layout->left, layout->panel.height, layout->width};

    if (layout->panel.width > 0)
        panel_paint(layout->panel, &visit->model, visit_moves_shown(visit), &screen->news,
                    fits ? &invitation : &(struct invitation){0});
    else
        panel_paint_names(layout->names_row, layout->left, layout->width, &visit->model);
    area_skip_rows(&lower_half, lower_half.height / 2);
    if (!fits)
        panel_paint_invitation(lower_half, &invitation);
}

/* A board with nothing on it gives its place to the code that brings a phone to the room. */
static bool paint_link(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct visit *visit = screen->visit;
    struct invitation invitation = arrival_invitation(visit);
    int top = layout->title_row + 1;
    int command_width = 0;

    if (!invitation.reaches_phones || visit->model.has_result || layout->panel.width == 0 ||
        options_named(&visit->model.options, OPTION_BLACK_STONES) ||
        options_named(&visit->model.options, OPTION_WHITE_STONES))
        return false;
    for (int i = 0; i < invitation.count; i++)
        command_width = int_max(command_width, paint_width(invitation.ways[i].command.text));
    int used = qr_paint((struct area){top, layout->left, layout->status_row - top,
                                      layout->width - 1 - command_width},
                        invitation.link.text);
    struct area panel = {layout->panel.top, layout->left + used + 1,
                         layout->status_row - layout->panel.top, layout->width - used - 1};
    if (used > 0)
        panel_paint(panel, &visit->model, 0, &screen->news, &invitation);
    return used > 0;
}

static void paint_board_page(const struct game_screen *screen)
{
    const struct layout *layout = &screen->layout;
    const struct visit *visit = screen->visit;
    const struct model *model = &visit->model;
    struct board earlier_board;
    struct diagram diagram = visit_diagram(visit, &earlier_board);
    struct guide guide = model->guide;
    bool has_cursor = model->is_player && model->state == ROOM_PLAYING && !visit->looking_back;

    if (diagram.guide && game_read_proposal(screen, &guide.choices) > 0)
        diagram.guide = &guide;
    paint_clear();
    int used = paint_text(layout->title_row, layout->left, layout->width, STYLE_TITLE, _("Gomoku"));
    if (!visit_is_local(visit))
        paint_text(layout->title_row, layout->left + used + 2, layout->width, STYLE_FAINT,
                   sentence_of("room %s", model->room).text);
    if (!paint_link(screen)) {
        board_view_paint(layout, &diagram, has_cursor ? &screen->cursor : NULL);
        paint_panel(screen);
    }
    paint_messages(screen);
    paint_hints(screen);
    paint_prompt(screen, has_cursor);
}

void game_paint(struct game_screen *screen)
{
    const struct model *model = &screen->visit->model;
    const bool *prefers = visit_settings(screen->visit)->prefers;

    /* Two digits from the start, so that the board does not jump at move 10. */
    screen->layout.numbered_up_to = prefers[PREFER_NUMBERS] ? int_max(model->move_count, 10) : 0;
    screen->layout.numeric_labels = prefers[PREFER_NUMERIC_LABELS] || narrate_uses_numbers();
    layout_update(&screen->layout, paint_screen(), model->board.size, screen->focus);
    if (!screen->layout.fits) {
        paint_clear();
        help_paint_too_small();
    } else if (screen->showing_help) {
        help_paint(&screen->help_start, visit_audience(screen->visit), *model->tournament != '\0');
    } else {
        paint_board_page(screen);
    }
}
