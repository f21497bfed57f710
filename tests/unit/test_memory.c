/* Fails each allocation in turn, the server's and SQLite's. The linker sends the C library's
 * functions through the wrappers here. */
#include "tests/unit/unit.h"

#include <sqlite3.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/record/files.h"
#include "server/core/pairing/pairing.h"
#include "server/core/room/stopgap.h"
#include "tests/support/stored_club.h"

static struct {
    long countdown; /* allocations until one fails, or -1 */
    bool lasts;     /* all that follow fail too */
    bool has_failed;
    long live;
} memory = {.countdown = -1};

static bool may_allocate(void)
{
    if (memory.countdown != 0) {
        memory.countdown -= memory.countdown > 0;
        return true;
    }
    memory.has_failed = true;
    memory.countdown = memory.lasts ? 0 : -1;
    return false;
}

static void *counted(void *block)
{
    memory.live += block != NULL;
    return block;
}

/* NOLINTBEGIN: the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
char *__real_strdup(const char *text);
void __real_free(void *block);

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!may_allocate())
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

char *__wrap_strdup(const char *text)
{
    return may_allocate() ? counted(__real_strdup(text)) : NULL;
}

void __wrap_free(void *block)
{
    memory.live -= block != NULL;
    __real_free(block);
}
/* NOLINTEND */

static sqlite3_mem_methods sqlite_memory;

static void *sqlite_malloc(int size)
{
    return may_allocate() ? sqlite_memory.xMalloc(size) : NULL;
}

static void *sqlite_realloc(void *block, int size)
{
    return may_allocate() ? sqlite_memory.xRealloc(block, size) : NULL;
}

static int wrap_sqlite(void **state)
{
    (void)state;
    if (sqlite3_config(SQLITE_CONFIG_GETMALLOC, &sqlite_memory) != SQLITE_OK)
        return -1;
    sqlite3_mem_methods wrapped = sqlite_memory;
    wrapped.xMalloc = sqlite_malloc;
    wrapped.xRealloc = sqlite_realloc;
    return sqlite3_config(SQLITE_CONFIG_MALLOC, &wrapped);
}

static long failing_at;

static void start_failing(void)
{
    memory.countdown = failing_at;
}

static void stop_failing(void)
{
    memory.countdown = -1;
}

/* Runs the trial with its first allocation failing, then its second, until it needs no more. */
static void fail_each_allocation(void (*trial)(void), long at_least)
{
    for (int lasts = 0; lasts <= 1; lasts++) {
        memory.lasts = lasts;
        memory.has_failed = true;
        for (failing_at = 0; memory.has_failed; failing_at++) {
            long live = memory.live;
            memory.has_failed = false;
            trial();
            assert_int_equal(memory.live, live);
            assert_int_equal(sqlite3_memory_used(), 0);
        }
        assert_true(failing_at > at_least);
    }
}

enum { ANN, BEN, WATCHER, LOBBY, PEER_COUNT };

static const struct {
    int peer;
    const char *lines;
} evening[] = {
    {LOBBY, "DETAILS\nNAME dee\nLOBBY\nSAY hello\n"},
    {ANN, "NAME ann\nBOARD on\nJOIN r rule=renju time=5+0 black_stones=a1,a2\n"},
    {BEN, "JOIN r\n"},
    {WATCHER, "WATCH r\nSAY good luck\nWAIT\n"},
    {ANN, "h8\nSAY thanks\n"},
    {BEN, "i9\nDRAW\n"},
    {ANN, "DECLINE\nj10\nSTATE\n"},
    {BEN, "RESIGN\nREMATCH\nGAMES\nRECORD 1\nSTANDINGS\n"},
    {ANN, "REMATCH size=9\n"},
    {BEN, "ACCEPT terms\nABORT\nREMATCH size=11\nPEEK r\n"},
    {ANN, "REMATCH\nLEAVE\nJOIN bot=1 color=white key=k\n"},
    {LOBBY, "LIST\nWHO\nHELP\nJOIN opening=swap2 color=both\nPASS\n"},
    {BEN, "LEAVE\nJOIN for=dee\nQUIT\n"},
};

static struct rig rig;
static struct session *peers[PEER_COUNT];
static int moves_heard, refusals_heard;
static bool has_stopped, is_in_first_game;

static void hear(void *context, const struct message *message)
{
    if (context == &peers[ANN] && message->kind == MSG_START)
        is_in_first_game = message->number == 1 && strcmp(message->black, "ann") == 0;
    if (context == &peers[ANN] && is_in_first_game && message->kind == MSG_MOVED)
        moves_heard = (int)message->number;
    refusals_heard += (message->kind == MSG_ERR || message->kind == MSG_BYE) &&
                      strcmp(message->word, "busy") == 0;
}

