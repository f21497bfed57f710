#include "client/net/entry.h"

#include <string.h>

#include "client/net/account.h"
#include "client/net/unfinished.h"

static struct client_session *session_of(void *entry)
{
    return CONTAINER_OF(entry, struct client_session, entry);
}

static void tell(const struct tournament_entry *entry, const struct message *message)
{
    entry->take(entry->context, message);
}

/* `room` may be NULL. */
static void note_seat(struct tournament_entry *entry, const char *room, enum role role)
{
    text_copy(entry->room, sizeof entry->room, room ? room : "");
    entry->role = role;
}

bool entry_is_for(const struct client_session *session, const char *tournament)
{
    return session->entry.is_known && name_equal(session->entry.saved.room, tournament);
}

bool entry_is_in(const struct client_session *session)
{
    return session->entry.is_known && session->entry.attendance == ATTENDANCE_IN;
}

bool entry_can_enter(const struct client_session *session, const struct heading *heading)
{
    return heading->state != TOURNAMENT_OVER && !entry_is_in(session) &&
           (heading_takes_entries(heading) || entry_is_for(session, heading->name));
}

bool entry_can_withdraw(const struct client_session *session, const char *tournament)
{
    return entry_is_for(session, tournament) && session->entry.attendance != ATTENDANCE_WITHDRAWN;
}

/* ---- On disk */

bool entry_find_saved(struct client_session *session, const char *name, const char *tournament)
{
    struct path server = unfinished_server_name(session);
    struct room_options any = options_default();

    return *server.text &&
           saved_claim(&session->entry.saved, &(struct seat_query){.is_entry = true,
                                                                   .server = server.text,
                                                                   .whole = true,
                                                                   .room = tournament,
                                                                   .name = name,
                                                                   .options = &any});
}

void entry_use_token(struct client_session *session, const char *tournament, const char *token)
{
    struct saved_seat *saved = &session->entry.saved;

    text_copy(saved->token, sizeof saved->token, token);
    text_copy(saved->room, sizeof saved->room, tournament);
}

void entry_release(struct client_session *session)
{
    saved_release(&session->entry.saved);
    session->entry.is_known = false;
}

static void forget(struct tournament_entry *entry)
{
    saved_forget(&entry->saved);
    entry->is_known = false;
}

static void store(struct tournament_entry *entry, const char *tournament, const char *token,
                  const char *name)
{
    struct saved_seat *saved = &entry->saved;
    struct problem problem;

    saved_forget(saved);
    text_copy(saved->token, sizeof saved->token, token);
    text_copy(saved->room, sizeof saved->room, tournament);
    text_copy(saved->name, sizeof saved->name, name);
    saved->server = unfinished_server_name(session_of(entry));
    if (*saved->server.text && !saved_write_entry(saved, &problem))
        entry->warning = problem;
}

static void keep(struct tournament_entry *entry, const char *tournament, const char *token)
{
    const struct client_session *session = session_of(entry);

    entry->is_known = true;
    entry->has_finished = false;
    /* At a sign-in, ENTERED comes before the OK that gives the session its name. */
    if (strcmp(entry->saved.token, token) != 0)
        store(entry, tournament, token,
              client_session_is_answering(session, &session->account)
                  ? session->account.naming.wanted
                  : session->name);
}

/* Only the server knows whose a token from the host is. */
static void keep_given_token(struct tournament_entry *entry, const struct message *resumed)
{
    char token[sizeof entry->saved.token];

    text_copy(token, sizeof token, entry->saved.token);
    if (resumed->tournament && resumed->name && !name_equal(entry->saved.name, resumed->name))
        store(entry, resumed->tournament, token, resumed->name);
}

/* ---- Returning */

/* A server that has never heard of the tournament may have been started on another database, so
 * the token is kept for the next connection. */
static void on_inquiry_reply(void *context, const struct message *reply)
{
    struct tournament_entry *entry = context;
    bool is_news = !entry->has_finished && entry->attendance != ATTENDANCE_WITHDRAWN &&
                   (entry->is_known || reply->kind == MSG_OK);

    entry->is_known = false;
    if (reply->kind == MSG_OK)
        forget(entry);
    if (is_news)
        tell(entry, &(struct message){.kind = MSG_ERR, .tournament = entry->saved.room});
}

