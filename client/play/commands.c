#include "client/play/commands.h"

#include <string.h>

#include "client/language.h"
#include "client/play/adviser.h"
#include "client/play/joining.h"
#include "client/play/record_file.h"
#include "protocol/request.h"

enum {
    QUESTION_WAIT_MS = 2000, /* an offer can follow hard on the move that made it our turn */
    QUIT_WAIT_MS = 1000,     /* for a reply that may never come */
};

/* The client's counterpart of WAIT. An answer to an undo is waited for too, since a move would
 * make the offer lapse. */
static bool before_my_turn(struct app *app)
{
    const struct model *model = &app->model;
    enum offer_kind own = model_own_offer(model);

    return model->is_player && (own == OFFER_UNDO || own == OFFER_REMATCH ||
                                (!model_is_my_turn(model) && !model->has_result));
}

static bool before_question(struct app *app)
{
    const struct model *model = &app->model;

    if (model_has_question(model))
        return false;
    if (!model_is_my_turn(model) || model->plays_both || app->out_of_patience)
        return before_my_turn(app);
    app_start_timer(app, APP_PATIENCE_TIMER, QUESTION_WAIT_MS);
    return true;
}

static bool before_game(struct app *app)
{
    return app->model.state != ROOM_PLAYING && before_my_turn(app);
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

static void run_move(struct app *app, const char *argument)
{
    struct point at;

    if (!point_parse_move(argument, &at) || !check_playing(app))
        return;
    app_look_at(app, GAME_MAX_MOVES);
    app->unanswered_point = at;
    /* n= keeps a stone from landing on a position that the user has not seen. */
    int number = app->model.move_count + 1;
    if (point_is_pass(at))
        text_format(app->unanswered_move, sizeof app->unanswered_move, "PASS n=%d", number);
    else
        text_format(app->unanswered_move, sizeof app->unanswered_move, "MOVE %d %d n=%d",
                    at.col + 1, at.row + 1, number);
    link_send(app->link, "%s", app->unanswered_move);
}

static void run_pass(struct app *app, const char *argument)
{
    (void)argument;
    run_move(app, "pass");
}

static void run_save(struct app *app, const char *argument)
{
    struct record *record = record_new();
    struct problem problem;

    problem_format(&problem, "out of memory");
    if (record && record_from_model(record, &app->model, &problem))
        app_note(app, TONE_NOTICE, "%s", record_file_save_and_tell(argument, record).text);
    else
        app_note(app, TONE_REFUSAL, "Sorry: %s.", problem.text);
    record_free(record);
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
    if (app->model.stranded > 0)
        app_leave(app);
    else if (app->model.state == ROOM_OVER)
        run_rematch(app, argument);
    else
        link_send(app->link, "ACCEPT %s", offer_names[app->model.offer]);
}

static void run_no(struct app *app, const char *argument)
{
    (void)argument;
    if (app->model.stranded > 0)
        app->question_changed = true; /* any line but a yes or a quit withdraws the warning */
    else if (app->model.has_result)
        app_ask_to_leave(app);
    else if (check_question(app))
        link_send(app->link, "DECLINE %s", offer_names[app->model.offer]);
}

static void run_new(struct app *app, const char *argument)
{
    (void)argument;
    if (app->model.state == ROOM_PLAYING || !app->model.is_player) {
        if (check_playing(app))
            app_note(app, TONE_REFUSAL, "Finish this game first, or resign it.");
    } else if (app->model.plays_both || app->options->mode == MODE_LOCAL) {
        run_rematch(app, argument);
    } else {
        joining_start_over(app, &app->model);
    }
}

static void run_continue(struct app *app, const char *argument)
{
    struct path database;

    (void)argument;
    app->wants_unfinished_game = app->options->mode == MODE_LOCAL &&
                                 (app->model.move_count == 0 || app->model.has_result) &&
                                 joining_find_any_unfinished(app->options, &database);
    if (app->wants_unfinished_game)
        app_leave(app);
    else
        app_note(app, TONE_REFUSAL, "continue needs a saved local game, and none in progress.");
}

static void run_hint(struct app *app, const char *argument)
{
    (void)argument;
    if (!check_playing(app))
        return;
    if (!app->model.options.bot) {
        app_note(app, TONE_REFUSAL, "Hints are for games against the computer, and for replays.");
    } else if (!model_is_my_turn(&app->model)) {
        app_note(app, TONE_REFUSAL, "Wait for the computer's move.");
    } else {
        app_look_at(app, GAME_MAX_MOVES);
        app_show(app);
        app->hint = adviser_hint(question_from_model(&app->model, 0));
        app->has_new_hint = true;
        /* In this tone it shows beside an opening's question too. */
        app_note(app, app->model.guide.can ? TONE_REFUSAL : TONE_NOTICE, "%s", app->hint.text.text);
    }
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
    app->board_was_asked_for = true;
}

static void run_back(struct app *app, const char *argument)
{
    (void)argument;
    app_look_at(app, app_moves_shown(app) - 1);
}

static void run_next(struct app *app, const char *argument)
{
    (void)argument;
    app_look_at(app, app_moves_shown(app) + 1);
}

static void run_moves(struct app *app, const char *argument)
{
    (void)argument;
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        struct buffer list = {0};
        point_set_write(&list, &app->model.board.stones[color - COLOR_BLACK]);
        app_note(app, TONE_NOTICE, "%s: %s", narrate_color(color), buffer_text(&list));
        buffer_free(&list);
    }
    struct buffer list = {0};
    for (int i = 0; i < app->model.move_count; i++)
        buffer_printf(&list, " %d.%s", i + 1, point_name(app->model.moves[i].at).text);
    app_note(app, TONE_NOTICE, "Moves:%s", buffer_text(&list));
    buffer_free(&list);
}

