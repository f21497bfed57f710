#include "common/game/point.h"

#include <assert.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

enum { FAR_OFF_BOARD = 1000 };

static uint32_t peek(const char *cursor)
{
    return text_fold(text_next(&cursor));
}

static bool take(const char **cursor, char wanted)
{
    if (peek(*cursor) != (uint32_t)wanted)
        return false;
    text_next(cursor);
    return true;
}

static void skip_space(const char **cursor)
{
    *cursor += text_leading_space(*cursor);
}

static bool take_letter(const char **cursor, int *index)
{
    uint32_t letter = peek(*cursor);

    if (letter < 'a' || letter > 'z')
        return false;
    text_next(cursor);
    *index = (int)(letter - 'a');
    return true;
}

/* People count from 1. */
static bool take_number(const char **cursor, int *index)
{
    bool negative = take(cursor, '-');
    const char *start = *cursor;
    int value = 0;

    for (uint32_t digit; (digit = peek(*cursor) - '0') <= 9; text_next(cursor))
        value = int_min(value * 10 + (int)digit, FAR_OFF_BOARD);
    *index = (negative ? -value : value) - 1;
    return *cursor != start;
}

bool point_parse(const char *text, struct point *at)
{
    skip_space(&text);
    bool bracketed = take(&text, '(');
    skip_space(&text);
    if (!take_letter(&text, &at->col) && !take_number(&text, &at->col))
        return false;
    skip_space(&text);
    take(&text, ',');
    skip_space(&text);
    if (!take_number(&text, &at->row))
        return false;
    skip_space(&text);
    if (bracketed && !take(&text, ')'))
        return false;
    skip_space(&text);
    return *text == '\0';
}

bool point_parse_move(const char *text, struct point *at)
{
    if (point_parse(text, at))
        return true;
    *at = POINT_PASS;
    skip_space(&text);
    for (const char *letter = "pass"; *letter; letter++)
        if (!take(&text, *letter))
            return false;
    skip_space(&text);
    return *text == '\0';
}

bool point_is_in_numbers(const char *text)
{
    int column;

    skip_space(&text);
    take(&text, '(');
    skip_space(&text);
    return take_number(&text, &column);
}

bool point_parse_listed(const char **cursor, struct point *at)
{
    if (!take_letter(cursor, &at->col) || !take_number(cursor, &at->row))
        return false;
    return point_within(*at, BOARD_MAX_SIZE) && (**cursor == '\0' || take(cursor, ','));
}

struct point_name point_name(struct point at)
{
    struct point_name name = {{(char)('a' + at.col)}};
    int number = at.row + 1;
    int length = 1;

    if (point_is_pass(at))
        return (struct point_name){"pass"};
    assert(point_within(at, BOARD_MAX_SIZE));
    if (number >= 10)
        name.text[length++] = (char)('0' + number / 10);
    name.text[length] = (char)('0' + number % 10);
    return name;
}

struct point_name point_spell(struct point at, bool in_numbers)
{
    struct point_name name = point_name(at);

    if (in_numbers && !point_is_pass(at))
        text_format(name.text, sizeof name.text, "%d %d", at.col + 1, at.row + 1);
    return name;
}

void point_list_write(struct buffer *out, const struct point *points, int count)
{
    if (count == 0)
        buffer_add_char(out, '-');
    for (int i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(out, ',');
        buffer_add_text(out, point_name(points[i]).text);
    }
}

bool point_list_parse(const char *list, struct point points[], int capacity, int *count)
{
    *count = 0;
    if (strcmp(list, "-") == 0)
        return true;
    while (*list) {
        size_t length = strcspn(list, ",");
        char word[16];
        text_format(word, sizeof word, "%.*s", (int)length, list);
        if (*count == capacity || !point_parse_move(word, &points[(*count)++]))
            return false;
        list += length + (list[length] == ',');
    }
    return true;
}
