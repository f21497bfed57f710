#include "client/tournament/manage.h"

#include "client/club/order.h"
#include "client/screen/ask.h"
#include "client/text/tournament.h"
#include "client/tournament/feed.h"
#include "client/tournament/picker.h"
#include "client/tournament/table_screen.h"

enum { TABLE, START, COMPUTER, RESULT, WITHDRAW, FINISH };

struct manager {
    struct menu menu;
    struct table_feed feed;
    struct order order;
    game_starter *start_game;
    struct sentence pending; /* the command that is being asked about */
};

static void run(struct manager *manager, struct sentence words)
{
    manager->menu.footnote.text[0] = '\0';
    if (manager->feed.session->state == SESSION_READY)
        order_run(&manager->order, words.text);
    else
        manager->menu.complaint =
            sentence_of("There is no connection: type it again when it is back.");
}

/* A tournament that is finished before its first round is not kept. */
static void take_outcome(void *context, enum order_outcome outcome, const char *text)
{
    struct manager *manager = context;

    if (outcome == ORDER_DONE)
        manager->menu.footnote = sentence_of("%s", text);
    else
        manager->menu.complaint = sentence_of("Sorry: %s.", text);
    if (outcome == ORDER_DONE && manager->order.power == POWER_FINISH &&
        manager->feed.latest_round == 0)
        screen_close(&manager->menu.screen);
    table_feed_refresh(&manager->feed);
}

/* ---- A result */

struct result_menu {
    struct menu menu;
    struct manager *manager;
    char names[3][NAME_SIZE]; /* by enum color */
    struct match_summary match;
};

static void fill_results(struct menu *menu)
{
    const struct result_menu *results = (struct result_menu *)menu;

    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        menu_add(menu, ROW_ACTION, (int)color, sentence_of("%s wins", results->names[color]).text,
                 NULL, NULL);
    menu_add(menu, ROW_ACTION, COLOR_NONE, _("Declare a draw"), NULL, NULL);
}

static void take_result(struct menu *menu, const struct menu_event *event)
{
    const struct result_menu *results = (struct result_menu *)menu;
    struct sentence words;
    char leg[24] = "";

    if (event->kind != MENU_CHOSEN)
        return;
    if (results->match.leg > 0)
        text_format(leg, sizeof leg, " leg=%d", results->match.leg);
    text_format(words.text, sizeof words.text, "result %s round=%d player=%s%s %s",
                results->manager->feed.name, (int)results->match.round, results->names[COLOR_BLACK],
                leg, winner_names[event->id]);
    screen_close(&menu->screen);
    run(results->manager, words);
}

static void ask_for_result(void *context, const struct table *table, int index)
{
    static const struct menu_type type = {.fill = fill_results, .take = take_result};
    const struct table_game *game = &table->games[index];
    struct manager *manager = context;
    struct result_menu *results = menu_open(manager->menu.screen.app, &type, sizeof *results,
                                            tournament_pair_in(table, game).text);

    if (!results)
        return;
    results->manager = manager;
    results->match = game->match;
    text_copy(results->names[COLOR_BLACK], NAME_SIZE, table->places[game->black].name);
    text_copy(results->names[COLOR_WHITE], NAME_SIZE, table->places[game->white].name);
    results->menu.remark =
        *game->room ? sentence_of("This game is running, and a result ends it.")
                    : sentence_of("So far: %s.", tournament_outcome_in(table, game).text);
}

/* ---- The other commands */

static struct sentence command(const struct manager *manager, enum power_id power, const char *rest)
{
    return sentence_of("%s %s %s", powers[power].spellings[0], manager->feed.name, rest);
}

static void take_consent(void *context, bool agrees)
{
    struct manager *manager = context;

    if (agrees)
        run(manager, manager->pending);
}

