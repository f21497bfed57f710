#include "client/records/standings.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "client/records/profile.h"
#include "client/screen/menu.h"
#include "client/screen/online.h"
#include "client/text/club.h"
#include "client/text/refusal.h"
#include "common/base/when.h"

/* The players' ids count from 0. */
enum table { TODAY = -1, ALL_TIME = -2, RATINGS = -3 };
enum { OTHER_PAGE = -4, OWN_PAGE = -5, NAME_COLUMNS = NAME_MAX_CHARS + 2, NUMBER_COLUMNS = 7 };

struct standings {
    struct menu menu;
    struct online online;
    game_starter *start_game;
    enum table table;
    enum rule rule;
    int64_t page, next_page; /* the latter is 0 after the last */

    struct {
        char name[NAME_SIZE], figures[80];
        bool is_claimed;
    } players[STANDINGS_PER_PAGE];
    int count;
};

static void ask_for_standings(struct standings *standings, const char *name, int64_t since,
                              message_taker *reply)
{
    char period[32] = "";

    if (since > 0)
        text_format(period, sizeof period, " since=%" PRId64, since);
    client_session_ask(standings->online.session, reply, standings,
                       "STANDINGS %s page=%" PRId64 "%s", name, standings->page, period);
}

static void free_standings(struct menu *menu)
{
    online_close(&((struct standings *)menu)->online, &menu->screen);
}

/* ---- As a printed table */

static void print_row(const char *place, const char *name, const char *const figures[3])
{
    printf("%4s  %s%*s", place, name, sentence_padding(name, NAME_COLUMNS), "");
    for (int i = 0; i < 3; i++)
        printf(" %*s%s", sentence_padding(figures[i], NUMBER_COLUMNS - 1), "", figures[i]);
    putchar('\n');
}

static void print_standing(void *context, const struct message *message)
{
    struct standings *standings = context;
    bool has_places = !*standings->menu.screen.app->options->plan.wish.name;

    if (message->kind != MSG_STANDING)
        return;
    if (standings->count++ == 0)
        print_row(has_places ? "#" : "", _("Name"),
                  (const char *[]){_("Won"), _("Lost"), _("Drawn")});
    print_row(has_places ? refusal_number(standings->count).text : "",
              narrate_name(message->name, message->is_claimed).text,
              (const char *[]){refusal_number(message->wins[0]).text,
                               refusal_number(message->losses).text,
                               refusal_number(message->draws).text});
}

static void print_page(struct standings *standings);

static void on_page_printed(void *context, const struct message *reply)
{
    struct standings *standings = context;
    struct screen *screen = &standings->menu.screen;

    if (reply->kind == MSG_ERR) {
        screen_fail(screen, "%s", refusal_explain(reply).text);
    } else if (reply->next.value > standings->page) {
        standings->page = reply->next.value;
        print_page(standings);
    } else {
        print_line(standings->count == 0 ? _("There are no results yet.") : "");
        if (fflush(stdout) != 0)
            screen_fail(screen, "can't write the output: check where it goes");
        screen_close(screen);
    }
}

static void print_page(struct standings *standings)
{
    const struct client_options *options = standings->menu.screen.app->options;

    if (options->records.since > 0 && !standings->online.session->has_details)
        screen_fail(&standings->menu.screen, "this server is too old for --since: leave it out");
    else
        ask_for_standings(standings, options->plan.wish.name, options->records.since,
                          on_page_printed);
}

static void begin_printing(struct menu *menu)
{
    struct standings *standings = (struct standings *)menu;

    if (online_follow(&standings->online, &menu->screen))
        print_page(standings);
}

/* ---- As a menu */

static void keep_player(void *context, const struct message *message)
{
    struct standings *standings = context;
    bool is_rating = message->kind == MSG_RATING;

    if ((!is_rating && message->kind != MSG_STANDING) || standings->count == STANDINGS_PER_PAGE ||
        !client_session_is_answering(standings->online.session, standings))
        return;
    struct sentence figures = is_rating ? club_rating_and_games(message) : club_results(message);
    int index = standings->count++;
    text_copy(standings->players[index].name, NAME_SIZE, message->name);
    text_copy(standings->players[index].figures, sizeof standings->players[0].figures,
              figures.text);
    standings->players[index].is_claimed = is_rating || message->is_claimed;
}

static void on_page_kept(void *context, const struct message *reply)
{
    struct standings *standings = context;

    if (reply->kind == MSG_ERR)
        screen_fail(&standings->menu.screen, "%s", refusal_explain(reply).text);
    standings->next_page = reply->next.value;
    standings->menu.is_loading = false;
}

