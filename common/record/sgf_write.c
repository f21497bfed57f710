/* Writes SGF FF[4] with GM[4], in UTF-8. */
#include "common/record/formats.h"
#include "common/record/sgf_syntax.h"

enum { MOVES_PER_LINE = 10 };

/* Nothing for an empty value. */
static void add_property(struct buffer *out, const char *name, const char *value)
{
    if (!*value)
        return;
    buffer_printf(out, "%s[", name);
    sgf_escape(out, value, SGF_SPECIAL);
    buffer_add_char(out, ']');
}

static void add_seconds(struct buffer *out, const char *name, int64_t ms, const char *remark)
{
    buffer_printf(out, "%s[", name);
    time_write_seconds(out, ms);
    buffer_printf(out, "%s]", remark);
}

/* OT is free text, so XTIME says the same in a form that can be read back. */
static void add_clock(struct buffer *out, const struct record *record)
{
    const struct time_control *time = &record->time;

    add_property(out, "TM", record->time_text);
    if (time_control_is_set(time) && !*record->time_text)
        add_seconds(out, "TM", time->start_ms, "");
    add_property(out, "OT", record->overtime_text);
    if (time->increment_ms > 0 && !*record->overtime_text)
        add_seconds(out, "OT", time->increment_ms, " fischer");
    if (time_control_is_set(time)) {
        buffer_add_text(out, "XTIME[");
        time_control_write(out, time);
        buffer_add_char(out, ']');
    }
}

static void add_terms(struct buffer *out, const struct record *record)
{
    const struct game_options *options = &record->options;
    const char *rule = rule_sets[options->rule].name;

    if (*record->rule_text)
        add_property(out, "RU", record->rule_text);
    else if (record->rule_is_stated)
        buffer_printf(out, "RU[%c%s]", rule[0] - 'a' + 'A', rule + 1);
    if (options->win != 5)
        buffer_printf(out, "XWIN[%d]", options->win);
    if (options->opening != OPENING_FREE)
        add_property(out, "XOPEN", opening_rules[options->opening].name);
    if (options->foul_loses)
        add_property(out, "XFOUL", "lose");
    add_clock(out, record);
}

static void add_result(struct buffer *out, const struct record *record)
{
    static const char *const reasons[ENDING_COUNT] = {[ENDING_RESIGN] = "R",
                                                      [ENDING_TIME] = "T",
                                                      [ENDING_ABANDONED] = "F",
                                                      [ENDING_FORBIDDEN] = "F"};
    const char *reason = reasons[record->ending];

    if (*record->result_text)
        add_property(out, "RE", record->result_text);
    else if (record->has_result && record->winner == COLOR_NONE)
        buffer_add_text(out, "RE[0]");
    else if (record->has_result)
        buffer_printf(out, "RE[%c+%s]", record->winner == COLOR_BLACK ? 'B' : 'W',
                      reason ? reason : "");
    if (record->ending != ENDING_NONE)
        add_property(out, "XEND", ending_names[record->ending]);
}

static void add_value(struct buffer *out, const char *name, const char *text)
{
    bool is_label = strcmp(name, "LB") == 0;

    buffer_add_char(out, '[');
    if (is_label && strspn(text, "abcdefghijklmnopqrstuvwxyz") == 2 && text[2] == ':') {
        buffer_add(out, text, 3);
        sgf_escape(out, text + 3, SGF_SPECIAL ":");
    } else {
        sgf_escape(out, text, is_label || strcmp(name, "C") == 0 ? SGF_SPECIAL : "");
    }
    buffer_add_char(out, ']');
}

struct writer {
    struct buffer *out;
    const struct tree *tree;
    struct buffer written; /* the node's properties so far, each with its NUL */
    int moves_on_line;
};

static bool is_written(const struct writer *writer, const char *name)
{
    const char *names = buffer_text(&writer->written);

    for (size_t at = 0; at < buffer_length(&writer->written); at += strlen(names + at) + 1)
        if (strcmp(names + at, name) == 0)
            return true;
    return false;
}

/* SGF allows a property once in a node, so all of its values are written with the first. */
static void add_values(struct writer *writer, node_id node, value_id first)
{
    const struct tree *tree = writer->tree;
    const char *name = value_name(tree, first);

    if (!*name || is_written(writer, name))
        return;
    buffer_add(&writer->written, name, strlen(name) + 1);
    writer->out->failed |= writer->written.failed;
    buffer_add_text(writer->out, name);
    for (value_id value = first; value; value = value_after(tree, node, value))
        if (value_is(tree, value, name))
            add_value(writer->out, name, value_text(tree, value));
}

/* The position comes first, then the comment, then the rest in the order in which it was read. */
static void add_properties(struct writer *writer, node_id node)
{
    const struct tree *tree = writer->tree;
    value_id to_move = tree_find_value(tree, node, "PL");

    buffer_clear(&writer->written);
    EACH_VALUE (value, tree, node)
        if (setup_color(value_name(tree, value)) >= 0)
            add_values(writer, node, value);
    add_values(writer, node, to_move);
    if (node == TREE_ROOT && !to_move && tree_to_move(tree, node) == COLOR_WHITE)
        buffer_add_text(writer->out, "PL[W]");
    add_values(writer, node, tree_find_value(tree, node, "C"));
    EACH_VALUE (value, tree, node)
        add_values(writer, node, value);
}

static bool starts_variation(const struct tree *tree, node_id node)
{
    return tree_next_sibling(tree, node) || tree_previous_sibling(tree, node);
}

static void add_node(struct writer *writer, node_id node)
{
    struct buffer *out = writer->out;
    struct move move = tree_move(writer->tree, node);
    bool has_move = move.color != COLOR_NONE;

    if (starts_variation(writer->tree, node)) {
        buffer_add_text(out, "\n(");
        writer->moves_on_line = 0;
    } else if (has_move && writer->moves_on_line == MOVES_PER_LINE) {
        buffer_add_char(out, '\n');
        writer->moves_on_line = 0;
    }
    buffer_add_char(out, ';');
    if (has_move) {
        buffer_add_text(out, move.color == COLOR_BLACK ? "B[" : "W[");
        buffer_add_text(out, sgf_point_name(move.at, writer->tree->info->options.size).text);
        buffer_add_char(out, ']');
        writer->moves_on_line++;
    }
    add_properties(writer, node);
}

static void add_information(struct buffer *out, const struct record *info)
{
    buffer_printf(out, "FF[4]GM[4]CA[UTF-8]AP[gomoku:%s]SZ[%d]", GOMOKU_VERSION,
                  info->options.size);
    add_terms(out, info);
    buffer_add_char(out, '\n');
    add_property(out, "PB", info->names[COLOR_BLACK]);
    add_property(out, "PW", info->names[COLOR_WHITE]);
    add_property(out, "DT", info->date);
    add_result(out, info);
}

void sgf_write(struct buffer *out, const struct tree *tree)
{
    struct writer writer = {.out = out, .tree = tree, .moves_on_line = MOVES_PER_LINE};

    buffer_add_text(out, "(;");
    add_information(out, tree->info);
    add_properties(&writer, TREE_ROOT);
    for (node_id node = TREE_ROOT, next; node; node = next) {
        next = tree_next(tree, node);
        for (; node != tree_parent(tree, next); node = tree_parent(tree, node))
            if (starts_variation(tree, node))
                buffer_add_char(out, ')');
        if (next)
            add_node(&writer, next);
    }
    buffer_add_text(out, ")\n");
    buffer_free(&writer.written);
}
