/* The store's answers about past games, against a count of every game; the work that they take;
 * and pruning. */
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <time.h>

#include "common/base/text.h"
#include "server/store/database.h"
#include "tests/support/stored_club.h"

enum { GAME_COUNT = 3000, NAME_COUNT = 7, EPOCH = 1000000, PAGE = 21 };

static const char *const players[NAME_COUNT] = {"ann", "ben", "cai", "dee", "eve", "fay", "gus"};

static struct played {
    int black, white;
    const char *winner, *key;
    int64_t ended; /* 0 for an aborted game */
} games[GAME_COUNT + 1];

static struct store *store;
static struct core_services services;
static time_t now;

/* The linker sends the store's calls of time() here. */
time_t __wrap_time(time_t *unused); /* NOLINT: the linker chooses the name */
time_t __wrap_time(time_t *unused)  /* NOLINT */
{
    (void)unused;
    return now;
}

static void open_store(bool forgets)
{
    struct problem problem;
    bool in_use;

    store = store_open(&(struct store_config){.ends_with_server = forgets}, &in_use, &problem);
    assert_non_null(store);
    store_serve(store, &services);
    now = EPOCH;
}

static int close_store(void **state)
{
    (void)state;
    store_close(store);
    return 0;
}

static void commit(void)
{
    struct problem problem;

    assert_int_equal(store_commit(store, &problem), COMMIT_DONE);
}

static struct game_fact fact_of(int64_t number, const char *black, const char *white)
{
    return (struct game_fact){.number = number,
                              .room = "r",
                              .options = "size=15",
                              .key = "",
                              .black = black,
                              .white = white,
                              .winner = "black",
                              .reason = "line",
                              .counts_in_standings = true,
                              .history = ""};
}

static void start_and_end(struct game_fact fact)
{
    services.facts.game_started(store, &fact);
    services.facts.game_ended(store, &fact);
}

static void play_at_random(int number, uint64_t *seed)
{
    static const char *const winners[] = {"black", "white", "draw"};
    struct played *game = &games[number];
    bool aborted = seeded_random(seed, 10) == 0;

    now += seeded_random(seed, 2);
    game->black = (int)seeded_random(seed, NAME_COUNT);
    game->white = (game->black + 1 + (int)seeded_random(seed, NAME_COUNT - 1)) % NAME_COUNT;
    game->winner = aborted ? "draw" : winners[seeded_random(seed, 3)];
    game->key = seeded_random(seed, 10) == 0 ? "plum" : "";
    game->ended = aborted ? 0 : now;

    struct game_fact fact = fact_of(number, players[game->black], players[game->white]);
    fact.winner = game->winner;
    fact.reason = aborted ? "aborted" : "line";
    fact.key = game->key;
    fact.counts_in_standings = !*game->key;
    start_and_end(fact);
}

/* Every 700th game is a slow one, which ends after all the others. */
static int fill_store(void **state)
{
    uint64_t seed = 5;

    (void)state;
    open_store(false);
    for (int slow = 0; slow <= 1; slow++)
        for (int number = 1; number <= GAME_COUNT; number++)
            if ((number % 700 == 1) == slow)
                play_at_random(number, &seed);
    commit();
    return 0;
}

static void list_number(void *out, const struct game_fact *game)
{
    buffer_printf(out, "%d ", (int)game->number);
}

static void list_standing(void *out, const struct standing_fact *standing)
{
    buffer_printf(out, "%s %d-%d-%d ", standing->name, (int)standing->wins, (int)standing->losses,
                  (int)standing->draws);
}

static void assert_same_and_free(struct buffer *found, struct buffer *expected)
{
    assert_string_equal(buffer_text(found), buffer_text(expected));
    buffer_free(found);
    buffer_free(expected);
}

static void check_page_of_games(const struct games_query *query)
{
    struct buffer found = {0};
    struct buffer expected = {0};
    int count = 0;

    for (int number = (int)int64_min(query->before - 1, GAME_COUNT);
         number > 0 && count < query->limit; number--) {
        const struct played *game = &games[number];
        if (game->ended && game->ended >= query->since && strcmp(game->key, query->key) == 0 &&
            (!query->player || query->player == players[game->black] ||
             query->player == players[game->white])) {
            buffer_printf(&expected, "%d ", number);
            count++;
        }
    }
    assert_true(services.archive.games(store, query, list_number, &found));
    assert_same_and_free(&found, &expected);
}

