#include "client/net/reconnect.h"

#include <string.h>

#include "client/text/refusal.h"
#include "common/os/monotonic.h"

enum { FIRST_DELAY_MS = 100 };

/* A host who quits after the game frees their seat first; a server that restarts does not. */
static bool host_has_gone_home(const struct model *model)
{
    return model->is_gone || (model->has_result && model->state == ROOM_WAITING);
}

void reconnect_take_bye(struct app *app, const char *reason)
{
    bool shutdown = strcmp(reason, "shutdown") == 0;
    bool busy = strcmp(reason, "busy") == 0;

    if (shutdown && !host_has_gone_home(&app->model))
        app_note(app, TONE_NOTICE, "The server has been stopped. Play goes on if it is restarted.");
    if (app->screen && (shutdown || busy || strcmp(reason, "slow") == 0))
        return; /* the end of the connection follows */
    app_fail(app, "%s", refusal_explain_bye(reason).text);
}

static void go_offline(struct app *app)
{
    if (link_lost_a_command(app->link) && !*app->unanswered_move)
        app_note(app, TONE_NOTICE, "Your last command may not have arrived.");
    app->model.offline = true;
    app->question_changed = true;
    app->offline_since = monotonic_ms();
    app->redial_delay_ms = FIRST_DELAY_MS;
}

void reconnect_take_loss(struct app *app, const struct problem *problem)
{
    if (!app->screen || app_has_own_server(app)) {
        app_fail(app, "%s", problem->text);
        return;
    }
    if (!app->model.offline)
        go_offline(app);
    app->stage = STAGE_HELLO;
    if (app->scripted && host_has_gone_home(&app->model))
        app_leave(app);
    else if (app->scripted && monotonic_ms() - app->offline_since > SCRIPT_RECONNECT_LIMIT_MS)
        app_fail(app, "%s", problem->text);
    else
        app_start_timer(app, APP_REDIAL_TIMER, app->redial_delay_ms);
    app->redial_delay_ms = int_min(app->redial_delay_ms * 2, RECONNECT_MAX_DELAY_MS);
    app_advance(app);
}

void reconnect_redial(evutil_socket_t fd, short what, void *argument)
{
    struct app *app = argument;
    struct problem problem;

    (void)fd;
    (void)what;
    if (!link_redial(app->link, &problem))
        reconnect_take_loss(app, &problem);
}
