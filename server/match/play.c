#include "server/match/play.h"

#include <inttypes.h>

#include "server/match/report.h"
#include "server/match/room.h"
#include "server/match/seat.h"
#include "server/match/wait.h"

static void tell_all(struct room *room, struct message message)
{
    room_send(room, &message, NULL);
}

static void begin_turn(struct room *room)
{
    seats_restart_grace(room);
    tell_all(room, report_turn(room));
    report_board_to_subscribers(room);
}

void play_start(struct room *room)
{
    game_start(&room->game, &room->options.game);
    room->game_number = ++room->match->last_game;
    room->state = ROOM_PLAYING;
    room->offer = (struct offer){0};
    for (int i = 0; i < SEAT_COUNT; i++)
        room->seats[i].played = true;
    LIST_EACH (link, &room->watchers)
        CONTAINER_OF(link, struct session, in_audience)->saw_game_end = false;
    seats_review_names(room);
    tell_all(room, report_start(room));
    begin_turn(room);
}

static void conclude(struct room *room)
{
    const struct result *result = &room->game.result;

    room->state = ROOM_OVER;
    room->offer = (struct offer){0};
    if (result->winner == COLOR_NONE)
        room->draws++;
    else
        room_seat(room, result->winner)->wins++;
    seats_review_names(room);
    seats_restart_grace(room);
    match_log(room->match, "game %" PRId64 " in %s: black=%s white=%s result=%s reason=%s moves=%d",
              room->game_number, room->name, room_seat(room, COLOR_BLACK)->name,
              room_seat(room, COLOR_WHITE)->name, winner_names[result->winner],
              ending_names[result->ending], room->game.move_count);

    tell_all(room, report_over(room));
    tell_all(room, report_score(room));
    report_board_to_subscribers(room);
    wait_release_all(room);
}

enum verdict play_move(struct room *room, struct point at)
{
    const struct seat *mover = room_seat_to_act(room);
    enum verdict verdict = game_play(&room->game, at);

    if (verdict != MOVE_OK)
        return verdict;
    if (room->offer.kind == OFFER_UNDO || room->offer.from != mover)
        room->offer = (struct offer){0};
    tell_all(room, report_move(room, room->game.move_count));
    if (game_is_over(&room->game))
        conclude(room);
    else
        begin_turn(room);
    return MOVE_OK;
}

void play_undo(struct room *room, int keep)
{
    game_undo(&room->game, keep);
    if (room->offer.kind == OFFER_UNDO)
        room->offer = (struct offer){0};
    tell_all(room, (struct message){.kind = MSG_UNDONE, .number = keep});
    begin_turn(room);
}

void play_forfeit(struct seat *loser, enum ending ending)
{
    game_end(&loser->room->game, ending, color_other(seat_color(loser)));
    conclude(loser->room);
}

void play_agree_draw(struct room *room)
{
    game_end(&room->game, ENDING_AGREED, COLOR_NONE);
    conclude(room);
}
