/* Lists of points as people write them: joined or spaced, numbered or not, with titles and remarks.
 *
 * A line is a game. It goes on from the line before only if its number or a comma says so, or if
 * the whole file has at most two moves a line and no point twice. */
#include <string.h>

#include "common/record/formats.h"

enum word_kind { WORD_NONE, WORD_MOVE, WORD_NUMBER, WORD_TEXT, WORD_MISTYPED };

struct word {
    enum word_kind kind;
    const char *start, *end;
    struct point at;
    int number;
};

struct line {
    const char *start, *end;
    const char *moves; /* where they start, after any label */
    int move_count;    /* 0 for a line of text */
    int first_number;
    bool ends_in_comma;
    struct word fault; /* a word that spoils the moves */
};

static uint32_t peek(const char *at)
{
    return text_fold(text_next(&at));
}

static bool is_letter(uint32_t character)
{
    return character >= 'a' && character <= 'z';
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static bool is_separator(uint32_t character)
{
    enum { ARROW = 0x2192, FULL_STOP = 0x3002 };

    return character == ARROW || character == FULL_STOP ||
           (character > 0 && character < 0x80 && strchr(" ,;.:|-/>()[]\"'!?*\v\f", (int)character));
}

static int read_number(const char **at)
{
    int value = 0;

    for (; is_digit(peek(*at)); text_next(at))
        value = int_min(value * 10 + (int)(peek(*at) - '0'), 100000);
    return value;
}

static bool read_move(const char **cursor, struct point *at)
{
    const char *next = *cursor;
    uint32_t letter = text_fold(text_next(&next));

    if (is_letter(letter) && is_digit(peek(next))) {
        *at = (struct point){(int)(letter - 'a'), read_number(&next) - 1};
        *cursor = next;
        return point_within(*at, BOARD_MAX_SIZE);
    }
    next = *cursor;
    for (const char *wanted = "pass"; *wanted; wanted++)
        if (text_fold(text_next(&next)) != (uint32_t)*wanted)
            return false;
    *at = POINT_PASS;
    *cursor = next;
    return true;
}

static bool ends_word(const char *at)
{
    return !*at || *at == '\n' || *at == '#' || is_separator(peek(at));
}

/* Text that is part letters and part digits was probably meant as a move. */
static struct word read_text(const char *start)
{
    struct word word = {.kind = WORD_TEXT, .start = start, .end = start};
    int letters = 0;
    int digits = 0;

    for (; !ends_word(word.end); text_next(&word.end)) {
        letters += is_letter(peek(word.end));
        digits += is_digit(peek(word.end));
    }
    if (digits > 0 && letters > 0 && letters <= digits + 1)
        word.kind = WORD_MISTYPED;
    return word;
}

/* Of joined moves, gives the first. */
static struct word read_word(const char *at)
{
    while (is_separator(peek(at)))
        text_next(&at);

    struct word word = {.start = at, .end = at};
    struct point ignored;
    if (ends_word(at))
        return word;
    if (is_digit(peek(at))) {
        word.number = read_number(&word.end);
        word.kind = WORD_NUMBER;
        return ends_word(word.end) ? word : read_text(at);
    }
    if (!read_move(&word.end, &word.at))
        return read_text(at);
    word.kind = WORD_MOVE;
    const char *after = word.end;
    return ends_word(after) || read_move(&after, &ignored) ? word : read_text(at);
}

/* A label such as "Moves:" or "Game 2:" may stand before the moves. */
static const char *skip_label(const char *start)
{
    struct word first = read_word(start);

    for (const char *at = start; first.kind >= WORD_TEXT && *at && *at != '\n' && *at != '#';)
        if (text_fold(text_next(&at)) == ':')
            return at;
    return start;
}

static struct line read_line(const char *start)
{
    struct line line = {
        .start = start, .end = start + strcspn(start, "\n"), .moves = skip_label(start)};
    struct word first_text = {0};
    bool moves_after_text = false;
    int text_words = 0;

    for (struct word word = read_word(line.moves); word.kind != WORD_NONE;
         word = read_word(word.end)) {
        if (word.kind == WORD_NUMBER && line.move_count == 0)
            line.first_number = word.number;
        line.move_count += word.kind == WORD_MOVE;
        text_words += word.kind == WORD_TEXT;
        moves_after_text |= word.kind == WORD_MOVE && first_text.start;
        if (word.kind >= WORD_TEXT && !first_text.start)
            first_text = word;
        if (word.kind != WORD_TEXT)
            line.ends_in_comma = peek(word.end) == ',' && read_word(word.end).kind == WORD_NONE &&
                                 peek(word.end + 1) != ',';
    }
    bool starts_with_text = first_text.start && first_text.start == read_word(line.moves).start;
    if (text_words > 0 && line.move_count <= text_words &&
        (starts_with_text || line.move_count < 2))
        line.move_count = 0;
    else if (first_text.kind == WORD_MISTYPED || moves_after_text)
        line.fault = first_text;
    return line;
}

static const char *after(const struct line *line)
{
    return line->end + (*line->end == '\n');
}

/* What only the whole file can tell. */
struct survey {
    int size;
    bool is_one_column_game;
    bool wraps; /* the last line of moves lacks the comma that the others end with */
    const char *first_moves, *last_moves;
};

static struct survey survey(const char *text)
{
    struct survey found = {.is_one_column_game = true};
    struct point_set seen = {0};
    int reach = 0;

    for (struct line line; *text; text = after(&line)) {
        line = read_line(text);
        if (line.move_count == 0)
            continue;
        found.first_moves = found.first_moves ? found.first_moves : text;
        found.last_moves = text;
        found.wraps = !line.ends_in_comma;
        found.is_one_column_game &= line.move_count <= 2;
        for (struct word word = read_word(line.moves); word.kind != WORD_NONE;
             word = read_word(word.end)) {
            if (word.kind != WORD_MOVE || point_is_pass(word.at))
                continue;
            found.is_one_column_game &= line.move_count == 1 || !point_set_has(&seen, word.at);
            point_set_add(&seen, word.at);
            reach = int_max(reach, int_max(word.at.col, word.at.row) + 1);
        }
    }
    found.size = reach <= 15 ? 15 : reach <= 20 ? 20 : BOARD_MAX_SIZE;
    return found;
}

static bool add_moves(const struct reading *reading, const struct line *line)
{
    struct record *record = reading->record;

    for (struct word word = read_word(line->moves); word.kind != WORD_NONE;
         word = read_word(word.end)) {
        struct move move = {word.at, record_next_color(record, record->move_count)};
        if (word.kind == WORD_MOVE && !record_add_move(record, move, reading->problem))
            return reading_fail_at(reading, word.start);
    }
    return true;
}

static bool refuse_word(const struct reading *reading, struct word word)
{
    return FAIL_AT(reading, word.start, "'%.*s' is not a point such as h8",
                   (int)earlier(word.end - word.start, 40), word.start);
}

bool move_list_read(const struct reading *reading)
{
    struct survey file = survey(reading->text);
    struct record *record = reading->record;
    struct word stray = {0}; /* text since the last moves */
    bool after_comma = false;

    if (!file.first_moves)
        return FAIL_AT(reading, reading->text,
                       "no game found: expected SGF, PSQ, or moves such as h8 i9 j10");
    for (struct line line = {.end = reading->text}; line.start != file.last_moves;) {
        line = read_line(line.start ? after(&line) : reading->text);
        if (line.fault.start)
            return refuse_word(reading, line.fault);
        if (line.move_count == 0) {
            stray = stray.start || read_word(line.start).kind == WORD_NONE ? stray
                                                                           : read_word(line.start);
            continue;
        }
        bool goes_on =
            line.first_number > 1 ||
            (line.first_number == 0 && (file.is_one_column_game || (after_comma && file.wraps)));
        if (record->move_count > 0 && goes_on && stray.start)
            return refuse_word(reading, stray.kind == WORD_NUMBER ? read_word(stray.end) : stray);
        if (record->move_count > 0 && !goes_on && !reading_deliver(reading))
            return false;
        record->options.size = reading->size ? reading->size : file.size;
        if (!add_moves(reading, &line))
            return false;
        stray = (struct word){0};
        after_comma = line.ends_in_comma;
    }
    struct line next =
        read_line(strchr(file.last_moves, '\n') ? strchr(file.last_moves, '\n') + 1 : "");
    return file.is_one_column_game && next.fault.start ? refuse_word(reading, next.fault)
                                                       : reading_deliver(reading);
}
