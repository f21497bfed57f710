#include "common/game/game_options.h"

struct game_options game_default_options(void)
{
    return (struct game_options){.size = 15,
                                 .win = 5,
                                 .rule = RULE_FREESTYLE,
                                 .first = COLOR_BLACK,
                                 .setup = {.size = BOARD_MAX_SIZE}};
}

void game_first_position(const struct game_options *options, struct board *board)
{
    *board = options->setup;
    board->size = options->size;
}
