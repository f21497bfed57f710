#include "server/core/tournament/tournament.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/core/names.h"
#include "server/core/pairing/pairing.h"

bool tournaments_init(struct tournaments *tournaments, uint64_t seed)
{
    return hash_init(&tournaments->by_name, seed) &&
           hash_init(&tournaments->entrants_by_name, seed) &&
           hash_init(&tournaments->entrants_by_token, seed);
}

void tournaments_free(struct tournaments *tournaments)
{
    hash_free(&tournaments->by_name);
    hash_free(&tournaments->entrants_by_name);
    hash_free(&tournaments->entrants_by_token);
}

static void on_timer(struct timer *timer)
{
    task_wake(&CONTAINER_OF(timer, struct tournament, timer)->task);
}

struct tournament *tournament_new(struct core *core, const char *name,
                                  const struct room_options *options,
                                  void (*step)(struct task *task))
{
    struct tournament *tournament = calloc(1, sizeof *tournament);
    char *terms = options_public_text(options);

    if (!tournament || !terms || !timers_register(&core->timers, &tournament->timer, on_timer)) {
        free(tournament);
        free(terms);
        return NULL;
    }
    tournament->core = core;
    tournament->id = ++core->tournaments.last_id;
    text_copy(tournament->name, sizeof tournament->name, name);
    tournament->options = *options;
    tournament->terms = terms;
    tournament->next_round = UNTIMED;
    task_open(&tournament->task, core, NULL, step);
    list_init(&tournament->in_core);
    list_init(&tournament->in_live);
    list_append(&core->tournaments.all, &tournament->in_core);
    list_append(&core->tournaments.live, &tournament->in_live);
    hash_add(&core->tournaments.by_name, &tournament->by_name, tournament->name);
    return tournament;
}

static void release_name(struct entrant *entrant)
{
    struct tournaments *tournaments = &entrant->tournament->core->tournaments;

    hash_remove(&tournaments->entrants_by_name, &entrant->by_name);
    hash_remove(&tournaments->entrants_by_token, &entrant->by_token);
}

void tournament_retire(struct tournament *tournament)
{
    for (int i = 0; i < tournament->entrant_count; i++)
        release_name(tournament->entrants[i]);
    list_remove(&tournament->in_live);
}

void tournament_free(struct tournament *tournament)
{
    struct core *core = tournament->core;

    tournament_retire(tournament);
    for (int i = 0; i < tournament->entrant_count; i++)
        free(tournament->entrants[i]);
    hash_remove(&core->tournaments.by_name, &tournament->by_name);
    cursors_remove_member(&core->tournaments.cursors, &tournament->in_core);
    timers_unregister(&core->timers, &tournament->timer);
    task_close(&tournament->task);
    free(tournament->entrants);
    free(tournament->matches);
    free(tournament->terms);
    free(tournament);
}

struct tournament *tournament_find(const struct core *core, const char *name)
{
    struct hash_entry *entry = hash_find(&core->tournaments.by_name, name);

    return entry ? CONTAINER_OF(entry, struct tournament, by_name) : NULL;
}

const struct tournament *tournament_owning(const struct core *core, const char *room)
{
    LIST_EACH (link, &core->tournaments.live) {
        const struct tournament *tournament = CONTAINER_OF(link, struct tournament, in_live);
        size_t length = strlen(tournament->name);
        if (strncasecmp(room, tournament->name, length) != 0)
            continue;
        if (!room[length] || (room[length] == '-' && strspn(room + length + 1, "0123456789") > 0))
            return tournament;
    }
    return NULL;
}

struct entrant *tournament_add_entrant(struct tournament *tournament, const char *name,
                                       const char *token)
{
    struct tournaments *tournaments = &tournament->core->tournaments;
    int count = tournament->entrant_count;
    struct entrant **entrants =
        realloc(tournament->entrants, (size_t)(count + 1) * sizeof(struct entrant *));
    struct entrant *entrant = entrants ? calloc(1, sizeof *entrant) : NULL;

    if (entrants)
        tournament->entrants = entrants;
    if (!entrant)
        return NULL;
    entrant->tournament = tournament;
    entrant->index = count;
    entrant->number = count > 0 ? entrants[count - 1]->number + 1 : 1;
    text_copy(entrant->name, sizeof entrant->name, name);
    text_copy(entrant->token, sizeof entrant->token, token);
    if (*token && tournament->state != TOURNAMENT_OVER) {
        hash_add(&tournaments->entrants_by_name, &entrant->by_name, entrant->name);
        hash_add(&tournaments->entrants_by_token, &entrant->by_token, entrant->token);
    }
    entrants[tournament->entrant_count++] = entrant;
    return entrant;
}

