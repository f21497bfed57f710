#include <ctype.h>
#include <string.h>

#include "common/base/text.h"
#include "common/game/game.h"
#include "tests/bench/bench.h"
#include "tests/support/rig.h"

enum { MAX_SCRIPTS = 640 };

static struct script scripts[MAX_SCRIPTS];
static unsigned script_count;

static void start_renju(struct game *game)
{
    struct game_options options = game_default_options();

    options.rule = RULE_RENJU;
    game_start(game, &options);
}

/* A renju game that a five ends is a freestyle game too. */
static void keep_if_won(const struct game *game)
{
    struct script *script = &scripts[script_count];

    if (game->result.ending != ENDING_LINE)
        return;
    script->length = game->move_count;
    for (int i = 0; i < game->move_count; i++)
        text_copy(script->moves[i], sizeof script->moves[i],
                  point_name(game->moves[i].move.at).text);
    script->moves[script->length - 1][0] = (char)toupper(script->moves[script->length - 1][0]);
    script_count++;
}

static void read_games(FILE *file, struct game *game)
{
    char line[4096];
    struct point at;

    while (script_count < MAX_SCRIPTS && fgets(line, sizeof line, file)) {
        char *rest = strstr(line, "\trenju\t15\t");
        if (!rest)
            continue;
        rest += strlen("\trenju\t15\t");
        start_renju(game);
        for (char *word; (word = text_next_word(&rest)) && point_parse(word, &at) &&
                         game_play(game, at) == MOVE_OK;)
            continue;
        keep_if_won(game);
    }
}

/* Each stone goes near one of the last few, which gives the clusters that real games have. */
static void invent_games(struct game *game)
{
    for (uint64_t seed = 1; script_count < MAX_SCRIPTS; keep_if_won(game)) {
        start_renju(game);
        REQUIRE(game_play(game, (struct point){7, 7}) == MOVE_OK);
        for (int tries = 0; tries < 2000 && !game_is_over(game); tries++) {
            unsigned back = seeded_random(&seed, (unsigned)int_min(game->move_count, 8));
            struct point near = game->moves[game->move_count - 1 - (int)back].move.at;
            int distance = (int)seeded_random(&seed, 5) - 2;
            enum verdict verdict =
                game_play(game, point_step(near, directions[seeded_random(&seed, 4)], distance));
            REQUIRE(verdict != MOVE_NO_MEMORY);
        }
    }
}

FILE *test_data_open(const char *name)
{
    const char *directory = getenv("GOMOKU_TEST_DATA");
    char path[1024];

    text_format(path, sizeof path, "%s/%s", directory ? directory : "../shared/data", name);
    return fopen(path, "r");
}

const char *scripts_load(void)
{
    struct game game = {0};
    FILE *file = test_data_open("games.tsv");

    if (file) {
        read_games(file, &game);
        REQUIRE(fclose(file) == 0);
    }
    bool real = script_count > 0;
    if (!real)
        invent_games(&game);
    game_free(&game);
    return real ? "real renju games from games.tsv"
                : "invented games; GOMOKU_TEST_DATA has no games.tsv";
}

const struct script *script_number(unsigned number)
{
    return &scripts[number % script_count];
}
