#include "client/bot/bot.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/bot/brain.h"
#include "client/loop.h"
#include "client/play/adviser.h"

enum { DEFAULT_THINK_MS = 1000 };

/* What an answer is good for. */
struct moment {
    int64_t game;
    int moves;
    unsigned can;
    enum color to_act;
    struct board board;
};

struct bot {
    struct app *app;
    struct path engine;
    struct brain brain;
    struct adviser adviser; /* for what the Gomocup protocol can't ask */
    struct event *wake;

    struct moment moment; /* of the latest question */
    bool thinking;
    int tries; /* at this moment */
    bool lacks_swap2, told_of_adviser;
    int64_t finished_game, rematch_asked_after;
    int finished_count;
};

static int think_ms(const struct client_options *options)
{
    return options->think_ms ? options->think_ms : DEFAULT_THINK_MS;
}

static struct moment moment_of(const struct model *model)
{
    return (struct moment){model->game_number, model->move_count, model->guide.can, model->to_act,
                           model->board};
}

static bool is_now(const struct moment *moment, const struct model *model)
{
    return moment->game == model->game_number && moment->moves == model->move_count &&
           moment->can == model->guide.can && moment->to_act == model->to_act &&
           memcmp(&moment->board, &model->board, sizeof model->board) == 0;
}

static void type_line(struct bot *bot, const char *line)
{
    lines_feed(&bot->app->typing->lines, line, strlen(line));
    lines_finish(&bot->app->typing->lines);
}

static void take_failure(struct bot *bot, const struct problem *problem)
{
    bot->lacks_swap2 |= bot->brain.asked_swap2;
    if (bot->brain.asked_swap2)
        app_note(bot->app, TONE_NOTICE, "The engine does not play Swap2 (%s).", problem->text);
    else if (bot->tries >= ENGINE_TRIES)
        app_fail(bot->app, "%s; the same command returns to the game", problem->text);
    else
        app_note(bot->app, TONE_NOTICE, "Sorry: %s.", problem->text);
}

static void on_failed(void *context, const struct problem *problem)
{
    struct bot *bot = context;

    bot->thinking = false;
    take_failure(bot, problem);
    app_advance(bot->app);
}

/* SWAP there means taking Black, whoever holds it now. */
static bool type_swap2(struct bot *bot, const struct brain_reply *reply)
{
    int stones = bot->app->model.move_count;

    if (stones == 0 ? reply->count != 3 : reply->count > (stones == 3 ? 2 : 1))
        return false;
    if (reply->swaps)
        type_line(bot, stones == 3 ? "swap" : "stay");
    else if (stones == 5)
        type_line(bot, "swap");
    else if (reply->count == 2)
        type_line(bot, "extend");
    return true;
}

static void ask_adviser(struct bot *bot)
{
    struct app *app = bot->app;
    struct question question =
        question_from_model(&app->model, int_min(think_ms(app->options), DEFAULT_THINK_MS));
    struct answer answer;
    struct problem problem;
    struct buffer line = {0};

    question.seed = (int)(app->model.game_number % INT32_MAX) + 1;
    if (!adviser_ask(&bot->adviser, &question, &answer, &problem)) {
        app_fail(app, "%s", problem.text);
        return;
    }
    action_write(&line, &answer.action, ' ');
    type_line(bot, buffer_text(&line));
    buffer_free(&line);
}

static bool has_legal_point(const struct model *model)
{
    struct question question = question_from_model(model, 0);
    struct point_set legal;

    question_find_legal_points(&question, &legal);
    return !point_set_is_empty(&legal);
}

/* The protocol names no colours, so an engine counts the stones. Passes and set-up stones can make
 * Black look like White, which has no bans. */
static bool is_blameless_foul(const struct model *model, struct point at)
{
    struct point stones[BOARD_MAX_POINTS];

    return point_set_has(&model->guide.forbidden, at) &&
           board_list(&model->board, COLOR_BLACK, stones) !=
               board_list(&model->board, COLOR_WHITE, stones);
}

