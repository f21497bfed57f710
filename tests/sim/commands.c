/* What the simulated clients say: mostly what suits their picture of the room, sometimes anything.
 */
#include "tests/sim/sim.h"

#define PICK(sim, list) ((list)[sim_random(sim, (int)COUNT_OF(list))])

static const char *const names[] = {"ann", "ANN", "ben", "cai", "小明", "guest3", "dee", "eve"};
static const char *const rooms[] = {"", "", "a", "A", "b", "c", "room1"};

static void add_join(struct sim *sim, struct buffer *line)
{
    static const char *const boards[] = {"",
                                         " size=3",
                                         " size=3",
                                         " size=4",
                                         " size=5 win=4 rule=standard",
                                         " size=4 black_stones=a1,b1 white_stones=c3 first=white"};
    static const char *const extras[] = {
        " time=0.05+1",  " time=0.2+0",  " undo=free",   " undo=off",   " key=k",
        " key=other",    " color=white", " color=black", " color=both", " color=both partner=ben",
        " color=random", " size=99"};

    buffer_printf(line, "JOIN %s", PICK(sim, rooms));
    buffer_add_text(line, PICK(sim, boards));
    while (sim_one_in(sim, 2))
        buffer_add_text(line, PICK(sim, extras));
}

static void add_lobby_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    int choice = sim_random(sim, 12);

    if (choice < 3)
        buffer_printf(line, "RESUME %s", choice > 0 ? client->token : PICK(sim, sim->tokens));
    else if (choice < 5)
        buffer_printf(line, "NAME %s", PICK(sim, names));
    else if (choice < 6)
        buffer_printf(line, "WATCH %s%s", PICK(sim, rooms), client->token[0] < '4' ? " key=k" : "");
    else if (choice < 7 && !*client->model.room && client->unanswered_count == 0)
        buffer_add_text(line, "LIST"); /* in a room, its ROOM lines would pass for news */
    else
        add_join(sim, line);
}

static void add_move(struct sim *sim, const struct model *model, struct buffer *line)
{
    int reach = int_clamp(model->board.size, 3, 6) + sim_one_in(sim, 20);
    int col = sim_random(sim, reach);

    buffer_printf(line, "MOVE %d %d", col + 1, sim_random(sim, reach) + 1);
    if (sim_one_in(sim, 3))
        buffer_printf(line, " n=%d", model->move_count + 1 - sim_one_in(sim, 4));
}

static void add_anything(struct sim *sim, const struct client *client, struct buffer *line)
{
    static const char *const lines[] = {
        "UNDO",    "UNDO",        "UNDO",         "DRAW",      "DRAW",    "REMATCH",    "ACCEPT",
        "DECLINE", "ACCEPT undo", "DECLINE draw", "RESIGN",    "LEAVE",   "WAIT",       "WAIT over",
        "STATE",   "STATE",       "BOARD",        "SAY hello", "WHO",     "PING",       "QUIT",
        "AUTH x",  "FLY",         "SAY \x01",     "MOVE",      "MOVE a1", "MOVE a1 n=1"};

    if (sim_one_in(sim, 10))
        add_lobby_command(sim, client, line);
    else
        buffer_add_text(line, PICK(sim, lines));
}

void sim_choose_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    const struct model *model = &client->model;
    bool sensible = !sim_one_in(sim, 6);

    if (sensible && !*model->room)
        add_lobby_command(sim, client, line);
    else if (sensible && model_offer_to_answer(model) != OFFER_NONE && sim_one_in(sim, 2))
        buffer_add_text(line, sim_one_in(sim, 3) ? "DECLINE" : "ACCEPT");
    else if (sensible && model_is_my_turn(model))
        add_move(sim, model, line);
    else if (sensible && model->state == ROOM_OVER && model->is_player)
        buffer_add_text(line, sim_one_in(sim, 4) ? "LEAVE" : "REMATCH");
    else if (!sensible || sim_one_in(sim, 8))
        add_anything(sim, client, line);
}
