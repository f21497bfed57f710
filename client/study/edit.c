#include "client/study/edit.h"

#include "common/base/text.h"

static const char *const kind_names[] = {"play",    "stone", "turn", "promote", "delete",
                                         "comment", "label", "mark", NULL};

static node_id change(struct tree *tree, const struct edit *edit)
{
    node_id node = edit->node;

    switch (edit->kind) {
    case EDIT_STONE:
        return tree_set_stone(tree, node, edit->at, (enum color)edit->value);
    case EDIT_TURN:
        return tree_set_to_move(tree, node, (enum color)edit->value);
    case EDIT_PROMOTE:
        tree_promote(tree, node);
        return node;
    case EDIT_DELETE:
        return tree_delete(tree, node);
    case EDIT_COMMENT:
        return tree_set_comment(tree, node, edit->text) ? node : NO_NODE;
    case EDIT_LABEL:
        return tree_set_label(tree, node, edit->at, edit->text) ? node : NO_NODE;
    default:
        return tree_set_mark(tree, node, edit->at, (enum mark)edit->value) ? node : NO_NODE;
    }
}

node_id edit_apply(struct tree *tree, const struct edit *edit, struct problem *problem)
{
    if (edit->kind == EDIT_PLAY)
        return tree_play(tree, edit->node, (struct move){edit->at, (enum color)edit->value},
                         problem);
    problem_format(problem, "out of memory");
    return change(tree, edit);
}

void edit_escape(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '\n' || *text == '\\')
            buffer_add_text(out, *text == '\n' ? "\\n" : "\\\\");
        else
            buffer_add_char(out, *text);
    }
}

void edit_unescape(char *text)
{
    char *out = text;

    for (; *text; text++) {
        if (*text == '\\' && (text[1] == 'n' || text[1] == '\\'))
            *out++ = *++text == 'n' ? '\n' : '\\';
        else
            *out++ = *text;
    }
    *out = '\0';
}

/* Which child is taken at each step, the last step first, as in "/1/0/0". Node numbers would not
 * do: another version's reader may give others. */
static void write_way(struct buffer *out, const struct tree *tree, node_id node)
{
    buffer_add_text(out, "way");
    for (; node != TREE_ROOT; node = tree_parent(tree, node)) {
        int index = 0;
        for (node_id elder = node; (elder = tree_previous_sibling(tree, elder));)
            index++;
        buffer_printf(out, "/%d", index);
    }
}

static node_id read_way(char *way, const struct tree *tree)
{
    node_id node = TREE_ROOT;
    int64_t index = 0;

    for (char *slash; node && (slash = strrchr(way, '/')); *slash = '\0') {
        if (!text_to_number(slash + 1, 0, INT32_MAX, &index))
            return NO_NODE;
        for (node = tree_first_child(tree, node); node && index > 0; index--)
            node = tree_next_sibling(tree, node);
    }
    return node;
}

void edit_write(struct buffer *out, const struct tree *tree, const struct edit *edit)
{
    buffer_printf(out, "%s ", kind_names[edit->kind]);
    write_way(out, tree, edit->node);
    buffer_printf(out, " %s %d :", point_name(edit->at).text, edit->value);
    edit_escape(out, edit->text ? edit->text : "");
    buffer_add_char(out, '\n');
}

static bool is_possible(const struct edit *edit, int size)
{
    bool needs_color = edit->kind == EDIT_PLAY || edit->kind == EDIT_TURN;

    return edit->node && edit->value >= needs_color &&
           edit->value <= (edit->kind == EDIT_MARK ? MARK_COUNT - 1 : COLOR_WHITE) &&
           (point_within(edit->at, size) || (edit->kind == EDIT_PLAY && point_is_pass(edit->at)));
}

bool edit_read(char *line, const struct tree *tree, struct edit *edit)
{
    char *text = text_split(line, ':');
    const char *name = text_next_word(&line);
    char *way = text_next_word(&line);
    const char *point = text_next_word(&line);
    const char *value = text_next_word(&line);
    int kind = name ? text_keyword(name, kind_names) : -1;
    int64_t number = 0;

    if (!text || !value || kind < 0 || !text_to_number(value, 0, MARK_COUNT, &number))
        return false;
    edit_unescape(text);
    *edit = (struct edit){(enum edit_kind)kind, read_way(way, tree), {0}, (int)number, text};
    return point_parse_move(point, &edit->at) && is_possible(edit, tree->info->options.size);
}
