#include "common/analysis/question.h"

#include "common/base/text.h"

enum field_type { NUMBER, SET, POINT };

struct field {
    const char *key;
    size_t offset;
    enum field_type type;
    int low, high;
};

#define AT(member) offsetof(struct question, member)

_Static_assert(sizeof(enum rule) == sizeof(int), "enums are read and written as int");

static const struct field fields[] = {
    {"size", AT(board.size), NUMBER, BOARD_MIN_SIZE, BOARD_MAX_SIZE},
    {"win", AT(win), NUMBER, WIN_MIN_LENGTH, BOARD_MAX_SIZE},
    {"rule", AT(rule), NUMBER, 0, RULE_COUNT - 1},
    {"move", AT(to_move), NUMBER, COLOR_BLACK, COLOR_WHITE},
    {"own", AT(own), NUMBER, COLOR_BLACK, COLOR_WHITE},
    {"black", AT(board.stones[0]), SET, 0, 0},
    {"white", AT(board.stones[1]), SET, 0, 0},
    {"last", AT(recent[0]), POINT, 0, 0},
    {"before", AT(recent[1]), POINT, 0, 0},
    {"can", AT(guide.can), NUMBER, 0, (1 << ACTION_KIND_COUNT) - 1},
    {"inside", AT(guide.zone.inside), NUMBER, 0, BOARD_MAX_SIZE},
    {"outside", AT(guide.zone.outside), NUMBER, 0, BOARD_MAX_SIZE},
    {"count", AT(guide.proposals), NUMBER, 0, PROPOSE_MAX},
    {"choices", AT(guide.choices), SET, 0, 0},
    {"swaps", AT(swaps), NUMBER, 0, 1},
    {"level", AT(level), NUMBER, 1, LEVEL_COUNT},
    {"ms", AT(ms), NUMBER, 1, INT32_MAX},
    {"seed", AT(seed), NUMBER, 0, INT32_MAX},
    {"explains", AT(explains), NUMBER, 0, 1},
    {"goal", AT(goal), NUMBER, 0, GOAL_COUNT - 1},
    {"candidates", AT(candidates), NUMBER, 0, CANDIDATES_MAX},
    {"spreads", AT(spreads), NUMBER, 0, 1},
};

struct question question_about(const struct game *game, const struct guide *guide)
{
    struct question question = {
        .board = game->board,
        .win = game->options.win,
        .rule = game->options.rule,
        .to_move = game->to_move,
        .own = game_player_to_act(game) == game_player_of(game, COLOR_BLACK) ? COLOR_BLACK
                                                                             : COLOR_WHITE,
        .swaps = opening_has_swaps(game->options.opening),
        .level = LEVEL_COUNT,
        .guide = *guide,
    };

    for (int i = 0; i < 2; i++)
        question.recent[i] =
            game->move_count > i ? game->moves[game->move_count - 1 - i].move.at : POINT_PASS;
    return question;
}

void question_write(struct buffer *out, const struct question *question)
{
    buffer_add_text(out, "ASK");
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        const void *value = (const char *)question + field->offset;
        buffer_printf(out, " %s=", field->key);
        if (field->type == NUMBER)
            buffer_add_number(out, *(const int *)value);
        else if (field->type == SET)
            point_set_write(out, value);
        else
            buffer_add_text(out, point_name(*(const struct point *)value).text);
    }
    buffer_add_char(out, '\n');
}

static bool read_field(const struct field *field, const char *text, void *value)
{
    int64_t number = 0;

    if (field->type == SET)
        return point_set_parse(text, value);
    if (field->type == POINT)
        return point_parse_move(text, value);
    bool parsed = text_to_number(text, field->low, field->high, &number);
    *(int *)value = (int)number;
    return parsed;
}

static bool is_possible(const struct question *question)
{
    const struct board *board = &question->board;
    bool possible = question->win <= board->size &&
                    (!rule_sets[question->rule].needs_five || question->win == 5);

    for (int row = 0; row < BOARD_MAX_SIZE; row++) {
        uint32_t black = board->stones[0].rows[row];
        uint32_t white = board->stones[1].rows[row];
        possible &= !(black & white) && !((black | white) >> (row < board->size ? board->size : 0));
    }
    for (int i = 0; i < 2; i++)
        possible &=
            point_is_pass(question->recent[i]) || point_within(question->recent[i], board->size);
    return possible;
}

