#include "engine/analysis/candidates.h"

#include <stdlib.h>

#include "engine/levels.h"
#include "engine/moves.h"
#include "engine/solver/solve.h"

enum { FOURS_NODES = 2000 };

/* The table has no entry where a five is made or blocked. */
static int expected_move(struct engine *engine)
{
    struct position *position = &engine->position;
    const struct table_entry *known =
        table_look_up(&engine->table, position->now->hash, &(struct table_entry){0});
    int cell = moves_find(position, position->side, THREAT_FIVE);

    if (cell == NO_CELL)
        cell = moves_find(position, !position->side, THREAT_FIVE);
    if (cell == NO_CELL && known)
        cell = known->cell;
    return cell != NO_CELL && position_is_empty_at(position, cell_point(cell)) &&
                   !position_forbids(position, cell)
               ? cell
               : NO_CELL;
}

static struct candidate_line follow(struct engine *engine, struct choice choice)
{
    struct position *position = &engine->position;
    struct candidate_line line = {.score = choice.score};
    struct win win;

    for (int cell = choice.cell; cell != NO_CELL && line.length < CANDIDATE_MAX_MOVES;) {
        bool ends = position_threat(position, position->side, cell) == THREAT_FIVE;
        line.moves[line.length++] = cell_point(cell);
        position_play(position, cell);
        if (ends)
            break;
        bool has_fours = score_is_decided(choice.score) &&
                         solve_by_fours(engine, 0, FOURS_NODES, &win) == PROOF_WIN;
        cell = has_fours ? win.cells[0] : expected_move(engine);
    }
    for (int i = 0; i < line.length; i++)
        position_take_back(position);
    return line;
}

static int compare_scores(const void *first, const void *second)
{
    return ((const struct candidate_line *)second)->score -
           ((const struct candidate_line *)first)->score;
}

/* A point far from the stones is worth a look only if an opening rule leaves no other. */
static struct point_set worth_trying(const struct position *position, struct point_set legal)
{
    struct point_set near = position->now->near;

    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        near.rows[row] &= legal.rows[row];
    return point_set_is_empty(&near) ? legal : near;
}

void candidates_list(struct engine *engine, const struct question *question, struct effort effort,
                     struct point_set legal, struct answer *answer)
{
    struct point_set left = worth_trying(&engine->position, legal);

    effort.ms = int64_max(effort.ms / question->candidates, 1);
    effort.needs_score = true;
    effort.among = &left;
    answer->action.at = POINT_PASS;
    while (answer->candidate_count < question->candidates && !point_set_is_empty(&left)) {
        struct choice choice = level_choose(engine, LEVEL_COUNT, &effort);
        if (choice.cell == NO_CELL)
            break;
        answer->candidates[answer->candidate_count++] = follow(engine, choice);
        left.rows[cell_point(choice.cell).row] &= ~(1U << cell_point(choice.cell).col);
    }
    if (answer->candidate_count == 0)
        return;
    qsort(answer->candidates, (size_t)answer->candidate_count, sizeof *answer->candidates,
          compare_scores);
    answer->action.at = answer->candidates[0].moves[0];
    answer->score = answer->candidates[0].score;
}
