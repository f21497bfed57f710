#include "client/play/commands.h"

#include <string.h>

#include "client/play/club_commands.h"
#include "client/play/events.h"
#include "client/play/joining.h"
#include "client/play/leaving.h"
#include "client/play/record_commands.h"
#include "client/text/vocabulary.h"
#include "common/os/monotonic.h"
#include "protocol/request.h"

enum {
    QUESTION_WAIT_MS = 2000, /* an offer can follow hard on the move that made it our turn */
    QUIT_WAIT_MS = 1000,     /* for a reply that may never come */
};

struct command {
    bool works_offline;
    /* Whether a script's line must be held back for now. NULL for never. */
    bool (*must_wait)(struct visit *visit);
    void (*run)(struct visit *visit, const char *argument);
    const char *verb; /* with no `run`: what to send in a running game */
};

/* The client's counterpart of WAIT. An answer to an undo is waited for too, since a move would
 * make the offer lapse. */
static bool before_my_turn(struct visit *visit)
{
    const struct model *model = &visit->model;
    enum offer_kind own = model_own_offer(model);

    return model->is_player && (own == OFFER_UNDO || own == OFFER_REMATCH || own == OFFER_TERMS ||
                                (!model_is_my_turn(model) && !model->has_result));
}

static bool before_question(struct visit *visit)
{
    const struct model *model = &visit->model;

    if (model_has_question(model))
        return false;
    if (!model_is_my_turn(model) || model->plays_both)
        return before_my_turn(visit);
    if (visit->patience_ends_at == 0)
        visit->patience_ends_at = monotonic_ms() + QUESTION_WAIT_MS;
    if (monotonic_ms() >= visit->patience_ends_at)
        return before_my_turn(visit);
    app_wake_at(visit->screen.app, visit->patience_ends_at);
    return true;
}

static bool before_game(struct visit *visit)
{
    return visit->model.state != ROOM_PLAYING && before_my_turn(visit);
}

/* Says why not, when there is no game of the user's to act in. */
static bool check_playing(struct visit *visit)
{
    const struct model *model = &visit->model;

    if (!model->is_player)
        visit_note(visit, TONE_REFUSAL, "You are only watching.");
    else if (model->has_result)
        visit_note(visit, TONE_REFUSAL, "The game is over.");
    else if (model->state != ROOM_PLAYING)
        visit_note(visit, TONE_REFUSAL, "The game has not begun.");
    return model->is_player && model->state == ROOM_PLAYING;
}

static void remember_intention(struct visit *visit, struct point at)
{
    const struct model *model = &visit->model;

    for (int i = 0; i < model->move_count; i++)
        visit->intended[i] = model->moves[i].at;
    visit->intended[model->move_count] = at;
    visit->intended_count = model->move_count + 1;
}

static void run_move(struct visit *visit, const char *argument)
{
    struct point at;

    if (!point_parse_move(argument, &at) || !check_playing(visit))
        return;
    visit_look_at(visit, GAME_MAX_MOVES);
    remember_intention(visit, at);
    /* n= keeps a stone from landing on a position that the user has not seen. */
    int number = visit->model.move_count + 1;
    if (point_is_pass(at))
        text_format(visit->unanswered_move, sizeof visit->unanswered_move, "PASS n=%d", number);
    else
        text_format(visit->unanswered_move, sizeof visit->unanswered_move, "MOVE %d %d n=%d",
                    at.col + 1, at.row + 1, number);
    client_session_ask(visit->session, events_take, visit, "%s", visit->unanswered_move);
}

/* Whoever types a point in numbers is answered in numbers. */
static void run_point(struct visit *visit, const char *argument)
{
    uint32_t first = 0;

    utf8_decode(argument, strlen(argument), &first);
    first = text_fold(first);
    narrate_use_numbers(first < 'a' || first > 'z');
    run_move(visit, argument);
}

static void run_pass(struct visit *visit, const char *argument)
{
    (void)argument;
    run_move(visit, "pass");
}

static bool check_server_is_new(struct visit *visit)
{
    if (!visit->session->has_details)
        visit_note(visit, TONE_REFUSAL, "This server is too old for that.");
    return visit->session->has_details;
}

static void run_abort(struct visit *visit, const char *argument)
{
    (void)argument;
    if (check_playing(visit) && check_server_is_new(visit))
        client_session_ask(visit->session, events_take, visit, "ABORT");
}

