/* The words that the user types at the board, in both languages, with their help.
 *
 * Every letter is a column on the largest board, so no command is a bare key: each is a word with
 * no digit, ended by Enter, and can't be taken for a point. */
#ifndef CLIENT_TEXT_VOCABULARY_H
#define CLIENT_TEXT_VOCABULARY_H

#include "client/text/narrate.h"

/* In the order of the help. */
enum word_id {
    WORD_UNDO,
    WORD_DRAW,
    WORD_RESIGN,
    WORD_ABORT,
    WORD_REMATCH,
    WORD_RULES,
    WORD_YES,
    WORD_NO,
    WORD_HINT,
    WORD_REVIEW,
    WORD_SAY,
    WORD_QUIT,
    WORD_LOBBY,
    WORD_NEW,
    WORD_CONTINUE,
    WORD_SAVE,
    WORD_BACK,
    WORD_NEXT,
    WORD_MOVES,
    WORD_BOARD,
    WORD_HELP,
    WORD_PASS,
    WORD_SWAP,
    WORD_STAY,
    WORD_EXTEND,
    WORD_DECLARE,
    WORD_PROPOSE,
    WORD_CLAIM,
    WORD_IGNORE,
    WORD_UNIGNORE,
    WORD_SHARE,
    WORD_ADMIN,
    WORD_COUNT, /* also stands for a line that is no command */
};

/* Who is told of a word. Each also hears of the words of those before it. */
enum audience { FOR_EVERYONE, FOR_CLUB, FOR_HOST };

struct word {
    const char *spellings[7]; /* the first is the one that help shows; ends with NULL */
    const char *help;
    const char *argument; /* NULL if it takes none */
};

extern const struct word vocabulary[WORD_COUNT];

static inline enum audience vocabulary_audience(enum word_id id)
{
    return id >= WORD_SHARE ? FOR_HOST : id >= WORD_CLAIM ? FOR_CLUB : FOR_EVERYONE;
}

/* Cuts the line up. */
enum word_id vocabulary_read(char *line, const char **argument);
enum word_id vocabulary_find(const char *line);
/* Two of the word's spellings and its argument, for help. */
struct sentence vocabulary_usage(enum word_id id);
/* The line as a reader of the help would type it. */
struct sentence vocabulary_in_own_language(const char *line);

#endif
