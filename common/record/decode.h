/* From the bytes of a user's file to text. Files lie about their encoding, so the bytes decide. */
#ifndef COMMON_RECORD_DECODE_H
#define COMMON_RECORD_DECODE_H

#include "common/base/buffer.h"

/* Gives UTF-8 with LF line ends. A file that is not Unicode could be in several encodings:
 * `attempt` counts from the likeliest. Returns false when there is no further one. */
bool decode(const char *bytes, size_t length, int attempt, struct buffer *text);

#endif
