#include "common/record/decode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "common/base/text.h"

enum { GUESSES = 2 };

static const char chinese[] = "GB18030"; /* which includes GBK and GB2312 */

static bool is_high(char byte)
{
    return (unsigned char)byte >= 0x80;
}

static bool starts_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static const char *find_utf16(const char *bytes, size_t length)
{
    if (starts_with(bytes, length, "\xFF\xFE") ||
        (length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF") ||
        (length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        return "UTF-16BE";
    return NULL;
}

/* The length of the non-ASCII UTF-8 at the start, and of its longest character. */
static size_t measure_utf8(const char *bytes, size_t length, size_t *longest)
{
    size_t at = 0;
    uint32_t character;

    *longest = 0;
    for (size_t step; (step = utf8_decode(bytes + at, length - at, &character)) > 1; at += step)
        *longest = step > *longest ? step : *longest;
    return at;
}

static bool is_utf8(const char *bytes, size_t length)
{
    uint32_t character;

    for (size_t at = 0, step; at < length; at += step)
        if ((step = is_high(bytes[at]) ? utf8_decode(bytes + at, length - at, &character) : 1) == 0)
            return false;
    return true;
}

/* Converts all it can, and puts a replacement character for each `unit` of bytes that it can't.
 * With a `unit` of 0 it stops there instead, and returns false. */
static bool convert(iconv_t converter, const char *bytes, size_t length, size_t unit,
                    struct buffer *out)
{
    char *in = (char *)bytes; /* iconv does not write to it */

    while (length > 0) {
        char chunk[1024];
        char *end = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &in, &length, &end, &room) == (size_t)-1 && errno != E2BIG;
        if (length == 0) /* some encodings hold a letter back, in case an accent follows */
            (void)iconv(converter, NULL, NULL, &end, &room);
        buffer_add(out, chunk, sizeof chunk - room);
        if (stuck && unit == 0)
            return false;
        if (stuck) {
            size_t skipped = unit < length ? unit : length;
            buffer_add_text(out, REPLACEMENT_TEXT);
            in += skipped;
            length -= skipped;
        }
    }
    return true;
}

/* A file can have UTF-8 names and GBK comments. Short GBK words often pass for two-byte UTF-8, so
 * only a whole run with a longer character is believed. */
static void convert_mixed(iconv_t converter, const char *bytes, size_t length, struct buffer *out)
{
    size_t done = 0;

    for (size_t at = 0, longest; at < length; at++) {
        if (!is_high(bytes[at]) || (at > 0 && is_high(bytes[at - 1])))
            continue;
        size_t run = measure_utf8(bytes + at, length - at, &longest);
        if (longest < 3 || (at + run < length && is_high(bytes[at + run])))
            continue;
        convert(converter, bytes + done, at - done, 1, out);
        buffer_add(out, bytes + at, run);
        done = at + run;
    }
    convert(converter, bytes + done, length - done, 1, out);
}

/* The name under which iconv does what is meant. */
static const char *canonical(const char *name)
{
    if (text_mentions(name, "gb"))
        return chinese;
    /* glibc's own SHIFT_JIS turns a backslash into a yen sign, which ends SGF's escapes. */
    if (text_mentions(name, "shift") || text_mentions(name, "sjis") || text_mentions(name, "kanji"))
        return "CP932";
    return name;
}

/* iconv would take "" for the locale's encoding, and what follows a slash for an option. */
static bool open_converter(const char *encoding, iconv_t *converter)
{
    if (!*encoding || strchr(encoding, '/'))
        return false;
    *converter = iconv_open("UTF-8", canonical(encoding));
    return (intptr_t)*converter != -1;
}

static bool is_known(const char *name)
{
    iconv_t converter;

    if (!open_converter(name, &converter))
        return false;
    iconv_close(converter);
    return true;
}

bool encoding_check(const char *name, struct problem *problem)
{
    return is_known(name) ||
           FAIL(problem,
                "unknown encoding '%.40s': try gbk, big5, shift_jis, cp1251, cp1252 or utf-8",
                name);
}

/* SGF's CA property, unless it claims Unicode. */
static bool find_declared(const char *bytes, size_t length, char name[32])
{
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != 'C' || !starts_with(bytes + at, length - at, "CA["))
            continue;
        size_t count = 0;
        for (at += 3; at < length && bytes[at] != ']' && count < 31; at++)
            name[count++] = bytes[at];
        name[count] = '\0';
        return !text_mentions(name, "utf") && is_known(name);
    }
    return false;
}

static bool has_long_character(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at++)
        if ((unsigned char)bytes[at] >= 0xE0)
            return true;
    return false;
}

