#include "common/record/move_words.h"

static bool is_letter(uint32_t character)
{
    return character >= 'a' && character <= 'z';
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* Curly ones, and the corner brackets that Chinese and Japanese use. */
static bool is_quotation_mark(uint32_t character)
{
    return (character >= 0x2018 && character <= 0x201F) ||
           (character >= 0x300C && character <= 0x300F);
}

static inline bool is_separator(uint32_t character)
{
    enum { EN_DASH = 0x2013, EM_DASH = 0x2014, ARROW = 0x2192, FULL_STOP = 0x3002 };
    static const bool in_ascii[0x80] = {
        [' '] = 1, [','] = 1, [';'] = 1,  ['.'] = 1,  [':'] = 1, ['|'] = 1, ['-'] = 1,  ['/'] = 1,
        ['>'] = 1, ['('] = 1, [')'] = 1,  ['['] = 1,  [']'] = 1, ['"'] = 1, ['\''] = 1, ['!'] = 1,
        ['?'] = 1, ['*'] = 1, ['\v'] = 1, ['\f'] = 1, ['_'] = 1, ['`'] = 1, ['<'] = 1};

    if (character < COUNT_OF(in_ascii))
        return in_ascii[character];
    return character == EN_DASH || character == EM_DASH || character == ARROW ||
           character == FULL_STOP || is_quotation_mark(character);
}

static int read_number(const char **at)
{
    int value = 0;

    for (const char *next = *at;; *at = next) {
        uint32_t character = text_fold(text_next(&next));
        if (!is_digit(character))
            return value;
        value = int_min(value * 10 + (int)(character - '0'), 100000);
    }
}

/* Returns what follows `wanted`, which is in small letters, or NULL if the text differs. */
const char *skip_prefix(const char *at, const char *wanted)
{
    while (*wanted)
        if (text_fold(text_next(&at)) != text_next(&wanted))
            return NULL;
    return at;
}

static const char *skip_separators(const char *at)
{
    while (is_separator(peek_folded(at)))
        text_next(&at);
    return at;
}

static bool read_move(const char **cursor, struct point *at)
{
    const char *next = *cursor;
    uint32_t letter = text_fold(text_next(&next));

    if (is_letter(letter) && is_digit(peek_folded(next))) {
        *at = (struct point){(int)(letter - 'a'), read_number(&next) - 1};
        *cursor = next;
        return point_within(*at, BOARD_MAX_SIZE);
    }
    next = skip_prefix(*cursor, "pass");
    if (!next)
        return false;
    *at = POINT_PASS;
    *cursor = next;
    return true;
}

static inline bool ends_word(const char *at)
{
    return !*at || *at == '\n' || *at == '#' || is_separator(peek_folded(at));
}

/* Text that is part letters and part digits was probably meant as a move. */
static struct word read_text(const char *start)
{
    struct word word = {.kind = WORD_TEXT, .start = start, .end = start};
    int letters = 0;
    int digits = 0;

    for (; !ends_word(word.end); text_next(&word.end)) {
        letters += is_letter(peek_folded(word.end));
        digits += is_digit(peek_folded(word.end));
    }
    if (digits > 0 && letters > 0 && letters <= digits + 1)
        word.kind = WORD_MISTYPED;
    if (letters == 1 && word.end == start + 1 && *word.end == ' ' &&
        is_digit(peek_folded(word.end + 1))) {
        word.kind = WORD_MISTYPED; /* as in "i 9" */
        word.end++;
        read_number(&word.end);
    }
    return word;
}

/* Black's and White's, in turn. */
static const char *const color_words[] = {"black", "white", "b", "w", "黑", "白"};

bool names_color(struct word word, enum color color)
{
    for (size_t i = color == COLOR_WHITE; i < COUNT_OF(color_words); i += 2)
        if (skip_prefix(word.start, color_words[i]) == word.end)
            return true;
    return false;
}

/* A colour counts only before a move: "Black wins" is a remark. */
static bool read_color(struct word *word)
{
    for (size_t i = 0; i < COUNT_OF(color_words); i++) {
        const char *end = skip_prefix(word->start, color_words[i]);
        if (!end || (is_letter((uint32_t)color_words[i][0]) && !ends_word(end)))
            continue;
        const char *move = skip_separators(end);
        struct point ignored;
        if (!read_move(&move, &ignored))
            continue;
        word->kind = WORD_COLOR;
        word->color = i % 2 ? COLOR_WHITE : COLOR_BLACK;
        word->end = end;
        return true;
    }
    return false;
}

/* Of joined moves, gives the first. Most words are moves, so colours are looked for last. */
struct word read_word(const char *at)
{
    at = skip_separators(at);

    struct word word = {.start = at, .end = at};
    struct point ignored;
    if (ends_word(at))
        return word;
    if (is_digit(peek_folded(at))) {
        word.number = read_number(&word.end);
        word.kind = WORD_NUMBER;
        return ends_word(word.end) ? word : read_text(at);
    }
    if (!read_move(&word.end, &word.at))
        return read_color(&word) ? word : read_text(at);
    word.kind = WORD_MOVE;
    const char *after = word.end;
    struct word next = {.start = after};
    return ends_word(after) || read_move(&after, &ignored) || read_color(&next) ? word
                                                                                : read_text(at);
}

static bool starts_move(struct word word)
{
    return word.kind == WORD_MOVE || word.kind == WORD_COLOR;
}

/* Other numbers are results, as in "1-0", or times. */
bool is_move_number(struct word word)
{
    return word.kind == WORD_NUMBER && starts_move(read_word(word.end));
}

const char *skip_date(const char *start)
{
    enum { DATE_PARTS = 3, EARLIEST_YEAR = 1900 };
    const char *end = start;
    int parts = 0;
    bool has_year = false;

    for (struct word word; (word = read_word(end)).kind == WORD_NUMBER; end = word.end, parts++)
        has_year |= word.number >= EARLIEST_YEAR;
    return has_year || parts >= DATE_PARTS ? end : start;
}

/* Returns what follows the command with which Yixin-Board takes a game, or `start`. */
static const char *skip_command(const char *start)
{
    const char *end = skip_prefix(skip_separators(start), "putpos");

    return end ? end : start;
}

/* Returns what follows the time of a line from a chat, such as "[21:03] ann: h8", or `start`. */
static const char *skip_time(const char *start)
{
    struct word hour = read_word(start);
    struct word part = hour;

    while (part.kind == WORD_NUMBER && peek_folded(part.end) == ':' &&
           read_word(part.end).kind == WORD_NUMBER)
        part = read_word(part.end);
    return part.start != hour.start ? part.end : start;
}

/* Returns what follows a label such as "Moves:", "<ann>" or "putpos", or NULL. */
const char *skip_label(const char *start)
{
    struct word first = read_word(skip_time(start));
    bool is_in_angles = first.start > start && first.start[-1] == '<';

    if (first.kind < WORD_TEXT)
        return NULL;
    if (skip_command(start) != start)
        return skip_command(start);
    for (const char *at = first.start; *at && *at != '\n' && *at != '#';) {
        uint32_t character = text_fold(text_next(&at));
        if (character == ':' || (character == '>' && is_in_angles))
            return skip_command(at);
    }
    return NULL;
}
