#include "tests/unit/unit.h"

#include "client/text/refusal.h"

static struct sentence explain(const char *code, const char *detail, const char *arguments)
{
    return refusal_explain(&(struct message){
        .kind = MSG_ERR, .word = code, .text = "ENGLISH", .detail = detail, .argument = arguments});
}

#define assert_explained(detail, arguments, expected)                                              \
    assert_has(explain("busy", detail, arguments).text, expected)

TEST(a_detail_is_worded_in_the_forms_terms)
{
    assert_explained("option-value", "option=size values=3..26 value=9=9",
                     "\"Board size\" takes 3..26, not '9=9'");
    assert_explained("option-differs", "value=renju option=rule", "\"Rule\" is renju");
    assert_explained("opening-step", "can=swap,stay,fly",
                     "swap colours, or keep your colour, or fly");
    assert_explained("offer-open", "name={offer}%s offer=undo", "{offer}%s asks for an undo");
}

TEST(points_are_in_numbers_for_whoever_types_them)
{
    static const char ban[] = "point=c1 ban=double-three lines=a1,b1,c1+c1,c2,c3";

    assert_explained("forbidden", ban, "c1, which makes a double three: a1,b1,c1 and c1,c2,c3");
    narrate_use_numbers(true);
    assert_explained("forbidden", ban, "3 1, which makes a double three: 1 1, 2 1, 3 1 and 3 1,");
    assert_explained("occupied", "point=a99 color=black", "a99 already");
    narrate_use_numbers(false);
}

TEST(without_a_usable_detail_the_code_is_worded)
{
    assert_has(explain("occupied", NULL, NULL).text, "ENGLISH");
    assert_has(explain("occupied", "newer", "point=h8").text, "that point already holds");
    assert_has(explain("occupied", "occupied", "point color=black").text,
               "that point already holds");
    assert_has(explain("newer", "newer", NULL).text, "(newer)");
    for (enum error_code code = ERR_NONE; code < ERR_COUNT; code++)
        assert_null(strstr(explain(error_names[code], "newer", NULL).text, "ENGLISH"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_detail_is_worded_in_the_forms_terms),
        cmocka_unit_test(points_are_in_numbers_for_whoever_types_them),
        cmocka_unit_test(without_a_usable_detail_the_code_is_worded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
