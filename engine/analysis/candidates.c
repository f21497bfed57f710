#include "engine/analysis/candidates.h"

#include "engine/analysis/lines.h"

void candidates_list(struct engine *engine, const struct question *question, struct effort effort,
                     struct point_set legal, struct answer *answer)
{
    struct point_set near = lines_near_points(&engine->position, legal, 0);
    struct ranking ranking;

    effort.among = &near;
    effort.lines = question->candidates;
    effort.ranking = &ranking;
    lines_rank(engine, effort);
    for (int i = 0; i < ranking.count; i++) {
        struct candidate_line *line = &answer->candidates[answer->candidate_count++];
        line->score = ranking.moves[i].choice.score;
        line->length =
            lines_follow(engine, ranking.moves[i].choice, line->moves, CANDIDATE_MAX_MOVES);
    }
    answer->action.at = ranking.count > 0 ? answer->candidates[0].moves[0] : POINT_PASS;
    answer->score = answer->candidates[0].score;
}
