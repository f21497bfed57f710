#include "server/core/tournament/outcome.h"

#include "server/core/names.h"
#include "server/core/room/play.h"
#include "server/core/room/room.h"
#include "server/core/tournament/entrants.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

static const enum match_result results[] = {
    [COLOR_NONE] = RESULT_DRAW, [COLOR_BLACK] = RESULT_BLACK, [COLOR_WHITE] = RESULT_WHITE};

static void settle(struct tournament *tournament, struct match *match, enum match_result result,
                   enum result_source source)
{
    match->result = result;
    match->source = source;
    save_match(tournament, match);
    tournament_note_change(tournament);
    if (source == BY_PLAY)
        return;
    tell_award(tournament->entrants[match->black], match);
    tell_award(tournament->entrants[match->white], match);
}

static void note_absence(struct entrant *entrant)
{
    if (entrant->attendance == ATTENDANCE_IN && !entrant->level)
        entrant_set_attendance(entrant, ATTENDANCE_ABSENT);
}

/* The player who opens has the pairing's Black, and keeps the seat whatever is swapped. */
static struct seat *seat_of(struct room *room, enum color paired_as)
{
    return &room->seats[room->opener ^ (paired_as == COLOR_WHITE)];
}

/* Someone who has gone home may well have left their program running. */
static bool has_lost_by_absence(const struct seat *loser)
{
    const struct game *game = &loser->room->game;
    bool has_moved = false;

    for (int i = 0; i < game->move_count; i++)
        has_moved |= game->moves[i].player == seat_player(loser);
    return game->result.ending == ENDING_ABANDONED ||
           (game->result.ending == ENDING_TIME && (!has_moved || seat_is_away(loser)));
}

static void record(struct tournament *tournament, struct match *match, struct room *room)
{
    const struct result *result = &room->game.result;

    if (result->ending == ENDING_ABORTED) { /* by the host: it is played again */
        match->game = 0;
        match->ready = UNTIMED;
        match->is_called = false;
        settle(tournament, match, RESULT_PENDING, BY_PLAY);
        return;
    }
    if (result->winner == COLOR_NONE) {
        settle(tournament, match, RESULT_DRAW, BY_PLAY);
        return;
    }
    const struct seat *winner = room_seat(room, result->winner);
    bool black_won = winner == seat_of(room, COLOR_BLACK);
    settle(tournament, match, black_won ? RESULT_BLACK : RESULT_WHITE, BY_PLAY);
    if (has_lost_by_absence(seat_opponent(winner)))
        note_absence(tournament->entrants[black_won ? match->white : match->black]);
}

void outcome_record_game(struct room *room)
{
    struct core *core = room->core;
    struct tournament *tournament =
        room->tournament ? tournament_find(core, room->tournament) : NULL;

    for (int i = tournament ? tournament->round_start : 0;
         tournament && i < tournament->match_count; i++)
        if (match_is_running(&tournament->matches[i]) &&
            tournament->matches[i].game == room->game_number)
            record(tournament, &tournament->matches[i], room);

    /* A board may be waiting for one of the two. */
    for (int i = 0; i < SEAT_COUNT; i++) {
        struct entrant *entrant = names_find_entrant(core, room->seats[i].name);
        if (entrant)
            task_wake(&entrant->tournament->task);
    }
}

void outcome_forfeit(struct tournament *tournament, struct match *match, bool black_came,
                     bool white_came)
{
    enum match_result result = white_came ? RESULT_WHITE : RESULT_NONE;

    settle(tournament, match, black_came ? RESULT_BLACK : result, BY_FORFEIT);
    if (!black_came)
        note_absence(tournament->entrants[match->black]);
    if (!white_came)
        note_absence(tournament->entrants[match->white]);
}

/* NULL unless its game is running. */
static struct room *room_of(const struct tournament *tournament, const struct match *match)
{
    struct room *room = match_is_running(match) ? room_find(tournament->core, match->room) : NULL;

    return room && room->state == ROOM_PLAYING && room->game_number == match->game ? room : NULL;
}

void outcome_rule(struct tournament *tournament, struct match *match, enum color winner)
{
    struct room *room = room_of(tournament, match);

    if (room)
        play_decide(room, winner == COLOR_NONE ? COLOR_NONE : seat_color(seat_of(room, winner)));
    else
        settle(tournament, match, results[winner], BY_RULING);
}

void outcome_void(struct tournament *tournament, struct match *match)
{
    match->game = 0;
    settle(tournament, match, RESULT_NONE, BY_PLAY);
}

void outcome_resign(const struct entrant *entrant)
{
    const struct match *match = entrant_next_match(entrant);
    struct room *room = match ? room_of(entrant->tournament, match) : NULL;

    if (room)
        play_forfeit(seat_of(room, match->black == entrant->index ? COLOR_BLACK : COLOR_WHITE),
                     ENDING_RESIGN);
}
