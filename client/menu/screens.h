/* The screens behind the bare `gomoku`. Each fills in the options for what the user has chosen. */
#ifndef CLIENT_MENU_SCREENS_H
#define CLIENT_MENU_SCREENS_H

#include "client/options.h"
#include "client/screen/menu.h"

enum screen_end { SCREEN_GO, SCREEN_BACK, SCREEN_QUIT };

/* `complaint` is about the last attempt, and may be empty. */
enum screen_end start_screen(struct client_options *options, const struct problem *complaint);
/* For options->mode: local, host, or join in a new room. */
enum screen_end new_game_screen(struct client_options *options);
enum screen_end servers_screen(struct client_options *options);
/* For options->address. If it can't be reached, goes back with the problem set. */
enum screen_end lobby_screen(struct client_options *options, struct problem *problem);

/* A short form. The texts are in and out, and each has ANSWER_SIZE bytes. */
struct blank {
    enum row_kind kind;
    const char *label;
    char *text;
    bool (*check)(const char *text, struct problem *problem); /* may be NULL */
};

enum screen_end ask_screen(bool plain, const char *title, struct blank blanks[], int count);

static inline enum screen_end screen_end_of(const struct menu_event *event)
{
    return event->kind == MENU_QUIT ? SCREEN_QUIT : SCREEN_BACK;
}

static inline bool ends_screen(const struct menu_event *event)
{
    return event->kind == MENU_BACK || event->kind == MENU_QUIT;
}

#endif
