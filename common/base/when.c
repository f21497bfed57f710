#include "common/base/when.h"

#include <string.h>
#include <time.h>
#include <utf8proc.h>

#include "common/base/text.h"

enum {
    MAX_TOKENS = 24,
    LOOK_AHEAD = 5,
    MAX_DIGITS = 10,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR
};

/* A number, a word or one sign. Spaces and commas only part them. */
struct token {
    char text[32];
    int digits; /* 0 unless it is a number */
    int64_t number;
};

struct phrase {
    const char *typed;
    struct token tokens[MAX_TOKENS + LOOK_AHEAD]; /* those from `count` on are empty */
    int count;
    struct problem *problem;
};

struct time_of_day {
    bool is_given, has_zone;
    int hour, minute, second;
    int zone; /* seconds east of UTC */
};

enum kind { SPACE, DIGIT, LETTER, SIGN };

/* A time that is copied from a browser has spaces that don't break. */
static enum kind kind_of(uint32_t character)
{
    if (character == ',' || utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS)
        return SPACE;
    if (character >= '0' && character <= '9')
        return DIGIT;
    return character >= 0x80 || (character >= 'a' && character <= 'z') ? LETTER : SIGN;
}

static bool split(struct phrase *phrase)
{
    enum kind before = SPACE;

    for (const char *at = phrase->typed; *at;) {
        uint32_t character = text_fold(text_next(&at));
        enum kind kind = kind_of(character);
        phrase->count += kind != SPACE && (kind != before || kind == SIGN);
        before = kind;
        if (kind == SPACE)
            continue;
        struct token *token = &phrase->tokens[phrase->count - 1];
        size_t length = strlen(token->text);
        if (phrase->count > MAX_TOKENS || length + UTF8_MAX_BYTES >= sizeof token->text ||
            token->digits == MAX_DIGITS)
            return false;
        utf8_encode(character, token->text + length);
        token->digits += kind == DIGIT;
        if (kind == DIGIT)
            token->number = token->number * 10 + character - '0';
    }
    return phrase->count > 0;
}

static void drop(struct phrase *phrase, int index, int count)
{
    memmove(&phrase->tokens[index], &phrase->tokens[index + count],
            (size_t)(phrase->count - index - count) * sizeof *phrase->tokens);
    phrase->count -= count;
    memset(&phrase->tokens[phrase->count], 0, (size_t)count * sizeof *phrase->tokens);
}

/* `words` are parted by '|'. */
static bool is_one_of(const struct token *token, const char *words)
{
    size_t length = strlen(token->text);

    for (const char *word = words; length > 0 && *word; word += *word == '|') {
        size_t word_length = strcspn(word, "|");
        if (word_length == length && memcmp(word, token->text, length) == 0)
            return true;
        word += word_length;
    }
    return false;
}

static bool refuse(const struct phrase *phrase)
{
    return FAIL(phrase->problem,
                "'%.60s' is not a time: write today, 3h, or a date such as 2026-05-31",
                phrase->typed);
}

/* "3h", "2 days ago", "1h30m". */
static bool read_span(const struct phrase *phrase, int64_t *seconds)
{
    static const struct {
        const char *words;
        int seconds;
    } units[] = {{"m|min|mins|minute|minutes|分钟|分钟前", MINUTE},
                 {"h|hr|hrs|hour|hours|小时|小时前", HOUR},
                 {"d|day|days|天|天前", DAY},
                 {"w|week|weeks|周|周前", 7 * DAY}};
    int count = phrase->count - is_one_of(&phrase->tokens[phrase->count - 1], "ago");

    *seconds = 0;
    for (int i = 0; i < count; i += 2) {
        size_t unit = 0;
        while (unit < COUNT_OF(units) && !is_one_of(&phrase->tokens[i + 1], units[unit].words))
            unit++;
        if (!phrase->tokens[i].digits || unit == COUNT_OF(units))
            return false;
        *seconds += phrase->tokens[i].number * units[unit].seconds;
    }
    return count > 0;
}

/* Each of these returns how many tokens it has read. */