static void deliver(void)
{
    for (struct session **peer; (peer = core_next_changed(rig.core));) {
        const struct buffer *output = core_output(*peer);
        size_t length = buffer_length(output);
        message_read_each(buffer_text(output), hear, peer);
        core_output_sent(*peer, length);
        if (core_is_finished(*peer)) {
            core_disconnect(*peer);
            *peer = NULL;
        }
    }
}

/* As the server's loop does. It stops for good once a fact has been lost. */
static void run_passes(void)
{
    struct question question;
    struct problem problem;

    while (!has_stopped && core_next_run(rig.core) <= rig.now) {
        enum commit_outcome outcome = core_run(rig.core, rig.now) ? COMMIT_LATER : COMMIT_NEVER;
        for (int tries = 0; outcome == COMMIT_LATER && tries < 2; tries++)
            outcome = store_commit(rig.store, &problem);
        has_stopped = outcome != COMMIT_DONE;
        if (!has_stopped)
            deliver();
        if (core_next_question(rig.core, 0, &question))
            core_answer(rig.core, 0, &(struct answer){.action = stopgap_action(&question)});
    }
}

static void play_evening(void)
{
    rig_open(&rig, &(struct core_config){.has_engine = true}, 1);
    moves_heard = refusals_heard = 0;
    has_stopped = is_in_first_game = false;
    start_failing();
    for (int i = 0; i < PEER_COUNT; i++)
        peers[i] = core_connect(rig.core, &peers[i], i == ANN ? "a" : "b");
    for (size_t i = 0; i < COUNT_OF(evening); i++) {
        if (peers[evening[i].peer])
            core_receive(peers[evening[i].peer], evening[i].lines, strlen(evening[i].lines));
        run_passes();
    }
    stop_failing();
}

static int count_stored_moves(void)
{
    struct session *reader = rig_connect(&rig, "c");
    const char *heard = rig_say(&rig, reader, "RECORD 1\n");
    int count = 0;

    if (!strstr(heard, "OK RECORD"))
        heard = rig_say(&rig, reader, "WATCH r\n");
    count += strstr(heard, "h8") != NULL;
    count += strstr(heard, "i9") != NULL;
    return count + (strstr(heard, "j10") != NULL);
}

static void try_evening(void)
{
    play_evening();
    assert_true(memory.has_failed || (moves_heard == 3 && refusals_heard == 0 && !has_stopped));
    assert_true(refusals_heard == 0 || rig.failures_logged > 0);
    rig_restart(&rig);
    assert_true(count_stored_moves() >= moves_heard);
    rig_close(&rig);
}

TEST(without_memory_no_move_that_was_heard_is_lost)
{
    fail_each_allocation(try_evening, 100);
}

static void try_tournament(void)
{
    static const char *const lines[][2] = {
        {"ADMIN tournament cup rounds=2 games=2 pause=0\nWALL\nNAME ann\nENTER cup\n",
         "NAME ben\nENTER cup\n"},
        {"ADMIN computer cup\nADMIN start cup\n", "TABLE cup\n"},
        {"RESIGN\n", "RESIGN\n"},
        {"ADMIN finish cup\n", "TABLE\n"}};

    rig_open(&rig, &(struct core_config){.has_engine = true}, 1);
    has_stopped = false;
    peers[ANN] = core_connect(rig.core, &peers[ANN], NULL);
    peers[BEN] = core_connect(rig.core, &peers[BEN], "b");
    start_failing();
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        for (int peer = ANN; peer <= BEN; peer++) {
            if (peers[peer])
                core_receive(peers[peer], lines[i][peer], strlen(lines[i][peer]));
            rig.now += 100;
            run_passes();
        }
    }
    stop_failing();
    rig_restart(&rig);
    const char *table = rig_say(&rig, rig_connect(&rig, "c"), "TABLE cup\n");
    if (!memory.has_failed) {
        assert_has(table, "state=over");
        assert_has(table, "game=1");
    }
    rig_close(&rig);
}

TEST(without_memory_a_tournament_stays_loadable)
{
    fail_each_allocation(try_tournament, 50);
}

static void try_start(void)
{
    struct problem problem = {""};

    rig_open(&rig, &(struct core_config){.has_engine = true}, 1);
    rig_say(&rig, rig_connect(&rig, "a"), "JOIN r color=both\nRESIGN\nREMATCH\nh8\ni9\n");
    rig_say(&rig, rig_connect(&rig, "b"), "JOIN bot=1 color=white\n");
    start_failing();
    bool started = rig_try_restart(&rig, &problem);
    stop_failing();
    if (started)
        assert_has(rig_say(&rig, rig_connect(&rig, "c"), "WATCH r\n"), "MOVED 2 white i9");
    else
        assert_true(memory.has_failed && *problem.text);
    rig_close(&rig);
}

