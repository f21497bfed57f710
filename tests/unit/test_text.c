#include "tests/unit/unit.h"

#include <string.h>

#include "common/base/buffer.h"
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
        cmocka_unit_test(cutting_keeps_whole_characters),
        cmocka_unit_test(sanitizing_leaves_nothing_that_a_terminal_obeys),
        cmocka_unit_test(numbers_are_bounded),
        cmocka_unit_test(a_secret_equals_only_itself),
        cmocka_unit_test(a_buffer_is_a_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
