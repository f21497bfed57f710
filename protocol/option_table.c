/* How each room option is read and written. */
#include "protocol/options.h"

#include <string.h>

#include "common/base/text.h"

static const char *const undo_names[] = {"ask", "free", "off", NULL};
static const char *const foul_names[] = {"refuse", "lose", NULL};
static const char *const rated_names[] = {"no", "yes", NULL};
static const char *const wish_names[] = {"-", "black", "white", "random", "both", NULL};

/* A reader that fails without setting a refusal gets one made from the table's `values`. */

static bool read_length(const char *value, int low, int *length)
{
    int64_t number;

    if (!text_to_number(value, low, BOARD_MAX_SIZE, &number))
        return false;
    *length = (int)number;
    return true;
}

static bool read_size(struct room_options *options, const char *value, struct refusal *refusal)
{
    (void)refusal;
    if (!read_length(value, BOARD_MIN_SIZE, &options->game.size))
        return false;
    if (!options_named(options, OPTION_WIN))
        options->game.win = options_usual_win(options->game.size);
    return true;
}

static void write_size(const struct room_options *options, struct buffer *out)
{
    buffer_add_number(out, options->game.size);
}

static bool read_win(struct room_options *options, const char *value, struct refusal *refusal)
{
    (void)refusal;
    return read_length(value, WIN_MIN_LENGTH, &options->game.win);
}

static void write_win(const struct room_options *options, struct buffer *out)
{
    buffer_add_number(out, options->game.win);
}

static bool read_rule(struct room_options *options, const char *value, struct refusal *refusal)
{
    int rule = rules_find(value);

    (void)refusal;
    if (rule >= 0)
        options->game.rule = (enum rule)rule;
    return rule >= 0;
}

static void write_rule(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, rule_sets[options->game.rule].name);
}

static bool read_opening(struct room_options *options, const char *value, struct refusal *refusal)
{
    int opening = opening_find(value);

    (void)refusal;
    if (opening >= 0)
        options->game.opening = (enum opening)opening;
    return opening >= 0;
}

static void write_opening(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, opening_rules[options->game.opening].name);
}

static bool read_foul(struct room_options *options, const char *value, struct refusal *refusal)
{
    int choice = text_keyword(value, foul_names);

    (void)refusal;
    options->game.foul_loses = choice > 0;
    return choice >= 0;
}

static void write_foul(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, foul_names[options->game.foul_loses]);
}

static bool read_time(struct room_options *options, const char *value, struct refusal *refusal)
{
    return time_control_parse(value, &options->time) ||
           REJECT(refusal, DETAIL_BAD_TIME, refusal_number(CLOCK_MAX_MINUTES).text);
}

static void write_time(const struct room_options *options, struct buffer *out)
{
    time_control_write(out, &options->time);
}

static bool read_undo(struct room_options *options, const char *value, struct refusal *refusal)
{
    int policy = text_keyword(value, undo_names);

    (void)refusal;
    if (policy >= 0)
        options->undo = (enum undo_policy)policy;
    return policy >= 0;
}

static void write_undo(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, undo_names[options->undo]);
}

static bool read_stones(struct board *setup, enum color color, const char *list,
                        struct refusal *refusal)
{
    if (text_equal_folded(list, "-"))
        return true;
    for (struct point at; *list; board_put(setup, at, color)) {
        if (!point_parse_listed(&list, &at))
            return false;
        if (board_at(setup, at) != COLOR_NONE)
            return REJECT(refusal, DETAIL_STONE_TWICE, point_name(at).text);
    }
    return true;
}

static void write_stones(const struct board *setup, enum color color, struct buffer *out)
{
    struct point stones[BOARD_MAX_POINTS];

    point_list_write(out, stones, board_list(setup, color, stones));
}

static bool read_black(struct room_options *options, const char *value, struct refusal *refusal)
{
    return read_stones(&options->game.setup, COLOR_BLACK, value, refusal);
}

static void write_black(const struct room_options *options, struct buffer *out)
{
    write_stones(&options->game.setup, COLOR_BLACK, out);
}

static bool read_white(struct room_options *options, const char *value, struct refusal *refusal)
{
    return read_stones(&options->game.setup, COLOR_WHITE, value, refusal);
}

static void write_white(const struct room_options *options, struct buffer *out)
{
    write_stones(&options->game.setup, COLOR_WHITE, out);
}

static bool read_first(struct room_options *options, const char *value, struct refusal *refusal)
{
    int color = text_keyword(value, color_names);

    (void)refusal;
    if (color > COLOR_NONE)
        options->game.first = (enum color)color;
    return color > COLOR_NONE;
}

static void write_first(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, color_names[options->game.first]);
}

static bool read_bot(struct room_options *options, const char *value, struct refusal *refusal)
{
    int64_t level = 0;
    bool parsed = text_to_number(value, 1, LEVEL_COUNT, &level);

    (void)refusal;
    options->bot = (int)level;
    return parsed;
}

