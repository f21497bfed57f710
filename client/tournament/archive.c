#include "client/tournament/archive.h"

#include "client/screen/online.h"
#include "client/text/refusal.h"
#include "client/text/tournament.h"
#include "client/tournament/pages.h"

enum { NEW_TOURNAMENT = -1 };

struct item {
    char name[NAME_SIZE], summary[ANSWER_SIZE];
};

struct archive_screen {
    struct menu menu;
    struct online online;
    struct archive_setup setup;
    struct pages pages;
    struct buffer items; /* of struct item, the oldest first */
};

static const struct item *item_at(const struct archive_screen *archive, int index)
{
    return (const struct item *)buffer_text(&archive->items) + index;
}

static void on_message(void *context, const struct message *message)
{
    struct archive_screen *archive = context;
    struct heading heading;
    struct item item = {"", ""};

    if (message->kind != MSG_TOURNAMENT ||
        !client_session_is_answering(archive->online.session, archive))
        return;
    heading_read(&heading, message, 0);
    text_copy(item.name, sizeof item.name, heading.name);
    text_copy(item.summary, sizeof item.summary, tournament_summary(&heading).text);
    buffer_add(&archive->items, (const char *)&item, sizeof item);
}

static void on_reply(void *context, const struct message *reply)
{
    struct archive_screen *archive = context;

    if (reply->kind == MSG_ERR || archive->items.failed)
        screen_fail(&archive->menu.screen, "%s",
                    archive->items.failed ? _("out of memory") : refusal_explain(reply).text);
    archive->menu.is_loading = false;
}

static void load(struct archive_screen *archive)
{
    buffer_clear(&archive->items);
    archive->menu.is_loading = true;
    client_session_ask(archive->online.session, on_reply, archive, "TABLE");
}

static void fill(struct menu *menu)
{
    struct archive_screen *archive = (struct archive_screen *)menu;
    int count = (int)(buffer_length(&archive->items) / sizeof(struct item));

    menu->remark = sentence_of("%s", count == 0 ? _("There are no tournaments.") : "");
    if (archive->setup.make)
        menu_add(menu, ROW_ACTION, NEW_TOURNAMENT, _("New tournament"), NULL,
                 _("Every lobby then offers it."))
            ->key = 'n';
    pages_fill(&archive->pages, menu, count);
    for (int i = archive->pages.first; i < archive->pages.end; i++) {
        const struct item *item = item_at(archive, count - 1 - i);
        menu_add(menu, ROW_ACTION, count - 1 - i, item->name, item->summary, item->summary);
    }
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct archive_screen *archive = (struct archive_screen *)menu;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id == NEXT_PAGE)
        pages_turn(&archive->pages);
    else if (event->id == NEW_TOURNAMENT)
        archive->setup.make(archive->setup.context);
    else
        archive->setup.choose(archive->setup.context, item_at(archive, event->id)->name);
}

static void update(struct menu *menu)
{
    struct archive_screen *archive = (struct archive_screen *)menu;

    if (online_follow(&archive->online, &menu->screen))
        load(archive);
}

static void resume(struct menu *menu, const struct screen *above)
{
    (void)above;
    load((struct archive_screen *)menu);
}

static void free_archive(struct menu *menu)
{
    struct archive_screen *archive = (struct archive_screen *)menu;

    online_close(&archive->online, &menu->screen);
    buffer_free(&archive->items);
}

void tournament_archive_open(struct app *app, struct client_session *session,
                             const struct archive_setup *setup)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .resume = resume, .free = free_archive};
    struct archive_screen *archive = menu_open(app, &type, sizeof *archive, _("Tournaments"));

    if (!archive)
        return;
    archive->menu.is_loading = true;
    archive->menu.digits_are_text = true;
    archive->setup = *setup;
    online_open(&archive->online, &archive->menu.screen, session, on_message);
}
