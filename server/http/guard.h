/* Keeps other sites from using a visitor's browser against this server. */
#ifndef SERVER_HTTP_GUARD_H
#define SERVER_HTTP_GUARD_H

#include <stdbool.h>

/* Whether a Host header is an address, localhost, this machine's name or one of `allowed`, which
 * ends with NULL. Any other name could be one that a site has pointed at this server. */
bool web_host_is_ours(const char *host, const char *const allowed[]);
/* Whether an Origin header is that host's own. */
bool web_origin_is_ours(const char *origin, const char *host);

#endif
