#include "common/base/name.h"

#include <string.h>

/* Spaces, format characters and other characters that draw nothing, from Unicode's Zs, Cf and
 * Default_Ignorable_Code_Point, and the empty Braille cell. With them two names could look alike.
 */
static const struct {
    uint32_t first, last;
} invisible[] = {
    {0x0009, 0x0009},   {0x0020, 0x0020},   {0x00A0, 0x00A0},   {0x00AD, 0x00AD},
    {0x034F, 0x034F},   {0x0600, 0x0605},   {0x061C, 0x061C},   {0x06DD, 0x06DD},
    {0x070F, 0x070F},   {0x0890, 0x0891},   {0x08E2, 0x08E2},   {0x115F, 0x1160},
    {0x1680, 0x1680},   {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x2000, 0x200F},
    {0x2028, 0x202F},   {0x205F, 0x206F},   {0x2800, 0x2800},   {0x3000, 0x3000},
    {0x3164, 0x3164},   {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},
    {0xFFF0, 0xFFFB},   {0x110BD, 0x110BD}, {0x110CD, 0x110CD}, {0x13430, 0x1343F},
    {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF},
};

static bool is_invisible(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(invisible) && invisible[i].first <= character; i++)
        if (character <= invisible[i].last)
            return true;
    return false;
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
