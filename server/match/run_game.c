/* The commands that play a game or look at it. */
#include "server/match/command.h"
#include "server/match/play.h"
#include "server/match/report.h"
#include "server/match/room.h"
#include "server/match/seat.h"
#include "server/match/wait.h"

static bool was_played_already(const struct call *call)
{
    const struct seat *seat = call->session->seat;
    const struct game *game = &seat->room->game;
    int number = call->request.move_number;

    if (!seat->played || number < 1 || number > game->move_count)
        return false;
    const struct move *move = &game->moves[number - 1];
    return point_equal(move->at, call->request.at) &&
           (seat->room->shared || move->color == seat_color(seat));
}

static enum error_code explain(struct call *call, enum verdict verdict)
{
    const struct board *board = &call->session->room->game.board;
    struct point at = call->request.at;

    switch (verdict) {
    case MOVE_OK:
        return ERR_NONE;
    case MOVE_OFF_BOARD:
        return REFUSE(call, ERR_OFF_BOARD, "that point is off the board, which runs from a1 to %s",
                      point_name((struct point){board->size - 1, board->size - 1}).text);
    case MOVE_OCCUPIED:
        return REFUSE(call, ERR_OCCUPIED, "%s already holds a %s stone", point_name(at).text,
                      color_names[board_at(board, at)]);
    case MOVE_GAME_OVER:
        return refuse_unless_playing(call);
    default:
        return REFUSE(call, ERR_BUSY, "the server is out of memory: try again later");
    }
}

static enum error_code place_stone(struct call *call)
{
    struct room *room = call->session->room;
    int number = call->request.move_number;
    enum error_code code = refuse_unless_playing(call);

    if (code != ERR_NONE)
        return code;
    if (number != 0 && number != room->game.move_count + 1)
        return REFUSE(call, ERR_STALE, "the position has changed: the next move is %d, not %d",
                      room->game.move_count + 1, number);
    if (room_seat_to_act(room)->session != call->session)
        return REFUSE(call, ERR_NOT_YOUR_TURN, "it is %s's turn: wait for their move",
                      room_seat_to_act(room)->name);
    code = explain(call, play_move(room, call->request.at));
    room_settle(room);
    return code;
}

enum error_code run_move(struct call *call)
{
    enum error_code code = was_played_already(call) ? ERR_NONE : place_stone(call);

    if (code == ERR_NONE) {
        text_copy(call->argument, sizeof call->argument, point_name(call->request.at).text);
        call->reply.argument = call->argument;
    }
    return code;
}

enum error_code run_resign(struct call *call)
{
    play_forfeit(seat_acting_for(call->session), ENDING_RESIGN);
    room_settle(call->session->room);
    return ERR_NONE;
}

enum error_code run_wait(struct call *call)
{
    call->reply_is_held = true;
    wait_begin(call->session, call->request.until_over ? WAIT_OVER : WAIT_TURN);
    return ERR_NONE;
}

enum error_code run_board(struct call *call)
{
    struct session *session = call->session;
    enum board_request request = call->request.board;

    if (request == BOARD_ONCE && !session->room)
        return REFUSE(call, ERR_NOT_IN_ROOM, "you are in no room: JOIN or WATCH one first");
    if (request != BOARD_ONCE)
        session->board_on = request == BOARD_ON;
    if (request != BOARD_OFF && session->room)
        report_board(session->room, session);
    return ERR_NONE;
}

enum error_code run_state(struct call *call)
{
    report_state(call->session->room, call->session);
    return ERR_NONE;
}
