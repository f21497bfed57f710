#include "server/core/results.h"

#include <inttypes.h>

#include "server/core/club/ratings.h"
#include "server/core/pace.h"
#include "server/core/room/seating.h"
#include "server/core/tournament/outcome.h"

static void log_result(struct room *room)
{
    const struct result *result = &room->game.result;

    core_log(room->core, LOG_NEWS,
             "game %" PRId64 " in %s: black=%s white=%s result=%s reason=%s moves=%d",
             room->game_number, room->name, room_seat(room, COLOR_BLACK)->name,
             room_seat(room, COLOR_WHITE)->name, winner_names[result->winner],
             ending_names[result->ending], room->game.move_count);
}

void results_record(struct room *room)
{
    log_result(room);
    ratings_record(room);
    outcome_record_game(room);
    /* The game stays on the disk for good, which counts against both players' addresses. */
    for (int i = 0; i < SEAT_COUNT; i++)
        pace_bytes(room->seats[i].origin, strlen(room->terms) + buffer_length(&room->history));
    room->core->game_has_ended = true;
}
