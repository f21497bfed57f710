#include "client/tui/curses/terminal.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "client/tui/curses/probe.h"

enum { ESCAPE_DELAY_MS = 50 };

static SCREEN *screen;
static bool prefers_ascii;

void terminal_prefer_ascii(bool ascii)
{
    prefers_ascii = ascii;
}

bool terminal_is_capable(void)
{
    int error;

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    bool can_move = cursor_address != NULL;
    del_curterm(cur_term);
    return can_move;
}

/* endwin is not async-signal-safe, but the process is ending anyway, and ncurses does the same. */
static void restore_and_die(int number)
{
    if (screen)
        endwin();
    (void)raise(number);
}

static bool restore_on_fatal_signals(void)
{
    static const int fatal[] = {SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGABRT,
                                SIGSEGV, SIGBUS, SIGFPE,  SIGILL};
    struct sigaction restore = {.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
    struct sigaction current;

    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        if (sigaction(fatal[i], NULL, &current) != 0)
            return false;
        if (current.sa_handler == SIG_DFL && sigaction(fatal[i], &restore, NULL) != 0)
            return false;
    }
    return true;
}

/* Some terminals keep to the form that terminfo does not list. */
static void accept_both_arrow_forms(void)
{
    static const struct {
        const char *normal, *application;
        int key;
    } arrows[] = {{"\033[A", "\033OA", KEY_UP},
                  {"\033[B", "\033OB", KEY_DOWN},
                  {"\033[C", "\033OC", KEY_RIGHT},
                  {"\033[D", "\033OD", KEY_LEFT}};

    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        define_key(arrows[i].normal, arrows[i].key);
        define_key(arrows[i].application, arrows[i].key);
    }
}

static bool start_curses(void)
{
    /* The console's mouse daemon reports on a descriptor that the event loop does not watch. */
    if (!restore_on_fatal_signals() || setenv("NCURSES_GPM_TERMS", "", 1) != 0)
        return false;
    screen = newterm(NULL, stdout, stdin);
    if (!screen || cbreak() == ERR || noecho() == ERR || keypad(stdscr, TRUE) == ERR)
        return false;
    /* The rest is optional: a terminal without it still plays. */
    set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1);
    accept_both_arrow_forms();
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    probe_and_load_theme(prefers_ascii);
    return true;
}

bool terminal_open(struct problem *problem)
{
    return screen || start_curses() ||
           FAIL(problem, "can't use this terminal: check TERM, or add --plain");
}

bool terminal_is_open(void)
{
    return screen != NULL;
}

void terminal_close(void)
{
    SCREEN *closing = screen;

    if (!closing)
        return;
    /* Without a second screen to leave, what is printed next lands on the last row. */
    move(LINES - 1, 0);
    clrtoeol();
    refresh();
    endwin();
    screen = NULL;
    delscreen(closing);
}

void terminal_follow_resize(void)
{
    struct winsize size;

    if (!screen)
        return;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resizeterm(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

bool terminal_has_hung_up(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    return poll(&input, 1, 0) == 1 && (input.revents & (POLLHUP | POLLERR | POLLNVAL));
}

void terminal_ring(void)
{
    beep();
}
