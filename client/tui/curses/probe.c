#include "client/tui/curses/probe.h"

#include <langinfo.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/text/narrate.h"
#include "client/tui/curses/keys.h"
#include "client/tui/curses/paint.h"

enum { ANSWER_WAIT_MS = 400, HEARD_MAX_BYTES = 100 };

/* Takes ESC [ row ; column R off the end, and returns the column, or 0. */
static int take_report(const char *heard, size_t *length)
{
    const char *start = strrchr(heard, '\033');
    const char *column = start ? strchr(start, ';') : NULL;

    if (!column || start[1] != '[' || heard[*length - 1] != 'R')
        return 0;
    *length = (size_t)(start - heard);
    return (int)strtol(column + 1, NULL, 10);
}

/* Lines and circles have an "ambiguous" width, which is the terminal's choice and not the locale's.
 * So draw one, and ask where the cursor is. Returns 0 if the terminal does not say. */
static int measure_circle(void)
{
    static const char question[] = "\r●\033[6n\r  \r";
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    char heard[HEARD_MAX_BYTES + 1] = "";
    size_t length = 0;
    int column = 0;

    paint_finish(0, 0);
    if (write(STDOUT_FILENO, question, sizeof question - 1) < 0)
        return 0;
    while (column == 0 && length < HEARD_MAX_BYTES && poll(&input, 1, ANSWER_WAIT_MS) == 1 &&
           read(STDIN_FILENO, heard + length, 1) == 1) {
        length++;
        column = take_report(heard, &length);
    }
    keys_unread_bytes(heard, length); /* what the user typed meanwhile */
    return int_max(column - 1, 0);
}

static enum glyphs find_best_glyphs(void)
{
    const char *terminal = getenv("TERM");

    /* The Linux console's fonts lack the stones, and the VT series has no Unicode at all. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || !terminal ||
        strncmp(terminal, "linux", 5) == 0 || strncmp(terminal, "vt", 2) == 0)
        return GLYPHS_ASCII;
    return measure_circle() == 2 ? GLYPHS_WIDE : GLYPHS_NARROW;
}

void probe_and_load_theme(bool ascii)
{
    theme_load(ascii ? GLYPHS_ASCII : find_best_glyphs());
    /* Off the board a circle has the colour of the text, so sentences name the colour instead. */
    if (theme_glyphs() != GLYPHS_ASCII)
        narrate_use_stones(_("black"), _("white"));
}
