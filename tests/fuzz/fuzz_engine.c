/* Any bytes from a Gomocup manager or an analysis board. The engine must live through them, and say
 * only what the protocol allows. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/buffer.h"
#include "engine/protocol/gomocup.h"
#include "tests/fuzz/fuzz.h"

/* Spoils the words that would lift the limits of a search, which would then look like a hang. */
static void keep_searches_short(char *text, size_t length)
{
    static const char *const words[] = {"max_node", "max_memory", "ask"};

    for (size_t at = 0; at < length; at++)
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (strncasecmp(text + at, words[i], strlen(words[i])) == 0)
                text[at] = '?';
}

static bool is_reply(const char *line)
{
    static const char *const starts[] = {"OK\n",  "SWAP\n",   "ERROR ", "UNKNOWN ",
                                         "name=", "MESSAGE ", "INFO ",  "FORBID "};

    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return isdigit((unsigned char)*line) && line[strspn(line, "0123456789, ")] == '\n';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer input = {0};
    char *output = NULL;
    size_t output_length;

    buffer_add_text(&input, "INFO max_node 40\nINFO max_memory 1\n");
    size_t start = buffer_length(&input);
    buffer_add(&input, (const char *)data, size);
    REQUIRE(!input.failed);
    keep_searches_short(input.memory + start, size);

    FILE *in = tmpfile();
    REQUIRE(in && fwrite(input.memory, buffer_length(&input), 1, in) == 1 &&
            fseek(in, 0, SEEK_SET) == 0);
    FILE *out = open_memstream(&output, &output_length);
    REQUIRE(out && gomocup_serve(fileno(in), out) && fclose(in) == 0 && fclose(out) == 0);
    for (const char *line = output; *line; line = strchr(line, '\n') + 1)
        REQUIRE(is_reply(line));
    free(output);
    buffer_free(&input);
    return 0;
}
