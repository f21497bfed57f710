/* The bare `gomoku`: the rules, the keys, and the questions that lead to a game. */
#ifndef CLIENT_WELCOME_H
#define CLIENT_WELCOME_H

#include "client/console.h"
#include "client/options.h"

struct menu_entry {
    enum mode mode;
    const char *word, *text;
};

/* Each ends with NULL, or an entry with no word. */
extern const char *const welcome_rules[];
extern const struct menu_entry welcome_menu[];

struct question {
    const char *text;
    const char *default_answer; /* what Enter alone gives; may be empty */
    const char *complaint;      /* about the last attempt; may be empty */
};

enum reply { REPLY_GIVEN, REPLY_BACK, REPLY_QUIT };

/* How the questions are put: on the full screen, or in plain lines. */
struct asker {
    /* The index of a menu entry, or -1 to quit. */
    int (*choose)(const char *complaint);
    enum reply (*ask)(const struct question *question, char answer[ANSWER_SIZE]);
};

extern const struct asker plain_asker;
extern const struct asker full_screen_asker;

/* The menu entry that a number or a word names, or -1. */
int welcome_find_entry(const char *typed);
/* Returns false if the user quits. Otherwise the options are complete. */
bool welcome_run(const struct asker *asker, struct client_options *options, const char *complaint);

#endif