static void run_toggle(struct app *app, const char *name)
{
    struct settings *settings = app->options->settings;
    enum preference preference = (enum preference)preference_find(name);
    struct problem problem;

    if (!settings_toggle(settings, preference, &problem))
        app_note(app, TONE_REFUSAL, "Sorry: %s.", problem.text);
    app->position_changed = true;
    app_show(app);
    app_note(app, TONE_NOTICE, "%s: %s", _(preferences[preference].help),
             settings->prefers[preference] ? _("on") : _("off"));
}

static void run_help(struct app *app, const char *argument)
{
    (void)argument;
    app->view->help(app->screen);
}

static void run_quit(struct app *app, const char *argument)
{
    (void)argument;
    app_ask_to_leave(app);
}

static const struct typed_command move_command = {.must_wait = before_my_turn, .run = run_move};
static const struct typed_command toggle_command = {.works_offline = true, .run = run_toggle};

/* The Chinese words work in every locale, and come last. */
/* clang-format off */
const struct typed_command typed_commands[] = {
    {{"undo", "u", "悔棋"}, N_("ask to take back your last move"),
     .must_wait = before_game, .command = "UNDO"},
    {{"draw", "和棋", "求和"}, N_("offer a draw"), .must_wait = before_game, .command = "DRAW"},
    {{"resign", "投降", "认输"}, N_("give the game up"),
     .must_wait = before_game, .command = "RESIGN"},
    {{"rematch", "再来一局", "再来"}, N_("offer another game"),
     .must_wait = before_my_turn, .run = run_rematch},
    {{"yes", "y", "accept", "好", "同意", "是"}, N_("agree to what is asked"),
     .must_wait = before_question, .run = run_yes},
    {{"no", "n", "decline", "不", "拒绝", "否"}, N_("refuse it"),
     .must_wait = before_question, .run = run_no},
    {{"hint", "提示"}, N_("against the computer: a good move"),
     .must_wait = before_my_turn, .run = run_hint},
    {{"say", "说"}, N_("chat"), N_("TEXT"), .run = run_say},
    {{"quit", "q", "exit", "退出"}, N_("leave"), .works_offline = true, .run = run_quit},
    {{"new", "新局"}, N_("after a game, find another opponent"),
     .must_wait = before_my_turn, .run = run_new},
    {{"continue", "继续"}, N_("return to an unfinished local game"), .run = run_continue},
    {{"save", "保存"}, N_("write the game to a file"), N_("[FILE]"),
     .works_offline = true, .run = run_save},
    {{"back", "上一步"}, N_("look at the position before"), .works_offline = true, .run = run_back},
    {{"next", "下一步"}, N_("look at the position after"), .works_offline = true, .run = run_next},
    {{"moves", "棋谱"}, N_("list the stones and the moves"),
     .works_offline = true, .run = run_moves},
    {{"board", "棋盘"}, N_("draw the board again"), .works_offline = true, .run = run_board},
    {{"help", "?", "帮助"}, N_("show this"), .works_offline = true, .run = run_help},
    {{"pass", "停一手"}, N_("renju: place no stone"), .must_wait = before_my_turn, .run = run_pass},
    {{"swap", "交换"}, N_("opening: exchange colours"),
     .must_wait = before_my_turn, .command = "SWAP"},
    {{"stay", "不交换"}, N_("opening: keep your colour"),
     .must_wait = before_my_turn, .command = "STAY"},
    {{"extend", "加两子"}, N_("swap2: add two stones"),
     .must_wait = before_my_turn, .command = "EXTEND"},
    {{"declare", "打点数"}, N_("how many fifth moves"), N_("N"),
     .must_wait = before_my_turn, .command = "DECLARE"},
    {{"propose", "打点"}, N_("offer fifth moves"), N_("POINTS"),
     .must_wait = before_my_turn, .command = "PROPOSE"},
    {.help = NULL},
};
/* clang-format on */

