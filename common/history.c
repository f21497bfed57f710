#include "common/history.h"

#include <string.h>

#include "common/text.h"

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

static bool replay_action(char *name, char *argument, struct game *game)
{
    int kind = int_max(text_keyword(name, action_names), ACTION_MOVE);
    struct action action;
    char nothing[] = "";

    if (kind == ACTION_MOVE)
        argument = name;
    return action_parse((enum action_kind)kind, argument ? argument : nothing, &action) &&
           game_act(game, &action).verdict == MOVE_OK;
}

static bool read_time(const char *text, int64_t *ms)
{
    bool negative = *text == '-';

    if (!text_to_number(text + negative, 0, INT64_MAX / 4, ms))
        return false;
    *ms = negative ? -*ms : *ms;
    return true;
}

static bool replay_entry(char *entry, struct game *game, struct game_clock *clock)
{
    char *first_time = text_split(entry, '@');
    const char *second_time = first_time ? text_split(first_time, ',') : NULL;
    char *argument = text_split(entry, ':');
    int64_t keep;

    if (first_time && !(second_time && read_time(first_time, &clock->left_ms[0]) &&
                        read_time(second_time, &clock->left_ms[1])))
        return false;
    if (strcmp(entry, "clock") == 0)
        return true;
    if (strcmp(entry, "undo") != 0)
        return replay_action(entry, argument, game);
    if (!argument || !text_to_number(argument, 0, game->move_count, &keep))
        return false;
    game_undo(game, (int)keep);
    return true;
}

int history_replay(const char *history, struct game *game, struct game_clock *clock)
{
    int count = 0;

    for (; *history == ' '; count++) {
        char entry[128];
        size_t length = strcspn(++history, " ");
        if (length >= sizeof entry)
            return -1;
        memcpy(entry, history, length);
        entry[length] = '\0';
        if (!replay_entry(entry, game, clock))
            return -1;
        history += length;
    }
    return *history ? -1 : count;
}
