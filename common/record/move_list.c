/* Lists of points as people write them: joined or spaced, numbered or not, with titles and remarks.
 *
 * A line is a game. It goes on from the line before only if its numbers or a comma say so, or if
 * the whole file has at most two moves a line and no point twice. A point that is not played gets
 * an error or a caveat. */
#include <string.h>

#include "common/record/formats.h"
#include "common/record/move_words.h"

struct line {
    const char *start, *end;
    const char *moves; /* where they start, after any label */
    int points;        /* played or not */
    int move_count;    /* 0 for a line of text */
    int reach;         /* the size of the smallest board that has its points */
    int text_words;
    int first_number, number_count; /* of those that stand before a move */
    bool opens_game;                /* by a date or "Game 2" */
    bool may_be_title;              /* like "R1 ann against ben" */
    struct word last;               /* remarks aside */
    struct word fault;              /* a word that spoils the moves */
};

/* Skips a date, "Game 2" or a label. Returns whether the label may be a header's: "Opening:". */
static bool find_moves(struct line *line)
{
    const char *start = skip_date(line->start);
    struct word first = read_word(start);
    struct word second = read_word(first.end);
    bool names_game = skip_prefix(first.start, "game") == first.end && second.kind == WORD_NUMBER;
    const char *after_label = skip_label(start);

    line->opens_game = start != line->start || names_game;
    line->moves = after_label ? after_label : names_game ? second.end : start;
    return after_label && !names_game && !skip_prefix(first.start, "move") &&
           !skip_prefix(first.start, "putpos");
}

/* Returns the first word of text, if there is one, and finds the fault if these are moves. */
static struct word count_words(struct line *line, struct word first)
{
    struct word first_text = {0};

    for (struct word word = first; word.kind != WORD_NONE; word = read_word(word.end)) {
        if (word.kind == WORD_MOVE && !point_is_pass(word.at))
            line->reach = int_max(line->reach, int_max(word.at.col, word.at.row) + 1);
        if (word.kind == WORD_NUMBER && is_move_number(word) && line->number_count++ == 0)
            line->first_number = word.number;
        line->points += word.kind == WORD_MOVE;
        line->text_words += word.kind == WORD_TEXT;
        if (word.kind >= WORD_TEXT && !first_text.start)
            first_text = word;
        if (word.kind == WORD_MOVE || first_text.kind == WORD_MISTYPED)
            line->fault = first_text;
        if (word.kind != WORD_TEXT)
            line->last = word;
    }
    return first_text;
}

/* A line such as "3. hh", whose only word is too short for a remark. */
static bool is_lone_slip(struct word number, struct word text)
{
    return text.start && *number.end == '.' && read_word(number.end).start == text.start &&
           text.end - text.start <= 2 && read_word(text.end).kind == WORD_NONE;
}

static struct line read_line_alone(const char *start)
{
    enum { HEADER_MAX_POINTS = 2 };
    struct line line = {.start = start, .end = start + strcspn(start, "\n"), .moves = start};
    struct word first = read_word(start);
    bool may_be_header = first.kind != WORD_MOVE && find_moves(&line);

    if (line.moves != start)
        first = read_word(line.moves);
    struct word first_text = count_words(&line, first);
    bool is_numbered = first.kind == WORD_NUMBER;
    bool is_text;

    if (may_be_header && !is_numbered && line.points <= HEADER_MAX_POINTS)
        is_text = true;
    else if (is_numbered && !is_move_number(first))
        is_text = line.text_words > line.points;
    else if (first.start == first_text.start)
        is_text = line.text_words > 0 && line.text_words >= line.points;
    else
        is_text = false;
    line.move_count = is_text ? 0 : line.points;
    line.may_be_title = first.kind == WORD_MOVE && line.move_count == 1 && line.text_words > 0;
    if (is_text)
        line.fault = (struct word){0};
    if (is_numbered && is_lone_slip(first, first_text))
        line.fault = first_text;
    return line;
}

static const char *after(const struct line *line)
{
    return line->end + (*line->end == '\n');
}

static bool is_capital(const char *at)
{
    return *at >= 'A' && *at <= 'Z';
}

/* "R1 ann against ben" and "h9 Black wins" look alike, so the moves that follow decide. */
static bool is_title(const struct line *line)
{
    enum { TITLE_MAX_LINES = 8 };
    struct line next = *line;

    for (int i = 0; i < TITLE_MAX_LINES && *after(&next); i++) {
        next = read_line_alone(after(&next));
        if (next.move_count == 0 || next.may_be_title)
            continue;
        if (next.opens_game || next.first_number > 1)
            return false;
        return next.first_number == 1 || next.move_count > 2 ||
               (is_capital(read_word(line->moves).start) &&
                !is_capital(read_word(next.moves).start));
    }
    return false;
}

