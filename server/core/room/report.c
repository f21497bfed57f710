#include "server/core/room/report.h"

#include "common/game/diagram.h"
#include "server/core/output.h"
#include "server/core/room/seating.h"

/* NULL for a free seat. */
static const char *name_of(struct room *room, enum color color)
{
    const struct seat *seat = room_seat(room, color);

    return seat->taken ? seat->name : NULL;
}

struct message report_start(struct room *room)
{
    return (struct message){.kind = MSG_START,
                            .number = room->game_number,
                            .black = name_of(room, COLOR_BLACK),
                            .white = name_of(room, COLOR_WHITE)};
}

struct message report_move(const struct room *room, int number)
{
    const struct move *move = &room->game.moves[number - 1].move;

    return (struct message){
        .kind = MSG_MOVED, .number = number, .color = move->color, .at = move->at};
}

static struct message with_clocks(struct room *room, struct message message)
{
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        message.clock_ms[color] = (struct optional_number){
            time_control_is_set(&room->options.time),
            clock_shown(&room->clock, seat_player(room_seat(room, color)), room->core->now)};
    return message;
}

struct message report_turn(struct room *room)
{
    const struct seat *seat = room_seat_to_act(room);
    struct message turn = {
        .kind = MSG_TURN, .name = seat->name, .color = room->game.to_move, .guide = room->guide};

    if (seat->grace_due != NEVER)
        turn.grace_ms = some_number(int64_max(seat->grace_due - room->core->now, 0));
    return with_clocks(room, turn);
}

struct message report_swap(struct room *room)
{
    struct message swapped = report_start(room);

    swapped.kind = MSG_SWAPPED;
    return swapped;
}

struct message report_declaration(const struct room *room)
{
    return (struct message){.kind = MSG_DECLARED, .number = room->game.phase.declared};
}

struct message report_proposal(const struct room *room)
{
    return (struct message){.kind = MSG_PROPOSED, .guide.choices = room->game.proposed};
}

struct message report_offer(const struct room *room)
{
    const struct offer *offer = &room->offer;

    return (struct message){.kind = MSG_OFFER,
                            .offer = offer->kind,
                            .name = offer->from->name,
                            .undo_to = {offer->kind == OFFER_UNDO, offer->keep},
                            .options = offer->terms};
}

struct message report_over(struct room *room)
{
    const struct result *result = &room->game.result;
    struct message over = {
        .kind = MSG_OVER,
        .color = result->winner,
        .word = ending_names[result->ending],
        .number = room->game_number,
        .name = result->winner == COLOR_NONE ? NULL : name_of(room, result->winner),
        .line = result->line,
        .ban = result->ban,
    };

    return with_clocks(room, over);
}

struct message report_score(const struct room *room)
{
    return (struct message){.kind = MSG_SCORE,
                            .scorers = {room->seats[0].name, room->seats[1].name},
                            .wins = {room->seats[0].wins, room->seats[1].wins},
                            .draws = room->draws};
}

static bool seat_is_kept(const struct seat *seat)
{
    return seat->is_kept;
}

static bool seat_is_signed_in(const struct seat *seat)
{
    return seat->signed_in;
}

/* Black's name first. NULL if no seat passes the test. */
static const char *list_names(struct room *room, bool (*passes)(const struct seat *seat),
                              char list[NAME_SIZE * SEAT_COUNT])
{
    const struct seat *black = room_seat(room, COLOR_BLACK);
    const struct seat *white = room_seat(room, COLOR_WHITE);

    if (!passes(black))
        return passes(white) ? white->name : NULL;
    if (!passes(white))
        return black->name;
    text_format(list, (size_t)NAME_SIZE * SEAT_COUNT, "%s,%s", black->name, white->name);
    return list;
}

struct message report_description(struct room *room, enum message_kind kind,
                                  struct name_lists *lists)
{
    const char *away = list_names(room, seat_is_away, lists->away);

    return (struct message){.kind = kind,
                            .room = room->name,
                            .state = room->state,
                            .written_options = room->terms,
                            .black = name_of(room, COLOR_BLACK),
                            .white = name_of(room, COLOR_WHITE),
                            .away = away,
                            .grace = {away != NULL, room->core->config.grace_seconds},
                            .watchers = {room->watchers.count > 0, room->watchers.count},
                            .pairing = room->quick ? "quick" : NULL,
                            .name = list_names(room, seat_is_kept, lists->kept),
                            .claimed = list_names(room, seat_is_signed_in, lists->claimed),
                            .tournament = room->tournament};
}

