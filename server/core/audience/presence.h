/* Who is in the lobby, for those who follow it after DETAILS. Each follower has a cursor in one
 * list of the people present, so a slow reader never hears of someone who came and went meanwhile.
 */
#ifndef SERVER_CORE_AUDIENCE_PRESENCE_H
#define SERVER_CORE_AUDIENCE_PRESENCE_H

#include "server/core/state.h"

/* Puts the session on the list, if it is in the lobby and has chosen a name. */
void presence_add(struct session *session);
/* Takes it off, with ABSENT for those who have heard of it. Harmless if it is not on the list. */
void presence_remove(struct session *session);
/* At the end of a pass: has the followers served who have something new to hear. */
void presence_publish_arrivals(struct core *core);

/* From the first person on, until its `people` cursor is closed. */
void presence_follow(struct session *session);
/* Whether it has yet to hear of someone whose arrival has that number or a lower one. */
bool presence_has_news_for(const struct session *session, int64_t last_arrival);
/* Sends PRESENT lines until the output holds one piece. */
void presence_catch_up(struct session *session);

#endif
