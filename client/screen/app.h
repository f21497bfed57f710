/* The client's one event loop, and its stack of screens.
 *
 * A screen is data and behaviour: a menu, a room or a study board. A view shows it and gives it the
 * user's input, on the full screen or in plain lines. Each time that the loop wakes, every screen
 * is updated, closed ones are freed, and the top one is shown and fed what was typed. */
#ifndef CLIENT_SCREEN_APP_H
#define CLIENT_SCREEN_APP_H

#include <event2/event.h>

#include "client/options.h"
#include "client/text/narrate.h"
#include "client/text/notes.h"
#include "common/base/lines.h"

struct app;
struct screen;

/* Any of these may be NULL. */
struct screen_type {
    /* Looks at what has changed, whether or not the screen is on top. */
    void (*update)(struct screen *screen);
    void (*shown)(struct screen *screen);
    /* The screen is on top again. `above` has been through its `free`, but can still be read. */
    void (*resume)(struct screen *screen, const struct screen *above);
    /* The user wants to quit. Returns true if it will ask them first, and call app_quit itself. */
    bool (*guard_quit)(struct screen *screen);
    /* The program is ending: close, now or soon. It is called once. The default closes now. */
    void (*leave)(struct screen *screen);
    void (*free)(struct screen *screen);
};

enum view_kind { VIEW_WAIT, VIEW_MENU, VIEW_ROOM, VIEW_STUDY, VIEW_COUNT };

/* Any of the functions may be NULL. */
struct view {
    size_t size; /* of its state, which starts zeroed */
    bool (*open)(struct screen *screen, struct problem *problem);
    void (*close)(struct screen *screen);
    void (*show)(struct screen *screen);
    /* Hands over one key or line. Returns false if there is none, or it must wait. */
    bool (*feed)(struct screen *screen);
    void (*note)(struct screen *screen, enum tone tone, const char *text);
};

struct frontend {
    const struct view *views[VIEW_COUNT];
    bool is_full_screen;
    void (*read)(struct app *app); /* standard input is ready; may be NULL, as may the others */
    void (*resize)(void);
    void (*ring)(void);
    void (*announce)(const char *text); /* for news that the screen on top has no place for */
    bool (*lacks_blocks)(void);         /* the terminal can't draw block characters one cell wide */
};

/* The first member of every screen's own struct. */
struct screen {
    const struct screen_type *type;
    struct app *app;
    struct screen *below;
    const struct view *view;
    void *view_state;
    struct sentence activity; /* what VIEW_WAIT shows */
    bool is_fresh;            /* it has not been shown since it came on top */
    bool is_leaving, is_closed, has_failed;
    struct problem problem;
};

enum { APP_SIGNAL_COUNT = 5 };

struct app {
    const struct client_options *options;
    struct settings *settings;
    const struct frontend *frontend;
    bool is_scripted; /* input is a pipe, a file or an engine, so a move waits for its turn */
    /* The study board lies above the rooms, so they reach it by this. It takes the record over. */
    void (*open_review)(struct app *app, struct record *record, enum color own);

    struct event_base *base;
    struct event *signals[APP_SIGNAL_COUNT], *input, *alarm;
    int64_t wake_at;
    struct screen *top;
    bool is_quitting;

    struct lines typed; /* lines that no screen has taken yet */
    bool input_has_ended;

    /* For the way out. */
    int signal;       /* the one that made it quit, or 0 */
    bool has_visited; /* a room has been asked for */
    bool has_failed;
    bool was_misused; /* the failure is one of wrong usage */
    struct problem problem;
    struct sentence how_to_return; /* to a game that is left unfinished; else empty */
    struct sentence unsaved_work;  /* what has become of a study board's; else empty */
    struct sentence tally;
    int tally_worth; /* a tally gives way only to one that is worth as much */
};

/* The caller has set the first five members. Close it after a failure too. */
MUST_CHECK bool app_open(struct app *app, struct problem *problem);
void app_close(struct app *app);
/* Returns when no screen is left. */
void app_run(struct app *app);
/* All that the loop does between two waits. */
void app_settle(struct app *app);

/* Both hold until the loop next wakes, so they are asked for again each time. */
void app_wake_at(struct app *app, int64_t when);
void app_await_input(struct app *app);

void app_quit(struct app *app);
/* Does that, unless a screen wants to warn the user first. */
void app_ask_to_quit(struct app *app);
/* Quits with an error. The first one is reported. */
void app_fail(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* Rings the bell, if the user wants that. */
void app_ring(const struct app *app);
bool app_draws_blocks(const struct app *app);

/* Makes a zeroed screen of `size` bytes, on top. Without memory it fails the app and gives NULL. */
void *screen_push(struct app *app, const struct screen_type *type, size_t size);
/* A screen starts with VIEW_WAIT. A failure fails the app. */
bool screen_use_view(struct screen *screen, enum view_kind kind);
/* Does nothing unless it is on top. */
void screen_show(struct screen *screen);
/* Closing or failing also closes the screens that are above it now; one pushed afterwards takes its
 * place. The screen below gets the problem, or else the app does. */
void screen_close(struct screen *screen);
void screen_close_above(struct screen *screen);
void screen_fail(struct screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool screen_is_on_top(const struct screen *screen)
{
    return screen->app->top == screen && !screen->is_closed;
}

#endif
