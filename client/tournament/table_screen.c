#include "client/tournament/table_screen.h"

#include "client/net/entry.h"
#include "client/play/room_screen.h"
#include "client/records/profile.h"
#include "client/text/tournament.h"
#include "client/tournament/crosstable_screen.h"
#include "client/tournament/feed.h"
#include "client/tournament/pages.h"
#include "client/tournament/picker.h"

/* A place's id is its index, and a game's follows those. */
enum { CROSSTABLE = -1, ENTER = -2, WITHDRAW = -3, ALL_GAMES = -4, FIRST_GAME = SWISS_MAX_PLAYERS };
enum { GAMES_IN_VIEW = 3 };

struct table_screen {
    struct menu menu;
    struct table_feed feed;
    struct pages pages;
    struct buffer figure; /* the places, in plain lines */
    game_starter *start_game;
};

/* ---- What it shows */

static const struct table_game *find_running_game(const struct table *table, int place)
{
    for (int i = 0; i < table->game_count; i++)
        if (*table->games[i].room &&
            (table->games[i].black == place || table->games[i].white == place))
            return &table->games[i];
    return NULL;
}

static struct sentence tell_own_place(const struct table_screen *screen)
{
    const struct client_session *session = screen->feed.session;
    const struct table *table = &screen->feed.table;
    int index = table_find_place(table, session->name);

    if (index == NO_PLACE)
        return sentence_of("%s", "");
    const struct table_place *place = &table->places[index];
    if (table->heading.state != TOURNAMENT_OVER && place->attendance != ATTENDANCE_IN)
        return place->attendance == ATTENDANCE_ABSENT
                   ? sentence_of(
                         "You have missed a game, and are paired no more. Press e to return.")
                   : sentence_of("You are withdrawn. Press e to return.");
    if (table->heading.round == 0)
        return sentence_of("You have entered as %s, and will be taken to your board.", place->name);
    return sentence_of("You are in place %d of %d, with %s.", place->rank, table->place_count,
                       tournament_points(place->scores.points).text);
}

static struct sentence choose_remark(const struct table_screen *screen)
{
    const struct client_session *session = screen->feed.session;
    const char *news = entry_is_for(session, screen->feed.name) ? session->entry.news.text : "";

    return sentence_of("%s%s%s", table_feed_status(&screen->feed).text, *news ? " " : "", news);
}

static void add_actions(struct table_screen *screen)
{
    struct menu *menu = &screen->menu;
    const struct client_session *session = screen->feed.session;
    const struct heading *heading = &screen->feed.table.heading;

    menu_add(menu, ROW_ACTION, CROSSTABLE, _("Crosstable"), NULL,
             _("Every result. You can save it, and all the games, from there."))
        ->key = 'c';
    if (entry_can_enter(session, heading))
        menu_add(menu, ROW_ACTION, ENTER, _("Enter the tournament"), NULL,
                 _("You are paired from the next round on."))
            ->key = 'e';
    if (entry_can_withdraw(session, heading->name))
        menu_add(menu, ROW_ACTION, WITHDRAW, _("Withdraw"), NULL,
                 _("You are paired no more. Your points stay, and you can enter again."))
            ->key = 'w';
}

static void add_games(struct table_screen *screen)
{
    const struct table *table = &screen->feed.table;
    int running = 0;

    for (int i = 0; i < table->game_count; i++) {
        const struct table_game *game = &table->games[i];
        if (*game->room && ++running <= GAMES_IN_VIEW)
            menu_add(&screen->menu, ROW_ACTION, FIRST_GAME + i,
                     sentence_of("Watch %s", game->room).text, tournament_pair_in(table, game).text,
                     NULL);
    }
    if (running > GAMES_IN_VIEW)
        menu_add(&screen->menu, ROW_ACTION, ALL_GAMES,
                 sentence_of("All running games (%d)", running).text, NULL, NULL)
            ->key = 'g';
}

static struct sentence describe_place(const struct table *table, int index)
{
    const struct table_place *place = &table->places[index];
    struct sentence text = tournament_scores(table, place);

    if (find_running_game(table, index))
        return sentence_of("%s  %s", text.text, _("playing"));
    return place->attendance == ATTENDANCE_IN
               ? text
               : sentence_of("%s  %s", text.text, tournament_attendance(place->attendance));
}

static struct sentence label_place(const struct table_place *place)
{
    return sentence_of("%3d. %s", place->rank, narrate_name(place->name, place->is_claimed).text);
}