TEST(games_since_a_time_are_those_that_ended_then_or_later)
{
    uint64_t seed = 1;

    for (int i = 0; i < 2000; i++) {
        int64_t recently = now + 1 - seeded_random(&seed, i % 2 ? 20 : GAME_COUNT);
        check_page_of_games(&(struct games_query){
            .player = i % 3 ? NULL : players[seeded_random(&seed, NAME_COUNT)],
            .key = i % 5 ? "" : "plum",
            .before = i % 7 ? 1 + seeded_random(&seed, GAME_COUNT) : INT64_MAX,
            .since = i % 11 ? recently : 0,
            .limit = PAGE});
    }
}

/* Against anyone, if `opponent` is `player`. */
static struct standing_fact count_results(int player, int opponent, int64_t since)
{
    struct standing_fact standing = {.name = players[player]};

    for (const struct played *game = &games[1]; game <= &games[GAME_COUNT]; game++) {
        if (!game->ended || game->ended < since || *game->key ||
            (game->black != player && game->white != player) ||
            (game->black != opponent && game->white != opponent))
            continue;
        if (strcmp(game->winner, "draw") == 0)
            standing.draws++;
        else if (strcmp(game->winner, game->black == player ? "black" : "white") == 0)
            standing.wins++;
        else
            standing.losses++;
    }
    return standing;
}

static int by_falling_wins(const void *first, const void *second)
{
    const struct standing_fact *a = first;
    const struct standing_fact *b = second;

    return a->wins != b->wins ? (int)(b->wins - a->wins) : strcmp(a->name, b->name);
}

static void check_standings(const char *name, int64_t since, int skip, int limit)
{
    struct standing_fact all[NAME_COUNT];
    struct buffer found = {0};
    struct buffer expected = {0};
    int count = 0;

    for (int player = 0; player < NAME_COUNT; player++) {
        all[count] = count_results(player, player, since);
        count += all[count].wins + all[count].losses + all[count].draws > 0 &&
                 (!name || text_equal_folded(name, players[player]));
    }
    qsort(all, (size_t)count, sizeof *all, by_falling_wins);
    for (int i = skip; i < int_min(count, skip + limit); i++)
        list_standing(&expected, &all[i]);
    assert_true(services.archive.standings(store, name, since, skip, limit, list_standing, &found));
    assert_same_and_free(&found, &expected);
}

TEST(standings_since_a_time_count_the_games_from_then_on)
{
    check_standings(NULL, 0, 0, NAME_COUNT);
    for (int64_t since = EPOCH - 1; since <= now + 1; since += since < now - 10 ? 9 : 1) {
        check_standings(NULL, since, 0, NAME_COUNT);
        check_standings(NULL, since, 2, 3);
        check_standings("Ben", since, 0, NAME_COUNT);
    }
}

TEST(two_players_score_counts_their_games_from_either_side)
{
    struct standing_fact score;

    for (int i = 0; i < NAME_COUNT * NAME_COUNT; i++) {
        int player = i / NAME_COUNT;
        int opponent = i % NAME_COUNT;
        struct standing_fact expected =
            player == opponent ? (struct standing_fact){0} : count_results(player, opponent, 0);
        assert_true(services.archive.head_to_head(
            store, players[player], opponent == 1 ? "BEN" : players[opponent], &score));
        assert_true(score.wins == expected.wins && score.losses == expected.losses &&
                    score.draws == expected.draws);
    }
}

TEST(a_database_of_version_1_answers_the_same_once_it_is_upgraded)
{
    struct problem problem;
    struct game_fact uncounted = fact_of(GAME_COUNT + 1, "ann", "ben");

    uncounted.counts_in_standings = false;
    uncounted.options = "size=15 bot=3";
    start_and_end(uncounted);
    uncounted = fact_of(GAME_COUNT + 2, "ann", "partner");
    uncounted.counts_in_standings = false;
    start_and_end(uncounted);
    commit();
    assert_int_equal(
        sqlite3_exec(store->db,
                     "DROP TABLE tallies; DROP TABLE spans; DROP TABLE pairs; DROP TABLE pruned;"
                     " DROP TABLE claims; DROP TABLE ratings; DROP TABLE past_ratings;"
                     " DROP TABLE bans; DROP TABLE settings; DROP TABLE rooms;"
                     " DROP TRIGGER drop_review; DROP TABLE reviews;"
                     " DROP TABLE tournaments; DROP TABLE entrants; DROP TABLE matches;"
                     " CREATE TABLE rooms (game);"
                     " DROP INDEX by_latest; ALTER TABLE standings DROP COLUMN latest;"
                     " PRAGMA user_version = 1",
                     NULL, NULL, NULL),
        SQLITE_OK);
    assert_true(schema_upgrade(store->db, "memory", &problem));
    standings_since_a_time_count_the_games_from_then_on(state);
    two_players_score_counts_their_games_from_either_side(state);
    for (int64_t since = EPOCH; since <= now; since += 7)
        check_page_of_games(&(struct games_query){NULL, "", GAME_COUNT + 1, since, GAME_COUNT});
}

