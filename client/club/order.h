/* One of the host's commands being carried out, wherever it was given: in a shell, at the board or
 * in a menu. It asks before a ban that hits others and before it removes games, and it shows lists
 * and links itself. */
#ifndef CLIENT_CLUB_ORDER_H
#define CLIENT_CLUB_ORDER_H

#include "client/net/session.h"
#include "client/screen/app.h"
#include "client/text/powers.h"

enum order_outcome { ORDER_DONE, ORDER_REFUSED, ORDER_MISUSED };

/* After ORDER_DONE the text is a sentence, or empty. Otherwise it is the cause, with no full stop.
 */
typedef void order_taker(void *context, enum order_outcome outcome, const char *text);

/* It is part of a screen, and carries out one command at a time. */
struct order {
    struct app *app;
    struct client_session *session;
    struct session_listener listener;
    order_taker *take;
    void *context;

    enum power_id power;
    char line[COMMAND_MAX_BYTES + 1]; /* the words after ADMIN */
    struct sentence subject;          /* its first argument, as the user knows it */
    bool is_forced;
    int pending_on; /* the session's greetings while a reply is due; else 0 */
    struct buffer answer;
};

void order_open(struct order *order, struct app *app, struct client_session *session,
                order_taker *take, void *context);
/* The session must be ready. With no words, it shows the help. */
void order_run(struct order *order, const char *words);
void order_close(struct order *order);

#endif
