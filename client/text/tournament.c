#include "client/text/tournament.h"

#include <string.h>

#include "client/text/listing.h"

const char *tournament_system(enum tournament_system system)
{
    return system == SYSTEM_SWISS ? _("Swiss") : _("round robin");
}

const char *tournament_attendance(enum attendance attendance)
{
    if (attendance == ATTENDANCE_IN)
        return "";
    return attendance == ATTENDANCE_ABSENT ? _("absent") : _("withdrawn");
}

static struct sentence tell_terms(const struct heading *heading)
{
    struct sentence terms = sentence_of("%s, %s", tournament_system(heading->system),
                                        listing_terms(&heading->options).text);

    return heading->legs > 1 ? sentence_of("%s, two games a pair", terms.text) : terms;
}

struct sentence tournament_title(const struct heading *heading)
{
    return sentence_of("Tournament %s: %s", heading->name, tell_terms(heading).text);
}

static struct sentence count_players(int count)
{
    return sentence_of(count == 1 ? N_("%d player") : N_("%d players"), count);
}

static struct sentence list_names(const char *names)
{
    struct sentence copy = sentence_of("%s", names);
    struct sentence list = {""};

    for (char *name = copy.text, *rest; name; name = rest) {
        rest = text_split(name, ',');
        list = sentence_of("%s%s%s", list.text, name, rest ? ", " : "");
    }
    return list;
}

static struct sentence tell_stage(const struct heading *heading)
{
    if (heading->state == TOURNAMENT_OPEN)
        return sentence_of("open for entries");
    if (heading->state == TOURNAMENT_RUNNING)
        return sentence_of("round %d of %d", int_max(heading->round, 1), heading->rounds);
    return *heading->winners ? sentence_of("won by %s", list_names(heading->winners).text)
                             : sentence_of("over");
}

struct sentence tournament_summary(const struct heading *heading)
{
    return sentence_of("%s, %s, %s", tell_stage(heading).text, count_players(heading->players).text,
                       tell_terms(heading).text);
}

static struct sentence tell_end(const char *name, const char *winners, enum early_end early_end)
{
    static const char *const reasons[] = {[EARLY_BY_HOST] = N_("the host has ended it"),
                                          [EARLY_UNPAIRABLE] =
                                              N_("another round would repeat a pair or a bye"),
                                          [EARLY_DESERTED] = N_("fewer than two players are left")};
    struct sentence end =
        early_end == EARLY_NOT
            ? sentence_of("The tournament %s is over.", name)
            : sentence_of("The tournament %s is over early: %s.", name, _(reasons[early_end]));

    if (!*winners)
        return end;
    return strchr(winners, ',')
               ? sentence_of("%s First place is shared: %s.", end.text, list_names(winners).text)
               : sentence_of("%s The winner is %s.", end.text, winners);
}

static struct sentence tell_pause(const struct heading *heading, int64_t now)
{
    int next = int_min(heading->round + 1, heading->rounds);

    if (heading->next_due > now) /* rounded up, so that it never shows 0:00 */
        return sentence_of("Round %d of %d starts in %s.", next, heading->rounds,
                           narrate_time(heading->next_due - now + 999, false).text);
    if (heading->is_manual)
        return sentence_of("Round %d of %d starts when the host says so.", next, heading->rounds);
    return sentence_of("Round %d of %d starts as soon as it has its players.", next,
                       heading->rounds);
}

struct sentence tournament_status(const struct heading *heading, int64_t now)
{
    if (heading->state == TOURNAMENT_OVER)
        return tell_end(heading->name, heading->winners, heading->early_end);
    if (heading->state == TOURNAMENT_OPEN)
        return sentence_of("It is open for entries (%s so far), and starts when the host says so.",
                           count_players(heading->players).text);
    if (heading->playing == 0)
        return tell_pause(heading, now);
    return sentence_of(heading->playing == 1 ? N_("Round %d of %d: %d game is not over yet.")
                                             : N_("Round %d of %d: %d games are not over yet."),
                       heading->round, heading->rounds, heading->playing);
}

/* ---- Places and games */

struct sentence tournament_points(int64_t quarters)
{
    return sentence_of(quarters == WIN_POINTS ? N_("%s point") : N_("%s points"),
                       points_text(quarters).text);
}

