#include "client/study/signs.h"

#include "client/study/reviewing.h"
#include "client/study/walk.h"

int signs_forced_line(const struct study *study, const struct point **moves)
{
    *moves = study->advice.line;
    if (study->advice.line_length > 0 || !walk_is_in_review(study))
        return study->advice.line_length;
    const struct finding *finding = &study->review.review->findings[study->place.shown];
    *moves = finding->line;
    return finding->mover == study->place.to_move ? finding->line_length : 0;
}

struct point signs_better_move(const struct study *study)
{
    int move = study->place.shown;

    return walk_is_in_review(study) && reviewing_fault(study, move) != FAULT_NONE
               ? study->review.review->findings[move - 1].best
               : POINT_PASS;
}

static void put(struct signs *signs, struct point at, enum sign_kind kind, char symbol,
                enum color color)
{
    if (point_within(at, BOARD_MAX_SIZE))
        signs->at[at.row][at.col] = (struct sign){kind, {symbol}, color, false};
}

static void put_variations(const struct study *study, struct signs *signs)
{
    const struct tree *tree = study->tree;
    node_id child = tree_first_child(tree, study->place.node);

    if (!child || !tree_next_sibling(tree, child))
        return;
    for (; child; child = tree_next_sibling(tree, child))
        put(signs, tree_move(tree, child).at, SIGN_VARIATION,
            child == study->place.next ? '>' : '=', tree_move(tree, child).color);
}

static void put_remarks(const struct study *study, struct signs *signs, struct point at)
{
    static const char symbols[MARK_COUNT] = {
        [MARK_CROSS] = '%', [MARK_CIRCLE] = '@', [MARK_SQUARE] = '#', [MARK_TRIANGLE] = '^'};
    struct sign *sign = &signs->at[at.row][at.col];
    enum mark mark = place_mark(&study->place, study->tree, at);
    const char *label = place_label(&study->place, study->tree, at);

    if (*label) {
        sign->kind = SIGN_LABEL;
        text_copy(sign->text, sizeof sign->text, label);
        text_sanitize(sign->text, strlen(sign->text));
    } else if (mark != MARK_NONE) {
        put(signs, at, SIGN_MARK, symbols[mark], COLOR_NONE);
    }
}

void signs_find(const struct study *study, struct signs *signs)
{
    const struct place *place = &study->place;
    const struct point *line = NULL;
    int length = int_min(signs_forced_line(study, &line), LINE_LETTERS);
    struct point better = signs_better_move(study);

    memset(signs, 0, sizeof *signs);
    put_variations(study, signs);
    for (int i = 0; i < place->board.size * place->board.size; i++)
        put_remarks(study, signs, (struct point){i % place->board.size, i / place->board.size});
    for (int i = 0; i < study->best.count; i++)
        put(signs, study->best.lines[i].moves[0], SIGN_BEST_MOVE, (char)('A' + i), place->to_move);
    for (int i = 0; i < length; i++)
        put(signs, line[i], SIGN_LINE, (char)('a' + i),
            i % 2 ? color_other(place->to_move) : place->to_move);
    if (point_within(better, BOARD_MAX_SIZE))
        signs->at[better.row][better.col].is_better = true;
}

struct diagram signs_diagram(const struct study *study)
{
    const struct place *place = &study->place;
    const struct move *moves = place->record->moves;

    return (struct diagram){.board = &place->board,
                            .last_move = place->shown > 0 ? &moves[place->shown - 1].at : NULL,
                            .winning_line = &place->line,
                            .numbered = moves,
                            .numbered_count = place->shown,
                            .numeric_labels =
                                study->screen.app->settings->prefers[PREFER_NUMERIC_LABELS]};
}
