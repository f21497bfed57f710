#include "client/screen/show.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/screen/menu.h"
#include "protocol/qr.h"

struct page {
    struct menu menu;
    struct buffer text;
};

static void fill_nothing(struct menu *menu)
{
    (void)menu;
}

static void fill_lines(struct menu *menu)
{
    const char *at = buffer_text(&((struct page *)menu)->text);

    for (const char *end; (end = strchr(at, '\n')); at = end + 1) {
        struct sentence line = sentence_of("%.*s", (int)(end - at), at);
        bool is_last = menu->count == MENU_MAX_ROWS - 1;
        menu_add(menu, ROW_ACTION, menu->count, is_last && end[1] ? "..." : line.text, NULL,
                 line.text);
        if (is_last)
            return;
    }
}

static void close_page(struct menu *menu, const struct menu_event *event)
{
    (void)event;
    screen_close(&menu->screen);
}

static void free_page(struct menu *menu)
{
    buffer_free(&((struct page *)menu)->text);
}

static struct page *open_page(struct app *app, const struct menu_type *type, const char *title,
                              const char *text)
{
    struct page *page = menu_open(app, type, sizeof *page, title);

    if (page) {
        page->menu.digits_are_text = true;
        buffer_add_text(&page->text, text);
    }
    return page;
}

void show_qr_code(const struct app *app, const char *link)
{
    const char *terminal = getenv("TERM");
    struct buffer text = {0};
    struct qr qr;

    if (!isatty(STDOUT_FILENO) || !terminal || strcmp(terminal, "dumb") == 0 ||
        !app_draws_blocks(app) || !app->settings->prefers[PREFER_PLAIN_BOARD] ||
        !qr_encode(&qr, link))
        return;
    qr_write_for_terminal(&text, &qr);
    printf("%s", buffer_text(&text));
    buffer_free(&text);
}

void show_link(struct app *app, const char *title, const char *remark, const char *link)
{
    static const struct menu_type type = {
        .fill = fill_nothing, .take = close_page, .free = free_page};

    if (!app->frontend->is_full_screen) {
        print_line(remark);
        show_qr_code(app, link);
        print_line(link);
        return;
    }
    struct page *page = open_page(app, &type, title, link);
    if (!page)
        return;
    page->menu.remark = sentence_of("%s", remark);
    page->menu.link = buffer_text(&page->text);
}

void show_lines(struct app *app, const char *title, const char *text)
{
    static const struct menu_type type = {
        .fill = fill_lines, .take = close_page, .free = free_page};

    if (app->frontend->is_full_screen)
        open_page(app, &type, title, text);
    else
        printf("%s", text);
}
