/* One visit to a room: joins the link, the model and a view, and runs until the user leaves. */
#ifndef CLIENT_SCREEN_APP_H
#define CLIENT_SCREEN_APP_H

#include "client/model/model.h"
#include "client/net/embedded.h"
#include "client/net/link.h"
#include "client/net/saved.h"
#include "client/options.h"
#include "client/play/adviser.h"
#include "client/play/view.h"
#include "client/text/narrate.h"
#include "common/base/lines.h"

/* Until STAGE_INSIDE, each is named for the reply that it waits for. A lost link starts again. */
enum stage {
    STAGE_HELLO,
    STAGE_AUTH,
    STAGE_RESUME,
    STAGE_LEAVE,
    STAGE_NAME,
    STAGE_LIST,
    STAGE_ROOM,
    STAGE_INSIDE,
    STAGE_GOODBYE,
};

struct outcome {
    bool entered; /* the room was reached */
    bool failed;
    const char *how_to_return; /* to a game that is left unfinished; else NULL */
    struct problem problem;
    struct sentence tally;
};

enum app_event {
    APP_SIGINT,
    APP_SIGTERM,
    APP_SIGHUP,
    APP_LEAVE_TIMER,
    APP_PATIENCE_TIMER,
    APP_REDIAL_TIMER,
    APP_EVENT_COUNT,
};

/* What the user has typed and the server has not yet been sent. */
struct typing {
    struct lines lines;
    bool ended;
};

struct app {
    const struct client_options *options;
    struct embedded embedded;
    struct event_base *base;
    struct link *link;
    struct event *events[APP_EVENT_COUNT];

    const struct view *view;
    void *screen; /* the view's own; NULL until the room is first reached */

    enum stage stage;
    struct saved_seat seat;
    char found_room[NAME_SIZE];  /* where LIST showed someone waiting */
    enum color deserted_seat;    /* in the room just left */
    struct model arriving;       /* the room while it is being entered */
    struct sentence missed_news; /* what happened in the user's absence */
    int64_t offline_since;
    int redial_delay_ms;

    struct model model;
    bool position_changed, question_changed; /* since the view was last shown */
    bool board_was_asked_for;
    bool has_new_hint;
    struct hint hint;
    bool tally_has_games;
    bool looking_back;
    int looking_at; /* how many moves are shown then */
    bool counting_others;
    int others;

    struct typing *typing;
    bool scripted;        /* input is a pipe or a file, so a move waits for its turn */
    bool out_of_patience; /* a scripted answer has waited long enough for its question */
    char unanswered_move[48];
    struct point unanswered_point;
    bool wants_unfinished_game;

    struct outcome outcome;
};

struct outcome app_run(const struct client_options *options, const struct view *view);
/* The first and last step of app_run, with no server in between. */
MUST_CHECK bool app_open(struct app *app);
void app_close(struct app *app);

/* For the views. After adding to the typed lines, call app_advance. */
void app_advance(struct app *app);
void app_leave(struct app *app);
/* Does that, unless other people's games would end and the user has not been warned. */
void app_ask_to_leave(struct app *app);

/* looking.c */
int app_moves_shown(const struct app *app);
void app_look_at(struct app *app, int moves);
/* `earlier_board` is used when the user is looking back. */
struct diagram app_diagram(const struct app *app, struct board *earlier_board);
struct sentence app_status(const struct app *app);

bool app_has_game_to_keep(const struct app *app);
void app_show(struct app *app);
void app_note(struct app *app, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* Ends the visit at once. The first failure is the one reported. */
void app_fail(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Leaves a timer alone if it is already running. */
void app_start_timer(struct app *app, enum app_event timer, int ms);

static inline bool app_has_own_server(const struct app *app)
{
    return app->options->mode == MODE_LOCAL || app->options->mode == MODE_HOST;
}

#endif
