#include "engine/protocol/gomocup.h"

#include <unistd.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/game/gomocup_point.h"
#include "common/os/monotonic.h"
#include "engine/answer.h"
#include "engine/protocol/terms.h"

struct talk {
    FILE *in, *out;
    char line[ENGINE_LINE_MAX_BYTES];
    struct engine *engine;
    size_t table_bytes;
    struct terms terms;
    uint64_t random;
    int64_t asked_at;
    int size;                            /* 0 before START */
    struct move moves[BOARD_MAX_POINTS]; /* here Black is the engine, and White its opponent */
    int count;
    bool failed, ended;
};

#define OWN COLOR_BLACK
#define OPPONENT COLOR_WHITE

static void reply(struct talk *talk, const char *text)
{
    talk->failed |= fprintf(talk->out, "%s\n", text) < 0 || fflush(talk->out) != 0;
}

/* The next line that is not blank, or NULL at the end. What does not fit is dropped. */
static char *read_line(struct talk *talk)
{
    size_t length = 0;

    for (int byte; (byte = getc(talk->in)) != EOF || length > 0;) {
        if (byte != EOF && byte != '\n' && byte != '\r') {
            talk->line[length] = (char)byte;
            length += length + 1 < sizeof talk->line;
            continue;
        }
        talk->line[length] = '\0';
        char *line = text_trim(talk->line);
        if (*line)
            return line;
        length = 0;
    }
    return NULL;
}

static int find_stone(const struct talk *talk, struct point at)
{
    for (int i = 0; i < talk->count; i++)
        if (point_equal(talk->moves[i].at, at))
            return i;
    return -1;
}

static bool place(struct talk *talk, struct point at, enum color owner)
{
    if (!point_within(at, talk->size) || find_stone(talk, at) >= 0)
        return false;
    talk->moves[talk->count++] = (struct move){at, owner};
    return true;
}

/* The protocol never names colours. Whoever has fewer stones and is to move is White. */
static struct question describe(struct talk *talk)
{
    struct question question = {.board.size = talk->size, .recent = {POINT_PASS, POINT_PASS}};
    int level = (int)int64_min(talk->terms.level, LEVEL_COUNT);
    int lead = 0;

    for (int i = 0; i < talk->count; i++)
        lead += talk->moves[i].color == OWN ? 1 : -1;
    question.own = question.to_move = lead >= 0 ? COLOR_BLACK : COLOR_WHITE;
    for (int i = 0; i < talk->count; i++) {
        bool own = talk->moves[i].color == OWN;
        board_put(&question.board, talk->moves[i].at,
                  own ? question.own : color_other(question.own));
        question.recent[own] = talk->moves[i].at;
    }
    question.win = terms_win(&talk->terms, talk->size);
    question.rule = terms_rule(&talk->terms)->bans_black ? RULE_RENJU : RULE_FREESTYLE;
    question.level = level ? level : LEVEL_COUNT;
    question.seed = level ? 1 + random_below(&talk->random, INT32_MAX) : 0;
    return question;
}

/* `shares` searches, this one included, must fit in the time that is left of the turn. */
static bool ask(struct talk *talk, struct question *question, int shares, struct answer *answer)
{
    struct effort limits = {.nodes = talk->terms.max_node,
                            .depth = (int)int64_min(talk->terms.max_depth, MAX_DEPTH)};
    size_t bytes = terms_table_bytes(&talk->terms);

    if (bytes != talk->table_bytes && !table_resize(&talk->engine->table, bytes))
        talk->failed = true;
    talk->table_bytes = bytes;
    /* Before the clock is read, since making a rule's tables takes part of the turn. */
    talk->failed = talk->failed || !engine_use_rules(talk->engine, terms_rule(&talk->terms),
                                                     question->win, question->board.size);
    int64_t left = terms_move_ms(&talk->terms) - (monotonic_ms() - talk->asked_at);
    question->ms = (int)int64_max(left / shares, 1);
    talk->failed = talk->failed ||
                   !engine_answer(talk->engine, question, terms_rule(&talk->terms), limits, answer);
    if (talk->failed)
        reply(talk, "ERROR out of memory");
    return !talk->failed;
}

