/* Between a tree and the record of one of its lines. */
#include "common/record/formats.h"
#include "common/record/sgf_syntax.h"

static bool add_comment(struct tree *tree, node_id node, const struct annotation *note)
{
    size_t length = buffer_length(&note->comment);

    return length == 0 || tree_add_value(tree, node, "C", buffer_text(&note->comment), length);
}

bool tree_from_record(struct tree *tree, const struct record *record)
{
    node_id node = TREE_ROOT;

    tree_clear(tree);
    record_copy_information(tree->info, record);
    if (!tree_put_position(tree, node, &record->options.setup) ||
        (record->options.first == COLOR_WHITE && !tree_set_to_move(tree, node, COLOR_WHITE)) ||
        !add_comment(tree, node, &record->notes[0]))
        return false;
    for (int i = 0; i < record->move_count; i++) {
        node = tree_add_node(tree, node);
        if (!node || !add_comment(tree, node, &record->notes[i + 1]))
            return false;
        tree_put_move(tree, node, record->moves[i]);
        node_at(tree, node)->move_ms = record->move_ms[i];
    }
    return true;
}

/* The last node on the way that sets up stones, or else the root. */
static node_id find_start(const struct tree *tree, node_id node)
{
    while (node != TREE_ROOT && !tree_sets_up_stones(tree, node))
        node = tree_parent(tree, node);
    return node;
}

bool tree_sets_up_in_mid_game(const struct tree *tree, node_id last)
{
    return tree_move_number(tree, find_start(tree, last)) > 0;
}

/* Games that are merged into one tree have their names and results where they part. */
static bool read_information(const struct tree *tree, node_id node, struct record *record)
{
    struct buffer text = {0};
    bool failed = false;

    EACH_VALUE (value, tree, node) {
        const char *name = value_name(tree, value);
        bool is_settled = (strcmp(name, "RU") == 0 && tree->info->rule_is_stated) ||
                          (strcmp(name, "XWIN") == 0 && tree->info->options.win != 5);
        if (sgf_find_information(name) < 0 || is_settled)
            continue;
        sgf_unescape(&text, value_text(tree, value), strlen(value_text(tree, value)));
        failed |= text.failed;
        sgf_read_information(record, name, buffer_text(&text));
    }
    buffer_free(&text);
    return !failed;
}

/* A record has one comment for each position, so a node with no move adds to the one before. */
static bool add_node(const struct tree *tree, node_id node, bool is_played, struct record *record)
{
    struct move move = tree_move(tree, node);
    const char *text = tree_comment(tree, node);

    if (is_played && move.color != COLOR_NONE) {
        record->move_ms[record->move_count] = node_at(tree, node)->move_ms;
        record->moves[record->move_count++] = move;
    }
    struct buffer *comment = &record->notes[record->move_count].comment;
    if (*text)
        buffer_printf(comment, "%s%s", buffer_length(comment) > 0 ? "\n" : "", text);
    return !comment->failed && read_information(tree, node, record);
}

static bool add_nodes(const struct tree *tree, node_id start, node_id last, struct record *record)
{
    struct buffer way = {0};
    bool is_played = false;
    node_id node;

    for (node = last; node; node = tree_parent(tree, node))
        buffer_add(&way, (const char *)&node, sizeof node);
    bool added = !way.failed;
    for (size_t at = buffer_length(&way); added && at > 0; at -= sizeof node) {
        memcpy(&node, buffer_text(&way) + at - sizeof node, sizeof node);
        added = add_node(tree, node, is_played, record);
        is_played |= node == start;
    }
    buffer_free(&way);
    return added;
}

static void forget_result(struct record *record)
{
    record->has_result = false;
    record->winner = COLOR_NONE;
    record->ending = ENDING_NONE;
    record->result_text[0] = '\0';
}

bool tree_to_record(const struct tree *tree, node_id last, struct record *record)
{
    node_id start = find_start(tree, last);
    struct board board;

    record_copy_information(record, tree->info);
    if (last != tree_line_end(tree, TREE_ROOT))
        forget_result(record);
    tree_position(tree, start, &board);
    memcpy(record->options.setup.stones, board.stones, sizeof board.stones);
    if (!add_nodes(tree, start, last, record))
        return false;
    if (tree_first_child(tree, last))
        forget_result(record);
    record->options.first = record->move_count ? record->moves[0].color : tree_to_move(tree, last);
    if (tree_move_number(tree, start) > 0) {
        struct problem caveat;
        problem_format(&caveat, "stones are set up after move %d, so the game starts there",
                       tree_move_number(tree, start));
        caveat_add(&record->caveat, &caveat);
    }
    return true;
}
