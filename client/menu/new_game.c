#include "client/menu/new_game.h"

#include <string.h>

#include "client/play/commands.h"
#include "client/screen/menu.h"
#include "protocol/presets.h"

enum { START = OPTION_COUNT, PRESET, NAME, ROOM, MORE };

enum purpose { FOR_NEW_ROOM, FOR_REMATCH, FOR_HOUSE, FOR_TOURNAMENT };

/* The options are text until the game starts, so that a wrong one can be mended in any order. */
struct form {
    struct menu menu;
    struct plan plan;
    enum purpose purpose;
    bool can_be_rated;
    plan_taker *take;
    void *context;

    char values[OPTION_COUNT][ANSWER_SIZE];
    char name[ANSWER_SIZE], room[ANSWER_SIZE];
    bool shows_all;
    bool shows[OPTION_COUNT]; /* before "More" too, since its value is no preset's */
};

/* Two people at one keyboard. */
static bool is_local(const struct form *form)
{
    return form->plan.where.kind == SERVER_LOCAL && !form->plan.wish.solo;
}

static bool is_rated(const struct form *form)
{
    return strcmp(form->values[OPTION_RATED], "yes") == 0;
}

static bool is_offered(const struct form *form, enum option_id id)
{
    const struct plan *plan = &form->plan;

    if (form->purpose != FOR_NEW_ROOM &&
        (id == OPTION_BOT || room_option_table[id].shown == SHOWN_NEVER))
        return false;
    if (id == OPTION_RATED)
        return form->can_be_rated;
    if (id == OPTION_PARTNER)
        return is_local(form);
    if (id == OPTION_BOT)
        return plan->wish.solo || (plan->where.kind == SERVER_REMOTE && !*plan->wish.invitee);
    if (id == OPTION_KEY)
        return plan->where.kind != SERVER_LOCAL && !*plan->wish.invitee;
    return !(is_local(form) && (id == OPTION_COLOR || id == OPTION_UNDO));
}

static struct room_options options_of(const char *text)
{
    struct room_options options;
    struct problem problem;

    return options_read_public(&options, text, &problem) ? options : options_default();
}

static void apply_preset(struct form *form, int preset)
{
    struct room_options options = options_of(presets[preset].options);

    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (preset_sets(id))
            text_copy(form->values[id], ANSWER_SIZE, narrate_option(&options, id).text);
}

/* Preset 0 is the default game, which also stands for -1. */
static bool differs_from_preset(const struct form *form, int preset, enum option_id id)
{
    struct room_options options = options_of(presets[int_max(preset, 0)].options);

    return strcmp(narrate_option(&options, id).text, form->values[id]) != 0;
}

/* -1 if the form is no preset's. */
static int find_preset(const struct form *form)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        bool same = true;
        for (enum option_id id = 0; id < OPTION_COUNT; id++)
            same &= !preset_sets(id) || !differs_from_preset(form, preset, id);
        if (same)
            return preset;
    }
    return -1;
}

static void fill_in_names(struct form *form, const struct settings *settings)
{
    const char *given = form->plan.wish.name;
    const char *usual =
        is_local(form) && *settings->black ? settings->black : settings_usual_name(settings);

    text_copy(form->name, ANSWER_SIZE, *given ? given : usual ? usual : "");
    if (form->plan.wish.solo && !*form->values[OPTION_BOT])
        text_format(form->values[OPTION_BOT], ANSWER_SIZE, "%d", settings_level(settings));
    if (is_local(form) && !*form->values[OPTION_PARTNER])
        text_copy(form->values[OPTION_PARTNER], ANSWER_SIZE,
                  *settings->white ? settings->white : _(DEFAULT_SECOND_NAME));
}

/* The command line wins over what was remembered. */
static void fill_in(struct form *form, const struct settings *settings)
{
    const struct room_options *given = &form->plan.wish.options;
    bool takes_given = given->named || form->purpose == FOR_HOUSE;
    struct room_options first = takes_given ? *given : options_of(settings->game);

    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_offered(form, id))
            text_copy(form->values[id], ANSWER_SIZE, narrate_option(&first, id).text);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        form->shows[id] = differs_from_preset(form, find_preset(form), id);
    if (form->purpose != FOR_NEW_ROOM)
        form->shows[OPTION_SIZE] = form->shows[OPTION_RULE] = form->shows[OPTION_TIME] = true;
    else
        fill_in_names(form, settings);
}

