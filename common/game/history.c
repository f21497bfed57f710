#include "common/game/history.h"

#include <string.h>

#include "common/base/text.h"

static void add_times(struct buffer *out, const struct game_clock *clock)
{
    for (int player = 0; clock && player < PLAYER_COUNT; player++) {
        buffer_add_char(out, player == 0 ? '@' : ',');
        buffer_add_number(out, clock->left_ms[player]);
    }
}

void history_add_action(struct buffer *out, const struct action *action,
                        const struct game_clock *clock)
{
    buffer_add_char(out, ' ');
    action_write(out, action, ':');
    add_times(out, clock);
}

void history_add_undo(struct buffer *out, int keep, const struct game_clock *clock)
{
    buffer_printf(out, " undo:%d", keep);
    add_times(out, clock);
}

void history_add_clock(struct buffer *out, const struct game_clock *clock)
{
    buffer_add_text(out, " clock");
    add_times(out, clock);
}

struct entry {
    enum { ENTRY_ACTION, ENTRY_UNDO, ENTRY_CLOCK } kind;
    struct action action;
    int64_t keep;
};

static bool read_action(char *name, char *argument, struct action *action)
{
    int kind = int_max(text_keyword(name, action_names), ACTION_MOVE);
    char nothing[] = "";

    if (kind == ACTION_MOVE)
        argument = name;
    return action_parse((enum action_kind)kind, argument ? argument : nothing, action);
}

static bool read_time(const char *text, int64_t *ms)
{
    bool negative = *text == '-';

    if (!text_to_number(text + negative, 0, INT64_MAX / 4, ms))
        return false;
    *ms = negative ? -*ms : *ms;
    return true;
}

static bool parse_entry(char *text, int move_count, struct entry *entry, struct game_clock *clock)
{
    char *first_time = text_split(text, '@');
    const char *second_time = first_time ? text_split(first_time, ',') : NULL;
    char *argument = text_split(text, ':');

    if (first_time && !(second_time && read_time(first_time, &clock->left_ms[0]) &&
                        read_time(second_time, &clock->left_ms[1])))
        return false;
    entry->kind = ENTRY_CLOCK;
    if (strcmp(text, "clock") == 0)
        return true;
    entry->kind = ENTRY_UNDO;
    if (strcmp(text, "undo") == 0)
        return argument && text_to_number(argument, 0, move_count, &entry->keep);
    entry->kind = ENTRY_ACTION;
    return read_action(text, argument, &entry->action);
}

/* Steps over one entry, and sets the clock to its times if it has any. */
static bool read_entry(const char **history, int move_count, struct entry *entry,
                       struct game_clock *clock)
{
    char text[128];
    size_t length = strcspn(*history + 1, " ");

    if (**history != ' ' || length >= sizeof text)
        return false;
    memcpy(text, *history + 1, length);
    text[length] = '\0';
    *history += 1 + length;
    return parse_entry(text, move_count, entry, clock);
}

int history_replay(const char *history, struct game *game, struct game_clock *clock)
{
    int count = 0;

    for (struct entry entry; *history; count++) {
        if (!read_entry(&history, game->move_count, &entry, clock))
            return -1;
        if (entry.kind == ENTRY_UNDO)
            game_undo(game, (int)entry.keep);
        else if (entry.kind == ENTRY_ACTION && game_act(game, &entry.action).verdict != MOVE_OK)
            return -1;
    }
    return count;
}

int history_list_moves(const char *history, int size, struct point moves[GAME_MAX_MOVES])
{
    struct game_clock ignored;
    int count = 0;

    for (struct entry entry; *history;) {
        if (!read_entry(&history, count, &entry, &ignored))
            return -1;
        if (entry.kind == ENTRY_UNDO)
            count = (int)entry.keep;
        if (entry.kind != ENTRY_ACTION || entry.action.kind != ACTION_MOVE)
            continue;
        struct point at = entry.action.at;
        if (count == GAME_MAX_MOVES || !(point_is_pass(at) || point_within(at, size)))
            return -1;
        moves[count++] = at;
    }
    return count;
}
