#include "client/plan.h"

#include "common/os/engine_process.h"

static bool complete_solo(struct room_wish *wish, const struct settings *settings,
                          struct problem *problem)
{
    struct path engine;

    if (!wish->options.bot && !wish->continues) {
        wish->options.bot = settings_level(settings);
        wish->options.named |= 1U << OPTION_BOT;
    }
    return engine_find(&engine, problem);
}

static bool complete_two_players(struct room_wish *wish, struct problem *problem)
{
    struct room_options *room = &wish->options;

    if (!*wish->name)
        text_copy(wish->name, sizeof wish->name, _(DEFAULT_FIRST_NAME));
    if (!options_named(room, OPTION_COLOR) && !options_set(room, OPTION_COLOR, "both", problem))
        return false;
    if (room->color != WISH_BOTH)
        return FAIL(problem, "in local, --name is Black and --partner is White: leave --color out");
    const char *partner = name_equal(wish->name, _(DEFAULT_SECOND_NAME)) ? _(DEFAULT_FIRST_NAME)
                                                                         : _(DEFAULT_SECOND_NAME);
    return options_named(room, OPTION_PARTNER) ||
           options_set(room, OPTION_PARTNER, partner, problem);
}

static bool complete_local(struct plan *plan, const struct settings *settings,
                           struct problem *problem)
{
    plan->where.config.listens = false;
    plan->where.config.core = (struct core_config){.local_only = true, .max_engines = 1};
    plan->wish.solo |= plan->wish.options.bot != 0;
    return plan->wish.solo ? complete_solo(&plan->wish, settings, problem)
                           : complete_two_players(&plan->wish, problem);
}

bool plan_complete(struct plan *plan, const struct settings *settings, struct problem *problem)
{
    const struct room_wish *wish = &plan->wish;
    enum server_kind kind = plan->where.kind;

    plan->where.config.db_family = kind == SERVER_LOCAL ? "local" : "host";
    if (!server_finish_config(&plan->where.config, problem))
        return false;
    if (kind == SERVER_LOCAL && !complete_local(plan, settings, problem))
        return false;
    if (*wish->options.partner && name_equal(wish->options.partner, wish->name))
        return FAIL(problem, "both players are called %s: give them different names",
                    wish->options.partner);
    return options_check(&wish->options, kind != SERVER_REMOTE, problem);
}

bool plan_check_position(const struct plan *plan, const char *file, struct problem *problem)
{
    const struct room_options *room = &plan->wish.options;

    if (!file)
        return game_check_options(&room->game, problem);
    return !(options_named(room, OPTION_BLACK_STONES) ||
             options_named(room, OPTION_WHITE_STONES)) ||
           FAIL(problem, "give a file or the stones of a position, not both");
}

void plan_fit_any_game(struct plan *plan)
{
    plan->wish = (struct room_wish){.options = options_default(), .solo = plan->wish.solo};
}

bool code_check(const char *code, struct problem *problem)
{
    size_t length = strlen(code);

    return (length > 0 && length < TYPED_CODE_SIZE && !strpbrk(code, "=#") &&
            text_check(code, length) == TEXT_CLEAN) ||
           FAIL(problem, "a code looks like k7m2-9xq4-p3wd");
}
