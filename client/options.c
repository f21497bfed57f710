#include "client/options.h"

#include <string.h>
#include <time.h>

#include "client/conflicts.h"
#include "common/base/flags.h"
#include "common/base/when.h"
#include "common/record/decode.h"
#include "protocol/words.h"

static const struct {
    const char *name;
    enum mode mode;
} subcommands[] = {
    {"local", MODE_LOCAL},   {"host", MODE_HOST},           {"join", MODE_JOIN},
    {"watch", MODE_WATCH},   {"find", MODE_FIND},           {"games", MODE_GAMES},
    {"replay", MODE_REPLAY}, {"convert", MODE_CONVERT},     {"help", MODE_HELP},
    {"solo", MODE_LOCAL},    {"analyze", MODE_ANALYZE},     {"analyse", MODE_ANALYZE},
    {"bot", MODE_BOT},       {"standings", MODE_STANDINGS}, {"table", MODE_TABLE},
    {"study", MODE_STUDY},   {"solve", MODE_SOLVE},
};

enum { MAX_WORDS = 3 };

/* Flags of one group have an effect on the same subcommands. */
enum flag_group {
    GROUP_CHECKED, /* applies everywhere, or is refused where it does not */
    GROUP_SETTING,
    GROUP_NAME,
    GROUP_BOARD, /* the room options that also say how to read a record */
    GROUP_ROOM,
    GROUP_KEY,
    GROUP_PASSWORD,
    GROUP_DATABASE,
    GROUP_SYNC,
    GROUP_SERVER,
    GROUP_COUNT,
};

/* What the first look at the command line leaves for later. */
struct leftovers {
    const char *words[MAX_WORDS];
    int word_count;
    const char *format;              /* of --to, whose values depend on the subcommand */
    const char *server_flag;         /* the first that only a server understands */
    struct buffer used[GROUP_COUNT]; /* the flags given, each after a space */
};

