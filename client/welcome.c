#include "client/welcome.h"

const char *const welcome_rules[] = {
    "Two players take turns to place a stone on an empty point. Black (X) starts.",
    "The first with five in a row, across, up or diagonally, wins.",
    "A full board is a draw.",
    NULL,
};

const struct menu_entry welcome_menu[] = {
    {MODE_LOCAL, "local", "Two players at this keyboard"},
    {MODE_HOST, "host", "Host a game for a friend on the network"},
    {MODE_JOIN, "join", "Join a game"},
    {MODE_WATCH, "watch", "Watch a game"},
    {MODE_WELCOME, NULL, NULL},
};

int welcome_find_entry(const char *typed)
{
    int64_t number;

    for (int i = 0; welcome_menu[i].word; i++)
        if (text_equal_folded(typed, welcome_menu[i].word) ||
            text_to_number(typed, i + 1, i + 1, &number))
            return i;
    return -1;
}

typedef bool answer_taker(struct client_options *options, const char *answer,
                          struct problem *problem);

static bool take_optional_name(char name[NAME_SIZE], const char *answer, struct problem *problem)
{
    if (*answer && !name_check(answer, problem))
        return false;
    text_copy(name, NAME_SIZE, answer);
    return true;
}

static bool take_name(struct client_options *options, const char *answer, struct problem *problem)
{
    return take_optional_name(options->name, answer, problem);
}

static bool take_partner(struct client_options *options, const char *answer,
                         struct problem *problem)
{
    if (name_equal(answer, options->name))
        return FAIL(problem, "the two players need different names");
    options->room_options.named &= ~(1U << OPTION_PARTNER);
    return options_set(&options->room_options, OPTION_PARTNER, answer, problem);
}

static bool take_address(struct client_options *options, const char *answer,
                         struct problem *problem)
{
    return address_parse(answer, &options->address, problem);
}

static bool take_room(struct client_options *options, const char *answer, struct problem *problem)
{
    if (options->mode == MODE_WATCH && !*answer)
        return FAIL(problem, "type the name of the room; its players see it on their screens");
    return take_optional_name(options->room, answer, problem);
}

struct interview {
    const struct asker *asker;
    struct client_options *options;
    enum reply reply; /* once it is not REPLY_GIVEN, the remaining questions are skipped */
};

static void ask(struct interview *interview, const char *text, const char *default_answer,
                answer_taker *take)
{
    struct problem complaint = {""};
    struct question question = {text, default_answer, complaint.text};
    char answer[ANSWER_SIZE];

    while (interview->reply == REPLY_GIVEN) {
        interview->reply = interview->asker->ask(&question, answer);
        if (interview->reply != REPLY_GIVEN)
            return;
        const char *typed = text_trim(answer);
        if (take(interview->options, *typed ? typed : default_answer, &complaint))
            return;
    }
}

static const char *first_of(const char *given, const char *fallback)
{
    return given && *given ? given : fallback;
}

static void ask_for_mode(struct interview *interview, const struct client_options *given)
{
    enum mode mode = interview->options->mode;

    if (mode == MODE_LOCAL) {
        ask(interview, "Black's name", first_of(given->name, DEFAULT_FIRST_NAME), take_name);
        ask(interview, "White's name", first_of(given->room_options.partner, DEFAULT_SECOND_NAME),
            take_partner);
        return;
    }
    ask(interview, "Your name", first_of(given->name, first_of(client_login_name(), "")),
        take_name);
    if (mode == MODE_HOST)
        return;
    ask(interview, "The server's address", "localhost", take_address);
    ask(interview, mode == MODE_JOIN ? "Room (none plays whoever waits)" : "Room", "", take_room);
}

bool welcome_run(const struct asker *asker, struct client_options *options, const char *complaint)
{
    const struct client_options given = *options;
    struct problem problem;

    problem_format(&problem, "%s", complaint);
    for (int choice; (choice = asker->choose(problem.text)) >= 0;) {
        struct interview interview = {asker, options, REPLY_GIVEN};
        *options = given;
        options->mode = welcome_menu[choice].mode;
        problem.text[0] = '\0';
        ask_for_mode(&interview, &given);
        if (interview.reply == REPLY_QUIT)
            break;
        if (interview.reply == REPLY_GIVEN && client_options_complete(options, &problem))
            return true;
    }
    return false;
}
