/* The server's log, on standard error. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "common/base/util.h"

enum { LOG_REPEAT_MS = 60 * 1000 }; /* between warnings that a peer could cause at will */

/* Adds the time. The line is dropped if writing it would stall the games. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
