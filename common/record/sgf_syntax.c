#include "common/record/sgf_syntax.h"

#include <string.h>

static const char spaces[] = " \t\n\v\f";

static bool is_upper(char byte)
{
    return (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9'); /* there is a 5A */
}

static bool is_lower(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

static const char *skip_name(const char *at)
{
    while (is_upper(*at) || is_lower(*at))
        at++;
    return at;
}

static const char *skip_space(const char *at)
{
    for (size_t more = 1; more > 0; at += more)
        more = strspn(at, spaces) ? strspn(at, spaces) : text_leading_space(at);
    return at;
}

/* Old files pad a name with small letters, as in "AddBlack"; careless ones use only those. */
static const char *read_name(const char *at, char name[8])
{
    const char *end = skip_name(at);
    bool has_capital = false;
    size_t length = 0;

    for (const char *letter = at; letter < end; letter++)
        has_capital |= *letter >= 'A' && *letter <= 'Z';
    for (; at < end && length < 7; at++)
        if (is_upper(*at) || !has_capital)
            name[length++] = (char)(is_lower(*at) ? *at - 'a' + 'A' : *at);
    name[length] = '\0';
    return end;
}

/* Without a semicolon, only a familiar name tells a game from prose such as "(round[2])". */
static bool is_familiar(const char *at)
{
    static const char *const familiar[] = {"FF", "GM", "SZ", "CA", "AP", "B",  "W",
                                           "AB", "AW", "PL", "PB", "PW", "GN", "EV",
                                           "DT", "RE", "RU", "C",  NULL};
    char name[8];

    read_name(at, name);
    return text_keyword(name, familiar) >= 0;
}

const char *sgf_find(const char *text)
{
    for (; (text = strchr(text, '(')); text++) {
        const char *node = skip_space(text + 1);
        const char *name = *node == ';' ? skip_space(node + 1) : node;
        const char *after = skip_space(skip_name(name));
        bool has_property = after > name && *after == '[';
        if (*node == ';' ? has_property || *name == ';' : has_property && is_familiar(name))
            return text;
    }
    return NULL;
}

static const char *skip_value(const char *at)
{
    while (*at && *at != ']')
        at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == ']');
}

/* Returns the B or W of the node whose properties start here, or NULL. */
static const char *find_move(const char *at)
{
    for (at = skip_space(at); skip_name(at) > at;) {
        char name[8];
        const char *end = read_name(at, name);
        if (strcmp(name, "B") == 0 || strcmp(name, "W") == 0)
            return at;
        for (at = skip_space(end); *at == '[';)
            at = skip_space(skip_value(at));
    }
    return NULL;
}

/* Returns what follows the closing bracket, or NULL if there is none. */
static const char *read_value(const char *at, struct buffer *value)
{
    buffer_clear(value);
    for (at++; *at && *at != ']'; at++) {
        bool escaped = *at == '\\' && at[1];
        at += escaped;
        if (!(escaped && *at == '\n'))
            buffer_add_char(value, *at);
    }
    return *at ? at + 1 : NULL;
}

struct walk {
    const struct reading *reading;
    sgf_visitor *visit;
    void *context;
    bool on_main_line;
    struct buffer value;
    const char *root; /* where the first node starts */
    const char *node; /* where the current one does */
    const char *move; /* of the current node, or NULL */
};

static const char *read_property(struct walk *walk, const char *at)
{
    struct sgf_property property = {
        .where = at, .node = walk->node, .precedes_move = walk->move && at < walk->move};

    at = skip_space(read_name(at, property.name));
    if (*at != '[' || !*property.name) {
        problem_format(walk->reading->problem, "expected a property such as B[hh], not '%.*s'",
                       (int)int64_min((int64_t)strcspn(property.where, "\n"), 12), property.where);
        reading_fail_at(walk->reading, property.where);
        return NULL;
    }
    for (const char *end; *at == '['; at = skip_space(end)) {
        end = read_value(at, &walk->value);
        if (walk->value.failed) {
            reading_fail_for_memory(walk->reading);
            return NULL;
        }
        if (!end) {
            problem_format(walk->reading->problem, "%s[ is never closed: is the file cut short?",
                           property.name);
            reading_fail_at(walk->reading, at);
            return NULL;
        }
        property.value = buffer_text(&walk->value);
        property.raw = at;
        property.raw_length = (size_t)(end - at);
        if (walk->on_main_line && !walk->visit(walk->reading, &property, walk->context))
            return NULL;
    }
    return at;
}

static bool check_depth(const struct reading *reading, const char *at, int depth)
{
    if (!*at)
        return FAIL_AT(reading, at - (at[-1] == '\n'),
                       "the game has no closing ')': is the file cut short?");
    return depth <= SGF_MAX_DEPTH ||
           FAIL_AT(reading, at, "variations are nested more than %d deep", SGF_MAX_DEPTH);
}

const char *sgf_walk(const struct reading *reading, const char *start, sgf_visitor *visit,
                     void *context)
{
    struct walk walk = {.reading = reading,
                        .visit = visit,
                        .context = context,
                        .on_main_line = true,
                        .root = skip_space(start + 1)};
    const char *at = start + 1;

    for (int depth = 1; at && depth > 0;) {
        at = skip_space(at);
        if (!check_depth(reading, at, depth)) {
            at = NULL;
        } else if (*at == '(' || *at == ')') {
            reading->record->had_variations |= *at == '(' && !walk.on_main_line;
            walk.on_main_line &= *at == '('; /* which is the first branch each time */
            depth += *at++ == '(' ? 1 : -1;
        } else if (*at == ';') {
            walk.move = at == walk.root ? NULL : find_move(at + 1);
            walk.node = at++;
        } else {
            at = read_property(&walk, at);
        }
    }
    buffer_free(&walk.value);
    return at;
}
