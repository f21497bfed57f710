#include "server/http/guard.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/text.h"

enum { HOST_SIZE = 300 };

static bool is_this_machine(const char *name)
{
    char own[HOST_SIZE] = "";
    char local[HOST_SIZE];

    if (gethostname(own, sizeof own - 1) != 0)
        return false;
    if (strcasecmp(name, own) == 0)
        return true;
    own[strcspn(own, ".")] = '\0';
    text_format(local, sizeof local, "%s.local", own);
    return strcasecmp(name, own) == 0 || strcasecmp(name, local) == 0;
}

static bool is_port_or_nothing(const char *text)
{
    return !*text || (text[0] == ':' && text[1 + strspn(text + 1, "0123456789")] == '\0');
}

bool web_host_is_ours(const char *host, const char *const allowed[])
{
    bool bracketed = host[0] == '[';
    size_t length = strcspn(host + bracketed, bracketed ? "]" : ":");
    const char *rest = host + bracketed + length;
    char name[HOST_SIZE];
    struct in6_addr address;

    if (length == 0 || length >= sizeof name || (bracketed && *rest++ != ']') ||
        !is_port_or_nothing(rest))
        return false;
    text_format(name, sizeof name, "%.*s", (int)length, host + bracketed);
    if (bracketed)
        return inet_pton(AF_INET6, name, &address) == 1;
    if (name[length - 1] == '.')
        name[length - 1] = '\0';
    for (; *allowed; allowed++)
        if (strcasecmp(name, *allowed) == 0)
            return true;
    return inet_pton(AF_INET, name, &address) == 1 || strcasecmp(name, "localhost") == 0 ||
           is_this_machine(name);
}

/* https is for a proxy in front that passes the Host header on. */
bool web_origin_is_ours(const char *origin, const char *host)
{
    static const char *const schemes[] = {"http://", "https://"};

    for (size_t i = 0; i < COUNT_OF(schemes); i++)
        if (strncmp(origin, schemes[i], strlen(schemes[i])) == 0)
            return strcasecmp(origin + strlen(schemes[i]), host) == 0;
    return false;
}
