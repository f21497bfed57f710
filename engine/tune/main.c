/* scripts/tune.sh runs these steps in turn. */
#include <stdlib.h>

#include "common/base/text.h"
#include "engine/tune/tune.h"

enum { TABLE_BYTES = 1 << 20 };

static const char usage[] =
    "usage: tune blank                   print weights that know nothing\n"
    "       tune play SEED GAMES NODES   print games, played with the built-in weights\n"
    "       tune fit EPOCHS              read games, and print better weights\n";

static bool refit(struct engine *engine, int64_t epochs)
{
    static union flat_fractions weights;
    struct samples samples = {0};

    fractions_from(&weights, &fitted.named);
    bool ok = samples_read(&samples, &engine->position, stdin) && fit(&weights, &samples, epochs) &&
              fractions_print(&weights);
    buffer_free(&samples.list);
    buffer_free(&samples.points);
    return ok;
}

static bool print_blank(void)
{
    static union flat_fractions weights;

    fractions_make_blank(&weights);
    return fractions_print(&weights);
}

static int run(struct engine *engine, const char *step, const int64_t *numbers, int count)
{
    bool ok;

    if (count == 0 && strcmp(step, "blank") == 0)
        ok = print_blank();
    else if (count == 3 && strcmp(step, "play") == 0)
        ok = selfplay_write_games(engine, (uint64_t)numbers[0], numbers[1], numbers[2]);
    else if (count == 1 && strcmp(step, "fit") == 0)
        ok = refit(engine, numbers[0]);
    else
        return EXIT_USAGE;
    return ok && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char *argv[])
{
    struct engine *engine = engine_new(TABLE_BYTES);
    int64_t numbers[3];
    bool understood = argc >= 2 && argc - 2 <= (int)COUNT_OF(numbers);
    int status = EXIT_FAILURE;

    for (int i = 2; understood && i < argc; i++)
        understood = text_to_number(argv[i], 1, INT32_MAX, &numbers[i - 2]);
    if (engine)
        status = understood ? run(engine, argv[1], numbers, argc - 2) : EXIT_USAGE;
    if (status != EXIT_SUCCESS)
        (void)fputs(status == EXIT_USAGE ? usage : "tune: out of memory, or bad input or output\n",
                    stderr);
    engine_free(engine);
    return status;
}
