#include "client/tui/curses/keys.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <wchar.h>

#include "common/base/text.h"

enum { ESCAPE = 27, DELETE = 127 };

#define CONTROL(letter) ((letter)&0x1F)

static const struct {
    int key;
    enum press_kind kind;
} bindings[] = {
    {'\n', PRESS_ENTER},
    {'\r', PRESS_ENTER},
    {KEY_ENTER, PRESS_ENTER},
    {KEY_BACKSPACE, PRESS_BACKSPACE},
    {DELETE, PRESS_BACKSPACE},
    {CONTROL('H'), PRESS_BACKSPACE},
    {CONTROL('U'), PRESS_ERASE_LINE},
    {CONTROL('K'), PRESS_ERASE_REST},
    {CONTROL('W'), PRESS_ERASE_WORD},
    {CONTROL('A'), PRESS_HOME},
    {CONTROL('E'), PRESS_END},
    {KEY_DC, PRESS_DELETE},
    {'\t', PRESS_TAB},
    {CONTROL('D'), PRESS_END_OF_INPUT},
    {CONTROL('L'), PRESS_REDRAW},
    {KEY_F(1), PRESS_HELP},
    {KEY_F(2), PRESS_HINT},
    {CONTROL('G'), PRESS_HINT},
    {KEY_F(3), PRESS_REVIEW},
    {CONTROL('R'), PRESS_REVIEW},
    {KEY_UP, PRESS_UP},
    {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},
    {KEY_PPAGE, PRESS_PAGE_UP},
    {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_HOME, PRESS_HOME},
    {KEY_END, PRESS_END},
};

static struct {
    char bytes[MB_LEN_MAX];
    size_t count;
} partial;

/* get_wch loses a character whose bytes arrive apart, and knows none but ASCII in the C locale,
 * where a terminal still sends UTF-8. Returns 0 until the character is whole. */
static uint32_t assemble(char byte)
{
    uint32_t character = 0;

    partial.bytes[partial.count++] = byte;
    if (MB_CUR_MAX > 1) {
        mbstate_t state = {0};
        wchar_t wide = 0;
        size_t length = mbrtowc(&wide, partial.bytes, partial.count, &state);
        if (length == (size_t)-2 && partial.count < sizeof partial.bytes)
            return 0;
        character = length <= partial.count ? (uint32_t)wide : 0;
    } else if (utf8_decode(partial.bytes, partial.count, &character) == 0 &&
               partial.count < UTF8_MAX_BYTES && (byte & 0x80)) {
        return 0;
    }
    partial.count = 0;
    /* What is no character stays in the line as a mark, and the line is then refused. */
    return character == 0 || (character >= 0x80 && character < 0xA0) ? REPLACEMENT_CHARACTER
                                                                     : character;
}

/* A sequence that terminfo does not know must not be typed into the prompt. */
static enum press_kind read_after_escape(void)
{
    nodelay(stdscr, TRUE);
    int key = getch();
    if (key >= 'a' && key <= 'z')
        return PRESS_OTHER; /* Alt and a letter */
    if (key != '[') {
        if (key != ERR)
            ungetch(key);
        return PRESS_ESCAPE;
    }
    do
        key = getch();
    while (key != ERR && key < '@');
    return PRESS_OTHER;
}

/* Several reports can hide behind one KEY_MOUSE, and come out newest first. */
static struct {
    struct press presses[16];
    size_t count;
} clicks;

static struct press read_mouse(void)
{
    MEVENT event;

    while (clicks.count < COUNT_OF(clicks.presses) && getmouse(&event) == OK)
        if (event.bstate & BUTTON1_PRESSED)
            clicks.presses[clicks.count++] =
                (struct press){.kind = PRESS_CLICK, .row = event.y, .column = event.x};
    return clicks.count > 0 ? clicks.presses[--clicks.count] : (struct press){.kind = PRESS_OTHER};
}

static struct press interpret(int key)
{
    if (partial.count > 0 && (key < ' ' || key > UCHAR_MAX)) {
        partial.count = 0;
        ungetch(key);
        return (struct press){.kind = PRESS_CHARACTER, .character = REPLACEMENT_CHARACTER};
    }
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (bindings[i].key == key)
            return (struct press){.kind = bindings[i].kind};
    if (key == KEY_MOUSE)
        return read_mouse();
    if (key == ESCAPE)
        return (struct press){.kind = read_after_escape()};

    uint32_t character = key >= ' ' && key <= UCHAR_MAX ? assemble((char)key) : 0;
    return (struct press){.kind = character ? PRESS_CHARACTER : PRESS_OTHER,
                          .character = character};
}

void keys_unread_bytes(const char *bytes, size_t length)
{
    while (length > 0)
        ungetch((unsigned char)bytes[--length]);
}

static bool read_from_terminal(struct press *press)
{
    if (clicks.count > 0) {
        *press = clicks.presses[--clicks.count];
        return true;
    }
    nodelay(stdscr, TRUE);
    int key = getch();
    if (key != ERR)
        *press = interpret(key);
    return key != ERR;
}

/* A queue of what has been typed before its screen was there. */
static struct {
    struct press presses[64];
    size_t first, end;
} ahead;

bool keys_read(struct press *press)
{
    if (ahead.first == ahead.end)
        return read_from_terminal(press);
    *press = ahead.presses[ahead.first++];
    if (ahead.first == ahead.end)
        ahead.first = ahead.end = 0;
    return true;
}

bool keys_find_escape(void)
{
    for (struct press press; read_from_terminal(&press);) {
        if (press.kind == PRESS_ESCAPE) {
            ahead.first = ahead.end = 0;
            return true;
        }
        if (ahead.end < COUNT_OF(ahead.presses))
            ahead.presses[ahead.end++] = press;
    }
    return false;
}

int keys_step(const struct press *press, int page)
{
    enum { ALL_THE_WAY = 1000000 };
    const int steps[PRESS_CLICK + 1] = {[PRESS_UP] = -1,
                                        [PRESS_DOWN] = 1,
                                        [PRESS_PAGE_UP] = -page,
                                        [PRESS_PAGE_DOWN] = page,
                                        [PRESS_HOME] = -ALL_THE_WAY,
                                        [PRESS_END] = ALL_THE_WAY};

    return steps[press->kind];
}
