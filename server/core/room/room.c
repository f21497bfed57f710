#include "server/core/room/room.h"

#include <stdlib.h>
#include <string.h>

#include "server/core/audience/lobby.h"
#include "server/core/audience/wall.h"
#include "server/core/room/bot.h"
#include "server/core/room/deadline.h"
#include "server/core/room/mark.h"
#include "server/core/room/persist.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"
#include "server/core/room/watchers.h"

bool room_set_options(struct room *room, const struct room_options *options)
{
    if (options->bot && !bot_prepare(room))
        return false;
    char *terms = options_public_text(options);
    if (!terms)
        return false;
    free(room->terms);
    room->terms = terms;
    room->options = *options;
    return true;
}

struct room *room_new(struct core *core, const char *name, const struct room_options *options)
{
    struct room *room = calloc(1, sizeof *room);

    if (!room)
        return NULL;
    room->core = core;
    if (!deadline_open(room)) {
        free(room);
        return NULL;
    }
    room->id = ++core->last_room;
    text_copy(room->name, sizeof room->name, name);
    for (int i = 0; i < SEAT_COUNT; i++)
        room->seats[i] = (struct seat){.room = room, .grace_due = NEVER};
    list_init(&room->watchers.members);
    list_init(&room->in_core);
    list_init(&room->in_pairing);
    list_init(&room->in_unsettled);
    list_init(&room->in_unsaved);
    list_init(&room->in_running);
    list_init(&room->in_unannounced);
    list_init(&room->in_news);
    list_init(&room->in_wall_news);
    list_append(&core->rooms, &room->in_core);
    hash_add(&core->rooms_by_name, &room->by_name, room->name);
    room_mark(room);
    if (room_set_options(room, options))
        return room;
    room_free(room);
    return NULL;
}

void room_free(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        seat_clear(&room->seats[i]);
    bot_free(room);
    hash_remove(&room->core->rooms_by_name, &room->by_name);
    deadline_close(room);
    cursors_remove_member(&room->core->room_cursors, &room->in_core);
    list_remove(&room->in_pairing);
    list_remove(&room->in_unsettled);
    list_remove(&room->in_unsaved);
    list_remove(&room->in_running);
    list_remove(&room->in_unannounced);
    cursors_remove_member(&room->core->followers, &room->in_news);
    cursors_remove_member(&room->core->walls, &room->in_wall_news);
    buffer_free(&room->watchers.chat);
    buffer_free(&room->earlier_chat);
    free(room->offer.terms);
    game_free(&room->game);
    buffer_free(&room->history);
    free(room->terms);
    free(room);
}

struct room *room_find(const struct core *core, const char *name)
{
    struct hash_entry *entry = hash_find(&core->rooms_by_name, name);

    return entry ? CONTAINER_OF(entry, struct room, by_name) : NULL;
}

static void update_pairing(struct room *room)
{
    if (!room->quick || room->state != ROOM_WAITING || room_connected_count(room) == 0)
        list_remove(&room->in_pairing);
    else if (!list_is_linked(&room->in_pairing))
        list_append(&room->core->pairing, &room->in_pairing);
}

static void close_room(struct room *room)
{
    room_dismiss_watchers(room);
    if (room_is_listed(room))
        lobby_note_gone(room);
    wall_note_gone(room);
    persist_room_closed(room);
    room_free(room);
}

static void settle(struct room *room)
{
    if (!room->seats[0].taken && !room->seats[1].taken && !room_kept_seat(room)) {
        close_room(room);
        return;
    }
    if (room->has_new_turn)
        bot_follow(room);
    room->has_new_turn = false;
    update_pairing(room);
    wall_note_change(room);
    wait_release_players(room);
    deadline_update(room);
}

void rooms_settle(struct core *core)
{
    for (struct list *link; (link = list_pop(&core->unsettled));)
        settle(CONTAINER_OF(link, struct room, in_unsettled));
}
