#include "common/game/point_set.h"

#include <string.h>

static uint32_t used_columns(const struct point_set *set)
{
    uint32_t columns = 0;

    for (int row = 0; row < BOARD_MAX_SIZE; row++)
        columns |= set->rows[row];
    return columns;
}

bool point_set_is_empty(const struct point_set *set)
{
    return used_columns(set) == 0;
}

void point_set_spell(struct buffer *out, const struct point_set *set, bool in_numbers)
{
    const char *separator = "";

    for (uint32_t columns = used_columns(set); columns; columns &= columns - 1) {
        for (struct point at = {__builtin_ctz(columns), 0}; at.row < BOARD_MAX_SIZE; at.row++) {
            if (!point_set_has(set, at))
                continue;
            buffer_add_text(out, separator);
            buffer_add_text(out, point_spell(at, in_numbers).text);
            separator = in_numbers ? ", " : ",";
        }
    }
    if (!*separator)
        buffer_add_char(out, '-');
}

void point_set_write(struct buffer *out, const struct point_set *set)
{
    point_set_spell(out, set, false);
}

bool point_set_parse(const char *text, struct point_set *set)
{
    *set = (struct point_set){0};
    if (strcmp(text, "-") == 0)
        return true;
    for (struct point at; *text; point_set_add(set, at))
        if (!point_parse_listed(&text, &at))
            return false;
    return true;
}