static int read_zone(const struct token *tokens, struct time_of_day *time)
{
    time->has_zone = is_one_of(tokens, "z|utc|gmt");
    int sign = time->has_zone;

    if (!is_one_of(&tokens[sign], "+|-") || !tokens[sign + 1].digits || tokens[sign + 1].digits > 4)
        return sign;
    int number = (int)tokens[sign + 1].number;
    bool is_joined = tokens[sign + 1].digits > 2;
    bool has_colon = is_one_of(&tokens[sign + 2], ":") && tokens[sign + 3].digits == 2;
    time->has_zone = true;
    time->zone = is_joined ? number / 100 * HOUR + number % 100 * MINUTE : number * HOUR;
    time->zone += has_colon ? (int)tokens[sign + 3].number * MINUTE : 0;
    time->zone *= tokens[sign].text[0] == '-' ? -1 : 1;
    return sign + 2 + 2 * has_colon;
}

static int read_clock(const struct token *tokens, struct time_of_day *time)
{
    int *const parts[] = {&time->minute, &time->second};
    int at = 1;

    time->hour = (int)tokens[0].number;
    for (size_t i = 0; i < 2 && is_one_of(&tokens[at], ":") && tokens[at + 1].digits == 2; i++) {
        *parts[i] = (int)tokens[at + 1].number;
        at += 2;
    }
    if (at == 5 && is_one_of(&tokens[at], ".") && tokens[at + 1].digits)
        at += 2; /* a fraction of a second */
    if (is_one_of(&tokens[at], "am|pm") && time->hour >= 1 && time->hour <= 12)
        time->hour = time->hour % 12 + (tokens[at++].text[0] == 'p' ? 12 : 0);
    return at + read_zone(&tokens[at], time);
}

/* Takes "19:30", "7pm" or "19:30:00+08:00" out of the phrase. */
static bool take_time(struct phrase *phrase, struct time_of_day *time)
{
    for (int i = 0; i < phrase->count && !time->is_given; i++) {
        const struct token *token = &phrase->tokens[i];
        time->is_given = token->digits > 0 && token->digits <= 2 && is_one_of(token + 1, ":|am|pm");
        if (time->is_given)
            drop(phrase, i, read_clock(token, time));
    }
    return time->hour < 24 && time->minute < 60 && time->second < 60;
}

/* From 1, or 0 for any other word. Three letters are enough. */
static int find_name(const struct token *token, const char *const names[])
{
    size_t length = strlen(token->text);

    for (int i = 0; length >= 3 && names[i]; i++)
        if (strncmp(names[i], token->text, length) == 0)
            return i + 1;
    return 0;
}

/* Leaves the numbers. Returns the month if a word names it, or else 0. */
static int take_words(struct phrase *phrase)
{
    static const char *const months[] = {"january",  "february", "march",  "april",     "may",
                                         "june",     "july",     "august", "september", "october",
                                         "november", "december", NULL};
    static const char *const weekdays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                           "friday", "saturday", "sunday",    NULL};
    int month = 0;

    for (int i = 0; i < phrase->count;) {
        const struct token *token = &phrase->tokens[i];
        bool is_month_number = token->digits && token->number >= 1 && token->number <= 12 &&
                               is_one_of(token + 1, "月");
        if (month == 0 && (is_month_number || find_name(token, months))) {
            month = is_month_number ? (int)token->number : find_name(token, months);
            drop(phrase, i, 1 + is_month_number);
        } else if (is_one_of(token, "-|/|.|t|at|of|st|nd|rd|th|年|日|号") ||
                   find_name(token, weekdays)) {
            drop(phrase, i, 1);
        } else {
            i++;
        }
    }
    return month;
}

struct date {
    int64_t year, month, day; /* the year is 0 if none is given */
};

