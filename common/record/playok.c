/* PlayOK's transcripts: PGN's tags, then numbered pairs of slots, one for each seat.
 *
 * A slot holds a point, a choice of colour, or "--" for nothing. Stones alternate from Black,
 * whichever slot they are in. The tags Black, White and Result name the seats, not the colours. */
#include "common/record/formats.h"

enum {
    OPENING_STONES = 3,
    OFFERED_MOVE = 5, /* in renju; no later stone is laid for the other side, either */
    OFFERS = 2,
    WORD_SIZE = 32,
};

enum tag {
    TAG_BLACK,
    TAG_WHITE,
    TAG_RESULT,
    TAG_DATE,
    TAG_GAME_TYPE,
    TAG_TIME_CONTROL,
    TAG_EVENT,
    TAG_SITE,
    TAG_ROUND,
    TAG_BLACK_ELO,
    TAG_WHITE_ELO,
    TAG_BLACK_RANK,
    TAG_WHITE_RANK,
    TAG_COUNT
};

static const char *const tag_names[] = {
    "black", "white", "result",   "date",     "gametype",  "timecontrol", "event",
    "site",  "round", "blackelo", "whiteelo", "blackrank", "whiterank",   NULL};
/* A draw, a win for the first seat, and one for the second. */
static const char *const results[] = {"1/2-1/2", "1-0", "0-1", "*", NULL};
static const char *const choices[] = {"black", "white", NULL};

/* ---- Words */

enum kind { END, TAG, NUMBER, POINT, CHOICE, EMPTY_SLOT, RESULT, OTHER };

struct word {
    enum kind kind;
    const char *start, *end;
    int value; /* the number, or an index into tag_names, results or choices */
    struct point at;
};

static const char *skip_space(const char *at)
{
    while (*at == '\n' || text_leading_space(at) > 0)
        at += *at == '\n' ? 1 : text_leading_space(at);
    return at;
}

/* [Name "value"] */
static bool read_tag(struct word *word)
{
    const char *name = word->start + 1;
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *at = name + length + text_leading_space(name + length);
    char text[WORD_SIZE];

    if (*at != '"')
        return false;
    for (at++; *at && *at != '\n' && *at != '"'; at++)
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
    if (*at != '"' || at[1] != ']')
        return false;
    text_format(text, sizeof text, "%.*s", (int)int64_min((int64_t)length, WORD_SIZE), name);
    word->value = text_keyword(text, tag_names);
    word->end = at + 2;
    return true;
}

static void copy_tag_value(char target[RECORD_TEXT_SIZE], struct word word)
{
    char text[RECORD_TEXT_SIZE + UTF8_MAX_BYTES];
    size_t length = 0;

    for (const char *at = strchr(word.start, '"') + 1;
         at < word.end - 2 && length < sizeof text - 1; at++) {
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
        text[length++] = *at;
    }
    text[length] = '\0';
    text_sanitize(text, length);
    const char *value = text_trim(text);
    bool is_unknown = !value[strspn(value, "?-.")];
    text_copy(target, RECORD_TEXT_SIZE, is_unknown ? "" : value);
}

static enum kind classify(struct word *word, const char *text)
{
    if (strcmp(text, "--") == 0)
        return EMPTY_SLOT;
    if ((word->value = text_keyword(text, results)) >= 0)
        return RESULT;
    if ((word->value = text_keyword(text, choices)) >= 0)
        return CHOICE;
    if (text_equal_folded(text, "pass")) {
        word->at = POINT_PASS;
        return POINT;
    }
    return point_parse_listed(&text, &word->at) && !*text ? POINT : OTHER;
}

static struct word read_word(const char *at)
{
    struct word word = {.start = skip_space(at)};
    size_t digits = strspn(word.start, "0123456789");
    char text[WORD_SIZE];

    word.end = word.start;
    if (*word.start == '[' && read_tag(&word)) {
        word.kind = TAG;
    } else if (digits > 0 && digits <= 4 && word.start[digits] == '.') {
        for (; *word.end != '.'; word.end++)
            word.value = word.value * 10 + *word.end - '0';
        word.end++;
        word.kind = NUMBER;
    } else if (*word.start) {
        while (*word.end && *word.end != '\n' && text_leading_space(word.end) == 0)
            text_next(&word.end);
        text_format(text, sizeof text, "%.*s", (int)int64_min(word.end - word.start, WORD_SIZE),
                    word.start);
        word.kind = classify(&word, text);
    }
    return word;
}

