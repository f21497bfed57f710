/* What a node says beside its move: set-up stones, the side to move, comments, labels and marks.
 * Each is stored as its SGF property. */
#include "common/record/formats.h"
#include "common/record/sgf_syntax.h"

enum { POINT_VALUE_BYTES = sizeof "AB" + sizeof "aa", LABEL_PREFIX = sizeof "aa:" - 1 };

static const char *const setup_names[] = {"AE", "AB", "AW", NULL};
static const char *const mark_names[MARK_COUNT] = {
    [MARK_CROSS] = "MA", [MARK_CIRCLE] = "CR", [MARK_SQUARE] = "SQ", [MARK_TRIANGLE] = "TR"};

static int size_of(const struct tree *tree)
{
    return tree->info->options.size;
}

/* So that no edit of points can fail half-way. */
static bool reserve_points(struct tree *tree)
{
    size_t count = BOARD_MAX_POINTS + 1;

    return tree_reserve(tree, count, count * POINT_VALUE_BYTES);
}

bool tree_add_point(struct tree *tree, node_id node, const char *name, struct point at)
{
    struct sgf_point point = sgf_point_name(at, size_of(tree));

    return tree_add_value(tree, node, name, point.text, strlen(point.text));
}

/* Column by column. */
static bool add_points(struct tree *tree, node_id node, const char *name,
                       const struct point_set *set)
{
    if (point_set_is_empty(set))
        return true;
    for (struct point at = {0, 0}; at.col < size_of(tree); at.col++)
        for (at.row = 0; at.row < size_of(tree); at.row++)
            if (point_set_has(set, at) && !tree_add_point(tree, node, name, at))
                return false;
    return true;
}

/* ---- The position */

int setup_color(const char *name)
{
    for (int color = COLOR_NONE; *name == 'A' && setup_names[color]; color++)
        if (strcmp(name, setup_names[color]) == 0)
            return color;
    return -1;
}

void setup_apply(struct board *board, const struct point_set *area, enum color color)
{
    for (int row = 0; row < BOARD_MAX_SIZE; row++) {
        board->stones[0].rows[row] &= ~area->rows[row];
        board->stones[1].rows[row] &= ~area->rows[row];
        if (color != COLOR_NONE)
            board->stones[color - COLOR_BLACK].rows[row] |= area->rows[row];
    }
}

bool tree_sets_up_stones(const struct tree *tree, node_id node)
{
    EACH_VALUE (value, tree, node)
        if (setup_color(value_name(tree, value)) >= 0)
            return true;
    return false;
}

/* The way is walked backwards, so a point that is `settled` has been set up by a later node. */
static void apply_setup(const struct tree *tree, node_id node, struct board *board,
                        struct point_set *settled)
{
    struct point_set later = *settled;

    EACH_VALUE (value, tree, node) {
        int color = setup_color(value_name(tree, value));
        struct point_set area;
        if (color < 0 || !sgf_parse_area(value_text(tree, value), board->size, &area))
            continue;
        for (int row = 0; row < BOARD_MAX_SIZE; row++) {
            area.rows[row] &= ~later.rows[row];
            settled->rows[row] |= area.rows[row];
        }
        setup_apply(board, &area, (enum color)color);
    }
}

void tree_position(const struct tree *tree, node_id node, struct board *board)
{
    struct point_set settled = {0};

    *board = (struct board){.size = size_of(tree)};
    for (; node; node = tree_parent(tree, node)) {
        struct move move = tree_move(tree, node);
        if (move.color == COLOR_NONE) {
            apply_setup(tree, node, board, &settled);
        } else if (!point_is_pass(move.at) && !point_set_has(&settled, move.at)) {
            board_put(board, move.at, move.color);
            point_set_add(&settled, move.at);
        }
    }
}

/* Files often leave out PL, so where no move led to a node, the move that follows it tells. */
enum color tree_to_move(const struct tree *tree, node_id node)
{
    enum color next = tree_move(tree, tree_first_child(tree, node)).color;

    for (node_id at = node; at; at = tree_parent(tree, at)) {
        value_id stated = tree_find_value(tree, at, "PL");
        if (stated)
            return *value_text(tree, stated) == 'W' ? COLOR_WHITE : COLOR_BLACK;
        if (tree_move(tree, at).color != COLOR_NONE)
            return color_other(tree_move(tree, at).color);
        if (next != COLOR_NONE)
            return next;
    }
    return COLOR_BLACK;
}

bool tree_put_position(struct tree *tree, node_id node, const struct board *board)
{
    struct point_set changed[COLOR_WHITE + 1] = {0};
    struct board before;

    tree_position(tree, tree_parent(tree, node), &before);
    for (int row = 0; row < BOARD_MAX_SIZE; row++) {
        uint32_t black = board->stones[0].rows[row];
        uint32_t white = board->stones[1].rows[row];
        changed[COLOR_BLACK].rows[row] = black & ~before.stones[0].rows[row];
        changed[COLOR_WHITE].rows[row] = white & ~before.stones[1].rows[row];
        changed[COLOR_NONE].rows[row] =
            (before.stones[0].rows[row] | before.stones[1].rows[row]) & ~(black | white);
    }
    for (enum color color = COLOR_NONE; color <= COLOR_WHITE; color++) {
        tree_remove_values(tree, node, setup_names[color]);
        if (!add_points(tree, node, setup_names[color], &changed[color]))
            return false;
    }
    return true;
}

