/* Our own engine, asked one question at a time, for hints and reviews. */
#ifndef CLIENT_PLAY_ADVISER_H
#define CLIENT_PLAY_ADVISER_H

#include "client/model/model.h"
#include "client/text/narrate.h"
#include "common/analysis/question.h"
#include "common/os/engine_process.h"
#include "common/record/record.h"

/* A zeroed one is ready for use. */
struct adviser {
    struct event_base *base;
    struct engine_process *process;
    struct path path;
    struct answer *answer;
    struct problem *problem;
    bool ended, answered;
};

/* Waits for the answer: the question's time, and a little more if the engine hangs. */
MUST_CHECK bool adviser_ask(struct adviser *adviser, const struct question *question,
                            struct answer *answer, struct problem *problem);
void adviser_close(struct adviser *adviser);

/* For the player to act; and for whoever moves after that many moves of a record. */
struct question question_from_model(const struct model *model, int ms);
struct question question_from_record(const struct record *record, int moves, int ms);

struct hint {
    struct sentence text;
    struct sentence command; /* what to type to follow it; empty if the engine failed */
    struct point at;         /* a pass unless the advice is a stone */
};

/* Asks a fresh engine, with a time of its own. */
struct hint adviser_hint(struct question question);

#endif
