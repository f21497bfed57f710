/* A server's lobby: its rooms, live, and its chat. */
#include <stdlib.h>
#include <string.h>

#include "client/menu/room_list.h"
#include "client/menu/screens.h"
#include "client/play/joining.h"

enum { RETURN = -1, NEW_GAME = -2, PRIVATE_ROOM = -3, RENAME = -4, PAST_GAMES = -5 };

struct lobby {
    struct client_options *options;
    struct menu *menu;
    struct room_list list;
    bool has_saved_seat;
    struct sentence title;
};

static bool would_join(const struct lobby *lobby, const struct listed_room *room)
{
    return room->has_free_seat && lobby->options->mode == MODE_JOIN;
}

static void add_rooms(struct lobby *lobby, bool with_free_seat)
{
    for (int i = 0; i < lobby->list.count; i++) {
        const struct listed_room *room = &lobby->list.rooms[i];
        struct sentence label = would_join(lobby, room) ? sentence_of("Join %s", room->name)
                                                        : sentence_of("Watch %s", room->name);
        if (room->has_free_seat == with_free_seat)
            menu_add(lobby->menu, ROW_ACTION, room->id, label.text, room->description,
                     room->description);
    }
}

/* The selection stays on its room while others come and go, and never falls to a stranger's. */
static void add_rows(struct lobby *lobby)
{
    struct menu *menu = lobby->menu;
    int selected_id = menu->count > 0 ? menu->rows[menu->selected].id : 0;
    bool joins = lobby->options->mode == MODE_JOIN;

    menu_clear(menu);
    if (lobby->has_saved_seat)
        menu_add(menu, ROW_ACTION, RETURN, _("Return to your game"), NULL, NULL);
    add_rooms(lobby, joins);
    if (joins)
        menu_add(menu, ROW_ACTION, NEW_GAME, _("New game"), NULL, NULL);
    add_rooms(lobby, !joins);
    menu_add(menu, ROW_ACTION, PRIVATE_ROOM, _("Private room"), NULL,
             _("Needs the name and key that your friend chose. Any other name opens a new room."));
    menu_add(menu, ROW_ACTION, PAST_GAMES, _("Past games"), NULL, NULL);
    menu_add(menu, ROW_ACTION, RENAME, _("Your name"), lobby->list.name, NULL);
    for (int i = 0; selected_id != 0 && i < menu->count; i++)
        if (menu->rows[i].id == (joins ? NEW_GAME : PRIVATE_ROOM))
            menu->selected = i;
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].id == selected_id)
            menu->selected = i;
}

static enum screen_end rename_user(struct lobby *lobby)
{
    struct client_options *options = lobby->options;
    char name[ANSWER_SIZE];
    struct problem problem;

    text_copy(name, sizeof name, lobby->list.name);
    enum screen_end end =
        ask_screen(options->plain, _("Your name"),
                   &(struct blank){ROW_TEXT, _("Your name"), name, name_check}, 1);
    if (end != SCREEN_GO)
        return end;
    lobby->list.wanted_name = NULL;
    link_send(lobby->list.link, "NAME %s", name);
    text_copy(options->settings->name, NAME_SIZE, name);
    options->name[0] = '\0';
    if (!settings_store("name", name, &problem))
        menu_complain(lobby->menu, &problem);
    return SCREEN_BACK;
}

static bool check_key(const char *key, struct problem *problem)
{
    struct room_options options = options_default();

    return options_set(&options, OPTION_KEY, key, problem);
}

static enum screen_end ask_for_private_room(struct client_options *options)
{
    char room[ANSWER_SIZE] = "";
    char key[ANSWER_SIZE] = "";
    struct blank blanks[] = {{ROW_TEXT, _("Room name"), room, name_check},
                             {ROW_SECRET, _("Key"), key, check_key}};
    struct problem problem;
    enum screen_end end = ask_screen(options->plain, _("Private room"), blanks, COUNT_OF(blanks));

    text_copy(options->room, sizeof options->room, room);
    return end != SCREEN_GO || options_set(&options->room_options, OPTION_KEY, key, &problem)
               ? end
               : SCREEN_BACK;
}

