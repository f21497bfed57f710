/* The server's flags, for gomokud and for "gomoku host". */
#include "server/config.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/i18n.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "protocol/words.h"

const char server_flags_help[] =
    N_("  --listen ADDR        listen on this address only (every interface)\n"
       "  --port N             the TCP port (5555); 0 takes a free one\n"
       "  --web-port N|none    the web page's port (5580); none turns the page off\n"
       "  --web-host NAME      another name that browsers may know this server by\n"
       "  --db FILE|none       where games are kept (in ~/.local/share/gomoku)\n"
       "  --sync normal|full   full also survives a power cut, and is slower (normal)\n"
       "  --password SECRET    what players must give to get in; or set GOMOKU_PASSWORD\n"
       "  --no-discovery       don't answer searches of the network\n"
       "  --quiet              log only failures and the host's commands\n"
       "Limits, where 0 is none:\n"
       "  --grace SECONDS      how long a seat waits for its player (600)\n"
       "  --max-clients N      connections (10000)\n"
       "  --max-per-address N  connections and away seats of one address (256)\n"
       "  --max-rooms N        rooms (20000)\n"
       "  --max-watchers N     watchers in one room (8000)\n"
       "  --max-actions N      moves and undos in one game, after which undo stops (4000)\n"
       "  --max-engines N      moves that the computer works on at once (4; at most 64)\n"
       "  --max-claims N       names that one address may claim in a day (250)\n"
       "  --rate N             lines a second from one connection (100)\n");

struct server_config server_default_config(void)
{
    return (struct server_config){.listens = true,
                                  .discovery = true,
                                  .port = DEFAULT_PORT,
                                  .web_port = DEFAULT_WEB_PORT,
                                  .core = {.grace_seconds = DEFAULT_GRACE_SECONDS,
                                           .max_clients = DEFAULT_MAX_CLIENTS,
                                           .max_per_address = DEFAULT_MAX_PER_ADDRESS,
                                           .max_rooms = DEFAULT_MAX_ROOMS,
                                           .max_engines = DEFAULT_MAX_ENGINES,
                                           .max_watchers = DEFAULT_MAX_WATCHERS,
                                           .max_actions = DEFAULT_MAX_ACTIONS,
                                           .max_claims = DEFAULT_MAX_CLAIMS,
                                           .lines_per_second = DEFAULT_LINES_PER_SECOND}};
}

static const char *from_environment(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value ? value : NULL;
}

/* Anything else could never arrive in a command. */
static bool can_be_sent(const char *secret)
{
    char trimmed[SECRET_MAX_BYTES + 1];

    text_copy(trimmed, sizeof trimmed, secret);
    return *trimmed && strcmp(text_trim(trimmed), secret) == 0 && !strchr(trimmed, '\t') &&
           text_check(trimmed, strlen(trimmed)) == TEXT_CLEAN;
}

static bool is_one_word(const char *secret)
{
    for (const char *at = secret; *at; at++)
        if (text_leading_space(at) > 0)
            return false;
    return true;
}

bool server_finish_config(struct server_config *config, struct problem *problem)
{
    if (!config->core.password)
        config->core.password = from_environment("GOMOKU_PASSWORD");
    if (config->core.password && !can_be_sent(config->core.password))
        return FAIL(problem, "--password takes 1 to %d bytes of UTF-8 with no space at either end",
                    SECRET_MAX_BYTES);
    config->admin_key = config->listens ? from_environment("GOMOKU_ADMIN_KEY") : NULL;
    if (config->admin_key && !(can_be_sent(config->admin_key) && is_one_word(config->admin_key)))
        return FAIL(problem, "GOMOKU_ADMIN_KEY takes 1 to %d bytes of UTF-8 with no spaces",
                    SECRET_MAX_BYTES);
    return true;
}

static enum flag_outcome take_limit(struct core_config *config, struct flags *flags,
                                    struct problem *problem)
{
    const struct {
        const char *flag;
        int *value;
    } limits[] = {
        {"grace", &config->grace_seconds},     {"max-clients", &config->max_clients},
        {"max-rooms", &config->max_rooms},     {"max-per-address", &config->max_per_address},
        {"max-actions", &config->max_actions}, {"max-watchers", &config->max_watchers},
        {"rate", &config->lines_per_second},   {"max-engines", &config->max_engines},
        {"max-claims", &config->max_claims},
    };

    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (flags_is(flags, limits[i].flag))
            return flags_number(flags, 0, INT_MAX, limits[i].value, problem) ? FLAG_TAKEN
                                                                             : FLAG_BAD;
    return FLAG_UNKNOWN;
}

static bool take_sync(struct server_config *config, struct flags *flags, struct problem *problem)
{
    const char *value;

    if (!flags_value(flags, &value, problem))
        return false;
    config->sync_full = strcmp(value, "full") == 0;
    return config->sync_full || strcmp(value, "normal") == 0 ||
           FAIL(problem, "--sync takes normal or full, not '%.40s'", value);
}

static bool take_web_port(struct server_config *config, struct flags *flags,
                          struct problem *problem)
{
    const char *value;
    int64_t port = NO_WEB_PORT;

    if (!flags_value(flags, &value, problem))
        return false;
    if (strcmp(value, "none") != 0 && !text_to_number(value, 0, 65535, &port))
        return FAIL(problem, "--web-port takes 0 to 65535 or none, not '%.40s'", value);
    config->web_port = (int)port;
    config->web_port_is_chosen = true;
    return true;
}

static bool take_web_host(struct server_config *config, struct flags *flags,
                          struct problem *problem)
{
    int count = 0;

    while (config->web_hosts[count])
        count++;
    if (count == WEB_MAX_HOSTS)
        return FAIL(problem, "--web-host can be given at most %d times", WEB_MAX_HOSTS);
    if (!flags_value(flags, &config->web_hosts[count], problem))
        return false;
    return (*config->web_hosts[count] && !strpbrk(config->web_hosts[count], ":/, *")) ||
           FAIL(problem, "--web-host takes one bare name, such as games.example.org");
}

enum flag_outcome server_take_flag(struct server_config *config, struct flags *flags,
                                   struct problem *problem)
{
    bool ok;
    bool no_discovery = !config->discovery;

    if (flags_is(flags, "listen"))
        ok = flags_value(flags, &config->listen, problem);
    else if (flags_is(flags, "port"))
        ok = flags_number(flags, 0, 65535, &config->port, problem);
    else if (flags_is(flags, "sync"))
        ok = take_sync(config, flags, problem);
    else if (flags_is(flags, "password"))
        ok = flags_value(flags, &config->core.password, problem);
    else if (flags_is(flags, "quiet"))
        ok = flags_switch(flags, &config->quiet, problem);
    else if (flags_is(flags, "no-discovery"))
        ok = flags_switch(flags, &no_discovery, problem);
    else if (flags_is(flags, "db"))
        ok = flags_value(flags, &config->db, problem);
    else if (flags_is(flags, "web-port"))
        ok = take_web_port(config, flags, problem);
    else if (flags_is(flags, "web-host"))
        ok = take_web_host(config, flags, problem);
    else
        return take_limit(&config->core, flags, problem);
    config->discovery = !no_discovery;
    return ok ? FLAG_TAKEN : FLAG_BAD;
}

struct page_link server_page_link(const struct server_contact *contact)
{
    struct page_link link;

    text_format(link.text, sizeof link.text, "http://%s/",
                address_in_full(contact->host, contact->web_port).text);
    return link;
}
