#include "server/core/commands/offer.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/core/output.h"
#include "server/core/pace.h"
#include "server/core/room/bot.h"
#include "server/core/room/broadcast.h"
#include "server/core/room/offer.h"
#include "server/core/room/play.h"
#include "server/core/room/room.h"

/* The one step of an agreed offer that can fail, and so the first. */
static bool adopt_terms(struct call *call, const struct room_options *terms)
{
    struct room *room = call->session->room;

    if (!room_set_options(room, terms))
        return refuse_for_memory(call);
    if (terms->bot)
        bot_name_seat(seat_opponent(call->session->seat));
    return true;
}

static bool carry_out(struct room *room, enum offer_kind kind, int keep)
{
    if (kind == OFFER_UNDO)
        play_undo(room, keep);
    else if (kind == OFFER_DRAW)
        play_end_drawn(room, ENDING_AGREED);
    else
        play_rematch(room, kind == OFFER_TERMS);
    return true;
}

static bool accept_offer(struct room *room)
{
    struct offer offer = room->offer;

    offer_close(room);
    return carry_out(room, offer.kind, offer.keep);
}

static void decline_offer(struct room *room, const char *name)
{
    room_send(room,
              &(struct message){.kind = MSG_DECLINED, .offer = room->offer.kind, .name = name},
              NULL);
    offer_close(room);
}

static bool opponent_offers(const struct session *session, enum offer_kind kind)
{
    const struct offer *offer = &session->room->offer;

    return offer->kind != OFFER_NONE && offer->from != session->seat &&
           (kind == OFFER_NONE || kind == offer->kind);
}

static uint64_t find_occasion(const struct room *room, const struct room_options *terms)
{
    struct buffer *written = &room->core->scratch;

    buffer_clear(written);
    buffer_printf(written, "%" PRId64 " %d", room->game_number, room->action_count);
    if (terms)
        options_write_public(written, terms);
    return name_hash(buffer_text(written), 0);
}

/* `terms` is NULL unless the offer is of other terms. */
static bool check_may_offer(struct call *call, enum offer_kind kind,
                            const struct room_options *terms)
{
    const struct rebuff *rebuff = &call->session->seat->rebuffs[kind];
    int64_t left_ms = rebuff->until - call->core->now;

    if (!check_unmuted(call))
        return false;
    if (left_ms <= 0 || rebuff->occasion != find_occasion(call->session->room, terms))
        return true;
    return REFUSE(call, DETAIL_OFFER_DECLINED, offer_names[kind],
                  refusal_number((left_ms + 999) / 1000).text);
}

/* The computer answers at once. */
static bool open_offer(struct room *room, struct offer offer)
{
    offer_open(room, offer);
    if (!room->options.bot)
        return true;
    if (offer.kind != OFFER_DRAW || bot_accepts_draw(room))
        return accept_offer(room);
    decline_offer(room, seat_opponent(offer.from)->name);
    return true;
}

static bool offer_in_game(struct call *call, struct offer offer)
{
    struct room *room = call->session->room;
    const struct offer *open = &room->offer;

    if (open->from == offer.from && open->kind == offer.kind)
        return true; /* a retry */
    if (open->from == offer.from)
        return REFUSE(call, DETAIL_OWN_OFFER_OPEN, offer_names[open->kind]);
    if (open->kind != OFFER_NONE)
        return REFUSE(call, DETAIL_OFFER_OPEN, open->from->name, offer_names[open->kind]);
    return check_may_offer(call, offer.kind, NULL) && open_offer(room, offer);
}

bool run_undo(struct call *call)
{
    struct room *room = call->session->room;
    struct offer offer = {.kind = OFFER_UNDO, .from = call->session->seat};
    int max_actions = call->core->config.max_actions;

    offer.keep = room->shared ? room->game.move_count - 1
                              : game_undo_target(&room->game, seat_player(offer.from));
    if (room->options.undo == UNDO_OFF)
        return REFUSE(call, DETAIL_UNDO_OFF);
    if (offer.keep < 0)
        return REFUSE(call, DETAIL_NOTHING_TO_UNDO);
    /* Only undo is refused, so the game can still be played to its end. */
    if (exceeds(room->action_count + 1, max_actions))
        return REFUSE(call, DETAIL_ACTION_LIMIT, refusal_number(max_actions).text);
    if (room->shared || room->options.undo == UNDO_FREE)
        return carry_out(room, OFFER_UNDO, offer.keep);
    return offer_in_game(call, offer);
}

bool run_draw(struct call *call)
{
    struct session *session = call->session;

    if (session->room->shared)
        return carry_out(session->room, OFFER_DRAW, 0);
    if (opponent_offers(session, OFFER_DRAW))
        return accept_offer(session->room);
    return offer_in_game(call, (struct offer){.kind = OFFER_DRAW, .from = session->seat});
}

