/* What the simulated clients say: mostly what suits their picture of the room, sometimes anything.
 */
#include "tests/sim/sim.h"

const char *const sim_addresses[] = {"10.0.0.1", "10.0.0.2", "fd00::3"};
const char *const sim_names[] = {"ann",  "ANN",    "ａｎｎ", "ben", "cai",
                                 "小明", "guest3", "dee",    "eve"};
const char *const sim_rooms[] = {"", "", "a", "A", "b", "c", "room1"};
static const char *const boards[] = {"",
                                     " rated=yes",
                                     " size=3",
                                     " size=3",
                                     " size=4",
                                     " size=5 win=4 rule=standard",
                                     " size=4 black_stones=a1,b1 white_stones=c3 first=white",
                                     " size=9 opening=soosyrv8 rule=renju",
                                     " size=9 opening=taraguchi10",
                                     " size=5 opening=swap2",
                                     " size=5 opening=swap",
                                     " size=7 opening=pro",
                                     " size=9 opening=longpro",
                                     " size=7 rule=renju black_stones=b4,c4,d2,d3",
                                     " size=7 rule=renju foul=lose black_stones=b4,c4,d2,d3",
                                     " size=6 rule=caro"};

static void add_join(struct sim *sim, struct buffer *line)
{
    static const char *const extras[] = {
        " time=0.05+1",  " time=0.2+0",  " undo=free",   " undo=off",   " key=k",
        " key=other",    " color=white", " color=black", " color=both", " color=both partner=ben",
        " color=random", " size=99",     " bot=1",       " new=yes"};

    buffer_printf(line, "JOIN %s", PICK(sim, sim_rooms));
    buffer_add_text(line, PICK(sim, boards));
    while (sim_one_in(sim, 2))
        buffer_add_text(line, PICK(sim, extras));
    if (sim_one_in(sim, 6))
        buffer_printf(line, " for=%s", PICK(sim, sim_names));
}

static void add_after_game(struct sim *sim, struct buffer *line)
{
    static const char *const extras[] = {"", "", " time=0.05+1", " time=none", " bot=2", " key=k"};
    bool leaves = sim_one_in(sim, 4);

    buffer_add_text(line, leaves ? "LEAVE" : "REMATCH");
    if (!leaves && sim_one_in(sim, 3)) {
        buffer_add_text(line, PICK(sim, boards));
        buffer_add_text(line, PICK(sim, extras));
    }
}

static void add_answer(struct sim *sim, enum offer_kind offer, struct buffer *line)
{
    buffer_add_text(line, sim_one_in(sim, 3) ? "DECLINE" : "ACCEPT");
    if (!sim_one_in(sim, 3))
        buffer_printf(line, " %s", offer_names[offer]);
}

static void add_lobby_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    const struct name_set *invitations = &client->details.invitations;
    int choice = sim_random(sim, 13);
    bool is_quietly_in_lobby = !*client->model.room && client->unanswered_count == 0;

    if (client->has_claim && sim_one_in(sim, 2))
        buffer_add_text(line, "JOIN rated=yes size=15 win=5 time=0.05+0");
    else if (choice < 3)
        buffer_printf(line, "RESUME %s", choice > 0 ? client->token : PICK(sim, sim->tokens));
    else if (choice < 5)
        buffer_printf(line, "NAME %s", PICK(sim, sim_names));
    else if (choice < 6)
        buffer_printf(line, "WATCH %s%s", PICK(sim, sim_rooms),
                      client->token[0] < '4' ? " key=k" : "");
    else if (choice < 7 && (is_quietly_in_lobby || client->details.is_on))
        buffer_add_text(line, "LIST"); /* ROOM lines would pass for news of its own room */
    else if (choice < 9 && is_quietly_in_lobby && !client->lobby.is_following)
        buffer_add_text(line, "LOBBY");
    else if (choice < 11 && invitations->count > 0)
        buffer_printf(line, "JOIN %s", invitations->names[0]);
    else
        add_join(sim, line);
}

/* Tries for a point that the guide picks out, and settles for any. */
static struct point choose_point(struct sim *sim, const struct model *model)
{
    const struct guide *guide = &model->guide;
    int reach = int_max(model->board.size, 3) + sim_one_in(sim, 20);
    struct point at = {0, 0};

    for (int tries = sim_one_in(sim, 4) ? 1 : 200; tries > 0; tries--) {
        at.col = sim_random(sim, reach);
        at.row = sim_random(sim, reach);
        if (point_set_has(&guide->choices, at) || point_set_has(&guide->forbidden, at))
            break;
        if (point_set_is_empty(&guide->choices) &&
            zone_contains(guide->zone, model->board.size, at) &&
            (point_set_is_empty(&guide->forbidden) || sim_one_in(sim, 30)))
            break;
    }
    return at;
}

