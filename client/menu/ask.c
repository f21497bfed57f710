#include "client/menu/screens.h"

enum { GO_ON = -1 };

static bool check_all(const struct blank blanks[], int count, struct problem *problem)
{
    for (int i = 0; i < count; i++)
        if (blanks[i].check && !blanks[i].check(blanks[i].text, problem))
            return false;
    return true;
}

enum screen_end ask_screen(bool plain, const char *title, struct blank blanks[], int count)
{
    struct menu *menu = menu_new(plain, title);
    struct menu_event event = {.kind = MENU_QUIT};
    struct problem problem;
    bool done = false;

    if (menu)
        menu->selected = 1;
    while (menu && !done) {
        menu_clear(menu);
        menu_add(menu, ROW_ACTION, GO_ON, _("Go on"), NULL, NULL);
        for (int i = 0; i < count; i++)
            menu_add(menu, blanks[i].kind, i, blanks[i].label, blanks[i].text, NULL);
        event = menu_next(menu);
        if (ends_screen(&event))
            break;
        if (event.kind == MENU_FILLED)
            text_copy(blanks[event.id].text, ANSWER_SIZE, event.text);
        bool hands_in = event.kind == MENU_CHOSEN || (event.kind == MENU_FILLED && count == 1);
        done = hands_in && check_all(blanks, count, &problem);
        if (hands_in && !done) {
            menu_complain(menu, &problem);
            menu->selected = 1;
        }
    }
    menu_free(menu);
    return done ? SCREEN_GO : screen_end_of(&event);
}
