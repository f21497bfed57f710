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

static void add_rows(struct menu *menu, const struct search *search, const char *remembered)
{
    bool is_listed = !*remembered;

    menu_clear(menu);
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

static const char *describe_search(const struct search *search, bool searches)
{
    if (!searches)
        return NULL;
    if (search->count > 0)
        return _("Servers on this network:");
    return search_has_looked(search) ? _("No server yet. Ask your friend to host a game, or type "
                                         "the address that they see.")
                                     : _("Looking for servers on this network...");
}

static bool take_address(const struct menu_event *event, const struct search *search,
                         struct client_options *options, struct problem *problem)
{
    if (event->kind == MENU_TYPED || event->id == REMEMBERED)
        return address_parse(event->kind == MENU_TYPED ? event->text : options->settings->server,
                             &options->address, problem);
    options->address = search->servers[event->id].address;
    return true;
}

/* Queries go out only while this runs. */
static enum screen_end choose_server(struct menu *menu, struct search *search,
                                     struct client_options *options)
{
    struct problem problem;
    bool searches = options->server.discovery;
    enum screen_end end = SCREEN_GO;

    memset(search, 0, sizeof *search);
    if (searches && !(searches = search_open(search, menu->base, &problem)))
        menu_complain(menu, &problem);
    /* A list that changes under a screen reader, or under a script's number, is worse than a wait.
     */
    while (searches && menu->plain && !search_has_looked(search) &&
           event_base_loop(menu->base, EVLOOP_ONCE) == 0)
        continue;
    for (;;) {
        struct search shown = *search;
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
    search_close(search);
    return end;
}

enum screen_end servers_screen(struct client_options *options)
{
    const struct client_options given = *options;
    struct menu *menu = menu_new(options->plain, options->mode == MODE_WATCH ? _("Watch a game")
                                                                             : _("Join a game"));
    struct search *search = malloc(sizeof *search);
    enum screen_end end = SCREEN_QUIT;

    if (menu) {
        menu->prompt_label = _("Address:");
        menu->digits_are_text = true;
    }
    while (menu && search && (end = choose_server(menu, search, options)) == SCREEN_GO) {
        struct problem problem = {""};
        end = lobby_screen(options, &problem);
        if (end != SCREEN_BACK)
            break;
        *options = given;
        menu_complain(menu, &problem);
        menu->shown_rows = 0;
    }
    free(search);
    menu_free(menu);
    return end;
}
