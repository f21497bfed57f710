#include "client/study/place.h"

bool place_leads_to(const struct tree *tree, node_id node, node_id below)
{
    while (below && below != node)
        below = tree_parent(tree, below);
    return below != NO_NODE;
}

static bool has_siblings(const struct tree *tree, node_id node)
{
    return tree_next_sibling(tree, node) || tree_previous_sibling(tree, node);
}

static bool only_remarks(const struct tree *tree, node_id node)
{
    return node > TREE_ROOT && tree_move(tree, node).color == COLOR_NONE &&
           !tree_sets_up_stones(tree, node) && !has_siblings(tree, node);
}

static node_id head_of(const struct tree *tree, node_id node)
{
    while (only_remarks(tree, node))
        node = tree_parent(tree, node);
    return node;
}

static node_id tail_of(const struct tree *tree, node_id node)
{
    while (only_remarks(tree, tree_first_child(tree, node)))
        node = tree_first_child(tree, node);
    return node;
}

static void find_line(struct place *place, const struct tree *tree)
{
    bool stays_on_line = place_leads_to(tree, place->node, place->end);

    place->end = place->last = tree_line_end(tree, stays_on_line ? place->end : place->node);
    place->next = NO_NODE;
    for (node_id at = place->end; at != place->node; at = tree_parent(tree, at)) {
        place->next = at;
        if (tree_sets_up_stones(tree, at))
            place->last = tree_parent(tree, at);
    }
    place->start = place->node;
    while (place->start != TREE_ROOT && !tree_sets_up_stones(tree, place->start))
        place->start = tree_parent(tree, place->start);
}

bool place_go(struct place *place, const struct tree *tree, node_id node)
{
    struct record *record = place->record;

    place->head = head_of(tree, node);
    place->node = tail_of(tree, node);
    find_line(place, tree);
    bool has_record = tree_to_record(tree, place->last, record);
    int before = tree_move_number(tree, place->start);
    if (before > 0)
        record->options.opening = OPENING_FREE;
    place->shown = int_min(tree_move_number(tree, place->node) - before, record->move_count);
    tree_position(tree, place->node, &place->board);
    place->to_move = place->shown < record->move_count ? record->moves[place->shown].color
                                                       : tree_to_move(tree, place->node);
    place->line =
        place->shown == record->move_count ? record_winning_line(record) : (struct run){0};
    return has_record;
}

/* The line is linked only upwards, so the way on is found from its end. */
static node_id step_on(const struct place *place, const struct tree *tree, int steps)
{
    node_id target = place->end;
    int ahead = 0;

    for (node_id at = place->end; at != place->node; at = tree_parent(tree, at))
        ahead += !only_remarks(tree, at);
    for (; ahead > steps; ahead--)
        target = tree_parent(tree, head_of(tree, target));
    return target;
}

node_id place_step(const struct place *place, const struct tree *tree, int steps)
{
    node_id head = place->head;

    if (steps > 0)
        return step_on(place, tree, steps);
    for (; steps < 0 && head != TREE_ROOT; steps++)
        head = head_of(tree, tree_parent(tree, head));
    return head;
}

node_id place_after(const struct place *place, const struct tree *tree, int moves)
{
    node_id node = place->last;

    for (int left = place->record->move_count; left > int_max(moves, 0);
         node = tree_parent(tree, node))
        left -= tree_move(tree, node).color != COLOR_NONE;
    return node;
}

node_id place_other_variation(const struct place *place, const struct tree *tree)
{
    node_id fork = place->head;

    if (place->next && has_siblings(tree, place->next))
        fork = place->next;
    while (fork && !has_siblings(tree, fork))
        fork = tree_parent(tree, fork);
    if (!fork)
        return NO_NODE;
    return tree_next_sibling(tree, fork) ? tree_next_sibling(tree, fork)
                                         : tree_first_child(tree, tree_parent(tree, fork));
}

void place_write_comment(struct buffer *out, const struct place *place, const struct tree *tree)
{
    const char *separator = "";

    EACH_NODE_OF (at, place, tree) {
        if (!*tree_comment(tree, at))
            continue;
        buffer_printf(out, "%s%s", separator, tree_comment(tree, at));
        separator = "\n";
    }
}

const char *place_label(const struct place *place, const struct tree *tree, struct point point)
{
    EACH_NODE_OF (at, place, tree)
        if (*tree_label(tree, at, point))
            return tree_label(tree, at, point);
    return "";
}

enum mark place_mark(const struct place *place, const struct tree *tree, struct point point)
{
    EACH_NODE_OF (at, place, tree)
        if (tree_mark(tree, at, point) != MARK_NONE)
            return tree_mark(tree, at, point);
    return MARK_NONE;
}
