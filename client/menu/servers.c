#include "client/menu/servers.h"

#include <stdio.h>
#include <string.h>

#include "client/menu/launch.h"
#include "client/net/discovery.h"
#include "client/screen/menu.h"
#include "client/text/listing.h"

enum { REMEMBERED = -1 };

struct servers {
    struct menu menu;
    bool to_watch;
    bool searches; /* queries go out only while the screen is on top */
    struct search search;
};

static void add_room(void *context, const struct message *room)
{
    struct sentence *rooms = context;

    if (room->kind == MSG_ROOM)
        *rooms =
            sentence_of("%s%s%s", rooms->text, *rooms->text ? "; " : "", listing_room(room).text);
}

static const char *describe_search(const struct servers *servers)
{
    if (!servers->searches)
        return "";
    if (servers->search.count > 0)
        return _("Servers on this network:");
    return search_has_looked(&servers->search)
               ? _("No server yet. Ask your friend to host a game, or type the address that they "
                   "see.")
               : _("Looking for servers on this network...");
}

static void fill(struct menu *menu)
{
    const struct servers *servers = (struct servers *)menu;
    const struct search *search = &servers->search;
    const char *remembered = menu->screen.app->settings->server;
    bool is_listed = !*remembered;

    menu->remark = sentence_of("%s", describe_search(servers));
    for (int i = 0; i < search->count; i++) {
        const struct found_server *server = &search->servers[i];
        struct sentence rooms = {""};
        message_read_each(server->rooms, add_room, &rooms);
        menu_add(menu, ROW_ACTION, i, search_describe(server).text, rooms.text, rooms.text);
        is_listed |= strcmp(address_to_type(server->address.host, server->address.port).text,
                            remembered) == 0;
    }
    if (!is_listed)
        menu_add(menu, ROW_ACTION, REMEMBERED, remembered, _("the last server that you used"),
                 NULL);
}

static void stop_search(struct menu *menu)
{
    struct servers *servers = (struct servers *)menu;

    search_close(&servers->search);
    memset(&servers->search, 0, sizeof servers->search);
    servers->searches = false;
}

static void start_search(struct servers *servers)
{
    struct app *app = servers->menu.screen.app;
    struct problem problem;

    servers->searches = app->options->plan.where.config.discovery;
    if (servers->searches && !search_open(&servers->search, app->base, &problem)) {
        stop_search(&servers->menu);
        menu_complain(&servers->menu, &problem);
    }
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct servers *servers = (struct servers *)menu;
    struct app *app = menu->screen.app;
    struct plan plan = app->options->plan;
    struct problem problem;

    if (event->kind == MENU_BACK)
        return;
    plan.where.kind = SERVER_REMOTE;
    plan.wish.watches = servers->to_watch;
    if (event->kind == MENU_CHOSEN && event->id != REMEMBERED) {
        plan.where.address = servers->search.servers[event->id].address;
    } else if (!address_parse(event->kind == MENU_TYPED ? event->text : app->settings->server,
                              &plan.where.address, &problem)) {
        menu_complain(menu, &problem);
        return;
    }
    if (!server_finish_config(&plan.where.config, &problem)) {
        menu_complain(menu, &problem);
        return;
    }
    stop_search(menu);
    launch_lobby(app, &plan);
}

/* A list that changes under a screen reader, or under a script's number, is worse than a wait. */
static void update(struct menu *menu)
{
    const struct servers *servers = (struct servers *)menu;

    menu->is_loading = servers->searches && !menu->screen.app->frontend->is_full_screen &&
                       !search_has_looked(&servers->search);
}

static void resume(struct menu *menu, const struct screen *above)
{
    (void)above;
    start_search((struct servers *)menu);
}

void servers_open(struct app *app, bool to_watch)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .resume = resume, .free = stop_search};
    struct servers *servers =
        menu_open(app, &type, sizeof *servers, to_watch ? _("Watch a game") : _("Join a game"));

    if (!servers)
        return;
    servers->to_watch = to_watch;
    servers->menu.prompt_label = _("Address:");
    servers->menu.digits_are_text = true;
    start_search(servers);
}

struct finder {
    struct screen screen;
    struct search search;
};

static void print_room(void *context, const struct message *room)
{
    (void)context;
    if (room->kind == MSG_ROOM)
        print_line(sentence_of("    %s: %s", room->room, listing_room(room).text).text);
}

static void print_when_done(struct screen *screen)
{
    const struct search *search = &((struct finder *)screen)->search;

    if (!search_has_looked(search))
        return;
    for (int i = 0; i < search->count; i++) {
        print_line(search_describe(&search->servers[i]).text);
        message_read_each(search->servers[i].rooms, print_room, NULL);
    }
    if (search->count == 0)
        (void)fprintf(stderr, "%s\n",
                      _("No server answered. Start one with gomoku host, or check that UDP port "
                        "5555 is open."));
    screen_close(screen);
}

static void free_finder(struct screen *screen)
{
    search_close(&((struct finder *)screen)->search);
}

void servers_print(struct app *app)
{
    static const struct screen_type type = {.update = print_when_done, .free = free_finder};
    struct finder *finder = screen_push(app, &type, sizeof *finder);
    struct problem problem;

    if (finder && !search_open(&finder->search, app->base, &problem))
        screen_fail(&finder->screen, "%s", problem.text);
}
