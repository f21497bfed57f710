/* Tells the formats apart, and says what a format can't hold. */
#include "common/record/files.h"

#include "common/base/i18n.h"
#include "common/record/formats.h"
#include "common/record/sgf_syntax.h"

/* ---- What readers call */

bool reading_fail_at(const struct reading *reading, const char *where)
{
    int line = 1;

    for (const char *at = reading->text; at < where; at++)
        line += *at == '\n';
    return FAIL(reading->problem, "line %d: %s", line, reading->problem->text);
}

bool reading_fail_for_memory(const struct reading *reading)
{
    reading->progress->lacked_memory = true;
    return FAIL(reading->problem, "out of memory");
}

bool reading_deliver_tree(const struct reading *reading)
{
    reading->progress->games++;
    caveat_add(&reading->tree->info->caveat, &reading->caveat);
    record_clear(reading->record);
    return !reading->take || reading->take(reading->context, reading->tree, reading->problem);
}

bool reading_deliver(const struct reading *reading)
{
    return tree_from_record(reading->tree, reading->record) ? reading_deliver_tree(reading)
                                                            : reading_fail_for_memory(reading);
}

/* ---- Formats that are known, but not read */

static bool is_bdt(const char *text)
{
    const char *at = strstr(text, "=[");

    for (int field = 0; at && field < 2; field++) {
        at += 1 + strcspn(at + 1, ",\n");
        at = *at == ',' ? at : NULL;
    }
    return at && at[1] && strchr("+-=", at[1]) && at[2] == ',';
}

static bool has_ending(const char *name, const char *ending)
{
    return name && strrchr(name, '.') && text_equal_folded(strrchr(name, '.'), ending);
}

/* The start of a file tells, so that a database is named even if it is too large. */
static const char *find_unread_format(const char *text, size_t length)
{
    char start[4096];

    text_format(start, sizeof start, "%.*s", (int)int64_min((int64_t)length, sizeof start), text);
    /* The names and comments of a game may say anything. */
    if (sgf_find(start))
        start[sgf_find(start) - start] = '\0';
    if (psq_find(start))
        start[psq_find(start) - start] = '\0';
    if (text_mentions(start, "<database") || (strstr(start, "<game ") && strstr(start, "<move>")))
        return _("RenjuNet's XML");
    if (text_mentions(start, "<?xml"))
        return "XML";
    if (text_mentions(start, "{[c5]"))
        return "C5";
    return is_bdt(start) ? ".bdt" : NULL;
}

static bool refuse_format(const char *name, struct problem *problem)
{
    return FAIL(problem, "this is %s, which gomoku does not read: save the games as SGF", name);
}

/* ---- Reading */

typedef bool reader(const struct reading *reading);

static bool run_reader(reader *read_all, const struct reading *reading)
{
    record_clear(reading->record);
    reading->progress->games = 0;
    return read_all(reading);
}

/* Each of these reads the whole file without taking a game, and returns the reader that could. */
static reader *try_reader(reader *read_all, const struct reading *trial)
{
    return run_reader(read_all, trial) ? read_all : NULL;
}

/* People write tags and colours in their own lists too, so a list is tried after a transcript. */
static reader *try_transcript(struct reading trial)
{
    struct problem list_problem;

    if (run_reader(playok_read, &trial))
        return playok_read;
    if (trial.progress->lacked_memory || playok_is_named(trial.text))
        return NULL;
    trial.problem = &list_problem;
    return try_reader(move_list_read, &trial);
}

static reader *try_text(const struct reading *trial, size_t length)
{
    const char *text = trial->text;
    const char *unread = find_unread_format(text, length);
    const char *sgf = sgf_find(text);
    const char *psq = psq_find(text);

    if (strlen(text) < length) {
        (void)FAIL_AT(trial, text + strlen(text),
                      "this is a binary file, and neither RenLib's .lib nor .pos");
        return NULL;
    }
    if (unread) {
        refuse_format(unread, trial->problem);
        return NULL;
    }
    if (sgf && (!psq || sgf < psq))
        return try_reader(sgf_read, trial);
    if (psq)
        return try_reader(psq_read, trial);
    if (sav_fits(text))
        return try_reader(sav_read, trial);
    return playok_fits(text) ? try_transcript(*trial) : try_reader(move_list_read, trial);
}

static reader *try_decoding(struct reading *trial, struct decoder *decoder, struct buffer *text)
{
    bool is_whole = decode(decoder, trial->source->bytes, trial->source->length, text);

    trial->text = buffer_text(text);
    trial->caveat = decoder_caveat(decoder);
    decoder_close(decoder);
    if (text->failed)
        reading_fail_for_memory(trial);
    else if (!is_whole)
        (void)FAIL_AT(trial, trial->text + buffer_length(text),
                      "the text is not in %s: give another --encoding", decoder->name);
    return is_whole && !text->failed ? try_text(trial, buffer_length(text)) : NULL;
}