/* The protocol has no pass, so with only forbidden points left it must take one. */
static struct point any_empty_point(const struct talk *talk)
{
    struct point at = {0, 0};

    for (int i = 1; find_stone(talk, at) >= 0; i++)
        at = (struct point){i % talk->size, i / talk->size};
    return at;
}

static void move(struct talk *talk)
{
    struct question question = describe(talk);
    struct answer answer;

    if (talk->count == talk->size * talk->size) {
        reply(talk, "ERROR the board is full");
        return;
    }
    if (!ask(talk, &question, 1, &answer))
        return;
    struct point at = point_is_pass(answer.action.at) ? any_empty_point(talk) : answer.action.at;
    talk->failed |= !place(talk, at, OWN);
    reply(talk, gomocup_point_name(at, talk->size).text);
    talk->terms.time_left -= monotonic_ms() - talk->asked_at; /* for a manager that never says */
}

static void run_start(struct talk *talk, char *argument)
{
    const char *height = text_split(argument, ',');
    int64_t size;
    int64_t same;

    if (!text_to_number(text_trim(argument), BOARD_MIN_SIZE, BOARD_MAX_SIZE, &size) ||
        (height && !text_to_number(height + text_leading_space(height), size, size, &same))) {
        reply(talk, "ERROR the board must be square, with 3 to 26 points a side");
        return;
    }
    talk->size = (int)size;
    talk->count = 0;
    talk->terms.time_left = talk->terms.timeout_match;
    engine_forget(talk->engine);
    reply(talk, "OK");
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
    move(talk);
}

static void run_turn(struct talk *talk, char *argument)
{
    struct point at;

    if (gomocup_point_parse(argument, talk->size, &at) && place(talk, at, OPPONENT))
        move(talk);
    else
        reply(talk, "ERROR TURN takes x,y of an empty point");
}

static void run_play(struct talk *talk, char *argument)
{
    struct point at;

    if (gomocup_point_parse(argument, talk->size, &at) && place(talk, at, OWN))
        reply(talk, gomocup_point_name(at, talk->size).text);
    else
        reply(talk, "ERROR PLAY takes x,y of an empty point");
}

static void run_takeback(struct talk *talk, char *argument)
{
    struct point at;
    int index = gomocup_point_parse(argument, talk->size, &at) ? find_stone(talk, at) : -1;

    if (index >= 0)
        memmove(&talk->moves[index], &talk->moves[index + 1],
                (size_t)(--talk->count - index) * sizeof *talk->moves);
    reply(talk, index >= 0 ? "OK" : "ERROR TAKEBACK takes x,y of a stone");
}

/* Reads to DONE whatever is wrong on the way, so that the next command is one. */
static bool read_stones(struct talk *talk, bool with_owners)
{
    bool ok = talk->size > 0;
    char *line;

    talk->count = 0;
    while ((line = read_line(talk)) && !text_equal_folded(line, "DONE")) {
        char *comma = with_owners ? strrchr(line, ',') : NULL;
        int64_t owner = OWN;
        struct point at;
        if (comma)
            *comma = '\0';
        ok = ok && (!comma || text_to_number(text_trim(comma + 1), OWN, OPPONENT, &owner)) &&
             gomocup_point_parse(line, talk->size, &at) && place(talk, at, (enum color)owner);
    }
    talk->ended = !line;
    talk->asked_at = monotonic_ms();
    return ok && line;
}

static void run_board(struct talk *talk, char *argument)
{
    (void)argument;
    if (read_stones(talk, true))
        move(talk);
    else
        reply(talk, "ERROR after START, BOARD takes lines x,y,1 or x,y,2 of different points");
}

