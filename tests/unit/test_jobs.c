/* The engines' job queue, with the test in the engines' place. */
#include "tests/unit/unit.h"

#include "server/core/origin.h"

enum { FAILED = -1 };

static struct rig rig;

/* A job that is known by the seed of its question. */
struct probe {
    struct job job;
    int id;
    int calls, score;
    int repeats; /* how often it submits itself again from its callback */
};

static void ask(struct job *job, struct question *question)
{
    question->seed = CONTAINER_OF(job, struct probe, job)->id;
}

static void answered(struct job *job, const struct answer *answer)
{
    struct probe *probe = CONTAINER_OF(job, struct probe, job);

    probe->calls++;
    probe->score = answer ? answer->score : FAILED;
    if (probe->calls <= probe->repeats)
        job_submit(job, rig.core, NULL, 100);
}

static const struct job_type urgent = {JOB_URGENT, ask, answered};
static const struct job_type background = {JOB_BACKGROUND, ask, answered};

static void open_rig(int engines)
{
    rig_open(&rig, &(struct core_config){.max_engines = engines, .has_engine = true}, 1);
}

static void submit(struct probe *probe, int id, const struct job_type *type)
{
    *probe = (struct probe){.id = id};
    job_init(&probe->job, type);
    job_submit(&probe->job, rig.core, NULL, 100);
}

/* The id of the job that the worker gets, or 0. */
static int take(int worker)
{
    struct question question;

    return core_next_question(rig.core, worker, &question) ? question.seed : 0;
}

static void answer(int worker, int score)
{
    core_answer(rig.core, worker, score == FAILED ? NULL : &(struct answer){.score = score});
}

TEST(an_answer_or_a_failure_is_delivered_once_and_in_a_pass)
{
    struct probe probes[2];

    open_rig(2);
    submit(&probes[0], 1, &urgent);
    submit(&probes[1], 2, &urgent);
    assert_int_equal(take(0), 1);
    assert_int_equal(take(1), 2);
    answer(1, FAILED);
    answer(0, 42);
    assert_int_equal(probes[0].calls + probes[1].calls, 0);
    rig_run(&rig);
    rig_run(&rig);
    assert_true(probes[0].calls == 1 && probes[0].score == 42);
    assert_true(probes[1].calls == 1 && probes[1].score == FAILED);
    assert_false(job_is_pending(&probes[0].job));
    rig_close(&rig);
}

TEST(an_urgent_job_overtakes_the_background)
{
    struct probe probes[2];

    open_rig(1);
    submit(&probes[0], 1, &background);
    submit(&probes[1], 2, &urgent);
    assert_int_equal(take(0), 2);
    answer(0, 0);
    assert_int_equal(take(0), 1);
    answer(0, 0);
    rig_run(&rig);
    rig_close(&rig);
}

TEST(the_background_leaves_an_engine_for_the_computers_move)
{
    struct probe probes[2];
    struct question question;

    open_rig(2);
    submit(&probes[0], 1, &background);
    submit(&probes[1], 2, &background);
    assert_int_equal(take(0), 0);
    assert_int_equal(take(1), 1);
    rig_say(&rig, rig_connect(&rig, "a"), "JOIN bot=8 color=white\n");
    assert_true(core_next_question(rig.core, 0, &question));
    assert_int_equal(question.ms, BOT_MOVE_MS); /* the job that waits does not hurry it */
    job_cancel(&probes[0].job);
    job_cancel(&probes[1].job);
    rig_close(&rig);
}

TEST(a_job_that_is_cancelled_at_any_stage_is_not_called_back)
{
    enum { WAITING, RUNNING, ANSWERED };
    struct probe probe;

    open_rig(1);
    for (int stage = WAITING; stage <= ANSWERED; stage++) {
        submit(&probe, 1, &urgent);
        if (stage >= RUNNING)
            assert_int_equal(take(0), 1);
        if (stage == ANSWERED)
            answer(0, 0);
        job_cancel(&probe.job);
        if (stage == RUNNING)
            answer(0, 0);
        rig_run(&rig);
        assert_int_equal(take(0), 0);
        assert_int_equal(probe.calls, 0);
    }
    rig_close(&rig);
}

TEST(a_job_that_is_submitted_again_hears_only_the_new_answer)
{
    struct probe probe = {.id = 1};

    open_rig(2);
    job_init(&probe.job, &urgent);
    for (int worker = 0; worker < 2; worker++) {
        job_submit(&probe.job, rig.core, origin_get(rig.core, "nobody is connected"), 100);
        assert_int_equal(take(worker), 1);
    }
    answer(1, 2);
    answer(0, 1);
    rig_run(&rig);
    assert_true(probe.calls == 1 && probe.score == 2);
    assert_true(list_is_empty(&rig.core->origins));
    rig_close(&rig);
}

TEST(background_jobs_with_many_questions_take_turns)
{
    struct probe probes[2];

    open_rig(1);
    for (int i = 0; i < 2; i++) {
        submit(&probes[i], i + 1, &background);
        probes[i].repeats = 2;
    }
    for (int i = 0; i < 6; i++) {
        assert_int_equal(take(0), i % 2 + 1);
        answer(0, 0);
        rig_run(&rig);
    }
    assert_int_equal(take(0), 0);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_or_a_failure_is_delivered_once_and_in_a_pass),
        cmocka_unit_test(an_urgent_job_overtakes_the_background),
        cmocka_unit_test(the_background_leaves_an_engine_for_the_computers_move),
        cmocka_unit_test(a_job_that_is_cancelled_at_any_stage_is_not_called_back),
        cmocka_unit_test(a_job_that_is_submitted_again_hears_only_the_new_answer),
        cmocka_unit_test(background_jobs_with_many_questions_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
