#include "server/core/tournament/report.h"

#include "server/core/audience/lobby.h"
#include "server/core/audience/wall.h"
#include "server/core/club/claims.h"
#include "server/core/output.h"
#include "server/core/tournament/tournament.h"

enum { WINNERS_NAMED = 10 };

/* Storage for the texts of a message. */
struct texts {
    char pause[16];
    char winners[WINNERS_NAMED * NAME_SIZE];
};

/* NULL while it runs, and if nobody has a point. */
static const char *list_winners(const struct tournament *tournament, struct texts *texts)
{
    struct placing places[SWISS_MAX_PLAYERS];
    size_t length = 0;

    if (tournament->state != TOURNAMENT_OVER)
        return NULL;
    tournament_rank(tournament, places);
    for (int i = 0; i < int_min(tournament->entrant_count, WINNERS_NAMED); i++) {
        if (places[i].rank > 1 || places[i].scores.points == 0)
            break;
        text_format(texts->winners + length, sizeof texts->winners - length, "%s%s",
                    i > 0 ? "," : "", tournament->entrants[places[i].player]->name);
        length = strlen(texts->winners);
    }
    return length > 0 ? texts->winners : NULL;
}

static struct message describe(const struct tournament *tournament, enum message_kind kind,
                               struct texts *texts)
{
    const struct tournament_settings *settings = &tournament->settings;
    bool is_running = tournament->state == TOURNAMENT_RUNNING;
    int64_t next = tournament->next_round;
    int64_t now = tournament->core->now;

    text_format(texts->pause, sizeof texts->pause, "%d", settings->pause_s);
    return (struct message){
        .kind = kind,
        .tournament = tournament->name,
        .written_options = tournament->terms,
        .name = list_winners(tournament, texts),
        .summary = {.state = tournament->state,
                    .system = settings->system,
                    .early_end = tournament->early_end,
                    .round = tournament->round,
                    .rounds = tournament_rounds(tournament),
                    .players = tournament->entrant_count,
                    .legs = settings->legs,
                    .noshow_s = settings->noshow_s,
                    .pause = settings->pause_s == PAUSE_MANUAL ? "manual" : texts->pause,
                    .playing = {is_running, tournament_count_pending(tournament)},
                    .next_ms = {is_running && next > now && next != NEVER, next - now}}};
}

void report_tournament(const struct tournament *tournament, enum message_kind kind,
                       struct session *reader)
{
    struct texts texts;
    struct message message = describe(tournament, kind, &texts);

    session_send(reader, &message);
}

void report_places(const struct tournament *tournament, struct session *reader)
{
    struct placing places[SWISS_MAX_PLAYERS];

    tournament_rank(tournament, places);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const struct entrant *entrant = tournament->entrants[places[i].player];
        session_send(
            reader, &(struct message){.kind = MSG_PLACE,
                                      .number = places[i].rank,
                                      .name = entrant->name,
                                      .place = places[i].scores,
                                      .is_claimed = claims_include(tournament->core, entrant->name),
                                      .attendance = entrant->attendance});
    }
}

static struct match_summary summarize(const struct tournament *tournament,
                                      const struct match *match)
{
    return (struct match_summary){.round = match->round,
                                  .leg = tournament->settings.legs > 1 ? match->leg : 0,
                                  .result = match->result,
                                  .source = match->source,
                                  .game = {match->game != 0, match->game}};
}

void report_match(const struct tournament *tournament, const struct match *match,
                  struct session *reader)
{
    const struct entrant *black = tournament->entrants[match->black];
    const struct entrant *white = entrant_opponent(black, match);

    session_send(reader, &(struct message){.kind = MSG_RESULT,
                                           .match = summarize(tournament, match),
                                           .black = black->name,
                                           .white = white ? white->name : NULL,
                                           .room = match_is_running(match) ? match->room : NULL});
}

void report_live_tournaments(struct session *reader)
{
    LIST_EACH (link, &reader->core->tournaments.live) {
        const struct tournament *tournament = CONTAINER_OF(link, struct tournament, in_live);
        const char *name = tournament->name;
        if (reader->wants_details)
            report_tournament(tournament, MSG_PROGRESS, reader);
        else
            session_note(reader, "The tournament %s is %s: ENTER %s, or see TABLE %s.", name,
                         tournament_state_names[tournament->state], name, name);
    }
}

void announce_progress(struct tournament *tournament)
{
    struct texts texts;
    struct message progress = describe(tournament, MSG_PROGRESS, &texts);

    tournament->has_news = false;
    lobby_send(tournament->core, &progress);
    wall_send(tournament->core, &progress);
    for (int i = 0; i < tournament->entrant_count; i++) {
        struct session *player = entrant_session(tournament->entrants[i]);
        if (player && !cursor_is_open(&player->news) && !cursor_is_open(&player->wall))
            session_send(player, &progress);
    }
}

