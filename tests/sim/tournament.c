/* Tournaments: what the clients say, and what must hold. */
#include <inttypes.h>
#include <string.h>

#include "server/core/names.h"
#include "server/core/room/room.h"
#include "server/core/tournament/tournament.h"
#include "server/store/database.h"
#include "tests/sim/sim.h"

static void add_opening(struct sim *sim, struct buffer *line)
{
    static const char *const kinds[] = {"", " rounds=4", " system=roundrobin", " games=2"};
    static const char *const waits[] = {" pause=0 noshow=1", " pause=1 noshow=3",
                                        " pause=manual noshow=2"};
    static const char *const boards[] = {" size=3 time=none", " size=5 opening=swap2 time=0.1+0",
                                         " size=4 time=0.05+0", " size=4 undo=free time=0.1+1",
                                         " rated=yes time=0.02+0"};

    buffer_printf(line, "ADMIN tournament cup%d", sim->cup + sim_one_in(sim, 20));
    buffer_add_text(line, PICK(sim, kinds));
    buffer_add_text(line, PICK(sim, waits));
    buffer_add_text(line, PICK(sim, boards));
}

static void add_power(struct sim *sim, struct buffer *line)
{
    static const char *const results[] = {"black", "white", "draw", "leg=2 draw"};
    int choice = sim_random(sim, 40);

    if (choice < 12)
        add_opening(sim, line);
    else if (choice < 24)
        buffer_printf(line, "ADMIN start cup%d", sim->cup);
    else if (choice < 26)
        buffer_printf(line, "ADMIN computer cup%d", sim->cup);
    else if (choice < 32)
        buffer_printf(line, "ADMIN result cup%d round=%d player=%s %s", sim->cup,
                      1 + sim_random(sim, 2), PICK(sim, sim_names), PICK(sim, results));
    else if (choice < 35)
        buffer_printf(line, "ADMIN withdraw cup%d %s", sim->cup, PICK(sim, sim_names));
    else if (choice < 39 || !sim_one_in(sim, 2))
        buffer_printf(line, "ADMIN close cup%d-%d-1", sim->cup, 1 + sim_random(sim, 2));
    else
        buffer_printf(line, "ADMIN finish cup%d", sim->cup);
}

void tournament_add_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    int choice = sim_random(sim, 40);

    if (client->is_admin && sim_one_in(sim, 2))
        add_power(sim, line);
    else if (choice < 5)
        buffer_add_text(line, "ADMIN login " SIM_ADMIN_KEY);
    else if (choice < 25)
        buffer_printf(line, "ENTER cup%d", sim->cup + sim_one_in(sim, 20));
    else if (choice < 30)
        buffer_printf(line, "RESUME %s", client->entry);
    else if (choice < 32)
        buffer_add_text(line, "WITHDRAW");
    else if (choice < 35)
        buffer_printf(line, "TABLE cup%d", sim->cup);
    else if (choice < 37)
        buffer_printf(line, "%s cup%d-1-1", sim_one_in(sim, 2) ? "JOIN" : "WATCH", sim->cup);
    else
        buffer_add_text(line, choice == 37 ? "WAIT game" : choice == 38 ? "WALL" : "TABLE");
}

void tournament_hear(struct sim *sim, struct client *client, const struct message *message)
{
    char name[NAME_SIZE];

    if (message->kind == MSG_ENTERED ||
        (message->kind == MSG_OK && strcmp(message->word, "ENTER") == 0))
        text_copy(client->entry, sizeof client->entry, message->token);
    text_format(name, sizeof name, "cup%d", sim->cup);
    if ((message->kind == MSG_TOURNAMENT || message->kind == MSG_PROGRESS) &&
        message->summary.state == TOURNAMENT_OVER && strcmp(message->tournament, name) == 0)
        sim->cup++;
}

/* From the store alone: a played game by who has won it, and else a bye, a forfeit or a ruling. */
static int64_t stored_points(struct sim *sim, const struct entrant *entrant)
{
    static const char sql[] =
        "SELECT total(CASE WHEN result IN ('-', 'none', 'rest') THEN 0 WHEN result = 'bye' THEN 4"
        " WHEN source != '-' THEN iif(result = 'draw', 2,"
        "  4 * (?2 = iif(result = 'black', matches.black, matches.white)))"
        " WHEN ended IS NULL OR ?2 COLLATE NOCASE NOT IN (games.black, games.white) THEN -1000"
        " ELSE iif(winner = 'draw', 2, "
        "  4 * (?2 COLLATE NOCASE = iif(winner = 'black', games.black, games.white)))"
        " END) FROM matches LEFT JOIN games ON number = game"
        " WHERE tournament = ?1 AND ?2 IN (matches.black, matches.white)";
    sqlite3_stmt *query = sim_prepare(sim, sql);

    EXPECT(sqlite3_bind_text(query, 1, entrant->tournament->name, -1, NULL) == SQLITE_OK &&
           sqlite3_bind_text(query, 2, entrant->name, -1, NULL) == SQLITE_OK &&
           sqlite3_step(query) == SQLITE_ROW);
    int64_t points = sqlite3_column_int64(query, 0);
    sqlite3_reset(query);
    return points;
}

