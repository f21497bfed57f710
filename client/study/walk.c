#include "client/study/walk.h"

#include "client/study/advice.h"

bool walk_is_in_review(const struct study *study)
{
    const struct line_review *review = &study->review;

    return review->review && review->start == study->place.start &&
           place_leads_to(study->tree, study->place.head, review->last);
}

/* Whoever steps back from a move that they have tried is in the reviewed game again. */
void walk_to(struct study *study, node_id node)
{
    const struct line_review *review = &study->review;
    struct place *place = &study->place;

    if (review->review && !walk_is_in_review(study) &&
        place_leads_to(study->tree, node, review->last))
        place->end = review->last;
    if (!place_go(place, study->tree, node))
        app_fail(study->screen.app, "out of memory");
    study->position_changed = true;
    advice_start_afresh(study);
}

void walk_by(struct study *study, int steps)
{
    walk_to(study, place_step(&study->place, study->tree, steps));
}

void walk_to_move(struct study *study, int moves)
{
    walk_to(study, place_after(&study->place, study->tree, moves));
}

void walk_to_start(struct study *study)
{
    walk_to(study, study->place.shown > 0 ? study->place.start : TREE_ROOT);
}

void walk_choose_line(struct study *study, node_id node)
{
    study->place.end = node;
    walk_to(study, study->place.node);
}

void walk_to_other_variation(struct study *study)
{
    node_id other = place_other_variation(&study->place, study->tree);

    if (other && tree_parent(study->tree, other) == study->place.node)
        walk_choose_line(study, other);
    else if (other)
        walk_to(study, other);
    else
        study->notice = sentence_of("There is no other variation here.");
}
