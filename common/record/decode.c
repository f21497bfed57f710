#include "common/record/decode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "common/base/text.h"

enum { DECODINGS_MAX = 3 };

static const char chinese[] = "GB18030"; /* which includes GBK and GB2312 */
static const char western[] = "WINDOWS-1252";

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
        if ((step = utf8_decode(bytes + at, length - at, &character)) == 0)
            return false;
    return true;
}

/* Converts all it can, and puts a replacement character for each `unit` of bytes that it can't. */
static void convert(iconv_t converter, const char *bytes, size_t length, size_t unit,
                    struct buffer *out)
{
    char *in = (char *)bytes; /* iconv does not write to it */

    while (length > 0) {
        char chunk[1024];
        char *end = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &in, &length, &end, &room) == (size_t)-1 && errno != E2BIG;
        buffer_add(out, chunk, sizeof chunk - room);
        if (stuck) {
            size_t skipped = unit < length ? unit : length;
            buffer_add_text(out, REPLACEMENT_TEXT);
            in += skipped;
            length -= skipped;
        }
    }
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

/* SGF's CA property, unless it claims Unicode. */
static bool find_declared(const char *bytes, size_t length, char name[32])
{
    for (size_t at = 0; at < length; at++) {
        if (!starts_with(bytes + at, length - at, "CA["))
            continue;
        size_t count = 0;
        for (at += 3; at < length && bytes[at] != ']' && count < 31; at++)
            name[count++] = bytes[at];
        name[count] = '\0';
        if (text_mentions(name, "gb"))
            text_copy(name, 32, chinese);
        /* glibc's own SHIFT_JIS turns a backslash into a yen sign, which ends SGF's escapes. */
        if (text_mentions(name, "shift") || text_mentions(name, "sjis") ||
            text_mentions(name, "kanji"))
            text_copy(name, 32, "CP932");
        return count > 0 && !text_mentions(name, "utf") && !strchr(name, '/');
    }
    return false;
}

/* Some GBK characters are valid two-byte UTF-8 too. Chinese in real UTF-8 takes three bytes. */
static bool is_declared_gbk(const char *bytes, size_t length)
{
    char declared[32];

    for (size_t at = 0; at < length; at++)
        if ((unsigned char)bytes[at] >= 0xE0)
            return false;
    return find_declared(bytes, length, declared) && strcmp(declared, chinese) == 0;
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

static bool open_converter(const char *encoding, iconv_t *converter)
{
    *converter = iconv_open("UTF-8", encoding);
    return (intptr_t)*converter != -1;
}

static bool to_utf8(const char *bytes, size_t length, int attempt, struct buffer *out)
{
    const char *utf16 = find_utf16(bytes, length);
    const char *candidates[DECODINGS_MAX] = {utf16};
    int count = utf16 != NULL;
    char declared[32];
    iconv_t converter;

    if (!utf16 && (!is_utf8(bytes, length) || is_declared_gbk(bytes, length))) {
        bool chinese_first = looks_chinese(bytes, length);
        if (find_declared(bytes, length, declared) && open_converter(declared, &converter)) {
            iconv_close(converter);
            candidates[count++] = declared;
        }
        candidates[count++] = chinese_first ? chinese : western;
        candidates[count++] = chinese_first ? western : chinese;
    }
    if (attempt >= int_max(count, 1))
        return false;
    if (count == 0 || !open_converter(candidates[attempt], &converter)) {
        buffer_add(out, bytes, length);
        return true;
    }
    if (utf16)
        convert(converter, bytes, length, 2, out);
    else
        convert_mixed(converter, bytes, length, out);
    iconv_close(converter);
    return true;
}

bool decode(const char *bytes, size_t length, int attempt, struct buffer *text)
{
    enum { BYTE_ORDER_MARK = 0xFEFF, NO_BREAK_SPACE = 0xA0, DOS_END_OF_FILE = 0x1A };
    struct buffer raw = {0};
    bool decoded = to_utf8(bytes, length, attempt, &raw);
    const char *end = buffer_text(&raw) + buffer_length(&raw);

    buffer_clear(text);
    for (const char *at = buffer_text(&raw); at < end;) {
        char encoded[UTF8_MAX_BYTES];
        uint32_t character = text_next(&at);
        at += character == 0;
        if (character == '\r' && *at != '\n' && *at != '\r')
            character = '\n';
        if (character == NO_BREAK_SPACE)
            character = ' ';
        if (character != '\r' && character != BYTE_ORDER_MARK && character != DOS_END_OF_FILE)
            buffer_add(text, encoded, utf8_encode(character, encoded));
    }
    text->failed |= raw.failed;
    buffer_free(&raw);
    return decoded;
}
