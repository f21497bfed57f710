#include "client/play/events.h"

#include <string.h>

#include "client/play/arrival.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

void events_keep_tally(struct app *app)
{
    const struct model *model = &app->model;
    struct sentence tally = narrate_tally(model);
    bool has_games =
        model->draws + model->players[COLOR_BLACK].wins + model->players[COLOR_WHITE].wins > 0;

    if (*tally.text && (has_games || !app->tally_has_games)) {
        app->outcome.tally = tally;
        app->tally_has_games = has_games;
    }
}

static void tell(struct app *app, const struct message *message)
{
    enum message_kind kind = message->kind;
    bool is_notable =
        kind == MSG_DECLINED || kind == MSG_CLOSED || kind == MSG_NOTE || kind == MSG_AWAY;

    if (kind == MSG_CHAT)
        app_note(app, TONE_CHAT, "<%s> %s", message->name, message->text);
    else if (kind == MSG_ERR)
        app_note(app, TONE_REFUSAL, "%s.",
                 refusal_explain_text(message, &app->model,
                                      *app->unanswered_move ? &app->unanswered_point : NULL)
                     .text);
    else if (kind == MSG_MOVED)
        app_note(app, TONE_MOVE, "%s", narrate_news(&app->model, message).text);
    else
        app_note(app, is_notable ? TONE_NOTICE : TONE_NEWS, "%s",
                 narrate_news(&app->model, message).text);
}

/* Whoever is in this room has nothing to lose once its game is over. */
static void count_others(struct app *app, const struct message *message)
{
    const struct model *model = &app->model;

    if (message->kind == MSG_PLAYER && !name_equal(message->name, model->me)) {
        bool is_here = (message->room && name_equal(message->room, model->room)) ||
                       model_color_of(model, message->name) != COLOR_NONE;
        app->others += !is_here || model->state == ROOM_PLAYING;
    }
    if (message->kind != MSG_OK || strcmp(message->word, "WHO") != 0)
        return;
    app->counting_others = false;
    app->model.stranded = app->others;
    if (app->others == 0)
        app_leave(app);
}

static void ring_if_needed(struct app *app, bool was_my_turn, enum message_kind kind)
{
    const struct model *model = &app->model;
    bool calls = (kind == MSG_TURN && !was_my_turn && model_is_my_turn(model)) ||
                 (kind == MSG_OFFER && model_has_question(model));

    if (calls && !model->plays_both && app->options->settings->prefers[PREFER_BELL])
        app->view->ring();
}

void events_take(struct app *app, const struct message *message)
{
    struct sentence question = narrate_question(&app->model);
    enum message_kind kind = message->kind;
    bool was_my_turn = model_is_my_turn(&app->model);

    tell(app, message);
    model_apply(&app->model, message, monotonic_ms());
    ring_if_needed(app, was_my_turn, kind);
    if (app->counting_others)
        count_others(app, message);
    app->looking_back &= app->looking_at < app->model.move_count;
    events_keep_tally(app);
    app->question_changed |= strcmp(question.text, narrate_question(&app->model).text) != 0;
    if (kind == MSG_OK || kind == MSG_ERR)
        app->unanswered_move[0] = '\0';
    /* A position is shown as soon as it is complete, however the lines were bunched. */
    if (kind == MSG_TURN || kind == MSG_OVER) {
        arrival_save_seat(app);
        app->position_changed = true;
        app_show(app);
    }
    if (kind == MSG_CLOSED) {
        app->model.is_gone = true;
        if (!app->view->keeps_last_position)
            app_leave(app);
    }
}
