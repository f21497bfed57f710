#include "client/menu/lobby_rows.h"

#include "client/net/account.h"
#include "client/net/entry.h"
#include "client/play/invitation.h"
#include "client/text/tournament.h"

enum { TOURNAMENTS_SHOWN = 4 };

bool lobby_would_join(const struct lobby *lobby, const struct listed_room *room)
{
    return room->has_free_seat && !lobby->setup.only_watches;
}

static void add_rooms(struct lobby *lobby, enum room_group group)
{
    for (int i = 0; i < lobby->list->count; i++) {
        const struct listed_room *room = &lobby->list->rooms[i];
        struct sentence label = lobby_would_join(lobby, room) ? sentence_of("Join %s", room->name)
                                : room->group == ROOM_IS_IDLE ? sentence_of("Visit %s", room->name)
                                                              : sentence_of("Watch %s", room->name);
        if (room->group == group && !room_list_has_invitation(lobby->list, room->name))
            menu_add(&lobby->menu, ROW_ACTION, room->id, label.text, room->description,
                     room->description);
    }
}

static void add_invitations(struct lobby *lobby)
{
    for (int i = 0; i < lobby->list->invitation_count; i++) {
        const struct invited_room *room = &lobby->list->invitations[i];
        menu_add(&lobby->menu, ROW_ACTION, room->id,
                 sentence_of("Accept %s's invitation",
                             narrate_name(room->host, room->host_is_claimed).text)
                     .text,
                 room->description, NULL);
    }
}

/* A private room is not listed, so its seat is offered without proof that the room is there. */
static bool has_game_to_return_to(const struct lobby *lobby)
{
    const struct saved_seat *seat = &lobby->seat;
    const struct listed_room *room = room_list_find(lobby->list, seat->room);

    if (account_find_seat(lobby->session, ""))
        return true;
    if (room && !*seat->key)
        return name_equal(room->away[0], seat->name) || name_equal(room->away[1], seat->name);
    return *seat->room && (*seat->key || lobby->list->count == ROOM_LIST_MAX);
}

int lobby_list_games(const struct lobby *lobby, const char *names[ROOM_LIST_MAX])
{
    int count = 0;

    for (int i = 0; i < lobby->list->count; i++)
        if (lobby->list->rooms[i].has_game)
            names[count++] = lobby->list->rooms[i].name;
    return count;
}

/* Someone who is absent from a tournament can enter no other. */
int lobby_list_entries(const struct lobby *lobby, const char *names[LIVE_TOURNAMENTS_MAX])
{
    const struct client_session *session = lobby->session;
    const char *own = session->entry.saved.room;
    int count = 0;

    for (int i = 0; i < lobby->list->tournament_count && !lobby->setup.only_watches; i++) {
        const struct heading *heading = &lobby->list->tournaments[i].heading;
        if (entry_can_enter(session, heading) &&
            (!entry_can_withdraw(session, own) || name_equal(own, heading->name)))
            names[count++] = heading->name;
    }
    return count;
}

static void add_entry_rows(struct lobby *lobby)
{
    const char *own = lobby->session->entry.saved.room;
    const char *names[LIVE_TOURNAMENTS_MAX];
    int count = lobby_list_entries(lobby, names);
    bool can_withdraw = entry_can_withdraw(lobby->session, own);

    if (count > 0)
        menu_add(
            &lobby->menu, ROW_ACTION, ENTER,
            count > 1
                ? _("Enter a tournament")
                : sentence_of(can_withdraw ? N_("Return to %s") : N_("Enter %s"), names[0]).text,
            NULL, _("You are paired from the next round on."))
            ->key = 'e';
    if (can_withdraw)
        menu_add(&lobby->menu, ROW_ACTION, WITHDRAW, sentence_of("Withdraw from %s", own).text,
                 NULL, _("You are paired no more. Your points stay, and you can enter again."))
            ->key = 'w';
}

/* A server that has never had a tournament shows none of these. */
static void add_tournaments(struct lobby *lobby)
{
    const struct room_list *list = lobby->list;

    for (int i = 0; i < list->tournament_count; i++) {
        const struct heading *heading = &list->tournaments[i].heading;
        struct sentence summary = tournament_summary(heading);
        if (i >= list->tournament_count - TOURNAMENTS_SHOWN ||
            entry_is_for(lobby->session, heading->name))
            menu_add(&lobby->menu, ROW_ACTION, list->tournaments[i].id,
                     sentence_of("Tournament %s", heading->name).text, summary.text, summary.text);
    }
    add_entry_rows(lobby);
}

