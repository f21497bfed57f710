/* The full-screen view of a game, in three parts: its life, its picture, and its keys. */
#ifndef CLIENT_TUI_GAME_SCREEN_H
#define CLIENT_TUI_GAME_SCREEN_H

#include "client/play/visit.h"
#include "client/tui/layout.h"
#include "client/tui/panel.h"
#include "client/tui/prompt.h"

struct game_screen {
    struct visit *visit;
    struct layout layout;
    struct point cursor;
    bool cursor_was_clicked; /* so that a second click confirms */
    struct point focus;      /* what a scrolling board keeps in view */

    struct prompt prompt;
    bool chatting;                 /* the prompt is for chat */
    struct sentence question_seen; /* when the user began to type */

    struct news news;
    struct sentence notice; /* until the next key or move */
    enum tone notice_tone;
    bool showing_help;
    int help_start;
};

/* game_paint.c */
void game_paint(struct game_screen *screen);

/* game_keys.c */
void game_take_press(struct game_screen *screen, const struct press *press);
void game_move_cursor(struct game_screen *screen, struct point to);
/* Adds the points that the prompt proposes so far, and returns how many they are. */
int game_read_proposal(const struct game_screen *screen, struct point_set *points);

#endif
