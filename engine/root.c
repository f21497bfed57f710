#include "engine/root.h"

struct choice root_choice_of(const struct root_move *move)
{
    return (struct choice){move->cell, score_shifted(move->score, -move->bonus)};
}

void root_promote(struct root *root, int index)
{
    struct root_move best = root->moves[index];

    for (int i = index; i > 0; i--)
        root->moves[i] = root->moves[i - 1];
    root->moves[0] = best;
    root->choice = root_choice_of(&best);
}

/* A leaf tries every four, but a deeper search prunes those that look poor. So it can miss a win
 * that the one before has proved. */
void root_keep_win(struct root *root, struct choice choice)
{
    if (score_is_win(choice.score) && choice.score > root->best_win.score)
        root->best_win = choice;
}

int root_index_of(const struct root *root, int cell)
{
    int index = 0;

    while (root->moves[index].cell != cell)
        index++;
    return index;
}

/* What any thread has proved holds. Beyond that, the one that got furthest is believed. */
void root_learn_from(struct root *root, const struct root *helper, bool may_choose)
{
    root_keep_win(root, helper->best_win);
    for (const struct root_move *move = helper->moves; move < helper->moves + helper->count; move++)
        if (score_is_loss(move->score))
            root->moves[root_index_of(root, move->cell)].score = move->score;

    int index = root_index_of(root, helper->choice.cell);
    if (may_choose && helper->progress > root->progress &&
        (!score_is_loss(root->moves[index].score) || score_is_loss(helper->choice.score))) {
        root->moves[index].score = score_shifted(helper->choice.score, root->moves[index].bonus);
        root->progress = helper->progress;
        root_promote(root, index);
    }
    if (score_is_loss(root->moves[0].score))
        root->choice = root_choice_of(&root->moves[0]);
}
