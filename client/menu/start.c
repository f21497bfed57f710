#include "client/menu/start.h"

#include "client/menu/launch.h"
#include "client/menu/new_game.h"
#include "client/menu/servers.h"
#include "client/net/unfinished.h"
#include "client/records/past_screen.h"
#include "client/screen/menu.h"

enum entry {
    SOLO,
    LOCAL,
    HOST,
    JOIN,
    WATCH,
    PAST,
    RULES,
    SETTINGS,
    CONTINUE,
    HOST_AGAIN,
    STUDY_AGAIN
};

struct start {
    struct menu menu;
    bool has_local_game, has_hosted_game; /* that is unfinished */
    struct sentence unsaved_study;        /* empty for none */
};

static void fill_settings(struct menu *menu)
{
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        menu_add(menu, ROW_CHOICE, i, _(preferences[i].help),
                 menu->screen.app->settings->prefers[i] ? _("on") : _("off"), NULL);
}

static void take_setting(struct menu *menu, const struct menu_event *event)
{
    struct problem problem;

    if (event->kind == MENU_STEPPED &&
        !settings_toggle(menu->screen.app->settings, (enum preference)event->id, &problem))
        menu_complain(menu, &problem);
}

static struct plan plan_for(const struct menu *menu, enum entry entry)
{
    struct plan plan = menu->screen.app->options->plan;

    plan.where.kind = entry == HOST || entry == HOST_AGAIN ? SERVER_HOSTED : SERVER_LOCAL;
    plan.wish.solo = entry == SOLO;
    return plan;
}

static void start_game(void *context, const struct plan *plan)
{
    launch_game(context, plan);
}

static void return_to_game(struct menu *menu, enum entry entry)
{
    struct plan plan = plan_for(menu, entry);
    struct problem problem;

    if (!plan_complete(&plan, menu->screen.app->settings, &problem)) {
        menu_complain(menu, &problem);
        return;
    }
    plan_fit_any_game(&plan);
    plan.wish.continues = true;
    launch_game(menu->screen.app, &plan);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    static const struct menu_type settings = {.fill = fill_settings, .take = take_setting};
    struct app *app = menu->screen.app;
    enum entry entry = (enum entry)event->id;
    struct plan plan = plan_for(menu, entry);
    struct problem problem;

    if (event->kind != MENU_CHOSEN)
        return;
    if (entry == SOLO || entry == LOCAL || entry == HOST)
        new_game_open(app, &plan, entry == HOST, start_game, app);
    else if (entry == JOIN || entry == WATCH)
        servers_open(app, entry == WATCH);
    else if (entry == PAST)
        past_screen_open(app, NULL, launch_game);
    else if (entry == RULES)
        menu->help_was_asked_for = true;
    else if (entry == SETTINGS)
        menu_open(app, &settings, sizeof(struct menu), _("Settings"));
    else if (entry != STUDY_AGAIN)
        return_to_game(menu, entry);
    else if (!study_restore(app, NULL, launch_game, &problem))
        menu_complain(menu, &problem);
}

static void fill(struct menu *menu)
{
    const struct start *start = (struct start *)menu;

    menu_add(menu, ROW_ACTION, SOLO, _("Play the computer"), NULL,
             _("Eight levels, from a beginner to a club champion."));
    menu_add(menu, ROW_ACTION, LOCAL, _("Two players here"), NULL,
             _("Take turns at this keyboard."));
    menu_add(menu, ROW_ACTION, HOST, _("Host a game"), NULL,
             _("Friends on this network find it under Join a game."));
    menu_add(menu, ROW_ACTION, JOIN, _("Join a game"), NULL,
             _("Looks for servers on this network, or takes an address."));
    menu_add(menu, ROW_ACTION, WATCH, _("Watch a game"), NULL,
             _("Looks for servers on this network, or takes an address."));
    menu_add(menu, ROW_ACTION, PAST, _("Past games"), NULL,
             _("Replay or save a game from this machine."));
    menu_add(menu, ROW_ACTION, RULES, _("Rules and keys"), NULL, NULL);
    menu_add(menu, ROW_ACTION, SETTINGS, _("Settings"), NULL, NULL);
    if (start->has_local_game)
        menu_add(menu, ROW_ACTION, CONTINUE, _("Continue the unfinished game"), NULL, NULL);
    if (start->has_hosted_game)
        menu_add(menu, ROW_ACTION, HOST_AGAIN, _("Host the unfinished game again"), NULL, NULL);
    if (*start->unsaved_study.text)
        menu_add(menu, ROW_ACTION, STUDY_AGAIN, _("Return to the unsaved study"), NULL,
                 start->unsaved_study.text);
}

static void look_for_unfinished_games(struct menu *menu, const struct screen *above)
{
    struct start *start = (struct start *)menu;
    struct plan local = plan_for(menu, CONTINUE);
    struct plan hosted = plan_for(menu, HOST_AGAIN);
    struct path database;

    (void)above;
    start->has_local_game = unfinished_find_any(&local, &database);
    start->has_hosted_game = unfinished_find_any(&hosted, &database);
    start->unsaved_study = draft_describe_newest(&(struct path){0});
}

void start_menu_open(struct app *app)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .resume = look_for_unfinished_games};
    struct start *start = menu_open(app, &type, sizeof *start, _("Gomoku: five in a row"));

    if (!start)
        return;
    start->menu.shows_rules = true;
    menu_complain(&start->menu, &app->settings->complaint);
    look_for_unfinished_games(&start->menu, NULL);
}
