#include "client/menu/lobby.h"

#include <string.h>

#include "client/menu/lobby_club.h"
#include "client/menu/lobby_tournaments.h"
#include "client/menu/new_game.h"
#include "client/menu/peek.h"
#include "client/net/account.h"
#include "client/net/unfinished.h"
#include "client/play/room_screen.h"
#include "client/records/past_screen.h"
#include "client/screen/ask.h"
#include "client/text/refusal.h"
#include "client/tournament/table_screen.h"

/* Two machines often have the same login name, so the second becomes name2. */
enum { NAME_TRIES = 9 };

static void enter_room(struct lobby *lobby, const struct room_wish *wish)
{
    room_list_stop_following(lobby->list);
    lobby->is_in_room = true;
    room_screen_open(lobby->menu.screen.app, lobby->session, wish, new_game_ask_for_rules);
}

static struct room_wish wish_for(const char *room, bool watches)
{
    struct room_wish wish = {.options = options_default(), .watches = watches};

    text_copy(wish.room, sizeof wish.room, room);
    return wish;
}

/* ---- What the rows lead to */

static void on_renamed(void *context, const struct message *reply)
{
    struct lobby *lobby = context;
    struct settings *settings = lobby->menu.screen.app->settings;
    struct problem problem;

    menu_tell_refusal(lobby, reply);
    if (reply->kind != MSG_OK)
        return;
    lobby->has_stand_in = false;
    lobby->has_signed_in = true;
    text_copy(settings->name, sizeof settings->name, lobby->session->name);
    if (!settings_store("name", settings->name, &problem))
        menu_complain(&lobby->menu, &problem);
}

static void take_new_name(void *context, const struct blank blanks[])
{
    struct lobby *lobby = context;

    if (!blanks)
        return;
    lobby->session->account.declined[0] = '\0';
    account_take_name(lobby->session, &(struct name_wish){blanks[0].text, 1, true}, on_renamed,
                      lobby);
}

static void ask_for_new_name(struct lobby *lobby)
{
    struct blank blank = {ROW_TEXT, _("Your name"), name_check, ""};

    text_copy(blank.text, sizeof blank.text, lobby->session->name);
    ask_blanks(lobby->menu.screen.app, _("Your name"), &blank, 1, take_new_name, lobby);
}

static bool check_key(const char *key, struct problem *problem)
{
    struct room_options options = options_default();

    return options_set(&options, OPTION_KEY, key, problem);
}

static void take_private_room(void *context, const struct blank blanks[])
{
    struct lobby *lobby = context;
    struct room_wish wish = wish_for(blanks ? blanks[0].text : "", lobby->setup.only_watches);
    struct problem problem;

    if (blanks && options_set(&wish.options, OPTION_KEY, blanks[1].text, &problem))
        enter_room(lobby, &wish);
}

static void ask_for_private_room(struct lobby *lobby)
{
    const struct blank blanks[] = {{ROW_TEXT, _("Room name"), name_check, ""},
                                   {ROW_SECRET, _("Key"), check_key, ""}};

    ask_blanks(lobby->menu.screen.app, _("Private room"), blanks, COUNT_OF(blanks),
               take_private_room, lobby);
}

/* A new game never seats the user with someone who waits: the list was there for that. If nobody
 * does, the room stays open to quick pairing, so that a friend needs only the address. */
static void take_new_game(void *context, const struct plan *plan)
{
    struct lobby *lobby = context;
    struct room_wish wish = plan->wish;

    for (int i = 0; i < lobby->list->count && !lobby->menu.screen.app->is_scripted; i++)
        wish.wants_new_room |= lobby->list->rooms[i].pairs;
    enter_room(lobby, &wish);
}

/* `invitee` may be empty. */
static void ask_for_new_game(void *context, const char *invitee)
{
    struct lobby *lobby = context;
    struct app *app = lobby->menu.screen.app;
    struct plan plan = {lobby->session->where, wish_for("", false)};
    struct room_options house = lobby->list->house;

    plan.where.kind = SERVER_REMOTE; /* it runs already */
    if (app->options->mode == MODE_MENU)
        plan.wish.options = app->options->plan.wish.options;
    if (house.rated && !lobby->session->account.is_signed_in) { /* as the server does for a guest */
        house.rated = false;
        house.undo = options_default().undo;
    }
    options_follow_house(&plan.wish.options, &house);
    if (lobby->session->is_named)
        text_copy(plan.wish.name, sizeof plan.wish.name, lobby->session->name);
    text_copy(plan.wish.invitee, sizeof plan.wish.invitee, invitee);
    new_game_open(app, &plan, lobby->session->has_club, take_new_game, lobby);
}

static void ask_whom_to_invite(struct lobby *lobby)
{
    const char *names[PEOPLE_MAX];

    for (int i = 0; i < lobby->list->people_count; i++)
        names[i] = lobby->list->people[i].name;
    ask_choice(lobby->menu.screen.app, _("Invite someone"), names, lobby->list->people_count,
               ask_for_new_game, lobby);
}

