/* Our own engine, asked one question at a time, for hints and reviews. Nothing waits for it: its
 * owner looks for the answer each time that the loop wakes. */
#ifndef CLIENT_PLAY_ADVISER_H
#define CLIENT_PLAY_ADVISER_H

#include "client/model/model.h"
#include "client/text/narrate.h"
#include "common/analysis/review.h"
#include "common/os/engine_process.h"

enum { HINT_MS = 500, SOLVE_MS = 10 * 1000 };

/* A zeroed one is ready for use. */
struct adviser {
    struct engine_process *process;
    struct path path;
    bool is_busy; /* from the question until adviser_has_finished has said so */
    bool has_ended, has_answer;
    struct answer answer;
    struct problem problem; /* why there is no answer */
};

/* Replaces a question that is still open. */
void adviser_ask(struct adviser *adviser, struct event_base *base, const struct question *question);
/* Is true once for each question. */
bool adviser_has_finished(struct adviser *adviser);
void adviser_close(struct adviser *adviser);

/* For the player to act. */
struct question question_from_model(const struct model *model, int ms);

/* Whether a game could go on from its position. A file's need not be such a one. */
MUST_CHECK bool question_check(const struct question *question, struct problem *problem);

struct hint {
    struct sentence text;
    struct sentence command; /* what to type to follow it; empty if the engine failed */
    struct point at;         /* a pass unless the advice is a stone */
};

/* Words what a finished adviser has found, and closes it. */
struct hint adviser_take_hint(struct adviser *adviser);

#endif