static void replace_all(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text++ = to;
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

static bool take_table_format(struct client_options *options, const char *value,
                              struct problem *problem)
{
    static const char *const names[] = {"text", "csv", "sgf", NULL};
    int format = text_keyword(value, names);

    if (format < 0)
        return FAIL(problem, "with table, --to takes text, csv or sgf, not '%.40s'", value);
    options->records.table_format = (enum table_format)format;
    return format == TABLE_TEXT || *options->plan.wish.tournament ||
           FAIL(problem, "--to %s needs a tournament's name after the address", names[format]);
}

static bool take_format(struct client_options *options, const char *value, struct problem *problem)
{
    int format = text_keyword(value, format_names);

    if (options->mode == MODE_TABLE)
        return take_table_format(options, value, problem);
    if (format < 0)
        return FAIL(problem, "--to takes sgf, psq or moves, not '%.40s'", value);
    options->records.has_format = true;
    options->records.format = (enum record_format)format;
    return true;
}

static enum flag_group group_of(const struct flags *flags)
{
    static const struct {
        const char *name;
        enum flag_group group;
    } named[] = {{"name", GROUP_NAME},         {"size", GROUP_BOARD}, {"win", GROUP_BOARD},
                 {"rule", GROUP_BOARD},        {"key", GROUP_KEY},    {"sync", GROUP_SYNC},
                 {"password", GROUP_PASSWORD}, {"db", GROUP_DATABASE}};

    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (flags_is(flags, named[i].name))
            return named[i].group;
    return find_room_option(flags) >= 0 ? GROUP_ROOM : GROUP_CHECKED;
}

static enum flag_outcome outcome_of(bool taken)
{
    return taken ? FLAG_TAKEN : FLAG_BAD;
}

static enum flag_outcome take_setting(struct settings *settings, const struct flags *flags,
                                      struct problem *problem)
{
    bool negated = strncmp(flags->name, "no-", 3) == 0;
    int preference = preference_find(flags->name + (negated ? 3 : 0));

    if (preference < 0)
        return FLAG_UNKNOWN;
    bool taken = flags_switch(flags, &settings->prefers[preference], problem);
    settings->prefers[preference] = !negated;
    return outcome_of(taken);
}

/* --rated needs no value, and takes one as the other room options do. */
static bool is_bare_rated(const struct flags *flags)
{
    static const char *const values[] = {"no", "yes", NULL};

    return flags_is(flags, "rated") && !flags->attached_value &&
           (!*flags->next || text_keyword(*flags->next, values) < 0);
}

static bool take_token(char token[TOKEN_SIZE], const char *value, struct problem *problem)
{
    if (strlen(value) != TOKEN_SIZE - 1 || value[strspn(value, "0123456789abcdef")])
        return FAIL(problem, "a token has %d characters, each from 0-9 or a-f", TOKEN_SIZE - 1);
    text_copy(token, TOKEN_SIZE, value);
    return true;
}

static enum flag_outcome take_wish_flag(struct room_wish *wish, struct flags *flags,
                                        struct problem *problem)
{
    int option = find_room_option(flags);
    const char *value;

    if (flags_is(flags, "continue"))
        return outcome_of(flags_switch(flags, &wish->continues, problem));
    if (flags_is(flags, "name"))
        return outcome_of(flags_value(flags, &value, problem) &&
                          take_name(wish->name, value, problem));
    if (flags_is(flags, "tournament"))
        return outcome_of(flags_value(flags, &value, problem) &&
                          take_name(wish->tournament, value, problem));
    if (flags_is(flags, "token"))
        return outcome_of(flags_value(flags, &value, problem) &&
                          take_token(wish->token, value, problem));
    if (flags_is(flags, "level") && !options_named(&wish->options, OPTION_BOT)) {
        wish->options.named |= 1U << OPTION_BOT;
        return outcome_of(flags_number(flags, 1, LEVEL_COUNT, &wish->options.bot, problem));
    }
    if (option < 0)
        return FLAG_UNKNOWN;
    if (is_bare_rated(flags))
        return outcome_of(options_set(&wish->options, OPTION_RATED, "yes", problem));
    return outcome_of(flags_value(flags, &value, problem) &&
                      options_set(&wish->options, (enum option_id)option, value, problem));
}

static enum flag_outcome take_client_flag(struct client_options *options, struct flags *flags,
                                          struct problem *problem)
{
    const char *value;

    if (flags_is(flags, "plain"))
        return outcome_of(flags_switch(flags, &options->plain, problem));
    if (flags_is(flags, "ascii"))
        return outcome_of(flags_switch(flags, &options->ascii, problem));
    if (flags_is(flags, "game"))
        return outcome_of(flags_number(flags, 1, INT32_MAX, &options->records.game, problem));
    if (flags_is(flags, "server") || flags_is(flags, "yes"))
        return outcome_of(FAIL(problem, "--%s goes after admin", flags->name));
    if (flags_is(flags, "code"))
        return outcome_of(flags_value(flags, &options->plan.where.code, problem) &&
                          code_check(options->plan.where.code, problem));
    if (flags_is(flags, "all"))
        return outcome_of(flags_switch(flags, &options->records.all, problem));
    if (flags_is(flags, "since"))
        return outcome_of(flags_value(flags, &value, problem) &&
                          when_parse(value, time(NULL), &options->records.since, problem));
    if (flags_is(flags, "save"))
        return outcome_of(flags_value(flags, &options->records.save, problem));
    if (flags_is(flags, "encoding"))
        return outcome_of(flags_value(flags, &options->records.encoding, problem) &&
                          encoding_check(options->records.encoding, problem));
    if (flags_is(flags, "think"))
        return outcome_of(flags_number(flags, 1, THINK_MAX_MS, &options->engine.think_ms, problem));
    if (flags_is(flags, "fours"))
        return outcome_of(flags_switch(flags, &options->engine.only_fours, problem));
    if (flags_is(flags, "games"))
        return outcome_of(flags_number(flags, 1, INT32_MAX, &options->engine.games, problem));
    if (flags_is(flags, "engine"))
        return outcome_of(flags_value(flags, &options->engine.program, problem));
    return take_wish_flag(&options->plan.wish, flags, problem);
}

static bool take_flag(struct client_options *options, struct settings *settings,
                      struct flags *flags, struct leftovers *rest, struct problem *problem)
{
    enum flag_outcome outcome = take_setting(settings, flags, problem);
    enum flag_group group = outcome == FLAG_UNKNOWN ? group_of(flags) : GROUP_SETTING;

    if (flags_is(flags, "to"))
        outcome = outcome_of(flags_value(flags, &rest->format, problem));
    if (outcome == FLAG_UNKNOWN)
        outcome = take_client_flag(options, flags, problem);
    if (outcome == FLAG_UNKNOWN) {
        outcome = server_take_flag(&options->plan.where.config, flags, problem);
        group = group == GROUP_CHECKED ? GROUP_SERVER : group;
        if (!rest->server_flag && group != GROUP_PASSWORD)
            rest->server_flag = flags->word;
    }
    if (outcome == FLAG_UNKNOWN)
        return FAIL(problem, "unknown flag '%.*s'", (int)strcspn(flags->word, "="), flags->word);
    buffer_printf(&rest->used[group], " --%s", flags->name);
    return outcome == FLAG_TAKEN;
}

static bool take_subcommand(struct client_options *options, const char *word,
                            struct problem *problem)
{
    struct plan *plan = &options->plan;

    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(word, subcommands[i].name) != 0)
            continue;
        options->mode = subcommands[i].mode;
        plan->where.kind = options->mode == MODE_LOCAL  ? SERVER_LOCAL
                           : options->mode == MODE_HOST ? SERVER_HOSTED
                                                        : SERVER_REMOTE;
        plan->wish.solo = strcmp(word, "solo") == 0;
        plan->wish.is_bot = options->mode == MODE_BOT;
        plan->wish.watches = options->mode == MODE_WATCH;
        return true;
    }
    return FAIL(problem,
                "unknown command '%.80s': use solo, local, host, join, watch, find, games, "
                "standings, table, replay, study, solve, convert, analyze, bot or admin",
                word);
}

