#include "server/core/session.h"

#include <stdlib.h>
#include <string.h>

#include "server/core/audience/audience.h"
#include "server/core/audience/presence.h"
#include "server/core/audience/reviews.h"
#include "server/core/club/bans.h"
#include "server/core/names.h"
#include "server/core/origin.h"
#include "server/core/pace.h"
#include "server/core/room/invitation.h"
#include "server/core/room/seat.h"
#include "server/core/room/watchers.h"
#include "server/core/suspend.h"

void session_greet(struct session *session)
{
    session_send(session, &(struct message){.kind = MSG_HELLO,
                                            .word = "gomoku",
                                            .number = PROTOCOL_VERSION,
                                            .name = session->name,
                                            .auth = session->authorised ? NULL : "required",
                                            .is_admin = !session->origin});
    if (session->authorised)
        session_note(session, "Type HELP for the commands, or JOIN to play.");
    else
        session_note(session, "This server has a password: type AUTH and the password, or HELP.");
}

void session_free(struct session *session)
{
    struct core *core = session->core;

    session->owner = NULL; /* so that it is sent nothing more */
    lines_reset(&session->input);
    buffer_free(&session->output);
    session_count_bytes(session);
    core->session_count--;
    origin_count(session->origin, -1, 0);
    hash_remove(&core->sessions_by_name, &session->by_name);
    timers_unregister(&core->timers, &session->timer);
    session_complete_command(session);
    cursors_remove_member(&core->session_cursors, &session->in_core);
    task_close(&session->task);
    list_remove(&session->in_changed);
    list_remove(&session->in_background);
    cursors_remove_member(&core->people_followers, &session->in_present);
    audience_remove(session);
    reviews_leave(session);
    free(session->ignored);
    free(session);
}

void session_rename(struct session *session, const char *name)
{
    bool is_someone_else = !name_equal(session->name, name);

    if (strcmp(session->name, name) == 0)
        return;
    presence_remove(session);
    if (is_someone_else) {
        invitations_take_back(session);
        session->signed_in = session->knows_code = false;
    }
    names_give(session, name);
    presence_add(session);
    if (is_someone_else)
        invitations_deliver(session);
}

void session_set_signed_in(struct session *session, bool signed_in)
{
    bool was_present = list_is_linked(&session->in_present);

    if (session->signed_in == signed_in)
        return;
    presence_remove(session);
    session->signed_in = signed_in;
    session->knows_code = false;
    if (was_present)
        presence_add(session);
}

static void say_goodbye(struct session *session, const char *reason)
{
    struct message bye = {.kind = MSG_BYE, .word = session->is_banned ? "banned" : reason};
    const struct ban_entry *ban =
        session->is_banned ? bans_find(session->core, session->origin->address) : NULL;

    if (ban && ban->until)
        bye.until = some_number(ban->until);
    if (bye.word)
        message_write(&session->output, &bye);
}

void session_finish(struct session *session, const char *reason)
{
    if (session->finished)
        return;
    say_goodbye(session, reason);
    session->finished = true;
    reviews_leave(session);
    lines_reset(&session->input);
    session_complete_command(session);
    timers_set(&session->core->timers, &session->timer, NEVER);
    output_offer(session);
    if (!session->owner) /* only its own step frees it, and no driver will ask for one */
        task_wake(&session->task);
}

void session_close(struct session *session, const char *reason)
{
    if (session->finished)
        return;
    session_finish(session, reason);
    pace_end(session);
    hash_remove(&session->core->sessions_by_name, &session->by_name);
    if (session->seat)
        seat_go_away(session);
    else if (session->room)
        room_remove_watcher(session);
    audience_remove(session);
}
