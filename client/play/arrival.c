#include "client/play/arrival.h"

#include "client/net/account.h"
#include "client/play/chat.h"
#include "client/play/events.h"
#include "client/play/second_try.h"
#include "client/screen/show.h"

struct invitation arrival_invitation(const struct visit *visit)
{
    const struct model *model = &visit->model;

    if (!model->is_player || model->state != ROOM_WAITING || *model->tournament ||
        (*visit->wish.invitee && !model->has_result))
        return (struct invitation){0};
    return invitation_of(visit->session, model->room, &visit->wish);
}

/* The full screen shows the invitation for as long as it holds. Lines get it once, the best last.
 */
static void invite_friends(struct visit *visit)
{
    const struct problem *warning = &visit->session->embedded.web_warning;
    struct invitation invitation = arrival_invitation(visit);

    if (invitation.count > 0 && *warning->text)
        visit_note(visit, TONE_NOTICE, "There is no web page: %s.", warning->text);
    if (invitation.reaches_phones && !visit->screen.app->frontend->is_full_screen)
        show_qr_code(visit->screen.app, invitation.link.text);
    for (int i = invitation.count - 1; i >= 0 && !visit->screen.app->frontend->is_full_screen; i--)
        visit_note(visit, TONE_NOTICE, "%s: %s", invitation.ways[i].label,
                   invitation.ways[i].command.text);
    if (*visit->wish.invitee && visit->model.state == ROOM_WAITING)
        visit_note(visit, TONE_NOTICE, "%s is invited, and the other seat is kept for them.",
                   visit->wish.invitee);
}

static void keep_token(struct visit *visit, const struct message *joined)
{
    struct saved_seat *seat = &visit->seat;
    const struct problem *warning = &visit->session->embedded.storage.warning;

    text_copy(seat->token, sizeof seat->token, joined->token);
    text_copy(seat->key, sizeof seat->key, visit->wish.options.key);
    text_copy(seat->first_color, sizeof seat->first_color, role_names[joined->role]);
    if (*warning->text)
        visit_note(visit, TONE_NOTICE, "This game is not saved: %s.", warning->text);
    visit_save_seat(visit);
}

static int moves_as_intended(const struct visit *visit)
{
    const struct model *model = &visit->model;
    int count = 0;

    while (count < model->move_count && count < visit->intended_count &&
           point_equal(model->moves[count].at, visit->intended[count]))
        count++;
    return count;
}

/* n= is not enough: after an undo, another position can have the same number of moves. */
static void repeat_unanswered_move(struct visit *visit, int64_t game_before)
{
    const struct model *model = &visit->model;
    int agreed = moves_as_intended(visit);
    bool is_unplayed = *visit->unanswered_move && model->game_number == game_before &&
                       agreed < visit->intended_count;

    if (is_unplayed && agreed == model->move_count && agreed == visit->intended_count - 1) {
        client_session_ask(visit->session, events_take, visit, "%s", visit->unanswered_move);
        return;
    }
    visit->unanswered_move[0] = '\0';
    if (is_unplayed && model->state == ROOM_PLAYING)
        visit_note(visit, TONE_NOTICE,
                   "The position changed while you were offline, so your move was not played.");
}

static void tell_what_waited(struct visit *visit)
{
    struct problem *complaint = &visit_settings(visit)->complaint;

    visit_note(visit, TONE_NOTICE, "%s", visit->missed_news.text);
    visit->missed_news.text[0] = '\0';
    if (*complaint->text)
        visit_note(visit, TONE_NOTICE, "Sorry: %s.", complaint->text);
    complaint->text[0] = '\0';
}

/* A seat's token signs in without the code, and then only the room's marks tell of it. */
static void follow_account(struct visit *visit)
{
    const struct model *model = &visit->model;

    if (model->is_player)
        visit->session->account.is_signed_in |=
            model->players[model_color_of(model, model->me)].is_claimed;
    account_drop_seat(visit->session, model->room);
}

void arrive(struct visit *visit, const struct message *joined)
{
    struct app *app = visit->screen.app;
    bool first_time = !visit->has_entered;
    bool was_offline = visit->model.offline;
    int64_t game_before = joined ? 0 : visit->model.game_number;

    if (!*visit->arriving.room) {
        visit_fail(visit, "the server did not describe the room: check that it is a gomoku server");
        return;
    }
    visit->model = visit->arriving;
    visit->stage = VISIT_INSIDE;
    visit->has_entered = true;
    visit->position_changed = true;
    visit->session->persists = true;
    follow_account(visit);
    app->has_failed &= app->is_quitting;
    app->how_to_return.text[0] = '\0';
    visit_keep_tally(visit);
    if (first_time && !screen_use_view(&visit->screen, VIEW_ROOM))
        return;
    if (joined)
        keep_token(visit, joined);
    else
        visit_save_seat(visit); /* it may have come from signing in */
    screen_show(&visit->screen);

    chat_tell_missed(visit, first_time && app->is_scripted);
    if (visit->is_under_review && visit->model.state == ROOM_PLAYING)
        screen_close_above(&visit->screen);
    if (visit->wish.second_try)
        visit_note(visit, TONE_NOTICE, "%s", second_try_task(visit->wish.second_try).text);
    else if (was_offline)
        visit_note(visit, TONE_NOTICE, "Reconnected.");
    else if (!joined && visit->model.is_player && !visit->model.has_result &&
             !visit_leads_to_table(visit) && !(visit->wish.is_seated && *visit->missed_news.text))
        visit_note(visit, TONE_NOTICE, "You are back in your unfinished game, as %s.",
                   visit->model.me);
    else if (first_time && !visit->wish.is_seated && visit->model.is_player &&
             visit_has_unfinished_game(visit))
        visit_note(visit, TONE_NOTICE,
                   "An earlier game is unfinished. Type continue to return to it.");
    repeat_unanswered_move(visit, game_before);
    tell_what_waited(visit);
    invite_friends(visit);
}
