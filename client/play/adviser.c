#include "client/play/adviser.h"

#include "client/loop.h"
#include "client/play/commands.h"

enum { HINT_MS = 500, LINE_PATIENCE_MS = 20 * 1000 };

static bool on_line(void *context, char *line)
{
    struct adviser *adviser = context;

    adviser->ended = true;
    adviser->answered = answer_read(line, adviser->answer);
    if (!adviser->answered)
        problem_format(adviser->problem, "%.200s is not this version's engine: install it again",
                       adviser->path.text);
    return true;
}

static void on_failed(void *context, const struct problem *problem)
{
    struct adviser *adviser = context;

    adviser->ended = true;
    *adviser->problem = *problem;
}

static bool open_engine(struct adviser *adviser, struct problem *problem)
{
    if (!engine_find(&adviser->path, problem))
        return false;
    adviser->base = loop_new(problem);
    if (adviser->base)
        adviser->process = engine_process_new(
            adviser->base, &adviser->path, &(struct engine_listener){adviser, on_line, on_failed});
    if (!adviser->process)
        adviser_close(adviser);
    return adviser->process != NULL;
}

bool adviser_ask(struct adviser *adviser, const struct question *question, struct answer *answer,
                 struct problem *problem)
{
    struct buffer line = {0};

    if (!adviser->process && !open_engine(adviser, problem))
        return false;
    adviser->answer = answer;
    adviser->problem = problem;
    adviser->ended = adviser->answered = false;
    question_write(&line, question);
    engine_process_ask(adviser->process, &line,
                       question->ms + (question->explains ? LINE_PATIENCE_MS : ENGINE_PATIENCE_MS));
    buffer_free(&line);
    while (!adviser->ended)
        if (event_base_loop(adviser->base, EVLOOP_ONCE) != 0)
            return FAIL(problem, "the event loop failed: start gomoku again");
    return adviser->answered;
}

void adviser_close(struct adviser *adviser)
{
    engine_process_free(adviser->process);
    if (adviser->base)
        event_base_free(adviser->base);
    *adviser = (struct adviser){0};
}

static struct question question_after(const struct game_options *options, const struct move *moves,
                                      int count, int ms)
{
    struct question question = {
        .win = options->win, .rule = options->rule, .level = LEVEL_COUNT, .ms = ms};

    game_first_position(options, &question.board);
    board_play(&question.board, moves, count);
    for (int i = 0; i < 2; i++)
        question.recent[i] = count > i ? moves[count - 1 - i].at : POINT_PASS;
    return question;
}

struct question question_from_model(const struct model *model, int ms)
{
    struct question question =
        question_after(&model->options.game, model->moves, model->move_count, ms);

    question.to_move = model->next_stone;
    question.own = model->to_act;
    question.guide = model->guide;
    question.swaps = opening_has_swaps(model->options.game.opening);
    return question;
}

struct question question_from_record(const struct record *record, int moves, int ms)
{
    struct question question = question_after(&record->options, record->moves, moves, ms);

    question.to_move = question.own =
        moves < record->move_count ? record->moves[moves].color : record_next_color(record, moves);
    question.guide.zone = opening_zone_after(record->options.opening, moves);
    if (question.guide.zone.inside || question.guide.zone.outside)
        question.guide.can = action_bit(ACTION_MOVE);
    return question;
}

struct hint adviser_hint(struct question question)
{
    struct adviser adviser = {0};
    struct answer answer;
    struct problem problem;
    struct buffer action = {0};

    question.ms = HINT_MS;
    bool answered = adviser_ask(&adviser, &question, &answer, &problem);
    adviser_close(&adviser);
    if (!answered)
        return (struct hint){.text = sentence_of("Sorry: %s.", problem.text), .at = POINT_PASS};

    action_write(&action, &answer.action, ' ');
    struct hint hint = {.command = command_in_own_language(buffer_text(&action)),
                        .at = answer.action.kind == ACTION_MOVE ? answer.action.at : POINT_PASS};
    buffer_free(&action);
    hint.text = answer.action.kind == ACTION_MOVE && score_is_win(answer.score)
                    ? sentence_of("Hint: %s, which wins by force.", hint.command.text)
                    : sentence_of("Hint: %s.", hint.command.text);
    return hint;
}
