/* What must hold after every step. These look inside the server; the clients never do. */
#include <inttypes.h>
#include <string.h>

#include "server/core/audience/chat.h"
#include "server/core/origin.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"
#include "server/core/suspend.h"
#include "server/store/database.h"
#include "tests/sim/sim.h"

static bool same_text(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

/* A command lacks its closing line only while the server has a reason to hold it. */
static void check_closing_lines(const struct sim *sim, const struct client *client)
{
    const struct session *session = client->session;
    int queued = 0;

    for (const char *at = buffer_text(&session->input.queue); (at = strchr(at, '\n')); at++)
        queued++;
    EXPECT(client->unanswered_count == queued);
    EXPECT(queued == 0 || session_is_in_wait(session) ||
           (session->progress.awaited == AWAIT_TIME && session->progress.until > sim->rig.now));
    EXPECT(session->progress.awaited != AWAIT_TURN || !model_is_my_turn(&client->model));
}

static void check_players(const struct model *model, struct room *room)
{
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++) {
        const struct seat *seat = room_seat(room, color);
        const struct player *player = &model->players[color];
        EXPECT(player->seated == seat->taken);
        EXPECT(!seat->taken || same_text(player->name, seat->name));
        EXPECT(player->away == (seat->taken && !seat->session && !seat->is_bot));
        EXPECT(player->wins == seat->wins);
    }
    EXPECT(model->draws == room->draws);
    EXPECT(model->watchers == room->watchers.count);
}

static void check_times(const struct model *model, struct room *room, int64_t now)
{
    EXPECT(model->has_clocks == time_control_is_set(&room->options.time));
    for (enum color color = COLOR_BLACK; model->has_clocks && color <= COLOR_WHITE; color++) {
        /* A clock that waited for its player after a restart has more than the others know. */
        int64_t kept = clock_shown(&room->clock, seat_player(room_seat(room, color)), now);
        int64_t unseen = kept - model_clock_ms(model, color, now);
        bool may_have_waited = color == model->to_act && model->clocks_read_at < room->clock.since;
        EXPECT(unseen == 0 || (may_have_waited && unseen > 0 && unseen <= RETURN_ALLOWANCE_MS));
    }
    EXPECT(clock_flag_due(&room->clock) > now || room_seat_to_act(room)->is_bot);
    if (room->state == ROOM_PLAYING)
        EXPECT((model->grace_due ? model->grace_due : NEVER) == room_seat_to_act(room)->grace_due);
}

static bool same_guide(const struct model *model, const struct game *game)
{
    const struct guide *seen = &model->guide;
    struct guide real;

    game_guide(game, &real);
    return model->next_stone == game->to_move && seen->can == real.can &&
           seen->proposals == real.proposals && seen->zone.inside == real.zone.inside &&
           seen->zone.outside == real.zone.outside &&
           memcmp(&seen->choices, &real.choices, sizeof real.choices) == 0 &&
           memcmp(&seen->forbidden, &real.forbidden, sizeof real.forbidden) == 0;
}

static void check_position(const struct model *model, struct room *room)
{
    const struct game *game = &room->game;
    bool playing = room->state == ROOM_PLAYING;

    EXPECT(model->game_number == room->game_number);
    EXPECT(model->move_count == game->move_count);
    for (int i = 0; i < game->move_count; i++)
        EXPECT(point_equal(model->moves[i].at, game->moves[i].move.at));
    EXPECT(memcmp(model->board.stones, game->board.stones, sizeof game->board.stones) == 0);
    EXPECT(model->to_act == (playing ? seat_color(room_seat_to_act(room)) : COLOR_NONE));
    EXPECT(!playing || same_guide(model, game));
    EXPECT(model->has_result == !playing);
    EXPECT(playing || (model->winner == game->result.winner &&
                       same_text(model->reason, ending_names[game->result.ending]) &&
                       model->line.length == game->result.line.length));
}

void check_client(const struct sim *sim, const struct client *client)
{
    const struct session *session = client->session;
    const struct model *model = &client->model;
    struct room *room = session->room;

    check_closing_lines(sim, client);
    lobby_view_check(sim, client);
    details_view_check(sim, client);
    EXPECT(!chat_is_unread(session));
    EXPECT(same_text(model->me, session->name));
    EXPECT(same_text(model->room, room ? room->name : ""));
    if (!room)
        return;
    EXPECT(model->state == room->state);
    EXPECT(model->is_player == (session->seat != NULL));
    EXPECT(model->board.size == room->options.game.size);
    EXPECT(options_are_alike(&model->options, &room->options));
    EXPECT(same_text(model->invitee, room_kept_seat(room) ? room_kept_seat(room)->name : ""));
    EXPECT(!room->offer.terms || options_are_alike(&model->terms, room->offer.terms));
    EXPECT(model->offer == room->offer.kind);
    EXPECT(model->offer == OFFER_NONE || model->offer_from == seat_color(room->offer.from));
    check_players(model, room);
    if (room->state != ROOM_WAITING) {
        check_position(model, room);
        if (!client->heard_late)
            check_times(model, room, sim->rig.now);
    }
}

static void check_seat(const struct seat *seat, int64_t now)
{
    const struct core *core = seat->room->core;
    const struct hash_entry *holder = hash_find(&core->sessions_by_name, seat->name);

    EXPECT(seat->grace_due > now);
    EXPECT(!seat->is_kept || (!seat->taken && seat_opponent(seat)->taken));
    EXPECT(!seat->session || seat->session->room == seat->room);
    EXPECT(!seat->holds_name || !holder ||
           (seat->session ? holder == &seat->session->by_name : seat->signed_in));
    EXPECT(!seat->taken || !name_equal(seat->name, seat_opponent(seat)->name));
}