static struct line read_line(const char *start)
{
    struct line line = read_line_alone(start);

    if (line.may_be_title && is_title(&line)) {
        line.move_count = 0;
        line.fault = (struct word){0};
    }
    return line;
}

static bool ends_in_comma(const struct line *line)
{
    const char *end = line->last.end;

    return end && peek_folded(end) == ',' && read_word(end).kind == WORD_NONE &&
           peek_folded(end + 1) != ',';
}

/* What only the whole file can tell. */
struct survey {
    int size;
    bool is_one_column_game;
    bool wraps; /* the last line of moves lacks the comma that the others end with */
    const char *first_moves, *last_moves;
};

/* Adds the line's points to those seen. */
static bool repeats_a_point(const struct line *line, struct point_set *seen)
{
    bool repeats = false;

    for (struct word word = read_word(line->moves); word.kind != WORD_NONE;
         word = read_word(word.end)) {
        if (word.kind != WORD_MOVE || point_is_pass(word.at))
            continue;
        repeats |= point_set_has(seen, word.at);
        point_set_add(seen, word.at);
    }
    return repeats;
}

static struct survey survey(const char *text)
{
    struct survey found = {.is_one_column_game = true};
    struct point_set seen = {0};
    int reach = 0;

    for (struct line line; *text; text = after(&line)) {
        line = read_line(text);
        if (line.move_count == 0 || (line.may_be_title && !found.is_one_column_game))
            continue;
        found.first_moves = found.first_moves ? found.first_moves : text;
        found.last_moves = text;
        found.wraps = !ends_in_comma(&line);
        found.is_one_column_game = found.is_one_column_game && line.move_count <= 2 &&
                                   (!repeats_a_point(&line, &seen) || line.move_count == 1);
        reach = int_max(reach, line.reach);
    }
    found.size = reach <= 15 ? 15 : reach <= 20 ? 20 : BOARD_MAX_SIZE;
    return found;
}

/* Where the reading of a file stands. */
struct list {
    const struct reading *reading;
    struct survey file;
    struct line previous;              /* the last line of moves */
    struct word stray;                 /* the first text since then */
    struct problem remarks;            /* about the points in that text */
    bool numbers_moves, numbers_pairs; /* what the game's numbers so far may be counting */
    bool is_bracketed;                 /* as the game's first move is, so must all be */
};

static int quoted_length(const char *start, const char *end)
{
    return (int)int64_min(end - start, 40);
}

static bool refuse_word(const struct reading *reading, struct word word)
{
    return FAIL_AT(reading, word.start, "'%.*s' is not a point such as h8",
                   quoted_length(word.start, word.end), word.start);
}

/* White's half of a numbered pair is written "3... h9". */
static bool check_number(struct list *list, struct word word)
{
    int played = list->reading->record->move_count;

    list->numbers_moves &= word.number == played + 1;
    list->numbers_pairs &=
        word.number == played / 2 + 1 && (played % 2 == 0 || skip_prefix(word.end, ".."));
    return list->numbers_moves || list->numbers_pairs ||
           FAIL_AT(list->reading, word.start,
                   "the number %.*s is out of order: is a move missing or mistyped?",
                   quoted_length(word.start, word.end), word.start);
}

static bool add_move(struct list *list, struct word word, enum color named, bool is_bracketed)
{
    const struct reading *reading = list->reading;
    struct record *record = reading->record;
    struct move move = {word.at, record_next_color(record, record->move_count)};

    if (record->move_count == 0)
        list->is_bracketed = is_bracketed;
    if (is_bracketed && !list->is_bracketed)
        return FAIL_AT(reading, word.start,
                       "%s is in brackets: remove them if it was played, or else the point",
                       point_name(word.at).text);
    if (named != COLOR_NONE && named != move.color)
        return FAIL_AT(
            reading, word.start,
            "%s is given to the colour that is not to move: list the moves in the order played",
            point_name(word.at).text);
    return record_add_move(record, move, reading->problem) || reading_fail_at(reading, word.start);
}

/* Whether a bracket is open after the separators between two words. */
static bool track_brackets(bool is_open, const char *at, const char *end)
{
    while (at < end) {
        uint32_t character = text_fold(text_next(&at));
        if (character == '(' || character == '[')
            is_open = true;
        else if (character == ')' || character == ']')
            is_open = false;
    }
    return is_open;
}

