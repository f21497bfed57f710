/* The new-game form. Its rows come from the table of room options. */
#include <string.h>

#include "client/menu/screens.h"
#include "protocol/presets.h"

enum { START = OPTION_COUNT, PRESET, NAME, ROOM };

/* The options are text until the game starts, so that a wrong one can be mended in any order. */
struct form {
    struct client_options *options;
    char values[OPTION_COUNT][ANSWER_SIZE];
    char name[ANSWER_SIZE], room[ANSWER_SIZE];
};

/* Two people at one keyboard. */
static bool is_local(const struct form *form)
{
    return form->options->mode == MODE_LOCAL && !form->options->solo;
}

static bool is_offered(const struct form *form, enum option_id id)
{
    if (id == OPTION_PARTNER)
        return is_local(form);
    if (id == OPTION_BOT)
        return form->options->solo || form->options->mode == MODE_JOIN;
    if (id == OPTION_KEY)
        return form->options->mode != MODE_LOCAL;
    return !(is_local(form) && (id == OPTION_COLOR || id == OPTION_UNDO));
}

static struct sentence value_of(const struct room_options *options, enum option_id id)
{
    struct buffer text = {0};

    room_option_table[id].write(options, &text);
    struct sentence value =
        sentence_of("%s", strcmp(buffer_text(&text), "-") == 0 ? "" : buffer_text(&text));
    buffer_free(&text);
    return value;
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
            text_copy(form->values[id], ANSWER_SIZE, value_of(&options, id).text);
}

/* -1 if the form is no preset's. */
static int find_preset(const struct form *form)
{
    for (int preset = 0; preset < (int)COUNT_OF(presets); preset++) {
        struct form as_preset = *form;
        bool same = true;
        apply_preset(&as_preset, preset);
        for (int id = 0; id < OPTION_COUNT; id++)
            same &= strcmp(as_preset.values[id], form->values[id]) == 0;
        if (same)
            return preset;
    }
    return -1;
}

/* The command line wins over what was remembered. */
static void fill_in(struct form *form)
{
    const struct client_options *options = form->options;
    const struct settings *settings = options->settings;
    struct room_options remembered = options_of(options->room_options.named ? "" : settings->game);
    const char *usual =
        is_local(form) && *settings->black ? settings->black : client_usual_name(options);

    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_offered(form, id))
            text_copy(
                form->values[id], ANSWER_SIZE,
                value_of(options->room_options.named ? &options->room_options : &remembered, id)
                    .text);
    if (options->solo && !*form->values[OPTION_BOT])
        text_format(form->values[OPTION_BOT], ANSWER_SIZE, "%d", settings_level(settings));
    text_copy(form->name, ANSWER_SIZE, *options->name ? options->name : usual ? usual : "");
    if (is_local(form) && !*form->values[OPTION_PARTNER])
        text_copy(form->values[OPTION_PARTNER], ANSWER_SIZE,
                  *settings->white ? settings->white : _(DEFAULT_SECOND_NAME));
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
    text_copy(value, ANSWER_SIZE, typed);
    for (int i = 0; choices_of(id) && i < choices.count; i++)
        if (text_equal_folded(typed, show_choice(id, choices.words[i])))
            text_copy(value, ANSWER_SIZE, choices.words[i]);
}

static void add_option(struct menu *menu, const struct form *form, enum option_id id)
{
    const struct room_option *option = &room_option_table[id];
    const char *value = form->values[id];

    /* In plain lines, stepping would print the form for each value, so any value is typed. */
    if (choices_of(id) && !menu->plain)
        menu_add(menu, ROW_CHOICE, (int)id, _(option->label), show_choice(id, value),
                 _(option->help));
    else
        menu_add(menu, ROW_TEXT, (int)id, _(option->label),
                 choices_of(id) ? show_choice(id, value) : value,
                 menu->plain ? sentence_of("%s: %s", option->values, _(option->help)).text
                             : _(option->help));
}

