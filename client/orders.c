#include "client/orders.h"

#include <string.h>

#include "protocol/request.h"

/* The client's counterpart of WAIT. An answer to an undo is waited for too, since a move would
 * make the offer lapse. */
static bool before_my_turn(const struct model *model)
{
    enum offer_kind own = model_own_offer(model);

    return model->is_player && (own == OFFER_UNDO || own == OFFER_REMATCH ||
                                (!model_is_my_turn(model) && !model->has_result));
}

static bool before_question(const struct model *model)
{
    return !model_has_question(model) && before_my_turn(model);
}

static bool before_game(const struct model *model)
{
    return model->is_player && model->state != ROOM_PLAYING && before_my_turn(model);
}

/* Says why not, when there is no game of the user's to act in. */
static bool check_playing(struct app *app)
{
    const struct model *model = &app->model;

    if (!model->is_player)
        app_note(app, TONE_REFUSAL, "You are only watching.");
    else if (model->has_result)
        app_note(app, TONE_REFUSAL, "The game is over.");
    else if (model->state != ROOM_PLAYING)
        app_note(app, TONE_REFUSAL, "The game has not begun.");
    return model->is_player && model->state == ROOM_PLAYING;
}

static void run_move(struct app *app, struct point at)
{
    /* n= keeps a stone from landing on a position that the user has not seen. */
    if (check_playing(app))
        link_send(app->link, "MOVE %d %d n=%d", at.col + 1, at.row + 1, app->model.move_count + 1);
}

static void run_undo(struct app *app, const char *argument)
{
    (void)argument;
    if (check_playing(app))
        link_send(app->link, "UNDO");
}

static void run_draw(struct app *app, const char *argument)
{
    (void)argument;
    if (check_playing(app))
        link_send(app->link, "DRAW");
}

static void run_resign(struct app *app, const char *argument)
{
    (void)argument;
    if (check_playing(app))
        link_send(app->link, "RESIGN");
}

static void run_rematch(struct app *app, const char *argument)
{
    (void)argument;
    if (app->model.is_player || check_playing(app))
        link_send(app->link, "REMATCH");
}

static bool check_question(struct app *app)
{
    if (!model_has_question(&app->model))
        app_note(app, TONE_REFUSAL, "There is no question to answer.");
    return model_has_question(&app->model);
}

/* An answer names its offer, so that it can't land on one that has replaced it. */
static void run_yes(struct app *app, const char *argument)
{
    if (!check_question(app))
        return;
    if (app->model.state == ROOM_OVER)
        run_rematch(app, argument);
    else
        link_send(app->link, "ACCEPT %s", offer_names[app->model.offer]);
}

static void run_no(struct app *app, const char *argument)
{
    const struct model *model = &app->model;

    (void)argument;
    if (model_offer_to_answer(model) != OFFER_NONE)
        link_send(app->link, "DECLINE %s", offer_names[model->offer]);
    if (model->has_result)
        app_leave(app);
    else
        check_question(app);
}

static void run_say(struct app *app, const char *argument)
{
    if (*argument)
        link_send(app->link, "SAY %s", argument);
    else
        app_note(app, TONE_REFUSAL, "Put your message after the word: say hello");
}

static void run_board(struct app *app, const char *argument)
{
    (void)argument;
    app->position_changed = true;
}

static void run_help(struct app *app, const char *argument)
{
    (void)argument;
    app->view->help(app->screen);
}

static void run_quit(struct app *app, const char *argument)
{
    (void)argument;
    app_leave(app);
}

const struct order orders[] = {
    {{"undo", "u"}, NULL, "ask to take back your last move", before_game, run_undo},
    {{"draw"}, NULL, "offer a draw", before_game, run_draw},
    {{"resign"}, NULL, "give the game up", before_game, run_resign},
    {{"rematch"}, NULL, "offer another game", before_my_turn, run_rematch},
    {{"yes", "y", "accept"}, NULL, "agree to what is asked", before_question, run_yes},
    {{"no", "n", "decline"}, NULL, "refuse it", before_question, run_no},
    {{"say"}, "TEXT", "chat", NULL, run_say},
    {{"board"}, NULL, "draw the board again", NULL, run_board},
    {{"help", "?"}, NULL, "show this", NULL, run_help},
    {{"quit", "q", "exit"}, NULL, "leave; so does Ctrl-C", NULL, run_quit},
    {{NULL}, NULL, NULL, NULL, NULL},
};

struct sentence order_usage(const struct order *order)
{
    if (order->argument)
        return sentence_of("%s %s", order->words[0], order->argument);
    return order->words[1] ? sentence_of("%s, %s", order->words[0], order->words[1])
                           : sentence_of("%s", order->words[0]);
}

static const struct order *find_order(const char *word, const char *argument)
{
    for (const struct order *order = orders; order->run; order++)
        if (text_keyword(word, order->words) >= 0 && (order->argument || !*argument))
            return order;
    return NULL;
}

static bool run_line(struct app *app, char *line)
{
    struct sentence typed = sentence_of("%.60s", text_trim(line));
    struct point at;

    if (point_parse(line, &at)) {
        if (app->scripted && before_my_turn(&app->model))
            return false;
        run_move(app, at);
        return true;
    }

    const char *word = text_next_word(&line);
    const char *argument = text_trim(line);
    const struct order *order = find_order(word, argument);
    if (!order)
        app_note(app, TONE_REFUSAL, "'%s' is not a point such as b2, nor a command. ? lists them.",
                 typed.text);
    else if (app->scripted && order->must_wait && order->must_wait(&app->model))
        return false;
    else
        order->run(app, argument);
    return true;
}

static bool check_line(struct app *app, const char *line, size_t length)
{
    if (request_is_silent(line, length))
        return false;
    if (length > COMMAND_MAX_BYTES)
        app_note(app, TONE_REFUSAL, "A line holds at most %d bytes.", COMMAND_MAX_BYTES);
    else if (text_check(line, length) != TEXT_CLEAN)
        app_note(app, TONE_REFUSAL, "That line is not plain UTF-8 text: check its encoding.");
    else
        return true;
    return false;
}

bool orders_run_next(struct app *app)
{
    char line[COMMAND_MAX_BYTES + 2];
    size_t length = lines_peek(&app->typed, line);

    if (check_line(app, line, length) && !run_line(app, line))
        return false;
    lines_take(&app->typed, line);
    return true;
}
