/* Any bytes into the record readers. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {NULL, "a.pos"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        REQUIRE(round_trip_file(&(struct record_source){
            .bytes = (const char *)data, .length = size, .name = names[i]}));
    return 0;
}
