/* A menu in plain lines. It is printed again only when it has changed. */
#include "client/screen/menu.h"

#include <stdio.h>
#include <string.h>

#include "client/plain/console.h"
#include "client/plain/views.h"
#include "client/text/help.h"

struct menu_view {
    uint64_t printed_rows; /* their fingerprint; 0 to print them again */
    struct sentence printed_footnote;
    bool is_filling; /* the next line is the text of a row */
    int filled_id;
};

static uint64_t fingerprint(const struct menu *menu)
{
    uint64_t hash = name_hash(menu->remark.text, name_hash(menu->figure ? menu->figure : "", 1));

    for (int i = 0; i < menu->count; i++)
        if (!menu->rows[i].is_hidden)
            hash = name_hash(menu->rows[i].value, name_hash(menu->rows[i].label, hash));
    return hash;
}

static void print_row(const struct menu_row *row, int number)
{
    const char *value = row->kind == ROW_SECRET && *row->value ? "***" : row->value;
    struct sentence key = row->key ? sentence_of("%c", row->key) : sentence_of("%d", number);

    printf("  %s  %s%s%s\n", key.text, row->label, *value || row->kind != ROW_ACTION ? ": " : "",
           value);
}

static void print_rows(const struct menu *menu)
{
    print_line(menu->title.text);
    for (const char *const *rule = help_rules; menu->shows_rules && *rule; rule++)
        print_line(_(*rule));
    if (menu->shows_rules)
        print_line(_("Type a point such as b2 to place a stone, or ? for the commands."));
    print_line(menu->remark.text);
    printf("%s", menu->figure ? menu->figure : "");
    for (int i = 0; i < menu->count; i++)
        if (!menu->rows[i].is_hidden)
            print_row(&menu->rows[i], i + 1);
    print_line(menu->footnote.text);
    if (menu->is_question) {
        print_line(menu->prompt_label);
        return;
    }
    print_line(_("Type a number; Enter alone is 1, ? repeats this, and q goes back."));
    if (menu->chat)
        print_line(_("Any other line is said in the chat."));
    else if (menu->prompt_label)
        print_line(sentence_of("Or type a line. %s", menu->prompt_label).text);
}

static void print_chat(struct news *chat)
{
    if (chat->count - chat->printed > NEWS_KEPT)
        chat->printed = chat->count - NEWS_KEPT;
    for (; chat->printed < chat->count; chat->printed++)
        print_line(chat->items[chat->printed % NEWS_KEPT].text);
}

static void show(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;
    struct menu_view *view = screen->view_state;

    if (menu->help_was_asked_for)
        help_print(FOR_EVERYONE, false);
    if (menu->chat)
        print_chat(menu->chat);
    if (screen->is_fresh || menu->help_was_asked_for || fingerprint(menu) != view->printed_rows)
        print_rows(menu);
    else if (strcmp(menu->footnote.text, view->printed_footnote.text) != 0)
        print_line(menu->footnote.text);
    view->printed_rows = fingerprint(menu);
    view->printed_footnote = menu->footnote;
    print_line(menu->complaint.text);
    menu->complaint.text[0] = '\0';
    menu->help_was_asked_for = false;
    console_flush(screen->app);
}

static void use_row(struct menu *menu, const struct menu_row *row)
{
    struct menu_view *view = menu->screen.view_state;

    if (row->kind == ROW_ACTION || row->kind == ROW_CHOICE) {
        menu_tell(menu, &(struct menu_event){row->kind == ROW_ACTION ? MENU_CHOSEN : MENU_STEPPED,
                                             row->id, 1, ""});
        return;
    }
    console_hide_typing(row->kind == ROW_SECRET);
    print_line(row->help);
    printf("%s:\n", row->label);
    view->is_filling = true;
    view->filled_id = row->id;
}

/* The index of the row that the answer names by its number or its letter, or -1. */
static int find_row(const struct menu *menu, const char *answer)
{
    int64_t number = 1;

    if (menu->count > 0 && (!*answer || text_to_number(answer, 1, menu->count, &number)))
        return menu->rows[number - 1].key ? -1 : (int)number - 1;
    uint32_t letter = text_fold(text_next(&answer));
    return *answer ? -1 : menu_find_key(menu, letter);
}

/* Such a form takes its text without the row's number first, unless typing it must be hidden. */
static bool is_sole_blank(const struct menu *menu)
{
    return menu->count == 2 && menu->rows[0].kind == ROW_ACTION && menu->rows[1].kind == ROW_TEXT;
}

static void take_answer(struct menu *menu, const char *answer)
{
    static const char *const back_words[] = {"q", "quit", "back", "退出", "返回", NULL};
    static const char *const help_words[] = {"?", "help", "帮助", NULL};
    struct menu_view *view = menu->screen.view_state;
    int index = *answer || menu->count > 0 ? find_row(menu, answer) : -1;
    int64_t number;

    if (index >= 0)
        use_row(menu, &menu->rows[index]);
    else if (text_keyword(answer, back_words) >= 0)
        menu_tell(menu, &(struct menu_event){.kind = MENU_BACK, .text = ""});
    else if (text_keyword(answer, help_words) >= 0)
        view->printed_rows = 0;
    else if (is_sole_blank(menu) && !text_to_number(answer, 0, 999, &number))
        menu_tell(menu, &(struct menu_event){MENU_FILLED, menu->rows[1].id, 1, answer});
    else if (menu->prompt_label && *answer && !text_to_number(answer, 0, 999, &number))
        menu_tell(menu, &(struct menu_event){.kind = MENU_TYPED, .text = answer});
    else
        menu->complaint = sentence_of("That is not on the menu.");
}

static bool feed(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;
    struct menu_view *view = screen->view_state;
    char line[CONSOLE_LINE_SIZE];

    if (menu->is_waiting || !console_take_line(screen->app, line))
        return false;
    if (!view->is_filling) {
        take_answer(menu, text_trim(line));
        return true;
    }
    view->is_filling = false;
    console_hide_typing(false);
    menu_tell(menu, &(struct menu_event){MENU_FILLED, view->filled_id, 1, text_trim(line)});
    return true;
}

static void close_view(struct screen *screen)
{
    (void)screen;
    console_hide_typing(false);
}

const struct view plain_menu_view = {
    .size = sizeof(struct menu_view), .close = close_view, .show = show, .feed = feed};
