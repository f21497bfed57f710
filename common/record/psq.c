/* Piskvork's PSQ: a header, a line "x,y,ms" for each move counted from 1 at the top left, and then
 * perhaps two names, a status, and the Gomocup judge's "result,League".
 *
 * Piskvork runs a name as a program unless it starts with "homo-", and takes a player whose level
 * in the header is not 0 for a computer. So every player is written as a person. */
#include <string.h>
#include <strings.h>

#include "common/record/formats.h"

enum {
    LINE_SIZE = RECORD_TEXT_SIZE,
    MAX_NUMBERS = 3,
    WRITTEN_NAME_SIZE = 240, /* Piskvork would take the rest of a 260-byte line for the next name */
};

static const char magic[] = "Piskvorky";
static const char person[] = "homo-";
static const char padding[] = " \t\",;"; /* what a spreadsheet adds, too */

static const char *next_line(const char *at)
{
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static bool is_header(const char *at)
{
    at += strspn(at, padding);
    if (strncasecmp(at, magic, strlen(magic)) != 0)
        return false;
    at += strlen(magic);
    at += strspn(at, padding);
    size_t digits = strspn(at, "0123456789");
    return digits > 0 && (at[digits] == 'x' || at[digits] == 'X');
}

const char *psq_find(const char *text)
{
    for (; *text; text = next_line(text))
        if (is_header(text))
            return text;
    return NULL;
}

/* Gives the line without its padding. */
static char *copy_line(const char *at, char line[LINE_SIZE])
{
    text_format(line, LINE_SIZE, "%.*s", (int)int64_min((int64_t)strcspn(at, "\n"), LINE_SIZE), at);
    text_sanitize(line, strlen(line));
    char *text = text_trim(line);
    for (size_t length = strlen(text); length > 0 && strchr(",; ", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* Reads the numbers at the start of a line. Returns their count, and leaves `text` at the rest. */
static int read_numbers(const char **text, int numbers[MAX_NUMBERS])
{
    int count = 0;

    for (; count < MAX_NUMBERS; count++) {
        const char *start = *text + strspn(*text, padding);
        const char *digits = start + (*start == '-');
        size_t length = strspn(digits, "0123456789");
        *text = start;
        if (length == 0 || (digits[length] && !strchr(padding, digits[length])))
            break;
        int64_t value = 0;
        for (size_t i = 0; i < length; i++)
            value = int64_min(value * 10 + digits[i] - '0', INT32_MAX);
        numbers[count] = (int)(start < digits ? -value : value);
        *text = digits + length;
    }
    *text += strspn(*text, padding);
    return count;
}

static bool parse_move(const char *text, int numbers[MAX_NUMBERS])
{
    numbers[2] = 0;
    return read_numbers(&text, numbers) >= 2 && !*text;
}

static bool read_header(const struct reading *reading, const char *at)
{
    char line[LINE_SIZE];
    char *width = copy_line(at, line);
    int64_t size;

    width += strcspn(width, "0123456789");
    char *height = text_split(width, 'x');
    if (height)
        height[strspn(height, "0123456789")] = '\0';
    if (!height || strcmp(width, height) != 0 ||
        !text_to_number(width, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &size))
        return FAIL_AT(reading, at, "the board is not a square of %d to %d", BOARD_MIN_SIZE,
                       BOARD_MAX_SIZE);
    reading->record->options.size = (int)size;
    reading->record->size_is_stated = true;
    return true;
}

/* The judge's 1 is for whoever moved first after the supplied opening, whose stones have time 0. */
static enum color first_to_think(const struct record *record)
{
    int supplied = 0;

    while (supplied < record->move_count && record->move_ms[supplied] == 0)
        supplied++;
    return supplied % 2 ? COLOR_WHITE : COLOR_BLACK;
}

/* A played move can have time 0 too, so the digit is believed only if the board agrees. */
static void read_result(struct record *record, int digit)
{
    enum color last_mover = color_other(record_next_color(record, record->move_count));
    enum color named = digit == 1 ? first_to_think(record) : color_other(first_to_think(record));
    bool has_times = false;

    for (int i = 0; i < record->move_count; i++)
        has_times |= record->move_ms[i] != 0;
    if (digit < 0 || digit > 2)
        return;
    if (digit > 0 && record_winning_line(record).length > 0)
        named = last_mover;
    record->has_result = digit == 0 || named == last_mover || !has_times;
    record->winner = digit > 0 && record->has_result ? named : COLOR_NONE;
}

struct trailer {
    int lines; /* read so far, blank ones aside */
    bool has_status;
    bool is_person[2];
};

/* The header's "0:11" is each player's level. */
static struct trailer begin_trailer(const char *header)
{
    char line[LINE_SIZE];
    const char *colon = strchr(copy_line(header, line), ':');

    if (!colon)
        return (struct trailer){0};
    return (struct trailer){
        .is_person = {colon[-1] == '0' && strchr(padding, colon[-2]), colon[1] == '0'}};
}

static void unquote(char name[RECORD_TEXT_SIZE], const char *text)
{
    size_t length = strlen(text);
    bool quoted = text[0] == '"' && length > 1 && text[length - 1] == '"';

    text_format(name, RECORD_TEXT_SIZE, "%.*s", (int)length - 2 * quoted, text + quoted);
}

/* Piskvork itself names people homo-1 and homo-2. */
static bool is_anonymous(const char *name)
{
    return strcmp(name, "1") == 0 || strcmp(name, "2") == 0;
}

static void read_name(char name[RECORD_TEXT_SIZE], const char *text, bool is_person)
{
    char whole[RECORD_TEXT_SIZE];

    unquote(whole, text);
    if (!is_person || strncasecmp(whole, person, strlen(person)) != 0)
        text_copy(name, RECORD_TEXT_SIZE, whole);
    else if (!is_anonymous(whole + strlen(person)))
        unquote(name, whole + strlen(person));
}

static void read_trailer_line(struct record *record, struct trailer *trailer, const char *text)
{
    int numbers[MAX_NUMBERS];
    const char *rest = text;
    int count = read_numbers(&rest, numbers);

    if (trailer->has_status) {
        if (count == 1 && *rest && !record->rule_is_stated) {
            record_guess_rule(record, rest);
            read_result(record, numbers[0]);
        }
    } else if (count == 1 && !*rest && trailer->lines != 1 &&
               (text[0] != '"' || trailer->lines > 1 || numbers[0] <= 0)) {
        trailer->has_status = true;
    } else if (trailer->lines < 2 && strcmp(text, "-") != 0) {
        read_name(record->names[COLOR_BLACK + trailer->lines], text,
                  trailer->is_person[trailer->lines]);
    }
    trailer->lines++;
}

/* Returns the start of the next game or the end of the text, or NULL. */
static const char *read_game(const struct reading *reading, const char *at)
{
    struct record *record = reading->record;
    struct trailer trailer = begin_trailer(at);
    const char *stopped = NULL; /* the line that ended the moves */
    struct problem why;

    problem_format(&why, "this is not a move, yet more moves follow");
    for (at = next_line(at); *at && !is_header(at); at = next_line(at)) {
        char line[LINE_SIZE];
        const char *text = copy_line(at, line);
        int numbers[MAX_NUMBERS];
        if (!text[strspn(text, padding)])
            continue;
        /* A name that looks like a number may stand in quotes; a spreadsheet quotes each field. */
        bool is_name =
            text[0] == '"' && strchr(text + 1, '"') == text + strlen(text) - 1 && trailer.lines < 2;
        if (is_name || !parse_move(text, numbers)) {
            stopped = stopped ? stopped : at;
            read_trailer_line(record, &trailer, text);
            continue;
        }
        /* A move cut down to one number passes for the status, so points after that count too. */
        if (stopped && (!trailer.has_status || (numbers[0] > 0 && numbers[1] > 0))) {
            *reading->problem = why;
            reading_fail_at(reading, stopped);
            return NULL;
        }
        /* A game lost by an illegal move may end with it. */
        struct point point = {int_max(numbers[0], 0) - 1,
                              record->options.size - int_max(numbers[1], 0)};
        struct move move = {point, record_next_color(record, record->move_count)};
        if (!stopped && record_add_move(record, move, &why)) {
            record->move_ms[record->move_count - 1] = numbers[2];
        } else if (!stopped) {
            stopped = at;
            problem_format(&record->caveat, "the last move is left out: %s", why.text);
        }
    }
    if (!trailer.has_status) /* then what followed the moves was only a remark */
        memset(record->names, 0, sizeof record->names);
    return at;
}

bool psq_read(const struct reading *reading)
{
    for (const char *at = psq_find(reading->text); *at;)
        if (!read_header(reading, at) || !(at = read_game(reading, at)) ||
            !reading_deliver(reading))
            return false;
    return true;
}

static void write_name(struct buffer *out, const char *whole, const char *anonymous)
{
    char name[WRITTEN_NAME_SIZE];

    text_copy(name, sizeof name, whole);
    bool misleads = is_anonymous(name) || (*name && strchr(padding, name[strlen(name) - 1]));
    buffer_printf(out, misleads ? "%s\"%s\"\r\n" : "%s%s\r\n", person, *name ? name : anonymous);
}

void psq_write(struct buffer *out, const struct record *record)
{
    int size = record->options.size;
    const char *rule = record->rule_is_stated ? rule_sets[record->options.rule].name : "gomoku";
    bool has_league_line = record->has_result || record->rule_is_stated;
    int digit = -1;

    buffer_printf(out, "%s %dx%d, 0:0, 0\r\n", magic, size, size);
    for (int i = 0; i < record->move_count; i++)
        buffer_printf(out, "%d,%d,%d\r\n", record->moves[i].at.col + 1,
                      size - record->moves[i].at.row, (int)record->move_ms[i]);
    if (has_league_line || *record->names[COLOR_BLACK] || *record->names[COLOR_WHITE]) {
        write_name(out, record->names[COLOR_BLACK], "1");
        write_name(out, record->names[COLOR_WHITE], "2");
    }
    buffer_add_text(out, "-1\r\n");
    if (record->has_result)
        digit = record->winner == COLOR_NONE ? 0 : 1 + (record->winner != first_to_think(record));
    if (has_league_line)
        buffer_printf(out, "%d,%c%s\r\n", digit, rule[0] - 'a' + 'A', rule + 1);
}
