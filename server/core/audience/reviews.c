#include "server/core/audience/reviews.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/core/output.h"
#include "server/core/room/wait.h"

struct review_job {
    struct core *core;
    int64_t game;
    struct review *review;
    struct job job;
    int failures; /* at this position */
    struct list readers;
    struct list in_core;
};

static struct session *first_reader(const struct review_job *job)
{
    return CONTAINER_OF(job->readers.next, struct session, in_review);
}

static void send_position(struct session *reader, int64_t game, const struct review *review,
                          int position)
{
    const struct finding *finding = &review->findings[position];
    struct buffer *line = &reader->core->scratch;

    buffer_clear(line);
    point_list_write(line, finding->line, finding->line_length);
    session_send(reader,
                 &(struct message){
                     .kind = MSG_JUDGED,
                     .number = game,
                     .moves = position,
                     .at = finding->best,
                     .argument = finding->line_length && !line->failed ? buffer_text(line) : NULL,
                     .judgement = {.chances = review_chances(review, position, COLOR_BLACK),
                                   .fault = position < review->move_count
                                                ? review_fault(review, position + 1)
                                                : FAULT_NONE}});
}

static void send_end(struct session *reader, int64_t game, const struct review *review)
{
    session_send(reader,
                 &(struct message){.kind = MSG_REVIEWED,
                                   .number = game,
                                   .color = review_loser(review),
                                   .judgement = {.losing_move = review_losing_move(review),
                                                 .larger_mistake = review_larger_mistake(review)}});
}

void reviews_send(struct session *session, int64_t game, const struct review *review)
{
    for (int position = review->move_count; position > review->next; position--)
        send_position(session, game, review, position);
    if (review_is_whole(review))
        send_end(session, game, review);
}

static void end_job(struct review_job *job)
{
    job_cancel(&job->job);
    list_remove(&job->in_core);
    free(job->review);
    free(job);
}

static void remove_reader(struct session *reader)
{
    list_remove(&reader->in_review);
    reader->review = NULL;
}

/* `why` is NULL for a review that is whole. */
static void dismiss(struct session *reader, const char *why)
{
    const struct review_job *job = reader->review;

    if (why)
        session_send(reader,
                     &(struct message){.kind = MSG_REVIEWED, .number = job->game, .word = why});
    else
        send_end(reader, job->game, job->review);
    remove_reader(reader);
    wait_release(reader);
}

void reviews_leave(struct session *session)
{
    struct review_job *job = session->review;

    if (!job)
        return;
    remove_reader(session);
    if (list_is_empty(&job->readers))
        end_job(job);
}

static bool plays_a_person(const struct seat *seat)
{
    return seat->room->state == ROOM_PLAYING && !seat->room->options.bot;
}

bool reviews_are_barred(const struct session *session)
{
    HASH_EACH_MATCH (entry, &session->core->seats_by_name, session->name)
        if (plays_a_person(CONTAINER_OF(entry, struct seat, by_name)))
            return true;
    return false;
}

static void write_question(struct job *job, struct question *question)
{
    *question = review_question(CONTAINER_OF(job, struct review_job, job)->review, REVIEW_THINK_MS);
}

/* It uses its first reader's share of the engines. */
static void submit(struct review_job *job)
{
    job_submit(&job->job, job->core, first_reader(job)->origin, REVIEW_THINK_MS);
}

static void keep(const struct review_job *job)
{
    const struct fact_sink *sink = &job->core->services.facts;
    struct buffer *text = &job->core->scratch;

    buffer_clear(text);
    review_save(text, job->review);
    if (!text->failed)
        sink->review_made(sink->context, job->game, buffer_text(text));
    scheduler_add_cost(job->core, STORE_COST_US);
}

static void take_answer(struct job *pending, const struct answer *answer)
{
    struct review_job *job = CONTAINER_OF(pending, struct review_job, job);
    struct review *review = job->review;

    job->failures = answer ? 0 : job->failures + 1;
    if (answer)
        review_take_answer(review, answer);
    if (review_is_whole(review))
        keep(job);
    if (job->failures == ENGINE_TRIES)
        core_log(job->core, LOG_FAILURE, "no engine answers: game %" PRId64 " is not reviewed",
                 job->game);
    LIST_EACH (link, &job->readers) {
        struct session *reader = CONTAINER_OF(link, struct session, in_review);
        bool is_barred = reviews_are_barred(reader);
        if (answer && !is_barred)
            send_position(reader, job->game, review, review->next + 1);
        if (is_barred || job->failures == ENGINE_TRIES)
            dismiss(reader, is_barred ? "playing" : "engine");
        else if (review_is_whole(review))
            dismiss(reader, NULL);
    }
    if (list_is_empty(&job->readers))
        end_job(job);
    else
        submit(job);
}

static void add_reader(struct review_job *job, struct session *session)
{
    list_init(&session->in_review);
    list_append(&job->readers, &session->in_review);
    session->review = job;
    reviews_send(session, job->game, job->review);
}

bool reviews_join(struct session *session, int64_t game)
{
    if (session->review && session->review->game == game) {
        reviews_send(session, game, session->review->review);
        return true;
    }
    reviews_leave(session);
    LIST_EACH (link, &session->core->reviews) {
        struct review_job *job = CONTAINER_OF(link, struct review_job, in_core);
        if (job->game == game) {
            add_reader(job, session);
            return true;
        }
    }
    return false;
}

int reviews_count_others(const struct session *session, int64_t game)
{
    int count = 0;

    LIST_EACH (link, &session->core->reviews) {
        const struct review_job *job = CONTAINER_OF(link, struct review_job, in_core);
        bool would_end = job == session->review && job->readers.next->next == &job->readers;
        count += job->game != game && !would_end && first_reader(job)->origin == session->origin;
    }
    return count;
}

bool reviews_start(struct session *session, int64_t game, struct review *review)
{
    static const struct job_type next_position = {JOB_BACKGROUND, write_question, take_answer};
    struct review_job *job = calloc(1, sizeof *job);

    if (!job)
        return false;
    *job = (struct review_job){.core = session->core, .game = game, .review = review};
    job_init(&job->job, &next_position);
    list_init(&job->readers);
    list_init(&job->in_core);
    list_append(&job->core->reviews, &job->in_core);
    add_reader(job, session);
    submit(job);
    return true;
}
