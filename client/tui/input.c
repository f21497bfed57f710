#include "client/tui/input.h"

#include "client/tui/curses/paint.h"
#include "client/tui/curses/terminal.h"

void input_await(struct app *app)
{
    if (terminal_has_hung_up())
        app_quit(app);
    else
        app_await_input(app);
}

bool input_take(struct app *app, struct press *press)
{
    if (keys_read(press)) {
        if (press->kind != PRESS_OTHER)
            paint_set_banner("");
        return true;
    }
    input_await(app);
    return false;
}