static void ask_to_withdraw(void *context, const struct table *table, int index)
{
    struct manager *manager = context;
    const char *name = table->places[index].name;

    manager->pending = command(manager, POWER_WITHDRAW, name);
    ask_consent(manager->menu.screen.app,
                sentence_of("Withdraw %s? A game that they are playing is lost.", name).text,
                take_consent, manager);
}

static void ask_to_finish(struct manager *manager)
{
    manager->pending = command(manager, POWER_FINISH, "");
    ask_consent(
        manager->menu.screen.app,
        sentence_of("End %s now? Games that are running will not count.", manager->feed.name).text,
        take_consent, manager);
}

static bool check_level(const char *text, struct problem *problem)
{
    int64_t level;

    return !*text || text_to_number(text, 1, LEVEL_COUNT, &level) ||
           FAIL(problem, "the level is a number from 1 to %d", LEVEL_COUNT);
}

static void take_level(void *context, const struct blank blanks[])
{
    char level[ANSWER_SIZE + 8] = "";

    if (blanks && *blanks[0].text)
        text_format(level, sizeof level, "level=%s", blanks[0].text);
    if (blanks)
        run(context, command(context, POWER_COMPUTER, level));
}

/* ---- The menu */

static void add_row(struct menu *menu, int id, char key, const char *label, const char *help)
{
    menu_add(menu, ROW_ACTION, id, label, NULL, help)->key = key;
}

static void fill(struct menu *menu)
{
    const struct heading *heading = &((struct manager *)menu)->feed.table.heading;
    bool is_live = heading->state != TOURNAMENT_OVER;

    menu->title = tournament_title(heading);
    menu->remark = table_feed_status(&((struct manager *)menu)->feed);
    menu->fallback = 0;
    add_row(menu, TABLE, 't', _("The table"), NULL);
    if (is_live && heading->playing == 0)
        add_row(menu, START, 's', sentence_of("Start round %d now", heading->round + 1).text, NULL);
    if (is_live)
        add_row(menu, COMPUTER, 'c', _("Enter the computer"), _("It makes the number even."));
    if (heading->round > 0)
        add_row(menu, RESULT, 'r', _("Give or correct a result"),
                _("The table changes at once. Ratings and stored games stay as played."));
    if (is_live && heading->players > 0)
        add_row(menu, WITHDRAW, 'w', _("Withdraw a player"), NULL);
    if (is_live)
        add_row(menu, FINISH, 'f', _("Finish the tournament now"), NULL);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct manager *manager = (struct manager *)menu;
    struct app *app = menu->screen.app;
    struct client_session *session = manager->feed.session;
    const char *name = manager->feed.name;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id == TABLE)
        table_screen_open(app, session, name, manager->start_game);
    else if (event->id == START)
        run(manager, command(manager, POWER_START, ""));
    else if (event->id == COMPUTER)
        ask_blanks(app, _("Enter the computer"),
                   &(struct blank){ROW_TEXT, _("Level, from 1 to 8"), check_level, "4"}, 1,
                   take_level, manager);
    else if (event->id == RESULT)
        picker_open(app, session, name, PICK_ANY_GAME, ask_for_result, manager);
    else if (event->id == WITHDRAW)
        picker_open(app, session, name, PICK_PLAYER, ask_to_withdraw, manager);
    else
        ask_to_finish(manager);
}

static void update(struct menu *menu)
{
    table_feed_follow(&((struct manager *)menu)->feed);
}

static void free_manager(struct menu *menu)
{
    struct manager *manager = (struct manager *)menu;

    table_feed_close(&manager->feed);
    order_close(&manager->order);
}

void manage_open(struct app *app, struct client_session *session, const char *name,
                 game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .free = free_manager};
    struct manager *manager = menu_open(app, &type, sizeof *manager, "");

    if (!manager)
        return;
    manager->start_game = start_game;
    table_feed_open(&manager->feed, &manager->menu, session, name, LATEST_ROUND);
    order_open(&manager->order, app, session, take_outcome, manager);
}