static void add_rows(struct menu *menu, const struct form *form)
{
    int preset = find_preset(form);

    menu_clear(menu);
    menu_add(menu, ROW_ACTION, START, _("Start"), NULL, _("Enter starts the game."));
    menu_add(menu, ROW_TEXT, NAME, is_local(form) ? _("Black's name") : _("Your name"), form->name,
             NULL);
    if (form->options->solo)
        add_option(menu, form, OPTION_BOT);
    if (is_local(form))
        menu_add(menu, ROW_TEXT, OPTION_PARTNER, _("White's name"), form->values[OPTION_PARTNER],
                 NULL);
    menu_add(menu, ROW_CHOICE, PRESET, _("Preset"),
             preset < 0 ? _("your own") : _(presets[preset].name),
             _("Gomoku, Renju, Tournament, Big board or Tic-tac-toe"));
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (is_offered(form, id) && id != OPTION_PARTNER &&
            !(id == OPTION_BOT && form->options->solo))
            add_option(menu, form, id);
    if (form->options->mode != MODE_LOCAL)
        menu_add(menu, ROW_TEXT, ROOM, _("Room name"), form->room,
                 _("With none, the server names it."));
}

static void step_preset(struct form *form, int step)
{
    int count = (int)COUNT_OF(presets);
    int current = find_preset(form);

    apply_preset(form, current < 0 ? 0 : (current + step + count) % count);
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
    if (form->options->solo && !*form->values[OPTION_BOT])
        step_choice(form->values[OPTION_BOT], OPTION_BOT, event->step < 0 ? -1 : 1);
}

static bool take_name(char name[NAME_SIZE], const char *typed, struct problem *problem)
{
    text_copy(name, NAME_SIZE, typed);
    return !*typed || name_check(typed, problem);
}

static bool read_form(const struct form *form, struct client_options *game, struct problem *problem)
{
    *game = *form->options;
    game->room_options = options_default();
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (*form->values[id] && !options_set(&game->room_options, id, form->values[id], problem))
            return false;
    return take_name(game->name, form->name, problem) &&
           take_name(game->room, form->room, problem) && client_options_complete(game, problem) &&
           options_check(&game->room_options, true, problem);
}

static bool remember(const struct client_options *game, struct problem *problem)
{
    struct buffer terms = {0};
    struct room_options room = game->room_options;
    bool local = game->mode == MODE_LOCAL && !game->solo;

    room.bot = 0; /* the next game may be against a person */
    options_write_public(&terms, &room);
    bool stored =
        (!game->solo ||
         settings_store("level", sentence_of("%d", game->room_options.bot).text, problem)) &&
        settings_store("game", buffer_text(&terms) + text_leading_space(buffer_text(&terms)),
                       problem) &&
        settings_store(local ? "black" : "name", game->name, problem) &&
        (!local || settings_store("white", game->room_options.partner, problem));
    buffer_free(&terms);
    return stored;
}

enum screen_end new_game_screen(struct client_options *options)
{
    struct menu *menu = menu_new(options->plain, _("New game"));
    struct form form = {.options = options};
    struct menu_event event = {.kind = MENU_QUIT};
    struct client_options game;
    struct problem problem;
    bool starts = false;

    fill_in(&form);
    while (menu && !starts) {
        add_rows(menu, &form);
        event = menu_next(menu);
        if (ends_screen(&event))
            break;
        if (event.kind == MENU_STEPPED || event.kind == MENU_FILLED)
            change(&form, &event);
        if (event.kind == MENU_CHANGED)
            continue;
        menu->complaint.text[0] = '\0';
        if (!read_form(&form, &game, &problem))
            menu_complain(menu, &problem);
        starts = event.kind == MENU_CHOSEN && !*menu->complaint.text;
    }
    menu_free(menu);
    if (!starts)
        return screen_end_of(&event);
    *options = game;
    options->wants_new_game = true;
    if (!remember(options, &problem))
        options->settings->complaint = problem; /* for a notice: it is no reason not to play */
    return SCREEN_GO;
}