/* What Left and Right go through, parted by '|'. NULL for an option that is only typed. */
static const char *choices_of(enum option_id id)
{
    const char *values = room_option_table[id].values;

    if (id == OPTION_SIZE || id == OPTION_WIN)
        return "3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26";
    if (id == OPTION_BOT)
        return "|1|2|3|4|5|6|7|8";
    if (id == OPTION_COLOR)
        return "|black|white|random";
    return strchr(values, '|') ? values : NULL;
}

struct choices {
    char text[128];
    const char *words[32];
    int count;
};

static void split_choices(enum option_id id, struct choices *choices)
{
    text_copy(choices->text, sizeof choices->text, choices_of(id) ? choices_of(id) : "");
    choices->count = 0;
    for (char *rest = choices->text; rest; rest = text_split(rest, '|'))
        choices->words[choices->count++] = rest;
}

static void step_choice(char value[ANSWER_SIZE], enum option_id id, int step)
{
    struct choices choices;
    int index = 0;

    split_choices(id, &choices);
    for (int i = 0; i < choices.count; i++)
        index = strcmp(choices.words[i], value) == 0 ? i : index;
    text_copy(value, ANSWER_SIZE, choices.words[(index + step + choices.count) % choices.count]);
}

static const char *show_choice(enum option_id id, const char *value)
{
    return id == OPTION_BOT && !*value ? _("no computer") : narrate_keyword(value);
}

/* A choice may be typed as it is shown, in the user's language. */
static void type_value(char value[ANSWER_SIZE], enum option_id id, const char *typed)
{
    struct choices choices;

    split_choices(id, &choices);
    bool is_no_clock = id == OPTION_TIME && text_equal_folded(typed, narrate_keyword("none"));
    text_copy(value, ANSWER_SIZE, is_no_clock ? "none" : typed);
    for (int i = 0; choices_of(id) && i < choices.count; i++)
        if (text_equal_folded(typed, show_choice(id, choices.words[i])))
            text_copy(value, ANSWER_SIZE, choices.words[i]);
}

/* In plain lines a hidden row keeps its number, which scripts give. */
static void add_row(struct form *form, enum row_kind kind, int id, const char *label,
                    const char *value, const char *help, bool is_shown)
{
    if (is_shown || !form->menu.screen.app->frontend->is_full_screen)
        menu_add(&form->menu, kind, id, label, value, help)->is_hidden = !is_shown;
}

/* In plain lines, stepping would print the form for each value, so any value is typed. */
static void add_option(struct form *form, enum option_id id, bool is_shown)
{
    const struct room_option *option = &room_option_table[id];
    bool is_keyword =
        choices_of(id) || (id == OPTION_TIME && strcmp(form->values[id], "none") == 0);
    const char *value = is_keyword ? show_choice(id, form->values[id]) : form->values[id];

    if (form->menu.screen.app->frontend->is_full_screen)
        add_row(form, choices_of(id) ? ROW_CHOICE : ROW_TEXT, (int)id, _(option->label), value,
                _(option->help), is_shown);
    else
        add_row(form, ROW_TEXT, (int)id, _(option->label), value,
                sentence_of("%s: %s", option->values, _(option->help)).text, is_shown);
}

static void add_players(struct form *form)
{
    struct menu *menu = &form->menu;

    menu_add(menu, ROW_TEXT, NAME, is_local(form) ? _("Black's name") : _("Your name"), form->name,
             NULL);
    if (form->plan.wish.solo)
        add_option(form, OPTION_BOT, true);
    if (is_local(form))
        menu_add(menu, ROW_TEXT, OPTION_PARTNER, _("White's name"), form->values[OPTION_PARTNER],
                 NULL);
}

static struct sentence describe_rules(const struct form *form)
{
    const char *size = form->values[OPTION_SIZE];

    return sentence_of("%sx%s %s, %s in a row. Left and Right go through the presets.", size, size,
                       narrate_keyword(form->values[OPTION_RULE]), form->values[OPTION_WIN]);
}

