/* One change to a tree, as a value that can be written down and made again after a crash. */
#ifndef CLIENT_STUDY_EDIT_H
#define CLIENT_STUDY_EDIT_H

#include "common/record/tree.h"

enum edit_kind {
    EDIT_PLAY,
    EDIT_STONE,
    EDIT_TURN,
    EDIT_PROMOTE,
    EDIT_DELETE,
    EDIT_COMMENT,
    EDIT_LABEL,
    EDIT_MARK,
};

struct edit {
    enum edit_kind kind;
    node_id node;
    struct point at;
    int value;        /* a colour, or a mark */
    const char *text; /* or NULL */
};

/* Returns the node that shows the change, or NO_NODE with the problem set. */
MUST_CHECK node_id edit_apply(struct tree *tree, const struct edit *edit, struct problem *problem);

/* One line. It names the node by the way to it, so it is written before the edit is applied. */
void edit_write(struct buffer *out, const struct tree *tree, const struct edit *edit);
/* Cuts the line up, and the edit's text lies in it. */
MUST_CHECK bool edit_read(char *line, const struct tree *tree, struct edit *edit);

/* Text of several lines as one, with \n and \\; and back again, in place. */
void edit_escape(struct buffer *out, const char *text);
void edit_unescape(char *text);

#endif
