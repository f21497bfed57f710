/* How long the real client takes to open a large opening library, and in how much memory. */
#include "tests/bench/bench.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/text.h"

enum { NODES = 1200000, MAX_DEPTH = 32, SIZE = 15 };
enum { HAS_SIBLING = 0x80, HAS_NO_CHILD = 0x40, HAS_MORE_FLAGS = 0x01 };

struct shape {
    int width, depth;
    bool has_labels;
};

/* Depth first. Each level has points of its own, so that no move is on a stone. */
static void write_library(const char *path, struct shape shape)
{
    FILE *file = fopen(path, "wb");
    int child[MAX_DEPTH] = {0};
    int level = 0;

    REQUIRE(file && fputs("\xFFRenLib\xFF\3\4\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", file) >= 0);
    for (int written = 0; written < NODES; written++) {
        int point = level * shape.width + child[level];
        bool is_leaf = level == shape.depth - 1;
        int flags = (child[level] < shape.width - 1 ? HAS_SIBLING : 0) |
                    (is_leaf ? HAS_NO_CHILD : 0) | (shape.has_labels ? HAS_MORE_FLAGS : 0);
        unsigned char node[] = {(unsigned char)(point / SIZE * 16 + point % SIZE + 1),
                                (unsigned char)flags,
                                0,
                                1,
                                'a',
                                0};
        REQUIRE(fwrite(node, shape.has_labels ? sizeof node : 2, 1, file) == 1);
        if (!is_leaf) {
            child[++level] = 0;
            continue;
        }
        while (++child[level] == shape.width)
            REQUIRE(--level >= 0);
    }
    REQUIRE(fclose(file) == 0);
}

static struct rusage run(char *const argv[], const char *output)
{
    struct rusage usage;
    int status;
    pid_t pid = fork();

    REQUIRE(pid >= 0);
    if (pid == 0) {
        int null = open("/dev/null", O_RDWR);
        int out = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        if (null >= 0 && out >= 0 && dup2(null, STDIN_FILENO) >= 0 &&
            dup2(out, STDOUT_FILENO) >= 0 && dup2(null, STDERR_FILENO) >= 0)
            execv(argv[0], argv);
        _exit(EXIT_FAILURE);
    }
    REQUIRE(wait4(pid, &status, 0, &usage) == pid && status == 0);
    return usage;
}

static void time_opening(char *gomoku, char *path, const char *name)
{
    double seconds[ROUNDS];
    double cpu_seconds[ROUNDS];
    struct rusage usage;
    struct stat file;

    for (int round = 0; round < ROUNDS; round++) {
        double start = now_seconds();
        usage = run((char *[]){gomoku, "replay", path, NULL}, "/dev/null");
        seconds[round] = now_seconds() - start;
        cpu_seconds[round] = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
    REQUIRE(stat(path, &file) == 0);
    printf("  %s (%.1f MB): %.2f s, %.2f s of CPU, %.0f MB\n", name, (double)file.st_size / 1e6,
           median_of(seconds, ROUNDS), median_of(cpu_seconds, ROUNDS),
           (double)usage.ru_maxrss * 1024 / 1e6);
}

void library_report(void)
{
    char gomoku[512];
    char library[512];
    char sgf[512];

    text_format(gomoku, sizeof gomoku, "%s/gomoku", subjects_directory());
    text_format(library, sizeof library, "%s/tests/bench.lib", subjects_directory());
    text_format(sgf, sizeof sgf, "%s/tests/bench.sgf", subjects_directory());
    printf("gomoku replay opens 1.2 million nodes (target 1 s, 100 MB)\n");
    write_library(library, (struct shape){.width = 2, .depth = 20});
    time_opening(gomoku, library, ".lib, 2 moves a position");
    run((char *[]){gomoku, "convert", library, "--to", "sgf", NULL}, sgf);
    time_opening(gomoku, sgf, "the same as SGF");
    write_library(library, (struct shape){.width = 50, .depth = 4, .has_labels = true});
    time_opening(gomoku, library, ".lib, 50 moves a position, each with a label");
    REQUIRE(unlink(library) == 0 && unlink(sgf) == 0);
}
