#include "client/play/adviser.h"

#include "client/text/vocabulary.h"

enum { LINE_PATIENCE_MS = 20 * 1000 };

static bool on_line(void *context, char *line)
{
    struct adviser *adviser = context;

    adviser->has_ended = true;
    adviser->has_answer = answer_read(line, &adviser->answer);
    if (!adviser->has_answer)
        problem_format(&adviser->problem, "%.200s is not this version's engine: install it again",
                       adviser->path.text);
    return true;
}

static void on_failed(void *context, const struct problem *problem)
{
    struct adviser *adviser = context;

    adviser->has_ended = true;
    adviser->problem = *problem;
}

static bool open_engine(struct adviser *adviser, struct event_base *base)
{
    if (!engine_find(&adviser->path, &adviser->problem))
        return false;
    adviser->process = engine_process_new(base, &adviser->path,
                                          &(struct engine_listener){adviser, on_line, on_failed});
    return adviser->process || FAIL(&adviser->problem, "out of memory");
}

void adviser_ask(struct adviser *adviser, struct event_base *base, const struct question *question)
{
    struct buffer line = {0};

    if (adviser->is_busy)
        adviser_close(adviser);
    adviser->is_busy = true;
    adviser->has_answer = false;
    adviser->has_ended = !adviser->process && !open_engine(adviser, base);
    if (adviser->has_ended)
        return;
    question_write(&line, question);
    engine_process_ask(adviser->process, &line,
                       question->ms + (question->explains ? LINE_PATIENCE_MS : ENGINE_PATIENCE_MS));
    buffer_free(&line);
}

bool adviser_has_finished(struct adviser *adviser)
{
    bool finished = adviser->is_busy && adviser->has_ended;

    adviser->is_busy &= !finished;
    return finished;
}

void adviser_close(struct adviser *adviser)
{
    engine_process_free(adviser->process);
    *adviser = (struct adviser){0};
}

struct question question_from_model(const struct model *model, int ms)
{
    const struct game_options *options = &model->options.game;
    const int count = model->move_count;
    struct question question = {
        .win = options->win, .rule = options->rule, .level = LEVEL_COUNT, .ms = ms};

    game_first_position(options, &question.board);
    board_play(&question.board, model->moves, count);
    for (int i = 0; i < 2; i++)
        question.recent[i] = count > i ? model->moves[count - 1 - i].at : POINT_PASS;
    question.to_move = model->next_stone;
    question.own = model->to_act;
    question.guide = model->guide;
    question.swaps = opening_has_swaps(model->options.game.opening);
    return question;
}

bool question_check(const struct question *question, struct problem *problem)
{
    struct game_options options = game_default_options();

    options.size = question->board.size;
    options.win = question->win;
    options.rule = question->rule;
    memcpy(options.setup.stones, question->board.stones, sizeof options.setup.stones);
    return game_check_options(&options, problem);
}

static struct hint word_hint(const struct answer *answer)
{
    bool is_move = answer->action.kind == ACTION_MOVE;
    struct buffer action = {0};

    action_write(&action, &answer->action, ' ');
    struct hint hint = {.at = is_move ? answer->action.at : POINT_PASS};
    hint.command = point_is_pass(hint.at) ? vocabulary_in_own_language(buffer_text(&action))
                                          : narrate_point(hint.at);
    buffer_free(&action);
    hint.text = is_move && score_is_win(answer->score)
                    ? sentence_of("Hint: %s, which wins by force.", hint.command.text)
                    : sentence_of("Hint: %s.", hint.command.text);
    return hint;
}

struct hint adviser_take_hint(struct adviser *adviser)
{
    struct hint hint = {.text = sentence_of("Sorry: %s.", adviser->problem.text), .at = POINT_PASS};

    if (adviser->has_answer)
        hint = word_hint(&adviser->answer);
    adviser_close(adviser);
    return hint;
}
