/* What the user types at the board, turned into commands.
 *
 * Every letter is a column on the largest board, so no command is a bare key: each is a word with
 * no digit, ended by Enter, and can't be taken for a point. */
#ifndef CLIENT_PLAY_COMMANDS_H
#define CLIENT_PLAY_COMMANDS_H

#include "client/screen/app.h"

struct typed_command {
    const char *words[7]; /* the first is the one that help shows; ends with NULL */
    const char *help;
    const char *argument; /* NULL if it takes none */
    bool works_offline;
    /* Whether a script's line must be held back for now. NULL for never. */
    bool (*must_wait)(struct app *app);
    void (*run)(struct app *app, const char *argument);
    const char *command; /* with no `run`: what to send in a running game */
};

/* Ends with a NULL `help`. */
extern const struct typed_command typed_commands[];

/* The command's first two words and its argument, for help. */
struct sentence command_usage(const struct typed_command *command);

/* The line as a reader of the help would type it. */
struct sentence command_in_own_language(const char *line);

/* Whether the line is a yes or a no. */
bool commands_is_answer(const char *line);

/* Carries out the next typed line. Returns false if it must wait. */
bool commands_run_next(struct app *app);

#endif