/* Some GBK characters are valid two-byte UTF-8 too. Chinese in real UTF-8 takes three bytes. */
static bool is_declared_gbk(const char *bytes, size_t length)
{
    char declared[32];

    return !has_long_character(bytes, length) && find_declared(bytes, length, declared) &&
           canonical(declared) == chinese;
}

/* Chinese has high bytes in pairs, while a European accent stands alone. */
static bool looks_chinese(const char *bytes, size_t length)
{
    size_t high = 0;
    size_t pairs = 0;

    for (size_t at = 0; at < length; at++) {
        high += is_high(bytes[at]);
        pairs += at > 0 && is_high(bytes[at]) && is_high(bytes[at - 1]);
    }
    return pairs * 4 >= high;
}

void decoder_open(struct decoder *decoder, const char *name, enum decoder_kind kind)
{
    text_copy(decoder->name, sizeof decoder->name, name);
    decoder->kind = open_converter(name, &decoder->converter) ? kind : DECODER_UTF8;
}

static void open_guess(struct decoder *decoder, const char *bytes, size_t length, int attempt)
{
    bool is_chinese = looks_chinese(bytes, length) == (attempt == 0);

    decoder_open(decoder, is_chinese ? "GBK" : "Windows-1252", DECODER_GUESSED);
}

bool decoder_for_text(struct decoder *decoder, const char *bytes, size_t length, int attempt)
{
    const char *utf16 = find_utf16(bytes, length);
    char declared[32];

    *decoder = (struct decoder){0};
    if (utf16 && attempt == 0)
        decoder_open(decoder, utf16, DECODER_UTF16);
    if (utf16 || (is_utf8(bytes, length) && !is_declared_gbk(bytes, length)))
        return attempt == 0;
    int guess = attempt - find_declared(bytes, length, declared);
    if (guess < 0)
        decoder_open(decoder, declared, DECODER_DECLARED);
    else if (guess < GUESSES)
        open_guess(decoder, bytes, length, guess);
    return guess < GUESSES;
}

void decoder_for_code_page(struct decoder *decoder, const char *bytes, size_t length)
{
    *decoder = (struct decoder){0};
    if (length > 0 && !(is_utf8(bytes, length) && has_long_character(bytes, length)))
        open_guess(decoder, bytes, length, 0);
}

void decoder_close(struct decoder *decoder)
{
    if (decoder->kind != DECODER_UTF8)
        iconv_close(decoder->converter);
    decoder->kind = DECODER_UTF8;
}

static void add_tidily(struct buffer *text, const char *at, const char *end)
{
    enum { BYTE_ORDER_MARK = 0xFEFF, NO_BREAK_SPACE = 0xA0, DOS_END_OF_FILE = 0x1A };

    while (at < end) {
        char encoded[UTF8_MAX_BYTES];
        uint32_t character = (unsigned char)*at;
        size_t step = is_high(*at) ? utf8_decode(at, (size_t)(end - at), &character) : 1;
        at += step ? step : 1;
        if (step == 0)
            character = REPLACEMENT_CHARACTER;
        if (character == '\r' && (at == end || (*at != '\n' && *at != '\r')))
            character = '\n';
        if (character == NO_BREAK_SPACE)
            character = ' ';
        if (character == '\r' || character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE)
            continue;
        if (character < 0x80)
            buffer_add_char(text, (char)character);
        else
            buffer_add(text, encoded, utf8_encode(character, encoded));
    }
}

bool decode(const struct decoder *decoder, const char *bytes, size_t length, struct buffer *text)
{
    struct buffer raw = {0};
    bool is_whole = true;

    buffer_clear(text);
    if (decoder->kind == DECODER_UTF8) {
        add_tidily(text, bytes, bytes + length);
        return true;
    }
    if (decoder->kind == DECODER_NAMED)
        is_whole = convert(decoder->converter, bytes, length, 0, &raw);
    else if (decoder->kind == DECODER_UTF16)
        convert(decoder->converter, bytes, length, 2, &raw);
    else
        convert_mixed(decoder->converter, bytes, length, &raw);
    add_tidily(text, buffer_text(&raw), buffer_text(&raw) + buffer_length(&raw));
    text->failed |= raw.failed;
    buffer_free(&raw);
    return is_whole;
}

void decode_likeliest(const char *bytes, size_t length, struct buffer *text)
{
    struct decoder decoder;

    if (!decoder_for_text(&decoder, bytes, length, 0) || !decode(&decoder, bytes, length, text))
        text->failed = true;
    decoder_close(&decoder);
}

struct problem decoder_caveat(const struct decoder *decoder)
{
    struct problem caveat = {""};

    if (decoder->kind == DECODER_GUESSED)
        problem_format(&caveat,
                       "the text is not UTF-8, and is taken to be %s: --encoding names "
                       "another encoding",
                       decoder->name);
    return caveat;
}