struct sentence command_usage(const struct typed_command *command)
{
    const char *other =
        command->words[1] && strlen(command->words[1]) == 1 ? command->words[1] : NULL;

    for (const char *const *word = command->words; *word && !language_is_english(); word++)
        other = *word;
    return sentence_of("%s%s%s%s%s", command->words[0], other ? ", " : "", other ? other : "",
                       command->argument ? " " : "", command->argument ? _(command->argument) : "");
}

/* Cuts the line up. */
static const struct typed_command *find_command(char *line, const char **argument)
{
    struct point at;

    *argument = line;
    if (point_parse(line, &at))
        return &move_command;
    if (preference_find(line) >= 0)
        return &toggle_command;
    const char *word = text_next_word(&line);
    *argument = text_trim(line);
    for (const struct typed_command *command = typed_commands; word && command->help; command++)
        if (text_keyword(word, command->words) >= 0 && (command->argument || !**argument))
            return command;
    return NULL;
}

struct sentence command_in_own_language(const char *line)
{
    struct sentence copy = sentence_of("%s", line);
    const char *argument;
    const struct typed_command *command = find_command(copy.text, &argument);
    const char *word = NULL;

    for (int i = 0; command && command->words[i] && !language_is_english(); i++)
        word = command->words[i];
    return word ? sentence_of("%s%s%s", word, *argument ? " " : "", argument)
                : sentence_of("%s", line);
}

bool commands_is_answer(const char *line)
{
    struct sentence copy = sentence_of("%s", line);
    const char *argument;
    const struct typed_command *command = find_command(copy.text, &argument);

    return command && command->must_wait == before_question;
}

static bool must_wait(struct app *app, const struct typed_command *command)
{
    bool busy = !app->model.offline && (app->stage != STAGE_INSIDE || link_is_busy(app->link));

    if (busy && !app->scripted && command && command->run == run_quit && !app->counting_others)
        app_start_timer(app, APP_LEAVE_TIMER, QUIT_WAIT_MS);
    if (busy || !app->scripted || !command)
        return busy;
    if (app->model.offline)
        return !command->works_offline || *app->unanswered_move;
    return command->must_wait && command->must_wait(app);
}

static bool run_line(struct app *app, char *line)
{
    line = text_trim(line);
    struct sentence typed = sentence_of("%.60s", line);
    const char *argument;
    struct sentence declaration = sentence_of("%s %s", action_names[ACTION_DECLARE], line);
    int64_t number;
    bool declares =
        (app->model.guide.can & action_bit(ACTION_DECLARE)) && text_to_number(line, 0, 99, &number);
    const struct typed_command *command =
        find_command(declares ? declaration.text : line, &argument);

    if (must_wait(app, command))
        return false;
    if (!command)
        app_note(app, TONE_REFUSAL, "'%s' is not a point such as b2, nor a command. ? lists them.",
                 typed.text);
    else if (app->model.offline && !command->works_offline)
        app_note(app, TONE_REFUSAL, "There is no connection: type it again when it is back.");
    else if (command->run)
        command->run(app, argument);
    else if (check_playing(app))
        link_send(app->link, "%s %s", command->command, argument);
    app->model.stranded = 0;
    return true;
}

static bool check_line(struct app *app, const char *line, size_t length)
{
    if (request_is_silent(line, length))
        return false;
    if (length > COMMAND_MAX_BYTES)
        app_note(app, TONE_REFUSAL, "A line holds at most %d bytes.", COMMAND_MAX_BYTES);
    else if (text_check(line, length) != TEXT_CLEAN || strstr(line, REPLACEMENT_TEXT))
        app_note(app, TONE_REFUSAL, "That line is not plain UTF-8 text: check its encoding.");
    else
        return true;
    return false;
}

bool commands_run_next(struct app *app)
{
    char line[COMMAND_MAX_BYTES + 2];
    size_t length = lines_peek(&app->typing->lines, line);

    if (check_line(app, line, length) && !run_line(app, line))
        return false;
    lines_drop(&app->typing->lines);
    app->out_of_patience = false;
    evtimer_del(app->events[APP_PATIENCE_TIMER]);
    return true;
}
