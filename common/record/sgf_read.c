/* What SGF's properties mean, and how they become a tree. */
#include <stdlib.h>

#include "common/record/formats.h"
#include "common/record/sgf_syntax.h"

enum { LARGEST_SIZE_WITH_TT_PASS = 19, NODE_MAX_PROPERTIES = 64, SHORT_VALUE_SIZE = 32 };

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static int find_name(const char *name, const char *const names[])
{
    for (int i = 0; names[i]; i++)
        if (*name == *names[i] && is(name, names[i]))
            return i;
    return -1;
}

static void copy_line(char *target, size_t size, const char *value)
{
    text_copy(target, size, value);
    for (char *at = target; (at = strchr(at, '\n'));)
        *at = ' ';
    text_sanitize(target, strlen(target));
    text_copy(target, size, text_trim(target));
}

/* ---- What a record has fields for */

static void read_result(struct record *record, const char *value)
{
    static const char *const draws[] = {"0", "draw", "jigo", "d", "=", "1/2-1/2", NULL};
    char text[64];

    copy_line(text, sizeof text, value);
    text_copy(record->result_text, sizeof record->result_text, text);
    const char *how = text_split(text, '+');
    uint32_t side = text_fold((unsigned char)text[0]);
    uint32_t reason = how ? text_fold((unsigned char)how[0]) : 0;

    bool draw = text_keyword(text, draws) >= 0 || (how && text_equal_folded(how, "draw"));
    record->has_result = draw || (how && (side == 'b' || side == 'w'));
    record->winner = COLOR_NONE;
    if (!record->has_result || draw)
        return;
    record->winner = side == 'b' ? COLOR_BLACK : COLOR_WHITE;
    if (reason == 'r' || reason == 't')
        record->ending = reason == 'r' ? ENDING_RESIGN : ENDING_TIME;
}

/* The numbers are those of the Gomocup protocol. */
static void read_rule(struct record *record, const char *value)
{
    static const char *const numbers[RULE_COUNT + 1] = {
        [RULE_FREESTYLE] = "0", [RULE_STANDARD] = "1", [RULE_RENJU] = "4", [RULE_CARO] = "9"};
    int rule = text_keyword(value, numbers);

    if (rule < 0) {
        copy_line(record->rule_text, sizeof record->rule_text, value);
        record_guess_rule(record, value);
        return;
    }
    record->options.rule = (enum rule)rule;
    record->rule_is_stated = true;
}

/* What SGF has no property for, this program writes under names of its own. */
static bool read_own(struct record *record, const char *name, const char *value)
{
    int64_t win;

    if (is(name, "XWIN") && text_to_number(value, WIN_MIN_LENGTH, record->options.size, &win))
        record->options.win = (int)win;
    else if (is(name, "XOPEN") && opening_find(value) >= 0)
        record->options.opening = (enum opening)opening_find(value);
    else if (is(name, "XEND") && text_keyword(value, ending_names) > 0)
        record->ending = (enum ending)text_keyword(value, ending_names);
    else if (is(name, "XFOUL"))
        record->options.foul_loses = true;
    else
        return is(name, "XTIME") && time_control_parse(value, &record->time);
    return true;
}

int sgf_find_information(const char *name)
{
    static const char *const names[] = {"PB",   "PW",    "DT",   "TM",    "OT",    "RE", "RU",
                                        "XWIN", "XOPEN", "XEND", "XFOUL", "XTIME", NULL};

    return find_name(name, names);
}

bool sgf_read_information(struct record *record, const char *name, const char *value)
{
    if (is(name, "PB") || is(name, "PW"))
        copy_line(record->names[is(name, "PB") ? COLOR_BLACK : COLOR_WHITE], RECORD_TEXT_SIZE,
                  value);
    else if (is(name, "DT"))
        copy_line(record->date, sizeof record->date, value);
    else if (is(name, "TM") || is(name, "OT"))
        copy_line(is(name, "TM") ? record->time_text : record->overtime_text, RECORD_TEXT_SIZE,
                  value);
    else if (is(name, "RE"))
        read_result(record, value);
    else if (is(name, "RU"))
        read_rule(record, value);
    else
        return read_own(record, name, value);
    return strlen(value) < RECORD_TEXT_SIZE;
}