void check_books(struct sim *sim)
{
    struct core *core = sim->rig.core;
    int away_seats = 0;
    int connections = 0;
    size_t held_bytes = 0;

    EXPECT(list_is_empty(&core->unsettled));
    LIST_EACH (link, &core->rooms) {
        struct room *room = CONTAINER_OF(link, struct room, in_core);
        bool bot_is_due = room->state == ROOM_PLAYING && room_seat_to_act(room)->is_bot;
        EXPECT(room->seats[0].taken || room->seats[1].taken);
        EXPECT(bot_is_due == (room->bot && job_is_pending(&room->bot->job)));
        EXPECT(room->seats[0].is_bot + room->seats[1].is_bot == (room->options.bot != 0));
        for (int i = 0; i < SEAT_COUNT; i++) {
            check_seat(&room->seats[i], sim->rig.now);
            away_seats += room->seats[i].origin && !room->seats[i].session;
        }
    }
    LIST_EACH (link, &core->origins) {
        away_seats -= CONTAINER_OF(link, struct origin, in_core)->away_seats;
        connections += CONTAINER_OF(link, struct origin, in_core)->connections;
        held_bytes += CONTAINER_OF(link, struct origin, in_core)->held_bytes;
    }
    LIST_EACH (link, &core->sessions)
        held_bytes -= CONTAINER_OF(link, struct session, in_core)->held_bytes;
    EXPECT(held_bytes == 0);
    EXPECT(away_seats == 0);
    EXPECT(connections == core->session_count);
}

sqlite3_stmt *sim_prepare(struct sim *sim, const char *sql)
{
    sqlite3 *db = sim->rig.store->db;
    sqlite3_stmt *query = sqlite3_next_stmt(db, NULL);

    while (query && !same_text(sqlite3_sql(query), sql))
        query = sqlite3_next_stmt(db, query);
    EXPECT(query || sqlite3_prepare_v2(db, sql, -1, &query, NULL) == SQLITE_OK);
    return query;
}

/* Compares the first column of the first row, for the game in `?1`. */
static void expect_stored(struct sim *sim, const char *sql, int64_t game, const char *expected)
{
    sqlite3_stmt *query = sim_prepare(sim, sql);

    EXPECT(sqlite3_bind_int64(query, 1, game) == SQLITE_OK && sqlite3_step(query) == SQLITE_ROW);
    EXPECT(same_text((const char *)sqlite3_column_text(query, 0), expected));
    sqlite3_reset(query);
}

void check_stored_game(struct sim *sim, const struct room *room)
{
    struct running_games running = {0};
    struct problem problem;

    if (room->state != ROOM_PLAYING) {
        expect_stored(sim, "SELECT history FROM games WHERE number = ?1", room->game_number,
                      buffer_text(&room->history));
        return;
    }
    EXPECT(journal_read(sim->rig.store, &running, &problem));
    const struct running_game *stored = journal_find(&running, room->game_number);
    EXPECT(stored && same_text(buffer_text(&stored->history), buffer_text(&room->history)));
    journal_free(&running);
}

void check_stored_result(struct sim *sim, const struct message *over)
{
    char result[64];

    text_format(result, sizeof result, "%s %s", winner_names[over->color], over->word);
    expect_stored(sim, "SELECT winner || ' ' || reason FROM games WHERE number = ?1", over->number,
                  result);
}

static void describe_game(const struct room *room, struct buffer *out)
{
    const struct game *game = &room->game;

    buffer_printf(out, " game %" PRId64 " %d %d %" PRId64 " %" PRId64 " %d%s:", room->game_number,
                  game->result.ending, game->result.winner, room->clock.left_ms[0],
                  room->clock.left_ms[1], room->action_count, buffer_text(&room->history));
    buffer_printf(out, " %d %d %d ", game->phase.step, game->phase.declared, game->phase.swapped);
    for (int i = 0; i < game->move_count; i++)
        buffer_add_text(out, point_name(game->moves[i].move.at).text);
    if (room->offer.kind == OFFER_UNDO || room->offer.kind == OFFER_DRAW)
        buffer_printf(out, " offer %d %s %d", room->offer.kind, room->offer.from->name,
                      room->offer.keep);
}

void describe_durable_state(const struct core *core, struct buffer *out)
{
    buffer_printf(out, "games %" PRId64 "\n", core->last_game);
    club_describe(core, out);
    tournament_describe(core, out);
    LIST_EACH (link, &core->rooms) {
        const struct room *room = CONTAINER_OF(link, struct room, in_core);
        buffer_printf(out, "%s%s %s key=%s %d %d %d %d %" PRId64, room->name, room->terms,
                      room->tournament ? room->tournament : "-", room->options.key, room->state,
                      room->quick, room->shared, room->opener, room->draws);
        for (const struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++)
            buffer_printf(out, " [%s %s %s %" PRId64 " %d %d %d %d]", seat->name, seat->token,
                          seat->origin ? seat->origin->address : "-", seat->wins, seat->played,
                          seat->is_kept, seat->signed_in, seat->is_muted);
        if (room->seats[0].played || room->seats[1].played)
            describe_game(room, out);
        buffer_add_char(out, '\n');
    }
}
