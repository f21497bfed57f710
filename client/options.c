#include "client/options.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/flags.h"
#include "common/os/engine_process.h"
#include "protocol/words.h"

static const char usage[] =
    N_("usage: gomoku                                     the start menu\n"
       "       gomoku solo [--level 1..8] [OPTIONS]       against the computer\n"
       "       gomoku local [OPTIONS]                     two people at one keyboard\n"
       "       gomoku host [ROOM] [OPTIONS]               serve the network and play\n"
       "       gomoku join HOST[:PORT] [ROOM] [OPTIONS]   play on a server\n"
       "       gomoku watch HOST[:PORT] ROOM [OPTIONS]    follow a game\n"
       "       gomoku find                                list the servers on this network\n"
       "       gomoku games [HOST[:PORT]] [OPTIONS]       finished games, here or on a server\n"
       "       gomoku replay FILE [OPTIONS]               step through a record\n"
       "       gomoku convert FILE --to sgf|psq|moves     print a record in another format\n"
       "       gomoku analyze FILE                        the computer's review of a game\n"
       "       gomoku bot HOST[:PORT] [ROOM] --engine PATH   seat any Gomocup engine\n"
       "\n"
       "Options:\n"
       "  --name NAME          your name; in local, Black's\n"
       "  --password SECRET    the server's password, if it has one\n"
       "  --level N            the computer's, from 1 to 8 (3); the same as --bot\n"
       "  --continue           in local and solo, return to the newest unfinished game\n"
       "  --game N             one of the past games, or one game of a file\n"
       "  --save FILE          with games and --game, save it; --to prints it\n"
       "  --engine FILE        with bot, the engine's program\n"
       "  --think MS           the time for a move, in bot (1000) and analyze (300)\n"
       "  --games N            with bot, play that many and leave\n"
       "  --plain              ordinary lines instead of the full screen\n"
       "  --ascii              draw with ASCII characters only\n"
       "  --help, --version\n"
       "\n"
       "Room options:\n");

static const struct {
    const char *name;
    enum mode mode;
} subcommands[] = {
    {"local", MODE_LOCAL},   {"host", MODE_HOST},       {"join", MODE_JOIN},
    {"watch", MODE_WATCH},   {"find", MODE_FIND},       {"games", MODE_GAMES},
    {"replay", MODE_REPLAY}, {"convert", MODE_CONVERT}, {"help", MODE_HELP},
    {"solo", MODE_LOCAL},    {"analyze", MODE_ANALYZE}, {"analyse", MODE_ANALYZE},
    {"bot", MODE_JOIN},
};

enum { MAX_WORDS = 3 };

/* What the first look at the command line leaves for later. */
struct leftovers {
    const char *words[MAX_WORDS];
    int word_count;
    const char *server_flag; /* the first that only a server understands */
};

static void replace_all(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text++ = to;
}

void client_options_write_help(struct buffer *out)
{
    buffer_add_text(out, _(usage));
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        char flag[64];
        text_format(flag, sizeof flag, "--%s %s", option->name, option->values);
        replace_all(flag, '_', '-');
        buffer_printf(out, strlen(flag) > 20 ? "  %s\n%23s%s\n" : "  %-20s %s%s\n", flag, "",
                      _(option->help));
    }
    buffer_add_text(out, _("\nSettings, each also as --no-NAME:\n"));
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        buffer_printf(out, "  --%-18s %s\n", preferences[i].name, _(preferences[i].help));
    buffer_printf(out, _("\nhost also takes the server's flags:\n%s"), _(server_flags_help));
}

static bool take_name(char name[NAME_SIZE], const char *value, struct problem *problem)
{
    if (!name_check(value, problem))
        return FAIL(problem, "'%.100s' won't do: %s", value, problem->text);
    text_copy(name, NAME_SIZE, value);
    return true;
}

static int find_room_option(const struct flags *flags)
{
    char name[sizeof flags->name];

    text_copy(name, sizeof name, flags->name);
    replace_all(name, '-', '_');
    return flags_is(flags, "level") ? OPTION_BOT : options_find(name);
}

static bool take_format(struct client_options *options, const char *value, struct problem *problem)
{
    int format = text_keyword(value, format_names);

    if (format < 0)
        return FAIL(problem, "--to takes sgf, psq or moves, not '%.40s'", value);
    options->has_format = true;
    options->format = (enum record_format)format;
    return true;
}

static bool take_flag(struct client_options *options, struct flags *flags, struct leftovers *rest,
                      struct problem *problem)
{
    int option = find_room_option(flags);
    bool negated = strncmp(flags->name, "no-", 3) == 0;
    int preference = preference_find(flags->name + (negated ? 3 : 0));
    const char *value;