/* The stones alternate, and the engine takes the side that is to move. */
static struct question describe_opening(struct talk *talk, unsigned can)
{
    for (int i = 0; i < talk->count; i++)
        talk->moves[i].color = (talk->count - i) % 2 ? OPPONENT : OWN;

    struct question question = describe(talk);
    question.guide.can = can;
    question.swaps = 1;
    question.seed = 1 + random_below(&talk->random, INT32_MAX);
    return question;
}

static void lay_opening(struct talk *talk)
{
    char text[3 * sizeof(struct gomocup_name)] = "";
    struct answer answer;

    for (int left = 3; left > 0; left--) {
        struct question question = describe_opening(talk, action_bit(ACTION_MOVE));
        if (!ask(talk, &question, left, &answer))
            return;
        talk->failed |= !place(talk, answer.action.at, OWN);
        text_format(text + strlen(text), sizeof text - strlen(text), "%s%s", *text ? " " : "",
                    gomocup_point_name(answer.action.at, talk->size).text);
    }
    reply(talk, text);
}

static void run_swap2(struct talk *talk, char *argument)
{
    struct answer answer;

    (void)argument;
    if (!read_stones(talk, false) || (talk->count != 0 && talk->count != 3 && talk->count != 5)) {
        reply(talk, "ERROR after START, SWAP2BOARD takes 0, 3 or 5 lines x,y of different points");
    } else if (talk->count == 0) {
        lay_opening(talk);
    } else {
        struct question question = describe_opening(talk, action_bit(ACTION_SWAP));
        if (!ask(talk, &question, 2, &answer))
            return;
        if (answer.action.kind == ACTION_STAY) {
            move(talk);
            return;
        }
        for (int i = 0; i < talk->count; i++)
            talk->moves[i].color = color_other(talk->moves[i].color);
        reply(talk, "SWAP");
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
    reply(talk, "name=\"gomoku\", version=\"" GOMOKU_VERSION "\"");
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
        reply(talk, "ERROR this question is damaged, or from another version");
        return;
    }
    talk->failed |= !engine_answer(talk->engine, &question, &rule_sets[question.rule],
                                   (struct effort){0}, &answer);
    if (talk->failed)
        return;
    answer_write(&text, &answer);
    buffer_truncate(&text, buffer_length(&text) - 1);
    reply(talk, text.failed ? "ERROR out of memory" : buffer_text(&text));
    buffer_free(&text);
}

static const struct command {
    const char *name;
    void (*run)(struct talk *talk, char *argument);
    bool needs_board;
} commands[] = {
    {"START", run_start, false},      {"RECTSTART", run_start, false},
    {"RESTART", run_restart, true},   {"BEGIN", run_begin, true},
    {"TURN", run_turn, true},         {"PLAY", run_play, true},
    {"TAKEBACK", run_takeback, true}, {"BOARD", run_board, false},
    {"SWAP2BOARD", run_swap2, false}, {"INFO", run_info, false},
    {"ABOUT", run_about, false},      {"END", run_end, false},
    {"ASK", run_ask, false},
};

static void obey(struct talk *talk, char *line)
{
    const char *word = text_next_word(&line);

    talk->asked_at = monotonic_ms();
    for (const struct command *command = commands; command < commands + COUNT_OF(commands);
         command++) {
        if (!text_equal_folded(word, command->name))
            continue;
        if (command->needs_board && talk->size == 0)
            reply(talk, "ERROR send START first");
        else
            command->run(talk, line);
        return;
    }
    reply(talk, "UNKNOWN command");
}

bool gomocup_serve(FILE *in, FILE *out)
{
    struct talk talk = {in, out, .terms = terms_default(),
                        .random = random_mix((uint64_t)monotonic_ms()) ^ (uint64_t)getpid()};

    talk.table_bytes = terms_table_bytes(&talk.terms);
    talk.engine = engine_new(talk.table_bytes);
    talk.failed = !talk.engine;
    for (char *line; !talk.failed && !talk.ended && (line = read_line(&talk));)
        obey(&talk, line);
    engine_free(talk.engine);
    return !talk.failed;
}
