#include "engine/protocol/input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"

enum { PEEK_BYTES = 64 }; /* of a line: room for any command's name */

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* There must be room. */
static void read_more(struct input *input)
{
    ssize_t count;

    memmove(input->ahead, input->ahead + input->start, input->end - input->start);
    input->end -= input->start;
    input->start = 0;
    do
        count =
            read(input->descriptor, input->ahead + input->end, sizeof input->ahead - input->end);
    while (count < 0 && errno == EINTR);
    if (count > 0)
        input->end += (size_t)count;
    else
        input->has_ended = true;
}

char *input_take_line(struct input *input)
{
    size_t length = 0;

    for (;;) {
        if (input->start == input->end && !input->has_ended)
            read_more(input);
        bool is_last = input->start == input->end;
        char byte = (char)(is_last ? '\n' : input->ahead[input->start++]);
        if (!ends_line(byte)) {
            input->line[length] = byte;
            length += length + 1 < sizeof input->line;
            continue;
        }
        input->line[length] = '\0';
        char *line = text_trim(input->line);
        if (*line || is_last)
            return *line ? line : NULL;
        length = 0;
    }
}

bool input_fetch(struct input *input)
{
    struct pollfd wanted = {.fd = input->descriptor, .events = POLLIN};

    if (input->has_ended || input->end - input->start == sizeof input->ahead ||
        poll(&wanted, 1, 0) <= 0)
        return false;
    read_more(input);
    return true;
}

static bool begins_with(const char *line, size_t length, const char *const words[])
{
    char copy[PEEK_BYTES] = "";
    char *rest = memcpy(copy, line, length < sizeof copy ? length : sizeof copy - 1);
    const char *word = text_next_word(&rest);

    return word && (!words || text_keyword(word, words) >= 0);
}

bool input_holds(const struct input *input, const char *const words[])
{
    size_t start = input->start;

    for (size_t at = start; at <= input->end; at++) {
        if (at == input->end ? !input->has_ended : !ends_line(input->ahead[at]))
            continue;
        if (begins_with(input->ahead + start, at - start, words))
            return true;
        start = at + 1;
    }
    return false;
}
