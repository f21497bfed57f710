/* RenLib's .lib: a tree of moves on 15x15, depth first, in units of two bytes.
 *
 * A node is a point and flags, and then perhaps more flags, a comment and a label. RenLib shows a
 * node's label on its point before the move is played, so the label goes to the parent. */
#include <stdlib.h>

#include "common/record/formats.h"

enum { SIZE = 15, HEADER_BYTES = 20, VERSION_AT = 8, NEWEST_VERSION = 304, CENTRE = 0x78 };

enum flag {
    HAS_MORE_FLAGS = 0x01,
    IS_NO_MOVE = 0x02, /* it only holds a label */
    HAS_COMMENT = 0x08,
    IS_MARKED = 0x10,
    HAS_OLD_COMMENT = 0x20,
    HAS_NO_CHILD = 0x40,
    HAS_SIBLING = 0x80,
    HAS_LABEL = 0x100,
};

static const char signature[] = "\xFFRenLib\xFF";

static bool has_signature(const struct record_source *source)
{
    return source->length >= strlen(signature) &&
           memcmp(source->bytes, signature, strlen(signature)) == 0;
}

bool renlib_fits(const struct record_source *source, bool is_named_lib)
{
    return has_signature(source) ||
           (is_named_lib && source->length > 0 && source->bytes[0] == CENTRE);
}

/* ---- Nodes as they are stored */

struct span {
    const char *start;
    size_t length;
};

struct entry {
    size_t offset;
    unsigned point, flags;
    struct span comment, label;
};

struct cursor {
    const unsigned char *bytes;
    size_t at, length;
    bool is_cut_short;
};

/* Text ends before a NUL, or in the old form with a byte whose top bit is set. */
static struct span read_text(struct cursor *cursor, bool is_old)
{
    size_t start = cursor->at;
    size_t end = start;

    while (end < cursor->length && (is_old ? cursor->bytes[end] < 0x80 : cursor->bytes[end] != 0))
        end++;
    cursor->is_cut_short |= end >= cursor->length;
    if (cursor->is_cut_short)
        return (struct span){0};
    cursor->at = (end | 1) + 1;
    return (struct span){(const char *)cursor->bytes + start, end - start + is_old};
}

/* False at the end, which may be one stray byte. */
static bool read_entry(struct cursor *cursor, struct entry *entry)
{
    const unsigned char *bytes = cursor->bytes;

    if (cursor->at + 2 > cursor->length)
        return false;
    *entry = (struct entry){
        .offset = cursor->at, .point = bytes[cursor->at], .flags = bytes[cursor->at + 1]};
    cursor->at += 2;
    if (entry->flags & HAS_MORE_FLAGS) {
        cursor->is_cut_short = cursor->at + 2 > cursor->length;
        if (cursor->is_cut_short)
            return false;
        entry->flags |= (unsigned)bytes[cursor->at + 1] << 8;
        cursor->at += 2;
    }
    if (entry->flags & (HAS_COMMENT | HAS_OLD_COMMENT))
        entry->comment = read_text(cursor, entry->flags & HAS_OLD_COMMENT);
    if (entry->flags & HAS_LABEL)
        entry->label = read_text(cursor, false);
    return !cursor->is_cut_short;
}

static bool is_ascii(struct span text)
{
    for (size_t at = 0; at < text.length; at++)
        if ((unsigned char)text.start[at] >= 0x80)
            return false;
    return true;
}

static void add_sample(struct buffer *sample, struct span text)
{
    if (is_ascii(text))
        return;
    buffer_add(sample, text.start, text.length);
    buffer_add_char(sample, '\n');
}

/* The file names no encoding, and one label is too short to tell it by. So all texts decide. */
static bool choose_decoder(const struct reading *reading, struct cursor cursor,
                           struct decoder *decoder)
{
    struct buffer sample = {0};

    if (reading->source->encoding) {
        decoder_open(decoder, reading->source->encoding, DECODER_NAMED);
        return true;
    }
    for (struct entry entry; read_entry(&cursor, &entry);) {
        if (!(entry.flags & HAS_OLD_COMMENT))
            add_sample(&sample, entry.comment);
        add_sample(&sample, entry.label);
    }
    bool is_whole = !sample.failed;
    decoder_for_code_page(decoder, buffer_text(&sample), buffer_length(&sample));
    buffer_free(&sample);
    return is_whole || reading_fail_for_memory(reading);
}

/* ---- The tree */

