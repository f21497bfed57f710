#include "engine/protocol/gomocup.h"

#include <unistd.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/game/gomocup_point.h"
#include "engine/protocol/turns.h"
#include "engine/protocol/yixin.h"

/* RECTSTART parts the width and the height with a comma, and Yixin-Board with a space. */
static void run_start(struct talk *talk, char *argument)
{
    const char *height = text_split(argument, ',');
    int64_t size;
    int64_t same;

    if (!height)
        height = text_split(argument = text_trim(argument), ' ');
    if (!text_to_number(text_trim(argument), BOARD_MIN_SIZE, BOARD_MAX_SIZE, &size) ||
        (height && !text_to_number(height + text_leading_space(height), size, size, &same))) {
        talk_reply(talk, "ERROR the board must be square, with 3 to 26 points a side");
        return;
    }
    if (size != talk->size)
        talk->blocked = (struct point_set){0};
    talk->size = (int)size;
    talk->count = 0;
    talk->may_ponder = talk->is_partial = false;
    /* A board sends START before each position, and after it has said how much time is left. */
    if (!talk->is_board) {
        talk->terms.time_left = talk->terms.timeout_match;
        engine_forget(talk->engine);
    }
    talk_reply(talk, "OK");
}

static void run_restart(struct talk *talk, char *argument)
{
    char size[8];

    (void)argument;
    text_format(size, sizeof size, "%d", talk->size);
    run_start(talk, size);
}

static void run_begin(struct talk *talk, char *argument)
{
    (void)argument;
    turn_move(talk);
}

static void run_turn(struct talk *talk, char *argument)
{
    struct point at;

    /* To ask for the forbidden points, a board sets up its user's stones as the engine's own. */
    if (talk->is_set_up && talk->count > 0 && talk->moves[talk->count - 1].color == OPPONENT)
        talk_swap_sides(talk);
    if (gomocup_point_parse(argument, talk->size, &at) && talk_place(talk, at, OPPONENT))
        turn_move(talk);
    else
        talk_reply(talk, "ERROR TURN takes x,y of an empty point");
}

static void run_play(struct talk *talk, char *argument)
{
    struct point at;

    if (gomocup_point_parse(argument, talk->size, &at) && talk_place(talk, at, OWN))
        talk_reply(talk, gomocup_point_name(at, talk->size).text);
    else
        talk_reply(talk, "ERROR PLAY takes x,y of an empty point");
}

static void run_takeback(struct talk *talk, char *argument)
{
    struct point at;
    int index = gomocup_point_parse(argument, talk->size, &at) ? talk_find_stone(talk, at) : -1;

    talk->may_ponder = talk->is_set_up = false;
    if (index >= 0)
        memmove(&talk->moves[index], &talk->moves[index + 1],
                (size_t)(--talk->count - index) * sizeof *talk->moves);
    talk_reply(talk, index >= 0 ? "OK" : "ERROR TAKEBACK takes x,y of a stone");
}

static void run_board(struct talk *talk, char *argument)
{
    (void)argument;
    if (talk_read_stones(talk, true))
        turn_move(talk);
    else
        talk_reply(talk, "ERROR after START, BOARD takes lines x,y,1 or x,y,2 of different points");
}

static void lay_opening(struct talk *talk)
{
    char text[3 * sizeof(struct gomocup_name)] = "";

    if (!turn_lay_opening(talk))
        return;
    for (int i = 0; i < talk->count; i++)
        text_format(text + strlen(text), sizeof text - strlen(text), "%s%s", *text ? " " : "",
                    gomocup_point_name(talk->moves[i].at, talk->size).text);
    talk_reply(talk, text);
}

static void run_swap2(struct talk *talk, char *argument)
{
    bool swaps;

    (void)argument;
    if (!talk_read_stones(talk, false) ||
        (talk->count != 0 && talk->count != 3 && talk->count != 5)) {
        talk_reply(talk,
                   "ERROR after START, SWAP2BOARD takes 0, 3 or 5 lines x,y of different points");
    } else if (talk->count == 0) {
        lay_opening(talk);
    } else if (turn_choose_side(talk, &swaps)) {
        if (swaps)
            talk_reply(talk, "SWAP");
        else
            turn_move(talk);
    }
}

static void run_info(struct talk *talk, char *argument)
{
    const char *key = text_next_word(&argument);

    if (key)
        terms_take(&talk->terms, key, argument);
}

static void run_about(struct talk *talk, char *argument)
{
    (void)argument;
    talk_reply(talk, "name=\"gomoku\", version=\"" GOMOKU_VERSION "\"");
}

static void run_end(struct talk *talk, char *argument)
{
    (void)argument;
    talk->ended = true;
}

static void run_ask(struct talk *talk, char *argument)
{
    struct question question;
    struct answer answer;
    struct buffer text = {0};

    if (!question_read(argument, &question)) {
        talk_reply(talk, "ERROR this question is damaged, or from another version");
        return;
    }
    talk->engine->interrupter = (struct interrupter){0};
    talk->failed |= !engine_answer(talk->engine, &question, &rule_sets[question.rule],
                                   (struct effort){0}, &answer);
    if (talk->failed)
        return;
    answer_write(&text, &answer);
    buffer_truncate(&text, buffer_length(&text) - 1);
    talk_reply(talk, text.failed ? "ERROR out of memory" : buffer_text(&text));
    buffer_free(&text);
}

static const struct command commands[] = {
    {"START", run_start, false},      {"RECTSTART", run_start, false},
    {"RESTART", run_restart, true},   {"BEGIN", run_begin, true},
    {"TURN", run_turn, true},         {"PLAY", run_play, true},
    {"TAKEBACK", run_takeback, true}, {"BOARD", run_board, false},
    {"SWAP2BOARD", run_swap2, false}, {"INFO", run_info, false},
    {"ABOUT", run_about, false},      {"END", run_end, false},
    {"ASK", run_ask, false},          {0},
};

static const struct command *find_command(const struct command *list, const char *word)
{
    while (list->name && !text_equal_folded(word, list->name))
        list++;
    return list->name ? list : NULL;
}

static void obey(struct talk *talk, char *line)
{
    const char *word = text_next_word(&line);
    const struct command *command = find_command(commands, word);

    talk->asked_at = monotonic_ms();
    command = command ? command : find_command(yixin_commands, word);
    if (!command)
        talk_reply(talk, "UNKNOWN command");
    else if (command->needs_board && talk->size == 0)
        talk_reply(talk, "ERROR send START first");
    else
        command->run(talk, line);
}

static char *next_command(struct talk *talk)
{
    if (talk->may_ponder && talk->terms.pondering) {
        input_fetch(&talk->input);
        if (!talk->input.has_ended && !input_holds(&talk->input, NULL))
            turn_ponder(talk);
    }
    return talk->failed ? NULL : input_take_line(&talk->input);
}

bool gomocup_serve(int in, FILE *out)
{
    struct talk talk = {.input.descriptor = in,
                        .out = out,
                        .terms = terms_default(),
                        .random = random_mix((uint64_t)monotonic_ms()) ^ (uint64_t)getpid()};

    talk.table_bytes = terms_table_bytes(&talk.terms);
    talk.engine = engine_new(talk.table_bytes);
    talk.failed = !talk.engine;
    for (char *line; !talk.failed && !talk.ended && (line = next_command(&talk));)
        obey(&talk, line);
    engine_free(talk.engine);
    return !talk.failed;
}
