#include "client/screen/menu.h"

#include "client/text/refusal.h"

struct menu_row *menu_add(struct menu *menu, enum row_kind kind, int id, const char *label,
                          const char *value, const char *help)
{
    menu->count = int_min(menu->count + 1, MENU_MAX_ROWS);

    struct menu_row *row = &menu->rows[menu->count - 1];
    *row = (struct menu_row){.kind = kind, .id = id};
    text_copy(row->label, sizeof row->label, label);
    text_copy(row->value, sizeof row->value, value ? value : "");
    text_copy(row->help, sizeof row->help, help ? help : "");
    return row;
}

void menu_complain(struct menu *menu, const struct problem *problem)
{
    if (*problem->text)
        menu->complaint = sentence_of("Sorry: %s.", problem->text);
}

void menu_tell_refusal(void *context, const struct message *reply)
{
    struct menu *menu = context;

    if (reply->kind == MSG_ERR)
        menu->complaint = sentence_of("Sorry: %s.", refusal_explain(reply).text);
}

void menu_tell(struct menu *menu, const struct menu_event *event)
{
    if (event->kind == MENU_BACK && menu->type->guard_back && menu->type->guard_back(menu))
        return;
    if (event->kind == MENU_BACK)
        screen_close(&menu->screen);
    menu->type->take(menu, event);
}

int menu_find_key(const struct menu *menu, uint32_t letter)
{
    for (int i = 0; letter != 0 && i < menu->count; i++)
        if ((uint32_t)menu->rows[i].key == letter)
            return i;
    return -1;
}

/* The selection stays on its row while others come and go. */
static void refill(struct menu *menu)
{
    bool had_rows = menu->count > 0;
    int selected_id = menu->rows[menu->selected].id;

    menu->count = 0;
    menu->fallback = -1;
    menu->type->fill(menu);
    if (had_rows && menu->fallback >= 0)
        menu->selected = menu->fallback;
    for (int i = 0; had_rows && i < menu->count; i++)
        if (menu->rows[i].id == selected_id)
            menu->selected = i;
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
}

static void update(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;

    if (menu->type->update)
        menu->type->update(menu);
    if (!screen_is_on_top(screen))
        return;
    enum view_kind kind = menu->is_loading ? VIEW_WAIT : VIEW_MENU;
    if ((screen->view == screen->app->frontend->views[kind] || screen_use_view(screen, kind)) &&
        !menu->is_loading)
        refill(menu);
}

static void resume(struct screen *screen, const struct screen *above)
{
    struct menu *menu = (struct menu *)screen;

    if (above->has_failed)
        menu_complain(menu, &above->problem);
    if (menu->type->resume)
        menu->type->resume(menu, above);
}

static void free_menu(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;

    if (menu->type->free)
        menu->type->free(menu);
}

static const struct screen_type screen_type = {
    .update = update, .resume = resume, .free = free_menu};

bool menu_is_of_type(const struct screen *screen, const struct menu_type *type)
{
    return screen->type == &screen_type && ((const struct menu *)screen)->type == type;
}

void *menu_open(struct app *app, const struct menu_type *type, size_t size, const char *title)
{
    struct menu *menu = screen_push(app, &screen_type, size);

    if (menu) {
        menu->type = type;
        menu->title = sentence_of("%s", title);
    }
    return menu;
}
