#include "client/records/past.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/game_record.h"
#include "server/server.h"

static bool reserve(struct past *past)
{
    if (past->count < past->capacity)
        return true;
    size_t capacity = past->capacity ? past->capacity * 2 : 64;
    struct past_game *games = realloc(past->games, capacity * sizeof *games);
    if (!games)
        return false;
    past->games = games;
    past->capacity = capacity;
    return true;
}

/* Lines are far smaller than messages, and there may be thousands of games. */
static void keep_line(struct past_game *game, const struct message *message, bool *failed)
{
    struct buffer text = {0};

    buffer_add_text(&text, game->lines ? game->lines : "");
    message_write(&text, message);
    free(game->lines);
    game->lines = strdup(buffer_text(&text));
    *failed |= text.failed || !game->lines;
    buffer_free(&text);
}

void past_collect(void *context, const struct message *message)
{
    struct past *past = context;

    if (message->kind == MSG_GAME && !(past->failed |= !reserve(past))) {
        past->games[past->count] =
            (struct past_game){message->number, message->ended, past->count, NULL};
        past->count++;
    }
    if ((message->kind == MSG_GAME || message->kind == MSG_MOVES) && past->count > 0 &&
        !past->failed)
        keep_line(&past->games[past->count - 1], message, &past->failed);
}

static int newest_first(const void *first, const void *second)
{
    const struct past_game *a = first;
    const struct past_game *b = second;

    if (a->ended != b->ended)
        return a->ended < b->ended ? 1 : -1;
    return a->order < b->order ? 1 : -1;
}

void past_sort(struct past *past)
{
    if (past->count > 0)
        qsort(past->games, past->count, sizeof *past->games, newest_first);
}

struct filter {
    const char *name;
    bool passes;
};

/* An empty board that was left is no game to look back on. */
static void apply_filter(void *context, const struct message *game)
{
    struct filter *filter = context;

    if (game->kind == MSG_GAME)
        filter->passes =
            game->moves > 0 && (!*filter->name || name_equal(filter->name, game->black) ||
                                name_equal(filter->name, game->white));
}

static void keep_only(struct past *past, const char *name)
{
    size_t kept = 0;

    for (size_t i = 0; i < past->count; i++) {
        struct filter filter = {name, false};
        message_read_each(past->games[i].lines, apply_filter, &filter);
        if (filter.passes)
            past->games[kept++] = past->games[i];
        else
            free(past->games[i].lines);
    }
    past->count = kept;
}

/* The games of one database keep the numbers that its server gave them. */
bool past_load(struct past *past, const char *database, const char *name, struct problem *problem)
{
    if (database && strcmp(database, "none") == 0)
        database = NULL;
    if (database ? !server_recount_file(database, past_collect, past, problem)
                 : !server_recount_family("local", past_collect, past, problem) ||
                       !server_recount_family("host", past_collect, past, problem))
        return false;
    if (past->failed)
        return FAIL(problem, "out of memory");
    keep_only(past, "");
    past_sort(past);
    for (size_t i = 0; !database && i < past->count; i++)
        past->games[i].number = (int64_t)(past->count - i);
    keep_only(past, name);
    return true;
}

void past_drop_before(struct past *past, int64_t when)
{
    while (past->count > 0 && past->games[past->count - 1].ended < when)
        free(past->games[--past->count].lines);
}

void past_free(struct past *past)
{
    for (size_t i = 0; i < past->count; i++)
        free(past->games[i].lines);
    free(past->games);
    *past = (struct past){0};
}

static void describe(void *context, const struct message *game)
{
    if (game->kind != MSG_GAME)
        return;
    *(struct sentence *)context = sentence_of(
        "%s  %s %s %s  %s", sentence_of_moment(game->ended).text, game->black,
        narrate_score(game->color), game->white,
        narrate_summary(&game->options->game, (int)int64_min(game->moves, GAME_MAX_MOVES)).text);
}

struct sentence past_describe(const struct past_game *game)
{
    struct sentence description = {""};

    message_read_each(game->lines, describe, &description);
    return sentence_of("%4d  %s", (int)game->number, description.text);
}

struct fetching {
    struct record *record;
    struct problem problem;
    bool whole;
};

static void fill_record(void *context, const struct message *message)
{
    struct fetching *fetching = context;

    if (message->kind == MSG_GAME)
        record_from_game(fetching->record, message);
    else if (message->kind == MSG_MOVES)
        fetching->whole =
            record_add_points(fetching->record, message->argument, &fetching->problem);
}

struct record *past_make_record(const struct past *past, int64_t number, struct problem *problem)
{
    struct fetching fetching = {.record = record_new()};

    problem_format(&fetching.problem, "there is no game %d: gomoku games lists them", (int)number);
    if (!fetching.record || past->failed)
        problem_format(&fetching.problem, "out of memory");
    for (size_t i = 0; fetching.record && !past->failed && i < past->count; i++)
        if (past->games[i].number == number)
            message_read_each(past->games[i].lines, fill_record, &fetching);
    if (fetching.whole)
        return fetching.record;
    *problem = fetching.problem;
    record_free(fetching.record);
    return NULL;
}
