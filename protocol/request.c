#include "protocol/request.h"

#include <string.h>
#include <strings.h>

#include "common/base/name.h"
#include "common/base/text.h"

bool request_read_nothing(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)request;
    (void)refusal;
    return text_next_word(&arguments) == NULL;
}

bool request_read_text(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    /* Text is passed on to terminals, and a tab is the one control character that got this far. */
    for (char *tab = arguments; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    request->text = text_trim(arguments);
    return request->text[0] != '\0';
}

bool request_read_optional_word(struct request *request, char *arguments, struct refusal *refusal)
{
    request->text = text_next_word(&arguments);
    return request_read_nothing(request, arguments, refusal);
}

bool request_read_word(struct request *request, char *arguments, struct refusal *refusal)
{
    return request_read_optional_word(request, arguments, refusal) && request->text;
}

bool request_read_name(struct request *request, char *arguments, struct refusal *refusal)
{
    return request_read_text(request, arguments, refusal) &&
           refusal_check_name(request->text, refusal);
}

/* Where the first word with an '=' starts, or the end of the text. */
static size_t find_options(const char *text)
{
    const char *word = text;

    for (const char *next = text; *next;) {
        uint32_t character = text_fold(text_next(&next));
        if (character == '=')
            return (size_t)(word - text);
        if (character == ' ')
            word = next;
    }
    return strlen(text);
}

/* The word before the options, if there is one. */
static bool read_leading_name(struct request *request, char **arguments, struct refusal *refusal)
{
    *arguments += text_leading_space(*arguments);
    request->text = find_options(*arguments) > 0 ? text_next_word(arguments) : NULL;
    return !request->text || refusal_check_name(request->text, refusal);
}

static bool read_new(struct request *request, const char *value, struct refusal *refusal)
{
    static const char *const keywords[] = {"", "yes", "no", NULL};
    int choice = text_keyword(value, keywords);

    if (request->make_new != TOGGLE_ONCE)
        return REJECT(refusal, DETAIL_OPTION_TWICE, "new");
    if (choice < 0)
        return REJECT(refusal, DETAIL_OPTION_VALUE, "new", "yes|no", refusal_quote(value).text);
    request->make_new = (enum toggle)choice;
    return *value || REJECT(refusal, DETAIL_OPTION_EMPTY, "new");
}

static bool read_invitee(struct request *request, const char *value, struct refusal *refusal)
{
    if (request->invitee)
        return REJECT(refusal, DETAIL_OPTION_TWICE, "for");
    request->invitee = value;
    return *value ? refusal_check_name(value, refusal)
                  : REJECT(refusal, DETAIL_OPTION_EMPTY, "for");
}

/* new= and for= say how to join, and so are not options of the room. */
static bool read_join_word(struct request *request, char *word, struct refusal *refusal)
{
    const char *value = text_split(word, '=');

    if (value && text_equal_folded(word, "new"))
        return read_new(request, value, refusal);
    if (value && text_equal_folded(word, "for"))
        return read_invitee(request, value, refusal);
    return options_try_pair(&request->options, word, value, refusal);
}

bool request_read_join(struct request *request, char *arguments, struct refusal *refusal)
{
    if (!read_leading_name(request, &arguments, refusal))
        return false;

    request->options = options_default();
    for (char *word; (word = text_next_word(&arguments));)
        if (!read_join_word(request, word, refusal))
            return false;
    if (request->invitee && (request->options.bot || request->options.color == WISH_BOTH))
        return REJECT(refusal, DETAIL_NO_SEAT_TO_KEEP);
    return options_try_check(&request->options, false, refusal);
}

bool request_read_watch(struct request *request, char *arguments, struct refusal *refusal)
{
    return request_read_join(request, arguments, refusal) && request->text &&
           (request->options.named & ~(1U << OPTION_KEY)) == 0 && !request->invitee &&
           request->make_new == TOGGLE_ONCE;
}

bool request_read_terms(struct request *request, char *arguments, struct refusal *refusal)
{
    request->options = options_default();
    for (char *word; (word = text_next_word(&arguments));)
        if (!options_try_pair(&request->options, word, text_split(word, '='), refusal))
            return false;
    return true;
}

static bool parse_leading_point(const char *text, size_t length, struct point *at)
{
    char point[COMMAND_MAX_BYTES + 1];

    if (length >= sizeof point)
        return false;
    memcpy(point, text, length);
    point[length] = '\0';
    return point_parse_move(point, at);
}

bool request_is_move(const char *line)
{
    struct point at;

    return parse_leading_point(line, find_options(line), &at) && !point_is_pass(at);
}

enum extras {
    NO_EXTRAS = 0,
    TAKES_KEY = 1,
    TAKES_SINCE = 2,
    TAKES_CODE = 4,
    TAKES_RULE = 8,
    TAKES_FORCE = 16
};

/* Whether the option is that extra, which is then used up. */
static bool take_extra(unsigned *extras, enum extras extra, const char *option, const char *name)
{
    if (!(*extras & extra) || !text_equal_folded(option, name))
        return false;
    *extras &= ~(unsigned)extra;
    return true;
}

static bool read_extra(struct request *request, const char *option, const char *value,
                       unsigned *extras)
{
    if (take_extra(extras, TAKES_KEY, option, "key")) {
        request->key = value;
        return true;
    }
    if (take_extra(extras, TAKES_CODE, option, "code")) {
        request->code = value;
        return true;
    }
    if (take_extra(extras, TAKES_RULE, option, "rule")) {
        request->rule = value;
        return true;
    }
    if (take_extra(extras, TAKES_FORCE, option, "force")) {
        request->forces = text_equal_folded(value, "yes");
        return request->forces || text_equal_folded(value, "no");
    }
    return take_extra(extras, TAKES_SINCE, option, "since") &&
           text_to_number(value, 0, INT64_MAX, &request->since);
}

/* Reads the options that are left: a number called `name`, and the `extras`, each at most once. */
static bool read_extras(struct request *request, char *arguments, const char *name, unsigned extras)
{
    request->key = "";
    for (char *option; (option = text_next_word(&arguments));) {
        const char *value = text_split(option, '=');
        if (!value || !*value)
            return false;
        bool is_read = request->number == 0 && text_equal_folded(option, name)
                           ? text_to_number(value, 1, INT32_MAX, &request->number)
                           : read_extra(request, option, value, &extras);
        if (!is_read)
            return false;
    }
    return true;
}

bool request_read_pass(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    request->action.at = POINT_PASS;
    return read_extras(request, arguments, "n", NO_EXTRAS);
}

bool request_read_move(struct request *request, char *arguments, struct refusal *refusal)
{
    size_t point_length = find_options(arguments);

    if (!parse_leading_point(arguments, point_length, &request->action.at))
        return REJECT(refusal, DETAIL_BAD_POINT);
    request->in_numbers = point_is_in_numbers(arguments);
    return read_extras(request, arguments + point_length, "n", NO_EXTRAS) ||
           REJECT(refusal, DETAIL_BAD_MOVE_NUMBER);
}

bool request_read_swap(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    return action_parse(ACTION_SWAP, arguments, &request->action);
}

bool request_read_stay(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    return action_parse(ACTION_STAY, arguments, &request->action);
}

bool request_read_extend(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    return action_parse(ACTION_EXTEND, arguments, &request->action);
}

bool request_read_declare(struct request *request, char *arguments, struct refusal *refusal)
{
    return action_parse(ACTION_DECLARE, arguments, &request->action) ||
           REJECT(refusal, DETAIL_BAD_DECLARATION, refusal_number(DECLARE_MAX).text);
}

bool request_read_propose(struct request *request, char *arguments, struct refusal *refusal)
{
    return action_parse(ACTION_PROPOSE, arguments, &request->action) ||
           REJECT(refusal, DETAIL_BAD_PROPOSAL, refusal_number(PROPOSE_MAX).text);
}

bool request_read_games(struct request *request, char *arguments, struct refusal *refusal)
{
    return read_leading_name(request, &arguments, refusal) &&
           read_extras(request, arguments, "before", TAKES_KEY | TAKES_SINCE);
}

bool request_read_standings(struct request *request, char *arguments, struct refusal *refusal)
{
    return read_leading_name(request, &arguments, refusal) &&
           read_extras(request, arguments, "page", TAKES_SINCE);
}

bool request_read_record(struct request *request, char *arguments, struct refusal *refusal)
{
    const char *game = text_next_word(&arguments);

    (void)refusal;
    return game && text_to_number(game, 1, INT64_MAX, &request->number) &&
           read_extras(request, arguments, "", TAKES_KEY);
}

bool request_read_review(struct request *request, char *arguments, struct refusal *refusal)
{
    bool is_off = text_equal_folded(text_trim(arguments), "off");

    request->toggle = is_off ? TOGGLE_OFF : TOGGLE_ONCE;
    return is_off || request_read_record(request, arguments, refusal);
}

bool request_read_sign_in(struct request *request, char *arguments, struct refusal *refusal)
{
    char *options = arguments + find_options(arguments);
    char first[sizeof "code=" * UTF8_MAX_BYTES];

    text_copy(first, sizeof first, options);
    /* Any other '=' is part of a bad name, and is refused as that. */
    if (options == arguments || !text_split(first, '=') || !text_equal_folded(first, "code"))
        return request_read_name(request, arguments, refusal);
    return read_leading_name(request, &arguments, refusal) && request->text &&
           read_extras(request, arguments, "", TAKES_CODE);
}

bool request_read_ratings(struct request *request, char *arguments, struct refusal *refusal)
{
    if (!read_leading_name(request, &arguments, refusal) ||
        !read_extras(request, arguments, "page", TAKES_RULE))
        return false;
    if (!request->rule)
        return true;
    request->options = options_default();
    if (!options_try_set(&request->options, OPTION_RULE, request->rule, refusal))
        return false;
    request->rule = rule_sets[request->options.game.rule].name;
    return true;
}

bool request_read_ban(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    request->text = text_next_word(&arguments);
    return request->text && read_extras(request, arguments, "minutes", TAKES_FORCE);
}

bool request_read_prune(struct request *request, char *arguments, struct refusal *refusal)
{
    char *before = text_next_word(&arguments);
    const char *value = before ? text_split(before, '=') : NULL;

    (void)refusal;
    return value && text_equal_folded(before, "before") &&
           text_to_number(value, 0, INT64_MAX, &request->number) &&
           read_extras(request, arguments, "", TAKES_FORCE);
}

bool request_read_decision(struct request *request, char *arguments, struct refusal *refusal)
{
    request->text = text_next_word(&arguments);
    const char *result = text_next_word(&arguments);
    if (!result || !request_read_nothing(request, arguments, refusal))
        return false;
    int winner = text_keyword(result, winner_names);
    request->winner = (enum color)int_max(winner, 0);
    request->aborts = text_equal_folded(result, "abort");
    return (winner >= 0 || request->aborts) && refusal_check_name(request->text, refusal);
}

bool request_read_house(struct request *request, char *arguments, struct refusal *refusal)
{
    bool is_none = text_equal_folded(text_trim(arguments), "none");

    request->toggle = is_none ? TOGGLE_OFF : TOGGLE_ONCE;
    return is_none || request_read_terms(request, arguments, refusal);
}

bool request_read_tournament(struct request *request, char *arguments, struct refusal *refusal)
{
    if (!read_leading_name(request, &arguments, refusal) || !request->text)
        return false;
    request->options = options_default();
    request->settings = tournament_default_settings();
    for (char *word; (word = text_next_word(&arguments));) {
        const char *value = text_split(word, '=');
        if (value && tournament_is_setting(word)
                ? !tournament_try_setting(&request->settings, word, value, refusal)
                : !options_try_pair(&request->options, word, value, refusal))
            return false;
    }
    return true;
}

bool request_read_table(struct request *request, char *arguments, struct refusal *refusal)
{
    return read_leading_name(request, &arguments, refusal) &&
           read_extras(request, arguments, request->text ? "round" : "", NO_EXTRAS);
}

bool request_read_entrant(struct request *request, char *arguments, struct refusal *refusal)
{
    if (!read_leading_name(request, &arguments, refusal))
        return false;
    request->player = text_next_word(&arguments);
    return request->text && request->player && refusal_check_name(request->player, refusal) &&
           request_read_nothing(request, arguments, refusal);
}

bool request_read_computer(struct request *request, char *arguments, struct refusal *refusal)
{
    return read_leading_name(request, &arguments, refusal) && request->text &&
           read_extras(request, arguments, "level", NO_EXTRAS) && request->number <= LEVEL_COUNT;
}

static bool read_result_word(struct request *request, char *word, int *winner)
{
    const char *value = text_split(word, '=');

    if (!value)
        return *winner < 0 && (*winner = text_keyword(word, winner_names)) >= 0;
    if (text_equal_folded(word, "round"))
        return !request->number && text_to_number(value, 1, INT32_MAX, &request->number);
    if (text_equal_folded(word, "leg"))
        return !request->leg && text_to_number(value, 1, LEGS_MAX, &request->leg);
    if (request->player || !text_equal_folded(word, "player"))
        return false;
    request->player = value;
    return true;
}

bool request_read_result(struct request *request, char *arguments, struct refusal *refusal)
{
    int winner = -1;

    if (!read_leading_name(request, &arguments, refusal) || !request->text)
        return false;
    for (char *word; (word = text_next_word(&arguments));)
        if (!read_result_word(request, word, &winner))
            return false;
    request->winner = (enum color)int_max(winner, 0);
    return winner >= 0 && request->number && request->player &&
           refusal_check_name(request->player, refusal);
}

/* The index of the one keyword, 0 when there is no word, and -1 for anything else. */
static int read_choice(char *arguments, const char *const keywords[])
{
    const char *word = text_next_word(&arguments);

    if (!word)
        return 0;
    int choice = text_keyword(word, keywords);
    return choice > 0 && !text_next_word(&arguments) ? choice : -1;
}

bool request_read_wait(struct request *request, char *arguments, struct refusal *refusal)
{
    static const char *const keywords[] = {"", "over", "game", "review", NULL};
    int choice = read_choice(arguments, keywords);

    (void)refusal;
    request->goal = (enum wait_goal)int_max(choice, 0);
    return choice >= 0;
}

bool request_read_toggle(struct request *request, char *arguments, struct refusal *refusal)
{
    static const char *const keywords[] = {"", "on", "off", NULL};
    int choice = read_choice(arguments, keywords);

    (void)refusal;
    request->toggle = (enum toggle)int_max(choice, 0);
    return choice >= 0;
}

bool request_read_offer(struct request *request, char *arguments, struct refusal *refusal)
{
    int choice = read_choice(arguments, offer_names);

    (void)refusal;
    request->offer = (enum offer_kind)int_max(choice, 0);
    return choice >= 0;
}

bool request_is_silent(const char *line, size_t length)
{
    size_t space = text_leading_space(line);

    line += space;
    return (space == length && length <= COMMAND_MAX_BYTES) || text_fold(text_next(&line)) == '#';
}

bool request_is_http(const char *line)
{
    static const char *const methods[] = {"GET",     "HEAD",    "POST",  "PUT",  "DELETE",
                                          "CONNECT", "OPTIONS", "TRACE", "PATCH"};
    size_t length = strcspn(line, " ");

    if (line[length] != ' ' || line[length + 1] != '/')
        return false;
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strlen(methods[i]) == length && strncasecmp(line, methods[i], length) == 0)
            return true;
    return false;
}