/* ---- Nodes
 *
 * A node of the file becomes several where SGF's own rules demand it: for a second move, for a
 * move beside set-up stones or in the root, and for a property that stands twice. A node that says
 * nothing becomes none. */

struct place {
    node_id node;
    int moves;
    struct board board;
};

struct builder {
    const struct reading *reading;
    struct tree *tree;
    struct sgf_scanner scanner;
    struct buffer value; /* the scanner's, unescaped */
    struct place place, forks[SGF_MAX_DEPTH + 1];

    bool is_in_root;       /* of the file, which may have become several nodes */
    node_id main_line_end; /* NO_NODE until a variation closes */
    unsigned information;  /* a bit for each property that is in the tree's info */
    int skipped_depth;     /* of a variation whose rest can't be played; else 0 */
    bool has_cut_line;
    struct problem omission;

    bool node_is_open;     /* the file's node has begun to fill place.node, which has: */
    bool has_setup;        /* stones or PL */
    struct buffer comment; /* all of its C */
    char names[NODE_MAX_PROPERTIES][SGF_NAME_SIZE];
    int name_count;
};

static bool close_node(struct builder *builder)
{
    struct buffer *comment = &builder->comment;
    bool closed =
        !comment->failed && (buffer_length(comment) == 0 ||
                             tree_add_value(builder->tree, builder->place.node, "C",
                                            buffer_text(comment), buffer_length(comment)));

    buffer_clear(comment);
    builder->node_is_open = builder->has_setup = false;
    builder->name_count = 0;
    return closed || reading_fail_for_memory(builder->reading);
}

/* Makes sure that there is a node to fill, and a new one if `is_apart`. */
static bool open_node(struct builder *builder, bool is_apart)
{
    if (builder->node_is_open && !is_apart)
        return true;
    if (!close_node(builder))
        return false;
    /* The main line ended here with an empty variation, and must not go on into this one. */
    if (builder->place.node == builder->main_line_end &&
        !tree_first_child(builder->tree, builder->place.node) &&
        !tree_add_node(builder->tree, builder->place.node))
        return reading_fail_for_memory(builder->reading);
    builder->place.node = tree_add_node(builder->tree, builder->place.node);
    builder->node_is_open = true;
    return builder->place.node || reading_fail_for_memory(builder->reading);
}

static bool has_move(const struct builder *builder)
{
    return tree_move(builder->tree, builder->place.node).color != COLOR_NONE;
}

static bool has_name(const struct builder *builder, const char *name)
{
    for (int i = 0; i < builder->name_count; i++)
        if (is(builder->names[i], name))
            return true;
    return false;
}

/* Whether a property that stands again only adds to its values. */
static bool may_repeat(const struct builder *builder, const char *name)
{
    static const char *const lists[] = {"LB", "AR", "CR", "DD", "FA", "LN", "MA",
                                        "SL", "SQ", "TB", "TR", "TW", "VW", NULL};

    /* Of two that set up one point the later counts, so their order must last. */
    if (setup_color(name) >= 0)
        return builder->place.node == TREE_ROOT ||
               is(builder->names[builder->name_count - 1], name);
    return find_name(name, lists) >= 0;
}

static bool keep(struct builder *builder, const char *name, const char *text, size_t length,
                 bool is_apart)
{
    if (has_name(builder, name))
        is_apart |= builder->scanner.is_first && !may_repeat(builder, name);
    else
        is_apart |= builder->name_count == NODE_MAX_PROPERTIES;
    if (!open_node(builder, is_apart))
        return false;
    if (!has_name(builder, name))
        text_copy(builder->names[builder->name_count++], SGF_NAME_SIZE, name);
    return tree_add_value(builder->tree, builder->place.node, name, text, length) ||
           reading_fail_for_memory(builder->reading);
}

/* A slip in a variation must not cost the whole file. Takes the problem that is already set. */
static bool refuse_line(struct builder *builder)
{
    struct problem *caveat = &builder->tree->info->caveat;

    if (!builder->main_line_end)
        return reading_fail_at(builder->reading, builder->scanner.where);
    builder->skipped_depth = builder->scanner.depth;
    if (!builder->has_cut_line) {
        reading_fail_at(builder->reading, builder->scanner.where);
        caveat_add_cut(caveat, builder->reading->problem);
    }
    builder->has_cut_line = true;
    return true;
}

