#include "client/bot/trial.h"

#include <string.h>

#include "client/bot/brain.h"
#include "client/menu/launch.h"

enum { MAX_SIZES = 2 };

struct trial {
    struct screen screen;
    struct brain brain;
    int sizes[MAX_SIZES];
    bool plays[MAX_SIZES];
    int count, started, finished; /* of the sizes */
    struct problem failure;
};

static void on_passed(void *context, const struct brain_reply *reply)
{
    struct trial *trial = context;

    (void)reply;
    trial->plays[trial->finished++] = true;
}

static void on_failed(void *context, const struct problem *problem)
{
    struct trial *trial = context;

    trial->failure = *problem;
    trial->finished++;
}

/* Naming the one size that the engine plays keeps it out of other rooms. */
static void conclude(struct trial *trial)
{
    struct app *app = trial->screen.app;
    struct plan plan = app->options->plan;
    const bool *plays = trial->plays;

    if (!plays[0] && !plays[1]) {
        screen_fail(&trial->screen, "%s: check that it is a Gomocup engine that plays this --size",
                    trial->failure.text);
        return;
    }
    if (plays[0] != plays[1]) {
        plan.wish.options.game.size = trial->sizes[plays[1]];
        plan.wish.options.named |= 1U << OPTION_SIZE;
    }
    screen_close(&trial->screen);
    launch_game(app, &plan);
}

static void update(struct screen *screen)
{
    struct trial *trial = (struct trial *)screen;

    while (trial->started == trial->finished && trial->started < trial->count)
        brain_try_start(&trial->brain, trial->sizes[trial->started++]);
    if (trial->finished == trial->count && !screen->is_closed)
        conclude(trial);
}

static void free_trial(struct screen *screen)
{
    brain_close(&((struct trial *)screen)->brain);
}

/* pbrain-rapfi plays as rapfi, or as a guest if that name is taken. */
static void name_after(struct settings *settings, const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

    if (strncmp(name, "pbrain-", strlen("pbrain-")) == 0)
        name += strlen("pbrain-");
    text_copy(settings->name, sizeof settings->name, name);
}

void trial_open(struct app *app)
{
    static const struct screen_type type = {.update = update, .free = free_trial};
    struct trial *trial = screen_push(app, &type, sizeof *trial);
    int named_size = client_options_size(app->options);
    struct path engine;
    struct problem problem;

    if (!trial)
        return;
    /* Many engines are built for just one of the two usual sizes. */
    trial->sizes[0] = named_size ? named_size : 20;
    trial->sizes[1] = 15;
    trial->count = named_size ? 1 : MAX_SIZES;
    if (!engine_find_named(&engine, app->options->engine.program, &problem))
        screen_fail(&trial->screen, "%s", problem.text);
    else if (!brain_open(&trial->brain, app->base, &engine, 0,
                         &(struct brain_listener){trial, on_passed, on_failed}))
        screen_fail(&trial->screen, "out of memory");
    else
        name_after(app->settings, engine.text);
}
