#include "client/plain/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

void console_read(struct app *app)
{
    char bytes[4096];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);

    if (length > 0) {
        lines_feed(&app->typed, bytes, (size_t)length);
    } else if (length == 0) {
        lines_finish(&app->typed);
        app->input_has_ended = true;
    } else if (errno != EINTR && errno != EAGAIN) {
        app_fail(app, "can't read the input (%s): check where it comes from", strerror(errno));
    }
    if (app->typed.queue.failed)
        app_fail(app, "out of memory");
}

void console_await_input(struct app *app)
{
    if (!lines_ready(&app->typed))
        app_await_input(app);
}

bool console_take_line(struct app *app, char line[CONSOLE_LINE_SIZE])
{
    if (lines_ready(&app->typed)) {
        lines_take(&app->typed, line);
        return true;
    }
    if (app->input_has_ended)
        app_quit(app);
    app_await_input(app);
    return false;
}

/* A terminal that refuses shows the password, which is no reason to stop. */
void console_hide_typing(bool hide)
{
    static struct termios before;
    static bool is_hidden;

    if (hide && !is_hidden && tcgetattr(STDIN_FILENO, &before) == 0) {
        struct termios hidden = before;
        hidden.c_lflag &= ~(tcflag_t)ECHO;
        is_hidden = tcsetattr(STDIN_FILENO, TCSANOW, &hidden) == 0;
    } else if (!hide && is_hidden) {
        is_hidden = tcsetattr(STDIN_FILENO, TCSANOW, &before) != 0;
    }
}

void console_print_board(struct app *app, const struct diagram *diagram)
{
    struct buffer drawing = {0};

    diagram_write(&drawing, diagram, "");
    if (drawing.failed)
        app_fail(app, "out of memory");
    printf("%s", buffer_text(&drawing));
    buffer_free(&drawing);
}

void console_flush(struct app *app)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        app_fail(app, "can't write the output (%s): check where it goes", strerror(errno));
}

/* A pipe or a file gets no control character. */
void console_ring(void)
{
    if (isatty(STDOUT_FILENO))
        putchar('\a');
}
