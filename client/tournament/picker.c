#include "client/tournament/picker.h"

#include "client/text/tournament.h"
#include "client/tournament/feed.h"
#include "client/tournament/pages.h"

enum { OTHER_ROUND = -1 };

struct picker {
    struct menu menu;
    struct table_feed feed;
    struct pages pages;
    enum pick pick;
    pick_taker *take;
    void *context;
};

static bool is_offered(const struct picker *picker, int index)
{
    const struct table *table = &picker->feed.table;

    if (picker->pick == PICK_PLAYER)
        return table->places[index].attendance != ATTENDANCE_WITHDRAWN;
    return picker->pick == PICK_ANY_GAME ? table->games[index].white != NO_PLACE
                                         : *table->games[index].room != '\0';
}

static void add_item(struct picker *picker, int index)
{
    const struct table *table = &picker->feed.table;

    if (picker->pick == PICK_PLAYER)
        menu_add(&picker->menu, ROW_ACTION, index, table->places[index].name,
                 tournament_attendance(table->places[index].attendance), NULL);
    else
        menu_add(&picker->menu, ROW_ACTION, index,
                 tournament_pair_in(table, &table->games[index]).text,
                 tournament_outcome_in(table, &table->games[index]).text, NULL);
}

static int shown_round(const struct picker *picker)
{
    const struct table_feed *feed = &picker->feed;

    return feed->round == LATEST_ROUND ? feed->table.heading.round : feed->round;
}

static int other_round(const struct picker *picker)
{
    return shown_round(picker) > 1 ? shown_round(picker) - 1 : picker->feed.table.heading.round;
}

static void fill(struct menu *menu)
{
    struct picker *picker = (struct picker *)menu;
    const struct table *table = &picker->feed.table;
    int total = picker->pick == PICK_PLAYER ? table->place_count : table->game_count;
    int count = 0;

    for (int i = 0; i < total; i++)
        count += is_offered(picker, i);
    menu->title = picker->pick == PICK_PLAYER
                      ? sentence_of("The players of %s", table->heading.name)
                      : sentence_of("Round %d of %s", shown_round(picker), table->heading.name);
    menu->remark = sentence_of("%s", count == 0 ? _("There is nothing to choose here now.") : "");
    if (picker->pick == PICK_ANY_GAME && table->heading.round > 1)
        menu_add(menu, ROW_ACTION, OTHER_ROUND, sentence_of("Round %d", other_round(picker)).text,
                 NULL, NULL)
            ->key = 'r';
    pages_fill(&picker->pages, menu, count);
    for (int i = 0, seen = 0; i < total && seen < picker->pages.end; i++)
        if (is_offered(picker, i) && seen++ >= picker->pages.first)
            add_item(picker, i);
}

static void take_event(struct menu *menu, const struct menu_event *event)
{
    struct picker *picker = (struct picker *)menu;

    if (event->kind != MENU_CHOSEN)
        return;
    if (event->id == NEXT_PAGE) {
        pages_turn(&picker->pages);
    } else if (event->id == OTHER_ROUND) {
        picker->feed.round = other_round(picker);
        menu->is_loading = true;
        table_feed_refresh(&picker->feed);
    } else {
        screen_close(&menu->screen);
        picker->take(picker->context, &picker->feed.table, event->id);
    }
}

static void update(struct menu *menu)
{
    table_feed_follow(&((struct picker *)menu)->feed);
}

static void free_picker(struct menu *menu)
{
    table_feed_close(&((struct picker *)menu)->feed);
}

void picker_open(struct app *app, struct client_session *session, const char *tournament,
                 enum pick pick, pick_taker *take, void *context)
{
    static const struct menu_type type = {
        .fill = fill, .take = take_event, .update = update, .free = free_picker};
    struct picker *picker = menu_open(app, &type, sizeof *picker, "");

    if (!picker)
        return;
    picker->pick = pick;
    picker->take = take;
    picker->context = context;
    table_feed_open(&picker->feed, &picker->menu, session, tournament, LATEST_ROUND);
}
