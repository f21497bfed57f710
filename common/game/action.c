#include "common/game/action.h"

#include "common/base/text.h"

const char *const action_names[] = {"move", "swap", "stay", "extend", "declare", "propose", NULL};

static bool parse_proposal(char *list, struct action *action)
{
    for (char *word; (word = text_next_word(&list));) {
        for (const char *cursor = word; *cursor; action->count++)
            if (action->count == PROPOSE_MAX ||
                !point_parse_listed(&cursor, &action->proposed[action->count]))
                return false;
    }
    return action->count > 0;
}

bool action_parse(enum action_kind kind, char *argument, struct action *action)
{
    int64_t count = 0;

    *action = (struct action){.kind = kind};
    argument = text_trim(argument);
    if (kind == ACTION_MOVE)
        return point_parse_move(argument, &action->at);
    if (kind == ACTION_PROPOSE)
        return parse_proposal(argument, action);
    if (kind != ACTION_DECLARE)
        return *argument == '\0';
    bool parsed = text_to_number(argument, 1, DECLARE_MAX, &count);
    action->count = (int)count;
    return parsed;
}

void action_write(struct buffer *out, const struct action *action, char separator)
{
    if (action->kind == ACTION_MOVE) {
        buffer_add_text(out, point_name(action->at).text);
        return;
    }
    buffer_add_text(out, action_names[action->kind]);
    if (action->count == 0)
        return;
    buffer_add_char(out, separator);
    if (action->kind == ACTION_DECLARE)
        buffer_add_number(out, action->count);
    else
        point_list_write(out, action->proposed, action->count);
}
