#include "client/menu/room_list.h"

#include <signal.h>
#include <string.h>

#include "client/text/refusal.h"

static struct listed_room *find_room(struct room_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_equal(list->rooms[i].name, name))
            return &list->rooms[i];
    return NULL;
}

static void remove_room(struct room_list *list, struct listed_room *room)
{
    if (room)
        memmove(room, room + 1, (size_t)(list->rooms + --list->count - room) * sizeof *room);
}

/* On a crowded server, a free seat matters more than one more game to watch. */
static void make_space(struct room_list *list)
{
    for (int i = 0; i < list->count && list->count == ROOM_LIST_MAX; i++)
        if (!list->rooms[i].has_free_seat)
            remove_room(list, &list->rooms[i]);
}

static void take_room(struct room_list *list, const struct message *message)
{
    struct listed_room *room = find_room(list, message->room);
    bool has_free_seat = message->state == ROOM_WAITING;

    if (!room && has_free_seat)
        make_space(list);
    if (!room && list->count == ROOM_LIST_MAX)
        return;
    if (!room) {
        room = &list->rooms[list->count++];
        room->id = ++list->last_id;
    }
    text_copy(room->name, sizeof room->name, message->room);
    text_copy(room->description, sizeof room->description, narrate_room(message).text);
    room->has_free_seat = has_free_seat;
}

static void take_hello(struct room_list *list, const struct message *hello)
{
    text_copy(list->name, sizeof list->name, hello->name);
    if (hello->auth && !list->password) {
        list->needs_password = true;
        list->ended = true;
        return;
    }
    if (hello->auth)
        link_send(list->link, "AUTH %s", list->password);
    list->name_attempts = 1;
    if (list->wanted_name)
        link_send(list->link, "NAME %s", list->wanted_name);
    link_send(list->link, "LOBBY on");
}

static void take_error(struct room_list *list, const struct message *error)
{
    struct sentence why = refusal_explain_text(error, &(struct model){0}, NULL);
    bool name_is_taken = strcmp(error->word, error_names[ERR_NAME_TAKEN]) == 0;

    /* Two machines often have the same login name. */
    if (name_is_taken && list->wanted_name && list->name_attempts < 9) {
        link_send(list->link, "NAME %s%d", list->wanted_name, ++list->name_attempts);
        return;
    }
    if (name_is_taken)
        why = sentence_of("that name is taken");
    if (list->ready || name_is_taken) {
        news_add(&list->chat, TONE_NEWS, sentence_of("Sorry: %s.", why.text).text);
        return;
    }
    list->needs_password = strcmp(error->word, error_names[ERR_BAD_PASSWORD]) == 0;
    problem_format(&list->problem, "%s", why.text);
    list->ended = true;
}

static void take_bye(struct room_list *list, const struct message *bye)
{
    problem_format(&list->problem, "%s", refusal_explain_bye(bye->word).text);
    list->ended = true;
}

static void on_message(void *context, const struct message *message)
{
    struct room_list *list = context;

    if (list->ended)
        return;
    if (message->kind == MSG_HELLO)
        take_hello(list, message);
    else if (message->kind == MSG_ERR)
        take_error(list, message);
    else if (message->kind == MSG_BYE)
        take_bye(list, message);
    else if (message->kind == MSG_ROOM)
        take_room(list, message);
    else if (message->kind == MSG_GONE)
        remove_room(list, find_room(list, message->room));
    else if (message->kind == MSG_CHAT)
        news_add(&list->chat, TONE_CHAT, sentence_of("<%s> %s", message->name, message->text).text);
    else if (message->kind == MSG_SKIPPED)
        news_add(&list->chat, TONE_NEWS, narrate_news(&(struct model){0}, message).text);
    else if (message->kind == MSG_OK && strcmp(message->word, "NAME") == 0 && message->argument)
        text_copy(list->name, sizeof list->name, message->argument);
    list->ready |= message->kind == MSG_OK && strcmp(message->word, "LOBBY") == 0;
}

static void on_down(void *context, const struct problem *problem)
{
    struct room_list *list = context;

    if (!list->ended)
        list->problem = *problem;
    list->ended = true;
}

bool room_list_open(struct room_list *list, struct event_base *base,
                    const struct client_options *options)
{
    struct link_listener listener = {.context = list, .message = on_message, .down = on_down};

    memset(list, 0, sizeof *list);
    list->password = options->server.core.password;
    list->wanted_name = *options->name ? options->name : client_usual_name(options);
    list->link = signal(SIGPIPE, SIG_IGN) != SIG_ERR ? link_new(base, &listener) : NULL;
    if (!list->link)
        return FAIL(&list->problem, "out of memory");
    list->ended = !link_dial(list->link, &options->address, &list->problem);
    while (!list->ended && (!list->ready || link_is_busy(list->link)))
        list->ended |= event_base_loop(base, EVLOOP_ONCE) != 0;
    return !list->ended;
}

void room_list_close(struct room_list *list, struct event_base *base)
{
    if (list->link && !list->ended)
        link_send(list->link, "QUIT");
    while (list->link && !list->ended && link_is_busy(list->link) &&
           event_base_loop(base, EVLOOP_ONCE) == 0)
        continue;
    link_free(list->link);
    list->link = NULL;
}
