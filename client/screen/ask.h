/* Small screens that ask one thing. Each has closed by the time that its callback runs. */
#ifndef CLIENT_SCREEN_ASK_H
#define CLIENT_SCREEN_ASK_H

#include "client/screen/menu.h"

enum { ASK_MAX_BLANKS = 2 };

struct blank {
    enum row_kind kind;
    const char *label;
    bool (*check)(const char *text, struct problem *problem);
    char text[ANSWER_SIZE];
};

/* A blank's `check` that takes any text but none. */
bool ask_check_filled(const char *text, struct problem *problem);

/* `blanks` is NULL if the user went back. */
typedef void blanks_taker(void *context, const struct blank blanks[]);

/* A short form. NULL if the app has failed. */
struct menu *ask_blanks(struct app *app, const char *title, const struct blank blanks[], int count,
                        blanks_taker *take, void *context);

typedef void consent_taker(void *context, bool agrees);

/* The answer needs Enter, so that a habitual "n, Enter" sends no Enter to the screen below. */
void ask_consent(struct app *app, const char *question, consent_taker *take, void *context);
/* The same, but a second q is a yes. */
void ask_to_leave(struct app *app, const char *question, consent_taker *take, void *context);

/* It is not called if the user goes back. */
typedef void name_taker(void *context, const char *name);

/* One of a list of names, which is copied. */
void ask_choice(struct app *app, const char *title, const char *const names[], int count,
                name_taker *take, void *context);

#endif