static enum screen_end choose_room(const struct lobby *lobby, int id, struct client_options *chosen)
{
    for (int i = 0; i < lobby->list.count; i++) {
        const struct listed_room *room = &lobby->list.rooms[i];
        if (room->id == id) {
            text_copy(chosen->room, sizeof chosen->room, room->name);
            chosen->mode = would_join(lobby, room) ? MODE_JOIN : MODE_WATCH;
            return SCREEN_GO;
        }
    }
    return SCREEN_BACK;
}

/* SCREEN_BACK stays in the lobby. */
static enum screen_end follow(struct lobby *lobby, int id)
{
    struct client_options chosen = *lobby->options;
    enum screen_end end = SCREEN_GO;

    if (id != RETURN && id != PAST_GAMES && lobby->list.name_attempts > 1)
        text_copy(chosen.name, sizeof chosen.name, lobby->list.name);
    if (id != NEW_GAME)
        chosen.room_options = options_default();
    if (id == RENAME)
        end = rename_user(lobby);
    else if (id == NEW_GAME)
        end = new_game_screen(&chosen);
    else if (id == PRIVATE_ROOM)
        end = ask_for_private_room(&chosen);
    else if (id == PAST_GAMES)
        chosen.mode = MODE_GAMES;
    else if (id != RETURN)
        end = choose_room(lobby, id, &chosen);
    if (end == SCREEN_GO)
        *lobby->options = chosen;
    lobby->menu->shown_rows = 0;
    return end;
}

static bool check_password(const char *password, struct problem *problem)
{
    return *password || FAIL(problem, "type the password, or go back");
}

static enum screen_end connect_with_password(struct lobby *lobby)
{
    static char password[ANSWER_SIZE]; /* the options keep pointing to it */
    struct client_options *options = lobby->options;

    while (!room_list_open(&lobby->list, lobby->menu->base, options)) {
        room_list_close(&lobby->list, lobby->menu->base);
        if (!lobby->list.needs_password)
            return SCREEN_BACK;
        password[0] = '\0';
        lobby->list.problem.text[0] = '\0';
        enum screen_end end =
            ask_screen(options->plain,
                       options->server.core.password ? _("That is not the password")
                                                     : _("This server has a password"),
                       &(struct blank){ROW_SECRET, _("Password"), password, check_password}, 1);
        if (end != SCREEN_GO)
            return end;
        options->server.core.password = password;
    }
    return SCREEN_GO;
}

static enum screen_end run(struct lobby *lobby)
{
    while (!lobby->list.ended) {
        add_rows(lobby);
        struct menu_event event = menu_next(lobby->menu);
        if (ends_screen(&event))
            return screen_end_of(&event);
        if (event.kind == MENU_TYPED && strstr(event.text, REPLACEMENT_TEXT))
            lobby->menu->complaint =
                sentence_of("That line is not plain UTF-8 text: check its encoding.");
        else if (event.kind == MENU_TYPED && *event.text)
            link_send(lobby->list.link, "SAY %s", event.text);
        enum screen_end end = event.kind == MENU_CHOSEN ? follow(lobby, event.id) : SCREEN_BACK;
        if (end != SCREEN_BACK)
            return end;
    }
    return SCREEN_BACK;
}

static enum screen_end visit(struct lobby *lobby)
{
    struct client_options *options = lobby->options;
    struct address_text address = address_to_type(options->address.host, options->address.port);
    struct problem problem;
    enum screen_end end = connect_with_password(lobby);

    if (end != SCREEN_GO)
        return end;
    text_copy(options->settings->server, sizeof options->settings->server, address.text);
    if (!settings_store("server", address.text, &problem))
        menu_complain(lobby->menu, &problem);
    lobby->title = sentence_of("Lobby of %s", address.text);
    lobby->has_saved_seat = options->mode == MODE_JOIN && joining_has_saved_seat(options);
    lobby->menu->prompt_label = _("Say:");
    lobby->menu->chat = &lobby->list.chat;
    return run(lobby);
}

enum screen_end lobby_screen(struct client_options *options, struct problem *problem)
{
    struct lobby *lobby = calloc(1, sizeof *lobby);
    enum screen_end end = SCREEN_QUIT;

    if (lobby && (lobby->menu = menu_new(options->plain, lobby->title.text))) {
        lobby->options = options;
        end = visit(lobby);
        *problem = lobby->list.problem;
        room_list_close(&lobby->list, lobby->menu->base);
        menu_free(lobby->menu);
    }
    free(lobby);
    return end;
}
