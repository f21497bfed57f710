#include "client/tui/input.h"

#include "client/tui/curses/terminal.h"

bool input_take(struct app *app, struct press *press)
{
    if (keys_read(press))
        return true;
    if (terminal_has_hung_up())
        app_quit(app);
    else
        app_await_input(app);
    return false;
}