static bool take_first_operand(struct client_options *options, const struct leftovers *rest,
                               int *next, struct problem *problem)
{
    enum mode mode = options->mode;
    const char *command = rest->words[0];
    const char *word = *next < rest->word_count ? rest->words[*next] : NULL;

    if (reads_a_file(mode) || (takes_a_position(mode) && word)) {
        options->records.file = word;
        ++*next;
        return word || FAIL(problem, "%s needs a file's name, or - for standard input", command);
    }
    if (!needs_address(mode) && mode != MODE_STANDINGS && mode != MODE_TABLE &&
        !(mode == MODE_GAMES && word))
        return true;
    ++*next;
    if (!word)
        return FAIL(problem, "%s needs the server's address, as in: gomoku %s 192.168.1.5%s",
                    command, command, needs_address(mode) ? " demo" : "");
    if (rest->server_flag)
        return FAIL(problem, "%.40s is a flag for a server; to name a port, write HOST:PORT",
                    rest->server_flag);
    return address_parse(word, &options->plan.where.address, problem);
}

static bool take_words(struct client_options *options, const struct leftovers *rest,
                       struct problem *problem)
{
    const struct server_config *server = &options->plan.where.config;
    int next = 1;

    if (rest->word_count == 0)
        return true;
    if (!take_subcommand(options, rest->words[0], problem) ||
        !take_first_operand(options, rest, &next, problem))
        return false;

    enum mode mode = options->mode;
    if (mode == MODE_LOCAL && (server->listen || server->port != DEFAULT_PORT))
        return FAIL(problem, "%s opens no port: use host to play over the network", rest->words[0]);
    if (next < rest->word_count && (mode == MODE_HOST || needs_address(mode)) &&
        !take_name(options->plan.wish.room, rest->words[next++], problem))
        return false;
    if (next < rest->word_count && mode == MODE_TABLE &&
        !take_name(options->plan.wish.tournament, rest->words[next++], problem))
        return false;
    return next == rest->word_count ||
           FAIL(problem, "unexpected argument '%.80s'", rest->words[next]);
}

