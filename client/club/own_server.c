#include "client/club/own_server.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <netdb.h>

static bool is_same_host(const struct sockaddr *a, const struct sockaddr *b)
{
    if (!b || a->sa_family != b->sa_family)
        return false;
    if (a->sa_family == AF_INET6)
        return IN6_ARE_ADDR_EQUAL(&((const struct sockaddr_in6 *)a)->sin6_addr,
                                  &((const struct sockaddr_in6 *)b)->sin6_addr);
    in_addr_t first = ntohl(((const struct sockaddr_in *)a)->sin_addr.s_addr);
    in_addr_t second = ntohl(((const struct sockaddr_in *)b)->sin_addr.s_addr);
    /* All of 127.0.0.0/8 is this machine, though its interface lists one address. */
    return first == second || (first >> 24 == IN_LOOPBACKNET && second == INADDR_LOOPBACK);
}

static bool is_this_machine(const char *host)
{
    struct addrinfo *addresses;
    struct ifaddrs *interfaces = NULL;
    bool found = false;

    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses) != 0)
        return false;
    if (getifaddrs(&interfaces) == 0) {
        for (const struct addrinfo *at = addresses; at; at = at->ai_next)
            for (const struct ifaddrs *own = interfaces; own; own = own->ifa_next)
                found |= is_same_host(at->ai_addr, own->ifa_addr);
        freeifaddrs(interfaces);
    }
    freeaddrinfo(addresses);
    return found;
}

bool own_server_find(const struct address *address, struct server_admin *admin,
                     struct problem *problem)
{
    if (*address->host && !is_this_machine(address->host))
        return FAIL(problem, "%.100s is not this machine: set GOMOKU_ADMIN_KEY to its server's key",
                    address->host);
    return server_find_admin(*address->host ? address->port : 0, admin, problem);
}
