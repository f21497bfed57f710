#include "protocol/options.h"

#include <string.h>

#include "common/base/text.h"
#include "protocol/terms.h"

static const char *const undo_names[] = {"ask", "free", "off", NULL};
static const char *const foul_names[] = {"refuse", "lose", NULL};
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

static int usual_win(int size)
{
    return size < 5 ? 3 : 5;
}

static bool read_size(struct room_options *options, const char *value, struct refusal *refusal)
{
    (void)refusal;
    if (!read_length(value, BOARD_MIN_SIZE, &options->game.size))
        return false;
    if (!options_named(options, OPTION_WIN))
        options->game.win = usual_win(options->game.size);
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
    [OPTION_COLOR] = {"color", N_("Your colour"), "black|white|random|both",
        N_("your side (the free one)"), SHOWN_NEVER, read_color, write_color},
    [OPTION_PARTNER] = {"partner", N_("White's name"), "NAME",
        N_("the second player, when you play both sides"), SHOWN_NEVER, read_partner, write_partner},
    [OPTION_KEY] = {"key", N_("Key"), "SECRET",
        N_("hides the room; others need the same key"), SHOWN_NEVER, read_key, write_key},
};
/* clang-format on */

struct room_options options_default(void)
{
    return (struct room_options){.game = game_default_options()};
}

int options_find(const char *name)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (text_equal_folded(name, room_option_table[id].name))
            return id;
    return -1;
}

bool options_try_set(struct room_options *options, enum option_id id, const char *value,
                     struct refusal *refusal)
{
    const struct room_option *option = &room_option_table[id];

    if (options_named(options, id))
        return REJECT(refusal, DETAIL_OPTION_TWICE, option->name);
    if (!*value)
        return REJECT(refusal, DETAIL_OPTION_EMPTY, option->name);

    refusal->detail = DETAIL_NONE;
    if (option->read(options, value, refusal)) {
        options->named |= 1U << id;
        return true;
    }
    if (refusal->detail != DETAIL_NONE)
        return false;
    return REJECT(refusal, DETAIL_OPTION_VALUE, option->name, option->values,
                  refusal_quote(value).text);
}

bool options_try_pair(struct room_options *options, const char *name, const char *value,
                      struct refusal *refusal)
{
    int id = options_find(name);

    if (!value)
        return REJECT(refusal, DETAIL_OPTION_SYNTAX, refusal_quote(name).text);
    if (id < 0)
        return REJECT(refusal, DETAIL_UNKNOWN_OPTION, refusal_quote(name).text);
    return options_try_set(options, (enum option_id)id, value, refusal);
}

bool options_try_check(const struct room_options *options, bool new_room, struct refusal *refusal)
{
    struct game_options game = options->game;

    if (options_named(options, OPTION_PARTNER) && options->color != WISH_BOTH)
        return REJECT(refusal, DETAIL_PARTNER_NEEDS_BOTH);
    if (options->bot && options->color == WISH_BOTH)
        return REJECT(refusal, DETAIL_BOT_WITH_BOTH);
    if (new_room)
        return terms_check(&game, refusal);

    /* Give what was left out the value that forbids the least. */
    if (!options_named(options, OPTION_SIZE))
        game.size = BOARD_MAX_SIZE - opening_rules[game.opening].needs_centre;
    if (!options_named(options, OPTION_RULE))
        game.rule = game.foul_loses ? RULE_RENJU : RULE_STANDARD;
    if (!options_named(options, OPTION_WIN))
        game.win = rule_sets[game.rule].needs_five ? int_min(5, game.size) : game.size;
    return terms_check(&game, refusal);
}

/* Options are equal when they are written alike. Leaves the first one's value in `value`. */
static bool same_value(const struct room_option *option, const struct room_options *first,
                       const struct room_options *second, struct buffer *value)
{
    struct buffer other = {0};

    buffer_clear(value);
    option->write(first, value);
    option->write(second, &other);
    bool same = !other.failed && strcmp(buffer_text(value), buffer_text(&other)) == 0;
    buffer_free(&other);
    return same;
}

bool options_try_agree(const struct room_options *room, const struct room_options *wanted,
                       struct refusal *refusal)
{
    struct buffer value = {0};
    bool agree = true;