static bool parse_move(const char *value, int size, struct point *at)
{
    char text[SHORT_VALUE_SIZE];

    if (strspn(value, "abcdefghijklmnopqrs") == 2 && !value[2]) /* as nearly all are */
        return sgf_parse_point(value, size, at);
    copy_line(text, sizeof text, value);
    *at = POINT_PASS;
    return !*text || text_equal_folded(text, "pass") ||
           (text_equal_folded(text, "tt") && size <= LARGEST_SIZE_WITH_TT_PASS) ||
           sgf_parse_point(text, size, at);
}

static bool read_move(struct builder *builder, const char *name, const char *value)
{
    struct problem *problem = builder->reading->problem;
    struct place *place = &builder->place;
    struct move move = {.color = is(name, "B") ? COLOR_BLACK : COLOR_WHITE};

    if (!parse_move(value, place->board.size, &move.at)) {
        problem_format(problem, "%s[%.31s] is not a point such as hh", name, value);
        return refuse_line(builder);
    }
    if (!record_check_move(builder->tree->info, place->moves + 1, move.at,
                           board_at(&place->board, move.at) != COLOR_NONE, problem))
        return refuse_line(builder);
    if (!open_node(builder, place->node == TREE_ROOT || builder->has_setup || has_move(builder)))
        return false;
    tree_put_move(builder->tree, place->node, move);
    board_play(&place->board, &move, 1);
    place->moves++;
    return true;
}

static bool keep_setup(struct builder *builder, const char *name, const char *text, bool is_apart)
{
    if (!keep(builder, name, text, strlen(text), is_apart || has_move(builder)))
        return false;
    builder->has_setup = true;
    return true;
}

static bool read_setup(struct builder *builder, const char *name, const char *value)
{
    int size = builder->place.board.size;
    char text[SHORT_VALUE_SIZE];
    struct point_set area;

    copy_line(text, sizeof text, value);
    if (!*text)
        return true;
    if (!sgf_parse_area(text, size, &area)) {
        problem_format(builder->reading->problem, "%s[%.20s] is not on a %dx%d board", name, value,
                       size, size);
        return refuse_line(builder);
    }
    setup_apply(&builder->place.board, &area, (enum color)setup_color(name));
    return keep_setup(builder, name, text, has_name(builder, name) && !may_repeat(builder, name));
}

static bool read_comment(struct builder *builder, const char *value)
{
    if (!*value)
        return true;
    if (!open_node(builder, false))
        return false;
    if (buffer_length(&builder->comment) > 0)
        buffer_add_char(&builder->comment, '\n');
    buffer_add_text(&builder->comment, value);
    return true;
}

/* Returns whether the tree's info now holds all that the value says. */
static bool read_root(struct builder *builder, const char *name, const char *value)
{
    struct record *info = builder->tree->info;
    int index = sgf_find_information(name);

    if (is(name, "GN") && !info->rule_is_stated && text_mentions(value, " rule"))
        record_guess_rule(info, value); /* where the ORC server puts it */
    if (index < 0 || builder->information >> index & 1U)
        return false;
    builder->information |= 1U << index;
    return sgf_read_information(info, name, value);
}

static bool read_value(struct builder *builder)
{
    static const char *const about_the_file[] = {"FF", "GM", "CA", "AP", "SZ", NULL};
    const struct sgf_scanner *scanner = &builder->scanner;
    /* Other programs reject a file that has a digit in a name. FA is 5A's other name. */
    const char *name = is(scanner->name, "5A") ? "FA" : scanner->name;

    sgf_unescape(&builder->value, scanner->raw, scanner->length);
    const char *value = buffer_text(&builder->value);
    if (builder->value.failed)
        return reading_fail_for_memory(builder->reading);
    if (is(name, "B") || is(name, "W"))
        return read_move(builder, name, value);
    if (is(name, "LB"))
        return keep(builder, name, value, strlen(value), false);
    if (is(name, "C"))
        return read_comment(builder, value);
    if (setup_color(name) >= 0)
        return read_setup(builder, name, value);
    if (is(name, "PL"))
        return keep_setup(builder, name, text_mentions(value, "w") || *value == '2' ? "W" : "B",
                          has_name(builder, name));
    if (find_name(name, about_the_file) >= 0 ||
        (builder->is_in_root && read_root(builder, name, value)))
        return true;
    if (strpbrk(name, "0123456789")) {
        problem_format(&builder->omission, "%s is left out, since SGF allows no digit in a name",
                       name);
        return true;
    }
    /* In the root, the writer may add a property of this name itself. */
    return keep(builder, name, scanner->raw, scanner->length,
                builder->place.node == TREE_ROOT && sgf_find_information(name) >= 0);
}

