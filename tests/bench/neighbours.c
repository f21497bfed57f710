/* Ordinary games beside one address that does its worst, with the server at its default limits. */
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/game/point.h"
#include "tests/bench/bench.h"

enum { GAMES = 100, MOVES_PER_SECOND = 4, SECONDS = 6 };

static char slow_room[COMMAND_MAX_BYTES], slow_game[COMMAND_MAX_BYTES];
static char stony_game[COMMAND_MAX_BYTES], long_chat[COMMAND_MAX_BYTES];

static const char sgf_request[] =
    "POST /sgf HTTP/1.1\r\nHost: localhost\r\nContent-Length: 87\r\n\r\n"
    "GAME 1 black=a white=b result=black reason=line moves=3 ended=1 room=r\nMOVES h8,i9,j10\n";

struct scene {
    const char *name;
    struct group groups[4];
    int rooms, stored_games;
};

/* clang-format off */
static const struct scene scenes[] = {
    {"nothing", .groups = {{0}}},
    {"10 watchers ask STATE of slow renju", .groups = {
        {1, .setup = slow_room}, {10, "WATCH slow\n", .lines = "STATE\n", 64}}},
    {"200 move and undo in slow renju", .groups = {{200, slow_game, .lines = "a1\nUNDO\n", 64}}},
    {"1,000 LISTs and a hang-up, again", .rooms = 19800, .groups = {
        {1, .lines = "LIST\n", 1000, HANGS_UP}}},
    {"100 LIST and never read", .rooms = 19800, .groups = {
        {100, .lines = "LIST\n", 64, .reading = NEVER_READS}}},
    {"100 LIST and read", .rooms = 19800, .groups = {{100, .lines = "LIST\n", 64}}},
    {"200 ask STANDINGS page=100", .stored_games = 500000, .groups = {
        {200, .lines = "STANDINGS page=100\n", 64}}},
    {"stones change for 2,000 followers", .groups = {
        {1, stony_game, .lines = "RESIGN\nREMATCH\n", 64}, {2000, "LOBBY\n", .is_bystander = true}}},
    {"a watcher's SAYs, a 1 Mbit/s player", .groups = {
        {1, "JOIN r color=both\n", "a1\nUNDO\n", 1, ASKS, READS_SLOWLY, .is_bystander = true},
        {1, "WATCH r\n", .lines = long_chat}}},
    {"100 SAY to 100 who read", .groups = {
        {100, .lines = long_chat}, {100, "", .is_bystander = true}}},
    {"SAYs to 300 who never read", .groups = {
        {1, .lines = long_chat}, {300, "", .reading = NEVER_READS, .is_bystander = true}}},
    {"250 watch boards and never read", .groups = {
        {1, "JOIN r color=both size=26\n", .lines = "a1\nUNDO\n", 64},
        {250, "BOARD on\nWATCH r\n", .reading = NEVER_READS}}},
    {"250 come and go as watchers", .groups = {
        {1, "JOIN r color=both\n", "a1\nUNDO\n", 1, ASKS, READS_SLOWLY, .is_bystander = true},
        {250, .lines = "WATCH r\nLEAVE\n", 64}}},
    {"reconnects every 990 lines", .groups = {
        {1, .lines = "JOIN color=both\nRESIGN\nREMATCH\nRESIGN\nREMATCH\nLEAVE\n", 165, RECONNECTS}}},
    {"250 RESIGN and REMATCH with stones", .groups = {
        {250, stony_game, .lines = "RESIGN\nREMATCH\n", 64}}},
    {"200 guess with GAMES key=", .groups = {{200, .lines = "GAMES key=guess\n", 64}}},
    {"250 games at level 8, one at level 1", .groups = {
        {1, "", "JOIN bot=1 color=white\nWAIT\nLEAVE\n", 1, ASKS, .is_bystander = true},
        {250, "JOIN bot=8 black_stones=h8,i9 white_stones=h9,j10\n", .lines = "g7\nWAIT\nUNDO\n"}}},
    {"250 send empty lines", .groups = {{250, .lines = "\n", 16384}}},
    {"100 connect and hang up", .groups = {{100, .lines = "PING\n", 1, HANGS_UP}}},
    {"500 POST /sgf", .groups = {{500, .lines = sgf_request, 20, .uses_http = true}}},
    {"500 GET a script", .groups = {
        {500, .lines = "GET /translations.js HTTP/1.1\r\nHost: localhost\r\n\r\n", 1, RECONNECTS,
         .uses_http = true}}},
};
/* clang-format on */

