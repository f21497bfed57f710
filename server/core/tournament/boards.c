#include "server/core/tournament/boards.h"

#include <inttypes.h>

#include "server/core/club/powers.h"
#include "server/core/room/entry.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"
#include "server/core/suspend.h"
#include "server/core/tournament/outcome.h"
#include "server/core/tournament/report.h"
#include "server/core/tournament/save.h"
#include "server/core/tournament/tournament.h"

enum { BOARDS_PER_STEP = 8, COMMANDS_RECHECK_MS = 10, MEMORY_RETRY_MS = 1000 };

/* Rising: a pair is as ready as the later of its two. */
enum readiness { READY, HAS_COMMANDS, IN_OTHER_GAME, DISCONNECTED };

static bool is_in_game(const struct session *session)
{
    return session->seat && session->room->state == ROOM_PLAYING;
}

static enum readiness readiness_of(const struct entrant *entrant)
{
    const struct session *session = entrant_session(entrant);

    if (!session)
        return entrant->level ? READY : DISCONNECTED;
    if (is_in_game(session))
        return IN_OTHER_GAME;
    /* What a script has left of its last game's moves must not land in the next. */
    return lines_ready(&session->input) && !session_is_in_wait(session) ? HAS_COMMANDS : READY;
}

/* Only a seat in a running game stays: its player has left it for another connection. */
static void give_up_seats(struct core *core, const char *name)
{
    for (struct seat *seat; (seat = seat_find_idle(core, name));)
        seat_give_up(seat);
}

static void fetch(const struct entrant *entrant)
{
    struct session *session = entrant_session(entrant);

    if (!session)
        return;
    if (is_in_game(session))
        powers_interrupt(session->room);
    if (session->room && !session->seat)
        room_remove_watcher(session);
    give_up_seats(session->core, session->name);
    wait_cancel(session);
}

/* Such as cup-2-5 for round 2, board 5. Someone may have had that name before the tournament did.
 */
static void name_room(const struct tournament *tournament, struct match *match)
{
    struct core *core = tournament->core;
    struct problem problem;

    text_format(match->room, sizeof match->room, "%s-%d-%d%s", tournament->name, match->round,
                match->board, match->leg > 1 ? "b" : "");
    while (room_find(core, match->room) || !name_check(match->room, &problem))
        text_format(match->room, sizeof match->room, "board%" PRId64, ++core->last_unnamed_room);
}

static struct room *open_room(const struct tournament *tournament, struct match *match, int level)
{
    struct room_options options = tournament->options;

    if (level) {
        options.bot = level;
        options.named |= 1U << OPTION_BOT;
        options.rated = false;
    }
    name_room(tournament, match);
    struct room *room = room_new(tournament->core, match->room, &options);
    if (room)
        room->tournament = tournament->name;
    return room;
}

/* The room does not count against --max-rooms, or a full server could stop a tournament. */
static bool start_game(struct tournament *tournament, struct match *match)
{
    const struct entrant *players[] = {tournament->entrants[match->black],
                                       tournament->entrants[match->white]};
    struct session *sessions[] = {entrant_session(players[0]), entrant_session(players[1])};

    for (int i = 0; i < SEAT_COUNT; i++)
        fetch(players[i]);
    rooms_settle(tournament->core);
    struct room *room = open_room(tournament, match, players[0]->level + players[1]->level);
    if (!room)
        return false;
    for (int i = 0; i < SEAT_COUNT; i++)
        tell_pairing(players[i], match);
    entry_seat_pair(room, sessions);
    match->game = room->game_number;
    save_match(tournament, match);
    tournament_note_change(tournament);
    return true;
}

static void call_players(const struct tournament *tournament, struct match *match)
{
    if (match->is_called)
        return;
    match->is_called = true;
    tell_call(tournament->entrants[match->black], match);
    tell_call(tournament->entrants[match->white], match);
}

/* Returns when the match is next due, or UNTIMED if it has started or been forfeited. */
static int64_t serve(struct tournament *tournament, struct match *match)
{
    const struct entrant *black = tournament->entrants[match->black];
    const struct entrant *white = tournament->entrants[match->white];
    int64_t now = tournament->core->now;
    int64_t deadline = match->ready + tournament->settings.noshow_s * 1000L;

    if (black->attendance != ATTENDANCE_IN || white->attendance != ATTENDANCE_IN) {
        outcome_forfeit(tournament, match, black->attendance == ATTENDANCE_IN,
                        white->attendance == ATTENDANCE_IN);
        return UNTIMED;
    }
    if (match->ready > now)
        return match->ready;

    enum readiness of_black = readiness_of(black);
    enum readiness of_white = readiness_of(white);
    enum readiness both = of_black > of_white ? of_black : of_white;
    if (both == HAS_COMMANDS && now < deadline)
        return now + COMMANDS_RECHECK_MS;
    if (both != READY && now < deadline) {
        call_players(tournament, match);
        return deadline;
    }
    if (both != DISCONNECTED)
        return start_game(tournament, match) ? UNTIMED : now + MEMORY_RETRY_MS;
    outcome_forfeit(tournament, match, of_black != DISCONNECTED, of_white != DISCONNECTED);
    return UNTIMED;
}

/* The players get a moment to see how their first game has ended. */
static int64_t leg_pause_ms(const struct tournament *tournament, const struct match *match)
{
    int pause_s = tournament->settings.pause_s;

    if (match->leg == 1)
        return 0;
    return 1000L * (pause_s == PAUSE_MANUAL ? LEG_PAUSE_MAX_S : int_min(pause_s, LEG_PAUSE_MAX_S));
}

int64_t boards_serve(struct tournament *tournament)
{
    int64_t now = tournament->core->now;
    int64_t due = NEVER;
    int served = 0;

    for (int i = tournament->round_start; i < tournament->match_count; i++) {
        struct match *match = &tournament->matches[i];
        if (!match_is_waiting(match) ||
            (match->leg > 1 && i > 0 && match[-1].result == RESULT_PENDING))
            continue;
        if (served == BOARDS_PER_STEP)
            return now;
        if (match->ready == UNTIMED)
            match->ready = now + leg_pause_ms(tournament, match);
        int64_t next = serve(tournament, match);
        served += next == UNTIMED;
        due = next == UNTIMED ? due : int64_min(due, next);
    }
    return due;
}