/* In plain lines the places are no rows, whose numbers would stand beside the ranks. */
static void add_places(struct table_screen *screen)
{
    enum { LABEL_COLUMNS = 20 };
    const struct table *table = &screen->feed.table;
    struct menu *menu = &screen->menu;

    pages_fill(&screen->pages, menu, table->place_count);
    buffer_clear(&screen->figure);
    for (int i = screen->pages.first; i < screen->pages.end; i++) {
        struct sentence label = label_place(&table->places[i]);
        if (menu->screen.app->frontend->is_full_screen)
            menu_add(menu, ROW_ACTION, i, label.text, describe_place(table, i).text,
                     find_running_game(table, i) ? _("Enter watches this player's game.")
                                                 : _("Enter opens this player's page."));
        else
            buffer_printf(&screen->figure, "%s%*s %s\n", label.text,
                          sentence_padding(label.text, LABEL_COLUMNS), "",
                          describe_place(table, i).text);
    }
    menu->figure = buffer_length(&screen->figure) > 0 ? buffer_text(&screen->figure) : NULL;
}

/* When the selected row goes, the selection never falls to one that withdraws. */
static void fill(struct menu *menu)
{
    struct table_screen *screen = (struct table_screen *)menu;
    bool is_full_screen = menu->screen.app->frontend->is_full_screen;

    menu->title = tournament_title(&screen->feed.table.heading);
    menu->remark = choose_remark(screen);
    menu->footnote = tell_own_place(screen);
    menu->fallback = 0;
    if (!is_full_screen) /* where the games have numbers, which then start at 1 */
        add_games(screen);
    add_actions(screen);
    if (is_full_screen)
        add_games(screen);
    add_places(screen);
}

/* ---- What its rows lead to */

static void watch(void *context, const struct table *table, int game)
{
    struct table_screen *screen = context;
    struct room_wish wish = {.options = options_default(), .watches = true};

    text_copy(wish.room, sizeof wish.room, table->games[game].room);
    room_screen_open(screen->menu.screen.app, screen->feed.session, &wish, NULL);
}

static void choose_place(struct table_screen *screen, int index)
{
    const struct table *table = &screen->feed.table;
    const struct table_game *game = find_running_game(table, index);

    if (game)
        watch(screen, table, (int)(game - table->games));
    else
        profile_open(screen->menu.screen.app, screen->feed.session, table->places[index].name,
                     screen->start_game);
}

static void on_entry_reply(void *context, const struct message *reply)
{
    struct table_screen *screen = context;

    menu_tell_refusal(screen, reply);
    table_feed_refresh(&screen->feed);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct table_screen *screen = (struct table_screen *)menu;
    struct client_session *session = screen->feed.session;
    const char *name = screen->feed.name;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id == NEXT_PAGE)
        pages_turn(&screen->pages);
    else if (session->state != SESSION_READY)
        menu->complaint = sentence_of("There is no connection: type it again when it is back.");
    else if (event->id == CROSSTABLE)
        crosstable_screen_open(menu->screen.app, session, name);
    else if (event->id == ENTER)
        entry_enter(session, &screen->feed.table.heading, on_entry_reply, screen);
    else if (event->id == WITHDRAW)
        entry_withdraw(session, on_entry_reply, screen);
    else if (event->id == ALL_GAMES)
        picker_open(menu->screen.app, session, name, PICK_RUNNING_GAME, watch, screen);
    else if (event->id >= FIRST_GAME)
        watch(screen, &screen->feed.table, event->id - FIRST_GAME);
    else
        choose_place(screen, event->id);
}

static void update(struct menu *menu)
{
    table_feed_follow(&((struct table_screen *)menu)->feed);
}

/* In a room, someone who has not entered hears no news of the tournament. */
static void resume(struct menu *menu, const struct screen *above)
{
    (void)above;
    table_feed_refresh(&((struct table_screen *)menu)->feed);
    menu->is_loading = ((struct table_screen *)menu)->feed.session->state == SESSION_READY;
}

static void free_screen(struct menu *menu)
{
    struct table_screen *screen = (struct table_screen *)menu;

    client_session_forget(screen->feed.session, screen);
    table_feed_close(&screen->feed);
    buffer_free(&screen->figure);
}

static const struct menu_type type = {
    .fill = fill, .take = take, .update = update, .resume = resume, .free = free_screen};

void table_screen_open(struct app *app, struct client_session *session, const char *name,
                       game_starter *start_game)
{
    struct table_screen *screen = menu_open(app, &type, sizeof *screen, "");

    if (!screen)
        return;
    screen->start_game = start_game;
    table_feed_open(&screen->feed, &screen->menu, session, name, LATEST_ROUND);
}

bool table_screen_shows(const struct screen *screen, const char *name)
{
    return menu_is_of_type(screen, &type) &&
           name_equal(((const struct table_screen *)screen)->feed.name, name);
}
