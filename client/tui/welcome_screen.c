/* The welcome screen, full size. */
#include "client/narrate.h"
#include "client/tui/help_page.h"
#include "client/tui/layout.h"
#include "client/tui/prompt.h"
#include "client/tui/terminal.h"
#include "client/welcome.h"

enum { MARGIN = 2, FULL_HEIGHT = 22, MENU_WIDTH = 46 };

static int selected;

static int menu_length(void)
{
    int length = 0;

    while (welcome_menu[length].word)
        length++;
    return length;
}

static bool window_fits(void)
{
    return paint_screen().width >= LAYOUT_MIN_WIDTH && paint_screen().height >= LAYOUT_MIN_HEIGHT;
}

/* Returns the row of the menu's first entry. A low window leaves out the rules and keys. */
static int paint_page(void)
{
    struct area screen = paint_screen();
    struct area text = {2, MARGIN, screen.height, screen.width - MARGIN};

    paint_clear();
    paint_text(0, MARGIN, text.width, STYLE_TITLE, "Gomoku: five in a row");
    if (screen.height >= FULL_HEIGHT && screen.width >= 80) {
        text.top += help_paint_rules(text) + 1;
        text.top += help_paint_keys(text) + 1;
    }
    for (int i = 0; welcome_menu[i].word; i++)
        paint_text(text.top + i, MARGIN, text.width, i == selected ? STYLE_SELECTED : STYLE_TEXT,
                   sentence_of(" %d  %-*s", i + 1, MENU_WIDTH - 4, welcome_menu[i].text).text);
    return text.top;
}

static void paint_complaint(int row, const char *complaint)
{
    struct area area = {row, MARGIN, 3, paint_screen().width - MARGIN};

    if (*complaint)
        paint_wrapped(area, 0, STYLE_REFUSAL, sentence_of("Sorry: %s.", complaint).text);
}

static int paint_menu(const char *complaint)
{
    int first_row = paint_page();
    int row = first_row + menu_length() + 1;

    paint_text(row, MARGIN, paint_screen().width, STYLE_FAINT,
               "Press a number, use the arrows and Enter, or click. q quits.");
    paint_complaint(row + 1, complaint);
    if (window_fits()) {
        paint_finish(-1, 0);
    } else {
        paint_clear();
        help_paint_too_small();
    }
    return first_row;
}

static int choose(const char *complaint)
{
    int length = menu_length();
    struct press press;

    while (terminal_open()) {
        int first_row = paint_menu(complaint);
        if (!keys_await(&press) || text_fold(press.character) == 'q')
            break;
        int entry = -1;
        if (press.kind == PRESS_UP || press.kind == PRESS_DOWN)
            selected = (selected + (press.kind == PRESS_UP ? length - 1 : 1)) % length;
        else if (press.kind == PRESS_ENTER)
            entry = selected;
        else if (press.kind == PRESS_CLICK && press.column < MARGIN + MENU_WIDTH)
            entry = press.row - first_row;
        else if (press.kind == PRESS_CHARACTER)
            entry = (int)text_fold(press.character) - '1';
        if (entry >= 0 && entry < length)
            return selected = entry;
    }
    return -1;
}

static void paint_question(const struct question *question, const struct prompt *prompt)
{
    int width = paint_screen().width;
    int row = paint_page() + menu_length() + 1;
    int column = MARGIN;

    column += paint_text(row, column, width, STYLE_QUESTION, question->text);
    if (*question->default_answer)
        column += paint_text(row, column, width, STYLE_FAINT,
                             sentence_of(" [%s]", question->default_answer).text);
    column += paint_text(row, column, width, STYLE_QUESTION, ": ");
    column = prompt_paint(prompt, row, column, width - column);
    if (*question->complaint)
        paint_complaint(row + 1, question->complaint);
    else
        paint_text(row + 1, MARGIN, width, STYLE_FAINT, "Enter goes on, Esc goes back.");
    paint_finish(row, column);
}

static enum reply ask(const struct question *question, char answer[ANSWER_SIZE])
{
    struct prompt prompt = {0};
    struct press press;

    for (;;) {
        paint_question(question, &prompt);
        if (!keys_await(&press))
            return REPLY_QUIT;
        if (press.kind == PRESS_ESCAPE)
            return REPLY_BACK;
        if (press.kind == PRESS_ENTER)
            break;
        prompt_edit(&prompt, &press);
    }
    text_copy(answer, ANSWER_SIZE, prompt.text);
    return REPLY_GIVEN;
}

const struct asker full_screen_asker = {choose, ask};
