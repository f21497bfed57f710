/* Undo, draw and rematch: what one player asks and the other answers. */
#include "server/core/commands/command.h"
#include "server/core/pace.h"
#include "server/core/room/bot.h"
#include "server/core/room/play.h"
#include "server/core/room/report.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"
#include "server/core/session.h"

static enum error_code carry_out(struct room *room, struct offer offer)
{
    if (offer.kind == OFFER_UNDO) {
        play_undo(room, offer.keep);
    } else if (offer.kind == OFFER_DRAW) {
        play_agree_draw(room);
    } else {
        room->opener = 1 - room->opener; /* whatever swaps the last opening brought */
        play_start(room);
    }
    room_settle(room);
    return ERR_NONE;
}

static bool opponent_offers(const struct session *session, enum offer_kind kind)
{
    const struct offer *offer = &session->room->offer;

    return offer->kind != OFFER_NONE && offer->from != session->seat &&
           (kind == OFFER_NONE || kind == offer->kind);
}

static enum error_code decline(struct room *room, const char *name)
{
    room_send(room,
              &(struct message){.kind = MSG_DECLINED, .offer = room->offer.kind, .name = name},
              NULL);
    room_close_offer(room);
    room_settle(room);
    return ERR_NONE;
}

static enum error_code make_offer(struct call *call, struct offer offer)
{
    struct room *room = call->session->room;
    const struct offer *open = &room->offer;

    if (open->from == offer.from && open->kind == offer.kind)
        return ERR_NONE; /* a retry */
    if (open->from == offer.from)
        return REFUSE(call, ERR_NOT_ALLOWED, "your %s offer is still open: wait for the answer",
                      offer_names[open->kind]);
    if (open->kind != OFFER_NONE)
        return REFUSE(call, ERR_NOT_ALLOWED, "%s's %s offer is open: accept or decline it first",
                      open->from->name, offer_names[open->kind]);
    room_open_offer(room, offer);

    struct message message = report_offer(room);
    room_send(room, &message, NULL);
    if (!room->options.bot)
        return ERR_NONE;
    if (offer.kind == OFFER_DRAW && !bot_accepts_draw(room))
        return decline(room, seat_opponent(offer.from)->name);
    return carry_out(room, offer);
}

enum error_code run_undo(struct call *call)
{
    struct room *room = call->session->room;
    struct offer offer = {.kind = OFFER_UNDO, .from = call->session->seat};

    offer.keep = room->shared ? room->game.move_count - 1
                              : game_undo_target(&room->game, seat_player(offer.from));
    if (room->options.undo == UNDO_OFF)
        return REFUSE(call, ERR_NOT_ALLOWED, "this room does not allow undo");
    if (offer.keep < 0)
        return REFUSE(call, ERR_NOT_ALLOWED, "you have no move to take back");
    /* Only undo is refused, so the game can still be played to its end. */
    if (exceeds(room->action_count + 1, call->core->config.max_actions))
        return REFUSE(call, ERR_BUSY, "this game has reached its limit of %d actions: play on",
                      call->core->config.max_actions);
    if (room->shared || room->options.undo == UNDO_FREE)
        return carry_out(room, offer);
    return make_offer(call, offer);
}

enum error_code run_draw(struct call *call)
{
    struct session *session = call->session;
    struct offer offer = {.kind = OFFER_DRAW, .from = session->seat};

    if (session->room->shared || opponent_offers(session, OFFER_DRAW))
        return carry_out(session->room, offer);
    return make_offer(call, offer);
}

enum error_code run_rematch(struct call *call)
{
    struct session *session = call->session;
    struct room *room = session->room;
    struct offer offer = {.kind = OFFER_REMATCH, .from = session->seat};
    const struct seat *opponent = seat_opponent(session->seat);

    if (room->state == ROOM_WAITING)
        return REFUSE(call, ERR_NOT_PLAYING, "the other seat is empty: wait for a second player");
    if (room->state == ROOM_PLAYING)
        return REFUSE(call, ERR_NOT_ALLOWED, "the game is still running: finish it first");
    bool is_agreed = room->shared || opponent_offers(session, OFFER_REMATCH);
    if ((is_agreed || opponent->is_bot) && pace_entry(session))
        return ERR_NONE;
    if (is_agreed)
        return carry_out(room, offer);
    if (!seat_is_away(opponent))
        return make_offer(call, offer);
    session_note(session, "%s is away, so the rematch offer has lapsed.", opponent->name);
    return ERR_NONE;
}

static enum error_code check_offer(struct call *call)
{
    enum offer_kind kind = call->request.offer;

    if (opponent_offers(call->session, kind))
        return ERR_NONE;
    if (kind == OFFER_NONE)
        return REFUSE(call, ERR_NO_OFFER, "your opponent has no offer open");
    return REFUSE(call, ERR_NO_OFFER, "your opponent has no %s offer open", offer_names[kind]);
}

enum error_code run_accept(struct call *call)
{
    struct room *room = call->session->room;
    enum error_code code = check_offer(call);

    if (code != ERR_NONE || (room->offer.kind == OFFER_REMATCH && pace_entry(call->session)))
        return code;
    return carry_out(room, room->offer);
}

enum error_code run_decline(struct call *call)
{
    struct room *room = call->session->room;
    enum error_code code = check_offer(call);

    return code != ERR_NONE ? code : decline(room, call->session->name);
}
