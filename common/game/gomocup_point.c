#include "common/game/gomocup_point.h"

#include "common/base/text.h"

struct gomocup_name gomocup_point_name(struct point at, int size)
{
    struct gomocup_name name;

    text_format(name.text, sizeof name.text, "%d,%d", at.col, size - 1 - at.row);
    return name;
}

bool gomocup_point_parse(const char *text, int size, struct point *at)
{
    char x[32];
    int64_t col;
    int64_t from_top;

    text_copy(x, sizeof x, text);
    char *y = text_split(x, ',');
    if (!y || strlen(text) >= sizeof x || !text_to_number(text_trim(x), 0, size - 1, &col) ||
        !text_to_number(text_trim(y), 0, size - 1, &from_top))
        return false;
    *at = (struct point){(int)col, size - 1 - (int)from_top};
    return true;
}