struct sentence tournament_scores(const struct table *table, const struct table_place *place)
{
    enum { POINTS_COLUMNS = 11 };
    struct sentence points = tournament_points(place->scores.points);
    bool is_swiss = table->heading.system == SYSTEM_SWISS;

    if (table->heading.round == 0)
        return sentence_of("%s", "");
    return sentence_of("%s%*s %s %-5s", points.text, sentence_padding(points.text, POINTS_COLUMNS),
                       "", is_swiss ? _("Buchholz") : _("S-B"),
                       points_text(is_swiss ? place->scores.buchholz : place->scores.berger).text);
}

struct sentence tournament_pair(const struct match_summary *match, const char *black,
                                const char *white)
{
    struct sentence pair = sentence_of("%s against %s", black, white);

    return match->leg > 0 ? sentence_of("%s, game %d", pair.text, match->leg) : pair;
}

struct sentence tournament_outcome(const struct match_summary *match, const char *black,
                                   const char *white)
{
    struct sentence outcome = sentence_of("nobody scored");

    if (match->result == RESULT_PENDING)
        return match->game.present ? sentence_of("playing") : sentence_of("not begun");
    if (match->result == RESULT_DRAW)
        outcome = sentence_of("a drawn game");
    else if (match->result == RESULT_BLACK || match->result == RESULT_WHITE)
        outcome = sentence_of("%s won", match->result == RESULT_BLACK ? black : white);
    if (match->source == BY_PLAY)
        return outcome;
    return match->source == BY_FORFEIT ? sentence_of("%s, by forfeit", outcome.text)
                                       : sentence_of("%s, by ruling", outcome.text);
}

struct sentence tournament_pair_in(const struct table *table, const struct table_game *game)
{
    return tournament_pair(&game->match, table->places[game->black].name,
                           table->places[game->white].name);
}

struct sentence tournament_outcome_in(const struct table *table, const struct table_game *game)
{
    return tournament_outcome(&game->match, table->places[game->black].name,
                              table->places[game->white].name);
}

/* ---- News */

static struct sentence tell_attendance(const char *name, enum attendance attendance)
{
    if (attendance == ATTENDANCE_IN)
        return sentence_of("You are in the tournament %s.", name);
    return attendance == ATTENDANCE_ABSENT
               ? sentence_of("You have missed a game, so %s pairs you no more until you return.",
                             name)
               : sentence_of("You are withdrawn from %s.", name);
}

static struct sentence tell_call(const struct message *called, bool is_in_other_game)
{
    struct sentence wait = narrate_time(called->grace_ms.value + 999, false);

    return is_in_other_game
               ? sentence_of("end this game within %s, or it is called off.", wait.text)
               : sentence_of("waiting for %s, for at most %s.", called->name, wait.text);
}

static struct sentence tell_award(const struct message *awarded)
{
    int64_t points = awarded->place.points;

    if (awarded->match.source == BY_RULING)
        return sentence_of("the host gives you %s for your game against %s.",
                           tournament_points(points).text, awarded->name);
    return points > 0 ? sentence_of("you win against %s by forfeit.", awarded->name)
                      : sentence_of("you lose against %s by forfeit.", awarded->name);
}

static struct sentence tell_pairing(const struct message *paired, enum tournament_system system)
{
    if (!paired->name)
        return system == SYSTEM_SWISS ? sentence_of("you have a bye, which counts as a win.")
                                      : sentence_of("it is your turn to rest.");
    return paired->role == ROLE_BLACK ? sentence_of("you play %s, and you open.", paired->name)
                                      : sentence_of("you play %s, who opens.", paired->name);
}

struct sentence tournament_news(const struct message *message, enum tournament_system system,
                                bool is_in_other_game)
{
    enum message_kind kind = message->kind;
    const char *name = message->tournament;

    if (kind == MSG_ERR)
        return sentence_of("The server no longer has your entry in %s.", name);
    if (kind == MSG_ENTERED)
        return tell_attendance(name, message->attendance);
    if (kind == MSG_FINISHED)
        return tell_end(name, message->name ? message->name : "", message->summary.early_end);
    struct sentence news = kind == MSG_CALLED    ? tell_call(message, is_in_other_game)
                           : kind == MSG_AWARDED ? tell_award(message)
                                                 : tell_pairing(message, system);
    return sentence_of("Round %d of %s: %s", (int)message->match.round, name, news.text);
}
