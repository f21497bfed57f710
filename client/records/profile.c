#include "client/records/profile.h"

#include "client/net/ignore.h"
#include "client/records/past.h"
#include "client/records/past_screen.h"
#include "client/screen/menu.h"
#include "client/screen/online.h"
#include "client/text/club.h"
#include "client/text/graph.h"
#include "client/text/refusal.h"

/* The games' ids count from 0. */
enum { OTHER_RULE = -1, ALL_GAMES = -2, IGNORE = -3 };

struct rated_rule {
    struct sentence heading; /* empty if the player has no rating under it */
    int64_t games;
    int ratings[GRAPH_MAX_RATINGS];
    int count;
};

struct profile {
    struct menu menu;
    struct online online;
    game_starter *start_game;
    char name[NAME_SIZE];
    struct sentence record, versus;
    struct rated_rule rules[RULE_COUNT];
    int graphed; /* the rule */
    struct past games;
    bool has_more_games;
    struct buffer figure;
};

/* The graph has room only for the latest. */
static void keep_trend(struct rated_rule *rule, const char *list)
{
    char copy[SERVER_LINE_MAX_BYTES];
    int64_t rating;

    text_copy(copy, sizeof copy, list);
    rule->count = 0;
    for (char *word = copy, *rest; word; word = rest) {
        rest = text_split(word, ',');
        if (!text_to_number(word, 0, GRAPH_HIGHEST_RATING, &rating))
            continue;
        if (rule->count == GRAPH_MAX_RATINGS)
            memmove(rule->ratings, rule->ratings + 1, (size_t)--rule->count * sizeof(int));
        rule->ratings[rule->count++] = (int)rating;
    }
}

static void keep_rating(struct profile *profile, const struct message *message)
{
    for (int i = 0; i < RULE_COUNT; i++) {
        struct rated_rule *rule = &profile->rules[i];
        if (strcmp(message->word, rule_sets[i].name) != 0)
            continue;
        if (message->kind == MSG_TREND) {
            keep_trend(rule, message->argument);
            continue;
        }
        rule->heading = sentence_of("Rating in %s: %s", narrate_keyword(message->word),
                                    club_rating_and_games(message).text);
        rule->games = message->games.value;
        if (rule->games > profile->rules[profile->graphed].games)
            profile->graphed = i;
    }
}

static void on_message(void *context, const struct message *message)
{
    struct profile *profile = context;

    if (!client_session_is_answering(profile->online.session, profile))
        return;
    if (message->kind == MSG_STANDING)
        profile->record = sentence_of("Record: %s.", club_results(message).text);
    else if (message->kind == MSG_VERSUS)
        profile->versus = sentence_of("Against you: %s.", club_results(message).text);
    else if (message->kind == MSG_RATING || message->kind == MSG_TREND)
        keep_rating(profile, message);
    else
        past_collect(&profile->games, message);
}

static void on_games_reply(void *context, const struct message *reply)
{
    struct profile *profile = context;

    if (reply->kind == MSG_ERR)
        screen_fail(&profile->menu.screen, "%s", refusal_explain(reply).text);
    profile->has_more_games = reply->next.value > 0;
    profile->menu.is_loading = false;
}

static void on_profile_reply(void *context, const struct message *reply)
{
    struct profile *profile = context;

    if (reply->kind == MSG_ERR) {
        screen_fail(&profile->menu.screen, "%s", refusal_explain(reply).text);
        return;
    }
    profile->menu.title = narrate_name(profile->name, reply->is_claimed);
    client_session_ask(profile->online.session, on_games_reply, profile, "GAMES %s", profile->name);
}

static void update(struct menu *menu)
{
    struct profile *profile = (struct profile *)menu;

    if (online_follow(&profile->online, &menu->screen))
        client_session_ask(profile->online.session, on_profile_reply, profile, "PROFILE %s",
                           profile->name);
    menu->is_waiting = !client_session_is_idle(profile->online.session);
}

/* It is the graphed one again if the player has no other rating. */
static int next_rated_rule(const struct profile *profile)
{
    int rule = (profile->graphed + 1) % RULE_COUNT;

    while (rule != profile->graphed && !*profile->rules[rule].heading.text)
        rule = (rule + 1) % RULE_COUNT;
    return rule;
}

static void write_figure(struct profile *profile)
{
    const struct rated_rule *rule = &profile->rules[profile->graphed];
    struct buffer *out = &profile->figure;

    buffer_clear(out);
    buffer_printf(out, "%s\n", profile->record.text);
    if (*profile->versus.text)
        buffer_printf(out, "%s\n", profile->versus.text);
    if (*rule->heading.text)
        buffer_printf(out, "%s\n", rule->heading.text);
    graph_write_ratings(out, rule->ratings, rule->count,
                        !app_draws_blocks(profile->menu.screen.app));
    profile->menu.figure = buffer_text(out);
}

static void add_keyed_rows(struct profile *profile)
{
    struct menu *menu = &profile->menu;
    const struct client_session *session = profile->online.session;
    int other = next_rated_rule(profile);

    if (other != profile->graphed)
        menu_add(menu, ROW_ACTION, OTHER_RULE, profile->rules[other].heading.text, NULL,
                 _("Shows the graph of this rating."))
            ->key = 'r';
    if (!name_equal(profile->name, session->name))
        menu_add(menu, ROW_ACTION, IGNORE,
                 ignore_has(session, profile->name) ? _("Hear their chat again")
                                                    : _("Ignore their chat"),
                 NULL, _("They are not told. It lasts while you stay on this server."))
            ->key = 'i';
}

static void fill(struct menu *menu)
{
    struct profile *profile = (struct profile *)menu;

    write_figure(profile);
    for (size_t i = 0; i < profile->games.count && i < GAMES_PER_PAGE; i++)
        menu_add(menu, ROW_ACTION, (int)i, past_describe(&profile->games.games[i]).text, NULL,
                 _("Enter replays this game."));
    if (profile->has_more_games)
        menu_add(menu, ROW_ACTION, ALL_GAMES, _("More games"), NULL, NULL)->key = 'm';
    add_keyed_rows(profile);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct profile *profile = (struct profile *)menu;
    struct client_session *session = profile->online.session;
    struct past_query query = {profile->name, "", 0};

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id >= 0)
        query.game = profile->games.games[event->id].number;
    if (event->id == OTHER_RULE)
        profile->graphed = next_rated_rule(profile);
    else if (event->id == IGNORE)
        ignore_ask(session, profile->name, !ignore_has(session, profile->name), menu_tell_refusal,
                   menu);
    else
        past_screen_open_query(menu->screen.app, session, &query, profile->start_game);
}

static void free_profile(struct menu *menu)
{
    struct profile *profile = (struct profile *)menu;

    online_close(&profile->online, &menu->screen);
    past_free(&profile->games);
    buffer_free(&profile->figure);
}

void profile_open(struct app *app, struct client_session *session, const char *name,
                  game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .free = free_profile};
    struct profile *profile = menu_open(app, &type, sizeof *profile, name);

    if (!profile)
        return;
    profile->menu.is_loading = true;
    profile->menu.digits_are_text = true;
    profile->start_game = start_game;
    profile->record = sentence_of("There are no results yet.");
    text_copy(profile->name, sizeof profile->name, name);
    online_open(&profile->online, &profile->menu.screen, session, on_message);
}