void tournament_remove_entrant(struct entrant *entrant)
{
    struct tournament *tournament = entrant->tournament;

    tournament->entrant_count--;
    for (int i = entrant->index; i < tournament->entrant_count; i++) {
        tournament->entrants[i] = tournament->entrants[i + 1];
        tournament->entrants[i]->index = i;
    }
    release_name(entrant);
    free(entrant);
}

struct entrant *tournament_find_entrant(const struct tournament *tournament, const char *name)
{
    for (int i = 0; i < tournament->entrant_count; i++)
        if (name_equal(tournament->entrants[i]->name, name))
            return tournament->entrants[i];
    return NULL;
}

bool tournament_reserve_matches(struct tournament *tournament, int count)
{
    struct match *matches =
        realloc(tournament->matches, (size_t)(tournament->match_count + count) * sizeof *matches);

    if (matches)
        tournament->matches = matches;
    return matches != NULL;
}

struct match *tournament_add_match(struct tournament *tournament, struct match match)
{
    if (match.round > tournament->round) {
        tournament->round = match.round;
        tournament->round_start = tournament->match_count;
    }
    match.ready = UNTIMED;
    tournament->matches[tournament->match_count] = match;
    return &tournament->matches[tournament->match_count++];
}

int tournament_count(const struct tournament *tournament, enum attendance attendance)
{
    int count = 0;

    for (int i = 0; i < tournament->entrant_count; i++)
        count += tournament->entrants[i]->attendance == attendance;
    return count;
}

int tournament_count_pending(const struct tournament *tournament)
{
    int count = 0;

    for (int i = tournament->round_start; i < tournament->match_count; i++)
        count += tournament->matches[i].result == RESULT_PENDING;
    return count;
}

/* After so many rounds of a Swiss, at most one player can have won every game. */
static int rounds_to_find_winner(int players)
{
    int rounds = 1;

    while (1 << rounds < players)
        rounds++;
    return rounds;
}

int tournament_rounds(const struct tournament *tournament)
{
    const struct tournament_settings *settings = &tournament->settings;
    int players = int_max(tournament->entrant_count, 2);

    if (settings->system == SYSTEM_SWISS)
        return settings->rounds ? settings->rounds : rounds_to_find_winner(players);
    if (settings->rounds == 0)
        return round_robin_rounds(players);
    return int_min(settings->rounds, round_robin_rounds(players));
}

void tournament_rank(const struct tournament *tournament, struct placing places[])
{
    rank_players(
        &(struct ranking_input){.system = tournament->settings.system,
                                .players = tournament->entrant_count,
                                .legs = tournament->settings.legs,
                                .rounds = tournament->round,
                                .completed_rounds =
                                    tournament->round - (tournament_count_pending(tournament) > 0),
                                .matches = tournament->matches,
                                .match_count = tournament->match_count},
        places);
}

struct session *entrant_session(const struct entrant *entrant)
{
    struct session *session =
        entrant->by_name.name ? names_find(entrant->tournament->core, entrant->name) : NULL;

    return session && session->owner && !session->finished ? session : NULL;
}

struct match *entrant_next_match(const struct entrant *entrant)
{
    const struct tournament *tournament = entrant->tournament;

    for (int i = tournament->round_start; i < tournament->match_count; i++) {
        struct match *match = &tournament->matches[i];
        if (match->result == RESULT_PENDING && match_has(match, entrant->index))
            return match;
    }
    return NULL;
}

struct entrant *entrant_opponent(const struct entrant *entrant, const struct match *match)
{
    int index = match->black == entrant->index ? match->white : match->black;

    return index == NOBODY ? NULL : entrant->tournament->entrants[index];
}
