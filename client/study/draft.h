/* Unsaved work on disk. A draft is a file with the bytes that the tree was read from, and then a
 * line for each edit, so an edit costs the same in a tree of any size. It is made at the first
 * edit, and is locked while a study board has it. */
#ifndef CLIENT_STUDY_DRAFT_H
#define CLIENT_STUDY_DRAFT_H

#include <sys/types.h>

#include "client/study/origin.h"
#include "client/text/sentence.h"

struct draft {
    struct tree_origin origin;
    struct sentence title; /* by which the user knows it */
    struct buffer edits;   /* all since the origin, saved or not */

    struct path file; /* empty while it is not on disk */
    int lock;
    off_t edits_start;
    size_t edits_written;
};

/* Puts on disk what is not yet there. After a failure, the next call tries again. */
MUST_CHECK bool draft_keep(struct draft *draft, struct problem *problem);
/* Removes the file. */
void draft_erase(struct draft *draft);
/* Leaves the file for a later start. */
void draft_free(struct draft *draft);

/* The newest draft that no study board has, and its file. Both are empty if there is none. */
struct sentence draft_describe_newest(struct path *file);
/* Fails if it is gone, or a study board has it. */
MUST_CHECK bool draft_forget(const struct path *file, struct problem *problem);
/* Takes the newest into a zeroed `draft`, makes its tree, and returns the node of its last edit, or
 * NO_NODE.
 */
MUST_CHECK node_id draft_restore_newest(struct draft *draft, struct tree *tree,
                                        struct problem *problem);

#endif
