/* Keeps the SGF properties that a record has no field for, in a form that is valid to write again.
 *
 * A record has one annotation for each position, so a node with no move joins the node before it.
 * SGF allows a property once in a node, so one that would stand twice starts a new node. */
#ifndef COMMON_RECORD_SGF_KEEP_H
#define COMMON_RECORD_SGF_KEEP_H

#include "common/record/sgf_syntax.h"

enum { KEPT_MAX_PROPERTIES = 64 };

/* The node that is being gathered. A zeroed one is ready for use. */
struct kept_node {
    struct annotation *note;
    struct kept_property {
        char name[8];
        const char *where, *node; /* of its latest value in the file */
        struct buffer values;
    } properties[KEPT_MAX_PROPERTIES];
    int count;
    bool failed; /* for lack of memory */
};

void kept_add(struct kept_node *kept, struct annotation *note, const struct sgf_property *property);
/* Adds what has been gathered to its annotation. */
void kept_flush(struct kept_node *kept);

#endif
