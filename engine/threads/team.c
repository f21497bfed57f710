#include "engine/threads/team.h"

/* As much as a first thread usually has. musl would give 128 KB, which a long line overflows. */
enum { STACK_BYTES = 8 << 20 };

static void *run_member(void *argument)
{
    struct team_member *member = argument;
    struct team *team = member->team;
    struct position *position = &member->helper->position;

    if (position_use_rules(position, team->rule, team->win)) {
        position_set(position, &team->board, team->to_move, team->last, team->before_last);
        team->work(member->helper, (int)(member - team->members), team->context);
    }
    return NULL;
}

static bool start_member(struct team *team, const pthread_attr_t *attributes)
{
    struct team_member *member = &team->members[team->count];

    member->team = team;
    member->helper = engine_helper(team->leader, team->count);
    if (!member->helper)
        return false;
    member->helper->signals = &team->signals;
    member->helper->nodes = 0;
    return pthread_create(&member->thread, attributes, run_member, member) == 0;
}

void team_start(struct team *team, struct engine *leader, int helpers, team_work *work,
                void *context)
{
    const struct position *position = &leader->position;
    pthread_attr_t attributes;

    *team = (struct team){.leader = leader,
                          .work = work,
                          .context = context,
                          .rule = position->shapes.rule,
                          .win = position->shapes.win,
                          .last = position->now->last,
                          .before_last = position->now->before_last,
                          .board = position->board,
                          .to_move = position_color_to_move(position)};
    leader->signals = &team->signals;
    if (pthread_attr_init(&attributes) != 0)
        return;
    if (pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0)
        while (team->count < helpers && start_member(team, &attributes))
            team->count++;
    (void)pthread_attr_destroy(&attributes);
}

void team_finish(struct team *team)
{
    atomic_store(&team->signals.is_over, true);
    for (struct team_member *member = team->members; member < team->members + team->count;
         member++) {
        (void)pthread_join(member->thread, NULL); /* it fails only for a thread that is not ours */
        team->leader->nodes += member->helper->nodes;
    }
    team->leader->signals = NULL;
}
