/* A way to show the game and take input: the full screen, or plain lines. */
#ifndef CLIENT_PLAY_VIEW_H
#define CLIENT_PLAY_VIEW_H

#include <stdbool.h>

struct app;

enum tone {
    TONE_NEWS,
    TONE_MOVE, /* news that a list of moves makes needless */
    TONE_CHAT,
    TONE_NOTICE,  /* news that the user should not miss */
    TONE_REFUSAL, /* what the user typed did nothing, and this is why */
};

struct view {
    /* Returns the view's own state, or NULL after app_fail. */
    void *(*open)(struct app *app);
    void (*close)(void *screen);
    void (*note)(void *screen, enum tone tone, const char *text);
    /* Called whenever the model is at rest and may have changed. */
    void (*show)(void *screen);
    void (*help)(void *screen);
    void (*ring)(void);
    bool keeps_last_position; /* stays open when the watched room closes */
};

extern const struct view plain_view;
extern const struct view full_screen_view;

#endif