static void fill(struct menu *menu)
{
    static const struct {
        const char *label, *help;
    } first_rows[] = {
        [FOR_NEW_ROOM] = {N_("Start"), N_("Enter starts the game.")},
        [FOR_REMATCH] = {N_("Play again"), N_("Enter offers the next game, with these rules.")},
        [FOR_HOUSE] = {N_("Set them"),
                       N_("New rooms start from these. Players can still change them.")},
        [FOR_TOURNAMENT] = {N_("Set them"), N_("Every game of the tournament has these.")},
    };
    struct form *form = (struct form *)menu;
    int preset = find_preset(form);

    menu_add(menu, ROW_ACTION, START, _(first_rows[form->purpose].label), NULL,
             _(first_rows[form->purpose].help));
    if (form->purpose == FOR_NEW_ROOM)
        add_players(form);
    menu_add(menu, ROW_CHOICE, PRESET, _("Preset"),
             preset < 0 ? _("your own") : _(presets[preset].name), describe_rules(form).text);
    menu->fallback = menu->count;
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_offered(form, id) && id != OPTION_PARTNER && id != OPTION_RATED &&
            !(id == OPTION_BOT && form->plan.wish.solo))
            add_option(form, id, form->shows_all || form->shows[id]);
    if (form->plan.where.kind != SERVER_LOCAL && form->purpose == FOR_NEW_ROOM)
        add_row(form, ROW_TEXT, ROOM, _("Room name"), form->room,
                _("With none, the server names it."), form->shows_all || *form->room);
    /* It comes last, so that the rows before it keep the numbers that scripts give. */
    if (form->can_be_rated)
        add_option(form, OPTION_RATED, form->shows_all || form->shows[OPTION_RATED]);
    if (!form->shows_all)
        menu_add(menu, ROW_ACTION, MORE, _("More"), NULL,
                 _("The board's size, the rule, the opening, a clock and the rest."))
            ->key = 'm';
}

static void step_preset(struct form *form, int step)
{
    int current = find_preset(form);

    apply_preset(form, current < 0 ? 0 : (current + step + PRESET_COUNT) % PRESET_COUNT);
}

static void change(struct form *form, const struct menu_event *event)
{
    if (event->id == PRESET)
        step_preset(form, event->step);
    else if (event->id == NAME || event->id == ROOM)
        text_copy(event->id == NAME ? form->name : form->room, ANSWER_SIZE, event->text);
    else if (event->kind == MENU_FILLED)
        type_value(form->values[event->id], (enum option_id)event->id, event->text);
    else
        step_choice(form->values[event->id], (enum option_id)event->id, event->step);
    if (event->id == OPTION_BOT && form->plan.wish.solo && !*form->values[OPTION_BOT])
        step_choice(form->values[OPTION_BOT], OPTION_BOT, event->step < 0 ? -1 : 1);
    if (event->id == OPTION_RATED)
        text_copy(form->values[OPTION_UNDO], ANSWER_SIZE, is_rated(form) ? "off" : "ask");
    if (event->id < OPTION_COUNT)
        form->shows[event->id] = true;
}

static bool take_name(char name[NAME_SIZE], const char *typed, struct problem *problem)
{
    text_copy(name, NAME_SIZE, typed);
    return !*typed || name_check(typed, problem);
}

static bool read_form(const struct form *form, struct plan *plan, struct problem *problem)
{
    struct room_wish *wish = &plan->wish;

    *plan = form->plan;
    wish->options = options_default();
    wish->wants_new_game = true;
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (*form->values[id] && !options_set(&wish->options, id, form->values[id], problem))
            return false;
    if (form->purpose == FOR_NEW_ROOM &&
        (!take_name(wish->name, form->name, problem) ||
         !take_name(wish->room, form->room, problem) ||
         !plan_complete(plan, form->menu.screen.app->settings, problem)))
        return false;
    return options_check(&wish->options, true, problem);
}

static bool remember_text(const char *setting, char *kept, size_t size, const char *value,
                          struct problem *problem)
{
    text_copy(kept, size, value);
    return settings_store(setting, value, problem);
}

