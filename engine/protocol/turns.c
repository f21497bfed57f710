#include "engine/protocol/turns.h"

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/game/gomocup_point.h"
#include "engine/analysis/lines.h"
#include "engine/protocol/live.h"

struct turn {
    struct question question;
    struct effort effort;
    struct point_set among;
    struct live live;
};

/* Leaves all the allowed points in `among`. */
static bool begin(struct talk *talk, struct turn *turn)
{
    if (talk->count == talk->size * talk->size) {
        talk_reply(talk, "ERROR the board is full");
        return false;
    }
    turn->question = talk_describe(talk);
    if (!talk_prepare(talk, &turn->question, 1, &turn->effort))
        return false;
    turn->among = talk_allowed_points(talk, &turn->question);
    live_begin(&turn->live, talk->out, talk->engine,
               (int)(talk->terms.show_detail & (SHOW_REALTIME | SHOW_DETAIL)), &turn->effort);
    return true;
}

void turn_move(struct talk *talk)
{
    const int reach = terms_reach(&talk->terms);
    struct turn turn;
    struct answer answer;

    if (!begin(talk, &turn))
        return;
    if (reach > 0 || !point_set_is_empty(&talk->blocked)) {
        turn.among = lines_urgent_points(&talk->engine->position, turn.among, reach);
        turn.effort.among = &turn.among;
    }
    if (!engine_answer(talk->engine, &turn.question, terms_rule(&talk->terms), turn.effort,
                       &answer)) {
        talk_give_up(talk);
        return;
    }
    if (!point_is_pass(answer.action.at))
        live_finish(&turn.live, (struct choice){cell_of(answer.action.at), answer.score});
    talk_play(talk, answer.action.at);
    terms_count_move(&talk->terms, monotonic_ms() - talk->asked_at);
    talk->may_ponder = turn.question.level == LEVEL_COUNT && !score_is_decided(answer.score) &&
                       talk->count < talk->size * talk->size;
}

static bool has_winning_line(const struct talk *talk, const struct question *question)
{
    const struct rule_set *rule = terms_rule(&talk->terms);
    struct run line;

    for (int i = 0; i < talk->count; i++)
        if (rules_find_win(rule, question->win, &question->board, talk->moves[i].at, &line))
            return true;
    return false;
}

/* Analysis is for whoever is to move, and that is the opponent after the engine's own stone. */
static bool begin_analysis(struct talk *talk, struct turn *turn)
{
    if (talk->is_partial) {
        talk_reply(talk, "ERROR the last position was refused; send another");
        return false;
    }
    if (!talk->is_set_up && talk->count > 0 && talk->moves[talk->count - 1].color == OWN)
        talk_swap_sides(talk);
    talk->may_ponder = false;
    if (!begin(talk, turn))
        return false;
    if (has_winning_line(talk, &turn->question)) {
        talk_reply(talk, "ERROR the game is over");
        return false;
    }
    turn->among =
        lines_near_points(&talk->engine->position, turn->among, terms_reach(&talk->terms));
    turn->effort.among = &turn->among;
    return true;
}

void turn_analyse(struct talk *talk, int lines)
{
    struct turn turn;

    if (!begin_analysis(talk, &turn))
        return;
    turn.effort.lines = lines;
    lines_rank(talk->engine, turn.effort);
    if (turn.live.ranking.count == 0) {
        talk_play(talk, POINT_PASS);
        return;
    }
    struct choice best = turn.live.ranking.moves[0].choice;
    live_finish(&turn.live, best);
    talk_play(talk, cell_point(best.cell));
}

/* Rapfi's scripts expect both on one line, but Yixin-Board reads only one move from a line. */
static void play_pair(struct talk *talk, struct point first, struct point second)
{
    char text[2 * sizeof(struct gomocup_name)];

    talk->failed |= !talk_place(talk, first, OWN) || !talk_place(talk, second, OPPONENT);
    talk_swap_sides(talk);
    text_format(text, sizeof text, "%s%c%s", gomocup_point_name(first, talk->size).text,
                talk->is_board ? '\n' : ' ', gomocup_point_name(second, talk->size).text);
    talk_reply(talk, text);
}

void turn_balance(struct talk *talk, int moves, int score)
{
    struct turn turn;
    struct balance_wish wish = {moves, score, live_show_balance, &turn.live};
    struct balance best;

    if (!begin_analysis(talk, &turn))
        return;
    if (!balance_find(talk->engine, &turn.effort, &wish, &best))
        talk_give_up(talk);
    else if (best.cells[0] == NO_CELL)
        talk_reply(talk, "ERROR too few moves are left to balance the game");
    else if (moves == 1)
        talk_play(talk, cell_point(best.cells[0]));
    else
        play_pair(talk, cell_point(best.cells[0]), cell_point(best.cells[1]));
}

/* It searches the opponent's moves, which fills the table for whichever is played. */
void turn_ponder(struct talk *talk)
{
    struct effort effort;

    talk_swap_sides(talk);
    struct question question = talk_describe(talk);
    talk_swap_sides(talk);
    if (!talk_prepare(talk, &question, 1, &effort))
        return;
    effort.ms = 0;
    effort.needs_score = true;
    talk->is_pondering = true;
    think(talk->engine, &effort);
    talk->is_pondering = false;
    talk->may_ponder = talk->is_stopped;
}

/* The stones alternate, and the engine takes the side that is to move. */
static struct question describe_opening(struct talk *talk, unsigned can)
{
    for (int i = 0; i < talk->count; i++)
        talk->moves[i].color = (talk->count - i) % 2 ? OPPONENT : OWN;

    struct question question = talk_describe(talk);
    question.guide.can = can;
    question.swaps = 1;
    question.seed = 1 + random_below(&talk->random, INT32_MAX);
    return question;
}

bool turn_lay_opening(struct talk *talk)
{
    struct answer answer;

    for (int left = 3; left > 0; left--) {
        struct question question = describe_opening(talk, action_bit(ACTION_MOVE));
        if (!talk_ask(talk, &question, left, &answer))
            return false;
        talk->failed |= !talk_place(talk, answer.action.at, OWN);
    }
    return !talk->failed;
}

bool turn_choose_side(struct talk *talk, bool *swaps)
{
    struct question question = describe_opening(talk, action_bit(ACTION_SWAP));
    struct answer answer;

    if (!talk_ask(talk, &question, 2, &answer))
        return false;
    *swaps = answer.action.kind != ACTION_STAY;
    if (*swaps)
        talk_swap_sides(talk);
    return true;
}