struct place {
    node_id node; /* NO_NODE below a move that can't be played */
    int moves;
    struct point_set stones;
    struct point_set tried; /* the points of the node's children and labels */
    bool is_revisited;      /* so that it may have others too */
};

struct library {
    const struct reading *reading;
    struct tree *tree;
    struct decoder decoder;
    struct buffer text;
    struct place place;
    struct place forks[GAME_MAX_MOVES + 1]; /* where a sibling is still to come */
    int fork_count;
    size_t dead_forks;  /* more of them, below a move that can't be played */
    bool is_unfinished; /* a sibling is still to come */
    bool has_cut_line;
};

static bool fail_at(const struct library *library, const struct entry *entry)
{
    struct problem *problem = library->reading->problem;

    return FAIL(problem, "byte %d: %s", (int)entry->offset, problem->text);
}

/* The old form is the Swedish variant of ASCII. */
static void decode_old(struct buffer *text, struct span span)
{
    static const char replaced[] = "}{|][\\";
    static const char *const letters[] = {"å", "ä", "ö", "Å", "Ä", "Ö"};

    buffer_clear(text);
    for (size_t at = 0; at < span.length; at++) {
        char byte = (char)(span.start[at] & 0x7F);
        if (byte == '\0' || byte == '\r')
            continue;
        if (strchr(replaced, byte))
            buffer_add_text(text, letters[strchr(replaced, byte) - replaced]);
        else
            buffer_add_char(text, byte);
    }
}

/* Leaves the text in library->text. */
static bool decode_span(struct library *library, const struct entry *entry, struct span span,
                        bool is_old)
{
    static const struct decoder ascii = {.kind = DECODER_UTF8};

    if (is_old) {
        decode_old(&library->text, span);
    } else if (!decode(is_ascii(span) ? &ascii : &library->decoder, span.start, span.length,
                       &library->text)) {
        problem_format(library->reading->problem, "the text is not in %s: give another --encoding",
                       library->decoder.name);
        return fail_at(library, entry);
    }
    return !library->text.failed || reading_fail_for_memory(library->reading);
}

/* A backspace parts a one-line title from the rest. Of two comments, RenLib keeps the first. */
static bool add_comment(struct library *library, const struct entry *entry, node_id node)
{
    struct buffer *text = &library->text;

    if (entry->comment.length == 0 || *tree_comment(library->tree, node))
        return true;
    if (!decode_span(library, entry, entry->comment, entry->flags & HAS_OLD_COMMENT))
        return false;
    const char *start = buffer_text(text) + (*buffer_text(text) == '\b');
    const char *parting = strchr(start, '\b');
    if (parting)
        text->memory[parting - text->memory] = parting[1] ? '\n' : '\0';
    return !*start || tree_add_value(library->tree, node, "C", start, strlen(start)) ||
           reading_fail_for_memory(library->reading);
}

static bool add_label(struct library *library, const struct entry *entry, struct point at,
                      bool is_new)
{
    node_id parent = library->place.node;

    if (entry->label.length == 0 || point_is_pass(at) ||
        (!is_new && *tree_label(library->tree, parent, at)))
        return true;
    if (!decode_span(library, entry, entry->label, false))
        return false;
    return buffer_length(&library->text) == 0 ||
           tree_add_label(library->tree, parent, at, buffer_text(&library->text)) ||
           reading_fail_for_memory(library->reading);
}

/* A pass has no point to carry a cross, and becomes SGF's hotspot. */
static bool add_mark(struct library *library, node_id node, struct point at)
{
    struct tree *tree = library->tree;
    bool added = point_is_pass(at)
                     ? tree_find_value(tree, node, "HO") || tree_set_property(tree, node, "HO", "1")
                     : tree_find_value(tree, node, "MA") || tree_add_point(tree, node, "MA", at);

    return added || reading_fail_for_memory(library->reading);
}

static void cut_line(struct library *library, const struct entry *entry)
{
    if (!library->has_cut_line) {
        fail_at(library, entry);
        caveat_add_cut(&library->tree->info->caveat, library->reading->problem);
    }
    library->has_cut_line = true;
    library->place.node = NO_NODE;
}

