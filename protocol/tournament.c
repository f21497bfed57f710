#include "protocol/tournament.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

const char *const system_names[] = {"swiss", "roundrobin", NULL};
const char *const tournament_state_names[] = {"open", "running", "over", NULL};
const char *const early_end_names[] = {"-", "host", "unpairable", "deserted", NULL};
const char *const attendance_names[] = {"in", "absent", "withdrawn", NULL};
const char *const match_result_names[] = {"-",    "black", "white", "draw",
                                          "none", "bye",   "rest",  NULL};
const char *const result_source_names[] = {"-", "forfeit", "ruling", NULL};

enum setting { SETTING_SYSTEM, SETTING_ROUNDS, SETTING_GAMES, SETTING_PAUSE, SETTING_NOSHOW };

static const char *const setting_names[] = {"system", "rounds", "games", "pause", "noshow", NULL};
static const char *const setting_values[] = {"swiss|roundrobin", "1..50", "1|2", "0..86400|manual",
                                             "1..86400"};

_Static_assert(TOURNAMENT_MAX_ROUNDS == 50 && TOURNAMENT_WAIT_MAX_S == 86400,
               "setting_values names the limits");

struct tournament_settings tournament_default_settings(void)
{
    return (struct tournament_settings){
        .legs = 1, .pause_s = DEFAULT_PAUSE_S, .noshow_s = DEFAULT_NOSHOW_S};
}

bool tournament_is_setting(const char *name)
{
    return text_keyword(name, setting_names) >= 0;
}

static bool read_number(const char *value, int low, int high, int *target)
{
    int64_t number;

    if (!text_to_number(value, low, high, &number))
        return false;
    *target = (int)number;
    return true;
}

static bool read_setting(struct tournament_settings *settings, enum setting setting,
                         const char *value)
{
    switch (setting) {
    case SETTING_SYSTEM:
        settings->system = (enum tournament_system)int_max(text_keyword(value, system_names), 0);
        return text_keyword(value, system_names) >= 0;
    case SETTING_ROUNDS:
        return read_number(value, 1, TOURNAMENT_MAX_ROUNDS, &settings->rounds);
    case SETTING_GAMES:
        return read_number(value, 1, LEGS_MAX, &settings->legs);
    case SETTING_PAUSE:
        settings->pause_s = PAUSE_MANUAL;
        return text_equal_folded(value, "manual") ||
               read_number(value, 0, TOURNAMENT_WAIT_MAX_S, &settings->pause_s);
    default:
        return read_number(value, 1, TOURNAMENT_WAIT_MAX_S, &settings->noshow_s);
    }
}

bool tournament_try_setting(struct tournament_settings *settings, const char *name,
                            const char *value, struct refusal *refusal)
{
    int setting = text_keyword(name, setting_names);

    if (setting < 0)
        return REJECT(refusal, DETAIL_UNKNOWN_OPTION, refusal_quote(name).text);
    if (settings->named >> setting & 1U)
        return REJECT(refusal, DETAIL_OPTION_TWICE, setting_names[setting]);
    if (!*value)
        return REJECT(refusal, DETAIL_OPTION_EMPTY, setting_names[setting]);
    settings->named |= 1U << setting;
    return read_setting(settings, (enum setting)setting, value) ||
           REJECT(refusal, DETAIL_OPTION_VALUE, setting_names[setting], setting_values[setting],
                  refusal_quote(value).text);
}

int result_points(enum match_result result, bool is_black)
{
    if (result == RESULT_DRAW)
        return DRAW_POINTS;
    if (is_black)
        return result == RESULT_BLACK || result == RESULT_BYE ? WIN_POINTS : 0;
    return result == RESULT_WHITE ? WIN_POINTS : 0;
}

static const char *const fractions[] = {"", ".25", ".5", ".75", NULL};

struct points_text points_text(int64_t quarters)
{
    struct points_text points;

    text_format(points.text, sizeof points.text, "%" PRId64 "%s", quarters / WIN_POINTS,
                fractions[quarters % WIN_POINTS]);
    return points;
}

bool points_parse(const char *text, int64_t *quarters)
{
    size_t length = strcspn(text, ".");
    int fraction = text_keyword(text + length, fractions);
    struct points_text whole;

    text_format(whole.text, sizeof whole.text, "%.*s", (int)length, text);
    if (fraction < 0 || !text_to_number(whole.text, 0, INT32_MAX, quarters))
        return false;
    *quarters = *quarters * WIN_POINTS + fraction;
    return true;
}
