#include "common/base/name.h"

#include <string.h>
#include <utf8proc.h>

enum { BRAILLE_BLANK = 0x2800 };

/* Unicode keeps these for future characters that draw nothing. utf8proc knows only assigned ones.
 */
static bool is_reserved_as_invisible(uint32_t character)
{
    return character == 0x2065 || (character >= 0xFFF0 && character <= 0xFFF8) ||
           (character >= 0xE0000 && character <= 0xE0FFF);
}

/* With a character that draws nothing, two names could look alike. */
static bool is_invisible(uint32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)character);

    return property->category == UTF8PROC_CATEGORY_ZS ||
           property->category == UTF8PROC_CATEGORY_CF || property->ignorable || character == '\t' ||
           character == BRAILLE_BLANK || is_reserved_as_invisible(character);
}

bool name_check(const char *name, struct problem *problem)
{
    int count = 0;

    if (text_check(name, strlen(name)) != TEXT_CLEAN || strstr(name, REPLACEMENT_TEXT))
        return FAIL(problem, "a name must be UTF-8 with no control character");
    if (strcmp(name, "-") == 0)
        return FAIL(problem, "'-' means nobody, so choose another name");
    for (const char *next = name; *next; count++) {
        uint32_t character = text_next(&next);
        uint32_t folded = text_fold(character);
        if (is_invisible(character))
            return FAIL(problem, "a name can't hold a space or an invisible character");
        if (folded == '=' || folded == ',' || folded == '#')
            return FAIL(problem, "a name can't hold '=', ',' or '#'");
    }
    if (count < 1 || count > NAME_MAX_CHARS)
        return FAIL(problem, "a name has 1 to %d characters", NAME_MAX_CHARS);
    return true;
}

static unsigned char lower(char byte)
{
    return (unsigned char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

bool name_equal(const char *a, const char *b)
{
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

uint64_t name_hash(const char *name, uint64_t seed)
{
    uint64_t hash = seed;

    for (; *name; name++) {
        hash = (hash ^ lower(*name)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

static bool is_check_mark(utf8proc_int32_t character)
{
    return character == 0x221A || character == 0x2611 || character == 0x2705 ||
           character == 0x2713 || character == 0x2714 || character == 0x1F5F8;
}

/* Small Cyrillic and Greek letters that, as they are or as capitals, are drawn like Latin ones. */
static utf8proc_int32_t latin_twin(utf8proc_int32_t character)
{
    static const uint_least32_t twins[] = U"авекмнорстухѕіјαβεζηικμνορτυχ";
    static const char latin[] = "abekmhopctyxsijabezhikmnoptyx";

    for (size_t i = 0; latin[i]; i++)
        if (twins[i] == (uint_least32_t)character)
            return latin[i];
    return character;
}

struct canonical_name name_canonical(const char *name)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                      UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    enum { LONGEST = NAME_MAX_CHARS * 18 };
    utf8proc_int32_t characters[LONGEST + 1];
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, characters, LONGEST, options);
    utf8proc_ssize_t kept = 0;
    struct canonical_name canonical;

    for (utf8proc_ssize_t i = 0; i < count && count <= LONGEST; i++)
        if (!is_check_mark(characters[i]))
            characters[kept++] = latin_twin(characters[i]);
    bool is_encoded = utf8proc_reencode(characters, kept, options) >= 0;
    text_copy(canonical.text, sizeof canonical.text, is_encoded ? (const char *)characters : "");
    return canonical;
}
