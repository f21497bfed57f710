#include "client/bot/brain.h"

#include <inttypes.h>

#include "common/game/gomocup_point.h"
#include "common/os/monotonic.h"

enum {
    PATIENCE_MS = 20 * 1000, /* beyond its time: some load a large network */
    PATIENCE_AFTER_ERROR_MS = 2000,
    CLOCK_SHARE = 15,
    MEMORY_BYTES = 350 * 1024 * 1024, /* as in Gomocup */
};

static const int rule_codes[RULE_COUNT] = {
    [RULE_FREESTYLE] = 0, [RULE_STANDARD] = 1, [RULE_RENJU] = 4, [RULE_CARO] = 9};

void brain_forget(struct brain *brain)
{
    engine_process_stop(brain->process);
    brain->knows_board = false;
}

static void fail(struct brain *brain, const struct problem *problem)
{
    brain_forget(brain);
    brain->listener.failed(brain->listener.context, problem);
}

static void on_failed(void *context, const struct problem *problem)
{
    struct brain *brain = context;
    struct problem whole = *problem;

    if (*brain->complaint)
        problem_format(&whole, "%.200s, after saying: %s", problem->text, brain->complaint);
    fail(brain, &whole);
}

/* Returns whether it ends the question. It may be about an INFO line, with the reply still to come.
 */
static bool take_complaint(struct brain *brain, const char *line, bool is_unknown)
{
    struct problem problem;

    if (brain->starting || (brain->asked_swap2 && is_unknown)) {
        problem_format(&problem, "the engine says: %.200s", line);
        fail(brain, &problem);
        return true;
    }
    if (!*brain->complaint)
        engine_process_set_timeout(brain->process, brain->turn_ms * 2 + PATIENCE_AFTER_ERROR_MS);
    text_copy(brain->complaint, sizeof brain->complaint, line);
    return false;
}

static void send_question(struct brain *brain)
{
    engine_process_ask(brain->process, &brain->asked, brain->turn_ms * 2 + PATIENCE_MS);
}

static bool read_reply(const struct brain *brain, char *line, struct brain_reply *reply)
{
    *reply = (struct brain_reply){.swaps = brain->asked_swap2 && text_equal_folded(line, "SWAP")};
    if (reply->swaps)
        return true;
    if (gomocup_point_parse(line, brain->known.size, &reply->points[0])) {
        reply->count = 1;
        return true;
    }
    for (const char *word; brain->asked_swap2 && (word = text_next_word(&line)); reply->count++)
        if (reply->count == (int)COUNT_OF(reply->points) ||
            !gomocup_point_parse(word, brain->known.size, &reply->points[reply->count]))
            return false;
    return reply->count > 0;
}

/* As the Gomocup judge does, it skips what it can't read, such as MESSAGE and DEBUG. */
static bool on_line(void *context, char *line)
{
    struct brain *brain = context;
    struct brain_reply reply = {0};
    struct problem problem;

    line = text_trim(line);
    bool is_unknown = strncmp(line, "UNKNOWN", strlen("UNKNOWN")) == 0;
    if (is_unknown || strncmp(line, "ERROR", strlen("ERROR")) == 0)
        return take_complaint(brain, line, is_unknown);
    if (strchr(line, ',') && !line[strspn(line, "0123456789,-")] &&
        !gomocup_point_parse(line, brain->known.size, &reply.points[0])) {
        problem_format(&problem, "the engine's move %.40s is not on the board", line);
        fail(brain, &problem);
        return true;
    }
    if (strncmp(line, "SUGGEST ", strlen("SUGGEST ")) == 0 && !brain->starting &&
        read_reply(brain, line + strlen("SUGGEST "), &reply))
        brain->knows_board = false; /* it has not played the move, so it is told the board anew */
    else if (brain->starting ? !text_equal_folded(line, "OK") : !read_reply(brain, line, &reply))
        return false;

    if (brain->starting && buffer_length(&brain->asked) > 0) {
        brain->starting = false;
        send_question(brain);
        return true;
    }
    if (reply.count == 1)
        board_put(&brain->known, reply.points[0], brain->own);
    brain->listener.replied(brain->listener.context, &reply);
    return true;
}

bool brain_open(struct brain *brain, struct event_base *base, const struct path *path, int think_ms,
                const struct brain_listener *listener)
{
    *brain = (struct brain){
        engine_process_new(base, path, &(struct engine_listener){brain, on_line, on_failed}),
        *listener, .think_ms = think_ms};
    return brain->process != NULL;
}

void brain_close(struct brain *brain)
{
    if (brain->process)
        engine_process_bid_farewell(brain->process, "END\r\n");
    engine_process_free(brain->process);
    buffer_free(&brain->asked);
}

