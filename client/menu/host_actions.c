#include "client/menu/host_actions.h"

#include "client/screen/menu.h"
#include "client/text/powers.h"

enum measure {
    MUTE,
    UNMUTE,
    KICK,
    BAN_FOR_AN_HOUR,
    BAN,
    TOKEN,
    UNCLAIM,
    BLACK_WINS,
    WHITE_WINS,
    DRAW,
    ABORT,
    CLOSE,
    UNBAN
};

static const struct {
    enum power_id power;
    const char *after_name;
    const char *label; /* NULL for one that names a player */
} actions[] = {
    [MUTE] = {POWER_MUTE, "", N_("Mute")},
    [UNMUTE] = {POWER_UNMUTE, "", N_("Unmute")},
    [KICK] = {POWER_KICK, "", N_("Kick")},
    [BAN_FOR_AN_HOUR] = {POWER_BAN, "minutes=60", N_("Ban for an hour")},
    [BAN] = {POWER_BAN, "", N_("Ban with no end")},
    [TOKEN] = {POWER_TOKEN, "", N_("New token")},
    [UNCLAIM] = {POWER_UNCLAIM, "", N_("Free the name")},
    [BLACK_WINS] = {POWER_DECIDE, "black", NULL},
    [WHITE_WINS] = {POWER_DECIDE, "white", NULL},
    [DRAW] = {POWER_DECIDE, "draw", N_("Declare a draw")},
    [ABORT] = {POWER_DECIDE, "abort", N_("Abort the game")},
    [CLOSE] = {POWER_CLOSE, "", N_("Close the room")},
    [UNBAN] = {POWER_UNBAN, "", N_("Lift the ban")},
};

struct action_menu {
    struct menu menu;
    struct target target;
    words_taker *take;
    void *context;
};

static void describe(struct target *target, const char *name, struct sentence label,
                     struct sentence description)
{
    text_copy(target->name, sizeof target->name, name);
    text_copy(target->label, sizeof target->label, label.text);
    text_copy(target->description, sizeof target->description, description.text);
}

bool target_read(struct target *target, const struct message *message)
{
    *target = (struct target){.is_muted = message->is_muted,
                              .is_claimed = message->is_claimed,
                              .is_in_room = message->room != NULL};
    if (message->kind == MSG_PLAYER) {
        describe(target, message->name, narrate_name(message->name, message->is_claimed),
                 powers_describe_person(message));
    } else if (message->kind == MSG_LISTED) {
        target->kind = TARGET_ROOM;
        target->has_game = message->state == ROOM_PLAYING && message->black && message->white;
        text_copy(target->sides[COLOR_BLACK], NAME_SIZE, target->has_game ? message->black : "");
        text_copy(target->sides[COLOR_WHITE], NAME_SIZE, target->has_game ? message->white : "");
        describe(target, message->room, sentence_of("Room %s", message->room),
                 powers_describe_room(message));
    } else if (message->kind == MSG_BANNED) {
        target->kind = TARGET_BAN;
        describe(target, message->address, sentence_of("Ban of %s", message->address),
                 powers_describe_ban(message));
    }
    return *target->name != '\0';
}

static bool applies(enum measure action, const struct target *target)
{
    if (target->kind == TARGET_BAN)
        return action == UNBAN;
    if (target->kind == TARGET_ROOM)
        return action == CLOSE || (actions[action].power == POWER_DECIDE && target->has_game);
    if (action == MUTE || action == UNMUTE)
        return target->is_muted == (action == UNMUTE);
    if (action == TOKEN)
        return target->is_in_room;
    return action == UNCLAIM ? target->is_claimed : action < BLACK_WINS;
}

static void fill(struct menu *menu)
{
    const struct target *target = &((struct action_menu *)menu)->target;

    for (enum measure action = 0; action < COUNT_OF(actions); action++) {
        enum color side = action == BLACK_WINS ? COLOR_BLACK : COLOR_WHITE;
        struct sentence win = sentence_of("%s wins (%s)", target->sides[side], narrate_color(side));
        if (applies(action, target))
            menu_add(menu, ROW_ACTION, (int)action,
                     actions[action].label ? _(actions[action].label) : win.text, NULL,
                     _(powers[actions[action].power].help));
    }
}

static void take_action(struct menu *menu, const struct menu_event *event)
{
    const struct action_menu *chooser = (struct action_menu *)menu;

    if (event->kind != MENU_CHOSEN)
        return;
    screen_close(&menu->screen);
    chooser->take(chooser->context,
                  sentence_of("%s %s %s", powers[actions[event->id].power].spellings[0],
                              chooser->target.name, actions[event->id].after_name)
                      .text);
}

void target_ask_for_action(struct app *app, const struct target *target, words_taker *take,
                           void *context)
{
    static const struct menu_type type = {.fill = fill, .take = take_action};
    struct action_menu *chooser = menu_open(app, &type, sizeof *chooser, target->label);

    if (!chooser)
        return;
    chooser->menu.remark = sentence_of("%s", target->description);
    chooser->target = *target;
    chooser->take = take;
    chooser->context = context;
}
