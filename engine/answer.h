/* Answers a question: a move, or any choice that an opening rule asks for. */
#ifndef ENGINE_ANSWER_H
#define ENGINE_ANSWER_H

#include "common/analysis/question.h"
#include "engine/think.h"

/* Puts the engine at the question's position. False without memory. */
MUST_CHECK bool engine_set_up(struct engine *engine, const struct question *question,
                              const struct rule_set *rule);
/* `rule` stands in for the question's, which can't name every Gomocup rule. `limits` may narrow the
 * search. False without memory. */
MUST_CHECK bool engine_answer(struct engine *engine, const struct question *question,
                              const struct rule_set *rule, struct effort limits,
                              struct answer *answer);

#endif
