#include "client/bot/bot.h"

#include <stdio.h>
#include <string.h>

#include "client/bot/brain.h"
#include "client/play/events.h"
#include "client/play/room_screen.h"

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
    struct visit *visit;
    struct brain brain;
    struct adviser adviser; /* for what the Gomocup protocol can't ask */

    struct moment moment; /* of the latest question */
    bool thinking;
    int tries; /* at this moment */
    bool lacks_swap2, told_of_adviser;
    int64_t finished_game, rematch_asked_after;
    int finished_count;
};

static int think_ms(const struct client_options *options)
{
    return options->engine.think_ms ? options->engine.think_ms : DEFAULT_THINK_MS;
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
    lines_feed(&bot->app->typed, line, strlen(line));
    lines_finish(&bot->app->typed);
}

static void retry_or_give_up(struct bot *bot, const struct problem *problem)
{
    if (bot->tries >= ENGINE_TRIES)
        app_fail(bot->app, "%s; the same command returns to the game", problem->text);
    else
        visit_note(bot->visit, TONE_NOTICE, "Sorry: %s.", problem->text);
}

static void take_failure(struct bot *bot, const struct problem *problem)
{
    bot->lacks_swap2 |= bot->brain.asked_swap2;
    if (bot->brain.asked_swap2)
        visit_note(bot->visit, TONE_NOTICE, "The engine does not play Swap2 (%s).", problem->text);
    else
        retry_or_give_up(bot, problem);
}

static void on_failed(void *context, const struct problem *problem)
{
    struct bot *bot = context;

    bot->thinking = false;
    take_failure(bot, problem);
}

/* SWAP there means taking Black, whoever holds it now. */
static bool type_swap2(struct bot *bot, const struct brain_reply *reply)
{
    int stones = bot->visit->model.move_count;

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
    const struct model *model = &bot->visit->model;
    struct question question =
        question_from_model(model, int_min(think_ms(bot->app->options), DEFAULT_THINK_MS));

    question.seed = (int)(model->game_number % INT32_MAX) + 1;
    bot->thinking = true;
    adviser_ask(&bot->adviser, bot->app->base, &question);
}

static void take_advice(struct bot *bot)
{
    struct buffer line = {0};

    bot->thinking = false;
    if (!bot->adviser.has_answer) {
        retry_or_give_up(bot, &bot->adviser.problem);
        return;
    }
    action_write(&line, &bot->adviser.answer.action, ' ');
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
    } else if (!bot->brain.asked_swap2 && is_blameless_foul(&bot->visit->model, reply->points[0])) {
        visit_note(
            bot->visit, TONE_NOTICE,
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
    if (is_now(&bot->moment, &bot->visit->model))
        play_reply(bot, reply);
}

static void take_turn(struct bot *bot)
{
    const struct model *model = &bot->visit->model;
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
            visit_note(bot->visit, TONE_NOTICE,
                       "pbrain-gomoku makes this opening's choices for the engine.");
        bot->told_of_adviser = true;
        ask_adviser(bot);
    }
}

/* Returns whether it did anything. */
static bool follow_result(struct bot *bot)
{
    const struct model *model = &bot->visit->model;
    int games = bot->app->options->engine.games;
    bool opponent_is_here = model->state == ROOM_OVER && !model->players[COLOR_BLACK].away &&
                            !model->players[COLOR_WHITE].away;

    if (games && bot->finished_count >= games) {
        app_quit(bot->app);
    } else if (model_offer_to_answer(model) == OFFER_REMATCH ||
               (games && opponent_is_here && bot->rematch_asked_after != model->game_number)) {
        bot->rematch_asked_after = model->game_number;
        client_session_ask(bot->visit->session, events_take, bot->visit, "REMATCH");
    } else {
        return false;
    }
    return true;
}

static void stop_thinking(struct bot *bot)
{
    brain_forget(&bot->brain);
    if (bot->adviser.is_busy)
        adviser_close(&bot->adviser);
    bot->thinking = false;
}

/* It declines other terms too, since the engine was tried only on these. */
static bool feed(struct screen *screen)
{
    struct bot *bot = screen->view_state;
    const struct model *model = &bot->visit->model;
    enum offer_kind offer = model_offer_to_answer(model);

    if (bot->thinking && !is_now(&bot->moment, model))
        stop_thinking(bot);
    if (adviser_has_finished(&bot->adviser))
        take_advice(bot);
    if (model->offline || !visit_is_idle(bot->visit))
        return false;
    if (!model_is_my_turn(model))
        lines_reset(&bot->app->typed); /* what is left of a reply was for another position */
    if (model->has_result && follow_result(bot))
        return true;
    if (offer != OFFER_NONE)
        client_session_ask(bot->visit->session, events_take, bot->visit, "DECLINE %s",
                           offer_names[offer]);
    else if (model_is_my_turn(model) && !bot->thinking && !lines_ready(&bot->app->typed))
        take_turn(bot);
    else
        return room_screen_step(bot->visit);
    return true;
}

static void note(struct screen *screen, enum tone tone, const char *text)
{
    (void)tone;
    print_line(text);
    if (fflush(stdout) != 0)
        app_fail(screen->app, "can't write the output: check where it goes");
}

static void show(struct screen *screen)
{
    struct bot *bot = screen->view_state;
    const struct visit *visit = bot->visit;
    const struct model *model = &visit->model;

    if (model->has_result && model->game_number != bot->finished_game) {
        bot->finished_game = model->game_number;
        bot->finished_count += strcmp(model->reason, ending_names[ENDING_ABORTED]) != 0;
        note(screen, TONE_NEWS, visit_status(visit).text);
    } else if (visit->position_changed && model->state == ROOM_WAITING && !model->has_result) {
        note(screen, TONE_NEWS, visit_status(visit).text);
    }
    if (!bot->thinking && !model_is_my_turn(model))
        bot->tries = 0; /* an undo may bring the same moment back */
}

static void close_view(struct screen *screen)
{
    struct bot *bot = screen->view_state;

    brain_close(&bot->brain);
    adviser_close(&bot->adviser);
    lines_reset(&screen->app->typed); /* what is left of a reply is not for the next round */
}

static bool open_view(struct screen *screen, struct problem *problem)
{
    struct bot *bot = screen->view_state;
    const struct client_options *options = screen->app->options;
    struct path engine;

    bot->app = screen->app;
    bot->visit = (struct visit *)screen;
    if (!engine_find_named(&engine, options->engine.program, problem))
        return false;
    if (!brain_open(&bot->brain, bot->app->base, &engine, think_ms(options),
                    &(struct brain_listener){bot, on_replied, on_failed}))
        return FAIL(problem, "out of memory");

    const struct model *model = &bot->visit->model;
    note(screen, TONE_NEWS,
         sentence_of("Room %s, %s.", model->room, narrate_rules(model).text).text);
    return true;
}

static const struct view room_view = {.size = sizeof(struct bot),
                                      .open = open_view,
                                      .close = close_view,
                                      .show = show,
                                      .feed = feed,
                                      .note = note};

const struct frontend bot_frontend = {.views = {[VIEW_ROOM] = &room_view}, .announce = print_line};