void report_seat(const struct seat *seat, struct session *reader)
{
    session_send(reader, &(struct message){.kind = MSG_SEAT,
                                           .room = seat->room->name,
                                           .token = seat->token,
                                           .state = seat->room->state});
}

void report_room(struct room *room, enum message_kind kind, struct session *session)
{
    struct name_lists lists;
    struct message message = report_description(room, kind, &lists);

    session_send(session, &message);
}

void report_room_in(struct buffer *out, struct room *room, enum message_kind kind)
{
    struct name_lists lists;
    struct message message = report_description(room, kind, &lists);

    message_write(out, &message);
}

void report_position(struct room *room, struct session *wall)
{
    const struct game *game = &room->game;
    struct buffer *moves = &room->core->scratch;
    struct name_lists lists;
    struct message position = with_clocks(room, report_description(room, MSG_POSITION, &lists));

    buffer_clear(moves);
    for (int i = 0; i < game->move_count; i++) {
        buffer_add_text(moves, i > 0 ? "," : "");
        buffer_add_text(moves, point_name(game->moves[i].move.at).text);
    }
    position.number = room->game_number;
    position.argument = game->move_count > 0 ? buffer_text(moves) : NULL;
    if (room->state == ROOM_PLAYING) {
        position.role = (enum role)seat_color(room_seat_to_act(room));
    } else {
        position.color = game->result.winner;
        position.word = ending_names[game->result.ending];
        position.line = game->result.line;
    }
    wall->output.failed |= moves->failed;
    session_send_news(wall, &position);
}

static void tell(struct session *session, struct message message)
{
    session_send(session, &message);
}

void report_state(struct room *room, struct session *session)
{
    report_room(room, MSG_ROOM, session);
    if (room->state == ROOM_WAITING)
        return;
    tell(session, report_start(room));
    for (int number = 1; number <= room->game.move_count; number++)
        tell(session, report_move(room, number));

    struct message now = room->state == ROOM_PLAYING ? report_turn(room) : report_over(room);
    if (now.guide.can && room->game.phase.declared > 0)
        tell(session, report_declaration(room));
    if (!point_set_is_empty(&now.guide.choices))
        tell(session, report_proposal(room));
    if (room->offer.kind != OFFER_NONE)
        tell(session, report_offer(room));
    tell(session, now);
    tell(session, report_score(room));
}

static void write_choice(struct buffer *out, const struct game *game, const struct guide *guide,
                         enum action_kind kind, bool in_numbers)
{
    static const char *const phrases[ACTION_KIND_COUNT] = {
        [ACTION_SWAP] = "SWAP colours",
        [ACTION_STAY] = "STAY",
        [ACTION_EXTEND] = "EXTEND by two stones",
        [ACTION_DECLARE] = "DECLARE 1 to 8 fifth moves",
    };

    if (phrases[kind]) {
        buffer_add_text(out, phrases[kind]);
    } else if (kind == ACTION_PROPOSE) {
        buffer_printf(out, "PROPOSE %d fifth move%s", guide->proposals,
                      guide->proposals > 1 ? "s" : "");
    } else if (point_set_is_empty(&guide->choices)) {
        buffer_printf(out, "place a %s stone ", color_names[game->to_move]);
        zone_write(out, guide->zone, game->options.size, in_numbers);
    } else {
        buffer_add_text(out, "pick Black's fifth move from ");
        point_set_spell(out, &guide->choices, in_numbers);
    }
}

void report_choices(struct buffer *out, const struct game *game, const struct guide *guide,
                    bool in_numbers)
{
    for (enum action_kind kind = 0; kind < ACTION_KIND_COUNT; kind++) {
        if (!(guide->can & action_bit(kind)))
            continue;
        if (guide->can & (action_bit(kind) - 1))
            buffer_add_text(out, ", or ");
        write_choice(out, game, guide, kind, in_numbers);
    }
}

