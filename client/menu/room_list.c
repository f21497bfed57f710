#include "client/menu/room_list.h"

#include <string.h>

#include "client/text/club.h"
#include "client/text/listing.h"
#include "client/text/narrate.h"

/* Takes an item out of an array of `*count`, unless the index is negative. */
static void remove_item(void *items, size_t size, int *count, int index)
{
    if (index < 0)
        return;
    char *item = (char *)items + (size_t)index * size;
    memmove(item, item + size, (size_t)(--*count - index) * size);
}

/* Each item starts with its name. -1 if none has this one. */
static int find_item(const void *items, size_t size, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (name_equal((const char *)items + (size_t)i * size, name))
            return i;
    return -1;
}

static void remove_named(void *items, size_t size, int *count, const char *name)
{
    remove_item(items, size, count, find_item(items, size, *count, name));
}

const struct listed_room *room_list_find(const struct room_list *list, const char *name)
{
    int index = find_item(list->rooms, sizeof *list->rooms, list->count, name);

    return index < 0 ? NULL : &list->rooms[index];
}

bool room_list_has_person(const struct room_list *list, const char *name)
{
    return find_item(list->people, sizeof *list->people, list->people_count, name) >= 0;
}

bool room_list_has_invitation(const struct room_list *list, const char *room)
{
    return find_item(list->invitations, sizeof *list->invitations, list->invitation_count, room) >=
           0;
}

void room_list_drop_invitation(struct room_list *list, const char *room)
{
    remove_named(list->invitations, sizeof *list->invitations, &list->invitation_count, room);
}

/* A game that one player has stepped away from is still live. */
static enum room_group group_of(const struct message *room)
{
    if (room->state == ROOM_WAITING)
        return room->away || room->name ? ROOM_IS_IDLE : ROOM_HAS_SEAT;
    bool is_deserted = room->away && (strchr(room->away, ',') || room->options->bot);
    return room->state == ROOM_PLAYING && !is_deserted ? ROOM_IS_LIVE : ROOM_IS_IDLE;
}

/* On a crowded server, a free seat matters more than one more game to watch. */
static void make_space(struct room_list *list, enum room_group newcomer)
{
    for (enum room_group group = ROOM_IS_IDLE; group > newcomer; group--)
        for (int i = 0; i < list->count && list->count == ROOM_LIST_MAX; i++)
            if (list->rooms[i].group == group)
                remove_item(list->rooms, sizeof *list->rooms, &list->count, i);
}

static void take_room(struct room_list *list, const struct message *message)
{
    int index = find_item(list->rooms, sizeof *list->rooms, list->count, message->room);

    if (index < 0) {
        make_space(list, group_of(message));
        if (list->count == ROOM_LIST_MAX)
            return;
        index = list->count++;
        list->rooms[index].id = ++list->last_id;
    }
    struct listed_room *room = &list->rooms[index];
    text_copy(room->name, sizeof room->name, message->room);
    text_copy(room->description, sizeof room->description, listing_room(message).text);
    struct sentence away = sentence_of("%s", message->away ? message->away : "");
    const char *second = text_split(away.text, ',');
    text_copy(room->away[0], NAME_SIZE, away.text);
    text_copy(room->away[1], NAME_SIZE, second ? second : "");
    room->group = group_of(message);
    room->has_free_seat = message->state == ROOM_WAITING &&
                          (!message->name || name_equal(message->name, list->session->name));
    room->pairs = message->state == ROOM_WAITING && message->pairing;
    room->has_game = message->state != ROOM_WAITING;
}

static void take_tournament(struct room_list *list, const struct message *message)
{
    struct listed_tournament *all = list->tournaments;
    int index = find_item(all, sizeof *all, list->tournament_count, message->tournament);

    if (message->summary.state == TOURNAMENT_OVER) {
        list->has_past_tournaments |= message->summary.round > 0;
        remove_item(all, sizeof *all, &list->tournament_count, index);
        return;
    }
    if (index < 0 && list->tournament_count < LIVE_TOURNAMENTS_MAX) {
        index = list->tournament_count++;
        all[index].id = ++list->last_id;
    }
    if (index >= 0)
        heading_read(&all[index].heading, message, 0);
}