static void run_rematch(struct visit *visit, const char *argument)
{
    if ((visit->model.is_player || check_playing(visit)) &&
        (!*argument || check_server_is_new(visit)))
        client_session_ask(visit->session, events_take, visit, "REMATCH %s", argument);
}

void commands_offer_rules(struct visit *visit, const struct room_options *options)
{
    struct room_options changes = *options;
    struct buffer words = {0};

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        struct buffer values[2] = {{0}};
        room_option_table[id].write(&visit->model.options, &values[0]);
        room_option_table[id].write(options, &values[1]);
        bool differs = strcmp(buffer_text(&values[0]), buffer_text(&values[1])) != 0;
        changes.named &= ~(1U << id);
        changes.named |= (unsigned)(differs && room_option_table[id].shown != SHOWN_NEVER) << id;
        buffer_free(&values[0]);
        buffer_free(&values[1]);
    }
    options_write_named(&words, &changes);
    if (visit_check_online(visit))
        run_rematch(visit, buffer_text(&words));
    buffer_free(&words);
}

/* Says why not, unless the user has a seat and no running game. */
static bool check_between_games(struct visit *visit)
{
    if (visit->model.is_player && visit->model.state != ROOM_PLAYING)
        return true;
    if (check_playing(visit))
        visit_note(visit, TONE_REFUSAL, "Finish this game first, or resign it.");
    return false;
}

static void run_rules(struct visit *visit, const char *argument)
{
    (void)argument;
    if (!check_between_games(visit) || !check_server_is_new(visit))
        return;
    visit->has_dialog = visit->model.state == ROOM_OVER && !*visit->model.tournament;
    if (visit->has_dialog)
        visit->ask_for_rules(visit);
    else if (*visit->model.tournament)
        visit_note(visit, TONE_REFUSAL, "A tournament's rules are the host's to choose.");
    else
        visit_note(visit, TONE_REFUSAL, "Nobody is here to play again. Type lobby for a new game.");
}

static bool check_question(struct visit *visit)
{
    if (!model_has_question(&visit->model))
        visit_note(visit, TONE_REFUSAL, "There is no question to answer.");
    return model_has_question(&visit->model);
}

/* An answer names its offer, so that it can't land on one that has replaced it. */
static void run_yes(struct visit *visit, const char *argument)
{
    if (!check_question(visit))
        return;
    if (visit->model.state == ROOM_OVER && visit->model.offer != OFFER_TERMS)
        run_rematch(visit, argument);
    else
        client_session_ask(visit->session, events_take, visit, "ACCEPT %s",
                           offer_names[visit->model.offer]);
}

static void run_lobby(struct visit *visit, const char *argument)
{
    (void)argument;
    if (visit_is_local(visit))
        visit_note(visit, TONE_REFUSAL, "A game at this keyboard has no lobby; q leaves it.");
    else
        leaving_go_back(visit);
}

static void run_no(struct visit *visit, const char *argument)
{
    enum offer_kind offer = model_offer_to_answer(&visit->model);

    if (!visit->model.has_result || offer == OFFER_TERMS) {
        if (check_question(visit))
            client_session_ask(visit->session, events_take, visit, "DECLINE %s",
                               offer_names[offer]);
    } else if (visit_is_scripted(visit) || visit_is_local(visit)) {
        leaving_quit(visit);
    } else {
        run_lobby(visit, argument);
    }
}

/* A script can't choose in a lobby, so it waits for whoever comes next. */
static void run_new(struct visit *visit, const char *argument)
{
    if (!check_between_games(visit))
        return;
    if (visit->model.plays_both || visit_is_local(visit))
        run_rematch(visit, argument);
    else if (visit_is_scripted(visit))
        joining_start_over(visit, &visit->model);
    else
        run_lobby(visit, argument);
}

static void run_continue(struct visit *visit, const char *argument)
{
    (void)argument;
    visit->wants_unfinished_game =
        !visit_has_game_to_keep(visit) && visit_has_unfinished_game(visit);
    if (visit->wants_unfinished_game)
        leaving_keep_seat(visit);
    else
        visit_note(visit, TONE_REFUSAL,
                   "continue needs an unfinished game on this machine, and none in progress.");
}

