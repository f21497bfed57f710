#include "common/record/sgf_syntax.h"

#include <string.h>

#include "common/base/text.h"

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
    for (;;) {
        while (*at == ' ' || (*at >= '\t' && *at <= '\f'))
            at++;
        size_t wide = (unsigned char)*at >= 0x80 ? text_leading_space(at) : 0;
        if (wide == 0)
            return at;
        at += wide;
    }
}

/* Old files pad a name with small letters, as in "AddBlack"; careless ones use only those. */
static const char *read_name(const char *at, char name[SGF_NAME_SIZE])
{
    const char *end = skip_name(at);
    bool has_capital = false;
    size_t length = 0;

    for (const char *letter = at; letter < end; letter++)
        has_capital |= *letter >= 'A' && *letter <= 'Z';
    for (; at < end && length < SGF_NAME_SIZE - 1; at++)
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
    char name[SGF_NAME_SIZE];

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

static enum sgf_token scan_value(struct sgf_scanner *scanner, const char *at,
                                 struct problem *problem)
{
    scanner->where = at;
    scanner->raw = ++at;
    while (*at && *at != ']')
        at += *at == '\\' && at[1] ? 2 : 1;
    if (!*at) {
        problem_format(problem, "%s[ is never closed: is the file cut short?", scanner->name);
        return SGF_ERROR;
    }
    scanner->length = (size_t)(at - scanner->raw);
    scanner->next = at + 1;
    return SGF_VALUE;
}

static enum sgf_token scan_property(struct sgf_scanner *scanner, const char *at,
                                    struct problem *problem)
{
    const char *bracket = skip_space(read_name(at, scanner->name));

    if (*bracket == '[' && *scanner->name)
        return scan_value(scanner, bracket, problem);
    problem_format(problem, "expected a property such as B[hh], not '%.*s'",
                   (int)int64_min((int64_t)strcspn(at, "\n"), 12), at);
    return SGF_ERROR;
}

enum sgf_token sgf_scan(struct sgf_scanner *scanner, struct problem *problem)
{
    const char *at = skip_space(scanner->next);

    scanner->where = at;
    scanner->is_first = *at != '[' || !*scanner->name;
    if (!scanner->is_first)
        return scan_value(scanner, at, problem);
    if (!*at) {
        scanner->where -= at[-1] == '\n';
        problem_format(problem, "the game has no closing ')': is the file cut short?");
        return SGF_ERROR;
    }
    if (*at != ';' && *at != '(' && *at != ')')
        return scan_property(scanner, at, problem);
    scanner->name[0] = '\0';
    scanner->next = at + 1;
    scanner->depth += (*at == '(') - (*at == ')');
    if (scanner->depth > SGF_MAX_DEPTH) {
        problem_format(problem, "variations are nested more than %d deep", SGF_MAX_DEPTH);
        return SGF_ERROR;
    }
    return *at == ';' ? SGF_NODE : *at == '(' ? SGF_OPEN : SGF_CLOSE;
}

void sgf_unescape(struct buffer *out, const char *raw, size_t length)
{
    buffer_clear(out);
    for (size_t at = 0; at < length; at++) {
        bool is_escaped = raw[at] == '\\' && at + 1 < length;
        at += is_escaped;
        if (!(is_escaped && raw[at] == '\n'))
            buffer_add_char(out, raw[at]);
    }
}

/* A file's control characters must not reach the terminal that this may be printed on. */
void sgf_escape(struct buffer *out, const char *text, const char *special)
{
    for (const char *next = text; *text; text = next) {
        uint32_t character = text_next(&next);
        if (strchr(special, *text))
            buffer_add_char(out, '\\');
        if (character == '\n' || text_check(text, (size_t)(next - text)) == TEXT_CLEAN)
            buffer_add(out, text, (size_t)(next - text));
        else
            buffer_add_char(out, ' ');
    }
}

struct sgf_point sgf_point_name(struct point at, int size)
{
    if (point_is_pass(at))
        return (struct sgf_point){""};
    return (struct sgf_point){{(char)('a' + at.col), (char)('a' + size - 1 - at.row), '\0'}};
}

bool sgf_parse_point(const char *text, int size, struct point *at)
{
    const char *rest = text;
    uint32_t col = text_fold(text_next(&rest)) - 'a';
    uint32_t row = text_fold(text_next(&rest)) - 'a';

    if (col >= BOARD_MAX_SIZE || row >= BOARD_MAX_SIZE || *rest)
        return point_parse_listed(&text, at) && !*text;
    *at = (struct point){(int)col, size - 1 - (int)row};
    return true;
}

bool sgf_parse_area(const char *text, int size, struct point_set *area)
{
    char corner[32];
    struct point first;
    struct point last;

    text_copy(corner, sizeof corner, text);
    const char *opposite = text_split(corner, ':');
    if (!sgf_parse_point(corner, size, &first) ||
        !sgf_parse_point(opposite ? opposite : corner, size, &last) || !point_within(first, size) ||
        !point_within(last, size))
        return false;
    *area = (struct point_set){0};
    for (int row = int_min(first.row, last.row); row <= int_max(first.row, last.row); row++)
        area->rows[row] =
            (2U << int_max(first.col, last.col)) - (1U << int_min(first.col, last.col));
    return true;
}