static void on_resume_reply(void *context, const struct message *reply)
{
    struct tournament_entry *entry = context;

    if (reply->kind == MSG_OK) {
        keep_given_token(entry, reply);
        note_seat(entry, reply->role != ROLE_NONE ? reply->argument : NULL, reply->role);
        tell(entry, reply);
    } else if (message_is_error(reply, ERR_BAD_TOKEN)) {
        client_session_ask(session_of(entry), on_inquiry_reply, entry, "TABLE %s round=1",
                           entry->saved.room);
    }
}

static void resume(struct client_session *session)
{
    struct tournament_entry *entry = &session->entry;

    entry->room[0] = '\0';
    if (*entry->saved.token)
        client_session_ask(session, on_resume_reply, entry, "RESUME %s", entry->saved.token);
}

/* ---- Entering and withdrawing */

/* Someone who has signed in on another machine may be in the middle of a game. */
static void on_reply(void *context, const struct message *reply)
{
    struct tournament_entry *entry = context;
    struct client_session *session = session_of(entry);
    const struct offered_seat *seat = account_find_seat(session, "");

    if (reply->kind == MSG_OK && reply->token && reply->argument) {
        keep(entry, reply->argument, reply->token);
        entry->attendance = ATTENDANCE_IN;
        session->is_named = true;
        if (seat && seat->state == ROOM_PLAYING)
            resume(session);
    } else if (reply->kind == MSG_OK) {
        entry->attendance = ATTENDANCE_WITHDRAWN;
    }
    entry->news.text[0] = '\0';
    if (entry->reply)
        entry->reply(entry->asker, reply);
}

/* The reply is the entry's own, so that the token is kept even if the asker has gone by then. */
void entry_enter(struct client_session *session, const struct heading *tournament,
                 message_taker *reply, void *context)
{
    session->entry.reply = reply;
    session->entry.asker = context;
    if (!entry_is_in(session))
        session->entry.system = tournament->system;
    client_session_ask(session, on_reply, &session->entry, "ENTER %s", tournament->name);
}

void entry_withdraw(struct client_session *session, message_taker *reply, void *context)
{
    session->entry.reply = reply;
    session->entry.asker = context;
    client_session_ask(session, on_reply, &session->entry, "WITHDRAW");
}

/* ---- Events */

static void take_attendance(struct tournament_entry *entry, const struct message *message)
{
    bool has_changed = entry->is_known ? entry->attendance != message->attendance
                                       : message->attendance != ATTENDANCE_WITHDRAWN;

    keep(entry, message->tournament, message->token);
    entry->attendance = message->attendance;
    if (has_changed)
        tell(entry, message);
}

static void take_end(struct tournament_entry *entry, const struct message *message)
{
    struct message finished = *message;

    finished.kind = MSG_FINISHED;
    entry->has_finished = true;
    forget(entry);
    tell(entry, &finished);
}

static void on_message(void *context, const struct message *message)
{
    struct tournament_entry *entry = context;
    enum message_kind kind = message->kind;
    bool has_ended_unseen = kind == MSG_TOURNAMENT && message->summary.state == TOURNAMENT_OVER &&
                            client_session_is_answering(session_of(entry), entry);

    if (kind == MSG_PROGRESS && name_equal(message->tournament, entry->saved.room))
        entry->system = message->summary.system;
    if (kind == MSG_PAIRED && message->room)
        note_seat(entry, message->room, message->role);
    if (kind == MSG_ENTERED)
        take_attendance(entry, message);
    else if ((kind == MSG_FINISHED || has_ended_unseen) &&
             name_equal(message->tournament, entry->saved.room))
        take_end(entry, message);
    else if (kind == MSG_PAIRED || kind == MSG_CALLED || kind == MSG_AWARDED)
        tell(entry, message);
}

void entry_open(struct client_session *session, message_taker *take, void *context)
{
    struct tournament_entry *entry = &session->entry;

    entry->take = take;
    entry->context = context;
    session->on_ready = resume;
    client_session_listen(session, &entry->listener, on_message, entry);
}
