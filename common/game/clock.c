#include "common/game/clock.h"

#include "common/base/limits.h"
#include "common/base/text.h"

enum { THOUSAND = 1000, SECONDS_PER_MINUTE = 60, LAST_SECOND_MS = 1000 };

/* Reads a decimal with up to three places. */
static bool parse_thousandths(char *text, int64_t most, int64_t *value)
{
    const char *fraction = text_split(text, '.');

    if (!text_to_number(text, 0, most, value) || (fraction && !*fraction))
        return false;
    *value *= THOUSAND;
    for (int64_t scale = THOUSAND / 10; fraction && *fraction; scale /= 10) {
        uint32_t digit = text_fold(text_next(&fraction)) - '0';
        if (digit > 9 || scale == 0)
            return false;
        *value += digit * scale;
    }
    return *value <= most * THOUSAND;
}

bool time_control_parse(const char *text, struct time_control *control)
{
    char minutes[64];
    int64_t start;
    int64_t increment;

    if (text_equal_folded(text, "none")) {
        *control = (struct time_control){0};
        return true;
    }
    text_copy(minutes, sizeof minutes, text);
    char *seconds = text_split(minutes, '+');
    if (!seconds || !parse_thousandths(minutes, CLOCK_MAX_MINUTES, &start) || start == 0 ||
        !parse_thousandths(seconds, CLOCK_MAX_INCREMENT_S, &increment))
        return false;
    *control = (struct time_control){start * SECONDS_PER_MINUTE, increment};
    return true;
}

static void write_thousandths(struct buffer *out, int64_t value)
{
    buffer_add_number(out, value / THOUSAND);
    if (value % THOUSAND != 0)
        buffer_add_char(out, '.');
    for (int64_t rest = value % THOUSAND; rest != 0; rest = rest * 10 % THOUSAND)
        buffer_add_number(out, rest * 10 / THOUSAND);
}

void time_write_seconds(struct buffer *out, int64_t ms)
{
    write_thousandths(out, ms);
}

void time_control_write(struct buffer *out, const struct time_control *control)
{
    if (!time_control_is_set(control)) {
        buffer_add_text(out, "none");
        return;
    }
    write_thousandths(out, control->start_ms / SECONDS_PER_MINUTE);
    buffer_add_char(out, '+');
    write_thousandths(out, control->increment_ms);
}

void clock_reset(struct game_clock *clock, const struct time_control *control)
{
    *clock = (struct game_clock){.left_ms = {control->start_ms, control->start_ms}};
}

void clock_start(struct game_clock *clock, int player, int64_t now)
{
    clock->running = true;
    clock->player = player;
    clock->since = now;
}

void clock_release(struct game_clock *clock, int64_t when)
{
    clock->since = int64_min(clock->since, when);
}

static int64_t left_at(const struct game_clock *clock, int player, int64_t now)
{
    bool runs = clock->running && clock->player == player;

    return clock->left_ms[player] - (runs ? int64_max(now - clock->since, 0) : 0);
}

void clock_stop(struct game_clock *clock, int64_t now)
{
    clock->left_ms[clock->player] = left_at(clock, clock->player, now);
    clock->running = false;
}

void clock_take_back(struct game_clock *clock, int player, const struct time_control *control)
{
    int64_t spare = clock->left_ms[player] - LAST_SECOND_MS;

    if (spare > 0)
        clock->left_ms[player] -= int64_min(spare, control->increment_ms);
}

int64_t clock_shown(const struct game_clock *clock, int player, int64_t now)
{
    return int64_max(left_at(clock, player, now), 0);
}

int64_t clock_flag_due(const struct game_clock *clock)
{
    return clock->running ? clock->since + clock->left_ms[clock->player] + LAG_MARGIN_MS : NEVER;
}