/* Leaves the first decoding that can be read in `text`. Else reports on the likeliest. */
static reader *try_decodings(struct reading *trial, struct buffer *text)
{
    const struct record_source *source = trial->source;
    struct problem likeliest = {""};
    struct decoder decoder;
    reader *found = NULL;

    if (source->encoding) {
        decoder_open(&decoder, source->encoding, DECODER_NAMED);
        return try_decoding(trial, &decoder, text);
    }
    for (int attempt = 0; !found && !trial->progress->lacked_memory &&
                          decoder_for_text(&decoder, source->bytes, source->length, attempt);
         attempt++) {
        found = try_decoding(trial, &decoder, text);
        if (found || attempt > 0)
            continue;
        likeliest = *trial->problem;
        if (strlen(trial->text) == buffer_length(text))
            caveat_add(&likeliest, &trial->caveat);
    }
    *trial->problem = likeliest;
    return found;
}

static bool is_plain_text(const struct record_source *source)
{
    for (size_t at = 0; at < source->length; at++)
        if ((source->bytes[at] < ' ' || source->bytes[at] > '~') && source->bytes[at] != '\n' &&
            source->bytes[at] != '\r')
            return false;
    return true;
}

/* A .pos has no signature, and most of its bytes are printable. Unless its name or its bytes say
 * that it is no text, it is read as text first. */
static reader *try_formats(struct reading *trial, struct buffer *text)
{
    const struct record_source *source = trial->source;
    bool is_named_pos = has_ending(source->name, ".pos");
    bool may_be_pos = pos_fits(source);

    if (renlib_fits(source, has_ending(source->name, ".lib")))
        return try_reader(renlib_read, trial);
    if (may_be_pos && (is_named_pos || !is_plain_text(source)))
        return try_reader(pos_read, trial);
    reader *found = try_decodings(trial, text);
    if (found || trial->progress->lacked_memory || !(may_be_pos || is_named_pos))
        return found;
    trial->caveat.text[0] = '\0';
    return try_reader(pos_read, trial);
}

static bool check_length(const struct record_source *source, struct problem *problem)
{
    if (source->length <= RECORD_FILE_MAX_BYTES)
        return true;
    const char *unread = find_unread_format(source->bytes, source->length);
    return unread ? refuse_format(unread, problem)
                  : FAIL(problem, "a record file holds at most %d MiB: split it",
                         RECORD_FILE_MAX_BYTES >> 20);
}

bool trees_read(const struct record_source *source, tree_taker *take, void *context,
                struct problem *problem)
{
    struct progress progress = {0};
    struct buffer text = {0};

    problem->text[0] = '\0';
    if (!check_length(source, problem))
        return false;
    struct reading reading = {.source = source,
                              .size = source->size,
                              .record = record_new(),
                              .tree = tree_new(),
                              .context = context,
                              .progress = &progress,
                              .problem = problem};
    progress.lacked_memory = !reading.record || !reading.tree;
    reader *found = progress.lacked_memory ? NULL : try_formats(&reading, &text);
    if (progress.lacked_memory)
        problem_format(problem, "out of memory");
    reading.take = take;
    /* The trial has left its last game in the tree, so a large library is read only once. */
    bool ok = found && (progress.games == 1 ? take(context, reading.tree, problem)
                                            : run_reader(found, &reading));
    record_free(reading.record);
    tree_free(reading.tree);
    buffer_free(&text);
    return ok;
}

/* ---- Writing */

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

static bool write_line(struct buffer *out, const struct record *record, enum record_format format,
                       struct problem *problem)
{
    const char *irregular = find_irregularity(record);

    problem->text[0] = '\0';
    if (format == FORMAT_MOVES) {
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

static bool write_sgf(struct buffer *out, const struct tree *tree, struct problem *problem)
{
    size_t before = buffer_length(out);

    problem->text[0] = '\0';
    sgf_write(out, tree);
    if (buffer_length(out) - before > RECORD_FILE_MAX_BYTES)
        problem_format(problem, "the SGF is larger than the %d MiB that gomoku reads",
                       RECORD_FILE_MAX_BYTES >> 20);
    return !out->failed || FAIL(problem, "out of memory");
}

static bool has_variations(const struct tree *tree)
{
    for (node_id node = TREE_ROOT; node; node = tree_first_child(tree, node))
        if (tree_next_sibling(tree, node))
            return true;
    return false;
}

bool tree_write(struct buffer *out, const struct tree *tree, enum record_format format,
                struct problem *problem)
{
    node_id last = tree_line_end(tree, TREE_ROOT);
    struct problem omission;

    if (format == FORMAT_SGF)
        return write_sgf(out, tree, problem);
    if (tree_sets_up_in_mid_game(tree, last))
        return FAIL(problem, "only SGF can hold stones that are set up in mid-game");
    struct record *record = record_new();
    bool written = record && tree_to_record(tree, last, record)
                       ? write_line(out, record, format, problem)
                       : FAIL(problem, "out of memory");
    record_free(record);
    if (written && has_variations(tree)) {
        problem_format(&omission, "only the main line is kept, and the variations are left out");
        caveat_add(problem, &omission);
    }
    return written;
}

bool record_write(struct buffer *out, const struct record *record, enum record_format format,
                  struct problem *problem)
{
    if (format != FORMAT_SGF)
        return write_line(out, record, format, problem);
    struct tree *tree = tree_new();
    bool written = tree && tree_from_record(tree, record) ? write_sgf(out, tree, problem)
                                                          : FAIL(problem, "out of memory");
    tree_free(tree);
    return written;
}
