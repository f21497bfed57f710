#include "client/club/claim.h"

#include "client/net/account.h"
#include "client/screen/online.h"
#include "client/text/refusal.h"

enum { GO_ON, FORGET };

struct claim {
    struct menu menu;
    struct online online;
    struct sentence code;
};

static struct sentence tell_keeping(const struct account *account)
{
    if (*account->warning.text)
        return sentence_of("This computer can't keep the code (%s), so write it down.",
                           account->warning.text);
    return sentence_of("This computer keeps the code, and signs in by itself.");
}

struct sentence claim_tell_code(const struct client_session *session)
{
    const struct account *account = &session->account;
    struct sentence code = sentence_of("%s is yours. Its code, for another device: %s",
                                       narrate_name(session->name, true).text, account->code);

    return *account->warning.text ? sentence_of("%s. %s", code.text, tell_keeping(account).text)
                                  : code;
}

struct sentence claim_explain(struct client_session *session, const struct message *reply)
{
    if (reply->kind == MSG_ERR)
        return refusal_explain(reply);
    return account_knows_code(session)
               ? sentence_of("%s", "")
               : sentence_of("the name is yours, but this computer does not have its code");
}

static void on_claim_reply(void *context, const struct message *reply)
{
    struct claim *claim = context;
    struct sentence cause = claim_explain(claim->online.session, reply);

    if (*cause.text)
        screen_fail(&claim->menu.screen, "%s", cause.text);
    claim->menu.is_loading = false;
}

static void update(struct menu *menu)
{
    struct claim *claim = (struct claim *)menu;

    if (!online_follow(&claim->online, &menu->screen))
        return;
    menu->is_loading = !account_knows_code(claim->online.session);
    if (menu->is_loading)
        account_claim(claim->online.session, on_claim_reply, claim);
}

static void fill(struct menu *menu)
{
    struct claim *claim = (struct claim *)menu;
    const struct client_session *session = claim->online.session;

    menu->title =
        sentence_of("%s is your name on this server", narrate_name(session->name, true).text);
    menu->remark = sentence_of("%s On another device, give this name and then the code below. "
                               "Whoever has the code can play as you.",
                               tell_keeping(&session->account).text);
    claim->code = sentence_of("    %s\n", session->account.code);
    menu->figure = claim->code.text;
    menu_add(menu, ROW_ACTION, GO_ON, _("Go on"), NULL, NULL);
    menu_add(menu, ROW_ACTION, FORGET, _("Forget the code"), NULL,
             _("For a shared computer: signs you out, and leaves nothing here that signs in."))
        ->key = 'f';
}

/* Otherwise the next user of this computer would be asked for the code. */
static bool forget_usual_name(struct settings *settings, const char *name, struct problem *problem)
{
    if (!name_equal(settings->name, name))
        return true;
    settings->name[0] = '\0';
    return settings_store("name", "", problem);
}

static void take_consent(void *context, bool agrees)
{
    struct claim *claim = context;
    struct screen *screen = &claim->menu.screen;
    struct client_session *session = claim->online.session;
    struct problem problem;

    if (!agrees)
        return;
    if (!account_forget(session, &problem) ||
        !forget_usual_name(screen->app->settings, session->name, &problem))
        screen_fail(screen, "%s", problem.text);
    screen_close(screen);
}

static void take_event(struct menu *menu, const struct menu_event *event)
{
    const struct client_session *session = ((struct claim *)menu)->online.session;

    if (event->kind == MENU_CHOSEN && event->id == FORGET)
        ask_consent(menu->screen.app,
                    sentence_of("To be %s again, you will need the code %s. Forget it here?",
                                session->name, session->account.code)
                        .text,
                    take_consent, menu);
    else
        screen_close(&menu->screen);
}

static void free_claim(struct menu *menu)
{
    online_close(&((struct claim *)menu)->online, &menu->screen);
}

void claim_open(struct app *app, struct client_session *session)
{
    static const struct menu_type type = {
        .fill = fill, .take = take_event, .update = update, .free = free_claim};
    struct claim *claim = menu_open(app, &type, sizeof *claim, "");

    if (!claim)
        return;
    claim->menu.is_loading = true;
    claim->online.session = session;
}

void claim_ask_for_code(struct app *app, const struct client_session *session, blanks_taker *take,
                        void *context)
{
    const struct blank blank = {ROW_TEXT, _("Code"), code_check, ""};
    const char *name = session->account.naming.wanted;
    struct sentence title = *session->account.naming.code
                                ? sentence_of("That is not the code of %s", name)
                                : sentence_of("The name %s is claimed on this server", name);
    struct menu *form = ask_blanks(app, title.text, &blank, 1, take, context);

    if (form)
        form->remark = sentence_of(
            "If it is yours, type its code. The device on which you claimed it shows the code, and "
            "the host can free a name whose code is lost. Otherwise, go back.");
}
