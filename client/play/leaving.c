#include "client/play/leaving.h"

#include "client/screen/ask.h"

/* A command finds a seat only if the room and the options that it names still fit. */
static bool same_command_returns(const struct visit *visit)
{
    const struct room_wish *given = &visit->screen.app->options->plan.wish;
    struct problem problem;

    return visit->quit_ends_program &&
           (!*given->room || name_equal(given->room, visit->model.room)) &&
           options_agree(&visit->model.options, &given->options, &problem);
}

static struct sentence tell_how_to_return(const struct visit *visit)
{
    const struct destination *where = &visit->session->where;

    if (visit_is_local(visit))
        return visit->model.options.bot ? sentence_of("The game is saved: gomoku solo --continue")
                                        : sentence_of("The game is saved: gomoku local --continue");
    if (visit->screen.app->options->mode == MODE_MENU)
        return sentence_of("The game is not over: start gomoku again to return to it.");
    if (same_command_returns(visit))
        return sentence_of("The game is not over: the same command returns to it.");
    if (where->kind == SERVER_HOSTED)
        return sentence_of(
            "The game is not over: gomoku host returns to it, if you name no room and no rules.");
    return sentence_of("The game is not over: gomoku join %s returns to it.",
                       address_to_type(where->address.host, where->address.port).text);
}

void leaving_keep_seat(struct visit *visit)
{
    if (visit_has_game_to_keep(visit) && *visit->seat.file.text)
        visit->screen.app->how_to_return = tell_how_to_return(visit);
    /* With a reply outstanding, a game may have begun that LEAVE would resign. */
    if (!visit_has_game_to_keep(visit) && visit_is_idle(visit)) {
        client_session_leave(visit->session, visit->model.room);
        saved_forget(&visit->seat);
    }
    visit->stage = VISIT_LEAVING;
    screen_close(&visit->screen);
}

static bool can_abort(const struct visit *visit)
{
    const struct model *model = &visit->model;

    return visit->session->has_details && model->is_player && !*model->tournament &&
           (model->state != ROOM_PLAYING || model->move_count < 2);
}

/* ABORT goes first even from a room that waits, since an opponent may be sitting down just now. If
 * there is nothing to abort, its refusal is of no interest. */
static void give_up_seat(struct visit *visit)
{
    if (visit->stage == VISIT_INSIDE) {
        if (can_abort(visit))
            client_session_ask(visit->session, NULL, NULL, "ABORT");
        client_session_leave(visit->session, visit->model.room);
        saved_forget(&visit->seat);
    }
    visit->stage = VISIT_LEAVING;
    screen_close(&visit->screen);
}

static void take_resign_consent(void *context, bool agrees)
{
    if (agrees && visit_check_online(context))
        give_up_seat(context);
}

static void ask(struct visit *visit, const char *question, consent_taker *take)
{
    visit->has_dialog = true;
    ask_to_leave(visit->screen.app, question, take, visit);
}

static void ask_to_resign(struct visit *visit)
{
    ask(visit, _("Leaving the room resigns the game. Leave anyway?"), take_resign_consent);
}

/* The opponent may have moved while the user was being asked. */
static void on_abort_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;

    if (reply->kind == MSG_ERR && visit_has_game_to_keep(visit))
        ask_to_resign(visit);
    else
        give_up_seat(visit);
}

static void take_abort_consent(void *context, bool agrees)
{
    struct visit *visit = context;

    if (agrees && visit_check_online(visit))
        client_session_ask(visit->session, on_abort_reply, visit, "ABORT");
}

void leaving_go_back(struct visit *visit)
{
    bool gives_up_game = visit->stage == VISIT_INSIDE && visit_has_game_to_keep(visit);

    if (visit_is_local(visit))
        leaving_keep_seat(visit);
    else if (!gives_up_game || visit_is_scripted(visit))
        give_up_seat(visit);
    else if (can_abort(visit))
        ask(visit, _("Leaving the room aborts the game. Leave anyway?"), take_abort_consent);
    else
        ask_to_resign(visit);
}

void leaving_quit(struct visit *visit)
{
    if (visit->quit_ends_program && (visit_is_scripted(visit) || !visit_leads_to_table(visit)))
        app_ask_to_quit(visit->screen.app);
    else
        leaving_go_back(visit);
}