TEST(an_aborted_game_has_no_record)
{
    struct buffer found = {0};
    int aborted = 0;

    for (int number = 1; number <= GAME_COUNT; number++) {
        buffer_clear(&found);
        assert_true(services.archive.game(store, number, list_number, &found));
        assert_int_equal(buffer_length(&found) == 0, games[number].ended == 0);
        aborted += games[number].ended == 0;
    }
    assert_true(aborted > 0);
    buffer_free(&found);
}

static int count_step(void *steps)
{
    ++*(int *)steps;
    return 0;
}

/* In instructions of SQLite's machine, which are the same on every run. */
static int work_of_asking_about(int64_t since)
{
    struct buffer found = {0};
    int steps = 0;

    sqlite3_progress_handler(store->db, 1, count_step, &steps);
    for (int i = 0; i < 3; i++) {
        const char *name = (const char *[]){NULL, "ann", "nobody"}[i];
        assert_true(services.archive.games(
            store, &(struct games_query){name, "", INT64_MAX, since, PAGE}, list_number, &found));
        assert_true(services.archive.standings(store, name, since, 0, PAGE, list_standing, &found));
    }
    sqlite3_progress_handler(store->db, 0, NULL, NULL);
    buffer_free(&found);
    return steps;
}

TEST(a_question_about_a_period_does_not_read_every_game)
{
    enum { MANY = 40000 };

    open_store(false);
    for (int number = 2; number <= MANY; number++, now++)
        start_and_end(fact_of(number, "ann", "ben"));
    start_and_end(fact_of(1, "ann", "ben"));
    commit();
    for (int64_t since = EPOCH; since <= now; since += (now - EPOCH) / 2)
        assert_in_range(work_of_asking_about(since), 1, MANY / 4);
}

TEST(a_period_ranks_a_limited_number_of_names_and_answers_for_any_by_name)
{
    struct buffer found = {0};
    char loser[16];

    open_store(false);
    start_and_end(fact_of(1, "early", "ben"));
    for (int number = 2; number <= STANDINGS_PERIOD_NAMES; number++) {
        now++;
        text_format(loser, sizeof loser, "guest%d", number);
        start_and_end(fact_of(number, "ann", loser));
    }
    commit();
    assert_true(services.archive.standings(store, NULL, EPOCH, 1, 1, list_standing, &found));
    assert_true(services.archive.standings(store, "early", EPOCH, 0, 1, list_standing, &found));
    assert_string_equal(buffer_text(&found), "guest10 0-1-0 early 1-0-0 ");
    buffer_free(&found);
}

static int count_rows(const char *sql)
{
    struct query query;

    assert_true(query_prepare(&query, store->db, sql) && query_next(&query));
    int count = (int)row_number(&query, COL_number);
    query_free(&query);
    return count;
}

TEST(a_store_in_memory_forgets_all_about_old_games)
{
    open_store(true);
    for (int number = 1; number <= GAMES_KEPT_IN_MEMORY * 2; number++, now++) {
        struct game_fact fact = fact_of(number, "ann", number == 1 ? "once" : "ben");
        fact.reason = number % 2 ? "line" : "aborted";
        start_and_end(fact);
        tell_rating(store, "ann", number == 1 ? "renju" : "exact", 1500, number);
        commit();
    }
    assert_int_equal(count_rows("SELECT count(*) AS number FROM pairs"), 1);
    assert_int_equal(count_rows("SELECT count(*) AS number FROM past_ratings"),
                     RATING_HISTORY_LENGTH);
    assert_int_equal(count_rows("SELECT count(*) AS number FROM games"), GAMES_KEPT_IN_MEMORY);
    assert_int_equal(count_rows("SELECT count(*) AS number FROM tallies"), GAMES_KEPT_IN_MEMORY);
    assert_int_equal(count_rows("SELECT count(*) AS number FROM standings"), 2);
    assert_in_range(count_rows("SELECT count(*) AS number FROM spans"), 1,
                    GAMES_KEPT_IN_MEMORY / GAMES_PER_SPAN + 2);
}

