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

static struct sentence tell_stage(const struct heading *heading)
{
    if (heading->state == TOURNAMENT_OPEN)
        return sentence_of("open for entries");
    if (heading->state == TOURNAMENT_RUNNING)
        return sentence_of("round %d of %d", int_max(heading->round, 1), heading->rounds);
    return *heading->winners ? sentence_of("won by %s", heading->winners) : sentence_of("over");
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
    return strchr(winners, ',') ? sentence_of("%s First place is shared: %s.", end.text, winners)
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
