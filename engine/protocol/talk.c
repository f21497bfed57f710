#include "engine/protocol/talk.h"

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/game/gomocup_point.h"

enum { MS_BETWEEN_LOOKS = 2, SMALLEST_TABLE_BYTES = 1 << 16 };

void talk_reply(struct talk *talk, const char *text)
{
    talk->failed |=
        fprintf(talk->out, "%s\n", text) < 0 || fflush(talk->out) != 0 || ferror(talk->out);
}

int talk_find_stone(const struct talk *talk, struct point at)
{
    for (int i = 0; i < talk->count; i++)
        if (point_equal(talk->moves[i].at, at))
            return i;
    return -1;
}

bool talk_place(struct talk *talk, struct point at, enum color owner)
{
    if (!point_within(at, talk->size) || talk_find_stone(talk, at) >= 0)
        return false;
    talk->is_set_up = talk->is_partial = false;
    talk->moves[talk->count++] = (struct move){at, owner};
    return true;
}

/* The protocol has no pass, so with only forbidden points left it must take one. */
static struct point any_empty_point(const struct talk *talk)
{
    struct point at = {0, 0};

    for (int i = 1; talk_find_stone(talk, at) >= 0; i++)
        at = (struct point){i % talk->size, i / talk->size};
    return at;
}

void talk_play(struct talk *talk, struct point at)
{
    at = point_is_pass(at) ? any_empty_point(talk) : at;
    talk->failed |= !talk_place(talk, at, OWN);
    talk_reply(talk, gomocup_point_name(at, talk->size).text);
}

void talk_swap_sides(struct talk *talk)
{
    for (int i = 0; i < talk->count; i++)
        talk->moves[i].color = color_other(talk->moves[i].color);
}

char *talk_next_item(struct talk *talk)
{
    char *line = input_take_line(&talk->input);

    talk->ended = !line;
    return line && !text_equal_folded(line, "DONE") ? line : NULL;
}

bool talk_read_stones(struct talk *talk, bool with_owners)
{
    bool ok = talk->size > 0;

    talk->count = 0;
    talk->may_ponder = false;
    for (char *line; (line = talk_next_item(talk));) {
        char *comma = with_owners ? strrchr(line, ',') : NULL;
        int64_t owner = OWN;
        struct point at;
        if (comma)
            *comma = '\0';
        ok = ok && (!comma || text_to_number(text_trim(comma + 1), OWN, OPPONENT, &owner)) &&
             gomocup_point_parse(line, talk->size, &at) && talk_place(talk, at, (enum color)owner);
    }
    talk->asked_at = monotonic_ms();
    talk->is_partial = !ok;
    return ok && !talk->ended;
}

/* The protocol never names colours. Whoever has fewer stones and is to move is White. */
struct question talk_describe(struct talk *talk)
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

/* A script sends END, or closes its pipe, long before its last move has been searched. A board does
 * so when its user quits, and sends START when its user has left the position. */
static bool input_calls_for_stop(const struct talk *talk)
{
    static const char *const from_anybody[] = {"yxstop", "stop", NULL};
    static const char *const from_a_board[] = {"yxstop", "stop", "end", "start", NULL};
    const struct input *input = &talk->input;

    if (talk->is_pondering)
        return input->has_ended || input_holds(input, NULL);
    if (talk->is_board)
        return input->has_ended || input_holds(input, from_a_board);
    return input_holds(input, from_anybody);
}

/* Every line stays where it is, to be obeyed in its turn. */
static bool wants_stop(void *context)
{
    struct talk *talk = context;
    int64_t now = monotonic_ms();

    if (!talk->is_stopped && now - talk->looked_at >= MS_BETWEEN_LOOKS) {
        if (input_fetch(&talk->input) || talk->looked_at == 0)
            talk->is_stopped = input_calls_for_stop(talk);
        talk->looked_at = now;
    }
    return talk->is_stopped;
}

/* A board lets its user choose more than the machine has, so a smaller table will do. */
static bool fit_memory(struct talk *talk)
{
    size_t bytes = terms_table_bytes(&talk->terms);

    engine_keep_helpers(talk->engine, terms_threads(&talk->terms) - 1);
    if (bytes == talk->table_bytes)
        return true;
    talk->table_bytes = bytes;
    while (!table_resize(&talk->engine->table, bytes))
        if ((bytes /= 2) < SMALLEST_TABLE_BYTES)
            return false;
    return true;
}

bool talk_give_up(struct talk *talk)
{
    talk_reply(talk, "ERROR out of memory");
    talk->failed = true;
    return false;
}

bool talk_prepare(struct talk *talk, struct question *question, int shares, struct effort *effort)
{
    /* Before the clock is read, since making a rule's tables takes part of the turn. */
    if (!fit_memory(talk) || !engine_set_up(talk->engine, question, terms_rule(&talk->terms)))
        return talk_give_up(talk);
    int64_t left = terms_move_ms(&talk->terms) - (monotonic_ms() - talk->asked_at);
    question->ms = (int)int64_max(left / shares, 1);
    *effort = (struct effort){.ms = question->ms,
                              .nodes = talk->terms.max_node,
                              .depth = (int)int64_min(talk->terms.max_depth, MAX_DEPTH),
                              .threads = terms_threads(&talk->terms)};
    talk->is_stopped = false;
    talk->looked_at = 0;
    talk->engine->interrupter = (struct interrupter){wants_stop, talk};
    return true;
}

bool talk_ask(struct talk *talk, struct question *question, int shares, struct answer *answer)
{
    struct effort limits;

    return talk_prepare(talk, question, shares, &limits) &&
           (engine_answer(talk->engine, question, terms_rule(&talk->terms), limits, answer) ||
            talk_give_up(talk));
}

struct point_set talk_allowed_points(const struct talk *talk, const struct question *question)
{
    struct point_set legal;
    struct point_set allowed;

    question_find_legal_points(question, &legal);
    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        allowed.rows[row] = legal.rows[row] & ~talk->blocked.rows[row];
    return point_set_is_empty(&allowed) ? legal : allowed;
}
