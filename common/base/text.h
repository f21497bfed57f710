/* UTF-8 text as people type it, whatever the locale.
 *
 * To "fold" a character is to turn its full-width form into ASCII and upper case into lower. */
#ifndef COMMON_BASE_TEXT_H
#define COMMON_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/util.h"

enum { UTF8_MAX_BYTES = 4, REPLACEMENT_CHARACTER = 0xFFFD };

#define REPLACEMENT_TEXT "\xEF\xBF\xBD"

enum text_fault { TEXT_CLEAN, TEXT_NOT_UTF8, TEXT_HAS_CONTROL };

/* Returns the length of the first character, or 0 where the bytes are not UTF-8. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

uint32_t text_next_wide(const char **cursor);
uint32_t text_fold_wide(uint32_t character);

/* Steps over one character. Gives 0 at the end and REPLACEMENT_CHARACTER for a bad byte. */
static inline uint32_t text_next(const char **cursor)
{
    uint32_t character = (unsigned char)**cursor;

    if (character >= 0x80)
        return text_next_wide(cursor);
    *cursor += character != 0;
    return character;
}

static inline uint32_t text_fold(uint32_t character)
{
    if (character >= 0x80)
        character = text_fold_wide(character);
    if (character == '\t')
        return ' ';
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

/* A tab is a space here, not a control character. */
enum text_fault text_check(const char *bytes, size_t length);
/* Makes text safe for a terminal: bad bytes, control and direction characters become '?'. */
void text_sanitize(char *bytes, size_t length);
/* Removes the characters that could make the rest of a line read backwards. */
void text_drop_direction_overrides(char *text);

/* Both cut what does not fit at a character's edge. */
void text_copy(char *target, size_t size, const char *source);
void text_format(char *target, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *target, size_t size, const char *format, va_list args) PRINTF_LIKE(3, 0);

/* The number of bytes of space, tab and U+3000 at the start. */
size_t text_leading_space(const char *text);
/* Cuts the space from both ends, in place. */
char *text_trim(char *text);
/* Cuts the next word out of the text, in place. NULL when none is left. */
char *text_next_word(char **cursor);
/* Cuts at the first character that folds to `separator` and returns the rest, or NULL. */
char *text_split(char *text, char separator);

bool text_equal_folded(const char *a, const char *b);
/* Finds `word`, which is in lower case, in either case and width. */
bool text_mentions(const char *text, const char *word);
/* The index of `typed` in a list that ends with NULL, or -1. */
int text_keyword(const char *typed, const char *const keywords[]);
/* Reads a whole number from `low` to `high`, with nothing after it. */
MUST_CHECK bool text_to_number(const char *typed, int64_t low, int64_t high, int64_t *number);

/* `target` has room for two digits a byte, and a NUL. */
void text_write_hex(char *target, const unsigned char *bytes, size_t count);

/* Takes a time that depends on the length of `guess` alone. */
bool text_equal_secret(const char *secret, const char *guess);

#endif
