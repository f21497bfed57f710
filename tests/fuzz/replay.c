/* Runs a fuzz target on the files that it is given, so that any compiler can test the corpus. */
#include <stdio.h>

#include "tests/fuzz/fuzz.h"

int main(int argc, char *argv[])
{
    static uint8_t data[1 << 20];

    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file && fprintf(stderr, "%s\n", argv[i]) > 0);
        size_t size = fread(data, 1, sizeof data, file);
        REQUIRE(feof(file) && fclose(file) == 0);
        LLVMFuzzerTestOneInput(data, size);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
