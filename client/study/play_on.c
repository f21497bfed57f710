#include "client/study/play_on.h"

#include "client/play/second_try.h"
#include "client/study/advice.h"
#include "client/study/reviewing.h"
#include "client/study/walk.h"

static const enum option_id position_options[] = {
    OPTION_SIZE, OPTION_WIN, OPTION_RULE, OPTION_BLACK_STONES, OPTION_WHITE_STONES, OPTION_FIRST};

/* What the room names already wins over the record. */
static bool take_position(const struct place *place, struct room_options *room,
                          struct problem *problem)
{
    struct room_options position = {.game = place->record->options};
    struct buffer value = {0};
    bool ok = true;

    position.game.setup = place->board;
    position.game.first = place->to_move;
    for (size_t i = 0; ok && i < COUNT_OF(position_options); i++) {
        enum option_id id = position_options[i];
        buffer_clear(&value);
        room_option_table[id].write(&position, &value);
        ok = options_named(room, id) || options_set(room, id, buffer_text(&value), problem);
    }
    buffer_free(&value);
    return ok;
}

static bool start(struct study *study, struct plan *plan)
{
    struct app *app = study->screen.app;
    struct problem problem;

    if (!take_position(&study->place, &plan->wish.options, &problem) ||
        !plan_complete(plan, app->settings, &problem)) {
        study_refuse(study, &problem);
        return false;
    }
    advice_start_afresh(study);
    study->start_game(app, plan);
    return true;
}

/* A study's command line gives its first position, which is not this one. */
static void forget_position(struct room_options *room)
{
    room->game.setup = game_default_options().setup;
    room->game.opening = OPENING_FREE;
    room->named &= ~(1U << OPTION_OPENING);
    for (size_t i = 0; i < COUNT_OF(position_options); i++)
        room->named &= ~(1U << position_options[i]);
}

void play_on(struct study *study)
{
    const struct client_options *options = study->screen.app->options;
    struct plan plan = {.where.config = options->plan.where.config, .wish = options->plan.wish};

    if (options->mode == MODE_STUDY)
        forget_position(&plan.wish.options);
    else if (options->mode != MODE_REPLAY && options->mode != MODE_MENU && !options->records.game)
        plan.wish = (struct room_wish){.options = options_default()};
    plan.wish.options.named &= ~(1U << OPTION_KEY);
    plan.wish.returns_below =
        options->mode == MODE_STUDY || study->is_over_room || study->is_unsaved;
    if (advice_check_open_position(study))
        start(study, &plan);
}

/* One step back from a mistake is where a missed win shows, so the next move counts too. */
static int choose_mistake(const struct study *study)
{
    const struct review *review = study->review.review;

    for (int move = study->place.shown; walk_is_in_review(study) && move <= study->place.shown + 1;
         move++)
        if (reviewing_fault(study, move) != FAULT_NONE &&
            (study->own == COLOR_NONE || review->findings[move - 1].mover == study->own))
            return move;
    return reviewing_key_move(study);
}

/* It is practice, so it is kept neither as a past game nor as an unfinished one. */
static void try_move_again(struct study *study, int move)
{
    const struct client_options *options = study->screen.app->options;
    struct line_review *line = &study->review;
    const struct finding *before = &line->review->findings[move - 1];
    struct plan plan = {.where.config = options->plan.where.config,
                        .wish = {.options = options_default(),
                                 .returns_below = true,
                                 .second_try = &line->second_try}};
    struct room_options *room = &plan.wish.options;

    line->second_try = (struct second_try){.move = move, .has_win = score_is_win(before->score)};
    plan.where.config.db = "none";
    text_copy(plan.wish.name, sizeof plan.wish.name, options->plan.wish.name);
    room->bot = LEVEL_COUNT;
    room->color = before->mover == COLOR_BLACK ? WISH_BLACK : WISH_WHITE;
    room->named |= 1U << OPTION_BOT | 1U << OPTION_COLOR;
    walk_to(study, line->last);
    walk_to_move(study, move - 1);
    line->is_trying = start(study, &plan);
    walk_to_move(study, move);
    study->position_changed = false;
}

void play_on_try_again(struct study *study)
{
    const struct review *review = study->review.review;
    int move = review ? choose_mistake(study) : 0;

    if (!advice_check_allowed(study))
        return;
    if (move > 0)
        try_move_again(study, move);
    else if (!review)
        study->notice = sentence_of("Review the game first.");
    else if (!review_is_whole(review))
        study->notice = sentence_of("The review is still looking for the mistakes.");
    else
        study->notice = sentence_of("The review has found no mistake to try again.");
}

void play_on_return(struct study *study)
{
    if (study->review.is_trying)
        study->notice = second_try_verdict(&study->review.second_try);
    study->review.is_trying = false;
}
