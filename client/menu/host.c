#include "client/menu/host.h"

#include "client/club/order.h"
#include "client/menu/host_actions.h"
#include "client/menu/new_game.h"
#include "client/menu/tournament_form.h"
#include "client/screen/ask.h"
#include "client/screen/online.h"
#include "client/tournament/archive.h"
#include "client/tournament/manage.h"
#include "common/os/monotonic.h"

enum { REFRESH_MS = 2000, TARGETS_MAX = MENU_MAX_ROWS - 16 };

/* The rows that are about no one person or room. Their ids are -1 less their index. */
static const struct {
    char key;
    enum power_id power;
    const char *label;
    const char *blank; /* what is asked for first; may be NULL */
} general_rows[] = {
    {'a', POWER_SAY, N_("Announce"), N_("Text")},
    {'o', POWER_TOURNAMENT, N_("Tournaments"), NULL},
    {'r', POWER_HOUSE, N_("House rules"), NULL},
    {'l', POWER_LINK, N_("Your console on a phone"), NULL},
    {'f', POWER_UNCLAIM, N_("Free a name"), N_("Name")},
    {'s', POWER_STATUS, N_("Status"), NULL},
    {'b', POWER_BACKUP, N_("Back up"), N_("File")},
    {'p', POWER_PRUNE, N_("Remove old games"), N_("Before (a date)")},
    {'t', POWER_COUNT, N_("Type a command"), "admin"},
};

struct targets {
    struct target items[TARGETS_MAX];
    int count;
    bool has_more;
};

struct host_menu {
    struct menu menu;
    struct online online;
    struct room_list *list;
    game_starter *start_game;
    struct order order;
    enum power_id asked_for; /* the power whose argument is being typed */

    struct targets shown, coming;
    int last_id;
    int64_t refresh_at;
};

/* ---- The list */

static struct target *find_target(struct targets *targets, enum target_kind kind, const char *name)
{
    for (int i = 0; i < targets->count; i++)
        if (targets->items[i].kind == kind && strcmp(targets->items[i].name, name) == 0)
            return &targets->items[i];
    return NULL;
}

/* A target keeps its id, so that the selection stays on it. The lobby's own news of a room may
 * come among the answer's lines, and repeat one. */
static void on_message(void *context, const struct message *message)
{
    struct host_menu *host = context;
    struct targets *coming = &host->coming;
    struct target target;

    if (!client_session_is_answering(host->online.session, host) || !target_read(&target, message))
        return;
    const struct target *before = find_target(&host->shown, target.kind, target.name);
    struct target *place = find_target(coming, target.kind, target.name);
    target.id = before ? before->id : ++host->last_id;
    if (!place && coming->count < TARGETS_MAX)
        place = &coming->items[coming->count++];
    if (place)
        *place = target;
    coming->has_more |= !place;
}

static void on_refreshed(void *context, const struct message *reply)
{
    struct host_menu *host = context;

    menu_tell_refusal(host, reply);
    host->shown = host->coming;
    host->menu.is_loading = false;
}

/* Plain lines are not refreshed unasked, since the rows' numbers would change under the user. */
static void refresh(struct host_menu *host)
{
    struct client_session *session = host->online.session;

    host->coming.count = 0;
    host->coming.has_more = false;
    host->refresh_at =
        host->menu.screen.app->frontend->is_full_screen ? monotonic_ms() + REFRESH_MS : NEVER;
    client_session_ask(session, NULL, host, "ADMIN who");
    client_session_ask(session, NULL, host, "ADMIN rooms");
    client_session_ask(session, on_refreshed, host, "ADMIN bans");
}

static void update(struct menu *menu)
{
    struct host_menu *host = (struct host_menu *)menu;
    struct client_session *session = host->online.session;

    online_follow(&host->online, &menu->screen);
    if (!screen_is_on_top(&menu->screen))
        return;
    if (client_session_is_idle(session) && monotonic_ms() >= host->refresh_at)
        refresh(host);
    menu->is_waiting = !client_session_is_idle(session);
    if (!menu->is_waiting)
        app_wake_at(menu->screen.app, host->refresh_at);
}

static void add_targets(struct host_menu *host, enum target_kind kind)
{
    for (int i = 0; i < host->shown.count; i++) {
        const struct target *target = &host->shown.items[i];
        if (target->kind == kind)
            menu_add(&host->menu, ROW_ACTION, target->id, target->label, target->description,
                     target->description);
    }
}

