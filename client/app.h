/* One visit to a room: joins the link, the model and a view, and runs until the user leaves. */
#ifndef CLIENT_APP_H
#define CLIENT_APP_H

#include "client/embedded.h"
#include "client/link.h"
#include "client/model.h"
#include "client/narrate.h"
#include "client/options.h"
#include "client/view.h"
#include "protocol/lines.h"

/* Until STAGE_INSIDE, each is named for the reply that it waits for. */
enum stage {
    STAGE_HELLO,
    STAGE_AUTH,
    STAGE_NAME,
    STAGE_LIST,
    STAGE_ROOM,
    STAGE_INSIDE,
    STAGE_LEAVING,
};

struct outcome {
    bool entered; /* the room was reached */
    bool failed;
    struct problem problem;
    struct sentence tally;
};

enum { APP_QUIT_SIGNALS = 3 };

struct app {
    const struct client_options *options;
    struct embedded embedded;
    struct event_base *base;
    struct link *link;
    struct event *quit_signals[APP_QUIT_SIGNALS];
    struct event *leave_timer;

    const struct view *view;
    void *screen; /* the view's own; NULL until the room is reached */

    enum stage stage;
    char found_room[NAME_SIZE]; /* where LIST showed someone waiting */
    struct model model;
    bool position_changed, question_changed; /* since the view was last shown */
    bool tally_has_games;

    struct lines typed; /* what the user has typed and the server has not yet been sent */
    bool scripted;      /* input is a pipe or a file, so a move waits for its turn */
    bool typing_ended;

    struct outcome outcome;
};

struct outcome app_run(const struct client_options *options, const struct view *view);

/* For the views. After adding to `typed`, call app_advance. */
void app_advance(struct app *app);
void app_leave(struct app *app);

void app_note(struct app *app, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* Ends the visit at once. The first failure is the one reported. */
void app_fail(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* The room is reached: opens the view. */
void app_enter(struct app *app);

#endif
