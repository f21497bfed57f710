#include "client/model/table.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

enum { GAMES_MAX = SWISS_MAX_PLAYERS * TOURNAMENT_MAX_ROUNDS * LEGS_MAX, BLOCK = 64 };

static int at_most(int64_t number, int limit)
{
    return (int)int64_min(number, limit);
}

void heading_read(struct heading *heading, const struct message *message, int64_t now)
{
    const struct tournament_summary *summary = &message->summary;

    *heading =
        (struct heading){.state = summary->state,
                         .system = summary->system,
                         .early_end = summary->early_end,
                         .round = at_most(summary->round, TOURNAMENT_MAX_ROUNDS),
                         .rounds = at_most(summary->rounds, TOURNAMENT_MAX_ROUNDS),
                         .players = at_most(summary->players, SWISS_MAX_PLAYERS),
                         .legs = at_most(summary->legs, LEGS_MAX),
                         .playing = at_most(summary->playing.value, GAMES_MAX),
                         .is_manual = strcmp(summary->pause, "manual") == 0,
                         .read_at = now,
                         .next_due = summary->next_ms.present ? now + summary->next_ms.value : 0,
                         .options = *message->options};
    text_copy(heading->name, sizeof heading->name, message->tournament);
    text_copy(heading->winners, sizeof heading->winners, message->name ? message->name : "");
}

bool heading_takes_entries(const struct heading *heading)
{
    if (heading->state != TOURNAMENT_RUNNING)
        return heading->state == TOURNAMENT_OPEN;
    return heading->round < heading->rounds &&
           (heading->system == SYSTEM_SWISS || heading->players % 2 == 1);
}

int table_find_place(const struct table *table, const char *name)
{
    for (int i = 0; name && i < table->place_count; i++)
        if (name_equal(table->places[i].name, name))
            return i;
    return NO_PLACE;
}

/* Returns the array with room for one more item, or NULL, and then the old one stands. */
static void *grow(struct table *table, void *items, int count, size_t size)
{
    void *grown = count % BLOCK == 0 ? realloc(items, (size_t)(count + BLOCK) * size) : items;

    table->failed |= !grown;
    return grown;
}

static void add_place(struct table *table, const struct message *message)
{
    struct table_place *places = grow(table, table->places, table->place_count, sizeof *places);

    if (!places)
        return;
    table->places = places;
    struct table_place *place = &places[table->place_count++];
    *place = (struct table_place){.rank = at_most(message->number, SWISS_MAX_PLAYERS),
                                  .scores = message->place,
                                  .attendance = message->attendance,
                                  .is_claimed = message->is_claimed};
    text_copy(place->name, sizeof place->name, message->name);
}

/* A long answer comes in pieces, so its last games may name someone who has entered meanwhile. */
static void add_game(struct table *table, const struct message *message)
{
    struct table_game game = {.match = message->match,
                              .black = table_find_place(table, message->black),
                              .white = table_find_place(table, message->white)};

    if (game.black == NO_PLACE || (message->white && game.white == NO_PLACE) ||
        game.match.round < 1 || game.match.round > table->heading.round)
        return;
    struct table_game *games = grow(table, table->games, table->game_count, sizeof *games);
    if (!games)
        return;
    text_copy(game.room, sizeof game.room, message->room && message->white ? message->room : "");
    table->games = games;
    games[table->game_count++] = game;
}

void table_apply(struct table *table, const struct message *message, int64_t now)
{
    if (message->kind == MSG_TOURNAMENT && !*table->heading.name)
        heading_read(&table->heading, message, now);
    else if (message->kind == MSG_PLACE && table->place_count < SWISS_MAX_PLAYERS)
        add_place(table, message);
    else if (message->kind == MSG_RESULT && table->game_count < GAMES_MAX)
        add_game(table, message);
}

void table_discard(struct table *table)
{
    free(table->places);
    free(table->games);
    *table = (struct table){0};
}
