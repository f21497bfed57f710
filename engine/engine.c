#include "engine/engine.h"

#include <stdlib.h>
#include <string.h>

struct engine *engine_new(size_t table_bytes)
{
    struct engine *engine = aligned_alloc(_Alignof(struct engine), sizeof *engine);

    if (!engine)
        return NULL;
    memset(engine, 0, sizeof *engine);
    model_init(&engine->model, &fitted.named);
    if (table_resize(&engine->table, table_bytes))
        return engine;
    engine_free(engine);
    return NULL;
}

void engine_free(struct engine *engine)
{
    if (!engine)
        return;
    position_free(&engine->position);
    table_free(&engine->table);
    free(engine);
}

void engine_forget(struct engine *engine)
{
    table_clear(&engine->table);
    memset(engine->history, 0, sizeof engine->history);
    memset(engine->killers, 0, sizeof engine->killers);
    engine->plan.length = 0;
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
}
