#include "client/play/leaving.h"

#include "client/screen/ask.h"

static const char *tell_how_to_return(const struct visit *visit)
{
    if (visit->screen.app->options->mode == MODE_MENU && !visit_is_local(visit))
        return _("The game is not over: start gomoku again to return to it.");
    if (!visit_is_local(visit))
        return _("The game is not over: the same command returns to it.");
    return visit->model.options.bot ? _("The game is saved: gomoku solo --continue")
                                    : _("The game is saved: gomoku local --continue");
}

void leaving_keep_seat(struct visit *visit)
{
    if (visit_has_game_to_keep(visit) && *visit->seat.file.text)
        visit->screen.app->how_to_return = tell_how_to_return(visit);
    /* With a reply outstanding, a game may have begun that LEAVE would resign. */
    if (!visit_has_game_to_keep(visit) && visit_is_idle(visit)) {
        client_session_ask(visit->session, NULL, NULL, "LEAVE");
        saved_forget(&visit->seat);
    }
    visit->stage = VISIT_LEAVING;
    screen_close(&visit->screen);
}

static bool can_abort(const struct visit *visit)
{
    const struct model *model = &visit->model;

    return visit->session->has_details && model->is_player &&
           (model->state != ROOM_PLAYING || model->move_count < 2);
}

/* ABORT goes first even from a room that waits, since an opponent may be sitting down just now. If
 * there is nothing to abort, its refusal is of no interest. */
static void give_up_seat(struct visit *visit)
{
    if (visit->stage == VISIT_INSIDE) {
        if (can_abort(visit))
            client_session_ask(visit->session, NULL, NULL, "ABORT");
        client_session_ask(visit->session, NULL, NULL, "LEAVE");
        saved_forget(&visit->seat);
    }
    visit->stage = VISIT_LEAVING;
    screen_close(&visit->screen);
}

static void on_consent(void *context, bool agrees)
{
    if (agrees)
        give_up_seat(context);
}

void leaving_go_back(struct visit *visit)
{
    bool gives_up_game = visit->stage == VISIT_INSIDE && visit_has_game_to_keep(visit);

    if (visit_is_local(visit))
        leaving_keep_seat(visit);
    else if (!gives_up_game || visit_is_scripted(visit))
        give_up_seat(visit);
    else
        ask_consent(visit->screen.app,
                    can_abort(visit) ? _("Leaving the room aborts the game. Leave anyway?")
                                     : _("Leaving the room resigns the game. Leave anyway?"),
                    on_consent, visit);
}

void leaving_quit(struct visit *visit)
{
    if (visit->quit_ends_program)
        app_ask_to_quit(visit->screen.app);
    else
        leaving_go_back(visit);
}