    if (preference >= 0) {
        bool taken = flags_switch(flags, &options->settings->prefers[preference], problem);
        options->settings->prefers[preference] = !negated;
        return taken;
    }
    if (flags_is(flags, "plain"))
        return flags_switch(flags, &options->plain, problem);
    if (flags_is(flags, "ascii"))
        return flags_switch(flags, &options->ascii, problem);
    if (flags_is(flags, "continue"))
        return flags_switch(flags, &options->continues, problem);
    if (flags_is(flags, "game"))
        return flags_number(flags, 1, INT32_MAX, &options->game, problem);
    if (flags_is(flags, "level") && !options_named(&options->room_options, OPTION_BOT))
        return flags_number(flags, 1, LEVEL_COUNT, &options->room_options.bot, problem) &&
               (options->room_options.named |= 1U << OPTION_BOT);
    if (flags_is(flags, "think"))
        return flags_number(flags, 1, THINK_MAX_MS, &options->think_ms, problem);
    if (flags_is(flags, "games"))
        return flags_number(flags, 1, INT32_MAX, &options->games, problem);
    if (flags_is(flags, "engine"))
        return flags_value(flags, &options->engine, problem);
    if (flags_is(flags, "save"))
        return flags_value(flags, &options->save, problem);
    if (flags_is(flags, "to"))
        return flags_value(flags, &value, problem) && take_format(options, value, problem);
    if (flags_is(flags, "name"))
        return flags_value(flags, &value, problem) && take_name(options->name, value, problem);
    if (option >= 0)
        return flags_value(flags, &value, problem) &&
               options_set(&options->room_options, (enum option_id)option, value, problem);

    enum flag_outcome outcome = server_take_flag(&options->server, flags, problem);
    if (outcome == FLAG_UNKNOWN)
        return FAIL(problem, "unknown flag '%.*s'", (int)strcspn(flags->word, "="), flags->word);
    if (!rest->server_flag && !flags_is(flags, "password"))
        rest->server_flag = flags->word;
    return outcome == FLAG_TAKEN;
}

static bool take_subcommand(struct client_options *options, const char *word,
                            struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(word, subcommands[i].name) == 0) {
            options->mode = subcommands[i].mode;
            options->solo = strcmp(word, "solo") == 0;
            options->is_bot = strcmp(word, "bot") == 0;
            return true;
        }
    }
    return FAIL(problem,
                "unknown command '%.80s': use solo, local, host, join, watch, find, games, replay, "
                "convert, analyze or bot",
                word);
}

static bool reads_a_file(enum mode mode)
{
    return mode == MODE_REPLAY || mode == MODE_ANALYZE || mode == MODE_CONVERT;
}

static bool take_first_operand(struct client_options *options, const struct leftovers *rest,
                               int *next, struct problem *problem)
{
    enum mode mode = options->mode;
    const char *command = rest->words[0];
    const char *word = *next < rest->word_count ? rest->words[*next] : NULL;

    if (reads_a_file(mode)) {
        options->file = word;
        ++*next;
        return word || FAIL(problem, "%s needs a file's name, or - for standard input", command);
    }
    if (mode != MODE_JOIN && mode != MODE_WATCH && !(mode == MODE_GAMES && word))
        return true;
    ++*next;
    if (!word)
        return FAIL(problem, "%s needs the server's address, as in: gomoku %s 192.168.1.5 demo",
                    command, command);
    if (rest->server_flag)
        return FAIL(problem, "%.40s is a flag for a server; to name a port, write HOST:PORT",
                    rest->server_flag);
    return address_parse(word, &options->address, problem);
}

static bool take_words(struct client_options *options, const struct leftovers *rest,
                       struct problem *problem)
{
    int next = 1;

    if (rest->word_count == 0)
        return true;
    if (!take_subcommand(options, rest->words[0], problem) ||
        !take_first_operand(options, rest, &next, problem))
        return false;

    enum mode mode = options->mode;
    if (mode == MODE_LOCAL && (options->server.listen || options->server.port != DEFAULT_PORT))
        return FAIL(problem, "%s opens no port: use host to play over the network", rest->words[0]);
    if (next < rest->word_count && (mode == MODE_HOST || mode == MODE_JOIN || mode == MODE_WATCH) &&
        !take_name(options->room, rest->words[next++], problem))
        return false;
    return next == rest->word_count ||
           FAIL(problem, "unexpected argument '%.80s'", rest->words[next]);
}

static bool check_record_flags(const struct client_options *options, struct problem *problem)
{
    enum mode mode = options->mode;

    if (mode == MODE_CONVERT && !options->has_format)
        return FAIL(problem, "convert needs --to sgf, --to psq or --to moves");
    if ((options->save || (options->has_format && mode != MODE_CONVERT)) &&
        (mode != MODE_GAMES || !options->game))
        return FAIL(problem, "%s goes with games and --game N", options->save ? "--save" : "--to");
    if (options->game && mode != MODE_GAMES && !reads_a_file(mode))
        return FAIL(problem, "--game goes with games, replay, analyze or convert");
    return true;
}