/* NULL unless it is connected, and is no program, which would word the events itself. */
static struct session *reader_of_notes(const struct entrant *entrant)
{
    struct session *session = entrant_session(entrant);

    return session && !session->wants_details ? session : NULL;
}

static void tell(const struct entrant *entrant, struct message message)
{
    struct session *session = entrant_session(entrant);

    message.tournament = entrant->tournament->name;
    if (session)
        session_send(session, &message);
}

void announce_pause(const struct tournament *tournament)
{
    char when[32] = "when the host says so";

    if (tournament->settings.pause_s != PAUSE_MANUAL)
        text_format(when, sizeof when, "in %d s", tournament->settings.pause_s);
    for (int i = 0; i < tournament->entrant_count; i++) {
        struct session *reader = reader_of_notes(tournament->entrants[i]);
        if (reader && tournament->entrants[i]->attendance == ATTENDANCE_IN)
            session_note(reader, "Round %d of %d starts %s. TABLE %s shows the table.",
                         tournament->round + 1, tournament->settings.rounds, when,
                         tournament->name);
    }
}

void announce_end(const struct tournament *tournament)
{
    static const char *const reasons[] = {[EARLY_BY_HOST] = "the host has ended it",
                                          [EARLY_UNPAIRABLE] =
                                              "another round would repeat a pair or a bye",
                                          [EARLY_DESERTED] = "fewer than two players are left"};
    const char *reason = reasons[tournament->early_end];
    struct texts texts;
    const struct message finished = {.kind = MSG_FINISHED,
                                     .name = list_winners(tournament, &texts),
                                     .summary.early_end = tournament->early_end};

    core_log(tournament->core, LOG_NEWS, "tournament %s is over after round %d%s%s: winner=%s",
             tournament->name, tournament->round, reason ? ", since " : "", reason ? reason : "",
             finished.name ? finished.name : "-");
    for (int i = 0; i < tournament->entrant_count; i++) {
        struct session *reader = reader_of_notes(tournament->entrants[i]);
        tell(tournament->entrants[i], finished);
        if (reader && reason)
            session_note(reader, "%s has ended early: %s.", tournament->name, reason);
    }
}

void tell_attendance(const struct entrant *entrant)
{
    struct session *reader = reader_of_notes(entrant);
    const char *name = entrant->tournament->name;

    tell(entrant, (struct message){.kind = MSG_ENTERED,
                                   .attendance = entrant->attendance,
                                   .token = entrant->token});
    if (reader && entrant->attendance != ATTENDANCE_IN)
        session_note(reader, "You are paired no more in %s. ENTER %s brings you back.", name, name);
}

static struct message about(const struct entrant *entrant, const struct match *match,
                            enum message_kind kind)
{
    const struct entrant *opponent = entrant_opponent(entrant, match);

    return (struct message){.kind = kind,
                            .match = summarize(entrant->tournament, match),
                            .name = opponent ? opponent->name : NULL};
}

void tell_call(const struct entrant *entrant, const struct match *match)
{
    const struct tournament *tournament = entrant->tournament;
    struct session *reader = reader_of_notes(entrant);
    struct message called = about(entrant, match, MSG_CALLED);
    int64_t left_ms =
        int64_max(match->ready + tournament->settings.noshow_s * 1000L - tournament->core->now, 0);
    int seconds = (int)((left_ms + 999) / 1000);

    called.grace_ms = some_number(left_ms);
    tell(entrant, called);
    if (reader && reader->seat && reader->room->state == ROOM_PLAYING)
        session_note(reader, "%s waits for you. Finish this game in %d s, or it is called off.",
                     called.name, seconds);
    else if (reader)
        session_note(reader, "Waiting for %s, for at most %d s.", called.name, seconds);
}

void tell_pairing(const struct entrant *entrant, const struct match *match)
{
    struct session *reader = reader_of_notes(entrant);
    struct message paired = about(entrant, match, MSG_PAIRED);

    if (paired.name) {
        paired.room = match->room;
        paired.role = match->black == entrant->index ? ROLE_BLACK : ROLE_WHITE;
    } else {
        paired.match.leg = 0;
    }
    tell(entrant, paired);
    if (reader && !paired.name)
        session_note(reader, "You have no game in this round%s.",
                     match->result == RESULT_BYE ? ", which counts as a win" : "");
}

void tell_award(const struct entrant *entrant, const struct match *match)
{
    struct message awarded = about(entrant, match, MSG_AWARDED);

    awarded.place.points = result_points(match->result, match->black == entrant->index);
    tell(entrant, awarded);
}
