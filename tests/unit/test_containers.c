#include "tests/unit/unit.h"

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/base/timers.h"

enum { COUNT = 300 };

static int fired;

static void count_firing(struct timer *timer)
{
    assert_true(timer->due == NEVER);
    fired++;
}

TEST(the_next_timer_is_always_the_earliest)
{
    struct timers timers = {0};
    struct timer all[COUNT];
    uint64_t seed = 3;
    int due_by_half = 0;

    for (int i = 0; i < COUNT; i++)
        assert_true(timers_register(&timers, &all[i], count_firing));
    for (int step = 0; step < 5000; step++) {
        int64_t due = seeded_random(&seed, 3) == 0 ? NEVER : seeded_random(&seed, 1000);
        int64_t earliest = NEVER;
        timers_set(&timers, &all[seeded_random(&seed, COUNT)], due);
        for (int i = 0; i < COUNT; i++)
            earliest = int64_min(earliest, all[i].due);
        assert_true(timers_next(&timers) == earliest);
    }
    for (int i = 0; i < COUNT; i++)
        due_by_half += all[i].due <= 500;
    while (timers_fire_next(&timers, 500))
        continue;
    assert_int_equal(fired, due_by_half);
    assert_true(timers_next(&timers) > 500);
    timers_free(&timers);
}

TEST(a_table_finds_every_bearer_of_a_name_after_growing)
{
    struct hash_table table;
    struct hash_entry entries[COUNT];
    char names[COUNT][16];
    int found = 0;

    assert_true(hash_init(&table, 4));
    for (int i = 0; i < COUNT; i++) {
        text_format(names[i], sizeof names[i], "name%d", i % 100);
        hash_add(&table, &entries[i], names[i]);
    }
    hash_remove(&table, &entries[107]);
    hash_remove(&table, &entries[107]);
    HASH_EACH_MATCH (entry, &table, "NAME7") {
        assert_true(entry == &entries[7] || entry == &entries[207]);
        found++;
    }
    assert_int_equal(found, 2);
    assert_null(hash_find(&table, "name100"));
    hash_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_timer_is_always_the_earliest),
        cmocka_unit_test(a_table_finds_every_bearer_of_a_name_after_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