static bool read_day_and_month(const struct phrase *phrase, struct date *date)
{
    int64_t first = phrase->tokens[0].number;
    int64_t second = phrase->tokens[1].number;

    if (first != second && first >= 1 && first <= 12 && second >= 1 && second <= 12)
        return FAIL(phrase->problem,
                    "in '%.60s' either number could be the month: write the year first, as in "
                    "2026-05-31",
                    phrase->typed);
    date->day = int64_max(first, second);
    date->month = int64_min(first, second);
    return true;
}

static bool read_date(struct phrase *phrase, int month, struct date *date)
{
    const struct token *tokens = phrase->tokens;

    for (int i = 0; i < phrase->count; i++)
        if (!tokens[i].digits)
            return refuse(phrase);
    if (month == 0 && phrase->count == 1 && tokens[0].digits == 8) {
        int64_t joined = tokens[0].number;
        *date = (struct date){joined / 10000, joined / 100 % 100, joined % 100};
        return true;
    }
    int day_parts = month ? 1 : 2;
    bool has_year = phrase->count == day_parts + 1;
    bool year_is_first = has_year && tokens[0].digits == 4;
    if (phrase->count != day_parts && !has_year)
        return refuse(phrase);
    if (has_year && !year_is_first && tokens[day_parts].digits != 4)
        return FAIL(phrase->problem, "in '%.60s' the year is unclear: write it with four digits",
                    phrase->typed);
    date->year = has_year ? tokens[year_is_first ? 0 : day_parts].number : 0;
    if (month == 0 && !year_is_first)
        return read_day_and_month(phrase, date);
    date->month = month ? month : tokens[1].number;
    date->day = tokens[year_is_first ? day_parts : 0].number;
    return true;
}

/* mktime carries a day past a month's end into the next month. */
static int64_t make_time(struct date date, const struct time_of_day *time, bool *exists)
{
    struct tm parts = {.tm_year = (int)date.year - 1900,
                       .tm_mon = (int)int64_min(date.month, 99) - 1,
                       .tm_mday = (int)int64_min(date.day, 99),
                       .tm_hour = time->hour,
                       .tm_min = time->minute,
                       .tm_sec = time->second,
                       .tm_isdst = -1};
    int64_t when = time->has_zone ? timegm(&parts) - time->zone : mktime(&parts);

    *exists = parts.tm_mon + 1 == date.month && parts.tm_mday == date.day && date.year >= 1970;
    return when;
}

static bool read_moment(struct phrase *phrase, const struct tm *today, int64_t now, int64_t *when)
{
    struct date date = {today->tm_year + 1900, today->tm_mon + 1, today->tm_mday};
    struct time_of_day time = {0};
    bool exists;

    if (!take_time(phrase, &time))
        return refuse(phrase);
    int month = take_words(phrase);
    bool is_time_alone = month == 0 && phrase->count == 0 && time.is_given;
    if (is_time_alone || (month == 0 && phrase->count == 1 &&
                          is_one_of(phrase->tokens, "today|今天|yesterday|昨天"))) {
        date.day -= is_one_of(phrase->tokens, "yesterday|昨天") ||
                    (is_time_alone && make_time(date, &time, &exists) > now);
        *when = make_time(date, &time, &exists);
        return true;
    }
    if (!read_date(phrase, month, &date))
        return false;
    if (date.year == 0) {
        date.year = today->tm_year + 1900;
        date.year -= make_time(date, &(struct time_of_day){0}, &exists) > now;
    }
    *when = make_time(date, &time, &exists);
    return exists || FAIL(phrase->problem, "there is no such day as '%.60s'", phrase->typed);
}

bool when_parse(const char *text, int64_t now, int64_t *when, struct problem *problem)
{
    struct phrase phrase = {.typed = text, .problem = problem};
    time_t instant = (time_t)now;
    struct tm today;
    int64_t seconds;

    if (!split(&phrase) || !localtime_r(&instant, &today))
        return refuse(&phrase);
    if (phrase.count == 1 && phrase.tokens[0].digits == MAX_DIGITS)
        *when = phrase.tokens[0].number; /* a Unix time */
    else if (read_span(&phrase, &seconds))
        *when = int64_max(now - seconds, 0);
    else
        return read_moment(&phrase, &today, now, when);
    return true;
}
