#include "server/core/commands/archive.h"

#include <math.h>

#include "server/core/club/claims.h"
#include "server/core/club/ratings.h"
#include "server/core/origin.h"
#include "server/core/output.h"
#include "server/core/pace.h"
#include "server/core/recount.h"
#include "server/core/suspend.h"

struct listing {
    struct call *call;
    int count;
    int64_t last;
    bool is_sent;
};

bool archive_must_wait(struct call *call)
{
    struct session *session = call->session;

    if (call->core->game_has_ended && !(session->progress.gates & GATE_COMMIT)) {
        session->progress.gates |= GATE_COMMIT;
        session_suspend(session, AWAIT_TIME, call->core->now);
        return true;
    }
    return call->request.key && *call->request.key && pace_guess(session);
}

bool refuse_unreadable(struct call *call)
{
    core_log(call->core, LOG_FAILURE, "can't read the finished games for %s", call->session->name);
    return REFUSE(call, DETAIL_ARCHIVE_UNREADABLE);
}

static void send_to_caller(void *context, const struct message *message)
{
    session_send(((struct call *)context)->session, message);
}

/* One more than a page is asked for, to learn whether there is another. */
static void list_game(void *context, const struct game_fact *game)
{
    struct listing *listing = context;

    if (listing->count == GAMES_PER_PAGE) {
        listing->call->reply.next = some_number(listing->last);
    } else if (recount_game(game, false, send_to_caller, listing->call)) {
        listing->count++;
        listing->last = game->number;
    }
}

bool run_games(struct call *call)
{
    const struct archive *archive = &call->core->services.archive;
    const struct request *request = &call->request;
    struct games_query query = {request->text, request->key,
                                request->number ? request->number : INT64_MAX, request->since,
                                GAMES_PER_PAGE + 1};
    struct listing listing = {.call = call};

    if (archive_must_wait(call))
        return true;
    if (!archive->games(archive->context, &query, list_game, &listing))
        return refuse_unreadable(call);
    if (*request->key && listing.count == 0)
        origin_guessed_wrong(call->session->origin);
    return reply_with_number(call, listing.count);
}

struct reading {
    struct call *call;
    message_taker *take;
    void *context;
    bool is_read;
};

static void read_game(void *context, const struct game_fact *game)
{
    struct reading *reading = context;
    struct call *call = reading->call;
    const char *key = call->request.key;

    if (*game->key && !text_equal_secret(game->key, key)) {
        if (*key)
            origin_guessed_wrong(call->session->origin);
        reading->is_read = REFUSE(call, DETAIL_PRIVATE_GAME);
    } else {
        reading->is_read =
            recount_game(game, true, reading->take, reading->context) || refuse_unreadable(call);
    }
}

bool archive_read_game(struct call *call, message_taker *take, void *context)
{
    const struct archive *archive = &call->core->services.archive;
    int64_t number = call->request.number;
    struct reading reading = {call, take, context,
                              REFUSE(call, DETAIL_NO_GAME, refusal_number(number).text)};

    if (!archive->game(archive->context, number, read_game, &reading))
        return refuse_unreadable(call);
    return reading.is_read;
}

bool run_record(struct call *call)
{
    if (archive_must_wait(call))
        return true;
    return archive_read_game(call, send_to_caller, call) &&
           reply_with_number(call, call->request.number);
}

/* Counts one more line of a numbered page, unless the page is full. */
static bool fits_page(struct listing *listing)
{
    if (listing->count == STANDINGS_PER_PAGE) {
        listing->call->reply.next =
            (struct optional_number){listing->last < STANDINGS_MAX_PAGES, listing->last + 1};
        return false;
    }
    listing->count++;
    return true;
}

static void list_standing(void *context, const struct standing_fact *standing)
{
    struct listing *listing = context;

    if (!fits_page(listing))
        return;
    send_to_caller(listing->call, &(struct message){.kind = MSG_STANDING,
                                                    .name = standing->name,
                                                    .wins = {standing->wins},
                                                    .losses = standing->losses,
                                                    .draws = standing->draws,
                                                    .is_claimed = claims_include(
                                                        listing->call->core, standing->name)});
}

