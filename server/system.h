/* What the core takes from the operating system: random numbers, the time and a log. */
#ifndef SERVER_SYSTEM_H
#define SERVER_SYSTEM_H

#include "server/config.h"

/* The store's services are left to store_serve. `config` must outlive the core. */
struct core_services system_services(struct server_config *config);

#endif
