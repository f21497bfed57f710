#include "server/net/contacts.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>

#include "common/base/text.h"

struct server_contact contact_at(const void *socket_address, int port)
{
    static const char mapped[] = "::ffff:"; /* how an IPv6 socket shows an IPv4 peer */
    const struct sockaddr *address = socket_address;
    struct server_contact contact = {.port = port};
    socklen_t length =
        address->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);

    if (getnameinfo(address, length, contact.host, sizeof contact.host, NULL, 0, NI_NUMERICHOST))
        text_copy(contact.host, sizeof contact.host, "localhost");
    if (strncmp(contact.host, mapped, strlen(mapped)) == 0 && strchr(contact.host, '.'))
        text_copy(contact.host, sizeof contact.host, contact.host + strlen(mapped));
    contact.this_machine_only = strncmp(contact.host, "127.", 4) == 0 ||
                                strcmp(contact.host, "::1") == 0 ||
                                strcmp(contact.host, "localhost") == 0;
    return contact;
}

bool address_is_wildcard(const struct sockaddr_storage *address)
{
    struct server_contact contact = contact_at(address, 0);

    return strcmp(contact.host, "::") == 0 || strcmp(contact.host, "0.0.0.0") == 0;
}

static int collect(const struct ifaddrs *interfaces, int family, int port,
                   struct server_contact contacts[])
{
    const unsigned usable = IFF_UP | IFF_RUNNING;
    int count = 0;

    for (const struct ifaddrs *at = interfaces; at && count < SERVER_MAX_CONTACTS;
         at = at->ifa_next) {
        if (!at->ifa_addr || at->ifa_addr->sa_family != family ||
            (at->ifa_flags & (usable | IFF_LOOPBACK)) != usable)
            continue;
        contacts[count] = contact_at(at->ifa_addr, port);
        /* A link-local address ends in the name of our interface, which a friend can't use. */
        count += strchr(contacts[count].host, '%') == NULL;
    }
    return count;
}

int contacts_find(const struct sockaddr_storage *bound, int port, struct server_contact contacts[])
{
    struct ifaddrs *interfaces;
    int count = 0;

    contacts[0] = contact_at(bound, port);
    if (!address_is_wildcard(bound))
        return 1;
    if (getifaddrs(&interfaces) == 0) {
        count = collect(interfaces, AF_INET, port, contacts);
        if (count == 0 && bound->ss_family == AF_INET6)
            count = collect(interfaces, AF_INET6, port, contacts);
        freeifaddrs(interfaces);
    }
    if (count == 0)
        contacts[count++] = (struct server_contact){"127.0.0.1", port, true, 0};
    return count;
}
