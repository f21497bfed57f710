#include "protocol/request.h"

#include <string.h>
#include <strings.h>

#include "common/base/name.h"
#include "common/base/text.h"

bool request_read_nothing(struct request *request, char *arguments, struct problem *problem)
{
    (void)request;
    (void)problem;
    return text_next_word(&arguments) == NULL;
}

bool request_read_text(struct request *request, char *arguments, struct problem *problem)
{
    (void)problem;
    /* Text is passed on to terminals, and a tab is the one control character that got this far. */
    for (char *tab = arguments; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    request->text = text_trim(arguments);
    return request->text[0] != '\0';
}

bool request_read_optional_word(struct request *request, char *arguments, struct problem *problem)
{
    request->text = text_next_word(&arguments);
    return request_read_nothing(request, arguments, problem);
}

bool request_read_word(struct request *request, char *arguments, struct problem *problem)
{
    return request_read_optional_word(request, arguments, problem) && request->text;
}

bool request_read_name(struct request *request, char *arguments, struct problem *problem)
{
    return request_read_text(request, arguments, problem) && name_check(request->text, problem);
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
static bool read_leading_name(struct request *request, char **arguments, struct problem *problem)
{
    *arguments += text_leading_space(*arguments);
    request->text = find_options(*arguments) > 0 ? text_next_word(arguments) : NULL;
    return !request->text || name_check(request->text, problem);
}

bool request_read_join(struct request *request, char *arguments, struct problem *problem)
{
    if (!read_leading_name(request, &arguments, problem))
        return false;

    request->options = options_default();
    for (char *word; (word = text_next_word(&arguments));)
        if (!options_read_word(&request->options, word, problem))
            return false;
    return options_check(&request->options, false, problem);
}

bool request_read_watch(struct request *request, char *arguments, struct problem *problem)
{
    return request_read_join(request, arguments, problem) && request->text &&
           (request->options.named & ~(1U << OPTION_KEY)) == 0;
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

/* Reads the options that are left: a number called `name`, and a key if `takes_key`. */
static bool read_extras(struct request *request, char *arguments, const char *name, bool takes_key)
{
    request->key = "";
    for (char *option; (option = text_next_word(&arguments));) {
        const char *value = text_split(option, '=');
        if (value && *value && takes_key && !*request->key && text_equal_folded(option, "key"))
            request->key = value;
        else if (!value || request->number != 0 || !text_equal_folded(option, name) ||
                 !text_to_number(value, 1, INT32_MAX, &request->number))
            return false;
    }
    return true;
}

bool request_read_pass(struct request *request, char *arguments, struct problem *problem)
{
    (void)problem;
    request->action.at = POINT_PASS;
    return read_extras(request, arguments, "n", false);
}

bool request_read_move(struct request *request, char *arguments, struct problem *problem)
{
    size_t point_length = find_options(arguments);

    if (!parse_leading_point(arguments, point_length, &request->action.at))
        return FAIL(problem, "a point is a column letter and a row number, as in MOVE h8");
    return read_extras(request, arguments + point_length, "n", false) ||
           FAIL(problem, "only n=NUMBER may follow the point; moves count from 1");
}

bool request_read_swap(struct request *request, char *arguments, struct problem *problem)
{
    (void)problem;
    return action_parse(ACTION_SWAP, arguments, &request->action);
}

bool request_read_stay(struct request *request, char *arguments, struct problem *problem)
{
    (void)problem;
    return action_parse(ACTION_STAY, arguments, &request->action);
}

bool request_read_extend(struct request *request, char *arguments, struct problem *problem)
{
    (void)problem;
    return action_parse(ACTION_EXTEND, arguments, &request->action);
}

bool request_read_declare(struct request *request, char *arguments, struct problem *problem)
{
    return action_parse(ACTION_DECLARE, arguments, &request->action) ||
           FAIL(problem, "declare a number from 1 to %d", DECLARE_MAX);
}

bool request_read_propose(struct request *request, char *arguments, struct problem *problem)
{
    return action_parse(ACTION_PROPOSE, arguments, &request->action) ||
           FAIL(problem, "propose up to %d points, as in PROPOSE g7,j10", PROPOSE_MAX);
}

bool request_read_games(struct request *request, char *arguments, struct problem *problem)
{
    return read_leading_name(request, &arguments, problem) &&
           read_extras(request, arguments, "before", true);
}

bool request_read_standings(struct request *request, char *arguments, struct problem *problem)
{
    return read_leading_name(request, &arguments, problem) &&
           read_extras(request, arguments, "page", false);
}

bool request_read_record(struct request *request, char *arguments, struct problem *problem)
{
    const char *game = text_next_word(&arguments);

    (void)problem;
    return game && text_to_number(game, 1, INT64_MAX, &request->number) &&
           read_extras(request, arguments, "", true);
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

bool request_read_wait(struct request *request, char *arguments, struct problem *problem)
{
    static const char *const keywords[] = {"", "over", NULL};
    int choice = read_choice(arguments, keywords);

    (void)problem;
    request->until_over = choice > 0;
    return choice >= 0;
}

bool request_read_toggle(struct request *request, char *arguments, struct problem *problem)
{
    static const char *const keywords[] = {"", "on", "off", NULL};
    int choice = read_choice(arguments, keywords);

    (void)problem;
    request->toggle = (enum toggle)int_max(choice, 0);
    return choice >= 0;
}

bool request_read_offer(struct request *request, char *arguments, struct problem *problem)
{
    int choice = read_choice(arguments, offer_names);

    (void)problem;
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
