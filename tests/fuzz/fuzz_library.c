/* Any bytes as the nodes of a RenLib library, with its encoding guessed and named. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const encodings[] = {NULL, "shift_jis"};
    struct buffer bytes = {0};

    buffer_add_text(&bytes, "\xFFRenLib\xFF\3\4..........");
    buffer_add(&bytes, (const char *)data, size);
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        REQUIRE(round_trip_file(&(struct record_source){.bytes = buffer_text(&bytes),
                                                        .length = buffer_length(&bytes),
                                                        .encoding = encodings[i]}));
    buffer_free(&bytes);
    return 0;
}
