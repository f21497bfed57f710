/* Reads the bytes of a record file in any format, and writes a tree in one. */
#ifndef COMMON_RECORD_FILES_H
#define COMMON_RECORD_FILES_H

#include "common/record/tree.h"

struct record_source {
    const char *bytes;
    size_t length;
    const char *name;     /* or NULL. Its ending helps with formats that have no signature. */
    const char *encoding; /* or NULL, for what the file says or seems to be */
    int size;             /* the board's, for a file that states none; 0 to guess */
};

/* Returns false, with the problem set, to stop the reading. The tree is the taker's to change
 * during the call, or to keep with tree_swap. */
typedef bool tree_taker(void *context, struct tree *tree, struct problem *problem);

/* Reads every game of a file, or of pasted text. Nothing is taken unless all can be read. */
MUST_CHECK bool trees_read(const struct record_source *source, tree_taker *take, void *context,
                           struct problem *problem);

/* As record_write. SGF holds the whole tree, and the other formats its main line. */
MUST_CHECK bool tree_write(struct buffer *out, const struct tree *tree, enum record_format format,
                           struct problem *problem);

#endif