static void check_points(struct sim *sim, const struct tournament *tournament)
{
    static struct placing places[SWISS_MAX_PLAYERS];

    tournament_rank(tournament, places);
    for (int i = 0; i < tournament->entrant_count; i++)
        EXPECT(places[i].scores.points ==
               stored_points(sim, tournament->entrants[places[i].player]));
}

static void check_nobody_meets_twice(const struct tournament *tournament, const struct match *match)
{
    for (const struct match *other = tournament->matches; other < match; other++) {
        bool shares_black = match_has(other, match->black);
        bool shares_white = match_has(other, match->white);
        if (other->leg != match->leg)
            continue;
        EXPECT(!(shares_black && shares_white));
        EXPECT(other->round != match->round || !(shares_black || shares_white));
    }
}

static void check_match(const struct tournament *tournament, const struct match *match)
{
    const struct core *core = tournament->core;

    check_nobody_meets_twice(tournament, match);
    EXPECT(match->result != RESULT_PENDING ||
           (match->round == tournament->round && tournament->state == TOURNAMENT_RUNNING));
    if (match_is_running(match)) {
        const struct room *room = room_find(core, match->room);
        EXPECT(room && room->state == ROOM_PLAYING && room->game_number == match->game);
        EXPECT(name_equal(room->seats[0].name, tournament->entrants[match->black]->name));
        EXPECT(name_equal(room->seats[1].name, tournament->entrants[match->white]->name));
    }
    if (match_is_waiting(match) && !tournament->awaits_return &&
        (match->leg == 1 || match[-1].result != RESULT_PENDING))
        EXPECT(match->ready + tournament->settings.noshow_s * 1000L > core->now);
}

static void check_tournament(const struct tournament *tournament)
{
    for (int i = 0; i < tournament->match_count; i++)
        check_match(tournament, &tournament->matches[i]);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const struct session *session = entrant_session(tournament->entrants[i]);
        const struct entrant *entrant =
            session ? names_find_entrant(tournament->core, session->name) : NULL;
        EXPECT(!entrant || entrant->bearer == session->id);
    }
    /* It never stands still without a reason. */
    if (tournament->state == TOURNAMENT_RUNNING && !tournament->awaits_return)
        EXPECT(tournament_count_pending(tournament) > 0 ||
               tournament->next_round > tournament->core->now ||
               tournament_count(tournament, ATTENDANCE_IN) < 2);
}

void tournament_check(struct sim *sim, bool with_points)
{
    const struct tournaments *tournaments = &sim->rig.core->tournaments;

    LIST_EACH (link, &tournaments->live)
        check_tournament(CONTAINER_OF(link, struct tournament, in_live));
    if (with_points)
        LIST_EACH (link, &tournaments->all)
            check_points(sim, CONTAINER_OF(link, struct tournament, in_core));
}

static void describe(const struct tournament *tournament, struct buffer *out)
{
    const struct tournament_settings *settings = &tournament->settings;

    buffer_printf(out, "%s%s %d %d %d %d %d %d %d %d", tournament->name, tournament->terms,
                  tournament->state, tournament->early_end, tournament->round, settings->system,
                  settings->rounds, settings->legs, settings->pause_s, settings->noshow_s);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const struct entrant *entrant = tournament->entrants[i];
        buffer_printf(out, " [%s %s %s %d %d]", entrant->name, entrant->token, entrant->address,
                      entrant->level, entrant->attendance);
    }
    for (int i = 0; i < tournament->match_count; i++) {
        const struct match *match = &tournament->matches[i];
        buffer_printf(out, " [%d %d %d %d %d %d %d %" PRId64 "]", match->round, match->board,
                      match->leg, match->black, match->white, match->result, match->source,
                      match->game);
    }
    buffer_add_char(out, '\n');
}

void tournament_describe(const struct core *core, struct buffer *out)
{
    LIST_EACH (link, &core->tournaments.all)
        describe(CONTAINER_OF(link, struct tournament, in_core), out);
}
