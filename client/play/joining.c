#include "client/play/joining.h"

#include <string.h>

#include "client/club/claim.h"
#include "client/net/account.h"
#include "client/net/unfinished.h"
#include "client/play/arrival.h"
#include "client/play/chat.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

/* The clocks of the two machines may differ. */
enum { CLOCK_SLACK_S = 120 };

static void ask_for_seat(struct visit *visit);
static void ask_for_room(struct visit *visit);
static void send_join(struct visit *visit, const char *room);

static bool claim_seat(struct visit *visit, const char *older_than)
{
    struct room_wish wish = visit->wish;

    /* An engine must never take up the game of the person who runs it. */
    if (wish.is_bot && !*wish.name)
        text_copy(wish.name, sizeof wish.name, visit_settings(visit)->name);
    return unfinished_claim(&visit->seat, visit->session, &wish, older_than);
}

void joining_find_seat(struct visit *visit)
{
    const struct room_wish *wish = &visit->wish;

    visit->seat.server = unfinished_server_name(visit->session);
    if (!wish->watches && !wish->wants_new_game && (!visit_is_local(visit) || wish->continues))
        claim_seat(visit, NULL);
}

static void explain_refusal(struct visit *visit, const struct message *error)
{
    const struct room_wish *wish = &visit->wish;

    if (message_is_error(error, ERR_BAD_KEY) && !*wish->options.key)
        visit_fail(visit, "the room %s is private: give its key with --key", wish->room);
    else if (message_is_error(error, ERR_NO_ROOM))
        visit_fail(visit, "there is no room %s on this server: ask its players for the name",
                   wish->room);
    else
        visit_fail(visit, "%s", refusal_explain(error).text);
}

static void ask_for_own_room(struct visit *visit)
{
    visit->found_room[0] = '\0';
    send_join(visit, "");
}

static void on_claim_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;
    struct sentence cause = claim_explain(visit->session, reply);

    if (*cause.text) {
        visit_fail(visit, "%s", cause.text);
        return;
    }
    visit->missed_news = claim_tell_code(visit->session);
    ask_for_room(visit);
}

static void take_claim_consent(void *context, bool agrees)
{
    struct visit *visit = context;

    if (agrees)
        account_claim(visit->session, on_claim_reply, visit);
    else if (*visit->found_room)
        ask_for_own_room(visit);
    else
        visit_fail(visit, "a rated game needs a claimed name");
}

static void on_join_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    if (reply->kind == MSG_OK) {
        model_apply(&visit->arriving, reply, monotonic_ms());
        arrive(visit, reply->token ? reply : NULL);
    } else if (detail_find(reply->detail) == DETAIL_NOT_SIGNED_IN &&
               !visit->session->account.is_signed_in && !visit_is_scripted(visit)) {
        ask_consent(visit->screen.app,
                    sentence_of("A rated game needs a claimed name. Claim %s on this server?",
                                visit->session->name)
                        .text,
                    take_claim_consent, visit);
    } else if (*visit->found_room) {
        ask_for_own_room(visit); /* someone else was quicker */
    } else {
        explain_refusal(visit, reply);
    }
}

static void write_join(struct buffer *out, const struct visit *visit, const char *room)
{
    const struct room_wish *wish = &visit->wish;
    /* Quick pairing would lead straight back to the opponent who was just left. */
    bool is_new = !*visit->found_room && (wish->wants_new_room || *visit->avoided_room);

    buffer_printf(out, "%s %s", wish->watches ? "WATCH" : "JOIN", room);
    options_write_named(out, &wish->options);
    if (wish->is_bot && !options_named(&wish->options, OPTION_WIN))
        buffer_add_text(out, " win=5"); /* so that any other room refuses it */
    /* Taking the other seat would start a game against someone who has gone. */
    if (visit->deserted_seat != COLOR_NONE && *wish->room && wish->options.color == WISH_ANY)
        buffer_printf(out, " color=%s", color_names[visit->deserted_seat]);
    if (*wish->invitee)
        buffer_printf(out, " for=%s", wish->invitee);
    else if (is_new && visit->session->has_details)
        buffer_add_text(out, " new=yes");
}

static void send_join(struct visit *visit, const char *room)
{
    struct buffer line = {0};

    write_join(&line, visit, room);
    visit->deserted_seat = COLOR_NONE;
    visit->stage = VISIT_JOINING;
    if (line.failed)
        visit_fail(visit, "out of memory");
    else
        client_session_ask(visit->session, on_join_reply, visit, "%s", buffer_text(&line));
    buffer_free(&line);
}

static void on_list_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    (void)reply;
    send_join(visit, visit->found_room);
}

