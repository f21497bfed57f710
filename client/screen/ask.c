#include "client/screen/ask.h"

#include <string.h>

#include "client/text/vocabulary.h"

enum { GO_ON = -1 };

struct blanks_form {
    struct menu menu;
    struct blank blanks[ASK_MAX_BLANKS];
    int count;
    int refused; /* the row to select again, since its text won't do; else 0 */
    blanks_taker *take;
    void *context;
};

bool ask_check_filled(const char *text, struct problem *problem)
{
    return *text || FAIL(problem, "fill it in, or go back");
}

static void fill_blanks(struct menu *menu)
{
    const struct blanks_form *form = (struct blanks_form *)menu;

    menu_add(menu, ROW_ACTION, GO_ON, _("Go on"), NULL, NULL);
    for (int i = 0; i < form->count; i++)
        menu_add(menu, form->blanks[i].kind, i, form->blanks[i].label, form->blanks[i].text, NULL);
}

static void hand_in(struct blanks_form *form)
{
    struct problem problem;

    for (int i = 0; i < form->count; i++) {
        if (!form->blanks[i].check(form->blanks[i].text, &problem)) {
            menu_complain(&form->menu, &problem);
            form->refused = i + 1;
            return;
        }
    }
    screen_close(&form->menu.screen);
    form->take(form->context, form->blanks);
}

static void take_blanks(struct menu *menu, const struct menu_event *event)
{
    struct blanks_form *form = (struct blanks_form *)menu;

    if (event->kind == MENU_FILLED)
        text_copy(form->blanks[event->id].text, ANSWER_SIZE, event->text);
    if (event->kind == MENU_BACK)
        form->take(form->context, NULL);
    else if (event->kind == MENU_CHOSEN || form->count == 1)
        hand_in(form);
}

static void select_refused(struct menu *menu)
{
    struct blanks_form *form = (struct blanks_form *)menu;

    if (form->refused)
        menu->selected = form->refused;
    form->refused = 0;
}

struct menu *ask_blanks(struct app *app, const char *title, const struct blank blanks[], int count,
                        blanks_taker *take, void *context)
{
    static const struct menu_type type = {
        .fill = fill_blanks, .take = take_blanks, .update = select_refused};
    struct blanks_form *form = menu_open(app, &type, sizeof *form, title);

    if (!form)
        return NULL;
    form->count = int_min(count, ASK_MAX_BLANKS);
    memcpy(form->blanks, blanks, (size_t)form->count * sizeof *blanks);
    form->take = take;
    form->context = context;
    form->menu.selected = 1;
    return &form->menu;
}

struct consent_form {
    struct menu menu;
    bool is_about_leaving;
    consent_taker *take;
    void *context;
};

static void fill_consent(struct menu *menu)
{
    menu_add(menu, ROW_ACTION, false, _("No"), NULL, NULL);
    menu_add(menu, ROW_ACTION, true, _("Yes"), NULL, NULL);
}

static void take_consent(struct menu *menu, const struct menu_event *event)
{
    const struct consent_form *form = (struct consent_form *)menu;
    enum word_id word = event->kind == MENU_TYPED ? vocabulary_find(event->text) : WORD_COUNT;

    screen_close(&menu->screen);
    form->take(form->context, word == WORD_YES || (word == WORD_QUIT && form->is_about_leaving) ||
                                  (event->kind == MENU_CHOSEN && event->id));
}

static void open_consent(struct app *app, const char *question, bool is_about_leaving,
                         consent_taker *take, void *context)
{
    static const struct menu_type type = {.fill = fill_consent, .take = take_consent};
    struct consent_form *form = menu_open(app, &type, sizeof *form, question);

    if (!form)
        return;
    form->menu.prompt_label = _("Type y or n:");
    form->menu.digits_are_text = true;
    form->menu.is_question = true;
    form->is_about_leaving = is_about_leaving;
    form->take = take;
    form->context = context;
}

void ask_consent(struct app *app, const char *question, consent_taker *take, void *context)
{
    open_consent(app, question, false, take, context);
}

void ask_to_leave(struct app *app, const char *question, consent_taker *take, void *context)
{
    open_consent(app, question, true, take, context);
}

struct choice_form {
    struct menu menu;
    char names[MENU_MAX_ROWS][NAME_SIZE];
    int count;
    name_taker *take;
    void *context;
};

static void fill_choice(struct menu *menu)
{
    const struct choice_form *form = (struct choice_form *)menu;

    for (int i = 0; i < form->count; i++)
        menu_add(menu, ROW_ACTION, i, form->names[i], NULL, NULL);
}

static void take_choice(struct menu *menu, const struct menu_event *event)
{
    const struct choice_form *form = (struct choice_form *)menu;

    if (event->kind != MENU_CHOSEN)
        return;
    screen_close(&menu->screen);
    form->take(form->context, form->names[event->id]);
}

void ask_choice(struct app *app, const char *title, const char *const names[], int count,
                name_taker *take, void *context)
{
    static const struct menu_type type = {.fill = fill_choice, .take = take_choice};
    struct choice_form *form = menu_open(app, &type, sizeof *form, title);

    if (!form)
        return;
    form->count = int_min(count, MENU_MAX_ROWS);
    for (int i = 0; i < form->count; i++)
        text_copy(form->names[i], NAME_SIZE, names[i]);
    form->take = take;
    form->context = context;
}
