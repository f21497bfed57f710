/* A follower's list of rooms, which must come out right however late it reads the news. */
#include <string.h>

#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "tests/sim/sim.h"

/* The room's index, or the count. */
static int find_room(const struct lobby_view *view, const char *name)
{
    char start[ROOM_LINE_SIZE];
    int index = 0;

    text_format(start, sizeof start, "ROOM %s ", name);
    while (index < view->count && strncmp(view->rooms[index], start, strlen(start)) != 0)
        index++;
    return index;
}

void lobby_view_begin(struct client *client)
{
    client->lobby.is_following = true;
    client->lobby.count = 0;
    client->details.people.count = 0;
}

static void hear_room(struct lobby_view *view, const struct message *message)
{
    struct buffer line = {0};
    int index = find_room(view, message->room);
    struct message room = *message;

    room.kind = MSG_ROOM;
    message_write(&line, &room);
    EXPECT(index < MAX_LISTED && buffer_length(&line) < ROOM_LINE_SIZE);
    text_copy(view->rooms[index], ROOM_LINE_SIZE, buffer_text(&line));
    text_copy(view->latest, ROOM_LINE_SIZE, buffer_text(&line));
    view->count = int_max(view->count, index + 1);
    buffer_free(&line);
}

static void hear_gone(struct lobby_view *view, const char *name)
{
    int index = find_room(view, name);

    if (index < view->count)
        memmove(view->rooms[index], view->rooms[--view->count], ROOM_LINE_SIZE);
}

static bool shows_entry(const struct message *message)
{
    static const char *const commands[] = {"JOIN", "WATCH", "RESUME", NULL};

    if (message->kind == MSG_OK && message->tournament && !message->role) /* with no seat */
        return false;
    return message->kind == MSG_START ||
           (message->kind == MSG_OK && text_keyword(message->word, commands) >= 0);
}

/* Without DETAILS, only now is it clear that the latest ROOM line was about the client's own room.
 */
static void enter_room(struct sim *sim, struct client *client)
{
    struct room_options options;
    struct message room;

    client->lobby.is_following = false;
    client->lobby.latest[strcspn(client->lobby.latest, "\n")] = '\0';
    EXPECT(message_read(client->lobby.latest, &room, &options));
    model_apply(&client->model, &room, sim->rig.now);
}

bool lobby_view_hear(struct sim *sim, struct client *client, const struct message *message)
{
    struct lobby_view *view = &client->lobby;

    EXPECT(view->is_following || message->kind != MSG_GONE);
    if (!view->is_following)
        return false;
    if (message->kind == MSG_ROOM && client->details.is_on)
        view->is_following = false;
    else if (message->kind == MSG_ROOM || message->kind == MSG_LISTED)
        hear_room(view, message);
    else if (message->kind == MSG_GONE)
        hear_gone(view, message->room);
    else if (shows_entry(message))
        enter_room(sim, client);
    return message->kind == MSG_ROOM && view->is_following;
}

void lobby_view_check(const struct sim *sim, const struct client *client)
{
    const struct lobby_view *view = &client->lobby;
    struct buffer line = {0};
    int listed = 0;

    if (!cursor_is_open(&client->session->news) || !view->is_following)
        return;
    LIST_EACH (link, &sim->rig.core->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_core);
        if (!room_is_listed(room))
            continue;
        int index = find_room(view, room->name);
        buffer_clear(&line);
        report_room_in(&line, room, MSG_ROOM);
        EXPECT(index < view->count && strcmp(view->rooms[index], buffer_text(&line)) == 0);
        listed++;
    }
    EXPECT(listed == view->count);
    buffer_free(&line);
}
