/* Walks the main line of one SGF game, property by property. */
#ifndef COMMON_RECORD_SGF_SYNTAX_H
#define COMMON_RECORD_SGF_SYNTAX_H

#include "common/record/formats.h"

struct sgf_property {
    const char *where;
    const char *node;   /* where its node starts */
    char name[8];       /* in capitals */
    bool precedes_move; /* its node, which is not the root, has a B or W still to come */
    const char *value;  /* unescaped */
    const char *raw;    /* with its brackets */
    size_t raw_length;
};

typedef bool sgf_visitor(const struct reading *reading, const struct sgf_property *property,
                         void *context);

/* Starts at the game's "(" and visits each value. Returns the end of the game, or NULL. */
const char *sgf_walk(const struct reading *reading, const char *start, sgf_visitor *visit,
                     void *context);

#endif