static void consider_room(struct visit *visit, const struct message *room)
{
    if ((visit->wish.is_bot && room->options->game.win != 5) ||
        name_equal(room->room, visit->avoided_room))
        return;
    /* Whoever names no options has not asked for a rated game, so any other comes first. */
    bool is_better = !*visit->found_room || (visit->found_is_rated && !room->options->rated);
    if (is_better && room->pairing && room->state == ROOM_WAITING && !room->away) {
        text_copy(visit->found_room, sizeof visit->found_room, room->room);
        visit->found_is_rated = room->options->rated;
    }
}

/* Quick pairing needs equal options. Someone who names none wants whatever game is on offer, such
 * as the one that a friend is hosting on a larger board. */
static void ask_for_room(struct visit *visit)
{
    const struct room_wish *wish = &visit->wish;
    const char *room = name_equal(wish->room, visit->avoided_room) ? "" : wish->room;

    visit->found_room[0] = '\0';
    text_copy(visit->arriving.me, sizeof visit->arriving.me, visit->session->name);
    if (visit->session->where.kind != SERVER_REMOTE || *room ||
        (wish->options.named & ~(1U << OPTION_COLOR)) != 0) {
        send_join(visit, room);
        return;
    }
    visit->stage = VISIT_LISTING;
    client_session_ask(visit->session, on_list_reply, visit, "LIST");
}

/* A running game comes before any options. Someone who has named another room, or filled in the
 * form, has other plans. */
static bool take_offered_seat(struct visit *visit)
{
    const struct room_wish *wish = &visit->wish;
    const struct offered_seat *offered = account_find_seat(visit->session, wish->room);
    struct saved_seat *seat = &visit->seat;

    if (!offered || wish->watches || wish->wants_new_game ||
        (*wish->name && !name_equal(wish->name, visit->session->name)) ||
        (offered->state != ROOM_PLAYING && wish->options.named != 0))
        return false;
    text_copy(seat->token, sizeof seat->token, offered->token);
    text_copy(seat->room, sizeof seat->room, offered->room);
    text_copy(seat->name, sizeof seat->name, visit->session->name);
    visit->seat_was_offered = true;
    account_drop_seat(visit->session, seat->room);
    return true;
}

/* The login name is only a guess, and a watcher's own dead connection may still hold theirs. */
static void on_name_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;
    const struct room_wish *wish = &visit->wish;

    if (reply->kind == MSG_OK && take_offered_seat(visit))
        ask_for_seat(visit);
    else if (reply->kind == MSG_OK || !*wish->name || (visit->has_entered && wish->watches))
        ask_for_room(visit);
    else if (!message_is_error(reply, ERR_NAME_TAKEN) ||
             detail_find(reply->detail) == DETAIL_NAME_CLAIMED)
        explain_refusal(visit, reply);
    else if (!visit->quit_ends_program)
        visit_fail(visit, "the name %s is taken on this server: choose another", wish->name);
    else
        visit_fail(visit,
                   "the name %s is taken on this server: choose another with --name; if you have a "
                   "game there, repeat the command that began it",
                   wish->name);
}

/* Signing in ends the name's other connection. So an engine or a watcher does that only under a
 * name that was given to it, or that it had before the connection was lost. */
static void ask_for_name(struct visit *visit)
{
    struct client_session *session = visit->session;
    const struct room_wish *wish = &visit->wish;
    bool signs_in = *wish->name || *session->account.code || (!wish->watches && !wish->is_bot);
    const char *usual = settings_usual_name(visit_settings(visit));
    char name[NAME_SIZE];

    if (*wish->name || session->is_named)
        text_copy(name, sizeof name, *wish->name ? wish->name : session->name);
    else if (signs_in)
        account_choose_name(session, visit_settings(visit), name);
    else
        text_copy(name, sizeof name, usual ? usual : "");
    if (wish->continues && !visit->has_entered)
        visit_fail(visit, "the server does not have that game now");
    else if (!*name || (session->is_named && strcmp(name, session->name) == 0))
        ask_for_room(visit);
    else
        account_take_name(session, &(struct name_wish){name, 1, signs_in}, on_name_reply, visit);
}

static void on_leave_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    (void)reply;
    visit->arriving = (struct model){0};
    ask_for_name(visit);
}

void joining_start_over(struct visit *visit, const struct model *room)
{
    visit->avoided_room[0] = '\0';
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        const struct player *player = &room->players[color];
        if (player->away)
            visit->deserted_seat = color;
        else if (player->seated && !model_is_mine(room, color) && !room->options.bot)
            text_copy(visit->avoided_room, sizeof visit->avoided_room, room->room);
    }
    visit->wish.invitee[0] = '\0';
    saved_forget(&visit->seat);
    visit->stage = VISIT_JOINING;
    client_session_ask(visit->session, on_leave_reply, visit, "LEAVE");
}

