/* From the bytes of a user's file to text. Files lie about their encoding, so unless the user names
 * one, the bytes decide. */
#ifndef COMMON_RECORD_DECODE_H
#define COMMON_RECORD_DECODE_H

#include <iconv.h>

#include "common/base/buffer.h"
#include "common/base/problem.h"

enum decoder_kind {
    DECODER_UTF8,
    DECODER_UTF16,
    DECODER_DECLARED, /* by SGF's CA */
    DECODER_GUESSED,
    DECODER_NAMED, /* by the user */
};

struct decoder {
    enum decoder_kind kind;
    char name[32];
    iconv_t converter;
};

/* Whether the system can read an encoding that the user names. */
MUST_CHECK bool encoding_check(const char *name, struct problem *problem);

/* Where the system lacks the encoding, the decoder reads UTF-8. */
void decoder_open(struct decoder *decoder, const char *name, enum decoder_kind kind);
/* A file that is not Unicode could be in several encodings: `attempt` counts from the likeliest.
 * Returns false when there is no further one. */
MUST_CHECK bool decoder_for_text(struct decoder *decoder, const char *bytes, size_t length,
                                 int attempt);
/* For the texts of a binary file from Windows, of which those that are not ASCII are given. */
void decoder_for_code_page(struct decoder *decoder, const char *bytes, size_t length);
void decoder_close(struct decoder *decoder);

/* Gives UTF-8 with LF line ends. A bad byte becomes a replacement character, except in a named
 * encoding: then the text ends there, and the result is false. */
MUST_CHECK bool decode(const struct decoder *decoder, const char *bytes, size_t length,
                       struct buffer *text);
/* The same for a whole text file, in its likeliest encoding. */
void decode_likeliest(const char *bytes, size_t length, struct buffer *text);
/* Empty unless the encoding is a guess. */
struct problem decoder_caveat(const struct decoder *decoder);

#endif
