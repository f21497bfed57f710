#include "server/core/commands/review.h"

#include <stdlib.h>

#include "protocol/game_record.h"
#include "server/core/audience/reviews.h"
#include "server/core/commands/archive.h"

struct reading {
    struct record *record;
    bool is_whole;
};

static void take_line(void *context, const struct message *message)
{
    struct reading *reading = context;
    struct problem problem;

    if (message->kind == MSG_GAME)
        record_from_game(reading->record, message);
    else
        reading->is_whole = record_add_points(reading->record, message->argument, &problem);
}

/* A new review of the request's game, or NULL after a refusal. */
static struct review *open_review(struct call *call)
{
    struct reading reading = {record_new(), false};
    bool is_read = (reading.record || refuse_for_memory(call)) &&
                   archive_read_game(call, take_line, &reading) &&
                   (reading.is_whole || refuse_unreadable(call));
    struct review *review = is_read ? review_new(reading.record) : NULL;

    record_free(reading.record);
    return review || !is_read || refuse_for_memory(call) ? review : NULL;
}

/* One that can't be read is made again. */
static bool load_kept(struct call *call, struct review *review)
{
    const struct archive *archive = &call->core->services.archive;
    struct buffer *findings = &call->core->scratch;

    buffer_clear(findings);
    return archive->review(archive->context, call->request.number, findings) && !findings->failed &&
           review_load(review, buffer_text(findings));
}

static bool check_limit(struct call *call)
{
    if (!call->core->config.has_engine)
        return REFUSE(call, DETAIL_NO_ENGINE);
    return call->core->config.max_per_address == 0 ||
           reviews_count_others(call->session, call->request.number) < REVIEWS_PER_ADDRESS ||
           REFUSE(call, DETAIL_REVIEW_LIMIT, refusal_number(REVIEWS_PER_ADDRESS).text);
}

/* Takes the review over. */
static bool deliver(struct call *call, struct review *review)
{
    struct session *session = call->session;
    const int64_t game = call->request.number;
    bool is_delivered = true;

    if (load_kept(call, review)) {
        reviews_leave(session);
        reviews_send(session, game, review);
    } else if (!check_limit(call)) {
        is_delivered = false;
    } else if (!reviews_join(session, game)) {
        if (reviews_start(session, game, review))
            return true;
        is_delivered = refuse_for_memory(call);
    }
    free(review);
    return is_delivered;
}

bool run_review(struct call *call)
{
    if (call->request.toggle == TOGGLE_OFF) {
        reviews_leave(call->session);
        return true;
    }
    if (archive_must_wait(call))
        return true;
    struct review *review = open_review(call);
    if (review && reviews_are_barred(call->session)) {
        free(review);
        return REFUSE(call, DETAIL_REVIEW_IN_GAME);
    }
    return review && deliver(call, review) && reply_with_number(call, call->request.number);
}
