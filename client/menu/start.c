/* The start menu, and the settings behind it. */
#include "client/menu/screens.h"
#include "client/play/joining.h"
#include "client/text/help.h"
#include "client/tui/help_page.h"

enum entry { SOLO, LOCAL, HOST, JOIN, WATCH, PAST, RULES, SETTINGS, CONTINUE, HOST_AGAIN };

static enum screen_end settings_screen(struct client_options *options)
{
    struct menu *menu = menu_new(options->plain, _("Settings"));
    struct menu_event event = {.kind = MENU_QUIT};
    struct problem problem;

    while (menu) {
        menu_clear(menu);
        for (int i = 0; i < PREFERENCE_COUNT; i++)
            menu_add(menu, ROW_CHOICE, i, _(preferences[i].help),
                     options->settings->prefers[i] ? _("on") : _("off"), NULL);
        event = menu_next(menu);
        if (ends_screen(&event))
            break;
        if (event.kind == MENU_STEPPED &&
            !settings_toggle(options->settings, (enum preference)event.id, &problem))
            menu_complain(menu, &problem);
    }
    menu_free(menu);
    return screen_end_of(&event);
}

static enum screen_end follow(enum entry entry, struct client_options *options)
{
    static const enum mode modes[HOST_AGAIN + 1] = {
        [SOLO] = MODE_LOCAL,     [LOCAL] = MODE_LOCAL,    [HOST] = MODE_HOST,
        [JOIN] = MODE_JOIN,      [WATCH] = MODE_WATCH,    [PAST] = MODE_GAMES,
        [CONTINUE] = MODE_LOCAL, [HOST_AGAIN] = MODE_HOST};
    struct problem problem;

    options->mode = modes[entry];
    options->solo = entry == SOLO;
    switch (entry) {
    case SOLO:
    case LOCAL:
    case HOST:
        return new_game_screen(options);
    case JOIN:
    case WATCH:
        return servers_screen(options);
    case RULES:
        if (options->plain)
            help_print();
        return options->plain || help_browse() ? SCREEN_BACK : SCREEN_QUIT;
    case SETTINGS:
        return settings_screen(options);
    case CONTINUE:
    case HOST_AGAIN:
        client_options_continue_any(options);
        options->continues = entry == CONTINUE;
        return client_options_complete(options, &problem) ? SCREEN_GO : SCREEN_BACK;
    default:
        return SCREEN_GO;
    }
}

static void add_entries(struct menu *menu, const struct client_options *options)
{
    struct client_options local = *options;
    struct path database;

    menu_add(menu, ROW_ACTION, SOLO, _("Play the computer"), NULL,
             _("Eight levels, from a beginner to a club champion."));
    menu_add(menu, ROW_ACTION, LOCAL, _("Two players here"), NULL,
             _("Take turns at this keyboard."));
    menu_add(menu, ROW_ACTION, HOST, _("Host a game"), NULL,
             _("Friends on this network find it under Join a game."));
    menu_add(menu, ROW_ACTION, JOIN, _("Join a game"), NULL,
             _("Looks for servers on this network, or takes an address."));
    menu_add(menu, ROW_ACTION, WATCH, _("Watch a game"), NULL,
             _("Looks for servers on this network, or takes an address."));
    menu_add(menu, ROW_ACTION, PAST, _("Past games"), NULL,
             _("Replay or save a game from this machine."));
    menu_add(menu, ROW_ACTION, RULES, _("Rules and keys"), NULL, NULL);
    menu_add(menu, ROW_ACTION, SETTINGS, _("Settings"), NULL, NULL);
    local.mode = MODE_LOCAL;
    if (joining_find_any_unfinished(&local, &database))
        menu_add(menu, ROW_ACTION, CONTINUE, _("Continue the unfinished game"), NULL, NULL);
    local.mode = MODE_HOST;
    if (joining_find_any_unfinished(&local, &database))
        menu_add(menu, ROW_ACTION, HOST_AGAIN, _("Host the unfinished game again"), NULL, NULL);
}

enum screen_end start_screen(struct client_options *options, const struct problem *complaint)
{
    const struct client_options given = *options;
    struct menu *menu = menu_new(options->plain, _("Gomoku: five in a row"));
    enum screen_end end = menu ? SCREEN_BACK : SCREEN_QUIT;

    if (menu) {
        menu->shows_rules = true;
        add_entries(menu, options);
        menu_complain(menu, *complaint->text ? complaint : &options->settings->complaint);
    }
    while (end == SCREEN_BACK) {
        struct menu_event event = menu_next(menu);
        if (ends_screen(&event)) {
            end = SCREEN_QUIT;
        } else if (event.kind == MENU_CHOSEN) {
            *options = given;
            end = follow((enum entry)event.id, options);
            menu->shown_rows = 0;
        }
    }
    menu_free(menu);
    return end;
}