/* A replay can turn into a local game, so it has a use for that game's flags. */
static bool has_effect(const struct client_options *options, enum flag_group group)
{
    enum mode mode = options->mode;
    const struct record_options *records = &options->records;
    bool is_remote = *options->plan.where.address.host != '\0';
    bool replays = mode == MODE_REPLAY || mode == MODE_STUDY ||
                   (mode == MODE_GAMES && records->game && !records->save && !records->has_format);
    bool serves = mode == MODE_MENU || mode == MODE_HOST;
    bool plays = serves || mode == MODE_LOCAL || needs_address(mode);
    const bool effects[GROUP_COUNT] = {
        [GROUP_CHECKED] = true,
        [GROUP_SETTING] =
            (plays && mode != MODE_BOT) || replays || (mode == MODE_GAMES && !records->all),
        [GROUP_NAME] = plays || replays || mode == MODE_GAMES || mode == MODE_STANDINGS,
        [GROUP_BOARD] = plays || replays || reads_a_file(mode) || mode == MODE_SOLVE,
        [GROUP_ROOM] = plays || replays || mode == MODE_SOLVE,
        [GROUP_KEY] = plays || (is_remote && mode != MODE_STANDINGS && mode != MODE_TABLE),
        [GROUP_PASSWORD] = serves || is_remote,
        [GROUP_DATABASE] = plays || replays || mode == MODE_GAMES,
        [GROUP_SYNC] = plays || replays,
        [GROUP_SERVER] = serves,
    };

    return effects[group];
}

/* A warning, not a refusal: a script that gives such a flag must go on working. */
static void warn_of_idle_flags(struct client_options *options, const struct leftovers *rest)
{
    struct buffer idle = {0};

    for (enum flag_group group = 0; group < GROUP_COUNT; group++)
        if (!has_effect(options, group))
            buffer_add_text(&idle, buffer_text(&rest->used[group]));
    if (options->mode == MODE_MENU && options->plan.wish.continues)
        buffer_add_text(&idle, " --continue");
    if (options->records.save && options->records.has_format)
        buffer_add_text(&idle, " --to");
    if (buffer_length(&idle) > 0)
        problem_format(&options->warning, "%s ignores%s (see gomoku --help)",
                       rest->word_count > 0 ? rest->words[0] : "gomoku", buffer_text(&idle));
    options->plan.wish.continues &= options->mode != MODE_MENU;
    buffer_free(&idle);
}

static bool take_arguments(struct client_options *options, struct settings *settings,
                           char *const argv[], struct leftovers *rest, struct problem *problem)
{
    for (struct flags flags = flags_begin(argv); flags_next(&flags);) {
        if (flags_is(&flags, "help") || flags_is(&flags, "h") || flags_is(&flags, "version")) {
            options->mode = flags_is(&flags, "version") ? MODE_VERSION : MODE_HELP;
            return true;
        }
        if (rest->word_count == 0 && strcmp(flags.word, "admin") == 0) {
            options->mode = MODE_ADMIN;
            options->plan.where.kind = SERVER_REMOTE;
            return admin_options_read(&options->admin, &options->plan.where.address, &flags,
                                      problem);
        }
        if (flags.name[0]) {
            if (!take_flag(options, settings, &flags, rest, problem))
                return false;
        } else if (rest->word_count < MAX_WORDS) {
            rest->words[rest->word_count++] = flags.word;
        } else {
            return FAIL(problem, "unexpected argument '%.80s'", flags.word);
        }
    }
    if (!take_words(options, rest, problem) ||
        (rest->format && !take_format(options, rest->format, problem)) ||
        !conflicts_check(options, problem))
        return false;
    warn_of_idle_flags(options, rest);
    return options->mode == MODE_MENU || options->mode == MODE_HELP ||
           plan_complete(&options->plan, settings, problem);
}

bool client_options_read(struct client_options *options, struct settings *settings,
                         char *const argv[], struct problem *problem)
{
    struct leftovers rest = {0};

    *options = (struct client_options){
        .plan = {.where.config = server_default_config(), .wish.options = options_default()}};
    bool ok = take_arguments(options, settings, argv, &rest, problem);
    for (enum flag_group group = 0; group < GROUP_COUNT; group++)
        buffer_free(&rest.used[group]);
    return ok;
}

int client_options_size(const struct client_options *options)
{
    const struct room_options *room = &options->plan.wish.options;

    return options_named(room, OPTION_SIZE) ? room->game.size : 0;
}
