/* The commands that play a game or look at it. */
#include "server/core/commands/command.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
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

static enum error_code explain_ban(struct call *call, const struct game *game, struct point at)
{
    struct buffer words = {0};
    struct foul foul;

    renju_explain(&game->board, at, &foul);
    foul_write(&words, &foul);
    problem_format(&call->problem, "Black may not play %s, which makes %s", point_name(at).text,
                   buffer_text(&words));
    buffer_free(&words);
    return ERR_FORBIDDEN;
}

static enum error_code explain_opening(struct call *call, const struct game *game)
{
    struct buffer words = {0};
    const struct guide *guide = &call->session->room->guide;

    if (!guide->can)
        return REFUSE(call, ERR_NOT_ALLOWED, "no opening rule is in force: place a stone");
    report_choices(&words, game, guide);
    problem_format(&call->problem, "now you must %s", buffer_text(&words));
    buffer_free(&words);
    return ERR_NOT_ALLOWED;
}

static enum error_code explain(struct call *call, struct ruling ruling)
{
    const struct game *game = &call->session->room->game;
    int last = game->options.size - 1;

    switch (ruling.verdict) {
    case MOVE_OK:
        return ERR_NONE;
    case MOVE_GAME_OVER:
        return refuse_unless_playing(call);
    case MOVE_OFF_BOARD:
        return REFUSE(call, ERR_OFF_BOARD, "that point is off the board, which runs from a1 to %s",
                      point_name((struct point){last, last}).text);
    case MOVE_OCCUPIED:
        return REFUSE(call, ERR_OCCUPIED, "%s already holds a %s stone", point_name(ruling.at).text,
                      color_names[board_at(&game->board, ruling.at)]);
    case MOVE_FORBIDDEN:
        return explain_ban(call, game, ruling.at);
    case MOVE_SYMMETRIC:
        if (point_equal(ruling.at, ruling.other))
            return REFUSE(call, ERR_NOT_ALLOWED, "a point is listed twice: change one");
        return REFUSE(call, ERR_NOT_ALLOWED, "%s and %s are the same move by symmetry: change one",
                      point_name(ruling.at).text, point_name(ruling.other).text);
    case MOVE_NO_PASSING:
        return REFUSE(call, ERR_NOT_ALLOWED, "only renju allows a pass: place a stone");
    case MOVE_EARLY_PASS:
        return REFUSE(call, ERR_NOT_ALLOWED, "no pass in the first three moves, or in an opening");
    case MOVE_NO_MEMORY:
        return refuse_for_memory(call);
    default:
        return explain_opening(call, game);
    }
}

enum error_code run_action(struct call *call)
{
    struct room *room = call->session->room;
    int64_t number = call->request.number;

    if (was_played_already(call))
        return ERR_NONE;
    enum error_code code = refuse_unless_playing(call);
    if (code != ERR_NONE)
        return code;
    if (number != 0 && number != room->game.move_count + 1)
        return REFUSE(call, ERR_STALE, "the position has changed: the next move is %d, not %d",
                      room->game.move_count + 1, (int)number);
    if (room_seat_to_act(room)->session != call->session)
        return REFUSE(call, ERR_NOT_YOUR_TURN, "it is %s's turn: wait for their move",
                      room_seat_to_act(room)->name);
    code = explain(call, play_act(room, &call->request.action));
    room_settle(room);
    return code;
}

enum error_code run_move(struct call *call)
{
    enum error_code code = run_action(call);

    if (code == ERR_NONE) {
        text_copy(call->argument, sizeof call->argument, point_name(call->request.action.at).text);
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
    call->reply.argument =
        wait_begin(call->session, call->request.until_over ? AWAIT_OVER : AWAIT_TURN);
    return ERR_NONE;
}

enum error_code run_board(struct call *call)
{
    struct session *session = call->session;
    enum toggle request = call->request.toggle;

    if (request == TOGGLE_ONCE && !session->room)
        return REFUSE(call, ERR_NOT_IN_ROOM, "you are in no room: JOIN or WATCH one first");
    if (request != TOGGLE_ONCE)
        session->board_on = request == TOGGLE_ON;
    if (request == TOGGLE_ON && session->room)
        session->room->watchers_want_boards = true;
    if (request != TOGGLE_OFF && session->room)
        report_board(session->room, session);
    return ERR_NONE;
}

enum error_code run_state(struct call *call)
{
    report_state(call->session->room, call->session);
    return ERR_NONE;
}
