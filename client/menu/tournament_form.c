#include "client/menu/tournament_form.h"

#include "client/club/order.h"
#include "client/menu/new_game.h"
#include "client/screen/menu.h"
#include "client/text/listing.h"
#include "client/text/refusal.h"
#include "client/text/tournament.h"
#include "client/tournament/manage.h"

enum { NAME, SYSTEM, ROUNDS, GAMES, PAUSE, NOSHOW, FIELD_COUNT, OPEN = FIELD_COUNT, RULES };

static const struct {
    const char *setting, *label, *help;
    enum row_kind kind;
} fields[FIELD_COUNT] = {
    [NAME] = {NULL, N_("Name"), N_("One word, which no tournament here has had."), ROW_TEXT},
    [SYSTEM] = {"system", N_("System"),
                N_("In a Swiss, equal scores meet. In a round robin, all meet all."), ROW_CHOICE},
    [ROUNDS] = {"rounds", N_("Rounds"), N_("With none, it has enough to find a winner."), ROW_TEXT},
    [GAMES] = {"games", N_("Games a pair"), N_("With 2, each player opens once."), ROW_CHOICE},
    [PAUSE] = {"pause", N_("Pause, in seconds"),
               N_("The time between rounds. With none, you start each round yourself."), ROW_TEXT},
    [NOSHOW] = {"noshow", N_("Wait, in seconds"),
                N_("How long a board waits for a missing player, who then forfeits."), ROW_TEXT},
};

/* The values are text until it is sent, so that a wrong one can be mended in any order. */
struct form {
    struct menu menu;
    struct client_session *session;
    struct order order;
    game_starter *start_game;
    char values[FIELD_COUNT][ANSWER_SIZE];
    struct room_options options;
};

static enum tournament_system system_of(const struct form *form)
{
    return (enum tournament_system)int_max(text_keyword(form->values[SYSTEM], system_names), 0);
}

static void fill(struct menu *menu)
{
    const struct form *form = (struct form *)menu;

    menu_add(menu, ROW_ACTION, OPEN, _("Open it for entries"), NULL,
             _("Every lobby then offers it."));
    for (int id = 0; id < FIELD_COUNT; id++)
        menu_add(menu, fields[id].kind, id, _(fields[id].label),
                 id == SYSTEM ? tournament_system(system_of(form)) : form->values[id],
                 _(fields[id].help));
    menu_add(menu, ROW_ACTION, RULES, _("Rules"), listing_terms(&form->options).text,
             _("The board's size, the rule, the opening, a clock and the rest."));
}

static bool write_command(const struct form *form, struct buffer *words, struct problem *problem)
{
    struct tournament_settings settings = tournament_default_settings();
    struct refusal refusal;

    if (!name_check(form->values[NAME], problem))
        return false;
    buffer_printf(words, "tournament %s", form->values[NAME]);
    for (int id = SYSTEM; id < FIELD_COUNT; id++) {
        const char *value = id == PAUSE && !*form->values[id] ? "manual" : form->values[id];
        if (!*value)
            continue;
        if (!tournament_try_setting(&settings, fields[id].setting, value, &refusal)) {
            text_copy(refusal.values[0], REFUSAL_VALUE_SIZE, _(fields[id].label));
            return FAIL(problem, "%s", refusal_in_words(&refusal).text);
        }
        buffer_printf(words, " %s=%s", fields[id].setting, value);
    }
    options_write_named(words, &form->options);
    return !words->failed || FAIL(problem, "out of memory");
}

static void take_rules(void *context, const struct plan *plan)
{
    ((struct form *)context)->options = plan->wish.options;
}

static void change(struct form *form, const struct menu_event *event)
{
    const char *text = event->text;

    if (event->id == SYSTEM)
        text = system_names[system_of(form) == SYSTEM_SWISS ? SYSTEM_ROUND_ROBIN : SYSTEM_SWISS];
    else if (event->id == GAMES)
        text = *form->values[GAMES] == '1' ? "2" : "1";
    text_copy(form->values[event->id], ANSWER_SIZE, text);
}

static void take(struct menu *menu, const struct menu_event *event)
{
    struct form *form = (struct form *)menu;
    struct buffer words = {0};
    struct problem problem;

    if (event->kind == MENU_STEPPED || event->kind == MENU_FILLED)
        change(form, event);
    if (event->kind == MENU_CHOSEN && event->id == RULES)
        new_game_ask_for_tournament(menu->screen.app, &form->options, take_rules, form);
    else if (!write_command(form, &words, &problem))
        menu_complain(menu, &problem);
    else if (event->kind == MENU_CHOSEN && form->session->state != SESSION_READY)
        menu->complaint = sentence_of("There is no connection: type it again when it is back.");
    else if (event->kind == MENU_CHOSEN)
        order_run(&form->order, buffer_text(&words));
    buffer_free(&words);
}

static void take_outcome(void *context, enum order_outcome outcome, const char *text)
{
    struct form *form = context;

    if (outcome != ORDER_DONE) {
        form->menu.complaint = sentence_of("Sorry: %s.", text);
        return;
    }
    screen_close(&form->menu.screen);
    manage_open(form->menu.screen.app, form->session, form->order.subject.text, form->start_game);
}

static void update(struct menu *menu)
{
    const struct client_session *session = ((struct form *)menu)->session;

    menu->is_waiting = session->state == SESSION_READY && !client_session_is_idle(session);
}

static void free_form(struct menu *menu)
{
    order_close(&((struct form *)menu)->order);
}

/* As the server would choose them. */
static struct room_options first_options(const struct room_list *list)
{
    struct room_options options = options_default();
    struct room_options house = list->house;
    struct refusal refusal;

    house.rated = false;
    if (!options_try_set(&options, OPTION_UNDO, "off", &refusal))
        return options_default();
    options_follow_house(&options, &house);
    return options_named(&options, OPTION_TIME) ||
                   options_try_set(&options, OPTION_TIME, "10+5", &refusal)
               ? options
               : options_default();
}

void tournament_form_open(struct app *app, struct room_list *list, game_starter *start_game)
{
    static const struct menu_type type = {
        .fill = fill, .take = take, .update = update, .free = free_form};
    struct form *form = menu_open(app, &type, sizeof *form, _("New tournament"));
    struct tournament_settings usual = tournament_default_settings();

    if (!form)
        return;
    form->session = list->session;
    form->start_game = start_game;
    form->options = first_options(list);
    text_copy(form->values[NAME], ANSWER_SIZE, "cup");
    text_copy(form->values[SYSTEM], ANSWER_SIZE, system_names[usual.system]);
    text_format(form->values[GAMES], ANSWER_SIZE, "%d", usual.legs);
    text_format(form->values[PAUSE], ANSWER_SIZE, "%d", usual.pause_s);
    text_format(form->values[NOSHOW], ANSWER_SIZE, "%d", usual.noshow_s);
    order_open(&form->order, app, list->session, take_outcome, form);
}
