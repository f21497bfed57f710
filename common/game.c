#include "common/game.h"

#include <assert.h>
#include <stdlib.h>

const char *const ending_names[] = {"-",      "line",      "full", "resign",
                                    "agreed", "abandoned", "time", NULL};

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

static bool check_stones(const struct game_options *options, const struct board *board,
                         enum color color, struct problem *problem)
{
    struct point stones[BOARD_MAX_POINTS];
    int count = board_list(&options->setup, color, stones);
    struct run line;

    for (int i = 0; i < count; i++) {
        if (!point_within(stones[i], options->size))
            return FAIL(problem, "the set-up stone %s is off a %dx%d board",
                        point_name(stones[i]).text, options->size, options->size);
        if (rules_find_win(options->rule, options->win, board, stones[i], &line))
            return FAIL(problem, "the set-up stones already win for %s, through %s: remove one",
                        color_names[color], point_name(stones[i]).text);
    }
    return true;
}

static int count_empty(const struct board *board)
{
    struct point points[BOARD_MAX_POINTS];

    return board_list(board, COLOR_NONE, points);
}

bool game_check_options(const struct game_options *options, struct problem *problem)
{
    struct board board;

    if (options->win > options->size)
        return FAIL(problem, "%d in a row can't fit a %dx%d board: lower win or raise size",
                    options->win, options->size, options->size);
    game_first_position(options, &board);
    if (!check_stones(options, &board, COLOR_BLACK, problem) ||
        !check_stones(options, &board, COLOR_WHITE, problem))
        return false;
    if (count_empty(&board) == 0)
        return FAIL(problem, "the set-up stones fill the board: leave a point to play");
    return true;
}

void game_start(struct game *game, const struct game_options *options)
{
    game->options = *options;
    game_first_position(options, &game->board);
    game->move_count = 0;
    game->empty_points = count_empty(&game->board);
    game->to_move = options->first;
    game->result = (struct result){0};
}

void game_free(struct game *game)
{
    free(game->moves);
    *game = (struct game){0};
}

static bool reserve_move(struct game *game)
{
    if (game->move_count < game->move_capacity)
        return true;
    int capacity = game->move_capacity ? game->move_capacity * 2 : 32;
    struct move *moves = realloc(game->moves, (size_t)capacity * sizeof *moves);
    if (!moves)
        return false;
    game->moves = moves;
    game->move_capacity = capacity;
    return true;
}

enum verdict game_play(struct game *game, struct point at)
{
    const struct game_options *options = &game->options;
    enum color color = game->to_move;

    if (game_is_over(game))
        return MOVE_GAME_OVER;
    if (!point_within(at, options->size))
        return MOVE_OFF_BOARD;
    if (board_at(&game->board, at) != COLOR_NONE)
        return MOVE_OCCUPIED;
    if (!reserve_move(game))
        return MOVE_NO_MEMORY;

    game->moves[game->move_count++] = (struct move){at, color};
    board_put(&game->board, at, color);
    game->empty_points--;
    game->to_move = color_other(color);
    if (rules_find_win(options->rule, options->win, &game->board, at, &game->result.line))
        game_end(game, ENDING_LINE, color);
    else if (game->empty_points == 0)
        game_end(game, ENDING_FULL, COLOR_NONE);
    return MOVE_OK;
}

void game_end(struct game *game, enum ending ending, enum color winner)
{
    game->result.ending = ending;
    game->result.winner = winner;
}

void game_undo(struct game *game, int keep)
{
    assert(keep >= 0 && keep <= game->move_count);
    while (game->move_count > keep) {
        const struct move *move = &game->moves[--game->move_count];
        board_put(&game->board, move->at, COLOR_NONE);
        game->empty_points++;
        game->to_move = move->color;
    }
    game->result = (struct result){0};
}

int game_undo_target(const struct game *game, enum color color)
{
    int index = game->move_count - 1;

    while (index >= 0 && game->moves[index].color != color)
        index--;
    return index;
}