bool run_standings(struct call *call)
{
    const struct archive *archive = &call->core->services.archive;
    int64_t page = int64_max(call->request.number, 1);
    struct listing listing = {.call = call, .last = page};

    if (page > STANDINGS_MAX_PAGES)
        return REFUSE(call, DETAIL_PAGE_LIMIT, refusal_number(STANDINGS_MAX_PAGES).text);
    if (archive_must_wait(call))
        return true;
    if (!archive->standings(archive->context, call->request.text, call->request.since,
                            (page - 1) * STANDINGS_PER_PAGE, STANDINGS_PER_PAGE + 1, list_standing,
                            &listing))
        return refuse_unreadable(call);
    return reply_with_number(call, listing.count);
}

static void list_rating(void *context, const struct rating_fact *rating)
{
    struct listing *listing = context;

    if (!fits_page(listing))
        return;
    send_to_caller(listing->call,
                   &(struct message){.kind = MSG_RATING,
                                     .name = rating->name,
                                     .word = rating->rule,
                                     .rating = llround(rating->rating),
                                     .deviation = llround(rating->deviation),
                                     .games = some_number(rating->games),
                                     .is_provisional = rating_is_provisional(rating->deviation)});
}

bool run_ratings(struct call *call)
{
    const struct archive *archive = &call->core->services.archive;
    const char *name = call->request.text;
    struct canonical_name canonical = name_canonical(name ? name : "");
    int64_t page = int64_max(call->request.number, 1);
    struct ratings_query query = {name ? canonical.text : NULL, call->request.rule,
                                  (page - 1) * STANDINGS_PER_PAGE, STANDINGS_PER_PAGE + 1};
    struct listing listing = {.call = call, .last = page};

    if (page > STANDINGS_MAX_PAGES)
        return REFUSE(call, DETAIL_PAGE_LIMIT, refusal_number(STANDINGS_MAX_PAGES).text);
    if (archive_must_wait(call))
        return true;
    if (!archive->ratings(archive->context, &query, list_rating, &listing))
        return refuse_unreadable(call);
    return reply_with_number(call, listing.count);
}

static void add_to_trend(void *context, const struct past_rating_fact *past)
{
    struct buffer *trend = context;

    if (buffer_length(trend) > 0)
        buffer_add_char(trend, ',');
    buffer_add_number(trend, llround(past->rating));
}

static bool send_rating_with_trend(struct call *call, const struct claim *claim, const char *rule)
{
    const struct archive *archive = &call->core->services.archive;
    struct listing listing = {.call = call};
    struct buffer *trend = &call->core->scratch;

    buffer_clear(trend);
    if (!archive->ratings(archive->context, &(struct ratings_query){claim->canonical, rule, 0, 1},
                          list_rating, &listing) ||
        !archive->rating_history(archive->context, claim->canonical, rule, add_to_trend, trend))
        return false;
    if (buffer_length(trend) > 0 && !trend->failed)
        send_to_caller(call, &(struct message){.kind = MSG_TREND,
                                               .name = claim->name,
                                               .word = rule,
                                               .argument = buffer_text(trend)});
    return true;
}

static bool send_score_against_caller(struct call *call, const char *name)
{
    const struct archive *archive = &call->core->services.archive;
    struct standing_fact score;

    if (!archive->head_to_head(archive->context, name, call->session->name, &score))
        return false;
    if (score.wins + score.losses + score.draws > 0)
        send_to_caller(call, &(struct message){.kind = MSG_VERSUS,
                                               .name = name,
                                               .argument = call->session->name,
                                               .wins = {score.wins},
                                               .losses = score.losses,
                                               .draws = score.draws});
    return true;
}

bool run_profile(struct call *call)
{
    const struct archive *archive = &call->core->services.archive;
    const char *name = call->request.text;
    const struct claim *claim =
        claims_include(call->core, name) ? claims_find(call->core, name) : NULL;
    struct listing listing = {.call = call};

    if (archive_must_wait(call))
        return true;
    if (claim)
        name = claim->name;
    bool is_read = archive->standings(archive->context, name, 0, 0, 1, list_standing, &listing);
    for (int rule = 0; is_read && claim && rule < RULE_COUNT; rule++)
        if (claim->ratings[rule].games > 0)
            is_read = send_rating_with_trend(call, claim, rule_sets[rule].name);
    if (!is_read || !send_score_against_caller(call, name))
        return refuse_unreadable(call);
    call->reply.argument = name;
    call->reply.is_claimed = claim != NULL;
    return true;
}
