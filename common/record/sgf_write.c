/* Writes SGF FF[4] with GM[4], in UTF-8. */
#include "common/record/formats.h"

enum { MOVES_PER_LINE = 10 };

/* A file's control characters must not reach the terminal that this may be printed on. */
static void add_safely(struct buffer *out, const char *text, bool escape)
{
    for (const char *next = text; *text; text = next) {
        uint32_t character = text_next(&next);
        if (escape && (character == ']' || character == '\\'))
            buffer_add_char(out, '\\');
        if (character == '\n' || text_check(text, (size_t)(next - text)) == TEXT_CLEAN)
            buffer_add(out, text, (size_t)(next - text));
        else
            buffer_add_char(out, ' ');
    }
}

/* Nothing for an empty value. */
static void add_property(struct buffer *out, const char *name, const char *value)
{
    if (!*value)
        return;
    buffer_printf(out, "%s[", name);
    add_safely(out, value, true);
    buffer_add_char(out, ']');
}

static void add_point(struct buffer *out, struct point at, int size)
{
    char value[] = {'[', (char)('a' + at.col), (char)('a' + size - 1 - at.row), ']', '\0'};

    buffer_add_text(out, point_is_pass(at) ? "[]" : value);
}

static void add_setup(struct buffer *out, const struct game_options *options)
{
    struct point stones[BOARD_MAX_POINTS];

    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        if (point_set_is_empty(&options->setup.stones[color - COLOR_BLACK]))
            continue;
        int count = board_list(&options->setup, color, stones);
        buffer_add_text(out, color == COLOR_BLACK ? "AB" : "AW");
        for (int i = 0; i < count; i++)
            add_point(out, stones[i], options->size);
    }
    if (options->first == COLOR_WHITE)
        buffer_add_text(out, "PL[W]");
}

static void add_seconds(struct buffer *out, const char *name, int64_t ms, const char *remark)
{
    buffer_printf(out, "%s[", name);
    time_write_seconds(out, ms);
    buffer_printf(out, "%s]", remark);
}

/* OT is free text, so XTIME says the same in a form that can be read back. */
static void add_clock(struct buffer *out, const struct record *record)
{
    const struct time_control *time = &record->time;

    add_property(out, "TM", record->time_text);
    if (time_control_is_set(time) && !*record->time_text)
        add_seconds(out, "TM", time->start_ms, "");
    add_property(out, "OT", record->overtime_text);
    if (time->increment_ms > 0 && !*record->overtime_text)
        add_seconds(out, "OT", time->increment_ms, " fischer");
    if (time_control_is_set(time)) {
        buffer_add_text(out, "XTIME[");
        time_control_write(out, time);
        buffer_add_char(out, ']');
    }
}

static void add_terms(struct buffer *out, const struct record *record)
{
    const struct game_options *options = &record->options;
    const char *rule = rule_sets[options->rule].name;

    if (*record->rule_text)
        add_property(out, "RU", record->rule_text);
    else if (record->rule_is_stated)
        buffer_printf(out, "RU[%c%s]", rule[0] - 'a' + 'A', rule + 1);
    if (options->win != 5)
        buffer_printf(out, "XWIN[%d]", options->win);
    if (options->opening != OPENING_FREE)
        add_property(out, "XOPEN", opening_rules[options->opening].name);
    if (options->foul_loses)
        add_property(out, "XFOUL", "lose");
    add_clock(out, record);
}

static void add_result(struct buffer *out, const struct record *record)
{
    static const char *const reasons[ENDING_COUNT] = {[ENDING_RESIGN] = "R",
                                                      [ENDING_TIME] = "T",
                                                      [ENDING_ABANDONED] = "F",
                                                      [ENDING_FORBIDDEN] = "F"};
    const char *reason = reasons[record->ending];

    if (*record->result_text)
        add_property(out, "RE", record->result_text);
    else if (!record->has_result)
        return;
    else if (record->winner == COLOR_NONE)
        buffer_add_text(out, "RE[0]");
    else
        buffer_printf(out, "RE[%c+%s]", record->winner == COLOR_BLACK ? 'B' : 'W',
                      reason ? reason : "");
    if (record->ending != ENDING_NONE)
        add_property(out, "XEND", ending_names[record->ending]);
}

static void add_note(struct buffer *out, const struct annotation *note)
{
    add_property(out, "C", buffer_text(&note->comment));
    add_safely(out, buffer_text(&note->sgf), false);
}

void sgf_write(struct buffer *out, const struct record *record)
{
    buffer_printf(out, "(;FF[4]GM[4]CA[UTF-8]AP[gomoku:%s]SZ[%d]", GOMOKU_VERSION,
                  record->options.size);
    add_terms(out, record);
    buffer_add_char(out, '\n');
    add_property(out, "PB", record->names[COLOR_BLACK]);
    add_property(out, "PW", record->names[COLOR_WHITE]);
    add_property(out, "DT", record->date);
    add_result(out, record);
    add_setup(out, &record->options);
    add_note(out, &record->notes[0]);
    for (int i = 0; i < record->move_count; i++) {
        buffer_add_text(out, i % MOVES_PER_LINE == 0 ? "\n;" : ";");
        buffer_add_char(out, record->moves[i].color == COLOR_BLACK ? 'B' : 'W');
        add_point(out, record->moves[i].at, record->options.size);
        add_note(out, &record->notes[i + 1]);
    }
    buffer_add_text(out, ")\n");
}
