/* The full-screen view of the study board, in parts: its keys, its picture, and its panel. */
#ifndef CLIENT_TUI_STUDY_VIEW_H
#define CLIENT_TUI_STUDY_VIEW_H

#include "client/study/state.h"
#include "client/tui/layout.h"
#include "client/tui/prompt.h"

/* What the keys do. In all but the first, they type into the prompt. */
enum study_input {
    INPUT_KEYS,
    INPUT_LINE,   /* one move or command */
    INPUT_CURSOR, /* any number of them, and the arrows move a cursor */
    INPUT_SETUP,  /* likewise, but a point changes its stone */
    INPUT_FILE,
    INPUT_COMMENT,
};

struct study_view {
    struct study *study;
    struct layout layout;
    enum study_input input;
    struct prompt prompt;
    struct point cursor;
    uint32_t last_key; /* the letter of the press before, or 0 */
    int page_start;
    struct area graph; /* its bars, as last drawn; it has no width if there were none */
};

static inline bool study_view_has_cursor(const struct study_view *view)
{
    return view->input == INPUT_CURSOR || view->input == INPUT_SETUP;
}

#endif