static bool read_token(struct builder *builder, enum sgf_token token, enum sgf_token previous)
{
    int depth = builder->scanner.depth;

    if (token == SGF_ERROR)
        return reading_fail_at(builder->reading, builder->scanner.where);
    if (builder->skipped_depth > 0 && depth >= builder->skipped_depth)
        return true;
    if (token == SGF_VALUE)
        return read_value(builder);
    if (token == SGF_NODE && previous == SGF_OPEN && builder->is_in_root)
        return true;
    builder->is_in_root = false;
    if (!close_node(builder))
        return false;
    if (token == SGF_OPEN)
        builder->forks[depth] = builder->place;
    if (token == SGF_CLOSE) {
        if (!builder->main_line_end)
            builder->main_line_end = builder->place.node;
        builder->place = builder->forks[depth + 1];
        builder->skipped_depth = 0;
    }
    return true;
}

/* ---- Games */

/* The size may follow the moves, so it is looked for first. */
static bool read_size(struct builder *builder, struct sgf_scanner scanner)
{
    const struct reading *reading = builder->reading;
    char text[SHORT_VALUE_SIZE];
    int64_t width;
    int64_t height;

    for (enum sgf_token token; (token = sgf_scan(&scanner, reading->problem)) != SGF_CLOSE;) {
        if (token == SGF_ERROR)
            return reading_fail_at(reading, scanner.where);
        if (!is(scanner.name, "SZ"))
            continue;
        sgf_unescape(&builder->value, scanner.raw, scanner.length);
        if (builder->value.failed)
            return reading_fail_for_memory(reading);
        copy_line(text, sizeof text, buffer_text(&builder->value));
        const char *second = text_split(text, ':');
        if (!text_to_number(text, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &width) ||
            (second && !text_to_number(second, width, width, &height)))
            return FAIL_AT(reading, scanner.where, "SZ[%.20s] is not a square board of %d to %d",
                           buffer_text(&builder->value), BOARD_MIN_SIZE, BOARD_MAX_SIZE);
        builder->tree->info->options.size = (int)width;
        builder->tree->info->size_is_stated = true;
    }
    return true;
}

static bool read_game(struct builder *builder, const char *start)
{
    const struct reading *reading = builder->reading;
    struct tree *tree = builder->tree;
    struct board first;

    tree_clear(tree);
    if (reading->size != 0)
        tree->info->options.size = reading->size;
    builder->scanner = (struct sgf_scanner){.next = start + 1, .depth = 1};
    if (!read_size(builder, builder->scanner))
        return false;
    builder->place = (struct place){TREE_ROOT, 0, {.size = tree->info->options.size}};
    builder->is_in_root = builder->node_is_open = true;
    builder->main_line_end = NO_NODE;
    builder->has_cut_line = false;
    builder->information = 0;
    builder->omission.text[0] = '\0';
    for (enum sgf_token token, previous = SGF_OPEN; builder->scanner.depth > 0; previous = token) {
        token = sgf_scan(&builder->scanner, reading->problem);
        if (!read_token(builder, token, previous))
            return false;
    }
    caveat_add(&tree->info->caveat, &builder->omission);
    tree_position(tree, TREE_ROOT, &first);
    return tree_put_position(tree, TREE_ROOT, &first) || reading_fail_for_memory(reading);
}

bool sgf_read(const struct reading *reading)
{
    struct builder *builder = calloc(1, sizeof *builder);
    bool ok = true;

    if (!builder)
        return reading_fail_for_memory(reading);
    builder->reading = reading;
    builder->tree = reading->tree;
    for (const char *at = reading->text; ok && (at = sgf_find(at)); at = builder->scanner.next)
        ok = read_game(builder, at) && reading_deliver_tree(reading);
    buffer_free(&builder->value);
    buffer_free(&builder->comment);
    free(builder);
    return ok;
}