bool question_read(char *words, struct question *question)
{
    size_t next = 0;

    *question = (struct question){0};
    for (char *key; next < COUNT_OF(fields) && (key = text_next_word(&words)); next++) {
        const char *value = text_split(key, '=');
        if (!value || strcmp(key, fields[next].key) != 0 ||
            !read_field(&fields[next], value, (char *)question + fields[next].offset))
            return false;
    }
    return next == COUNT_OF(fields) && is_possible(question);
}

void answer_write(struct buffer *out, const struct answer *answer)
{
    buffer_printf(out, "ANSWER %d %d ", answer->score, (int)answer->proof);
    point_list_write(out, answer->line, answer->line_length);
    buffer_printf(out, " %d ", answer->candidate_count);
    for (int i = 0; i < answer->candidate_count; i++) {
        buffer_printf(out, "%d ", answer->candidates[i].score);
        point_list_write(out, answer->candidates[i].moves, answer->candidates[i].length);
        buffer_add_char(out, ' ');
    }
    action_write(out, &answer->action, ' ');
    buffer_add_char(out, '\n');
}

/* Each of these takes the next word. */

static bool read_number(char **words, int low, int high, int *number)
{
    const char *word = text_next_word(words);
    bool is_negative = word && *word == '-';
    int64_t size = 0;

    if (!word || !text_to_number(word + is_negative, 0, is_negative ? -low : high, &size))
        return false;
    *number = (int)(is_negative ? -size : size);
    return true;
}

static bool read_moves(char **words, struct point moves[], int capacity, int *length)
{
    const char *list = text_next_word(words);

    return list && point_list_parse(list, moves, capacity, length);
}

static bool read_findings(char **words, struct answer *answer)
{
    int proof = 0;

    if (!read_number(words, -SCORE_WIN, SCORE_WIN, &answer->score) ||
        !read_number(words, 0, PROOF_NO_WIN, &proof) ||
        !read_moves(words, answer->line, ANSWER_LINE_MAX_MOVES, &answer->line_length) ||
        !read_number(words, 0, CANDIDATES_MAX, &answer->candidate_count))
        return false;
    answer->proof = (enum proof)proof;
    for (int i = 0; i < answer->candidate_count; i++) {
        struct candidate_line *line = &answer->candidates[i];
        if (!read_number(words, -SCORE_WIN, SCORE_WIN, &line->score) ||
            !read_moves(words, line->moves, CANDIDATE_MAX_MOVES, &line->length) ||
            line->length == 0)
            return false;
    }
    return true;
}

bool answer_read(char *words, struct answer *answer)
{
    const char *first = text_next_word(&words);

    *answer = (struct answer){0};
    if (!first || strcmp(first, "ANSWER") != 0 || !read_findings(&words, answer))
        return false;
    char *action = text_next_word(&words);
    if (!action)
        return false;
    int kind = text_keyword(action, action_names);
    return kind >= 0 ? action_parse((enum action_kind)kind, words, &answer->action)
                     : action_parse(ACTION_MOVE, action, &answer->action);
}

void question_find_legal_points(const struct question *question, struct point_set *legal)
{
    const struct board *board = &question->board;
    const struct guide *guide = &question->guide;
    bool must_pick = !point_set_is_empty(&guide->choices);
    struct point_set forbidden = {0};

    if (rule_sets[question->rule].bans_black && question->to_move == COLOR_BLACK)
        renju_find_forbidden(board, &forbidden);
    *legal = (struct point_set){0};
    for (int i = 0; i < board->size * board->size; i++) {
        struct point at = {i % board->size, i / board->size};
        if (board_at(board, at) == COLOR_NONE && !point_set_has(&forbidden, at) &&
            zone_contains(guide->zone, board->size, at) &&
            (!must_pick || point_set_has(&guide->choices, at)))
            point_set_add(legal, at);
    }
}

void question_propose(const struct question *question, const struct point *candidates, int count,
                      struct action *action)
{
    *action = (struct action){.kind = ACTION_PROPOSE};
    for (int i = 0; i < count && action->count < question->guide.proposals; i++) {
        bool is_new = true;
        for (int j = 0; j < action->count; j++)
            is_new &= !point_equal(action->proposed[j], candidates[i]) &&
                      !points_are_symmetric(&question->board, action->proposed[j], candidates[i]);
        if (is_new)
            action->proposed[action->count++] = candidates[i];
    }
}