TEST(without_memory_a_start_fails_or_loads_everything)
{
    fail_each_allocation(try_start, 10);
}

static void assert_club_is(const char *expected)
{
    struct buffer found = {0};
    struct problem problem;

    assert_true(describe_club(rig.store, &found, &problem));
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
}

static void try_storing_club(void)
{
    struct problem problem;

    rig_open(&rig, &(struct core_config){0}, 1);
    start_failing();
    tell_sample_club(rig.store);
    enum commit_outcome outcome = store_commit(rig.store, &problem);
    stop_failing();
    assert_club_is(outcome == COMMIT_DONE ? sample_club : "");
    if (outcome == COMMIT_LATER) {
        rig_commit(&rig);
        assert_club_is(sample_club);
    }
    rig_close(&rig);
}

TEST(without_memory_a_commit_stores_all_of_a_club_or_none)
{
    fail_each_allocation(try_storing_club, 10);
}

static void try_reading_club(void)
{
    struct buffer found = {0};
    struct problem problem = {""};

    rig_open(&rig, &(struct core_config){0}, 1);
    tell_sample_club(rig.store);
    rig_commit(&rig);
    start_failing();
    bool was_read = describe_club(rig.store, &found, &problem);
    stop_failing();
    if (was_read)
        assert_string_equal(buffer_text(&found), sample_club);
    else
        assert_has(problem.text, "out of memory");
    assert_club_is(sample_club);
    buffer_free(&found);
    rig_close(&rig);
}

TEST(without_memory_a_club_is_read_whole_or_refused)
{
    fail_each_allocation(try_reading_club, 3);
}

static bool write_sgf(void *out, struct tree *tree, struct problem *problem)
{
    return tree_write(out, tree, FORMAT_SGF, problem);
}

static void try_file(const char *bytes, size_t length, const char *expected)
{
    struct record_source source = {.bytes = bytes, .length = length};
    struct buffer out = {0};
    struct problem problem;

    start_failing();
    bool converted = trees_read(&source, write_sgf, &out, &problem);
    stop_failing();
    assert_has(converted ? buffer_text(&out) : problem.text,
               converted ? expected : "out of memory");
    buffer_free(&out);
}

static void try_conversion(void)
{
    static const char sgf[] =
        "(;GM[4]SZ[15]PB[\xD0\xA1\xC3\xF7]CA[GBK];B[hh]C[good]TR[aa](;W[ii])(;W[jj]))";

    try_file(sgf, strlen(sgf), "PB[小明]\n;B[hh]C[good]TR[aa]\n(;W[ii])\n(;W[jj]))");
}

static void try_library(void)
{
    static const char library[] = "\xFFRenLib\xFF\3\4..........\x78\x18\xBA\xC3\0\0\x69\x41\0\1A";

    try_file(library, sizeof library, ";B[hh]C[好]MA[hh]LB[ig:A];W[ig])");
}

static void try_transcript(void)
{
    static const char text[] = "[Event \"Cup\"]\n[Black \"ann\"]\n1. h8 i9 0-1";

    try_file(text, strlen(text), "PB[ann]RE[W+]EV[Cup]\n;B[hh];W[ig])");
}

TEST(without_memory_a_record_is_whole_or_refused)
{
    fail_each_allocation(try_conversion, 3);
    fail_each_allocation(try_library, 3);
    fail_each_allocation(try_transcript, 3);
}

static void try_pairing(void)
{
    struct pairing_player players[5] = {0};

    start_failing();
    struct swiss *swiss = swiss_new(players, COUNT_OF(players));
    stop_failing();
    assert_int_equal(swiss == NULL, memory.has_failed);
    swiss_free(swiss);
}

TEST(without_memory_a_pairing_says_so)
{
    fail_each_allocation(try_pairing, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_memory_no_move_that_was_heard_is_lost),
        cmocka_unit_test(without_memory_a_tournament_stays_loadable),
        cmocka_unit_test(without_memory_a_start_fails_or_loads_everything),
        cmocka_unit_test(without_memory_a_commit_stores_all_of_a_club_or_none),
        cmocka_unit_test(without_memory_a_club_is_read_whole_or_refused),
        cmocka_unit_test(without_memory_a_record_is_whole_or_refused),
        cmocka_unit_test(without_memory_a_pairing_says_so),
    };
    return cmocka_run_group_tests(tests, wrap_sqlite, NULL);
}
