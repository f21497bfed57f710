/* What SGF's properties mean. A game is walked twice, since its size may follow its moves. */
#include <string.h>

#include "common/record/sgf_keep.h"

enum { LARGEST_SIZE_WITH_TT_PASS = 19 };

static bool is(const struct sgf_property *property, const char *name)
{
    return strcmp(property->name, name) == 0;
}

static void copy_line(char *target, size_t size, const char *value)
{
    text_copy(target, size, value);
    for (char *at = target; (at = strchr(at, '\n'));)
        *at = ' ';
    text_sanitize(target, strlen(target));
    text_copy(target, size, text_trim(target));
}

static bool read_size(const struct reading *reading, const struct sgf_property *property,
                      void *context)
{
    char text[32];
    int64_t width;
    int64_t height;

    (void)context;
    if (!is(property, "SZ"))
        return true;
    copy_line(text, sizeof text, property->value);
    const char *second = text_split(text, ':');
    if (!text_to_number(text, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &width) ||
        (second && !text_to_number(second, width, width, &height)))
        return FAIL_AT(reading, property->where, "SZ[%.20s] is not a square board of %d to %d",
                       property->value, BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    reading->record->options.size = (int)width;
    reading->record->size_is_stated = true;
    return true;
}

/* Two letters from the top left; a few programs write h8. The point may be off the board. */
static bool parse_point(const char *text, int size, struct point *at)
{
    const char *rest = text;
    uint32_t col = text_fold(text_next(&rest)) - 'a';
    uint32_t row = text_fold(text_next(&rest)) - 'a';

    if (col >= BOARD_MAX_SIZE || row >= BOARD_MAX_SIZE || *rest)
        return point_parse_listed(&text, at) && !*text;
    *at = (struct point){(int)col, size - 1 - (int)row};
    return true;
}

static bool read_move(const struct reading *reading, const struct sgf_property *property)
{
    struct record *record = reading->record;
    struct move move = {POINT_PASS, is(property, "B") ? COLOR_BLACK : COLOR_WHITE};
    char text[32];

    copy_line(text, sizeof text, property->value);
    bool pass =
        !*text || text_equal_folded(text, "pass") ||
        (text_equal_folded(text, "tt") && record->options.size <= LARGEST_SIZE_WITH_TT_PASS);
    if (!pass && !parse_point(text, record->options.size, &move.at))
        return FAIL_AT(reading, property->raw, "%s[%s] is not a point such as hh", property->name,
                       text);
    return record_add_move(record, move, reading->problem) ||
           reading_fail_at(reading, property->raw);
}

static bool read_setup(const struct reading *reading, const struct sgf_property *property,
                       enum color color)
{
    struct record *record = reading->record;
    int size = record->options.size;
    struct point first;
    struct point last;
    char text[32];

    copy_line(text, sizeof text, property->value);
    if (!*text)
        return true;
    if (record->move_count > 0)
        return FAIL_AT(reading, property->where,
                       "%s changes the board in mid-game, which a game record can't",
                       property->name);
    const char *corner = text_split(text, ':');
    if (!parse_point(text, size, &first) || !parse_point(corner ? corner : text, size, &last) ||
        !point_within(first, size) || !point_within(last, size))
        return FAIL_AT(reading, property->raw, "%s[%.20s] is not on a %dx%d board", property->name,
                       property->value, size, size);
    for (int col = int_min(first.col, last.col); col <= int_max(first.col, last.col); col++)
        for (int row = int_min(first.row, last.row); row <= int_max(first.row, last.row); row++)
            board_put(&record->options.setup, (struct point){col, row}, color);
    return true;
}

static void read_result(struct record *record, const char *value)
{
    static const char *const draws[] = {"0", "draw", "jigo", "d", "=", "1/2-1/2", NULL};
    char text[64];

    copy_line(text, sizeof text, value);
    text_copy(record->result_text, sizeof record->result_text, text);
    const char *how = text_split(text, '+');
    uint32_t side = text_fold((unsigned char)text[0]);
    uint32_t reason = how ? text_fold((unsigned char)how[0]) : 0;

    bool draw = text_keyword(text, draws) >= 0 || (how && text_equal_folded(how, "draw"));
    record->has_result = draw || (how && (side == 'b' || side == 'w'));
    record->winner = COLOR_NONE;
    if (!record->has_result || draw)
        return;
    record->winner = side == 'b' ? COLOR_BLACK : COLOR_WHITE;
    if (reason == 'r' || reason == 't')
        record->ending = reason == 'r' ? ENDING_RESIGN : ENDING_TIME;
}

/* The numbers are those of the Gomocup protocol. */
static void read_rule(struct record *record, const char *value)
{
    static const char *const numbers[RULE_COUNT + 1] = {
        [RULE_FREESTYLE] = "0", [RULE_STANDARD] = "1", [RULE_RENJU] = "4", [RULE_CARO] = "9"};
    int rule = text_keyword(value, numbers);

    if (rule < 0) {
        copy_line(record->rule_text, sizeof record->rule_text, value);
        record_guess_rule(record, value);
        return;
    }
    record->options.rule = (enum rule)rule;
    record->rule_is_stated = true;
}

/* What SGF has no property for, this program writes under names of its own. */
static bool read_own(struct record *record, const struct sgf_property *property)
{
    const char *value = property->value;
    int64_t win;

    if (is(property, "XWIN") && text_to_number(value, WIN_MIN_LENGTH, record->options.size, &win))
        record->options.win = (int)win;
    else if (is(property, "XOPEN") && opening_find(value) >= 0)
        record->options.opening = (enum opening)opening_find(value);
    else if (is(property, "XEND") && text_keyword(value, ending_names) > 0)
        record->ending = (enum ending)text_keyword(value, ending_names);
    else if (is(property, "XFOUL"))
        record->options.foul_loses = true;
    else
        return is(property, "XTIME") && time_control_parse(value, &record->time);
    return true;
}

/* Returns whether the record now holds all that the property says. */
static bool read_information(struct record *record, const struct sgf_property *property)
{
    static const char *const about_the_file[] = {"FF", "GM", "CA", "AP", "SZ", NULL};
    const char *value = property->value;

    if (is(property, "PB") || is(property, "PW"))
        copy_line(record->names[is(property, "PB") ? COLOR_BLACK : COLOR_WHITE], RECORD_TEXT_SIZE,
                  value);
    else if (is(property, "DT"))
        copy_line(record->date, sizeof record->date, value);
    else if (is(property, "TM") || is(property, "OT"))
        copy_line(is(property, "TM") ? record->time_text : record->overtime_text, RECORD_TEXT_SIZE,
                  value);
    else if (is(property, "RE"))
        read_result(record, value);
    else if (is(property, "RU"))
        read_rule(record, value);
    else if (is(property, "PL") && record->move_count == 0)
        record->options.first =
            text_mentions(value, "w") || *value == '2' ? COLOR_WHITE : COLOR_BLACK;
    else
        return read_own(record, property) || text_keyword(property->name, about_the_file) >= 0;
    return true;
}

/* Other programs reject a file that has a digit in a property's name. FA is 5A's other name. */
static void keep(struct record *record, struct kept_node *kept, struct sgf_property property)
{
    struct annotation *note =
        &record->notes[int_min(record->move_count + property.precedes_move, GAME_MAX_MOVES)];

    if (is(&property, "5A"))
        text_copy(property.name, sizeof property.name, "FA");
    if (is(&property, "C"))
        buffer_printf(&note->comment, "%s%s", buffer_length(&note->comment) > 0 ? "\n" : "",
                      property.value);
    else if (strpbrk(property.name, "0123456789"))
        problem_format(&record->caveat, "%s is left out, since SGF allows no digit in a name",
                       property.name);
    else
        kept_add(kept, note, &property);
    kept->failed |= note->comment.failed;
}

static bool read_property(const struct reading *reading, const struct sgf_property *property,
                          void *context)
{
    struct record *record = reading->record;

    if (is(property, "B") || is(property, "W"))
        return read_move(reading, property);
    if (is(property, "AB") || is(property, "AW"))
        return read_setup(reading, property, is(property, "AB") ? COLOR_BLACK : COLOR_WHITE);
    if (is(property, "AE"))
        return read_setup(reading, property, COLOR_NONE);
    if (is(property, "GN") && !record->rule_is_stated && text_mentions(property->value, " rule"))
        record_guess_rule(record, property->value); /* where the ORC server puts it */
    if (!read_information(record, property))
        keep(record, context, *property);
    return true;
}

/* Returns the end of the game, or NULL. */
static const char *read_game(const struct reading *reading, const char *start)
{
    struct kept_node kept = {0};
    const char *end = sgf_walk(reading, start, read_property, &kept);

    kept_flush(&kept);
    return !kept.failed || reading_fail_for_memory(reading) ? end : NULL;
}

bool sgf_read(const struct reading *reading)
{
    for (const char *at = reading->text; (at = sgf_find(at));) {
        if (reading->size != 0)
            reading->record->options.size = reading->size;
        if (!sgf_walk(reading, at, read_size, NULL))
            return false;
        at = read_game(reading, at);
        if (!at || !reading_deliver(reading))
            return false;
    }
    return true;
}