static void write_bot(const struct room_options *options, struct buffer *out)
{
    if (options->bot)
        buffer_add_number(out, options->bot);
    else
        buffer_add_char(out, '-');
}

static bool read_rated(struct room_options *options, const char *value, struct refusal *refusal)
{
    int choice = text_keyword(value, rated_names);

    (void)refusal;
    options->rated = choice > 0;
    if (options->rated && !options_named(options, OPTION_UNDO))
        options->undo = UNDO_OFF;
    return choice >= 0;
}

static void write_rated(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, rated_names[options->rated]);
}

static bool read_color(struct room_options *options, const char *value, struct refusal *refusal)
{
    int wish = text_keyword(value, wish_names);

    (void)refusal;
    if (wish > WISH_ANY)
        options->color = (enum seat_wish)wish;
    return wish > WISH_ANY;
}

static void write_color(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, wish_names[options->color]);
}

static bool read_partner(struct room_options *options, const char *value, struct refusal *refusal)
{
    if (!refusal_check_name(value, refusal))
        return false;
    text_copy(options->partner, sizeof options->partner, value);
    return true;
}

static void write_partner(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, options->partner);
}

static bool read_key(struct room_options *options, const char *value, struct refusal *refusal)
{
    bool one_word = text_check(value, strlen(value)) == TEXT_CLEAN;

    for (const char *next = value; *next;)
        one_word &= text_fold(text_next(&next)) != ' ';
    if (!one_word || strlen(value) > SECRET_MAX_BYTES)
        return REJECT(refusal, DETAIL_KEY_SYNTAX, refusal_number(SECRET_MAX_BYTES).text);
    text_copy(options->key, sizeof options->key, value);
    return true;
}

static void write_key(const struct room_options *options, struct buffer *out)
{
    buffer_add_text(out, options->key);
}

/* clang-format off */
const struct room_option room_option_table[OPTION_COUNT] = {
    [OPTION_SIZE] = {"size", N_("Board size"), "3..26",
        N_("points along each side (15)"), SHOWN_ALWAYS, read_size, write_size},
    [OPTION_WIN] = {"win", N_("In a row"), "3..size",
        N_("stones in a row (5; 3 when size is under 5)"), SHOWN_ALWAYS, read_win, write_win},
    [OPTION_RULE] = {"rule", N_("Rule"), "freestyle|standard|renju|caro",
        N_("what wins, and what is banned (freestyle)"), SHOWN_ALWAYS, read_rule, write_rule},
    [OPTION_OPENING] = {"opening", N_("Opening"),
        "free|pro|longpro|swap|swap2|soosyrv8|taraguchi10",
        N_("a rule that makes the start fair (free)"), SHOWN_ALWAYS, read_opening, write_opening},
    [OPTION_TIME] = {"time", N_("Clock"), "MINUTES+SECONDS",
        N_("each clock, and what a move adds: 5+3 (none)"), SHOWN_ALWAYS, read_time, write_time},
    [OPTION_UNDO] = {"undo", N_("Undo"), "ask|free|off",
        N_("whether the opponent must agree (ask)"), SHOWN_ALWAYS, read_undo, write_undo},
    [OPTION_FOUL] = {"foul", N_("Forbidden move"), "refuse|lose",
        N_("what a forbidden renju move does (refuse)"), SHOWN_WHEN_SET, read_foul, write_foul},
    [OPTION_BLACK_STONES] = {"black_stones", N_("Black stones"), "h8,i9,...",
        N_("black stones to start with"), SHOWN_WHEN_SET, read_black, write_black},
    [OPTION_WHITE_STONES] = {"white_stones", N_("White stones"), "h8,i9,...",
        N_("white stones to start with"), SHOWN_WHEN_SET, read_white, write_white},
    [OPTION_FIRST] = {"first", N_("First move"), "black|white",
        N_("who moves first (black)"), SHOWN_WHEN_SET, read_first, write_first},
    [OPTION_BOT] = {"bot", N_("Computer's level"), "1..8",
        N_("the computer takes the other seat; 8 is its best"), SHOWN_WHEN_SET, read_bot, write_bot},
    [OPTION_RATED] = {"rated", N_("Rated"), "no|yes",
        N_("the result changes both players' ratings (no)"), SHOWN_WHEN_SET, read_rated, write_rated},
    [OPTION_COLOR] = {"color", N_("Your colour"), "black|white|random|both",
        N_("your side (the free one)"), SHOWN_NEVER, read_color, write_color},
    [OPTION_PARTNER] = {"partner", N_("White's name"), "NAME",
        N_("the second player, when you play both sides"), SHOWN_NEVER, read_partner, write_partner},
    [OPTION_KEY] = {"key", N_("Key"), "SECRET",
        N_("hides the room; others need the same key"), SHOWN_NEVER, read_key, write_key},
};
/* clang-format on */