static void add_move(struct sim *sim, const struct model *model, struct buffer *line)
{
    struct point at = choose_point(sim, model);

    if (model->options.game.rule == RULE_RENJU && sim_one_in(sim, 3))
        buffer_add_text(line, "PASS");
    else
        buffer_printf(line, "MOVE %d %d", at.col + 1, at.row + 1);
    if (sim_one_in(sim, 3))
        buffer_printf(line, " n=%d", model->move_count + 1 - sim_one_in(sim, 4));
}

static void add_action(struct sim *sim, const struct model *model, struct buffer *line)
{
    static const char *const words[ACTION_KIND_COUNT] = {"",       "SWAP",    "STAY",
                                                         "EXTEND", "DECLARE", "PROPOSE"};
    enum action_kind kind = ACTION_MOVE;

    do
        kind = model->guide.can ? (enum action_kind)sim_random(sim, ACTION_KIND_COUNT) : kind;
    while (model->guide.can && !(model->guide.can & action_bit(kind)));
    buffer_add_text(line, words[kind]);
    if (kind == ACTION_MOVE)
        add_move(sim, model, line);
    if (kind == ACTION_DECLARE)
        buffer_printf(line, " %d", 1 + sim_random(sim, 3));
    for (int i = 0; kind == ACTION_PROPOSE && i < model->guide.proposals; i++)
        buffer_printf(line, " %c%d", 'a' + i % 2, 1 + i / 2 + sim_one_in(sim, 20));
}

static void add_anything(struct sim *sim, const struct client *client, struct buffer *line)
{
    static const char *const lines[] = {"UNDO",          "UNDO",
                                        "UNDO",          "DRAW",
                                        "DRAW",          "REMATCH",
                                        "ACCEPT",        "DECLINE",
                                        "ACCEPT undo",   "DECLINE draw",
                                        "RESIGN",        "LEAVE",
                                        "WAIT",          "WAIT over",
                                        "STATE",         "STATE",
                                        "BOARD",         "SAY hello",
                                        "WHO",           "PING",
                                        "QUIT",          "AUTH x",
                                        "FLY",           "SAY \x01",
                                        "MOVE",          "MOVE a1",
                                        "MOVE a1 n=1",   "SWAP",
                                        "PASS",          "DECLARE 2",
                                        "GAMES",         "GAMES ann key=k",
                                        "RECORD 2",      "RECORD 99999",
                                        "REVIEW 2",      "REVIEW 3",
                                        "REVIEW 4",      "REVIEW off",
                                        "WAIT review",   "STANDINGS",
                                        "ABORT",         "ABORT",
                                        "ACCEPT terms",  "REMATCH size=3",
                                        "GAMES since=1", "STANDINGS since=1"};

    if (sim_one_in(sim, 10))
        add_lobby_command(sim, client, line);
    else if (client->details.is_on && sim_one_in(sim, 10))
        buffer_printf(line, "PEEK %s", PICK(sim, sim_rooms));
    else
        buffer_add_text(line, PICK(sim, lines));
}

void sim_choose_command(struct sim *sim, const struct client *client, struct buffer *line)
{
    const struct model *model = &client->model;
    bool sensible = !sim_one_in(sim, 6);

    if (sim_one_in(sim, 2000))
        sim->chat_to_come = 100;
    sim->chat_to_come -= sim->chat_to_come > 0;
    if (sensible && sim->rig.config.password && !client->authorised)
        buffer_add_text(line, "AUTH pw");
    else if (sensible && sim->chat_to_come > 0 && sim_one_in(sim, 2))
        buffer_printf(line, "SAY %0*d", 3000 + sim_random(sim, 1000), 0);
    else if (sensible && sim->has_cups && sim_one_in(sim, 6))
        tournament_add_command(sim, client, line);
    else if (sensible && client->lobby.is_following && !sim_one_in(sim, 4))
        return; /* it stays to hear news */
    else if (sensible && sim_one_in(sim, 12))
        club_add_command(sim, client, line);
    else if (sensible && !*model->room)
        add_lobby_command(sim, client, line);
    else if (sensible && model_offer_to_answer(model) != OFFER_NONE && sim_one_in(sim, 2))
        add_answer(sim, model->offer, line);
    else if (sensible && model_is_my_turn(model))
        add_action(sim, model, line);
    else if (sensible && model->state == ROOM_OVER && model->is_player)
        add_after_game(sim, line);
    else if (!sensible || sim_one_in(sim, 8))
        add_anything(sim, client, line);
}