/* Steps down to the move. RenLib takes siblings with the same point for one. */
static bool add_move(struct library *library, const struct entry *entry, struct point at,
                     bool is_new)
{
    struct place *place = &library->place;
    struct move move = {at, place->moves % 2 ? COLOR_WHITE : COLOR_BLACK};
    node_id known = is_new ? NO_NODE : tree_find_move(library->tree, place->node, move);

    if (!record_check_move(library->tree->info, place->moves + 1, at,
                           point_set_has(&place->stones, at), library->reading->problem)) {
        cut_line(library, entry);
        return true;
    }
    place->node = known ? known : tree_add_node(library->tree, place->node);
    if (!place->node)
        return reading_fail_for_memory(library->reading);
    tree_put_move(library->tree, place->node, move);
    place->moves++;
    if (!point_is_pass(at))
        point_set_add(&place->stones, at);
    place->tried = (struct point_set){0};
    place->is_revisited = known != NO_NODE;
    return add_comment(library, entry, place->node) &&
           (!(entry->flags & IS_MARKED) || add_mark(library, place->node, at));
}

static bool add_child(struct library *library, const struct entry *entry, struct point at)
{
    struct place *place = &library->place;
    bool is_new = !place->is_revisited && !point_is_pass(at) && !point_set_has(&place->tried, at);

    if (!point_is_pass(at))
        point_set_add(&place->tried, at);
    if (entry->flags & HAS_SIBLING)
        library->forks[library->fork_count++] = *place;
    if (!add_label(library, entry, at, is_new))
        return false;
    /* RenLib lets one play on from a label, and what follows needs its stone. */
    bool is_only_label = (entry->flags & IS_NO_MOVE) && (entry->flags & HAS_NO_CHILD);
    return is_only_label || add_move(library, entry, at, is_new);
}

static bool add_entry(struct library *library, const struct entry *entry, bool is_first)
{
    struct point at = {(int)(entry->point % 16) - 1, SIZE - 1 - (int)(entry->point / 16)};

    if (entry->point == 0 && is_first)
        return add_comment(library, entry, TREE_ROOT);
    if (entry->point != 0 && !point_within(at, SIZE)) {
        problem_format(library->reading->problem, "this is no point: the library is damaged");
        return fail_at(library, entry);
    }
    if (!library->place.node)
        library->dead_forks += (entry->flags & HAS_SIBLING) != 0;
    else if (!add_child(library, entry, entry->point ? at : POINT_PASS))
        return false;
    library->is_unfinished = library->fork_count > 0;
    if (!(entry->flags & HAS_NO_CHILD))
        return true;
    if (library->dead_forks > 0)
        library->dead_forks--;
    else if (library->fork_count > 0)
        library->place = library->forks[--library->fork_count];
    return true;
}

static bool add_entries(struct library *library, struct cursor cursor)
{
    struct problem *caveats = &library->tree->info->caveat;
    struct problem caveat = decoder_caveat(&library->decoder);
    struct entry entry = {0};
    size_t first = cursor.at;

    while (read_entry(&cursor, &entry))
        if (!add_entry(library, &entry, entry.offset == first))
            return false;
    caveat_add(caveats, &caveat);
    if (cursor.is_cut_short || library->is_unfinished) {
        problem_format(&caveat, "the library ends before its last variation: is it cut short?");
        caveat_add(caveats, &caveat);
    }
    return true;
}

static bool read_header(const struct reading *reading, struct cursor *cursor)
{
    if (!has_signature(reading->source))
        return true;
    if (cursor->length < HEADER_BYTES)
        return FAIL(reading->problem, "the library ends in its header: is it cut short?");
    const unsigned char *version = cursor->bytes + VERSION_AT;
    cursor->at = HEADER_BYTES;
    return version[0] * 100 + version[1] <= NEWEST_VERSION ||
           FAIL(reading->problem, "the library has version %d.%d, and gomoku reads up to 3.4",
                version[0], version[1]);
}

bool renlib_read(const struct reading *reading)
{
    struct cursor cursor = {.bytes = (const unsigned char *)reading->source->bytes,
                            .length = reading->source->length};

    if (!read_header(reading, &cursor))
        return false;
    struct library *library = calloc(1, sizeof *library);
    if (!library)
        return reading_fail_for_memory(reading);
    library->reading = reading;
    library->tree = reading->tree;
    library->place.node = TREE_ROOT;
    tree_clear(reading->tree);
    reading->tree->info->size_is_stated = true;
    bool ok = choose_decoder(reading, cursor, &library->decoder) && add_entries(library, cursor);
    decoder_close(&library->decoder);
    buffer_free(&library->text);
    free(library);
    return ok && reading_deliver_tree(reading);
}
