/* A manager's lines. While the engine thinks it can look at what has come, and take it later. */
#ifndef ENGINE_PROTOCOL_INPUT_H
#define ENGINE_PROTOCOL_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "common/base/limits.h"

/* What lies further ahead than this waits in the pipe, unseen. */
enum { INPUT_AHEAD_BYTES = 64 * 1024 };

/* One that is zeroed but for its descriptor is ready for use. */
struct input {
    int descriptor;
    bool has_ended; /* nothing comes after what is in `ahead` */
    size_t start, end;
    char ahead[INPUT_AHEAD_BYTES];
    char line[ENGINE_LINE_MAX_BYTES];
};

/* Waits for the next line that is not blank. NULL at the end. What does not fit is dropped. */
char *input_take_line(struct input *input);
/* Reads what has come, without waiting. Returns whether anything has, the end included. */
bool input_fetch(struct input *input);
/* Whether a line that has been fetched begins with one of the words, in either case. Their list
 * ends with NULL. If there is no list, any word will do. */
bool input_holds(const struct input *input, const char *const words[]);

#endif