/* Only a transcript has tags, or an empty slot or a colour just before a number. */
bool playok_fits(const char *text)
{
    enum { WORDS_TO_TELL = 200 };
    struct word word = read_word(text);

    for (int i = 0; i < WORDS_TO_TELL && word.kind != END; i++) {
        struct word next = read_word(word.end);
        if ((word.kind == TAG && word.value >= 0) ||
            ((word.kind == EMPTY_SLOT || word.kind == CHOICE) && next.kind == NUMBER))
            return true;
        word = next;
    }
    return false;
}

bool playok_is_named(const char *text)
{
    char site[RECORD_TEXT_SIZE];

    for (struct word word = read_word(text); word.kind != END; word = read_word(word.end)) {
        if (word.kind != TAG || word.value != TAG_SITE)
            continue;
        copy_tag_value(site, word);
        return text_mentions(site, "playok") || text_mentions(site, "kurnik");
    }
    return false;
}

/* ---- A game */

struct transcript {
    const struct reading *reading;
    char tags[TAG_COUNT][RECORD_TEXT_SIZE];
    int pair, slots; /* the last number, and how many slots have followed it */
    bool waited;     /* the second seat did nothing in the first pair */
    bool is_renju;
    bool is_swapped; /* the first seat has White */
    struct point offers[OFFERS];
    int offer_count;
    int result; /* an index into results, or -1 */
};