static bool remember(const struct form *form, const struct room_wish *wish, struct problem *problem)
{
    struct settings *settings = form->menu.screen.app->settings;
    struct buffer terms = {0};
    struct room_options room = wish->options;

    room.bot = 0;   /* the next game may be against a person */
    if (room.rated) /* and each rated game is chosen as such */
        room.undo = options_default().undo;
    room.rated = false;
    options_write_public(&terms, &room);
    settings->level = wish->solo ? wish->options.bot : settings->level;
    bool stored =
        (!wish->solo ||
         settings_store("level", sentence_of("%d", settings->level).text, problem)) &&
        remember_text("game", settings->game, sizeof settings->game,
                      buffer_text(&terms) + text_leading_space(buffer_text(&terms)), problem);
    buffer_free(&terms);
    /* The name that a lobby fills in may be only a stand-in. */
    if (form->plan.where.kind == SERVER_REMOTE && strcmp(wish->name, form->plan.wish.name) == 0)
        return stored;
    if (!is_local(form))
        return stored && remember_text("name", settings->name, NAME_SIZE, wish->name, problem);
    return stored && remember_text("black", settings->black, NAME_SIZE, wish->name, problem) &&
           remember_text("white", settings->white, NAME_SIZE, wish->options.partner, problem);
}

static void take_event(struct menu *menu, const struct menu_event *event)
{
    struct form *form = (struct form *)menu;
    struct plan plan;
    struct problem problem;

    if (event->kind == MENU_STEPPED || event->kind == MENU_FILLED)
        change(form, event);
    form->shows_all |= event->id == MORE;
    menu->complaint.text[0] = '\0';
    if (!read_form(form, &plan, &problem)) {
        menu_complain(menu, &problem);
    } else if (event->kind == MENU_CHOSEN && event->id == START) {
        if (form->purpose == FOR_NEW_ROOM && !remember(form, &plan.wish, &problem))
            menu->screen.app->settings->complaint = problem; /* it is no reason not to play */
        screen_close(&menu->screen);
        form->take(form->context, &plan);
    }
}

static void open_form(struct app *app, const struct plan *plan, enum purpose purpose,
                      bool can_be_rated, plan_taker *take, void *context)
{
    static const struct menu_type type = {.fill = fill, .take = take_event};
    struct sentence title = purpose == FOR_REMATCH      ? sentence_of("Rules of the next game")
                            : purpose == FOR_HOUSE      ? sentence_of("House rules")
                            : purpose == FOR_TOURNAMENT ? sentence_of("Rules of the tournament")
                            : *plan->wish.invitee ? sentence_of("Invite %s", plan->wish.invitee)
                                                  : sentence_of("New game");
    struct form *form = menu_open(app, &type, sizeof *form, title.text);

    if (!form)
        return;
    form->plan = *plan;
    form->purpose = purpose;
    form->can_be_rated = can_be_rated;
    form->take = take;
    form->context = context;
    fill_in(form, app->settings);
}

void new_game_open(struct app *app, const struct plan *plan, bool can_be_rated, plan_taker *take,
                   void *context)
{
    open_form(app, plan, FOR_NEW_ROOM, can_be_rated, take, context);
}

void new_game_ask_for_house(struct app *app, const struct room_options *house, plan_taker *take,
                            void *context)
{
    struct plan plan = {.where.kind = SERVER_REMOTE, .wish.options = *house};

    open_form(app, &plan, FOR_HOUSE, true, take, context);
}

void new_game_ask_for_tournament(struct app *app, const struct room_options *options,
                                 plan_taker *take, void *context)
{
    struct plan plan = {.where.kind = SERVER_REMOTE, .wish.options = *options};

    open_form(app, &plan, FOR_TOURNAMENT, true, take, context);
}

static void offer_rules(void *context, const struct plan *plan)
{
    struct visit *visit = context;
    struct room_options options = plan->wish.options;

    options.bot = visit->model.options.bot;
    if (!options_named(&options, OPTION_UNDO))
        options.undo = visit->model.options.undo;
    commands_offer_rules(visit, &options);
}

void new_game_ask_for_rules(struct visit *visit)
{
    struct plan plan = {visit->session->where, visit->wish};

    plan.wish.options = visit->model.options;
    open_form(visit->screen.app, &plan, FOR_REMATCH, visit->session->has_club, offer_rules, visit);
}
