/* The words for a game that starts just before a mistake of an earlier one. */
#ifndef CLIENT_PLAY_SECOND_TRY_H
#define CLIENT_PLAY_SECOND_TRY_H

#include "client/model/model.h"
#include "client/plan.h"
#include "client/text/sentence.h"

struct sentence second_try_task(const struct second_try *attempt);
/* Notes how the room's game has ended, if it has, and is the first. */
void second_try_follow(struct second_try *attempt, const struct model *model);
struct sentence second_try_verdict(const struct second_try *attempt);

#endif
