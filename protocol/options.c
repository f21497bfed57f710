#include "protocol/options.h"

#include <string.h>

#include "common/base/text.h"
#include "protocol/terms.h"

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

/* What was left out has its usual value, which a rated game allows. */
static bool check_rated(const struct room_options *options, struct refusal *refusal)
{
    const struct game_options *game = &options->game;
    struct point stones[BOARD_MAX_POINTS];

    if (game->win != 5 || game->size < RATED_MIN_SIZE)
        return REJECT(refusal, DETAIL_RATED_BOARD, refusal_number(RATED_MIN_SIZE).text);
    if (board_list(&game->setup, COLOR_BLACK, stones) ||
        board_list(&game->setup, COLOR_WHITE, stones))
        return REJECT(refusal, DETAIL_RATED_SETUP);
    if (options->undo != UNDO_OFF)
        return REJECT(refusal, DETAIL_RATED_UNDO);
    return !(options->bot || options->color == WISH_BOTH) || REJECT(refusal, DETAIL_RATED_ALONE);
}

bool options_try_check(const struct room_options *options, bool new_room, struct refusal *refusal)
{
    struct game_options game = options->game;

    if (options_named(options, OPTION_PARTNER) && options->color != WISH_BOTH)
        return REJECT(refusal, DETAIL_PARTNER_NEEDS_BOTH);
    if (options->bot && options->color == WISH_BOTH)
        return REJECT(refusal, DETAIL_BOT_WITH_BOTH);
    if (options->rated && !check_rated(options, refusal))
        return false;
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
        return room->game.win != options_usual_win(room->game.size);
    if (id == OPTION_FOUL && options_named(changes, OPTION_RULE))
        return rule_sets[changes->game.rule].bans_black;
    if (id == OPTION_UNDO && changes->rated)
        return false;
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

void options_follow_house(struct room_options *options, const struct room_options *house)
{
    struct room_options usual = options_default();
    struct buffer value = {0};
    struct refusal refusal;

    usual.game.win = options_usual_win(house->game.size);
    /* Twice, since nothing fits beside foul=lose, say, until the house's renju has been added. */
    for (int step = 0; step < 2 * OPTION_COUNT; step++) {
        enum option_id id = (enum option_id)(step % OPTION_COUNT);
        const struct room_option *option = &room_option_table[id];
        struct room_options tried = *options;
        if (!options_named(options, id) && !same_value(option, house, &usual, &value) &&
            options_try_set(&tried, id, buffer_text(&value), &refusal) &&
            options_try_check(&tried, true, &refusal))
            *options = tried;
    }
    buffer_free(&value);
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

char *options_public_text(const struct room_options *options)
{
    struct buffer written = {0};

    options_write_public(&written, options);
    char *text = written.failed ? NULL : strdup(buffer_text(&written));
    buffer_free(&written);
    return text;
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