static bool add_moves(struct list *list, const struct line *line)
{
    enum color named = COLOR_NONE;
    bool is_bracketed = false;
    const char *at = line->moves;

    for (struct word word; (word = read_word(at)).kind != WORD_NONE; at = word.end) {
        is_bracketed = track_brackets(is_bracketed, at, word.start);
        if (word.kind != WORD_MOVE)
            named = word.color;
        if (is_move_number(word) && !check_number(list, word))
            return false;
        if (word.kind == WORD_MOVE && !add_move(list, word, named, is_bracketed))
            return false;
    }
    return true;
}

/* A numbered game that an editor wrapped may break after a number, or before its last moves. */
static bool is_wrapped(const struct line *previous, const struct line *line)
{
    const struct word *last = &previous->last;

    if (previous->number_count == 0 || after(previous) != line->start)
        return false;
    if (last->kind == WORD_NUMBER)
        return last->number > 1 && *last->end == '.';
    return previous->number_count > 1 && line->move_count <= 2;
}

static bool goes_on(const struct list *list, const struct line *line)
{
    if (list->reading->record->move_count == 0 || line->opens_game)
        return false;
    if (line->number_count > 0)
        return line->first_number > 1;
    return list->file.is_one_column_game || is_wrapped(&list->previous, line) ||
           (ends_in_comma(&list->previous) && list->file.wraps);
}

static bool begin_game(struct list *list)
{
    const struct reading *reading = list->reading;
    struct record *record = reading->record;
    int size = reading->size ? reading->size : list->file.size;

    if (record->move_count > 0 && !reading_deliver(reading))
        return false;
    if (!reading->size && size > record->options.size)
        problem_format(&record->caveat,
                       "the board is taken to be %dx%d, to fit every point: --size names another",
                       size, size);
    record->options.size = size;
    list->numbers_moves = list->numbers_pairs = true;
    return true;
}

static bool take_moves(struct list *list, const struct line *line)
{
    bool continues = goes_on(list, line);

    if (continues && list->stray.start)
        return refuse_word(list->reading, list->stray);
    if (!continues && !begin_game(list))
        return false;
    caveat_add(&list->reading->record->caveat, &list->remarks);
    list->remarks.text[0] = '\0';
    list->stray = (struct word){0};
    list->previous = *line;
    return add_moves(list, line);
}

static void pass_over(struct list *list, const struct line *line)
{
    struct word first = read_word(line->start);
    struct word second = read_word(first.end);
    struct problem remark;

    if (!list->stray.start && first.kind != WORD_NONE)
        list->stray = first.kind == WORD_NUMBER && second.kind >= WORD_TEXT ? second : first;
    if (line->points == 0)
        return;
    problem_format(&remark, "'%.*s' is read as a remark, not as moves",
                   quoted_length(first.start, line->end), first.start);
    caveat_add(&list->remarks, &remark);
}

/* "H12 would have won" below a whole game is not another game. */
static bool is_afterthought(const struct list *list, const struct line *line)
{
    return line->may_be_title && list->previous.start && !goes_on(list, line);
}

/* After the last moves, a word like "15x15" is a fault only where one more move could stand. */
static bool is_spoilt(const struct list *list, const struct line *line)
{
    if (!line->fault.start || line->start <= list->file.last_moves)
        return line->fault.start != NULL;
    return list->previous.end && line->start == after(&list->previous) &&
           (list->file.is_one_column_game || read_word(line->moves).kind == WORD_NUMBER);
}

/* A table's heading such as "Move, White, Black" gives the first stone to White. */
static bool heads_white_column_first(const struct list *list, const struct line *line)
{
    if (!list->file.is_one_column_game || line->start >= list->file.first_moves)
        return false;
    for (struct word word = read_word(line->start); word.kind != WORD_NONE;
         word = read_word(word.end))
        if (names_color(word, COLOR_WHITE) && names_color(read_word(word.end), COLOR_BLACK))
            return true;
    return false;
}

bool move_list_read(const struct reading *reading)
{
    struct list list = {.reading = reading, .file = survey(reading->text)};
    const char *text = reading->text;

    if (!list.file.first_moves)
        return FAIL_AT(reading, reading->text,
                       "no game found: expected SGF, PSQ, .lib, .pos, .sav, a PlayOK "
                       "transcript, or moves such as h8 i9 j10");
    for (struct line line; *text; text = after(&line)) {
        line = read_line(text);
        if (is_spoilt(&list, &line))
            return refuse_word(reading, line.fault);
        if (heads_white_column_first(&list, &line))
            return FAIL_AT(reading, line.start,
                           "White's column is first, but Black moves first: exchange the two "
                           "columns, or their headings");
        if (line.move_count == 0 || is_afterthought(&list, &line))
            pass_over(&list, &line);
        else if (!take_moves(&list, &line))
            return false;
    }
    caveat_add(&reading->record->caveat, &list.remarks);
    return reading_deliver(reading);
}
