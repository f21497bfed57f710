#include "server/core/commands/game.h"

#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/seat.h"
#include "server/core/room/wait.h"

static bool was_played_already(const struct call *call)
{
    const struct seat *seat = call->session->seat;
    const struct game *game = &seat->room->game;
    int64_t number = call->request.number;

    if (!seat->played || number < 1 || number > game->move_count)
        return false;
    const struct played_move *played = &game->moves[number - 1];
    return point_equal(played->move.at, call->request.action.at) &&
           (seat->room->shared || played->player == seat_player(seat));
}

static bool explain_ban(struct call *call, const struct game *game, struct point at)
{
    struct buffer lines = {0};
    struct buffer words = {0};
    struct foul foul;

    renju_explain(&game->board, at, &foul);
    for (int i = 0; i < foul.line_count; i++) {
        buffer_add_text(&lines, i > 0 ? "+" : "");
        point_set_write(&lines, &foul.lines[i]);
    }
    foul_write(&words, &foul, call->session->types_numbers);
    bool result = REFUSE(call, DETAIL_FORBIDDEN, point_name(at).text, ban_names[foul.ban],
                         buffer_text(&lines), buffer_text(&words));
    buffer_free(&lines);
    buffer_free(&words);
    return result;
}

/* Which rule of the opening the action has broken. Each of these details has one value. */
static enum detail find_broken_rule(const struct room *room, enum verdict verdict,
                                    struct buffer *value)
{
    const struct guide *guide = &room->guide;
    int middle = room->game.options.size / 2;

    if (verdict == MOVE_NOT_PROPOSED) {
        point_set_write(value, &guide->choices);
        return DETAIL_NOT_PROPOSED;
    }
    if (verdict == MOVE_WRONG_COUNT) {
        buffer_add_number(value, guide->proposals);
        return DETAIL_PROPOSAL_COUNT;
    }
    if (verdict != MOVE_OUTSIDE_ZONE) {
        message_write_actions(value, guide->can);
        return DETAIL_OPENING_STEP;
    }
    if (guide->zone.inside == 1) {
        buffer_add_text(value, point_name((struct point){middle, middle}).text);
        return DETAIL_PLAY_CENTRE;
    }
    buffer_add_number(value, guide->zone.inside ? guide->zone.inside : guide->zone.outside);
    return guide->zone.inside ? DETAIL_PLAY_INSIDE : DETAIL_PLAY_OUTSIDE;
}

static bool explain_opening(struct call *call, enum verdict verdict)
{
    const struct room *room = call->session->room;
    struct buffer value = {0};
    struct buffer words = {0};

    if (!room->guide.can)
        return REFUSE(call, DETAIL_NO_OPENING);
    enum detail detail = find_broken_rule(room, verdict, &value);
    report_choices(&words, &room->game, &room->guide, call->session->types_numbers);
    bool result = REFUSE(call, detail, buffer_text(&value), buffer_text(&words));
    buffer_free(&value);
    buffer_free(&words);
    return result;
}

static bool explain(struct call *call, struct ruling ruling)
{
    const struct game *game = &call->session->room->game;
    int last = game->options.size - 1;

    switch (ruling.verdict) {
    case MOVE_OK:
        return true;
    case MOVE_GAME_OVER:
        return REFUSE(call, DETAIL_GAME_OVER);
    case MOVE_OFF_BOARD:
        return REFUSE(call, DETAIL_OFF_BOARD, "a1", point_name((struct point){last, last}).text);
    case MOVE_OCCUPIED:
        return REFUSE(call, DETAIL_OCCUPIED, point_name(ruling.at).text,
                      color_names[board_at(&game->board, ruling.at)]);
    case MOVE_FORBIDDEN:
        return explain_ban(call, game, ruling.at);
    case MOVE_SYMMETRIC:
        if (point_equal(ruling.at, ruling.other))
            return REFUSE(call, DETAIL_POINT_TWICE);
        return REFUSE(call, DETAIL_SYMMETRIC, point_name(ruling.at).text,
                      point_name(ruling.other).text);
    case MOVE_NO_PASSING:
        return REFUSE(call, DETAIL_NO_PASSING);
    case MOVE_EARLY_PASS:
        return REFUSE(call, DETAIL_EARLY_PASS);
    case MOVE_NO_MEMORY:
        return refuse_for_memory(call);
    default:
        return explain_opening(call, ruling.verdict);
    }
}

bool run_action(struct call *call)
{
    struct room *room = call->session->room;
    int64_t number = call->request.number;

    if (was_played_already(call))
        return true;
    if (!check_playing(call))
        return false;
    if (number != 0 && number != room->game.move_count + 1)
        return REFUSE(call, DETAIL_STALE, refusal_number(room->game.move_count + 1).text,
                      refusal_number(number).text);
    if (room_seat_to_act(room)->session != call->session)
        return REFUSE(call, DETAIL_NOT_YOUR_TURN, room_seat_to_act(room)->name);
    return explain(call, play_act(room, &call->request.action));
}

bool run_move(struct call *call)
{
    struct point at = call->request.action.at;

    /* A move with n= comes from a program, whose own user may well type letters. */
    if (!point_is_pass(at) && call->request.number == 0)
        call->session->types_numbers = call->request.in_numbers;
    if (!run_action(call))
        return false;
    text_copy(call->argument, sizeof call->argument, point_name(at).text);
    call->reply.argument = call->argument;
    return true;
}

bool run_resign(struct call *call)
{
    play_forfeit(seat_acting_for(call->session), ENDING_RESIGN);
    return true;
}

bool run_abort(struct call *call)
{
    struct room *room = call->session->room;

    if (room->tournament)
        return REFUSE(call, DETAIL_TOURNAMENT_GAME);
    if (room->game.move_count >= 2)
        return REFUSE(call, DETAIL_TOO_LATE_TO_ABORT);
    play_end_drawn(room, ENDING_ABORTED);
    return true;
}

bool run_wait(struct call *call)
{
    static const enum awaited awaited[] = {[WAIT_FOR_TURN] = AWAIT_TURN,
                                           [WAIT_FOR_OVER] = AWAIT_OVER,
                                           [WAIT_FOR_GAME] = AWAIT_GAME,
                                           [WAIT_FOR_REVIEW] = AWAIT_REVIEW};
    struct session *session = call->session;

    if (call->request.goal < WAIT_FOR_GAME && !session->room && !wait_is_behind(session))
        return REFUSE(call, DETAIL_NOT_IN_ROOM);
    call->reply.argument = wait_begin(session, awaited[call->request.goal]);
    return true;
}

bool run_board(struct call *call)
{
    struct session *session = call->session;
    enum toggle request = call->request.toggle;

    if (request == TOGGLE_ONCE && !session->room)
        return REFUSE(call, DETAIL_NOT_IN_ROOM);
    if (request != TOGGLE_ONCE)
        session->board_on = request == TOGGLE_ON;
    if (request == TOGGLE_ON && session->room)
        session->room->watchers_want_boards = true;
    if (request != TOGGLE_OFF && session->room)
        report_board(session->room, session);
    return true;
}

bool run_state(struct call *call)
{
    report_state(call->session->room, call->session);
    return true;
}
