#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

enum { IDEOGRAPHIC_SPACE = 0x3000, IDEOGRAPHIC_COMMA = 0x3001 };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t sequence_length(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t count = length > 0 ? sequence_length((unsigned char)bytes[0]) : 0;

    if (count == 0 || count > length)
        return 0;
    uint32_t value = (unsigned char)bytes[0];
    if (count > 1)
        value &= 0x7FU >> count;
    for (size_t i = 1; i < count; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (value < smallest[count] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return count;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    if (character < 0x80) {
        bytes[0] = (char)character;
        return 1;
    }
    size_t count = 2 + (size_t)(character >= 0x800) + (size_t)(character >= 0x10000);
    for (size_t i = count - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)((0xF00U >> count & 0xF0) | character);
    return count;
}

uint32_t text_next_wide(const char **cursor)
{
    uint32_t character = 0;
    /* A NUL is no continuation byte, so this never reads past the end. */
    size_t length = utf8_decode(*cursor, UTF8_MAX_BYTES, &character);

    *cursor += length ? length : 1;
    return length ? character : REPLACEMENT_CHARACTER;
}

uint32_t text_fold_wide(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - (0xFF01 - '!');
    if (character == IDEOGRAPHIC_SPACE)
        return ' ';
    return character == IDEOGRAPHIC_COMMA ? ',' : character;
}

/* U+2028 and U+2029 count, since many programs split lines at them. */
static bool is_control(uint32_t character)
{
    return (character < 0x20 && character != '\t') || (character >= 0x7F && character <= 0x9F) ||
           character == 0x2028 || character == 0x2029;
}

static bool overrides_direction(uint32_t character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

enum text_fault text_check(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        size_t step = utf8_decode(bytes + at, length - at, &character);
        if (step == 0)
            return TEXT_NOT_UTF8;
        if (is_control(character))
            return TEXT_HAS_CONTROL;
        at += step;
    }
    return TEXT_CLEAN;
}

void text_sanitize(char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t step = utf8_decode(bytes + at, length - at, &character);
        step += step == 0;
        if (character == '\t')
            bytes[at] = ' ';
        else if (is_control(character) || overrides_direction(character))
            memset(bytes + at, '?', step);
        at += step;
    }
}

void text_drop_direction_overrides(char *text)
{
    char *kept = text;

    for (const char *at = text, *next = text; *at; at = next) {
        if (overrides_direction(text_next(&next)))
            continue;
        memmove(kept, at, (size_t)(next - at));
        kept += next - at;
    }
    *kept = '\0';
}

static void drop_cut_character(char *text, size_t length)
{
    size_t last = length;

    while (last > 0 && is_continuation(text[last - 1]))
        last--;
    if (last > 0 && sequence_length((unsigned char)text[last - 1]) > length - last + 1)
        text[last - 1] = '\0';
}

void text_copy(char *target, size_t size, const char *source)
{
    size_t length = strnlen(source, size - 1);
    bool cut = source[length] != '\0';

    memmove(target, source, length);
    target[length] = '\0';
    if (cut)
        drop_cut_character(target, length);
}

void text_vformat(char *target, size_t size, const char *format, va_list args)
{
    int length = vsnprintf(target, size, format, args);

    if (length < 0)
        target[0] = '\0';
    else if ((size_t)length >= size)
        drop_cut_character(target, size - 1);
}

void text_format(char *target, size_t size, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_vformat(target, size, format, args);
    va_end(args);
}

size_t text_leading_space(const char *text)
{
    const char *end = text;

    for (const char *next = text; text_fold(text_next(&next)) == ' ';)
        end = next;
    return (size_t)(end - text);
}

char *text_trim(char *text)
{
    size_t length = 0;

    text += text_leading_space(text);
    for (const char *next = text; *next;)
        if (text_fold(text_next(&next)) != ' ')
            length = (size_t)(next - text);
    text[length] = '\0';
    return text;
}

char *text_split(char *text, char separator)
{
    for (const char *next = text; *next;) {
        ptrdiff_t at = next - text;
        if (text_fold(text_next(&next)) == (uint32_t)separator) {
            text[at] = '\0';
            return text + (next - text);
        }
    }
    return NULL;
}

char *text_next_word(char **cursor)
{
    char *word = *cursor + text_leading_space(*cursor);

    if (!*word)
        return NULL;
    char *rest = text_split(word, ' ');
    *cursor = rest ? rest : word + strlen(word);
    return word;
}

bool text_equal_folded(const char *a, const char *b)
{
    while (*a && *b)
        if (text_fold(text_next(&a)) != text_fold(text_next(&b)))
            return false;
    return !*a && !*b;
}

bool text_mentions(const char *text, const char *word)
{
    for (; *text; text_next(&text)) {
        const char *letter = word;
        for (const char *at = text; *letter && text_fold(text_next(&at)) == (uint32_t)*letter;)
            letter++;
        if (!*letter)
            return true;
    }
    return false;
}

int text_keyword(const char *typed, const char *const keywords[])
{
    for (int i = 0; keywords[i]; i++)
        if (text_equal_folded(typed, keywords[i]))
            return i;
    return -1;
}

bool text_to_number(const char *typed, int64_t low, int64_t high, int64_t *number)
{
    int64_t value = 0;

    if (!*typed)
        return false;
    while (*typed) {
        uint32_t digit = text_fold(text_next(&typed)) - '0';
        if (digit > 9 || value > (INT64_MAX - 9) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (value < low || value > high)
        return false;
    *number = value;
    return true;
}

bool text_equal_secret(const char *secret, const char *guess)
{
    volatile unsigned difference = 0;
    size_t at = 0;

    /* The guess's NUL is compared too, and `at` stops on the secret's without a branch. */
    for (size_t i = 0, length = strlen(guess); i <= length; i++) {
        difference |= (unsigned char)(secret[at] ^ guess[i]);
        at += secret[at] != '\0';
    }
    return difference == 0;
}

void text_write_hex(char *target, const unsigned char *bytes, size_t count)
{
    static const char digits[] = "0123456789abcdef";

    for (size_t i = 0; i < count; i++) {
        *target++ = digits[bytes[i] >> 4];
        *target++ = digits[bytes[i] & 15];
    }
    *target = '\0';
}