    for (enum option_id id = 0; agree && id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        if (option->shown != SHOWN_NEVER && options_named(wanted, id) &&
            !same_value(option, room, wanted, &value))
            agree = REJECT(refusal, DETAIL_OPTION_DIFFERS, option->name, buffer_text(&value));
    }
    buffer_free(&value);
    return agree;
}

bool options_are_alike(const struct room_options *first, const struct room_options *second)
{
    struct buffer value = {0};
    bool alike = true;

    for (const struct room_option *option = room_option_table;
         alike && option < room_option_table + OPTION_COUNT; option++)
        alike = option->shown == SHOWN_NEVER || same_value(option, first, second, &value);
    buffer_free(&value);
    return alike;
}

/* Whether the room's value stays when `changes` does not name the option. One that only followed
 * from another option follows that again. */
static bool carries_over(const struct room_options *room, const struct room_options *changes,
                         enum option_id id)
{
    if (id == OPTION_WIN && options_named(changes, OPTION_SIZE))
        return room->game.win != usual_win(room->game.size);
    if (id == OPTION_FOUL && options_named(changes, OPTION_RULE))
        return rule_sets[changes->game.rule].bans_black;
    return options_named(room, id) && id != OPTION_COLOR && id != OPTION_PARTNER;
}

bool options_amend(const struct room_options *room, struct room_options *changes,
                   struct refusal *refusal)
{
    struct buffer value = {0};
    bool ok = true;

    for (enum option_id id = 0; ok && id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        if (options_named(changes, id)) {
            ok = (option->shown != SHOWN_NEVER && (id != OPTION_BOT || room->bot)) ||
                 REJECT(refusal, DETAIL_OPTION_FIXED, option->name);
        } else if (carries_over(room, changes, id)) {
            buffer_clear(&value);
            option->write(room, &value);
            ok = value.failed ? REJECT(refusal, DETAIL_NO_MEMORY)
                              : options_try_set(changes, id, buffer_text(&value), refusal);
        }
    }
    buffer_free(&value);
    return ok && options_try_check(changes, true, refusal);
}

static void write_option(struct buffer *out, const struct room_option *option,
                         const struct room_options *options)
{
    buffer_add_char(out, ' ');
    buffer_add_text(out, option->name);
    buffer_add_char(out, '=');
    option->write(options, out);
}

void options_write_public(struct buffer *out, const struct room_options *options)
{
    const struct room_options defaults = options_default();
    struct buffer value = {0};

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        if (option->shown == SHOWN_ALWAYS ||
            (option->shown == SHOWN_WHEN_SET && options_named(options, id) &&
             !same_value(option, options, &defaults, &value)))
            write_option(out, option, options);
    }
    buffer_free(&value);
}

void options_write_named(struct buffer *out, const struct room_options *options)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (options_named(options, id))
            write_option(out, &room_option_table[id], options);
}

static bool fail_with(const struct refusal *refusal, struct problem *problem)
{
    refusal_describe(refusal, problem);
    return false;
}

bool options_read_public(struct room_options *options, const char *text, struct problem *problem)
{
    char words[COMMAND_MAX_BYTES];
    char *cursor = words;
    struct refusal refusal;

    *options = options_default();
    text_copy(words, sizeof words, text);
    for (char *word; (word = text_next_word(&cursor));)
        if (!options_try_pair(options, word, text_split(word, '='), &refusal))
            return fail_with(&refusal, problem);
    return options_check(options, true, problem);
}

bool options_set(struct room_options *options, enum option_id id, const char *value,
                 struct problem *problem)
{
    struct refusal refusal;

    return options_try_set(options, id, value, &refusal) || fail_with(&refusal, problem);
}

bool options_check(const struct room_options *options, bool new_room, struct problem *problem)
{
    struct refusal refusal;

    return options_try_check(options, new_room, &refusal) || fail_with(&refusal, problem);
}

bool options_agree(const struct room_options *room, const struct room_options *wanted,
                   struct problem *problem)
{
    struct refusal refusal;

    return options_try_agree(room, wanted, &refusal) || fail_with(&refusal, problem);
}

bool game_check_options(const struct game_options *options, struct problem *problem)
{
    struct refusal refusal;

    return terms_check(options, &refusal) || fail_with(&refusal, problem);
}