/* Takes the place of any offer that is open. It owns `offer.terms` from here on. */
static bool offer_game(struct session *session, struct offer offer)
{
    struct room *room = session->room;
    const struct seat *opponent = seat_opponent(offer.from);

    /* A client that knows nothing of terms must not go on waiting for its answer. And with the
     * opponent away, it would see no sign that their terms have lapsed. */
    if (opponent_offers(session, OFFER_REMATCH) ||
        (seat_is_away(opponent) && !session->wants_details &&
         opponent_offers(session, OFFER_TERMS)))
        decline_offer(room, session->name);
    offer_review(room, OFFER_IS_REPLACED);
    if (seat_is_away(opponent)) {
        free(offer.terms);
        session_send(session, &(struct message){
                                  .kind = MSG_LAPSED, .offer = offer.kind, .name = session->name});
        session_note(session, "%s is away, so the rematch offer has lapsed.", opponent->name);
    } else {
        open_offer(room, offer);
    }
    if (room->offer.terms && !opponent->session->wants_details)
        session_note(opponent->session,
                     "%s offers a game on other terms: ACCEPT terms, or DECLINE.", session->name);
    return true;
}

static bool offer_same_terms(struct call *call)
{
    struct session *session = call->session;
    struct room *room = session->room;
    bool is_agreed = opponent_offers(session, OFFER_REMATCH);

    if ((is_agreed || room->shared || room->options.bot) && pace_entry(session))
        return true;
    if (room->shared)
        return carry_out(room, OFFER_REMATCH, 0);
    if (is_agreed)
        return accept_offer(room);
    if (room->offer.kind == OFFER_REMATCH)
        return true; /* a retry */
    return check_may_offer(call, OFFER_REMATCH, NULL) &&
           offer_game(session, (struct offer){.kind = OFFER_REMATCH, .from = session->seat});
}

static bool offer_terms_to_person(struct call *call, const struct room_options *terms)
{
    const struct offer *open = &call->session->room->offer;
    struct offer offer = {.kind = OFFER_TERMS, .from = call->session->seat};

    if (open->terms && open->from == offer.from && options_are_alike(open->terms, terms))
        return true; /* a retry */
    if (!check_may_offer(call, OFFER_TERMS, terms))
        return false;
    offer.terms = malloc(sizeof *offer.terms);
    if (!offer.terms)
        return refuse_for_memory(call);
    *offer.terms = *terms;
    return offer_game(call->session, offer);
}

static bool offer_other_terms(struct call *call, const struct room_options *terms)
{
    struct session *session = call->session;
    struct room *room = session->room;

    /* With set-up stones the OFFER line is long, and everyone in the room must read it. */
    if (pace_entry(session))
        return true;
    pace_bytes(session->origin, call->length + strlen(room->terms));
    if (!room->shared && !room->options.bot)
        return offer_terms_to_person(call, terms);
    if (!adopt_terms(call, terms))
        return false;
    if (room->options.bot)
        room_send(
            room,
            &(struct message){
                .kind = MSG_OFFER, .offer = OFFER_TERMS, .name = session->name, .options = terms},
            NULL);
    return carry_out(room, OFFER_TERMS, 0);
}

static bool check_may_be_rated(struct call *call, const struct room_options *terms)
{
    const struct seat *own = call->session->seat;
    const struct seat *other = seat_opponent(own);

    if (terms->rated && own->room->shared)
        return REFUSE(call, DETAIL_RATED_ALONE);
    return !terms->rated || (check_signed_in(call, own->name, own->signed_in) &&
                             check_signed_in(call, other->name, other->signed_in));
}

bool run_rematch(struct call *call)
{
    struct room *room = call->session->room;
    struct room_options *terms = &call->request.options;
    bool names_terms = terms->named != 0;

    if (names_terms && !options_amend(&room->options, terms, &call->refusal))
        return call->refusal.detail == DETAIL_NO_MEMORY && refuse_for_memory(call);
    if (room->tournament)
        return REFUSE(call, DETAIL_TOURNAMENT_GAME);
    if (room->state == ROOM_WAITING)
        return REFUSE(call, DETAIL_NO_OPPONENT);
    if (room->state == ROOM_PLAYING)
        return REFUSE(call, DETAIL_GAME_RUNNING);
    if (!check_may_be_rated(call, names_terms ? terms : &room->options))
        return false;
    if (names_terms && !options_are_alike(&room->options, terms))
        return offer_other_terms(call, terms);
    return offer_same_terms(call);
}

static bool check_offer(struct call *call)
{
    enum offer_kind kind = call->request.offer;

    if (opponent_offers(call->session, kind))
        return true;
    return kind == OFFER_NONE ? REFUSE(call, DETAIL_NO_OFFER)
                              : REFUSE(call, DETAIL_NO_SUCH_OFFER, offer_names[kind]);
}

bool run_accept(struct call *call)
{
    struct room *room = call->session->room;
    enum offer_kind named = call->request.offer;

    /* A script that says ACCEPT after every game must not agree to other rules unawares. */
    if (opponent_offers(call->session, OFFER_TERMS) &&
        (named == OFFER_NONE || named == OFFER_REMATCH))
        return REFUSE(call, DETAIL_OTHER_TERMS, room->offer.from->name);
    if (!check_offer(call))
        return false;
    if (offer_is_of_a_game(room->offer.kind) && pace_entry(call->session))
        return true;
    return (!room->offer.terms || adopt_terms(call, room->offer.terms)) && accept_offer(room);
}

bool run_decline(struct call *call)
{
    struct room *room = call->session->room;
    const struct offer *offer = &room->offer;

    if (!check_offer(call))
        return false;
    offer->from->rebuffs[offer->kind] = (struct rebuff){
        call->core->now + DECLINED_OFFER_WAIT_S * 1000L, find_occasion(room, offer->terms)};
    decline_offer(room, call->session->name);
    return true;
}