/* Not every engine clears its board at BOARD, and RESTART is optional. A new process always works.
 */
static void start_afresh(struct brain *brain, int size)
{
    struct buffer line = {0};

    brain_forget(brain);
    brain->starting = true;
    buffer_printf(&line, "START %d\r\n", size);
    engine_process_ask(brain->process, &line, PATIENCE_MS);
    buffer_free(&line);
}

void brain_try_start(struct brain *brain, int size)
{
    buffer_clear(&brain->asked);
    start_afresh(brain, size);
}

static void begin_question(struct brain *brain, const struct model *model, bool with_terms)
{
    int64_t left = INT32_MAX;
    int64_t ms = brain->think_ms;

    if (model->has_clocks) {
        left = model_clock_ms(model, model->to_act, monotonic_ms());
        ms = int64_min(ms,
                       int64_min(left / CLOCK_SHARE + model->options.time.increment_ms, left / 2));
    }
    brain->turn_ms = (int)ms;
    brain->complaint[0] = '\0';
    buffer_clear(&brain->asked);
    if (with_terms)
        buffer_printf(&brain->asked,
                      "INFO rule %d\r\nINFO max_memory %d\r\nINFO game_type 1\r\n"
                      "INFO timeout_match %" PRId64 "\r\n",
                      rule_codes[model->options.game.rule], MEMORY_BYTES,
                      model->options.time.start_ms);
    buffer_printf(&brain->asked, "INFO timeout_turn %" PRId64 "\r\nINFO time_left %" PRId64 "\r\n",
                  ms, left);
}

static void write_stone(struct brain *brain, int size, struct move stone)
{
    if (!point_is_pass(stone.at))
        buffer_printf(&brain->asked, "%s,%d\r\n", gomocup_point_name(stone.at, size).text,
                      stone.color == brain->own ? 1 : 2);
}

/* Renju needs the order of play. Set-up stones have none, so they alternate while they can. */
static void write_board(struct brain *brain, const struct model *model)
{
    struct point stones[2][BOARD_MAX_POINTS];
    int counts[2];
    int size = model->board.size;

    buffer_add_text(&brain->asked, "BOARD\r\n");
    for (int side = 0; side < 2; side++)
        counts[side] =
            board_list(&model->options.game.setup, side ? COLOR_WHITE : COLOR_BLACK, stones[side]);
    for (int i = 0; i < 2 * int_max(counts[0], counts[1]); i++)
        if (i / 2 < counts[i % 2])
            write_stone(brain, size,
                        (struct move){stones[i % 2][i / 2], i % 2 ? COLOR_WHITE : COLOR_BLACK});
    for (int i = 0; i < model->move_count; i++)
        write_stone(brain, size, model->moves[i]);
    buffer_add_text(&brain->asked, "DONE\r\n");
}

static bool lacks_only_last_move(const struct brain *brain, const struct model *model)
{
    struct board board = brain->known;

    if (!brain->knows_board || brain->own != model->next_stone || model->move_count == 0)
        return false;
    const struct move *last = &model->moves[model->move_count - 1];
    if (point_is_pass(last->at) || board_at(&board, last->at) != COLOR_NONE)
        return false;
    board_put(&board, last->at, last->color);
    return memcmp(&board, &model->board, sizeof board) == 0;
}

void brain_ask_move(struct brain *brain, const struct model *model)
{
    bool goes_on = lacks_only_last_move(brain, model);
    int size = model->board.size;

    begin_question(brain, model, !goes_on);
    brain->asked_swap2 = false;
    brain->known = model->board;
    brain->own = model->next_stone;
    if (goes_on) {
        buffer_printf(&brain->asked, "TURN %s\r\n",
                      gomocup_point_name(model->moves[model->move_count - 1].at, size).text);
        send_question(brain);
        return;
    }
    if (board_count_empty(&model->board) == size * size)
        buffer_add_text(&brain->asked, "BEGIN\r\n");
    else
        write_board(brain, model);
    start_afresh(brain, size);
    brain->knows_board = true;
}

void brain_ask_swap2(struct brain *brain, const struct model *model)
{
    begin_question(brain, model, true);
    brain->asked_swap2 = true;
    brain->known = model->board;
    buffer_add_text(&brain->asked, "SWAP2BOARD\r\n");
    for (int i = 0; i < model->move_count; i++)
        buffer_printf(&brain->asked, "%s\r\n",
                      gomocup_point_name(model->moves[i].at, model->board.size).text);
    buffer_add_text(&brain->asked, "DONE\r\n");
    start_afresh(brain, model->board.size);
}
