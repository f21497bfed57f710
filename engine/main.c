/* pbrain-gomoku: the computer player, as a Gomocup engine. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/os/monotonic.h"
#include "engine/bench.h"
#include "engine/protocol/gomocup.h"

enum { BENCH_DEPTH = 15, BENCH_TABLE_BYTES = 16 << 20 };

static const char usage[] =
    "usage: pbrain-gomoku          speak the Gomocup protocol on standard input and output\n"
    "       pbrain-gomoku bench    search fixed positions, and print the nodes and the speed\n"
    "         bench portable      the same without vector instructions\n"
    "       pbrain-gomoku --help | --version\n"
    "To play against it, type: gomoku solo\n";

static bool bench(bool portable)
{
    struct engine *engine = engine_new(BENCH_TABLE_BYTES);
    int64_t began = monotonic_ms();

    if (!engine)
        return false;
    if (portable)
        engine->model->kernel = &kernel_portable;
    int64_t nodes = bench_search(engine, BENCH_DEPTH);
    int64_t ms = int64_max(monotonic_ms() - began, 1);
    bool ok = nodes >= 0 && printf("%" PRId64 " nodes\n%" PRId64 " nodes a second (%s)\n", nodes,
                                   nodes * 1000 / ms, engine->model->kernel->name) > 0;
    engine_free(engine);
    return ok;
}

int main(int argc, char *argv[])
{
    const char *word = argc > 1 ? argv[1] : "";
    bool portable = argc == 3 && strcmp(argv[2], "portable") == 0;
    bool ok;

    if (argc == 1) {
        ok = gomocup_serve(STDIN_FILENO, stdout);
    } else if (strcmp(word, "bench") == 0 && (argc == 2 || portable)) {
        ok = bench(portable);
    } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        ok = fputs(usage, stdout) >= 0;
    } else if (strcmp(word, "--version") == 0) {
        ok = puts("pbrain-gomoku " GOMOKU_VERSION) >= 0;
    } else {
        (void)fprintf(stderr, "pbrain-gomoku: unknown argument '%s'\n%s", argv[argc - 1], usage);
        return EXIT_USAGE;
    }
    if (ok && fflush(stdout) == 0)
        return EXIT_SUCCESS;
    (void)fputs("pbrain-gomoku: out of memory, or can't write to standard output\n", stderr);
    return EXIT_FAILURE;
}