static void load_page(struct standings *standings)
{
    struct problem problem;
    int64_t since = 0;

    standings->count = 0;
    standings->menu.is_loading = true;
    if (standings->table == TODAY && !when_parse("today", time(NULL), &since, &problem))
        screen_fail(&standings->menu.screen, "%s", problem.text);
    else if (standings->table == RATINGS)
        client_session_ask(standings->online.session, on_page_kept, standings,
                           "RATINGS rule=%s page=%" PRId64, rule_sets[standings->rule].name,
                           standings->page);
    else
        ask_for_standings(standings, "", since, on_page_kept);
}

static enum rule next_rule(const struct standings *standings)
{
    return (standings->rule + (standings->table == RATINGS)) % RULE_COUNT;
}

static struct sentence name_ratings(enum rule rule)
{
    return sentence_of("Ratings: %s", narrate_keyword(rule_sets[rule].name));
}

static void add_other_tables(struct standings *standings)
{
    struct menu *menu = &standings->menu;

    if (standings->table != TODAY)
        menu_add(menu, ROW_ACTION, TODAY, _("Standings of today"), NULL, NULL)->key = 't';
    if (standings->table != ALL_TIME)
        menu_add(menu, ROW_ACTION, ALL_TIME, _("Standings of all time"), NULL, NULL)->key = 'a';
    menu_add(menu, ROW_ACTION, RATINGS, name_ratings(next_rule(standings)).text, NULL,
             _("Each rule has its own ratings. Only rated games change them."))
        ->key = 'r';
    menu_add(menu, ROW_ACTION, OWN_PAGE, _("Your page"), NULL, NULL)->key = 'y';
}

/* Plain lines number the rows themselves, and what is printed last stays in view. */
static void add_players(struct standings *standings)
{
    struct menu *menu = &standings->menu;
    bool shows_places = menu->screen.app->frontend->is_full_screen || standings->page > 1;

    for (int i = 0; i < standings->count; i++) {
        struct sentence label =
            narrate_name(standings->players[i].name, standings->players[i].is_claimed);
        int place = (int)(standings->page - 1) * STANDINGS_PER_PAGE + i + 1;
        menu_add(menu, ROW_ACTION, i,
                 shows_places ? sentence_of("%2d. %s", place, label.text).text : label.text,
                 standings->players[i].figures, _("Enter opens this player's page."));
    }
    if (standings->next_page > 0 || standings->page > 1)
        menu_add(menu, ROW_ACTION, OTHER_PAGE,
                 standings->next_page > 0 ? _("More players") : _("The first players"), NULL, NULL)
            ->key = 'm';
}

static void fill(struct menu *menu)
{
    struct standings *standings = (struct standings *)menu;
    bool is_full_screen = menu->screen.app->frontend->is_full_screen;
    bool has_ratings = standings->table == RATINGS;

    menu->title = has_ratings                 ? name_ratings(standings->rule)
                  : standings->table == TODAY ? sentence_of("Standings of today")
                                              : sentence_of("Standings of all time");
    menu->remark = standings->count == 0 ? sentence_of("There are no results yet.")
                   : has_ratings ? sentence_of("A ? marks a rating that is still provisional.")
                                 : sentence_of("%s", "");
    if (is_full_screen)
        add_other_tables(standings);
    add_players(standings);
    if (!is_full_screen)
        add_other_tables(standings);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct standings *standings = (struct standings *)menu;
    struct client_session *session = standings->online.session;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id >= 0 || event->id == OWN_PAGE) {
        profile_open(menu->screen.app, session,
                     event->id >= 0 ? standings->players[event->id].name : session->name,
                     standings->start_game);
        return;
    }
    standings->page = event->id == OTHER_PAGE ? int64_max(standings->next_page, 1) : 1;
    if (event->id == RATINGS)
        standings->rule = next_rule(standings);
    if (event->id != OTHER_PAGE)
        standings->table = (enum table)event->id;
    menu->count = menu->selected = 0;
    load_page(standings);
}

static void begin_loading(struct menu *menu)
{
    struct standings *standings = (struct standings *)menu;

    if (online_follow(&standings->online, &menu->screen))
        load_page(standings);
}

static struct standings *open_screen(struct app *app, const struct menu_type *type,
                                     struct client_session *session, message_taker *listener)
{
    struct standings *standings = menu_open(app, type, sizeof *standings, "");

    if (!standings)
        return NULL;
    standings->menu.is_loading = true;
    standings->menu.digits_are_text = true;
    standings->page = 1;
    standings->table = TODAY;
    online_open(&standings->online, &standings->menu.screen, session, listener);
    return standings;
}

void standings_print(struct app *app, struct client_session *session)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = begin_printing, .free = free_standings};

    open_screen(app, &type, session, print_standing);
}

void standings_open(struct app *app, struct client_session *session, enum rule rule,
                    game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = begin_loading, .free = free_standings};
    struct standings *standings = open_screen(app, &type, session, keep_player);

    if (!standings)
        return;
    standings->rule = rule;
    standings->start_game = start_game;
}
