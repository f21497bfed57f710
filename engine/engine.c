#include "engine/engine.h"

#include <stdlib.h>
#include <string.h>

/* A few milliseconds: enough to see a five, or the block of one. */
enum { NODES_BEFORE_INTERRUPTION = 4096 };

static struct engine *allocate(void)
{
    struct engine *engine = aligned_alloc(_Alignof(struct engine), sizeof *engine);

    return engine ? memset(engine, 0, sizeof *engine) : NULL;
}

struct engine *engine_new(size_t table_bytes)
{
    struct engine *engine = allocate();

    if (!engine)
        return NULL;
    engine->model = aligned_alloc(_Alignof(struct model), sizeof *engine->model);
    if (engine->model && table_resize(&engine->table, table_bytes)) {
        model_init(engine->model, &fitted.named, kernel_fastest());
        return engine;
    }
    engine_free(engine);
    return NULL;
}

void engine_free(struct engine *engine)
{
    if (!engine)
        return;
    engine_keep_helpers(engine, 0);
    position_free(&engine->position);
    table_free(&engine->table);
    free(engine->model);
    free(engine);
}

struct engine *engine_helper(struct engine *engine, int index)
{
    if (!engine->helpers[index])
        engine->helpers[index] = allocate();
    struct engine *helper = engine->helpers[index];
    if (helper) {
        helper->model = engine->model;
        helper->table = engine->table;
    }
    return helper;
}

void engine_keep_helpers(struct engine *engine, int count)
{
    for (int i = count; i < MAX_THREADS - 1 && engine->helpers[i]; i++) {
        position_free(&engine->helpers[i]->position);
        free(engine->helpers[i]);
        engine->helpers[i] = NULL;
    }
}

/* What each thread has learnt for itself. */
static void forget_experience(struct engine *engine)
{
    memset(engine->history, 0, sizeof engine->history);
    memset(engine->killers, 0, sizeof engine->killers);
    memset(engine->counters, 0, sizeof engine->counters);
}

void engine_forget(struct engine *engine)
{
    table_clear(&engine->table);
    engine->plan.length = 0;
    forget_experience(engine);
    for (int i = 0; i < MAX_THREADS - 1 && engine->helpers[i]; i++)
        forget_experience(engine->helpers[i]);
}

bool engine_use_rules(struct engine *engine, const struct rule_set *rule, int win, int size)
{
    struct position *position = &engine->position;

    if (position->size != 0 &&
        (position->shapes.rule != rule || position->shapes.win != win || position->size != size))
        engine_forget(engine);
    return position_use_rules(position, rule, win);
}

void engine_set_limits(struct engine *engine, int64_t ms, int64_t nodes)
{
    engine->nodes = 0;
    engine->node_limit = nodes ? nodes : NEVER;
    engine->deadline = ms ? monotonic_ms() + ms : NEVER;
    engine->stopped = false;
    engine->deepest_ply = 0;
}

bool engine_is_interrupted(const struct engine *engine)
{
    return engine->interrupter.wants_stop &&
           engine->interrupter.wants_stop(engine->interrupter.context);
}

int64_t engine_all_nodes(const struct engine *engine)
{
    return engine->signals
               ? atomic_load(&engine->signals->nodes) + engine->nodes % NODES_BETWEEN_CHECKS
               : engine->nodes;
}

void engine_check_limits(struct engine *engine)
{
    struct signals *signals = engine->signals;

    engine->deepest_ply = int_max(engine->deepest_ply, engine->position.ply);
    if (signals)
        atomic_fetch_add(&signals->nodes, NODES_BETWEEN_CHECKS);
    if ((signals &&
         (atomic_load(&signals->is_over) || engine_all_nodes(engine) >= engine->node_limit)) ||
        (engine->deadline != NEVER && monotonic_ms() >= engine->deadline) ||
        (engine->nodes >= NODES_BEFORE_INTERRUPTION && engine_is_interrupted(engine)))
        engine->stopped = true;
}