/* When the selected person goes, the selection never falls to another. */
static void fill(struct menu *menu)
{
    struct host_menu *host = (struct host_menu *)menu;

    menu->remark = host->shown.has_more
                       ? sentence_of("Not all fit in this list. A typed command reaches the rest.")
                       : sentence_of("%s", "");
    add_targets(host, TARGET_PERSON);
    add_targets(host, TARGET_ROOM);
    add_targets(host, TARGET_BAN);
    menu->fallback = menu->count;
    for (int i = 0; i < (int)COUNT_OF(general_rows); i++) {
        enum power_id power = general_rows[i].power;
        menu_add(menu, ROW_ACTION, -1 - i, _(general_rows[i].label),
                 power < POWER_COUNT ? _(powers[power].help) : NULL, NULL)
            ->key = general_rows[i].key;
    }
}

/* ---- The powers */

static void take_outcome(void *context, enum order_outcome outcome, const char *text)
{
    struct host_menu *host = context;

    host->menu.footnote = sentence_of("%s", outcome == ORDER_DONE ? text : "");
    if (outcome != ORDER_DONE)
        host->menu.complaint = sentence_of("Sorry: %s.", text);
    host->refresh_at = 0;
}

static void run(void *context, const char *words)
{
    struct host_menu *host = context;

    host->menu.footnote.text[0] = '\0';
    order_run(&host->order, words);
}

static void take_argument(void *context, const struct blank blanks[])
{
    struct host_menu *host = context;
    enum power_id power = host->asked_for;

    if (blanks)
        run(host, sentence_of("%s %s", power < POWER_COUNT ? powers[power].spellings[0] : "",
                              blanks[0].text)
                      .text);
}

/* The server merges the options that are named, so all are. */
static void take_house(void *context, const struct plan *plan)
{
    struct buffer words = {0};

    buffer_add_text(&words, "house");
    options_write_named(&words, &plan->wish.options);
    run(context, buffer_text(&words));
    buffer_free(&words);
}

static void manage_tournament(void *context, const char *name)
{
    struct host_menu *host = context;

    manage_open(host->menu.screen.app, host->online.session, name, host->start_game);
}

static void make_tournament(void *context)
{
    struct host_menu *host = context;

    tournament_form_open(host->menu.screen.app, host->list, host->start_game);
}

static void use_general_row(struct host_menu *host, int index)
{
    struct app *app = host->menu.screen.app;
    enum power_id power = host->asked_for = general_rows[index].power;
    const char *blank = general_rows[index].blank;

    if (blank)
        ask_blanks(app, _(general_rows[index].label),
                   &(struct blank){ROW_TEXT, _(blank), ask_check_filled, ""}, 1, take_argument,
                   host);
    else if (power == POWER_TOURNAMENT)
        tournament_archive_open(app, host->online.session,
                                &(struct archive_setup){manage_tournament, make_tournament, host});
    else if (power == POWER_HOUSE)
        new_game_ask_for_house(app, &host->list->house, take_house, host);
    else
        run(host, powers[power].spellings[0]);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct host_menu *host = (struct host_menu *)menu;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id < 0)
        use_general_row(host, -1 - event->id);
    for (int i = 0; i < host->shown.count; i++)
        if (host->shown.items[i].id == event->id)
            target_ask_for_action(menu->screen.app, &host->shown.items[i], run, host);
}

static void resume(struct menu *menu, const struct screen *above)
{
    (void)above;
    ((struct host_menu *)menu)->refresh_at = 0;
}

static void free_host(struct menu *menu)
{
    struct host_menu *host = (struct host_menu *)menu;

    online_close(&host->online, &menu->screen);
    order_close(&host->order);
}

void host_menu_open(struct app *app, struct room_list *list, game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .resume = resume, .free = free_host};
    struct host_menu *host = menu_open(app, &type, sizeof *host, _("Host's menu"));

    if (!host)
        return;
    host->menu.is_loading = true;
    host->menu.digits_are_text = true; /* the list changes by itself, and its numbers with it */
    host->list = list;
    host->start_game = start_game;
    online_open(&host->online, &host->menu.screen, list->session, on_message);
    order_open(&host->order, app, list->session, take_outcome, host);
}
