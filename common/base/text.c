#include "common/base/text.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { IDEOGRAPHIC_COMMA = 0x3001 };

static const utf8proc_property_t *properties_of(uint32_t character)
{
    return utf8proc_get_property((utf8proc_int32_t)character);
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    utf8proc_int32_t value;
    utf8proc_ssize_t count =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, &value);

    if (count <= 0)
        return 0;
    *character = (uint32_t)value;
    return (size_t)count;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
}

uint32_t text_next_wide(const char **cursor)
{
    uint32_t character = 0;
    size_t length = utf8_decode(*cursor, strnlen(*cursor, UTF8_MAX_BYTES), &character);

    *cursor += length ? length : 1;
    return length ? character : REPLACEMENT_CHARACTER;
}

uint32_t text_fold_wide(uint32_t character)
{
    utf8proc_int32_t narrow = 0;

    if (properties_of(character)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE &&
        utf8proc_decompose_char((utf8proc_int32_t)character, &narrow, 1,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL) == 1 &&
        narrow < 0x80)
        return (uint32_t)narrow;
    return character == IDEOGRAPHIC_COMMA ? ',' : character;
}

/* The line and paragraph separators count, since many programs split lines at them. */
static bool is_control(uint32_t character)
{
    int category = properties_of(character)->category;

    return (category == UTF8PROC_CATEGORY_CC && character != '\t') ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static bool overrides_direction(uint32_t character)
{
    switch (properties_of(character)->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
        return true;
    default:
        return false;
    }
}

/* Nearly every byte on the wire is one, and needs no call of the library. */
static bool is_printable_ascii(char byte)
{
    return byte >= ' ' && byte <= '~';
}

enum text_fault text_check(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        if (is_printable_ascii(bytes[at])) {
            at++;
            continue;
        }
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
        uint32_t character = text_next(&next);
        if (!is_printable_ascii(*at) && overrides_direction(character))
            continue;
        memmove(kept, at, (size_t)(next - at));
        kept += next - at;
    }
    *kept = '\0';
}

static size_t sequence_length(char lead)
{
    return (size_t)utf8proc_utf8class[(unsigned char)lead];
}

static void drop_cut_character(char *text, size_t length)
{
    size_t last = length;

    while (last > 0 && sequence_length(text[last - 1]) == 0)
        last--;
    if (last > 0 && sequence_length(text[last - 1]) > length - last + 1)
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