static void play_reply(struct bot *bot, const struct brain_reply *reply)
{
    struct problem problem;

    if (bot->brain.asked_swap2 && !type_swap2(bot, reply)) {
        problem_format(&problem, "the engine's Swap2 reply does not fit the position");
        take_failure(bot, &problem);
    } else if (!bot->brain.asked_swap2 && is_blameless_foul(&bot->app->model, reply->points[0])) {
        app_note(bot->app, TONE_NOTICE,
                 "The engine can't tell that it is Black here, so pbrain-gomoku makes this move.");
        ask_adviser(bot);
    } else {
        for (int i = 0; i < reply->count; i++)
            type_line(bot, point_name(reply->points[i]).text);
    }
}

static void on_replied(void *context, const struct brain_reply *reply)
{
    struct bot *bot = context;

    bot->thinking = false;
    if (is_now(&bot->moment, &bot->app->model))
        play_reply(bot, reply);
    app_advance(bot->app);
}

static void take_turn(struct bot *bot)
{
    const struct model *model = &bot->app->model;
    bool starts_swap2_step = model->move_count == 0 || (model->guide.can & action_bit(ACTION_SWAP));

    bot->tries = is_now(&bot->moment, model) ? bot->tries + 1 : 1;
    bot->moment = moment_of(model);
    if (bot->tries > ENGINE_TRIES) {
        app_fail(bot->app,
                 "the engine keeps making a move that the server refuses: check its rule");
    } else if (!model->guide.can && !has_legal_point(model)) {
        type_line(bot, "pass"); /* which the protocol gives an engine no way to say */
    } else if (!model->guide.can) {
        bot->thinking = true;
        brain_ask_move(&bot->brain, model);
    } else if (model->options.game.opening == OPENING_SWAP2 && !bot->lacks_swap2 &&
               starts_swap2_step) {
        bot->thinking = true;
        brain_ask_swap2(&bot->brain, model);
    } else {
        if (!bot->told_of_adviser)
            app_note(bot->app, TONE_NOTICE,
                     "pbrain-gomoku makes this opening's choices for the engine.");
        bot->told_of_adviser = true;
        ask_adviser(bot);
    }
    if (lines_ready(&bot->app->typing->lines))
        app_advance(bot->app);
}

static void follow_result(struct bot *bot)
{
    struct app *app = bot->app;
    const struct model *model = &app->model;
    bool opponent_is_here = model->state == ROOM_OVER && !model->players[COLOR_BLACK].away &&
                            !model->players[COLOR_WHITE].away;

    if (app->options->games && bot->finished_count >= app->options->games) {
        app_leave(app);
    } else if (model_offer_to_answer(model) == OFFER_REMATCH ||
               (app->options->games && opponent_is_here &&
                bot->rematch_asked_after != model->game_number)) {
        bot->rematch_asked_after = model->game_number;
        link_send(app->link, "REMATCH");
    }
}

/* Runs between the app's own steps, when the model is at rest. */
static void on_wake(evutil_socket_t fd, short what, void *argument)
{
    struct bot *bot = argument;
    struct app *app = bot->app;
    const struct model *model = &app->model;

    (void)fd;
    (void)what;
    if (bot->thinking && !is_now(&bot->moment, model)) {
        brain_forget(&bot->brain);
        bot->thinking = false;
    }
    if (app->stage != STAGE_INSIDE || model->offline || link_is_busy(app->link))
        return;
    if (!model_is_my_turn(model))
        lines_reset(&app->typing->lines); /* what is left of a reply was for another position */
    if (model->has_result)
        follow_result(bot);
    else if (model_offer_to_answer(model) != OFFER_NONE)
        link_send(app->link, "DECLINE %s", offer_names[model->offer]);
    else if (model_is_my_turn(model) && !bot->thinking && !lines_ready(&app->typing->lines))
        take_turn(bot);
}

static void bot_note(void *screen, enum tone tone, const char *text)
{
    struct bot *bot = screen;

    (void)tone;
    if (*text && (puts(text) < 0 || fflush(stdout) != 0))
        app_fail(bot->app, "can't write the output: check where it goes");
}

