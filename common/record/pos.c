/* .pos: one game on 15x15. A byte for the number of moves, then 15 x row + column for each, from 0
 * at the top left. */
#include "common/record/formats.h"

enum { SIZE = 15, POINTS = SIZE * SIZE, PASS = 240 };

bool pos_fits(const struct record_source *source)
{
    const unsigned char *bytes = (const unsigned char *)source->bytes;

    if (source->length < 2 || bytes[0] > POINTS || source->length != bytes[0] + 1U)
        return false;
    for (size_t at = 1; at < source->length; at++)
        if (bytes[at] != PASS && (bytes[at] >= POINTS || memchr(bytes + 1, bytes[at], at - 1)))
            return false;
    return true;
}

bool pos_read(const struct reading *reading)
{
    const unsigned char *bytes = (const unsigned char *)reading->source->bytes;
    int length = (int)reading->source->length;
    struct record *record = reading->record;

    if (length == 0 || bytes[0] == 0)
        return FAIL(reading->problem, "this .pos holds no moves");
    if (length <= bytes[0])
        return FAIL(reading->problem,
                    "%d moves are announced, but %d follow: is the file cut short?", bytes[0],
                    length - 1);
    record->size_is_stated = true;
    for (int i = 1; i <= bytes[0]; i++) {
        struct point at = {bytes[i] % SIZE, SIZE - 1 - bytes[i] / SIZE};
        struct move move = {bytes[i] == PASS ? POINT_PASS : at, record_next_color(record, i - 1)};
        if (!record_add_move(record, move, reading->problem))
            return false;
    }
    if (length > bytes[0] + 1)
        problem_format(&record->caveat, "what follows move %d is left out", bytes[0]);
    return reading_deliver(reading);
}