static void write_status(struct buffer *out, struct room *room)
{
    const struct game *game = &room->game;
    const struct game_options *options = &room->options.game;
    const char *black = name_of(room, COLOR_BLACK);
    const char *white = name_of(room, COLOR_WHITE);
    const char *hint = room->tournament ? "" : " REMATCH offers another game.";

    buffer_printf(out, "# X is %s (black), O is %s (white). %d in a row wins, %s rule.\n",
                  black ? black : "nobody yet", white ? white : "nobody yet", options->win,
                  rule_sets[options->rule].name);
    if (room_kept_seat(room))
        buffer_printf(out, "# Waiting for %s to type: JOIN %s\n", room_kept_seat(room)->name,
                      room->name);
    else if (room->state == ROOM_WAITING && room->tournament)
        buffer_add_text(out, "# This game of the tournament is over.\n");
    else if (room->state == ROOM_WAITING)
        buffer_printf(out, "# Waiting for a second player to type: JOIN %s%s\n", room->name,
                      room_is_listed(room) ? "" : " key=KEY");
    else if (room->state == ROOM_PLAYING)
        buffer_printf(out, "# Move %d: %s (%c) to play.\n", game->move_count + 1,
                      room_seat_to_act(room)->name, diagram_stone(game->to_move));
    else if (game->result.ending == ENDING_ABORTED)
        buffer_printf(out, "# The game was aborted.%s\n",
                      room->tournament ? "" : " REMATCH offers another.");
    else if (game->result.winner == COLOR_NONE)
        buffer_printf(out, "# A draw (%s).%s\n", ending_names[game->result.ending], hint);
    else
        buffer_printf(out, "# %s wins (%s).%s\n", name_of(room, game->result.winner),
                      ending_names[game->result.ending], hint);
}

static void write_board(struct buffer *out, struct room *room, bool in_numbers)
{
    const struct game *game = &room->game;
    struct guide guide = {0};
    struct board first_position;
    struct diagram diagram = {
        .board = &game->board, .winning_line = &game->result.line, .guide = &guide};

    if (room->state == ROOM_WAITING) {
        game_first_position(&room->options.game, &first_position);
        diagram = (struct diagram){.board = &first_position};
    } else if (game->move_count > 0) {
        diagram.last_move = &game->moves[game->move_count - 1].move.at;
    }
    if (room->state == ROOM_PLAYING)
        guide = room->guide;
    diagram.numeric_labels = in_numbers;
    diagram_write(out, &diagram, "# ");
    write_status(out, room);
    if (!point_set_is_empty(&guide.forbidden))
        buffer_add_text(out, "# ! is forbidden for Black.\n");
    if (guide.can) {
        buffer_add_text(out, "# The opening rule lets them ");
        report_choices(out, game, &guide, in_numbers);
        buffer_add_text(out, ".\n");
    }
}

/* The board with letters on its columns, and with numbers. Each is drawn when it is first needed.
 */
struct drawings {
    struct buffer by_notation[2];
};

static void send_drawing(struct room *room, struct session *session, struct drawings *drawings)
{
    struct buffer *drawing = &drawings->by_notation[session->types_numbers];

    if (buffer_length(drawing) == 0)
        write_board(drawing, room, session->types_numbers);
    session_send_lines(session, drawing);
}

static void free_drawings(struct drawings *drawings)
{
    buffer_free(&drawings->by_notation[false]);
    buffer_free(&drawings->by_notation[true]);
}

void report_board(struct room *room, struct session *session)
{
    struct drawings drawings = {0};

    send_drawing(room, session, &drawings);
    free_drawings(&drawings);
}

/* Returns whether any wanted it. */
static bool send_drawing_to_watchers(struct room *room, struct drawings *drawings)
{
    bool wanted = false;

    LIST_EACH (link, &room->watchers.members) {
        struct session *watcher = CONTAINER_OF(link, struct session, in_audience);
        if (watcher->board_on)
            send_drawing(room, watcher, drawings);
        wanted |= watcher->board_on;
    }
    return wanted;
}

void report_board_to_subscribers(struct room *room)
{
    struct drawings drawings = {0};

    for (int i = 0; i < SEAT_COUNT; i++) {
        struct session *player = room_player(room, i);
        if (player && player->board_on)
            send_drawing(room, player, &drawings);
    }
    if (room->watchers_want_boards)
        room->watchers_want_boards = send_drawing_to_watchers(room, &drawings);
    free_drawings(&drawings);
}