static void bot_show(void *screen)
{
    struct bot *bot = screen;
    const struct app *app = bot->app;
    const struct model *model = &app->model;

    if (model->has_result && model->game_number != bot->finished_game) {
        bot->finished_game = model->game_number;
        bot->finished_count++;
        bot_note(bot, TONE_NEWS, app_status(app).text);
    } else if (app->position_changed && model->state == ROOM_WAITING && !model->has_result) {
        bot_note(bot, TONE_NEWS, app_status(app).text);
    }
    if (!bot->thinking && !model_is_my_turn(model))
        bot->tries = 0; /* an undo may bring the same moment back */
    event_active(bot->wake, EV_TIMEOUT, 0);
}

static void bot_close(void *screen)
{
    struct bot *bot = screen;

    brain_close(&bot->brain);
    adviser_close(&bot->adviser);
    if (bot->wake)
        event_free(bot->wake);
    free(bot);
}

static void *bot_open(struct app *app)
{
    struct bot *bot = calloc(1, sizeof *bot);
    struct problem problem;

    problem_format(&problem, "out of memory");
    if (bot) {
        bot->app = app;
        bot->wake = evtimer_new(app->base, on_wake, bot);
        app->scripted = true;
        if (bot->wake && engine_find_named(&bot->engine, app->options->engine, &problem) &&
            brain_open(&bot->brain, app->base, &bot->engine, think_ms(app->options),
                       &(struct brain_listener){bot, on_replied, on_failed})) {
            bot_note(
                bot, TONE_NEWS,
                sentence_of("Room %s, %s.", app->model.room, narrate_rules(&app->model).text).text);
            return bot;
        }
        bot_close(bot);
    }
    app_fail(app, "%s", problem.text);
    return NULL;
}

struct trial {
    struct event_base *base;
    struct problem *problem;
    bool passed;
};

static void on_trial_passed(void *context, const struct brain_reply *reply)
{
    struct trial *trial = context;

    (void)reply;
    trial->passed = true;
    event_base_loopbreak(trial->base);
}

static void on_trial_failed(void *context, const struct problem *problem)
{
    struct trial *trial = context;

    problem_format(trial->problem, "%s: check that it is a Gomocup engine that plays this --size",
                   problem->text);
    event_base_loopbreak(trial->base);
}

/* Before it takes a seat, where someone would be left waiting. */
static bool try_engine(const struct path *engine, int size, struct problem *problem)
{
    struct trial trial = {loop_new(problem), problem, false};
    struct brain brain = {0};

    if (trial.base &&
        brain_open(&brain, trial.base, engine, 0,
                   &(struct brain_listener){&trial, on_trial_passed, on_trial_failed})) {
        brain_try_start(&brain, size);
        trial.passed = event_base_dispatch(trial.base) == 0 && trial.passed;
    }
    brain_close(&brain);
    if (trial.base)
        event_base_free(trial.base);
    return trial.passed;
}

/* Many engines are built for one of the two usual sizes. Naming it keeps them out of other rooms.
 */
static bool find_size(const struct path *engine, struct room_options *room, struct problem *problem)
{
    if (options_named(room, OPTION_SIZE))
        return try_engine(engine, room->game.size, problem);
    bool plays_large = try_engine(engine, 20, problem);
    bool plays_usual = try_engine(engine, 15, problem);
    if (plays_large == plays_usual)
        return plays_usual;
    return options_set(room, OPTION_SIZE, plays_usual ? "15" : "20", problem);
}

/* pbrain-rapfi plays as rapfi, or as a guest if that name is taken. */
static void name_after(struct settings *settings, const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

    if (strncmp(name, "pbrain-", strlen("pbrain-")) == 0)
        name += strlen("pbrain-");
    text_copy(settings->name, sizeof settings->name, name);
}

struct outcome bot_run(struct client_options *options)
{
    static const struct view view = {
        .open = bot_open, .close = bot_close, .note = bot_note, .show = bot_show};
    struct outcome outcome = {.failed = true};
    struct path engine;

    if (!engine_find_named(&engine, options->engine, &outcome.problem) ||
        !find_size(&engine, &options->room_options, &outcome.problem))
        return outcome;
    name_after(options->settings, engine.text);
    options->settings->prefers[PREFER_BELL] = false;
    return app_run(options, &view);
}