static void add_keyed_rows(struct lobby *lobby)
{
    const char *games[ROOM_LIST_MAX];

    if (lobby->list->people_count > 0)
        menu_add(&lobby->menu, ROW_ACTION, INVITE, _("Invite someone"), NULL,
                 _("Opens a room, and keeps its other seat for someone who is here."))
            ->key = 'i';
    if (lobby->session->has_details && lobby_list_games(lobby, games) > 0)
        menu_add(&lobby->menu, ROW_ACTION, PEEK, _("Peek at a game"), NULL,
                 _("Shows its board as it is now, without entering the room."))
            ->key = 'p';
}

static void add_club_rows(struct lobby *lobby)
{
    struct menu *menu = &lobby->menu;
    const struct client_session *session = lobby->session;

    if (session->is_admin)
        menu_add(menu, ROW_ACTION, HOST, _("Host's menu"), NULL,
                 _("The people and the rooms, announcements, house rules and bans."))
            ->key = 'h';
    menu_add(menu, ROW_ACTION, STANDINGS, _("Standings and ratings"), NULL,
             _("Today's results, those of all time, and a page for each player."))
        ->key = 's';
    if (lobby->list->has_past_tournaments || lobby->list->tournament_count > TOURNAMENTS_SHOWN)
        menu_add(menu, ROW_ACTION, TOURNAMENTS, _("All tournaments"), NULL,
                 _("The finished ones too, with their tables and games."))
            ->key = 't';
    if (session->account.is_signed_in)
        menu_add(menu, ROW_ACTION, CLAIM, _("Your code"), NULL,
                 _("Shows it for another device, or forgets it on this one."))
            ->key = 'c';
    else
        menu_add(menu, ROW_ACTION, CLAIM, _("Claim your name"), NULL,
                 _("Then nobody else can use it on this server, and you can play rated games."))
            ->key = 'c';
    if (*invitation_of(session, NULL, NULL).link.text)
        menu_add(menu, ROW_ACTION, SHARE, _("Link for phones"), NULL, _("Shows it with a QR code."))
            ->key = 'l';
}

static struct sentence tell_who_is_here(const struct lobby *lobby)
{
    const struct room_list *list = lobby->list;
    struct sentence names = sentence_of("%s", "");

    if (!lobby->session->has_details || lobby->session->state != SESSION_READY)
        return names;
    for (int i = 0; i < list->people_count; i++)
        names = sentence_of("%s%s%s", names.text, i > 0 ? ", " : "",
                            narrate_name(list->people[i].name, list->people[i].is_claimed).text);
    return list->people_count > 0
               ? sentence_of("In the lobby (%d): %s", list->people_count, names.text)
               : sentence_of("Nobody else is in the lobby.");
}

static struct sentence choose_remark(const struct lobby *lobby)
{
    struct invitation invitation = invitation_of(lobby->session, NULL, NULL);

    if (lobby->session->state != SESSION_READY)
        return sentence_of("The connection is lost. Reconnecting...");
    if (invitation.count == 0)
        return sentence_of("%s", "");
    return sentence_of("%s: %s", invitation.ways[0].label, invitation.ways[0].command.text);
}

/* When the selected room goes, the selection never falls to a stranger's. */
void lobby_fill(struct menu *menu)
{
    struct lobby *lobby = (struct lobby *)menu;
    bool joins = !lobby->setup.only_watches;

    menu->remark = choose_remark(lobby);
    menu->footnote = tell_who_is_here(lobby);
    if (joins && has_game_to_return_to(lobby))
        menu_add(menu, ROW_ACTION, RETURN, _("Return to your game"), NULL, NULL);
    add_invitations(lobby);
    if (joins)
        add_rooms(lobby, ROOM_HAS_SEAT);
    menu->fallback = menu->count;
    if (joins)
        menu_add(menu, ROW_ACTION, NEW_GAME, _("New game"), NULL, NULL);
    add_tournaments(lobby);
    add_rooms(lobby, ROOM_IS_LIVE);
    if (!joins)
        add_rooms(lobby, ROOM_HAS_SEAT);
    add_rooms(lobby, ROOM_IS_IDLE);
    menu->fallback = joins ? menu->fallback : menu->count;
    menu_add(menu, ROW_ACTION, PRIVATE, _("Private room"), NULL,
             _("Needs the name and key that your friend chose. Any other name opens a new room."));
    menu_add(menu, ROW_ACTION, PAST, _("Past games"), NULL, NULL);
    menu_add(menu, ROW_ACTION, RENAME, _("Your name"),
             narrate_name(lobby->session->name, lobby->session->account.is_signed_in).text, NULL);
    add_keyed_rows(lobby);
    if (lobby->session->has_club)
        add_club_rows(lobby);
}
