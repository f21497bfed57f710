/* The commands that need no room. */
#include "server/match/command.h"
#include "server/match/names.h"
#include "server/match/origin.h"
#include "server/match/pace.h"
#include "server/match/report.h"
#include "server/match/room.h"
#include "server/match/session.h"

enum error_code run_auth(struct call *call)
{
    const char *password = call->match->config.password;

    if (password && pace_guess(call->session))
        return ERR_NONE;
    if (password && !text_equal_secret(password, call->request.text)) {
        origin_guessed_wrong(call->session->origin);
        return REFUSE(call, ERR_BAD_PASSWORD, "that is not the password: ask the server's host");
    }
    call->session->authorised = true;
    return ERR_NONE;
}

enum error_code run_name(struct call *call)
{
    const char *name = call->request.text;

    if (names_in_use(call->match, name, call->session))
        return REFUSE(call, ERR_NAME_TAKEN,
                      "%s is taken: choose another name, or if it is yours, RESUME with your token",
                      name);
    names_give(call->session, name);
    call->reply.argument = call->session->name;
    return ERR_NONE;
}

enum error_code run_list(struct call *call)
{
    int count = 0;

    LIST_EACH (link, &call->match->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_match);
        if (room_is_listed(room)) {
            report_room(room, call->session);
            count++;
        }
    }
    return reply_with_number(call, count);
}

enum error_code run_lobby(struct call *call)
{
    list_remove(&call->session->in_followers);
    if (call->request.toggle == TOGGLE_OFF)
        return ERR_NONE;
    list_append(&call->match->followers, &call->session->in_followers);
    return run_list(call);
}

enum error_code run_who(struct call *call)
{
    int count = 0;

    LIST_EACH (link, &call->match->sessions) {
        const struct session *person = CONTAINER_OF(link, struct session, in_match);
        struct message player = {.kind = MSG_PLAYER, .name = person->name};
        if (!person->owner || person->finished || !person->authorised)
            continue;
        if (person->room && room_is_listed(person->room))
            player.room = person->room->name;
        session_send(call->session, &player);
        count++;
    }
    return reply_with_number(call, count);
}

enum error_code run_say(struct call *call)
{
    struct session *session = call->session;
    char text[COMMAND_MAX_BYTES];

    text_copy(text, sizeof text, call->request.text);
    text_drop_direction_overrides(text);
    struct message chat = {.kind = MSG_CHAT, .name = session->name, .text = text_trim(text)};
    if (!*chat.text)
        return REFUSE(call, ERR_BAD_TEXT, "the text holds only control characters: type it again");
    if (session->room)
        room_send(session->room, &chat, NULL);
    else
        audience_send(call->match, &call->match->lobby, &chat);
    return ERR_NONE;
}

enum error_code run_ping(struct call *call)
{
    (void)call;
    return ERR_NONE;
}

enum error_code run_quit(struct call *call)
{
    call->then_close = true;
    return ERR_NONE;
}
