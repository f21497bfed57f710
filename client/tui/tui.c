#include "client/tui/tui.h"

#include "client/tui/curses/paint.h"
#include "client/tui/curses/terminal.h"
#include "client/tui/input.h"
#include "client/tui/views.h"

enum { MARGIN = 2, MAX_WIDTH = 100 };

/* A subcommand that can't connect never takes the terminal over. */
static bool shows_activity(const struct screen *screen)
{
    return *screen->activity.text && terminal_is_open();
}

static void show_activity(struct screen *screen)
{
    struct area page = paint_page(MARGIN, MAX_WIDTH);

    if (!shows_activity(screen))
        return;
    paint_clear();
    paint_paragraph(&page, STYLE_TEXT, screen->activity.text);
    area_skip_rows(&page, 1);
    paint_paragraph(&page, STYLE_FAINT, _("Esc back"));
    paint_finish(-1, 0);
}

/* Any key but Esc is typed ahead, and is kept for the view that comes next. */
static bool cancel_activity(struct screen *screen)
{
    if (!shows_activity(screen))
        return false;
    if (keys_find_escape())
        screen_close(screen);
    else
        input_await(screen->app);
    return screen->is_closed;
}

static bool lacks_blocks(void)
{
    return theme_glyphs() != GLYPHS_NARROW;
}

static const struct view wait_view = {.show = show_activity, .feed = cancel_activity};

const struct frontend tui_frontend = {
    .views = {[VIEW_WAIT] = &wait_view,
              [VIEW_MENU] = &tui_menu_view,
              [VIEW_ROOM] = &tui_room_view,
              [VIEW_STUDY] = &tui_study_view},
    .is_full_screen = true,
    .resize = terminal_follow_resize,
    .ring = terminal_ring,
    .announce = paint_set_banner,
    .lacks_blocks = lacks_blocks,
};
