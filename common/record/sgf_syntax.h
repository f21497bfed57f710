/* SGF's syntax: its tokens, escapes and points. */
#ifndef COMMON_RECORD_SGF_SYNTAX_H
#define COMMON_RECORD_SGF_SYNTAX_H

#include "common/base/problem.h"
#include "common/game/board.h"

enum { SGF_NAME_SIZE = 64 };

enum sgf_token { SGF_ERROR, SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE };

/* Starts zeroed but for `next`, which is a game's "(". The game ends when `depth` is 0 again. */
struct sgf_scanner {
    const char *next;
    int depth;
    const char *where; /* the token, or the error */

    char name[SGF_NAME_SIZE]; /* in capitals; empty unless the token is a value */
    bool is_first;            /* of its property's values */
    const char *raw;          /* between the brackets */
    size_t length;
};

/* Where the first game starts, or NULL. */
const char *sgf_find(const char *text);
enum sgf_token sgf_scan(struct sgf_scanner *scanner, struct problem *problem);

void sgf_unescape(struct buffer *out, const char *raw, size_t length);
/* Puts a backslash before each of `special`, and a space for each control character. */
void sgf_escape(struct buffer *out, const char *text, const char *special);
#define SGF_SPECIAL "]\\"

struct sgf_point {
    char text[3]; /* empty for a pass */
};

struct sgf_point sgf_point_name(struct point at, int size);
/* Two letters from the top left; a few programs write h8. The point may be off the board. */
MUST_CHECK bool sgf_parse_point(const char *text, int size, struct point *at);
/* Gives the points of "aa" or of the rectangle "aa:cc". False if they are not on the board. */
MUST_CHECK bool sgf_parse_area(const char *text, int size, struct point_set *area);

#endif
