#include "client/tournament/crosstable_screen.h"

#include <limits.h>
#include <string.h>

#include "client/screen/ask.h"
#include "client/tournament/crosstable.h"
#include "client/tournament/feed.h"
#include "client/tournament/pages.h"
#include "client/tournament/publish.h"

enum { SAVE_CSV = -1, SAVE_SGF = -2 };
enum { ROW_COLUMNS = 72 }; /* what a menu's row has of 80 */

struct crosstable_screen {
    struct menu menu;
    struct table_feed feed;
    struct pages pages;
    struct buffer text;
    enum table_format format; /* of the file that is being saved */
    struct sentence saved;    /* what to say if that works; else empty */
};

static void add_lines(struct crosstable_screen *screen)
{
    const char *at = buffer_text(&screen->text);
    int count = 0;

    for (const char *end = at; (end = strchr(end, '\n')); end++)
        count++;
    pages_fill(&screen->pages, &screen->menu, count);
    for (int i = 0; i < screen->pages.end; i++) {
        int length = (int)strcspn(at, "\n");
        if (i >= screen->pages.first)
            menu_add(&screen->menu, ROW_ACTION, i, sentence_of("%.*s", length, at).text, NULL,
                     NULL);
        at += length + 1;
    }
}

static void fill(struct menu *menu)
{
    struct crosstable_screen *screen = (struct crosstable_screen *)menu;
    bool is_full_screen = menu->screen.app->frontend->is_full_screen;

    if (buffer_length(&screen->text) == 0)
        crosstable_write_text(&screen->text, &screen->feed.table,
                              is_full_screen ? ROW_COLUMNS : INT_MAX);
    if (screen->text.failed)
        screen_fail(&menu->screen, "out of memory");
    menu_add(menu, ROW_ACTION, SAVE_CSV, _("Save it for a spreadsheet (CSV)"), NULL, NULL)->key =
        's';
    menu_add(menu, ROW_ACTION, SAVE_SGF, _("Save all its games (SGF)"), NULL, NULL)->key = 'g';
    if (is_full_screen)
        add_lines(screen);
    else
        menu->figure = buffer_text(&screen->text);
}

static void take_path(void *context, const struct blank blanks[])
{
    struct crosstable_screen *screen = context;

    if (!blanks)
        return;
    screen->saved = sentence_of("Saved as %s.", blanks[0].text);
    publish_open(screen->menu.screen.app, screen->feed.session, screen->feed.name, screen->format,
                 blanks[0].text);
}

static void ask_for_path(struct crosstable_screen *screen, enum table_format format)
{
    struct blank blank = {ROW_TEXT, _("File"), ask_check_filled, ""};

    screen->format = format;
    screen->menu.footnote.text[0] = '\0';
    text_format(blank.text, sizeof blank.text, "%s.%s", screen->feed.name,
                format == TABLE_CSV ? "csv" : "sgf");
    for (char *slash = blank.text; (slash = strchr(slash, '/'));)
        *slash = '_'; /* the name is the server's, and must not choose the directory */
    ask_blanks(screen->menu.screen.app, _("Save as"), &blank, 1, take_path, screen);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct crosstable_screen *screen = (struct crosstable_screen *)menu;

    if (event->kind == MENU_CHOSEN && event->id == NEXT_PAGE)
        pages_turn(&screen->pages);
    else if (event->kind == MENU_CHOSEN && event->id < 0)
        ask_for_path(screen, event->id == SAVE_CSV ? TABLE_CSV : TABLE_SGF);
}

static void resume(struct menu *menu, const struct screen *above)
{
    struct crosstable_screen *screen = (struct crosstable_screen *)menu;

    if (!above->has_failed)
        menu->footnote = screen->saved;
    screen->saved.text[0] = '\0';
}

static void update(struct menu *menu)
{
    table_feed_follow(&((struct crosstable_screen *)menu)->feed);
}

static void free_screen(struct menu *menu)
{
    struct crosstable_screen *screen = (struct crosstable_screen *)menu;

    table_feed_close(&screen->feed);
    buffer_free(&screen->text);
}

void crosstable_screen_open(struct app *app, struct client_session *session, const char *name)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .resume = resume, .free = free_screen};
    struct crosstable_screen *screen =
        menu_open(app, &type, sizeof *screen, sentence_of("Crosstable of %s", name).text);

    if (screen)
        table_feed_open(&screen->feed, &screen->menu, session, name, ALL_ROUNDS);
}
