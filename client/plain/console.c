#include "client/plain/console.h"

#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/lines.h"

void console_say(const char *text)
{
    if (*text)
        printf("%s\n", text);
}

/* Byte by byte, because the moves that follow in a pipe belong to the game. */
bool console_read(char answer[ANSWER_SIZE])
{
    /* Static, so that the LF of a CRLF is still known for one at the next question. */
    static struct lines typed = {.limit = ANSWER_SIZE - 2};
    char byte;

    if (fflush(stdout) != 0)
        return false;
    while (!lines_ready(&typed) && read(STDIN_FILENO, &byte, 1) == 1)
        lines_feed(&typed, &byte, 1);
    lines_finish(&typed);
    if (!lines_ready(&typed))
        return false;
    lines_take(&typed, answer);
    return true;
}

bool console_read_secret(char answer[ANSWER_SIZE])
{
    struct termios before;

    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return console_read(answer);
    /* Ctrl-C is off meanwhile, since it would leave the terminal without its echo. */
    struct termios hidden = before;
    hidden.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    bool read = tcsetattr(STDIN_FILENO, TCSANOW, &hidden) == 0 && console_read(answer);
    return tcsetattr(STDIN_FILENO, TCSANOW, &before) == 0 && read;
}

/* epoll refuses a regular file, which standard input may be. */
struct event_base *console_new_event_base(void)
{
    struct event_config *config = event_config_new();
    struct event_base *base = NULL;

    if (config && event_config_require_features(config, EV_FEATURE_FDS) == 0)
        base = event_base_new_with_config(config);
    if (config)
        event_config_free(config);
    return base;
}
