#include "common/record/sgf_keep.h"

#include <string.h>

void kept_flush(struct kept_node *kept)
{
    for (int i = 0; i < kept->count; i++) {
        struct kept_property *property = &kept->properties[i];
        buffer_add_text(&kept->note->sgf, property->name);
        buffer_add_text(&kept->note->sgf, buffer_text(&property->values));
        kept->failed |= property->values.failed || kept->note->sgf.failed;
        buffer_free(&property->values);
    }
    kept->count = 0;
}

static bool takes_a_list(const char *name)
{
    static const char *const lists[] = {"AR", "CR", "DD", "FA", "LB", "LN", "MA",
                                        "SL", "SQ", "TB", "TR", "TW", "VW", NULL};

    return text_keyword(name, lists) >= 0;
}

/* PL may not share a node with a move, and the writer may add the others to the first node. */
static bool needs_own_node(const char *name)
{
    static const char *const names[] = {"PL", "XWIN", "XOPEN", "XEND", "XTIME", NULL};

    return text_keyword(name, names) >= 0;
}

static struct kept_property *find(struct kept_node *kept, const char *name)
{
    for (int i = 0; i < kept->count; i++)
        if (strcmp(kept->properties[i].name, name) == 0)
            return &kept->properties[i];
    return NULL;
}

/* Whether the value is one more of that property's, rather than a second property. */
static bool extends(const struct kept_property *known, const struct sgf_property *property)
{
    return known->where == property->where ||
           (known->node == property->node && takes_a_list(known->name));
}

void kept_add(struct kept_node *kept, struct annotation *note, const struct sgf_property *property)
{
    if (note != kept->note)
        kept_flush(kept);
    kept->note = note;

    struct kept_property *target = find(kept, property->name);
    if (!target || !extends(target, property)) {
        if (target || kept->count == KEPT_MAX_PROPERTIES || needs_own_node(property->name)) {
            kept_flush(kept);
            buffer_add_char(&note->sgf, ';');
        }
        target = &kept->properties[kept->count++];
        text_copy(target->name, sizeof target->name, property->name);
    }
    target->where = property->where;
    target->node = property->node;
    buffer_add(&target->values, property->raw, property->raw_length);
}