static node_id find_setup_node(struct tree *tree, node_id node)
{
    if (!reserve_points(tree))
        return NO_NODE;
    bool is_free = tree_move(tree, node).color == COLOR_NONE && !tree_first_child(tree, node);
    return is_free ? node : tree_add_node(tree, node);
}

node_id tree_set_stone(struct tree *tree, node_id node, struct point at, enum color color)
{
    struct board board;

    tree_position(tree, node, &board);
    board_put(&board, at, color);
    node = find_setup_node(tree, node);
    return node && tree_put_position(tree, node, &board) ? node : NO_NODE;
}

node_id tree_set_to_move(struct tree *tree, node_id node, enum color color)
{
    node = find_setup_node(tree, node);
    return node && tree_set_property(tree, node, "PL", color == COLOR_WHITE ? "W" : "B") ? node
                                                                                         : NO_NODE;
}

/* ---- Text. It is copied before it is stored, since it may be the tree's own. */

static bool replace_values(struct tree *tree, node_id node, const char *name, struct buffer *text)
{
    size_t length = buffer_length(text);
    bool replaced = !text->failed && tree_reserve(tree, 1, strlen(name) + length + 2);

    if (replaced)
        tree_remove_values(tree, node, name);
    if (replaced && length > 0)
        replaced = tree_add_value(tree, node, name, buffer_text(text), length);
    buffer_free(text);
    return replaced;
}

bool tree_set_property(struct tree *tree, node_id node, const char *name, const char *text)
{
    struct buffer escaped = {0};

    sgf_escape(&escaped, text, SGF_SPECIAL);
    return replace_values(tree, node, name, &escaped);
}

const char *tree_comment(const struct tree *tree, node_id node)
{
    return value_text(tree, tree_find_value(tree, node, "C"));
}

bool tree_set_comment(struct tree *tree, node_id node, const char *text)
{
    struct buffer copy = {0};

    buffer_add_text(&copy, text);
    return replace_values(tree, node, "C", &copy);
}

static bool is_label_of(const struct tree *tree, value_id value, struct point at)
{
    struct sgf_point point = sgf_point_name(at, size_of(tree));
    const char *text = value_text(tree, value);

    return text[0] == point.text[0] && text[1] == point.text[1] && text[2] == ':' &&
           value_is(tree, value, "LB");
}

const char *tree_label(const struct tree *tree, node_id node, struct point at)
{
    EACH_VALUE (value, tree, node)
        if (is_label_of(tree, value, at))
            return value_text(tree, value) + LABEL_PREFIX;
    return "";
}

bool tree_add_label(struct tree *tree, node_id node, struct point at, const char *text)
{
    struct buffer label = {0};

    buffer_add_text(&label, sgf_point_name(at, size_of(tree)).text);
    buffer_add_char(&label, ':');
    buffer_add_text(&label, text);
    bool added = !label.failed &&
                 tree_add_value(tree, node, "LB", buffer_text(&label), buffer_length(&label));
    buffer_free(&label);
    return added;
}

bool tree_set_label(struct tree *tree, node_id node, struct point at, const char *text)
{
    bool has_text = *text != '\0';

    if (has_text && !tree_add_label(tree, node, at, text))
        return false;
    value_id added = has_text ? node_at(tree, node)->last_value : 0;
    EACH_VALUE (value, tree, node)
        if (value != added && is_label_of(tree, value, at))
            value_at(tree, value)->text = 0;
    return true;
}

/* ---- Marks */

static struct point_set find_marked(const struct tree *tree, node_id node, enum mark mark)
{
    struct point_set marked = {0};
    struct point_set area;

    EACH_VALUE (value, tree, node)
        if (value_is(tree, value, mark_names[mark]) &&
            sgf_parse_area(value_text(tree, value), size_of(tree), &area))
            for (int row = 0; row < BOARD_MAX_SIZE; row++)
                marked.rows[row] |= area.rows[row];
    return marked;
}

enum mark tree_mark(const struct tree *tree, node_id node, struct point at)
{
    for (enum mark mark = MARK_CROSS; mark < MARK_COUNT; mark++) {
        struct point_set marked = find_marked(tree, node, mark);
        if (point_set_has(&marked, at))
            return mark;
    }
    return MARK_NONE;
}

/* The old mark may be part of a rectangle, so the others of its kind are listed anew. */
bool tree_set_mark(struct tree *tree, node_id node, struct point at, enum mark mark)
{
    for (enum mark old; (old = tree_mark(tree, node, at)) != MARK_NONE;) {
        struct point_set others = find_marked(tree, node, old);
        others.rows[at.row] &= ~(1U << at.col);
        if (!reserve_points(tree))
            return false;
        tree_remove_values(tree, node, mark_names[old]);
        if (!add_points(tree, node, mark_names[old], &others))
            return false;
    }
    return mark == MARK_NONE || tree_add_point(tree, node, mark_names[mark], at);
}
