/* The server's flags, for gomokud and for "gomoku host". */
#include <limits.h>
#include <string.h>

#include "common/limits.h"
#include "common/text.h"
#include "protocol/words.h"
#include "server/server.h"

const char server_flags_help[] =
    "  --listen ADDR        listen on this address only (every interface)\n"
    "  --port N             the TCP port (5555); 0 takes a free one\n"
    "  --password SECRET    what players must give to get in\n"
    "  --grace SECONDS      how long a seat waits for its player (600); 0 is for ever\n"
    "  --quiet              log nothing but failures\n";

struct server_config server_default_config(void)
{
    return (struct server_config){
        .listens = true, .port = DEFAULT_PORT, .grace_seconds = DEFAULT_GRACE_SECONDS};
}

static bool take_password(struct server_config *config, struct flags *flags,
                          struct problem *problem)
{
    char trimmed[SECRET_MAX_BYTES + 1];

    if (!flags_value(flags, &config->password, problem))
        return false;
    /* Anything else could never arrive in an AUTH line. */
    text_copy(trimmed, sizeof trimmed, config->password);
    if (!*trimmed || strcmp(text_trim(trimmed), config->password) != 0 || strchr(trimmed, '\t') ||
        text_check(trimmed, strlen(trimmed)) != TEXT_CLEAN)
        return FAIL(problem, "--password takes 1 to %d bytes of UTF-8 with no space at either end",
                    SECRET_MAX_BYTES);
    return true;
}

/* For a feature that is always off: accepting another value would promise what is not done. */
static bool take_off_value(struct flags *flags, const char *off, const char *lack,
                           struct problem *problem)
{
    const char *value;

    if (!flags_value(flags, &value, problem))
        return false;
    return strcmp(value, off) == 0 ||
           FAIL(problem, "this version has no %s, so --%s takes only %s", lack, flags->name, off);
}

enum flag_outcome server_take_flag(struct server_config *config, struct flags *flags,
                                   struct problem *problem)
{
    bool ok;
    bool no_discovery;

    if (flags_is(flags, "listen"))
        ok = flags_value(flags, &config->listen, problem);
    else if (flags_is(flags, "port"))
        ok = flags_number(flags, 0, 65535, &config->port, problem);
    else if (flags_is(flags, "grace"))
        ok = flags_number(flags, 0, INT_MAX, &config->grace_seconds, problem);
    else if (flags_is(flags, "password"))
        ok = take_password(config, flags, problem);
    else if (flags_is(flags, "quiet"))
        ok = flags_switch(flags, &config->quiet, problem);
    else if (flags_is(flags, "no-discovery"))
        ok = flags_switch(flags, &no_discovery, problem);
    else if (flags_is(flags, "db"))
        ok = take_off_value(flags, "none", "storage", problem);
    else if (flags_is(flags, "web-port"))
        ok = take_off_value(flags, "none", "web page", problem);
    else if (flags_is(flags, "max-clients") || flags_is(flags, "max-per-address") ||
             flags_is(flags, "rate"))
        ok = take_off_value(flags, "0", "such limit", problem);
    else
        return FLAG_UNKNOWN;
    return ok ? FLAG_TAKEN : FLAG_BAD;
}