static bool check_engine_flags(const struct client_options *options, struct problem *problem)
{
    if (options->is_bot && !options->engine)
        return FAIL(problem, "bot needs --engine and the engine's program");
    if (!options->is_bot && (options->engine || options->games))
        return FAIL(problem, "%s goes with bot", options->engine ? "--engine" : "--games");
    if (options->think_ms && !options->is_bot && options->mode != MODE_ANALYZE)
        return FAIL(problem, "--think goes with bot or analyze");
    if (options->is_bot &&
        (options->room_options.color == WISH_BOTH || options->room_options.game.win != 5))
        return FAIL(problem, "a Gomocup engine plays one side of five in a row");
    return true;
}

bool client_options_read(struct client_options *options, struct settings *settings,
                         char *const argv[], struct problem *problem)
{
    struct leftovers rest = {0};

    *options = (struct client_options){
        .settings = settings, .room_options = options_default(), .server = server_default_config()};
    for (struct flags flags = flags_begin(argv); flags_next(&flags);) {
        if (flags_is(&flags, "help") || flags_is(&flags, "h") || flags_is(&flags, "version")) {
            options->mode = flags_is(&flags, "version") ? MODE_VERSION : MODE_HELP;
            return true;
        }
        if (flags.name[0]) {
            if (!take_flag(options, &flags, &rest, problem))
                return false;
        } else if (rest.word_count < MAX_WORDS) {
            rest.words[rest.word_count++] = flags.word;
        } else {
            return FAIL(problem, "unexpected argument '%.80s'", flags.word);
        }
    }
    return take_words(options, &rest, problem) && check_record_flags(options, problem) &&
           check_engine_flags(options, problem);
}

static bool complete_solo(struct client_options *options, struct problem *problem)
{
    struct room_options *room = &options->room_options;
    struct path engine;

    if (!room->bot && !options->continues) {
        room->bot = settings_level(options->settings);
        room->named |= 1U << OPTION_BOT;
    }
    return engine_find(&engine, problem);
}

static bool complete_local(struct client_options *options, struct problem *problem)
{
    struct room_options *room = &options->room_options;

    options->server.listens = false;
    options->server.core = (struct core_config){.local_only = true, .max_engines = 1};
    options->solo |= room->bot != 0;
    if (options->solo)
        return complete_solo(options, problem);
    if (!*options->name)
        text_copy(options->name, sizeof options->name, _(DEFAULT_FIRST_NAME));
    if (!options_named(room, OPTION_COLOR) && !options_set(room, OPTION_COLOR, "both", problem))
        return false;
    if (room->color != WISH_BOTH)
        return FAIL(problem, "in local, --name is Black and --partner is White: leave --color out");
    const char *partner = name_equal(options->name, _(DEFAULT_SECOND_NAME))
                              ? _(DEFAULT_FIRST_NAME)
                              : _(DEFAULT_SECOND_NAME);
    return options_named(room, OPTION_PARTNER) ||
           options_set(room, OPTION_PARTNER, partner, problem);
}

bool client_options_complete(struct client_options *options, struct problem *problem)
{
    const struct room_options *room = &options->room_options;
    bool own_server = options->mode == MODE_LOCAL || options->mode == MODE_HOST;

    options->server.db_family = options->mode == MODE_LOCAL ? "local" : "host";
    if (!server_finish_config(&options->server, problem))
        return false;
    if (options->continues && options->mode != MODE_LOCAL)
        return FAIL(
            problem,
            "--continue is for local and solo: host and join return to a game by themselves");
    if (options->mode == MODE_LOCAL && !complete_local(options, problem))
        return false;
    if (options->mode == MODE_WATCH && !*options->room)
        return FAIL(problem, "watch needs a room's name after the address");
    if (options->mode == MODE_WATCH && (room->named & ~(1U << OPTION_KEY)))
        return FAIL(problem, "a watcher can't set room options: only --key applies");
    if (*room->partner && name_equal(room->partner, options->name))
        return FAIL(problem, "both players are called %s: give them different names",
                    room->partner);
    return options_check(room, own_server, problem);
}

int client_options_size(const struct client_options *options)
{
    return options_named(&options->room_options, OPTION_SIZE) ? options->room_options.game.size : 0;
}

void client_options_continue_any(struct client_options *options)
{
    options->continues = true;
    options->room_options = options_default();
    options->name[0] = '\0';
    options->room[0] = '\0';
}

const char *client_usual_name(const struct client_options *options)
{
    const char *name = *options->settings->name ? options->settings->name : getenv("USER");
    struct problem problem;

    if (!name)
        name = getenv("LOGNAME");
    const struct passwd *account = name ? NULL : getpwuid(getuid());
    if (account)
        name = account->pw_name;
    return name && name_check(name, &problem) ? name : NULL;
}
