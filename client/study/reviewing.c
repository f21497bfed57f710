#include "client/study/reviewing.h"

#include <stdlib.h>

#include "client/study/advice.h"
#include "client/study/walk.h"

enum color reviewing_side(const struct study *study)
{
    return study->own == COLOR_NONE ? COLOR_BLACK : study->own;
}

enum fault reviewing_fault(const struct study *study, int move)
{
    const struct review *review = study->review.review;

    if (move < 1 || move > review->move_count || move - 1 <= review->next)
        return FAULT_NONE;
    enum fault fault = review_fault(review, move);
    bool lost = review_is_whole(review) && move == review_losing_move(review) &&
                !review_was_best(review, move);
    return lost && fault < FAULT_MISTAKE ? FAULT_MISTAKE : fault;
}

int reviewing_key_move(const struct study *study)
{
    const struct review *review = study->review.review;
    int worst = 0;

    if (!review_is_whole(review))
        return 0;
    enum color loser = review_loser(review);
    enum color side = study->own != COLOR_NONE ? study->own : loser;
    for (int move = review->move_count; move > 0; move--) {
        enum fault fault = reviewing_fault(study, move);
        if (fault == FAULT_NONE || (side != COLOR_NONE && review->findings[move - 1].mover != side))
            continue;
        if (fault == FAULT_MISSED_WIN)
            return move;
        if (!worst || review_fall(review, move) > review_fall(review, worst))
            worst = move;
    }
    int losing_move = side == loser ? review_losing_move(review) : 0;
    return losing_move && (!worst || !review_was_best(review, losing_move)) ? losing_move : worst;
}

int reviewing_shared_moves(const struct study *study)
{
    const struct review *review = study->review.review;
    const struct record *record = study->place.record;
    int count = 0;

    while (study->review.start == study->place.start &&
           count < int_min(review->move_count, record->move_count) &&
           point_equal(review->findings[count].played, record->moves[count].at))
        count++;
    return count;
}

static void go_to_move(struct study *study, int move)
{
    walk_to(study, study->review.last);
    walk_to_move(study, move);
}

static void go_to_key_move(struct study *study)
{
    int move = reviewing_key_move(study);

    if (move > 0)
        go_to_move(study, move);
}

void reviewing_go_to_mistake(struct study *study, int direction)
{
    const struct review *review = study->review.review;

    if (!review) {
        study->notice = sentence_of("Review the game first.");
        return;
    }
    int shared = reviewing_shared_moves(study);
    int move = study->place.shown > shared ? shared + 1 : study->place.shown + direction;
    while (move > 0 && move <= review->move_count && reviewing_fault(study, move) == FAULT_NONE)
        move += direction;
    if (move > 0 && move <= review->move_count)
        go_to_move(study, move);
    else
        study->notice = direction > 0 ? sentence_of("There is no later mistake.")
                                      : sentence_of("There is no earlier mistake.");
}

void reviewing_close(struct study *study)
{
    adviser_close(&study->review.adviser);
    free(study->review.review);
    study->review = (struct line_review){0};
}

void reviewing_stay_here(struct study *study)
{
    study->review.asked_at = NO_NODE;
}

/* A user who has begun to look around is left where they are. */
static void go_on(struct study *study)
{
    struct line_review *line = &study->review;

    if (!advice_check_allowed(study)) {
        reviewing_close(study);
    } else if (!review_is_whole(line->review)) {
        struct question question = review_question(line->review, REVIEW_THINK_MS);
        question.spreads = 1;
        adviser_ask(&line->adviser, study->screen.app->base, &question);
    } else {
        adviser_close(&line->adviser);
        line->is_new = true;
        if (study->place.node == line->asked_at)
            go_to_key_move(study);
    }
}

void reviewing_start(struct study *study)
{
    const struct place *place = &study->place;
    struct line_review *line = &study->review;
    struct question first = question_from_record(place->record, 0, REVIEW_THINK_MS);
    struct problem problem;

    if (!advice_check_allowed(study))
        return;
    if (walk_is_in_review(study)) {
        line->is_new = review_is_whole(line->review);
        line->asked_at = place->node;
        go_to_key_move(study);
    } else if (place->record->move_count == 0) {
        study->notice = sentence_of("There are no moves to review.");
    } else if (!question_check(&first, &problem)) {
        study_refuse(study, &problem);
    } else {
        reviewing_close(study);
        *line = (struct line_review){.review = review_new(place->record),
                                     .start = place->start,
                                     .last = place->last,
                                     .asked_at = place->node};
        if (line->review)
            go_on(study);
        else
            app_fail(study->screen.app, "out of memory");
    }
}

void reviewing_update(struct study *study)
{
    struct line_review *line = &study->review;

    while (adviser_has_finished(&line->adviser)) {
        if (line->adviser.has_answer) {
            review_take_answer(line->review, &line->adviser.answer);
            go_on(study);
        } else {
            study_refuse(study, &line->adviser.problem);
            reviewing_close(study);
        }
    }
}
