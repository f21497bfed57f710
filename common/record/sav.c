/* Yixin-Board's .sav: lines with the height, the width and the number of moves, then a line
 * "row column" for each move, from 0 at the top left. */
#include "common/record/formats.h"

enum { HEADER_LINES = 3, MAX_NUMBERS = 2 };

static const char padding[] = " \t\",;"; /* what a spreadsheet adds, too */

struct line {
    const char *start, *end;
    int count; /* -1 if it has more numbers, or anything else */
    int numbers[MAX_NUMBERS];
};

/* The next line that is not blank. At the end of the text its count is 0. */
static struct line read_line(const char *at)
{
    while (at[strspn(at, padding)] == '\n')
        at += strspn(at, padding) + 1;

    struct line line = {.start = at, .end = at + strcspn(at, "\n")};
    while ((at += strspn(at, padding)) < line.end) {
        if (*at < '0' || *at > '9' || line.count == MAX_NUMBERS) {
            line.count = -1;
            break;
        }
        int *number = &line.numbers[line.count++];
        for (; *at >= '0' && *at <= '9'; at++)
            *number = int_min(*number * 10 + *at - '0', 100000);
    }
    return line;
}

/* Gives the header's lines, which may follow a title. */
static bool read_header(const char *text, struct line header[HEADER_LINES])
{
    struct line line = read_line(text);

    while (line.count < 0)
        line = read_line(line.end);
    for (int i = 0; i < HEADER_LINES; i++, line = read_line(line.end)) {
        header[i] = line;
        if (line.count != 1)
            return false;
    }
    return line.count == MAX_NUMBERS || header[0].start == read_line(text).start;
}

bool sav_fits(const char *text)
{
    struct line header[HEADER_LINES];

    return read_header(text, header);
}

bool sav_read(const struct reading *reading)
{
    struct record *record = reading->record;
    struct line header[HEADER_LINES] = {0};

    read_header(reading->text, header);
    int size = header[0].numbers[0];
    if (size != header[1].numbers[0] || size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)
        return FAIL_AT(reading, header[0].start, "the board is not a square of %d to %d",
                       BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    record->options.size = size;
    record->size_is_stated = true;

    int announced = header[2].numbers[0];
    for (struct line line = header[2]; (line = read_line(line.end)).count != 0;) {
        struct move move = {{line.numbers[1], size - 1 - line.numbers[0]},
                            record_next_color(record, record->move_count)};
        if (line.count != MAX_NUMBERS && record->move_count >= announced)
            continue;
        if (line.count != MAX_NUMBERS)
            return FAIL_AT(reading, line.start, "expected a move's row and column, such as 7 7");
        if (!record_add_move(record, move, reading->problem))
            return reading_fail_at(reading, line.start);
    }
    if (record->move_count != announced)
        return FAIL_AT(reading, header[2].start, "%d moves are announced, but %d follow", announced,
                       record->move_count);
    return reading_deliver(reading);
}