static void peek_at(void *context, const char *room)
{
    struct lobby *lobby = context;

    peek_open(lobby->menu.screen.app, lobby->session, room);
}

static const struct listed_room *find_room(const struct lobby *lobby, int id)
{
    for (int i = 0; i < lobby->list->count; i++)
        if (lobby->list->rooms[i].id == id)
            return &lobby->list->rooms[i];
    return NULL;
}

/* On the full screen, the key is for the selected game if there is one. */
static void choose_game_to_peek_at(struct lobby *lobby)
{
    struct menu *menu = &lobby->menu;
    const struct listed_room *selected = find_room(lobby, menu->rows[menu->selected].id);
    const char *games[ROOM_LIST_MAX];
    int count = lobby_list_games(lobby, games);

    if (selected && selected->has_game && menu->screen.app->frontend->is_full_screen)
        peek_at(lobby, selected->name);
    else
        ask_choice(menu->screen.app, _("Peek at a game"), games, count, peek_at, lobby);
}

static void return_to_game(struct lobby *lobby)
{
    const struct offered_seat *offered = account_find_seat(lobby->session, "");
    struct room_wish wish = wish_for(offered ? offered->room : lobby->seat.room, false);

    wish.continues = true;
    enter_room(lobby, &wish);
}

static void choose_room(struct lobby *lobby, int id)
{
    const struct listed_room *room = find_room(lobby, id);
    struct room_wish wish =
        wish_for(room ? room->name : "", room && !lobby_would_join(lobby, room));

    for (int i = 0; i < lobby->list->invitation_count; i++)
        if (lobby->list->invitations[i].id == id)
            wish = wish_for(lobby->list->invitations[i].name, false);
    if (!wish.watches)
        room_list_drop_invitation(lobby->list, wish.room);
    if (*wish.room)
        enter_room(lobby, &wish);
}

static void follow(struct lobby *lobby, int id)
{
    if (lobby_tournaments_follow(lobby, id))
        return;
    if (id == RETURN)
        return_to_game(lobby);
    else if (id == NEW_GAME)
        ask_for_new_game(lobby, "");
    else if (id == PRIVATE)
        ask_for_private_room(lobby);
    else if (id == RENAME)
        ask_for_new_name(lobby);
    else if (id == PAST)
        past_screen_open(lobby->menu.screen.app, lobby->session, lobby->setup.start_game);
    else if (id == INVITE)
        ask_whom_to_invite(lobby);
    else if (id == PEEK)
        choose_game_to_peek_at(lobby);
    else if (id <= STANDINGS)
        lobby_club_follow(lobby, id);
    else
        choose_room(lobby, id);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct lobby *lobby = (struct lobby *)menu;

    if (event->kind == MENU_BACK)
        return;
    if (lobby->session->state != SESSION_READY)
        menu->complaint = sentence_of("There is no connection: type it again when it is back.");
    else if (event->kind == MENU_CHOSEN)
        follow(lobby, event->id);
    else if (strstr(event->text, REPLACEMENT_TEXT))
        menu->complaint = sentence_of("That line is not plain UTF-8 text: check its encoding.");
    else if (*event->text && !lobby_club_take_line(lobby, event->text))
        client_session_ask(lobby->session, menu_tell_refusal, lobby, "SAY %s", event->text);
}

static bool guard_back(struct menu *menu)
{
    const struct lobby_setup *setup = &((struct lobby *)menu)->setup;

    return setup->guard_back(setup->context);
}

/* ---- Following the server */

static void find_saved_seat(struct lobby *lobby)
{
    struct room_wish any = wish_for("", false);

    lobby->seat = (struct saved_seat){0};
    unfinished_claim(&lobby->seat, lobby->session, &any, NULL);
    saved_release(&lobby->seat);
}

static void remember_server(struct lobby *lobby)
{
    struct settings *settings = lobby->menu.screen.app->settings;
    const struct address *address = &lobby->session->where.address;
    struct address_text text = address_to_type(address->host, address->port);
    struct problem problem;

    if (lobby->session->where.kind != SERVER_REMOTE || strcmp(settings->server, text.text) == 0)
        return;
    text_copy(settings->server, sizeof settings->server, text.text);
    if (!settings_store("server", text.text, &problem))
        menu_complain(&lobby->menu, &problem);
}

static void on_listed(void *context, const struct message *reply)
{
    struct lobby *lobby = context;

    if (message_is_error(reply, ERR_IN_ROOM))
        return; /* a tournament has just seated the user */
    if (reply->kind == MSG_ERR) {
        screen_fail(&lobby->menu.screen, "%s", refusal_explain(reply).text);
        return;
    }
    lobby->menu.is_loading = false;
    lobby->session->persists |= !lobby->menu.screen.app->is_scripted;
    remember_server(lobby);
    find_saved_seat(lobby);
}