static void run_hint(struct visit *visit, const char *argument)
{
    struct problem problem;

    (void)argument;
    if (!check_playing(visit))
        return;
    if (*visit->model.tournament) {
        visit_note(visit, TONE_REFUSAL, "A tournament game has no hints.");
    } else if (!visit->model.options.bot) {
        visit_note(visit, TONE_REFUSAL,
                   "Hints are for games against the computer, and for replays.");
    } else if (!fair_play_check(&problem)) {
        visit_note(visit, TONE_REFUSAL, "Sorry: %s.", problem.text);
    } else if (!model_is_my_turn(&visit->model)) {
        visit_note(visit, TONE_REFUSAL, "Wait for the computer's move.");
    } else {
        struct question question = question_from_model(&visit->model, HINT_MS);
        question.spreads = 1;
        visit_look_at(visit, GAME_MAX_MOVES);
        adviser_ask(&visit->adviser, visit->screen.app->base, &question);
    }
}

static void run_say(struct visit *visit, const char *argument)
{
    if (*argument)
        client_session_ask(visit->session, events_take, visit, "SAY %s", argument);
    else
        visit_note(visit, TONE_REFUSAL, "Put your message after the word: say hello");
}

static void run_board(struct visit *visit, const char *argument)
{
    (void)argument;
    visit->position_changed = true;
    visit->board_was_asked_for = true;
}

static void run_back(struct visit *visit, const char *argument)
{
    (void)argument;
    visit_look_at(visit, visit_moves_shown(visit) - 1);
}

static void run_next(struct visit *visit, const char *argument)
{
    (void)argument;
    visit_look_at(visit, visit_moves_shown(visit) + 1);
}

static void run_moves(struct visit *visit, const char *argument)
{
    (void)argument;
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        struct buffer list = {0};
        narrate_write_points(&list, &visit->model.board.stones[color - COLOR_BLACK]);
        visit_note(visit, TONE_NOTICE, "%s: %s", narrate_color(color), buffer_text(&list));
        buffer_free(&list);
    }
    struct buffer list = {0};
    for (int i = 0; i < visit->model.move_count; i++)
        buffer_printf(&list, narrate_uses_numbers() ? " %d.(%s)" : " %d.%s", i + 1,
                      narrate_point(visit->model.moves[i].at).text);
    visit_note(visit, TONE_NOTICE, "Moves:%s", buffer_text(&list));
    buffer_free(&list);
}

static void run_toggle(struct visit *visit, const char *name)
{
    struct settings *settings = visit_settings(visit);
    enum preference preference = (enum preference)preference_find(name);
    struct problem problem;

    if (!settings_toggle(settings, preference, &problem))
        visit_note(visit, TONE_REFUSAL, "Sorry: %s.", problem.text);
    visit->position_changed = true;
    screen_show(&visit->screen);
    visit_note(visit, TONE_NOTICE, "%s: %s", _(preferences[preference].help),
               settings->prefers[preference] ? _("on") : _("off"));
}

static void run_help(struct visit *visit, const char *argument)
{
    (void)argument;
    visit->help_was_asked_for = true;
}

static void run_quit(struct visit *visit, const char *argument)
{
    (void)argument;
    leaving_quit(visit);
}

static const struct command point_command = {.must_wait = before_my_turn, .run = run_point};
static const struct command toggle_command = {.works_offline = true, .run = run_toggle};

static const struct command commands[WORD_COUNT] = {
    [WORD_UNDO] = {.must_wait = before_game, .verb = "UNDO"},
    [WORD_DRAW] = {.must_wait = before_game, .verb = "DRAW"},
    [WORD_RESIGN] = {.must_wait = before_game, .verb = "RESIGN"},
    [WORD_ABORT] = {.must_wait = before_game, .run = run_abort},
    [WORD_REMATCH] = {.must_wait = before_my_turn, .run = run_rematch},
    [WORD_RULES] = {.must_wait = before_my_turn, .run = run_rules},
    [WORD_YES] = {.must_wait = before_question, .run = run_yes},
    [WORD_NO] = {.must_wait = before_question, .run = run_no},
    [WORD_HINT] = {.must_wait = before_my_turn, .run = run_hint},
    [WORD_REVIEW] = {.works_offline = true,
                     .must_wait = before_my_turn,
                     .run = record_commands_review},
    [WORD_SAY] = {.run = run_say},
    [WORD_QUIT] = {.works_offline = true, .run = run_quit},
    [WORD_LOBBY] = {.works_offline = true, .run = run_lobby},
    [WORD_NEW] = {.must_wait = before_my_turn, .run = run_new},
    [WORD_CONTINUE] = {.run = run_continue},
    [WORD_SAVE] = {.works_offline = true, .run = record_commands_save},
    [WORD_BACK] = {.works_offline = true, .run = run_back},
    [WORD_NEXT] = {.works_offline = true, .run = run_next},
    [WORD_MOVES] = {.works_offline = true, .run = run_moves},
    [WORD_BOARD] = {.works_offline = true, .run = run_board},
    [WORD_HELP] = {.works_offline = true, .run = run_help},
    [WORD_PASS] = {.must_wait = before_my_turn, .run = run_pass},
    [WORD_SWAP] = {.must_wait = before_my_turn, .verb = "SWAP"},
    [WORD_STAY] = {.must_wait = before_my_turn, .verb = "STAY"},
    [WORD_EXTEND] = {.must_wait = before_my_turn, .verb = "EXTEND"},
    [WORD_DECLARE] = {.must_wait = before_my_turn, .verb = "DECLARE"},
    [WORD_PROPOSE] = {.must_wait = before_my_turn, .verb = "PROPOSE"},
    [WORD_CLAIM] = {.run = club_commands_claim},
    [WORD_IGNORE] = {.run = club_commands_ignore},
    [WORD_UNIGNORE] = {.run = club_commands_unignore},
    [WORD_SHARE] = {.run = club_commands_share},
    [WORD_ADMIN] = {.run = club_commands_admin},
};

