/* What a study's tree was read from, kept so that the same tree can be made again. */
#ifndef CLIENT_STUDY_ORIGIN_H
#define CLIENT_STUDY_ORIGIN_H

#include "client/options.h"
#include "common/os/paths.h"
#include "common/record/tree.h"

struct tree_origin {
    struct buffer bytes;
    struct path name;  /* of the file; empty if there was none */
    char encoding[64]; /* empty if none is named */
    int size, win;     /* that the command line names, or 0 */
    int rule;          /* likewise, but one more than the enum rule */
    int game;          /* of the file, from 1 */
    int game_count;    /* set by origin_read */
};

/* Loads the file that the command line names. Free the bytes after a failure too. */
MUST_CHECK bool origin_from_file(struct tree_origin *origin, const struct client_options *options,
                                 struct problem *problem);
/* For a small tree that came from no file. */
MUST_CHECK bool origin_from_tree(struct tree_origin *origin, const struct tree *tree,
                                 struct problem *problem);
MUST_CHECK bool origin_read(struct tree_origin *origin, struct tree *tree, struct problem *problem);

#endif
