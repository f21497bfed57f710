/* A menu in plain lines. It is printed again only when it has changed. */
#include <stdio.h>

#include "client/screen/menu.h"
#include "client/text/help.h"

static uint64_t fingerprint(const struct menu *menu)
{
    uint64_t hash = name_hash(menu->remark ? menu->remark : "", 1);

    for (int i = 0; i < menu->count; i++)
        hash = name_hash(menu->rows[i].value, name_hash(menu->rows[i].label, hash));
    return hash;
}

static void print_rows(const struct menu *menu)
{
    console_say(menu->title);
    for (const char *const *rule = help_rules; menu->shows_rules && *rule; rule++)
        console_say(_(*rule));
    if (menu->shows_rules)
        console_say(_("Type a point such as b2 to place a stone, or ? for the commands."));
    console_say(menu->remark ? menu->remark : "");
    for (int i = 0; i < menu->count; i++) {
        const struct menu_row *row = &menu->rows[i];
        const char *value = row->kind == ROW_SECRET && *row->value ? "***" : row->value;
        printf("  %d  %s%s%s\n", i + 1, row->label, *value || row->kind != ROW_ACTION ? ": " : "",
               value);
    }
    console_say(_("Type a number; Enter alone is 1, ? repeats this, and q goes back."));
    if (menu->prompt_label)
        console_say(sentence_of("Or type a line. %s", menu->prompt_label).text);
}

static void print_news(struct menu *menu)
{
    for (; menu->chat && menu->shown_chat < menu->chat->count; menu->shown_chat++)
        console_say(menu->chat->items[menu->shown_chat % NEWS_KEPT].text);
    if (fingerprint(menu) != menu->shown_rows)
        print_rows(menu);
    menu->shown_rows = fingerprint(menu);
    console_say(menu->complaint.text);
    menu->complaint.text[0] = '\0';
}

static struct menu_event use_row(const struct menu_row *row)
{
    struct menu_event event = {.id = row->id, .step = 1};
    char answer[ANSWER_SIZE];

    if (row->kind == ROW_ACTION || row->kind == ROW_CHOICE) {
        event.kind = row->kind == ROW_ACTION ? MENU_CHOSEN : MENU_STEPPED;
        return event;
    }
    console_say(row->help);
    printf("%s:\n", row->label);
    event.kind = (row->kind == ROW_SECRET ? console_read_secret : console_read)(answer)
                     ? MENU_FILLED
                     : MENU_QUIT;
    if (event.kind == MENU_FILLED)
        text_copy(event.text, sizeof event.text, text_trim(answer));
    return event;
}

struct menu_event menu_next_in_plain_lines(struct menu *menu)
{
    static const char *const back_words[] = {"q", "quit", "back", "退出", "返回", NULL};
    static const char *const help_words[] = {"?", "help", "帮助", NULL};
    struct menu_event event = {.kind = MENU_CHANGED};
    char answer[ANSWER_SIZE];
    int64_t number = 1;

    print_news(menu);
    if (fflush(stdout) == 0 && !menu_wait(menu))
        return event;
    if (!console_read(answer))
        return (struct menu_event){.kind = MENU_QUIT};

    const char *typed = text_trim(answer);
    if (menu->count > 0 && (!*typed || text_to_number(typed, 1, menu->count, &number)))
        return use_row(&menu->rows[number - 1]);
    if (text_keyword(typed, back_words) >= 0)
        event.kind = MENU_BACK;
    else if (text_keyword(typed, help_words) >= 0)
        menu->shown_rows = 0;
    else if (menu->prompt_label && *typed && !text_to_number(typed, 0, 999, &number))
        event.kind = MENU_TYPED;
    else
        menu->complaint = sentence_of("That is not on the menu.");
    text_copy(event.text, sizeof event.text, typed);
    return event;
}
