#include "protocol/address.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <string.h>

#include "common/base/text.h"
#include "protocol/words.h"

/* An input method may have been on. The case stays, since an interface name can follow a '%'. */
static bool narrow(const char *typed, char *out, size_t size)
{
    enum { IDEOGRAPHIC_FULL_STOP = 0x3002 };
    size_t length = 0;

    while (*typed) {
        uint32_t character = text_next(&typed);
        if (length + UTF8_MAX_BYTES >= size)
            return false;
        if (character == IDEOGRAPHIC_FULL_STOP)
            character = '.';
        length += utf8_encode(character < 0x80 ? character : text_fold(character), out + length);
    }
    out[length] = '\0';
    return true;
}

bool address_parse(const char *typed, struct address *address, struct problem *problem)
{
    char copy[sizeof address->host];
    int64_t number = DEFAULT_PORT;

    if (!narrow(typed, copy, sizeof copy))
        return FAIL(problem, "that address is too long: write HOST or HOST:PORT");

    char *host = text_trim(copy);
    char *port = strchr(host, ':');
    char *bracket = host[0] == '[' ? strchr(host, ']') : NULL;
    if (bracket) {
        host++;
        *bracket = '\0';
        port = bracket[1] ? bracket + 1 : NULL;
    } else if (port != strrchr(host, ':')) {
        port = NULL; /* a bare IPv6 address */
    }
    if (port && *port == ':')
        *port++ = '\0';
    if (!*host || strpbrk(host, "[]/ ") || (port && *port == '/'))
        return FAIL(problem, "'%.80s' is no address: write HOST, HOST:PORT or [IPV6]:PORT", typed);
    if (port && !text_to_number(port, 1, 65535, &number))
        return FAIL(problem, "'%.40s' is no port: write a number from 1 to 65535", port);
    text_copy(address->host, sizeof address->host, host);
    address->port = (int)number;
    return true;
}

struct address_text address_in_full(const char *host, int port)
{
    struct address_text out;

    text_format(out.text, sizeof out.text, strchr(host, ':') ? "[%s]:%d" : "%s:%d", host, port);
    return out;
}

struct address_text address_to_type(const char *host, int port)
{
    struct address_text out;

    if (port != DEFAULT_PORT)
        return address_in_full(host, port);
    text_copy(out.text, sizeof out.text, host);
    return out;
}

bool address_read_numeric(const char *typed, struct address_text *address)
{
    struct address_text copy;
    struct in6_addr bytes;
    char spelled[INET6_ADDRSTRLEN];

    text_copy(copy.text, sizeof copy.text, typed);
    const char *zone = text_split(copy.text, '%');
    int family = strchr(copy.text, ':') ? AF_INET6 : AF_INET;
    if (inet_pton(family, copy.text, &bytes) != 1 ||
        (zone && (family == AF_INET || strlen(zone) > IF_NAMESIZE)))
        return false;
    bool is_mapped = family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&bytes);
    if (!inet_ntop(is_mapped ? AF_INET : family, bytes.s6_addr + (is_mapped ? 12 : 0), spelled,
                   sizeof spelled))
        return false;
    text_format(address->text, sizeof address->text, "%s%s%s", spelled, zone ? "%" : "",
                zone ? zone : "");
    return true;
}
