/* The log, the random bytes and the date that the driver lends to the core. */
#include "server/core/state.h"

void core_log(const struct core *core, enum log_level level, const char *format, ...)
{
    char line[512];
    va_list args;

    va_start(args, format);
    text_vformat(line, sizeof line, format, args);
    va_end(args);
    core->services.log(core->services.context, level, line);
}

void core_random(const struct core *core, void *bytes, size_t count)
{
    core->services.random(core->services.context, bytes, count);
}

void core_make_token(const struct core *core, char token[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_BYTES];

    core_random(core, bytes, sizeof bytes);
    text_write_hex(token, bytes, sizeof bytes);
}

int64_t core_unix_time(const struct core *core)
{
    return core->services.unix_time(core->services.context);
}
