/* A replay on the full screen. */
#include "client/play/record_file.h"
#include "client/study/study.h"
#include "client/tui/board_view.h"
#include "client/tui/curses/terminal.h"
#include "client/tui/help_page.h"
#include "client/tui/input.h"
#include "client/tui/panel.h"
#include "client/tui/prompt.h"
#include "client/tui/views.h"

struct replay_screen {
    struct replay *replay;
    struct layout layout;
    bool naming_file;
    struct prompt file;
};

static void paint_side(const struct replay_screen *screen)
{
    const struct replay *replay = screen->replay;
    const struct record *record = replay->record;
    const struct layout *layout = &screen->layout;
    struct area area = layout->panel;
    bool beside = area.width > 0;

    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        int second = color == COLOR_WHITE;
        struct area place =
            beside ? (struct area){area.top + second, area.left, 1, area.width}
                   : (struct area){layout->names_row, layout->left + second * layout->width / 2, 1,
                                   layout->width / 2};
        panel_paint_side(place,
                         &(struct side_label){.color = color, .name = replay_name(replay, color)});
    }
    if (!beside)
        return;
    area_skip_rows(&area, 3);
    paint_paragraph(&area, STYLE_TEXT, narrate_summary(&record->options, record->move_count).text);
    paint_paragraph(&area, STYLE_FAINT, record->date);
    area_skip_rows(&area, 1);
    paint_paragraph(&area, STYLE_TEXT, replay_comment(replay).text);
}

static void paint(struct screen *base)
{
    struct replay_screen *screen = base->view_state;
    const struct replay *replay = screen->replay;
    struct layout *layout = &screen->layout;
    struct diagram diagram = replay_diagram(replay);
    bool has_stone = diagram.last_move && !point_is_pass(*diagram.last_move);
    int middle = replay->board.size / 2;

    layout->numeric_labels = diagram.numeric_labels;
    layout->numbered_up_to = replay->record->move_count;
    layout_update(layout, paint_screen(), replay->board.size,
                  has_stone ? *diagram.last_move : (struct point){middle, middle});
    paint_clear();
    if (!layout->fits) {
        help_paint_too_small();
        return;
    }
    paint_text(layout->title_row, layout->left, layout->width, STYLE_TITLE, replay->title.text);
    board_view_paint(layout, &diagram, point_is_pass(replay->hinted) ? NULL : &replay->hinted);
    paint_side(screen);
    paint_text(layout->status_row, layout->left, layout->width, STYLE_STRONG,
               replay_status(replay).text);
    paint_text(layout->notice_row, layout->left, layout->width, STYLE_TEXT,
               *replay->notice.text || layout->panel.width > 0 ? replay->notice.text
                                                               : replay_comment(replay).text);
    if (!screen->naming_file) {
        paint_text(
            layout->prompt_row, layout->left, layout->width, STYLE_FAINT,
            replay->start_game
                ? _("Arrows, Home and End step.   h hint   p play on from here   s save   q back")
                : _("Arrows, Home and End step.   s save   q back"));
        paint_finish(-1, 0);
        return;
    }
    int used =
        paint_text(layout->prompt_row, layout->left, layout->width, STYLE_QUESTION, _("Save as: "));
    paint_finish(layout->prompt_row, prompt_paint(&screen->file, layout->prompt_row,
                                                  layout->left + used, layout->width - used));
}

static void name_file(struct replay_screen *screen, const struct press *press)
{
    if (press->kind == PRESS_ENTER)
        replay_save(screen->replay, screen->file.text);
    screen->naming_file = press->kind != PRESS_ENTER && press->kind != PRESS_ESCAPE;
    prompt_edit(&screen->file, press);
}

/* A click on a stone goes back to its move, and one on an empty point goes a move on. */
static int step_of(const struct replay_screen *screen, const struct press *press)
{
    enum { PAGE = 10 };
    struct diagram diagram = replay_diagram(screen->replay);
    struct point at;

    if (press->kind == PRESS_CLICK &&
        layout_point_at(&screen->layout, press->row, press->column, &at))
        return diagram_number(&diagram, at) ? diagram_number(&diagram, at) - screen->replay->shown
                                            : 1;
    if (press->kind == PRESS_RIGHT || press->kind == PRESS_ENTER ||
        text_fold(press->character) == ' ')
        return 1;
    return press->kind == PRESS_LEFT || press->kind == PRESS_BACKSPACE ? -1
                                                                       : keys_step(press, PAGE);
}

static void obey(struct replay_screen *screen, const struct press *press)
{
    struct replay *replay = screen->replay;
    uint32_t letter = text_fold(press->character);
    char name[300];

    replay->notice.text[0] = '\0';
    replay_go_to(replay, replay->shown + step_of(screen, press));
    if (letter == 'h' || press->kind == PRESS_HINT)
        replay_hint(replay);
    if (letter == 'p')
        replay_play_on(replay);
    if (letter == 's') {
        record_suggest_name(replay->record, name, sizeof name);
        prompt_set(&screen->file, name);
        screen->naming_file = true;
    }
    if (letter == 'q' || press->kind == PRESS_ESCAPE)
        screen_close(&replay->screen);
}

static bool feed(struct screen *base)
{
    struct replay_screen *screen = base->view_state;
    struct press press;

    if (!input_take(base->app, &press))
        return false;
    if (press.kind == PRESS_END_OF_INPUT)
        app_ask_to_quit(base->app);
    else if (press.kind == PRESS_REDRAW)
        paint_afresh();
    else if (screen->naming_file)
        name_file(screen, &press);
    else if (press.kind != PRESS_OTHER)
        obey(screen, &press);
    return true;
}

static bool open_view(struct screen *base, struct problem *problem)
{
    struct replay_screen *screen = base->view_state;

    screen->replay = (struct replay *)base;
    return terminal_open(problem);
}

const struct view tui_replay_view = {
    .size = sizeof(struct replay_screen), .open = open_view, .show = paint, .feed = feed};
