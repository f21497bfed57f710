/* The servers on this network, the last one used, and a line for any other. */
#include <stdlib.h>
#include <string.h>

#include "client/menu/screens.h"
#include "client/net/discovery.h"

enum { REMEMBERED = -1 };

static void add_room(void *context, const struct message *room)
{
    struct sentence *rooms = context;

    if (room->kind == MSG_ROOM)
        *rooms =
            sentence_of("%s%s%s", rooms->text, *rooms->text ? "; " : "", narrate_room(room).text);
}

static void add_rows(struct menu *menu, const struct finder *finder, const char *remembered)
{
    bool is_listed = !*remembered;

    menu_clear(menu);
    for (int i = 0; i < finder->count; i++) {
        const struct found_server *server = &finder->servers[i];
        struct sentence rooms = {""};
        message_read_each(server->rooms, add_room, &rooms);
        menu_add(menu, ROW_ACTION, i, finder_describe(server).text, rooms.text, rooms.text);
        is_listed |= strcmp(address_to_type(server->address.host, server->address.port).text,
                            remembered) == 0;
    }
    if (!is_listed)
        menu_add(menu, ROW_ACTION, REMEMBERED, remembered, _("the last server that you used"),
                 NULL);
}

static const char *describe_search(const struct finder *finder, bool searches)
{
    if (!searches)
        return NULL;
    if (finder->count > 0)
        return _("Servers on this network:");
    return finder_has_looked(finder) ? _("No server yet. Ask your friend to host a game, or type "
                                         "the address that they see.")
                                     : _("Looking for servers on this network...");
}

static bool take_address(const struct menu_event *event, const struct finder *finder,
                         struct client_options *options, struct problem *problem)
{
    if (event->kind == MENU_TYPED || event->id == REMEMBERED)
        return address_parse(event->kind == MENU_TYPED ? event->text : options->settings->server,
                             &options->address, problem);
    options->address = finder->servers[event->id].address;
    return true;
}

/* Queries go out only while this runs. */
static enum screen_end choose_server(struct menu *menu, struct finder *finder,
                                     struct client_options *options)
{
    struct problem problem;
    bool searches = options->server.discovery;
    enum screen_end end = SCREEN_GO;

    memset(finder, 0, sizeof *finder);
    if (searches && !(searches = finder_open(finder, menu->base, &problem)))
        menu_complain(menu, &problem);
    /* A list that changes under a screen reader, or under a script's number, is worse than a wait.
     */
    while (searches && menu->plain && !finder_has_looked(finder) &&
           event_base_loop(menu->base, EVLOOP_ONCE) == 0)
        continue;
    for (;;) {
        struct finder shown = *finder;
        menu->remark = describe_search(&shown, searches);
        add_rows(menu, &shown, options->settings->server);
        struct menu_event event = menu_next(menu);
        end = ends_screen(&event) ? screen_end_of(&event) : SCREEN_GO;
        if (event.kind == MENU_CHANGED)
            continue;
        if (end != SCREEN_GO || take_address(&event, &shown, options, &problem))
            break;
        menu_complain(menu, &problem);
    }
    finder_close(finder);
    return end;
}

enum screen_end servers_screen(struct client_options *options)
{
    const struct client_options given = *options;
    struct menu *menu = menu_new(options->plain, options->mode == MODE_WATCH ? _("Watch a game")
                                                                             : _("Join a game"));
    struct finder *finder = malloc(sizeof *finder);
    enum screen_end end = SCREEN_QUIT;

    if (menu) {
        menu->prompt_label = _("Address:");
        menu->digits_are_text = true;
    }
    while (menu && finder && (end = choose_server(menu, finder, options)) == SCREEN_GO) {
        struct problem problem = {""};
        end = lobby_screen(options, &problem);
        if (end != SCREEN_BACK)
            break;
        *options = given;
        menu_complain(menu, &problem);
        menu->shown_rows = 0;
    }
    free(finder);
    menu_free(menu);
    return end;
}
