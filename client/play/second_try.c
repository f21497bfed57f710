#include "client/play/second_try.h"

struct sentence second_try_task(const struct second_try *attempt)
{
    return attempt->has_win
               ? sentence_of("Try move %d again: you have a forced win here. Find it.",
                             attempt->move)
               : sentence_of("Try move %d again: find a better one, and play on.", attempt->move);
}

void second_try_follow(struct second_try *attempt, const struct model *model)
{
    if (attempt->game_number == 0)
        attempt->game_number = model->game_number;
    if (attempt->game_number != model->game_number)
        return;
    if (!model->has_result || strcmp(model->reason, ending_names[ENDING_ABORTED]) == 0)
        attempt->outcome = TRY_UNFINISHED;
    else if (model->winner == COLOR_NONE)
        attempt->outcome = TRY_DRAWN;
    else
        attempt->outcome = model_is_mine(model, model->winner) ? TRY_WON : TRY_LOST;
}

struct sentence second_try_verdict(const struct second_try *attempt)
{
    if (attempt->outcome == TRY_UNFINISHED)
        return sentence_of("You left the second try before its end.");
    if (attempt->has_win)
        return attempt->outcome == TRY_WON ? sentence_of("You found the win!")
                                           : sentence_of("You did not find the win this time.");
    if (attempt->outcome == TRY_WON)
        return sentence_of("No win was in sight, and you won all the same!");
    return attempt->outcome == TRY_DRAWN
               ? sentence_of("No win was in sight, and you held the draw.")
               : sentence_of("No win was in sight, and the computer won.");
}
