#include "server/core/room/deadline.h"

#include "server/core/room/play.h"
#include "server/core/room/seat.h"

static int64_t first_grace_due(const struct room *room)
{
    return int64_min(room->seats[0].grace_due, room->seats[1].grace_due);
}

/* The computer's time is bounded another way: see stop_clock in play.c. */
static int64_t flag_due(struct room *room)
{
    return room->options.bot && room_seat_to_act(room)->is_bot ? NEVER
                                                               : clock_flag_due(&room->clock);
}

/* The move may have arrived and wait for its turn. So may a RESUME, from any address. */
static bool awaits_input(struct room *room)
{
    struct core *core = room->core;

    if (core->now >= int64_min(flag_due(room), first_grace_due(room)) + DEADLINE_DELAY_MAX_MS)
        return false;
    const struct session *mover = room_seat_to_act(room)->session;
    return mover && flag_due(room) <= core->now ? scheduler_is_busy_for(core, mover->origin)
                                                : scheduler_is_busy(core);
}

static void end_grace(struct room *room)
{
    for (int i = 0; i < SEAT_COUNT; i++) {
        struct seat *seat = &room->seats[i];
        if (seat->grace_due > room->core->now)
            continue;
        if (room->state == ROOM_PLAYING)
            play_forfeit(seat, ENDING_ABANDONED);
        else
            seat_vacate(seat);
    }
}

static void on_timer(struct timer *timer)
{
    struct room *room = CONTAINER_OF(timer, struct room, timer);

    if (awaits_input(room)) {
        timers_set(&room->core->deadlines, timer, room->core->now + 1);
        return;
    }
    if (flag_due(room) <= first_grace_due(room))
        play_forfeit(room_seat_to_act(room), ENDING_TIME);
    else
        end_grace(room);
}

bool deadline_open(struct room *room)
{
    return timers_register(&room->core->deadlines, &room->timer, on_timer);
}

void deadline_close(struct room *room)
{
    timers_unregister(&room->core->deadlines, &room->timer);
}

void deadline_update(struct room *room)
{
    timers_set(&room->core->deadlines, &room->timer,
               int64_min(first_grace_due(room), flag_due(room)));
}
