/* The room in sentences, the same for the full screen and the plain view. */
#ifndef CLIENT_NARRATE_H
#define CLIENT_NARRATE_H

#include "client/model.h"

/* Empty when there is nothing to say. */
struct sentence {
    char text[400];
};

struct sentence sentence_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* News of a message that the model has not yet been given. Chat and errors are not news. */
struct sentence narrate_news(const struct model *model, const struct message *message);
/* Whose turn it is and the move number, or the result. */
struct sentence narrate_status(const struct model *model);
/* What "yes" would answer, or what is being waited for. */
struct sentence narrate_question(const struct model *model);
struct sentence narrate_rules(const struct model *model);
struct sentence narrate_tally(const struct model *model);

#endif
