#include "engine/protocol/live.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/game/gomocup_point.h"
#include "engine/analysis/lines.h"

enum {
    LINE_MAX_MOVES = 40,
    /* A board draws itself anew for each point that is tried, and can't keep up with the first
     * depths. */
    TRIES_SHOWN_AFTER_MS = 300,
};

struct report {
    int index, count; /* among the lines */
    int depth, selective_depth;
    int score;
    int64_t nodes, all_nodes, ms;
    int length;
    struct point moves[LINE_MAX_MOVES];
};

struct score_name {
    char text[16];
};

static struct score_name name_score(int score)
{
    struct score_name name;

    if (score_is_decided(score))
        text_format(name.text, sizeof name.text, "%cM%d", score > 0 ? '+' : '-',
                    SCORE_WIN - abs(score));
    else
        text_format(name.text, sizeof name.text, "%d", score);
    return name;
}

PRINTF_LIKE(2, 3) static void say(const struct live *live, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    (void)vfprintf(live->out, format, args);
    va_end(args);
}

static void mark(const struct live *live, const char *how, int cell)
{
    say(live, "MESSAGE REALTIME %s %s\n", how,
        gomocup_point_name(cell_point(cell), live->engine->position.size).text);
    (void)fflush(live->out);
}

static void mark_best(struct live *live, int cell)
{
    if (cell != live->marked_best)
        mark(live, "BEST", cell);
    live->marked_best = cell;
}

static bool shows_tries(const struct live *live)
{
    return (live->shows & SHOW_REALTIME) && monotonic_ms() - live->began >= TRIES_SHOWN_AFTER_MS;
}

static void on_trying(void *context, int cell)
{
    if (shows_tries(context))
        mark(context, "POS", cell);
}

static void on_tried(void *context, struct choice choice, bool is_best)
{
    struct live *live = context;

    if (!(live->shows & SHOW_REALTIME))
        return;
    if (shows_tries(live))
        mark(live, "DONE", choice.cell);
    if (score_is_loss(choice.score) &&
        !point_set_has(&live->marked_lost, cell_point(choice.cell))) {
        point_set_add(&live->marked_lost, cell_point(choice.cell));
        mark(live, "LOSE", choice.cell);
    }
    if (is_best && shows_tries(live) && !score_is_win(live->told.score))
        mark_best(live, choice.cell);
}

/* Yixin-Board sends a point's row first, where Gomocup has its column. So what it shows is this
 * engine's board turned over, and its labels differ from ours. */
static void say_labels(const struct live *live, const struct report *report)
{
    const int size = live->engine->position.size;

    for (int i = 0; i < report->length; i++)
        say(live, " %c%d", 'A' + size - 1 - report->moves[i].row, size - report->moves[i].col);
    say(live, "\n");
}

/* The board's log shows the plain message, and translates its words. */
static void say_realtime(struct live *live, const struct report *report)
{
    if (report->index == 0) {
        say(live, "MESSAGE REALTIME REFRESH\n");
        mark_best(live, cell_of(report->moves[0]));
        say(live, "MESSAGE REALTIME VAL %d\nMESSAGE REALTIME PV", report->score);
        say_labels(live, report);
    }
    say(live, "MESSAGE ");
    if (report->count > 1)
        say(live, "(%d) ", report->index + 1);
    say(live, "DEPTH %d VAL %s TIME %" PRId64 "MS BESTLINE", report->depth,
        name_score(report->score).text, report->ms);
    say_labels(live, report);
}

static void say_detail(const struct live *live, const struct report *report)
{
    say(live, "INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d\nINFO SELDEPTH %d\n", report->index,
        report->count, report->depth, int_max(report->selective_depth, report->depth));
    say(live, "INFO NODES %" PRId64 "\nINFO TOTALNODES %" PRId64 "\n", report->nodes,
        report->all_nodes);
    say(live, "INFO TOTALTIME %" PRId64 "\nINFO SPEED %" PRId64 "\n", report->ms,
        report->all_nodes * 1000 / int64_max(report->ms, 1));
    say(live, "INFO EVAL %s\nINFO WINRATE %.4f\nINFO BESTLINE", name_score(report->score).text,
        1 / (1 + exp(-report->score / (double)SCORE_ONE)));
    for (int i = 0; i < report->length; i++)
        say(live, " %s", gomocup_point_name(report->moves[i], live->engine->position.size).text);
    say(live, "\nINFO PV DONE\n");
}

static void show(struct live *live, struct report *report)
{
    report->ms = monotonic_ms() - live->began;
    if (live->shows & SHOW_REALTIME)
        say_realtime(live, report);
    if (live->shows & SHOW_DETAIL)
        say_detail(live, report);
    (void)fflush(live->out);
}

static void on_ranked(void *context)
{
    struct live *live = context;
    const struct ranking *ranking = &live->ranking;

    for (int i = 0; i < ranking->count; i++) {
        struct report report = {i,
                                ranking->count,
                                ranking->depth,
                                .score = ranking->moves[i].choice.score,
                                .nodes = ranking->moves[i].nodes,
                                .all_nodes = engine_all_nodes(live->engine)};
        report.length =
            lines_follow(live->engine, ranking->moves[i].choice, report.moves, LINE_MAX_MOVES);
        report.depth = report.depth ? report.depth : report.length; /* the solver's, unsearched */
        report.selective_depth = int_max(live->engine->deepest_ply, report.length);
        show(live, &report);
    }
    live->told = ranking->moves[0].choice;
}

void live_begin(struct live *live, FILE *out, struct engine *engine, int shows,
                struct effort *effort)
{
    *live = (struct live){out,
                          engine,
                          shows,
                          monotonic_ms(),
                          .onlooker = {live, on_trying, on_tried, on_ranked},
                          .told.cell = NO_CELL,
                          .marked_best = NO_CELL};
    effort->ranking = &live->ranking;
    effort->onlooker = shows ? &live->onlooker : NULL;
}

void live_finish(struct live *live, struct choice choice)
{
    if (!live->shows)
        return;
    if (choice.cell != live->told.cell || choice.score != live->told.score) {
        ranking_put_first(&live->ranking, choice);
        on_ranked(live);
    } else if (live->shows & SHOW_REALTIME) {
        mark_best(live, choice.cell);
    }
}

void live_show_balance(void *context, const struct balance *best)
{
    struct report report = {.count = 1,
                            .depth = best->depth,
                            .score = best->score,
                            .nodes = best->nodes,
                            .all_nodes = best->nodes};

    for (; report.length < 2 && best->cells[report.length] != NO_CELL; report.length++)
        report.moves[report.length] = cell_point(best->cells[report.length]);
    show(context, &report);
}
