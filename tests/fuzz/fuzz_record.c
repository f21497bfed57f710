/* Any bytes into the record readers. What can be read must come back the same from each writer. */
#include <string.h>

#include "common/base/text.h"
#include "common/record/record.h"
#include "tests/fuzz/fuzz.h"

struct round_trip {
    const struct record *original;
    enum record_format format;
    int games;
};

static bool compare(void *context, const struct record *again, struct problem *problem)
{
    struct round_trip *trip = context;
    const struct record *first = trip->original;

    (void)problem;
    trip->games++;
    REQUIRE(again->move_count == first->move_count && again->options.size == first->options.size);
    for (int i = 0; i < first->move_count; i++)
        REQUIRE(point_equal(again->moves[i].at, first->moves[i].at));
    if (trip->format != FORMAT_SGF)
        return true;
    REQUIRE(memcmp(&again->options.setup, &first->options.setup, sizeof first->options.setup) == 0);
    REQUIRE(again->options.first == first->options.first);
    REQUIRE(again->has_result == first->has_result && again->winner == first->winner);
    return true;
}

static bool write_and_read(void *context, const struct record *record, struct problem *problem)
{
    (void)context;
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        REQUIRE(text_check(record->names[color], strlen(record->names[color])) == TEXT_CLEAN);
    for (enum record_format format = FORMAT_SGF; format <= FORMAT_MOVES; format++) {
        struct round_trip trip = {record, format, 0};
        struct buffer text = {0};
        if (record_write(&text, record, format, problem) &&
            (format != FORMAT_MOVES || record->move_count > 0)) {
            REQUIRE(!strchr(buffer_text(&text), '\033'));
            REQUIRE(records_read(buffer_text(&text), buffer_length(&text), record->options.size,
                                 compare, &trip, problem));
            REQUIRE(trip.games == 1);
        }
        buffer_free(&text);
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};

    if (!records_read((const char *)data, size, 0, write_and_read, NULL, &problem))
        REQUIRE(strncmp(problem.text, "line ", strlen("line ")) == 0);
    return 0;
}