static void take_presence(struct room_list *list, const struct message *message)
{
    remove_named(list->people, sizeof *list->people, &list->people_count, message->name);
    if (message->kind == MSG_PRESENT && list->people_count < PEOPLE_MAX &&
        !name_equal(message->name, list->session->name)) {
        struct listed_person *person = &list->people[list->people_count++];
        text_copy(person->name, sizeof person->name, message->name);
        person->is_claimed = message->is_claimed;
    }
}

static void take_claim(struct room_list *list, const char *name)
{
    int index = find_item(list->people, sizeof *list->people, list->people_count, name);

    if (index >= 0)
        list->people[index].is_claimed = true;
}

/* With no house rules, the line has the usual ones. */
static void take_house(struct room_list *list, const struct room_options *house)
{
    struct room_options usual = options_default();

    list->house = *narrate_changes(&usual, house).text ? *house : usual;
}

static void take_invitation(struct room_list *list, const struct message *message)
{
    room_list_drop_invitation(list, message->room);
    if (list->invitation_count == INVITATIONS_MAX)
        remove_item(list->invitations, sizeof *list->invitations, &list->invitation_count, 0);

    struct invited_room *room = &list->invitations[list->invitation_count++];
    room->id = ++list->last_id;
    text_copy(room->name, sizeof room->name, message->room);
    text_copy(room->host, sizeof room->host, message->name);
    room->host_is_claimed = message->is_claimed;
    text_copy(room->description, sizeof room->description, listing_terms(message->options).text);
    if (list->is_following)
        news_add(
            &list->chat, TONE_NOTICE,
            sentence_of("%s invites you.", narrate_name(message->name, message->is_claimed).text)
                .text);
}

/* An older server lists rooms with ROOM, which otherwise means the user's own room. Private
 * rooms are listed only for the host's commands. */
static void take_lobby_news(struct room_list *list, const struct message *message)
{
    enum message_kind kind = message->kind;
    /* A tournament's room that a player has left has neither a game nor a seat to offer. */
    bool is_spent = kind == MSG_LISTED && message->tournament && message->state == ROOM_WAITING;

    if (kind == MSG_GONE || is_spent)
        remove_named(list->rooms, sizeof *list->rooms, &list->count, message->room);
    else if (kind == (list->session->has_details ? MSG_LISTED : MSG_ROOM) && !message->is_private)
        take_room(list, message);
    else if (kind == MSG_PROGRESS ||
             (kind == MSG_TOURNAMENT && message->summary.state == TOURNAMENT_OVER))
        take_tournament(list, message);
    else if (kind == MSG_PRESENT || kind == MSG_ABSENT)
        take_presence(list, message);
    else if (kind == MSG_CHAT)
        news_add(&list->chat, TONE_CHAT,
                 sentence_of("<%s> %s", narrate_name(message->name, message->is_claimed).text,
                             message->text)
                     .text);
    else if (kind == MSG_CLAIMED)
        take_claim(list, message->name);
    else if (kind == MSG_NOTICE || kind == MSG_HOST)
        news_add(&list->chat, TONE_NOTICE, club_news(message).text);
    else if (kind == MSG_SKIPPED)
        news_add(&list->chat, TONE_NEWS, narrate_news(&(struct model){0}, message).text);
}

static void on_message(void *context, const struct message *message)
{
    struct room_list *list = context;

    if (message->kind == MSG_INVITED && message->options)
        take_invitation(list, message);
    else if (message->kind == MSG_UNINVITED)
        room_list_drop_invitation(list, message->room);
    else if (message->kind == MSG_HOUSE)
        take_house(list, message->options);
    else if (list->is_following)
        take_lobby_news(list, message);
}

void room_list_open(struct room_list *list, struct client_session *session)
{
    list->session = session;
    client_session_listen(session, &list->listener, on_message, list);
}

void room_list_follow(struct room_list *list, message_taker *reply, void *context)
{
    list->count = 0;
    list->people_count = 0;
    list->tournament_count = 0;
    list->house = options_default();
    list->is_following = true;
    if (list->session->has_club && !list->has_past_tournaments)
        client_session_ask(list->session, NULL, NULL, "TABLE");
    client_session_ask(list->session, reply, context, "LOBBY on");
}

void room_list_stop_following(struct room_list *list)
{
    list->is_following = false;
    client_session_ask(list->session, NULL, NULL, "LOBBY off");
}