/* Cuts the line up. */
static const struct command *find_command(const struct visit *visit, char *line,
                                          const char **argument)
{
    struct point at;
    int64_t number;

    *argument = line;
    if ((visit->model.guide.can & action_bit(ACTION_DECLARE)) &&
        text_to_number(line, 0, 99, &number))
        return &commands[WORD_DECLARE];
    if (point_parse(line, &at))
        return &point_command;
    if (preference_find(line) >= 0)
        return &toggle_command;
    /* The host may leave "admin" out, unless the word means something else at the board. */
    if (visit_audience(visit) == FOR_HOST && vocabulary_find(line) == WORD_COUNT &&
        powers_find(line) < POWER_COUNT)
        return &commands[WORD_ADMIN];
    enum word_id word = vocabulary_read(line, argument);
    return word < WORD_COUNT ? &commands[word] : NULL;
}

static bool must_wait(struct visit *visit, const struct command *command)
{
    bool is_scripted = visit_is_scripted(visit);
    bool busy = !visit->model.offline && !visit_is_idle(visit);

    if (busy && !is_scripted && visit->quit_ends_program && command == &commands[WORD_QUIT] &&
        visit->quit_at == 0)
        visit->quit_at = monotonic_ms() + QUIT_WAIT_MS;
    if (busy || !is_scripted || !command)
        return busy;
    if (visit->adviser.is_busy)
        return true;
    if (visit->model.offline)
        return !command->works_offline || *visit->unanswered_move;
    return command->must_wait && command->must_wait(visit);
}

static bool run_line(struct visit *visit, char *line)
{
    line = text_trim(line);
    struct sentence typed = sentence_of("%.60s", line);
    const char *argument;
    const struct command *command = find_command(visit, line, &argument);

    if (must_wait(visit, command))
        return false;
    visit->quit_at = 0;
    if (!command)
        visit_note(visit, TONE_REFUSAL,
                   "'%s' is not a point such as b2, nor a command. ? lists them.", typed.text);
    else if (!command->works_offline && !visit_check_online(visit))
        return true;
    else if (command->run)
        command->run(visit, argument);
    else if (check_playing(visit))
        client_session_ask(visit->session, events_take, visit, "%s %s", command->verb, argument);
    return true;
}

static bool check_line(struct visit *visit, const char *line, size_t length)
{
    if (request_is_silent(line, length))
        return false;
    if (length > COMMAND_MAX_BYTES)
        visit_note(visit, TONE_REFUSAL, "A line holds at most %d bytes.", COMMAND_MAX_BYTES);
    else if (text_check(line, length) != TEXT_CLEAN || strstr(line, REPLACEMENT_TEXT))
        visit_note(visit, TONE_REFUSAL, "That line is not plain UTF-8 text: check its encoding.");
    else
        return true;
    return false;
}

bool commands_run_next(struct visit *visit)
{
    struct lines *typed = &visit->screen.app->typed;
    char line[COMMAND_MAX_BYTES + 2];

    if (!lines_ready(typed))
        return false;
    size_t length = lines_peek(typed, line);
    if (check_line(visit, line, length) && !run_line(visit, line))
        return false;
    lines_drop(typed);
    visit->patience_ends_at = 0;
    return true;
}