/* A seat from an earlier run is worth having while there is someone in it to play. */
static void take_resumed_seat(struct visit *visit)
{
    const struct model *room = &visit->arriving;
    bool both_here = !room->players[COLOR_BLACK].away && !room->players[COLOR_WHITE].away;

    if (visit->has_entered || visit->wish.continues || room->state == ROOM_PLAYING ||
        (room->state == ROOM_OVER ? both_here : visit->seat_was_offered)) {
        arrive(visit, NULL);
        return;
    }
    if (room->has_result)
        visit->missed_news = sentence_of("Your last game: %s", narrate_status(room, 0).text);
    joining_start_over(visit, room);
}

static void consider_past_game(struct visit *visit, const struct message *game)
{
    visit->seat_game_has_ended |= game->room && name_equal(game->room, visit->seat.room) &&
                                  game->ended + CLOCK_SLACK_S >= visit->seat.taken_at;
}

/* A game that is not in the server's archive may wait in another of its host's databases. So the
 * newest such seat stays on disk, and nothing is said about it. */
static void on_archive_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;
    struct path file = visit->seat.file;

    (void)reply;
    if (visit->seat_game_has_ended)
        visit->missed_news = sentence_of("Your last game here ended while you were away.");
    if (visit->seat_game_has_ended || visit->keeps_unknown_seat) {
        fair_play_end_game(&visit->running_game, visit->seat.token);
        saved_forget(&visit->seat);
    } else {
        saved_release(&visit->seat);
        visit->keeps_unknown_seat = true;
    }
    claim_seat(visit, file.text);
    ask_for_seat(visit);
}

static void take_unknown_seat(struct visit *visit)
{
    const struct saved_seat *seat = &visit->seat;

    if (visit->model.state == ROOM_PLAYING) {
        visit_fail(visit, "the server is back without your game. Your seat is kept, in case its "
                          "host opens that game again");
    } else if (visit->has_entered) {
        saved_forget(&visit->seat);
        ask_for_name(visit);
    } else {
        visit->seat_game_has_ended = false;
        /* A built-in server's seat names its database, so its game is nowhere else. */
        visit->keeps_unknown_seat |= visit->session->where.kind != SERVER_REMOTE;
        client_session_ask(visit->session, on_archive_reply, visit, "GAMES %s%s%s", seat->name,
                           *seat->key ? " key=" : "", seat->key);
    }
}

static void on_resume_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    model_apply(&visit->arriving, reply, monotonic_ms());
    if (reply->kind == MSG_OK)
        take_resumed_seat(visit);
    else if (message_is_error(reply, ERR_BAD_TOKEN))
        take_unknown_seat(visit);
    else
        explain_refusal(visit, reply);
}

/* A late answer to a screen that was closed for this one may have opened another above it. */
static void on_state_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    if (reply->kind == MSG_ERR) {
        screen_close(&visit->screen);
        return;
    }
    if (!visit->has_entered)
        screen_close_above(&visit->screen);
    text_copy(visit->arriving.me, sizeof visit->arriving.me, visit->session->name);
    visit->arriving.is_player = true;
    visit->arriving.plays_both = visit->session->entry.role == ROLE_BOTH;
    arrive(visit, NULL);
}

/* A tournament's player has no need to ask for their seat: the entry has led to it, or it is gone.
 */
static void ask_for_seat(struct visit *visit)
{
    struct tournament_entry *entry = &visit->session->entry;

    if (*entry->room) {
        entry->room[0] = '\0';
        client_session_ask(visit->session, on_state_reply, visit, "STATE");
    } else if (visit->wish.is_seated && !*visit->seat.token) {
        screen_close(&visit->screen);
    } else if (*visit->seat.token || take_offered_seat(visit)) {
        client_session_ask(visit->session, on_resume_reply, visit, "RESUME %s", visit->seat.token);
    } else {
        ask_for_name(visit);
    }
}

void joining_begin(struct visit *visit)
{
    visit->arriving = (struct model){0};
    buffer_clear(&visit->earlier_chat);
    visit->stage = VISIT_JOINING;
    ask_for_seat(visit);
}

void joining_take(struct visit *visit, const struct message *message)
{
    enum message_kind kind = message->kind;

    if (visit->stage == VISIT_LISTING && (kind == MSG_ROOM || kind == MSG_LISTED))
        consider_room(visit, message);
    if (visit->stage != VISIT_JOINING)
        return;
    if (kind == MSG_GAME)
        consider_past_game(visit, message);
    else if (kind == MSG_EARLIER)
        chat_keep_earlier(visit, message);
    else if (kind == MSG_NOTE && *visit->arriving.room)
        visit->missed_news = sentence_of("%s", message->text);
    else
        model_apply(&visit->arriving, message, monotonic_ms());
}