static bool read_size(const struct transcript *game, const char *where)
{
    const struct reading *reading = game->reading;
    const char *stated = strchr(game->tags[TAG_GAME_TYPE], ',');
    int64_t size = reading->size ? reading->size : reading->record->options.size;

    if (stated && !text_to_number(stated + 1, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &size))
        return FAIL_AT(reading, where,
                       "GameType \"%.20s\" is not five in a row on a board of %d to %d",
                       game->tags[TAG_GAME_TYPE], BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    reading->record->options.size = (int)size;
    reading->record->size_is_stated = stated != NULL;
    return true;
}

/* In renju Black offers two fifth moves, and White then names the one that stays. */
static bool read_point(struct transcript *game, struct word word, bool is_second_seat)
{
    const struct reading *reading = game->reading;
    struct record *record = reading->record;
    int number = record->move_count + 1;
    struct move move = {word.at, record_next_color(record, record->move_count)};

    if (game->is_renju && number == OFFERED_MOVE) {
        if (game->offer_count < OFFERS) {
            game->offers[game->offer_count++] = word.at;
            return record_check_move(record, number, word.at, false, reading->problem) ||
                   reading_fail_at(reading, word.start);
        }
        if (!point_equal(word.at, game->offers[0]) && !point_equal(word.at, game->offers[1]))
            return FAIL_AT(reading, word.start, "%s is not one of the two fifth moves on offer",
                           point_name(word.at).text);
    }
    if (number > OFFERED_MOVE)
        game->is_swapped = is_second_seat == (move.color == COLOR_BLACK);
    return record_add_move(record, move, reading->problem) || reading_fail_at(reading, word.start);
}

static bool read_slot(struct transcript *game, struct word word)
{
    int stones = game->reading->record->move_count;
    bool is_second_seat = game->slots++ == 1;

    if (word.kind == POINT)
        return read_point(game, word, is_second_seat);
    if (word.kind == EMPTY_SLOT) {
        game->waited |= stones == 1;
    } else {
        game->is_renju |= game->waited && stones == OPENING_STONES;
        game->is_swapped = is_second_seat == (word.value == 0);
    }
    return true;
}

static bool read_pairs(struct transcript *game, struct word *word)
{
    const struct reading *reading = game->reading;

    for (; word->kind != END && word->kind != TAG && word->kind != RESULT;
         *word = read_word(word->end)) {
        int length = (int)int64_min(word->end - word->start, 40);
        if (word->kind == OTHER ||
            (word->kind == CHOICE && reading->record->move_count > OFFERED_MOVE))
            return FAIL_AT(reading, word->start, "'%.*s' is not a point such as h8", length,
                           word->start);
        if (word->kind != NUMBER && game->slots == 2)
            return FAIL_AT(reading, word->start, "the number %d is missing before '%.*s'",
                           game->pair + 1, length, word->start);
        if (word->kind != NUMBER && !read_slot(game, *word))
            return false;
        if (word->kind != NUMBER)
            continue;
        if (word->value != game->pair + 1 || (game->pair > 0 && game->slots != 2))
            return FAIL_AT(reading, word->start,
                           "the number %.*s is out of order: is a move missing or mistyped?",
                           length - 1, word->start);
        game->pair++;
        game->slots = 0;
    }
    return true;
}

static void fill_record(const struct transcript *game, struct record *record)
{
    int result = game->result >= 0 ? game->result : text_keyword(game->tags[TAG_RESULT], results);

    text_copy(record->names[COLOR_BLACK + game->is_swapped], RECORD_TEXT_SIZE,
              game->tags[TAG_BLACK]);
    text_copy(record->names[COLOR_WHITE - game->is_swapped], RECORD_TEXT_SIZE,
              game->tags[TAG_WHITE]);
    text_copy(record->date, sizeof record->date, game->tags[TAG_DATE]);
    for (char *at = record->date; (at = strchr(at, '.'));)
        *at = '-';
    text_copy(record->time_text, sizeof record->time_text, game->tags[TAG_TIME_CONTROL]);
    if (game->is_renju)
        record_guess_rule(record, "renju");
    record->has_result = result >= COLOR_NONE && result <= COLOR_WHITE;
    if (record->has_result && result != COLOR_NONE)
        record->winner = game->is_swapped ? color_other((enum color)result) : (enum color)result;
}

static bool add_properties(const struct transcript *game, struct tree *tree)
{
    const char(*tags)[RECORD_TEXT_SIZE] = game->tags;
    enum tag first = *tags[TAG_BLACK_ELO] ? TAG_BLACK_ELO : TAG_BLACK_RANK;
    node_id fifth = TREE_ROOT;

    for (int i = 0; i < OFFERED_MOVE && tree_first_child(tree, fifth); i++)
        fifth = tree_first_child(tree, fifth);
    for (int i = 0; i < game->offer_count; i++)
        if (!point_equal(game->offers[i], tree_move(tree, fifth).at) &&
            !tree_add_point(tree, fifth, "FA", game->offers[i]))
            return false;
    return tree_set_property(tree, TREE_ROOT, "EV", tags[TAG_EVENT]) &&
           tree_set_property(tree, TREE_ROOT, "PC", tags[TAG_SITE]) &&
           tree_set_property(tree, TREE_ROOT, "RO", tags[TAG_ROUND]) &&
           tree_set_property(tree, TREE_ROOT, "BR", tags[first + game->is_swapped]) &&
           tree_set_property(tree, TREE_ROOT, "WR", tags[first + !game->is_swapped]);
}

/* Passes over titles and remarks, but not over what may be moves. */
static bool skip_remarks(const struct reading *reading, struct word *word)
{
    for (; word->kind != END && word->kind != TAG; *word = read_word(word->end)) {
        enum kind next = read_word(word->end).kind;
        if (word->kind == NUMBER && word->value == 1 && next == POINT)
            break;
        if ((word->kind == NUMBER || word->kind == POINT) && next == POINT)
            return FAIL_AT(reading, word->start,
                           "these moves belong to no game: one starts with 1.");
    }
    return true;
}

static bool read_game(const struct reading *reading, struct word *word)
{
    struct transcript game = {.reading = reading, .result = -1};
    const char *start = word->start;
    unsigned seen = 0;

    /* A tag that comes again is the next game's, after one that had no moves. */
    while (word->kind == TAG && (word->value < 0 || !(seen >> word->value & 1U))) {
        if (word->value >= 0) {
            seen |= 1U << word->value;
            copy_tag_value(game.tags[word->value], *word);
        }
        *word = read_word(word->end);
        if (!skip_remarks(reading, word))
            return false;
    }
    if (!read_size(&game, start) || !read_pairs(&game, word))
        return false;
    if (word->kind == RESULT)
        game.result = word->value;
    if (reading->record->move_count == 0)
        return true;
    fill_record(&game, reading->record);
    if (!tree_from_record(reading->tree, reading->record) || !add_properties(&game, reading->tree))
        return reading_fail_for_memory(reading);
    return reading_deliver_tree(reading);
}

bool playok_read(const struct reading *reading)
{
    struct word word = read_word(reading->text);

    while (word.kind != END)
        if (!skip_remarks(reading, &word) || !read_game(reading, &word))
            return false;
    return reading->progress->games > 0 ||
           FAIL_AT(reading, reading->text, "the transcript has no moves such as 1. h8 i9");
}
