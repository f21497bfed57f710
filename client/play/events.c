#include "client/play/events.h"

#include <string.h>

#include "client/play/chat.h"
#include "client/play/second_try.h"
#include "client/text/club.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

static void tell(struct visit *visit, const struct message *message)
{
    enum message_kind kind = message->kind;
    bool is_notable = kind == MSG_DECLINED || kind == MSG_CLOSED || kind == MSG_NOTE ||
                      kind == MSG_AWAY || kind == MSG_INVITED;

    if (kind == MSG_CHAT)
        chat_tell(visit, message);
    else if (kind == MSG_NOTICE || kind == MSG_HOST || kind == MSG_RATED)
        visit_note(visit, TONE_NOTICE, "%s", club_news(message).text);
    else if (kind == MSG_ERR)
        visit_note(visit, TONE_REFUSAL, "%s.", refusal_explain(message).text);
    else if (kind == MSG_MOVED)
        visit_note(visit, TONE_MOVE, "%s", narrate_news(&visit->model, message).text);
    else
        visit_note(visit, is_notable ? TONE_NOTICE : TONE_NEWS, "%s",
                   narrate_news(&visit->model, message).text);
}

static void ring_if_needed(struct visit *visit, bool was_my_turn, enum message_kind kind)
{
    const struct model *model = &visit->model;
    bool calls = (kind == MSG_TURN && !was_my_turn && model_is_my_turn(model)) ||
                 (kind == MSG_OFFER && model_has_question(model));

    if (calls && !model->plays_both)
        app_ring(visit->screen.app);
    /* A review hides the room, and with it the question. */
    if (calls && kind == MSG_OFFER && visit->is_under_review)
        visit->screen.app->frontend->announce(
            sentence_of("Your opponent offers another game: leave the review to answer.").text);
}

/* The full screen keeps the last position in view. */
static void take_closing(struct visit *visit)
{
    visit->model.is_gone = true;
    if (visit->screen.app->frontend->is_full_screen)
        return;
    if (visit->quit_ends_program)
        app_quit(visit->screen.app);
    screen_close(&visit->screen);
}

/* A person is taken to the lobby, and reads the cause there. A script has nowhere to go, unless
 * its end would stop the server. */
static void take_closing_by_host(struct visit *visit)
{
    visit->model.is_gone = true;
    visit->stage = VISIT_LEAVING;
    saved_forget(&visit->seat);
    if (visit_is_scripted(visit) && visit->session->where.kind != SERVER_HOSTED) {
        visit_note(visit, TONE_NOTICE, "The host has closed the room.");
        if (!*visit->model.tournament) /* whose game is then played again */
            app_quit(visit->screen.app);
        screen_close(&visit->screen);
    } else {
        screen_fail(&visit->screen, "the host has closed the room %s", visit->model.room);
    }
}

void events_take(void *context, const struct message *message)
{
    struct visit *visit = context;
    struct sentence question = narrate_question(&visit->model);
    enum message_kind kind = message->kind;
    bool was_my_turn = model_is_my_turn(&visit->model);
    bool is_new_token = kind == MSG_SEAT && name_equal(message->room, visit->model.room);

    if (visit->stage != VISIT_INSIDE)
        return;
    if (kind == MSG_HOST && message->deed == DEED_CLOSED) {
        visit->was_closed_by_host = true; /* which is told with the CLOSED that follows */
        return;
    }
    if (kind == MSG_CLOSED && visit->was_closed_by_host) {
        take_closing_by_host(visit);
        return;
    }
    tell(visit, message);
    model_apply(&visit->model, message, monotonic_ms());
    if (visit->wish.second_try)
        second_try_follow(visit->wish.second_try, &visit->model);
    ring_if_needed(visit, was_my_turn, kind);
    visit->looking_back &= visit->looking_at < visit->model.move_count;
    visit_keep_tally(visit);
    visit->question_changed |= strcmp(question.text, narrate_question(&visit->model).text) != 0;
    if (kind == MSG_OK || kind == MSG_ERR)
        visit->unanswered_move[0] = '\0';
    if (kind == MSG_START && visit->has_dialog)
        screen_close_above(&visit->screen); /* it was about the game before, and hides this one */
    if (is_new_token)
        text_copy(visit->seat.token, sizeof visit->seat.token, message->token);
    if (kind == MSG_ROOM || is_new_token)
        saved_erase(&visit->seat); /* its file names the rules, which may have changed */
    if (kind == MSG_ROOM || is_new_token || kind == MSG_TURN || kind == MSG_OVER)
        visit_save_seat(visit);
    /* A position is shown as soon as it is complete, however the lines were bunched. */
    if (kind == MSG_TURN || kind == MSG_OVER) {
        adviser_close(&visit->adviser); /* a hint on its way is for the position before */
        visit->position_changed = true;
        screen_show(&visit->screen);
    }
    if (kind == MSG_CLOSED)
        take_closing(visit);
}