static void on_named(void *context, const struct message *reply)
{
    struct lobby *lobby = context;

    menu_tell_refusal(lobby, reply);
    lobby->has_signed_in = lobby->session->account.is_signed_in;
    lobby->has_stand_in = reply->kind == MSG_OK && !lobby->has_signed_in &&
                          !name_equal(lobby->name, lobby->session->name);
    if (lobby->has_stand_in)
        news_add(
            &lobby->list->chat, TONE_NOTICE,
            sentence_of("The name %s is in use, so you are %s.", lobby->name, lobby->session->name)
                .text);
    if (!lobby->is_in_room)
        room_list_follow(lobby->list, on_listed, lobby);
}

static void ask_for_lobby(struct lobby *lobby)
{
    if (lobby->greetings != 0)
        lobby->menu.complaint.text[0] = '\0'; /* it was about the connection before */
    lobby->greetings = lobby->session->greetings;
    if (*lobby->name && !lobby->session->is_named)
        account_take_name(lobby->session, &(struct name_wish){lobby->name, NAME_TRIES, true},
                          on_named, lobby);
    else
        room_list_follow(lobby->list, on_listed, lobby);
}

static void ring_for_invitations(struct lobby *lobby)
{
    if (lobby->list->invitation_count > lobby->invitations_rung)
        app_ring(lobby->menu.screen.app);
    lobby->invitations_rung = lobby->list->invitation_count;
}

static void return_after_signing_in(struct lobby *lobby)
{
    const struct offered_seat *seat = account_find_seat(lobby->session, "");

    lobby->has_signed_in = false;
    if (seat && seat->state == ROOM_PLAYING && !lobby->setup.only_watches)
        return_to_game(lobby);
}

/* A room may also be entered from a screen above the lobby, or at a tournament's call. */
static void follow_rooms_above(struct lobby *lobby)
{
    bool was_in_room = lobby->is_in_room;

    lobby->is_in_room = room_screen_find(lobby->menu.screen.app, lobby->session) != NULL;
    lobby->list->is_following &= !lobby->is_in_room;
    if (was_in_room && !lobby->is_in_room) {
        lobby->greetings = 0;
        lobby->menu.is_loading = true;
    }
}

static void update(struct menu *menu)
{
    struct lobby *lobby = (struct lobby *)menu;
    struct client_session *session = lobby->session;

    if (session->is_named && !lobby->has_stand_in)
        text_copy(lobby->name, sizeof lobby->name, session->name);
    follow_rooms_above(lobby);
    if (lobby->is_in_room)
        return;
    if (session->state == SESSION_ENDED)
        screen_fail(&menu->screen, "%s", session->problem.text);
    else if (session->greetings != lobby->greetings && client_session_is_idle(session))
        ask_for_lobby(lobby);
    if (session->state != SESSION_READY && session->persists) {
        menu->is_loading = false;
        lobby->list->count = lobby->list->people_count = lobby->list->invitation_count = 0;
        lobby->list->tournament_count = 0;
    }
    menu->is_waiting = session->state == SESSION_READY && !client_session_is_idle(session);
    ring_for_invitations(lobby);
    if (lobby->has_signed_in && screen_is_on_top(&menu->screen) && client_session_is_idle(session))
        return_after_signing_in(lobby);
}

static void resume(struct menu *menu, const struct screen *above)
{
    struct lobby *lobby = (struct lobby *)menu;
    const struct visit *visit = room_screen_visit(above);

    if (!visit)
        return;
    if (visit->wants_unfinished_game)
        lobby->setup.continue_game(lobby->setup.context);
    else if (*visit->model.tournament && visit->model.is_player &&
             lobby->session->state == SESSION_READY)
        table_screen_open(menu->screen.app, lobby->session, visit->model.tournament,
                          lobby->setup.start_game);
}

static void free_lobby(struct menu *menu)
{
    struct lobby *lobby = (struct lobby *)menu;

    lobby->list->is_following = false;
    client_session_forget(lobby->session, lobby);
    order_close(&lobby->order);
}

void lobby_open(struct app *app, const struct lobby_setup *setup, const struct problem *complaint)
{
    static const struct menu_type type = {lobby_fill, take, update, resume, free_lobby, guard_back};
    const struct destination *where = &setup->list->session->where;
    struct address_text address = address_to_type(where->address.host, where->address.port);
    struct sentence title = where->kind == SERVER_REMOTE ? sentence_of("Lobby of %s", address.text)
                                                         : sentence_of("Lobby of your server");
    struct lobby *lobby = menu_open(app, &type, sizeof *lobby, title.text);
    const char *given = app->options->plan.wish.name;

    if (!lobby)
        return;
    lobby->setup = *setup;
    lobby->list = setup->list;
    lobby->session = setup->list->session;
    text_copy(lobby->name, sizeof lobby->name, given);
    if (!*given)
        account_choose_name(lobby->session, app->settings, lobby->name);
    order_open(&lobby->order, app, lobby->session, lobby_club_tell_outcome, lobby);
    lobby->menu.is_loading = true;
    lobby->menu.prompt_label = _("Say:");
    lobby->menu.chat = &lobby->list->chat;
    if (lobby->session->greetings == 0)
        lobby->menu.screen.activity = sentence_of("Connecting to %s...", address.text);
    menu_complain(&lobby->menu, complaint);
}