static void list_stones(struct buffer *out, const char *option, bool (*has_stone)(struct point at))
{
    const char *separator = option;

    for (int i = 0; i < BOARD_MAX_SIZE * BOARD_MAX_SIZE; i++) {
        struct point at = {i % BOARD_MAX_SIZE, i / BOARD_MAX_SIZE};
        if (has_stone(at)) {
            buffer_printf(out, "%s%s", separator, point_name(at).text);
            separator = ",";
        }
    }
}

/* Nearly every empty point then makes several threes, each of which must be tested in turn. */
static bool is_in_threes(struct point at)
{
    return at.row % 3 < 2 && (at.row % 6 < 2) == (at.col % 3 != 0);
}

/* The two colours fill the board but for its last row, and neither has five. */
static bool is_black_in_full(struct point at)
{
    return at.row < BOARD_MAX_SIZE - 1 && (at.col / 2 + at.row) % 2 == 0;
}

static bool is_white_in_full(struct point at)
{
    return at.row < BOARD_MAX_SIZE - 1 && !is_black_in_full(at);
}

static const char *prepare_lines(void)
{
    struct buffer stones = {0};
    FILE *file = test_data_open("slow-renju.txt");

    list_stones(&stones, " black_stones=", is_in_threes);
    text_format(slow_room, sizeof slow_room, "JOIN slow color=both size=26 rule=renju%s\n",
                buffer_text(&stones));
    REQUIRE(!file || (fgets(slow_room, sizeof slow_room, file) && fclose(file) == 0));
    text_format(slow_game, sizeof slow_game, "JOIN%s", slow_room + strlen("JOIN slow"));
    buffer_clear(&stones);
    list_stones(&stones, " black_stones=", is_black_in_full);
    list_stones(&stones, " white_stones=", is_white_in_full);
    text_format(stony_game, sizeof stony_game, "JOIN color=both size=26%s\n", buffer_text(&stones));
    text_format(long_chat, sizeof long_chat, "SAY %04000d\n", 0);
    buffer_free(&stones);
    return file ? "from slow-renju.txt" : "a tiling; GOMOKU_TEST_DATA has no slow-renju.txt";
}

static void run_scene(const struct scene *scene)
{
    database_reset(0, scene->stored_games);
    struct subject subject = subject_start(GOMOKUD_WITH_LIMITS, 0);
    groups_open_rooms(&subject, scene->rooms);
    struct groups groups = groups_connect(&subject, scene->groups);
    struct load *load = load_connect(&subject, &(struct load_plan){.games = GAMES});
    load_set_pace(load, MOVES_PER_SECOND);

    double disk_kib = database_kib(0);
    double before_kib = subject_resident_kib(&subject);
    subject_peak_kib(&subject);
    groups_start(&groups);
    struct load_result games = load_run(load, SECONDS); /* which fails if a player is dropped */
    double growth_mib = (subject_peak_kib(&subject) - before_kib) / 1024;
    struct groups_result others = groups_stop(&groups);

    printf("  %-38s%6.1f%8.1f%8.1f%8d%9ld%7.0f", scene->name, games.p99_us / 1000,
           games.slowest_us / 1000, growth_mib, others.bystanders_dropped, others.replies,
           database_kib(0) - disk_kib);
    if (others.slowest_answer > 0)
        printf("  its bystander waited up to %.0f ms", others.slowest_answer * 1000);
    printf("\n");
    subject_stop(&subject);
    load_close(load);
}

void neighbours_report(void)
{
    const char *only = getenv("NEIGHBOUR");

    printf("%d games beside one busy address for %d s. The slow renju position is %s.\n", GAMES,
           SECONDS, prepare_lines());
    printf("  %-38s%6s%8s%8s%8s%9s%7s\n", "", "p99", "slowest", "growth", "dropped", "its", "disk");
    printf("  %-38s%6s%8s%8s%8s%9s%7s\n", "targets", "10 ms", "50 ms", "32 MiB", "0", "replies",
           "KiB");
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        if (!only || strstr(scenes[i].name, only))
            run_scene(&scenes[i]);
}
