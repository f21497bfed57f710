#include "client/play/room_screen.h"

#include <string.h>

#include "client/play/club_commands.h"
#include "client/play/commands.h"
#include "client/play/events.h"
#include "client/play/joining.h"
#include "client/play/leaving.h"
#include "common/os/monotonic.h"

/* A script that has made its last move may still see the game end. */
enum { LAST_REPLY_WAIT_MS = 2000 };

/* A host who quits after the game frees their seat first; a server that restarts does not. */
static bool host_has_gone_home(const struct model *model)
{
    return model->is_gone ||
           (model->has_result && model->state == ROOM_WAITING && !*model->tournament);
}

/* The server has given the seat up, and what follows is about the tournament's room. */
static void make_way(struct visit *visit)
{
    saved_forget(&visit->seat);
    visit->stage = VISIT_LEAVING;
    client_session_forget(visit->session, visit);
}

static void on_message(void *context, const struct message *message)
{
    struct visit *visit = context;

    if (message->kind == MSG_PAIRED && visit->screen.is_closed)
        make_way(visit);
    else if (message->kind == MSG_BYE && strcmp(message->word, "shutdown") == 0 &&
             !host_has_gone_home(&visit->model))
        visit_note(visit, TONE_NOTICE,
                   "The server has been stopped. Play goes on if it is restarted.");
    else if (visit->stage == VISIT_INSIDE)
        events_take(visit, message);
    else
        joining_take(visit, message);
}

static void go_offline(struct visit *visit)
{
    if (link_lost_a_command(visit->session->link) && !*visit->unanswered_move)
        visit_note(visit, TONE_NOTICE, "Your last command may not have arrived.");
    visit->model.offline = true;
    visit->question_changed = true;
    visit->offline_since = monotonic_ms();
}

static void wait_for_connection(struct visit *visit)
{
    visit->stage = VISIT_OUTSIDE;
    if (visit->has_entered && !visit->model.offline)
        go_offline(visit);
    if (!visit->has_entered && !visit->wish.is_seated && visit->session->state != SESSION_READY &&
        visit->session->persists)
        visit_fail(visit, "there is no connection: try again when it is back");
    if (!visit->has_entered || !visit_is_scripted(visit))
        return;
    if (host_has_gone_home(&visit->model))
        app_quit(visit->screen.app);
    else if (monotonic_ms() - visit->offline_since > SCRIPT_RECONNECT_LIMIT_MS)
        visit_fail(visit, "%s", visit->session->problem.text);
}

static void follow_session(struct visit *visit)
{
    struct client_session *session = visit->session;

    if (session->was_sent_off && visit->has_entered)
        saved_forget(&visit->seat);
    if (session->state == SESSION_ENDED)
        visit_fail(visit, "%s", session->problem.text);
    else if (session->state != SESSION_READY || session->greetings != visit->greetings)
        wait_for_connection(visit);
    /* What the screen below has asked is answered first, so that its lines are not taken for ours.
     */
    if (visit->stage == VISIT_OUTSIDE && client_session_is_idle(session)) {
        visit->greetings = session->greetings;
        joining_begin(visit);
    }
    if (session->stalls != visit->stalls)
        visit_note(visit, TONE_NOTICE, "The game is paused. If the disk is full, make some space.");
    visit->stalls = session->stalls;
    visit->model.lag_ms = session->link ? link_round_trip_ms(session->link) : 0;
}

static void take_hint(struct visit *visit)
{
    visit->hint = adviser_take_hint(&visit->adviser);
    screen_show(&visit->screen); /* a change of position would wipe the note out */
    visit->has_new_hint = true;
    /* In this tone it shows beside an opening's question too. */
    visit_note(visit, visit->model.guide.can ? TONE_REFUSAL : TONE_NOTICE, "%s",
               visit->hint.text.text);
}

static void update(struct screen *screen)
{
    struct visit *visit = (struct visit *)screen;

    follow_session(visit);
    if (adviser_has_finished(&visit->adviser))
        take_hint(visit);
    if (visit->quit_at != 0 && monotonic_ms() >= visit->quit_at)
        app_quit(screen->app);
}

static void shown(struct screen *screen)
{
    struct visit *visit = (struct visit *)screen;

    visit->position_changed = false;
    visit->question_changed = false;
    visit->board_was_asked_for = false;
    visit->help_was_asked_for = false;
    visit->has_new_hint = false;
}

static void resume(struct screen *screen, const struct screen *above)
{
    struct visit *visit = (struct visit *)screen;

    (void)above;
    visit->has_dialog = visit->is_under_review = false;
    /* The view would wipe out a refusal that the dialog's answer has just had. */
    visit->position_changed |= !screen->app->frontend->is_full_screen;
}

static void leave(struct screen *screen)
{
    leaving_keep_seat((struct visit *)screen);
}

static void free_visit(struct screen *screen)
{
    struct visit *visit = (struct visit *)screen;

    client_session_forget(visit->session, visit);
    order_close(&visit->order);
    if (*visit->seat.token && !visit->model.is_gone)
        fair_play_leave_game(&visit->running_game);
    else
        fair_play_end_game(&visit->running_game, "");
    saved_release(&visit->seat);
    adviser_close(&visit->adviser);
    buffer_free(&visit->earlier_chat);
    buffer_free(&visit->seen_chat);
}

static const struct screen_type room_screen = {
    .update = update, .shown = shown, .resume = resume, .leave = leave, .free = free_visit};

struct visit *room_screen_open(struct app *app, struct client_session *session,
                               const struct room_wish *wish, rules_asker *ask_for_rules)
{
    struct visit *visit = screen_push(app, &room_screen, sizeof *visit);

    if (!visit)
        return NULL;
    app->has_visited = true;
    visit->session = session;
    visit->wish = *wish;
    visit->ask_for_rules = ask_for_rules;
    visit->quit_ends_program = app->is_scripted;
    visit->stalls = session->stalls;
    client_session_listen(session, &visit->listener, on_message, visit);
    order_open(&visit->order, app, session, club_commands_tell_outcome, visit);
    joining_find_seat(visit);
    return visit;
}

const struct visit *room_screen_visit(const struct screen *screen)
{
    return screen->type == &room_screen ? (const struct visit *)screen : NULL;
}

struct visit *room_screen_find(const struct app *app, const struct client_session *session)
{
    for (struct screen *screen = app->top; screen; screen = screen->below)
        if (room_screen_visit(screen) && !screen->is_closed &&
            ((struct visit *)screen)->session == session)
            return (struct visit *)screen;
    return NULL;
}

static void quit_at_end_of_input(struct visit *visit)
{
    const struct model *model = &visit->model;
    bool reply_is_due = visit_is_scripted(visit) && model->is_player &&
                        model->to_act != COLOR_NONE && !model_is_my_turn(model) &&
                        !model->players[model->to_act].away;

    if (!reply_is_due)
        app_quit(visit->screen.app);
    else if (visit->quit_at == 0)
        visit->quit_at =
            monotonic_ms() + LAST_REPLY_WAIT_MS + (model->options.bot ? BOT_MOVE_MS : 0);
}

/* One line at a time, so that each is judged against the result of the one before. */
bool room_screen_step(struct visit *visit)
{
    struct app *app = visit->screen.app;
    bool busy = *visit->unanswered_move || visit->adviser.is_busy ||
                (!visit->model.offline && !visit_is_idle(visit));

    if (commands_run_next(visit))
        return true;
    if (app->input_has_ended && !lines_ready(&app->typed) && !busy)
        quit_at_end_of_input(visit);
    if (visit->quit_at != 0)
        app_wake_at(app, visit->quit_at);
    return false;
}
