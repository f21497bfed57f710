#include "client/play/club_commands.h"

#include "client/club/claim.h"
#include "client/net/account.h"
#include "client/net/ignore.h"
#include "client/play/invitation.h"
#include "client/text/club.h"

static bool check_club(struct visit *visit)
{
    if (visit_is_local(visit))
        visit_note(visit, TONE_REFUSAL, "That is for games on a server.");
    else if (!visit->session->has_club)
        visit_note(visit, TONE_REFUSAL, "This server is too old for that.");
    return visit->session->has_club;
}

static void on_claim_reply(void *context, const struct message *reply)
{
    struct visit *visit = context;
    struct sentence cause = claim_explain(visit->session, reply);

    if (*cause.text)
        visit_note(visit, TONE_REFUSAL, "%s.", cause.text);
    else
        visit_note(visit, TONE_NOTICE, "%s", claim_tell_code(visit->session).text);
}

void club_commands_claim(struct visit *visit, const char *argument)
{
    (void)argument;
    if (account_knows_code(visit->session))
        visit_note(visit, TONE_NOTICE, "%s", claim_tell_code(visit->session).text);
    else if (check_club(visit))
        account_claim(visit->session, on_claim_reply, visit);
}

static void on_ignore_reply(void *context, const struct message *reply)
{
    visit_note(context, reply->kind == MSG_OK ? TONE_NOTICE : TONE_REFUSAL, "%s",
               club_tell_ignoring(reply).text);
}

static void change_ignoring(struct visit *visit, const char *name, bool ignores)
{
    if (!check_club(visit))
        return;
    if (*name)
        ignore_ask(visit->session, name, ignores, on_ignore_reply, visit);
    else
        visit_note(visit, TONE_REFUSAL, "Put their name after the word: ignore ben");
}

void club_commands_ignore(struct visit *visit, const char *name)
{
    change_ignoring(visit, name, true);
}

void club_commands_unignore(struct visit *visit, const char *name)
{
    change_ignoring(visit, name, false);
}

/* Once the room is full, the link leads to the lobby. */
void club_commands_share(struct visit *visit, const char *argument)
{
    const struct model *model = &visit->model;
    bool has_seat = model->state == ROOM_WAITING && !*model->tournament;
    struct invitation invitation =
        invitation_of(visit->session, has_seat ? model->room : NULL, NULL);
    struct sentence cause = invitation_share(visit->screen.app, &invitation);

    (void)argument;
    visit->has_dialog = !screen_is_on_top(&visit->screen);
    if (*cause.text)
        visit_note(visit, TONE_REFUSAL, "%s", cause.text);
}

void club_commands_admin(struct visit *visit, const char *words)
{
    if (check_club(visit))
        order_run(&visit->order, words);
}

void club_commands_tell_outcome(void *context, enum order_outcome outcome, const char *text)
{
    if (outcome == ORDER_DONE)
        visit_note(context, TONE_NOTICE, "%s", text);
    else
        visit_note(context, TONE_REFUSAL, "Sorry: %s.", text);
}
