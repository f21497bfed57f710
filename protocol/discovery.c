#include "protocol/discovery.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

static const char question[] = "FIND gomoku 1\n";

void discovery_write_query(char query[DISCOVERY_BYTES])
{
    memset(query, ' ', DISCOVERY_BYTES);
    memcpy(query, question, sizeof question - 1);
}

bool discovery_is_query(const char *bytes, size_t length)
{
    return length >= DISCOVERY_BYTES && memcmp(bytes, question, sizeof question - 1) == 0;
}

socklen_t socket_address_length(const struct sockaddr_storage *address)
{
    return address->ss_family == AF_INET6 ? sizeof(struct sockaddr_in6)
                                          : sizeof(struct sockaddr_in);
}

void socket_address_set_port(struct sockaddr_storage *address, int port)
{
    if (address->ss_family == AF_INET6)
        ((struct sockaddr_in6 *)address)->sin6_port = htons((uint16_t)port);
    else
        ((struct sockaddr_in *)address)->sin_port = htons((uint16_t)port);
}

static bool is_usable(const struct ifaddrs *interface)
{
    return interface->ifa_addr && interface->ifa_netmask && (interface->ifa_flags & IFF_UP) &&
           (interface->ifa_addr->sa_family == AF_INET ||
            interface->ifa_addr->sa_family == AF_INET6);
}

static const unsigned char *bytes_of(const void *address, int family)
{
    if (family == AF_INET6)
        return ((const struct sockaddr_in6 *)address)->sin6_addr.s6_addr;
    return (const unsigned char *)&((const struct sockaddr_in *)address)->sin_addr;
}

bool subnet_everyone(const struct ifaddrs *interface, struct sockaddr_storage *everyone)
{
    if (!is_usable(interface))
        return false;
    *everyone = (struct sockaddr_storage){.ss_family = interface->ifa_addr->sa_family};
    socket_address_set_port(everyone, DISCOVERY_PORT);
    if (everyone->ss_family == AF_INET6) {
        struct sockaddr_in6 *all_nodes = (struct sockaddr_in6 *)everyone;
        all_nodes->sin6_scope_id = if_nametoindex(interface->ifa_name);
        return (interface->ifa_flags & IFF_MULTICAST) &&
               inet_pton(AF_INET6, "ff02::1", &all_nodes->sin6_addr) == 1;
    }
    unsigned char *broadcast = (unsigned char *)&((struct sockaddr_in *)everyone)->sin_addr;
    for (int i = 0; i < 4; i++)
        broadcast[i] = (unsigned char)(bytes_of(interface->ifa_addr, AF_INET)[i] |
                                       ~bytes_of(interface->ifa_netmask, AF_INET)[i]);
    return (interface->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) != 0;
}

static bool matches(const struct ifaddrs *interface, const struct sockaddr_storage *address,
                    bool whole)
{
    int family = address->ss_family;

    if (!is_usable(interface) || interface->ifa_addr->sa_family != family)
        return false;
    for (int i = 0; i < (family == AF_INET6 ? 16 : 4); i++)
        if ((bytes_of(interface->ifa_addr, family)[i] ^ bytes_of(address, family)[i]) &
            (whole ? 0xFF : bytes_of(interface->ifa_netmask, family)[i]))
            return false;
    return true;
}

bool subnet_contains(const struct ifaddrs *interface, const struct sockaddr_storage *address)
{
    return matches(interface, address, false);
}

bool interface_has_address(const struct ifaddrs *interface, const struct sockaddr_storage *address)
{
    return matches(interface, address, true);
}
