#include "server/log.h"

#include <poll.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"

void log_line(const char *format, ...)
{
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    time_t now = time(NULL);
    struct tm local;
    char stamp[32] = "";
    char text[640];
    va_list args;

    if (poll(&output, 1, 0) != 1 || !(output.revents & POLLOUT))
        return;
    if (!localtime_r(&now, &local) || strftime(stamp, sizeof stamp, "%F %T ", &local) == 0)
        stamp[0] = '\0';
    va_start(args, format);
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    (void)fprintf(stderr, "%s%s\n", stamp, text); /* there is nowhere to report a failure */
}
