/* Tells the formats apart, and says what a format can't hold. */
#include <string.h>

#include "common/base/i18n.h"
#include "common/record/formats.h"

bool reading_fail_at(const struct reading *reading, const char *where)
{
    int line = 1;

    for (const char *at = reading->text; at < where; at++)
        line += *at == '\n';
    return FAIL(reading->problem, "line %d: %s", line, reading->problem->text);
}

bool reading_fail_for_memory(const struct reading *reading)
{
    reading->record->lacked_memory = true;
    return FAIL(reading->problem, "out of memory");
}

bool reading_deliver(const struct reading *reading)
{
    bool taken =
        !reading->take || reading->take(reading->context, reading->record, reading->problem);

    record_clear(reading->record);
    return taken;
}

static bool read_text(const struct reading *reading)
{
    const char *sgf = sgf_find(reading->text);
    const char *psq = psq_find(reading->text);

    record_clear(reading->record);
    if (sgf && (!psq || sgf < psq))
        return sgf_read(reading);
    return psq ? psq_read(reading) : move_list_read(reading);
}

/* Leaves the first decoding that can be read in `text`. Else reports on the likeliest. */
static bool find_decoding(const char *bytes, size_t length, struct reading trial,
                          struct buffer *text)
{
    struct problem *problem = trial.problem;
    struct problem later_problem;

    trial.take = NULL;
    for (int attempt = 0; decode(bytes, length, attempt, text); attempt++) {
        trial.text = buffer_text(text);
        if (text->failed)
            return FAIL(problem, "out of memory");
        if (strlen(trial.text) < buffer_length(text))
            return FAIL_AT(&trial, trial.text + strlen(trial.text),
                           "this is a binary file; gomoku reads SGF, PSQ and move lists");
        if (read_text(&trial))
            return true;
        if (trial.record->lacked_memory)
            return FAIL(problem, "out of memory");
        trial.problem = &later_problem;
    }
    return false;
}

bool records_read(const char *bytes, size_t length, int size, record_taker *take, void *context,
                  struct problem *problem)
{
    struct reading reading = {NULL, size, NULL, take, context, problem};
    struct buffer text = {0};

    if (length > RECORD_FILE_MAX_BYTES)
        return FAIL(problem, "a record file holds at most %d MiB: split it",
                    RECORD_FILE_MAX_BYTES >> 20);
    reading.record = record_new();
    if (!reading.record)
        return FAIL(problem, "out of memory");
    bool read = find_decoding(bytes, length, reading, &text);
    reading.text = buffer_text(&text);
    read = read && read_text(&reading);
    record_free(reading.record);
    buffer_free(&text);
    return read;
}

/* What a bare list of points can't say, or NULL. */
static const char *find_irregularity(const struct record *record)
{
    if (board_count_empty(&record->options.setup) < BOARD_MAX_POINTS)
        return _("set-up stones");
    for (int i = 0; i < record->move_count; i++)
        if (record->moves[i].color != (i % 2 ? COLOR_WHITE : COLOR_BLACK))
            return _("moves out of turn");
    return NULL;
}

static bool has_pass(const struct record *record)
{
    for (int i = 0; i < record->move_count; i++)
        if (point_is_pass(record->moves[i].at))
            return true;
    return false;
}

static void write_move_list(struct buffer *out, const struct record *record)
{
    for (int i = 0; i < record->move_count; i++) {
        buffer_add_text(out, i > 0 ? " " : "");
        buffer_add_text(out, point_name(record->moves[i].at).text);
    }
    buffer_add_char(out, '\n');
}

bool record_write(struct buffer *out, const struct record *record, enum record_format format,
                  struct problem *problem)
{
    const char *irregular = find_irregularity(record);

    problem->text[0] = '\0';
    if (format == FORMAT_SGF) {
        if (record->had_variations)
            problem_format(problem, "only the main line is kept, and the variations are left out");
        sgf_write(out, record);
    } else if (format == FORMAT_MOVES) {
        if (irregular)
            problem_format(problem, "a move list leaves out the game's %s", irregular);
        write_move_list(out, record);
    } else if (irregular || has_pass(record)) {
        return FAIL(problem, "PSQ can't hold %s: use SGF", irregular ? irregular : _("a pass"));
    } else {
        if (record->options.win != 5)
            problem_format(problem, "PSQ does not say that %d in a row wins", record->options.win);
        psq_write(out, record);
    }
    return !out->failed || FAIL(problem, "out of memory");
}
