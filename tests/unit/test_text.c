#include "tests/unit/unit.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "common/base/buffer.h"
#include "common/base/name.h"
#include "common/base/text.h"

TEST(every_character_survives_encoding_and_surrogates_do_not)
{
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX_BYTES];
        uint32_t decoded = 0;
        size_t length = utf8_encode(character, bytes);
        bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(utf8_decode(bytes, length, &decoded), surrogate ? 0 : length);
        assert_int_equal(decoded, surrogate ? 0 : character);
        assert_int_equal(utf8_decode(bytes, length - 1, &decoded), 0);
    }
}

/* The invisible and control characters, which release 0.1.0 refused in a name. */
static const struct {
    uint32_t first, last;
} released_invisible[] = {
    {0x0000, 0x0020},   {0x007F, 0x009F},   {0x00A0, 0x00A0},   {0x00AD, 0x00AD},
    {0x034F, 0x034F},   {0x0600, 0x0605},   {0x061C, 0x061C},   {0x06DD, 0x06DD},
    {0x070F, 0x070F},   {0x0890, 0x0891},   {0x08E2, 0x08E2},   {0x115F, 0x1160},
    {0x1680, 0x1680},   {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x2000, 0x200F},
    {0x2028, 0x202F},   {0x205F, 0x206F},   {0x2800, 0x2800},   {0x3000, 0x3000},
    {0x3164, 0x3164},   {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},
    {0xFFF0, 0xFFFB},   {0x110BD, 0x110BD}, {0x110CD, 0x110CD}, {0x13430, 0x1343F},
    {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF},
};

static bool release_refused(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(released_invisible); i++)
        if (character >= released_invisible[i].first && character <= released_invisible[i].last)
            return true;
    return wcschr(L"=,#＝，＃、\uFFFD", (wchar_t)character) != NULL;
}

static bool is_refused(uint32_t character)
{
    char name[1 + UTF8_MAX_BYTES + 1] = "a";
    struct problem problem;

    utf8_encode(character, name + 1);
    return !name_check(name, &problem);
}

/* A server does not start from a database that holds a name which it refuses. */
TEST(a_name_may_hold_the_same_characters_as_in_the_release)
{
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
        bool is_new_to_library = category == UTF8PROC_CATEGORY_CN && release_refused(character);
        if (category != UTF8PROC_CATEGORY_CS && !is_new_to_library &&
            is_refused(character) != release_refused(character))
            fail_msg("U+%04X", (unsigned)character);
    }
    assert_true(is_refused(0x2065) && is_refused(0xFFF0) && is_refused(0xE0FFF));
}

TEST(only_the_full_width_forms_of_ascii_are_folded)
{
    for (uint32_t character = 0x80; character <= 0x10FFFF; character++)
        if (character >= L'！' && character <= L'～')
            assert_int_equal(text_fold_wide(character), character - L'！' + '!');
        else if (character != L'\u3000' && character != L'、')
            assert_int_equal(text_fold_wide(character), character);
    assert_true(text_equal_folded("Ｈ８\u3000、", "h8 ,"));
}

TEST(cutting_keeps_whole_characters)
{
    char text[6];

    text_copy(text, sizeof text, "五子棋");
    assert_string_equal(text, "五");
    text_format(text, sizeof text, "ab%s", "五子");
    assert_string_equal(text, "ab五");
}

TEST(sanitizing_leaves_nothing_that_a_terminal_obeys)
{
    char text[] = "a\033[2J\xC2\x9B\t\xFF五\x7F";

    text_sanitize(text, strlen(text));
    assert_string_equal(text, "a?[2J?? ?五?");
}

TEST(numbers_are_bounded)
{
    int64_t number = 0;

    assert_true(text_to_number("２6", 3, 26, &number));
    assert_int_equal(number, 26);
    assert_false(text_to_number("27", 3, 26, &number));
    assert_false(text_to_number("", 0, 26, &number));
    assert_false(text_to_number("5x", 0, 26, &number));
    assert_false(text_to_number("18446744073709551621", 0, INT64_MAX, &number));
}

TEST(a_secret_equals_only_itself)
{
    assert_true(text_equal_secret("key", "key"));
    assert_true(text_equal_secret("", ""));
    assert_false(text_equal_secret("key", "ke"));
    assert_false(text_equal_secret("key", "keykey"));
    assert_false(text_equal_secret("key", ""));
    assert_false(text_equal_secret("", "key"));
}

TEST(a_buffer_is_a_queue)
{
    struct buffer buffer = {0};
    uint64_t seed = 2;
    unsigned added = 0;
    unsigned drained = 0;

    for (int step = 0; step < 2000; step++) {
        for (unsigned count = seeded_random(&seed, 300); count > 0; count--)
            buffer_add_char(&buffer, (char)('a' + added++ % 26));
        unsigned count = seeded_random(&seed, added - drained + 1);
        for (unsigned i = 0; i < count; i++)
            assert_int_equal(buffer_text(&buffer)[i], 'a' + drained++ % 26);
        buffer_drain(&buffer, count);
        assert_int_equal(strlen(buffer_text(&buffer)), added - drained);
    }
    buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_encoding_and_surrogates_do_not),
        cmocka_unit_test(a_name_may_hold_the_same_characters_as_in_the_release),
        cmocka_unit_test(only_the_full_width_forms_of_ascii_are_folded),
        cmocka_unit_test(cutting_keeps_whole_characters),
        cmocka_unit_test(sanitizing_leaves_nothing_that_a_terminal_obeys),
        cmocka_unit_test(numbers_are_bounded),
        cmocka_unit_test(a_secret_equals_only_itself),
        cmocka_unit_test(a_buffer_is_a_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