TEST(a_clock_that_is_set_back_loses_no_result)
{
    struct buffer found = {0};

    open_store(false);
    start_and_end(fact_of(1, "ann", "ben"));
    now -= 100;
    start_and_end(fact_of(2, "ann", "ben"));
    commit();
    assert_true(services.archive.standings(store, "ann", now, 0, 1, list_standing, &found));
    assert_true(services.archive.games(
        store, &(struct games_query){NULL, "", INT64_MAX, EPOCH, PAGE}, list_number, &found));
    assert_string_equal(buffer_text(&found), "ann 2-0-0 1 ");
    buffer_free(&found);
}

static int64_t prune(int64_t before, bool removes)
{
    struct pruning pruning = {.before = before, .removes = removes};

    while (!pruning.is_done) {
        int64_t counted = pruning.count;
        assert_true(services.archive.prune(store, &pruning));
        assert_in_range(pruning.count - counted, 0, removes ? 20 : 600); /* a step is short */
        commit();
    }
    return pruning.count;
}

TEST(pruning_counts_or_removes_the_games_before_a_time_and_keeps_all_scores)
{
    struct games_query all = {NULL, "", INT64_MAX, 0, GAME_COUNT};
    int64_t before = games[GAME_COUNT / 2].ended;
    int old = 0;

    for (int number = 1; number <= GAME_COUNT; number++)
        old += games[number].ended && games[number].ended < before;
    assert_in_range(old, 1, GAME_COUNT / 2);
    assert_int_equal(prune(before, false), old);
    check_page_of_games(&all);
    assert_int_equal(prune(before, true), old);
    assert_int_equal(prune(before, false), 0);
    standings_since_a_time_count_the_games_from_then_on(state);
    two_players_score_counts_their_games_from_either_side(state);
    for (int number = 1; number <= GAME_COUNT; number++)
        games[number].ended *= games[number].ended >= before;
    check_page_of_games(&all);
}

TEST(pruning_spares_what_a_room_needs_and_frees_no_number)
{
    struct rig rig;

    rig_open(&rig, &(struct core_config){0}, 1);
    store = rig.store;
    store_serve(store, &services);
    rig_say(&rig, rig_connect(&rig, "a"), "JOIN running color=both\nh8\n");
    rig_say(&rig, rig_connect(&rig, "b"), "JOIN over color=both\ni9\nRESIGN\n");
    rig_say(&rig, rig_connect(&rig, "c"), "JOIN left color=both\nRESIGN\nLEAVE\n");
    assert_int_equal(prune(now + 1, true), 1);
    rig_restart(&rig);
    const char *heard = rig_say(&rig, rig_connect(&rig, "d"),
                                "WATCH running\nLEAVE\nWATCH over\nLEAVE\nJOIN color=both\n");
    assert_has(heard, "MOVED 1 black h8");
    assert_has(heard, "MOVED 1 black i9");
    assert_has(heard, "START 4 ");
    rig_close(&rig);
}

#define WITH_GAMES(test) cmocka_unit_test_setup_teardown(test, fill_store, close_store)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_GAMES(games_since_a_time_are_those_that_ended_then_or_later),
        WITH_GAMES(standings_since_a_time_count_the_games_from_then_on),
        WITH_GAMES(a_database_of_version_1_answers_the_same_once_it_is_upgraded),
        WITH_GAMES(two_players_score_counts_their_games_from_either_side),
        WITH_GAMES(pruning_counts_or_removes_the_games_before_a_time_and_keeps_all_scores),
        cmocka_unit_test(pruning_spares_what_a_room_needs_and_frees_no_number),
        WITH_GAMES(an_aborted_game_has_no_record),
        cmocka_unit_test_teardown(a_question_about_a_period_does_not_read_every_game, close_store),
        cmocka_unit_test_teardown(
            a_period_ranks_a_limited_number_of_names_and_answers_for_any_by_name, close_store),
        cmocka_unit_test_teardown(a_store_in_memory_forgets_all_about_old_games, close_store),
        cmocka_unit_test_teardown(a_clock_that_is_set_back_loses_no_result, close_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
