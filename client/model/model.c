#include "client/model/model.h"

#include <string.h>

#include "protocol/offer.h"

enum color model_color_of(const struct model *model, const char *name)
{
    for (enum color color = COLOR_BLACK; name && color <= COLOR_WHITE; color++)
        if (model->players[color].seated && name_equal(model->players[color].name, name))
            return color;
    return COLOR_NONE;
}

bool model_is_mine(const struct model *model, enum color color)
{
    return color != COLOR_NONE && model->is_player &&
           (model->plays_both || model_color_of(model, model->me) == color);
}

bool model_is_my_turn(const struct model *model)
{
    return model_is_mine(model, model->to_act);
}

enum offer_kind model_own_offer(const struct model *model)
{
    return model_is_mine(model, model->offer_from) ? model->offer : OFFER_NONE;
}

enum offer_kind model_offer_to_answer(const struct model *model)
{
    return model->is_player && !model_is_mine(model, model->offer_from) ? model->offer : OFFER_NONE;
}

bool model_has_question(const struct model *model)
{
    if (model->is_gone)
        return false;
    return model_offer_to_answer(model) != OFFER_NONE ||
           (model->is_player && model->state == ROOM_OVER && model->offer == OFFER_NONE &&
            !*model->tournament);
}

struct diagram model_diagram(const struct model *model)
{
    return (struct diagram){
        .board = &model->board,
        .last_move = model->move_count > 0 ? &model->moves[model->move_count - 1].at : NULL,
        .winning_line = &model->line,
        .guide = model->to_act != COLOR_NONE ? &model->guide : NULL,
    };
}

int64_t model_clock_ms(const struct model *model, enum color color, int64_t now)
{
    int64_t used = color == model->to_act ? now - model->clocks_read_at + model->lag_ms : 0;

    return int64_max(model->clock_ms[color] - used, 0);
}

static void read_clocks(struct model *model, const struct message *message, int64_t now)
{
    model->has_clocks = message->clock_ms[COLOR_BLACK].present;
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        model->clock_ms[color] = message->clock_ms[color].value;
    model->clocks_read_at = now;
    model->grace_due = message->grace_ms.present ? now + message->grace_ms.value : 0;
}

static void clear_game(struct model *model)
{
    game_first_position(&model->options.game, &model->board);
    model->move_count = 0;
    model->to_act = COLOR_NONE;
    model->has_result = false;
    model->has_clocks = false;
    model->line = (struct run){0};
    model->offer = OFFER_NONE;
}

static void clear_score(struct model *model)
{
    model->players[COLOR_BLACK].wins = 0;
    model->players[COLOR_WHITE].wins = 0;
    model->draws = 0;
}

bool model_list_has(const char *list, const char *name)
{
    size_t length = strlen(name);

    for (const char *at = list; at; at = strchr(at, ',')) {
        at += *at == ',';
        if (strncmp(at, name, length) == 0 && (at[length] == ',' || at[length] == '\0'))
            return true;
    }
    return false;
}

static void seat_player(struct player *player, const char *name, const struct message *message)
{
    text_copy(player->name, sizeof player->name, name ? name : "");
    player->seated = name != NULL;
    player->away = name && model_list_has(message->away, name);
    player->is_claimed = name && (message->is_claimed || model_list_has(message->claimed, name));
}

/* A server says LAPSED after DETAILS. A released one can't, so the rule is applied here too. */
static void review_offer(struct model *model, enum offer_event event)
{
    if (offer_lapses(model->offer, event))
        model->offer = OFFER_NONE;
}

/* The players' wins go with them when the message has their colours the other way round. */
static void follow_colors(struct model *model, const struct message *message)
{
    struct player was_black = model->players[COLOR_BLACK];

    if (model_color_of(model, message->black) != COLOR_WHITE &&
        model_color_of(model, message->white) != COLOR_BLACK)
        return;
    model->players[COLOR_BLACK] = model->players[COLOR_WHITE];
    model->players[COLOR_WHITE] = was_black;
    model->offer_from = color_other(model->offer_from);
}

/* In a room that has its two players, a ROOM line brings a new name, or the next game's terms. */
static void apply_room(struct model *model, const struct message *message)
{
    bool same_pair = message->state != ROOM_WAITING && strcmp(model->room, message->room) == 0;
    bool same_game = same_pair && model->state == message->state &&
                     model->options.game.size == message->options->game.size;

    follow_colors(model, message);
    text_copy(model->room, sizeof model->room, message->room);
    text_copy(model->invitee, sizeof model->invitee, message->name ? message->name : "");
    text_copy(model->tournament, NAME_SIZE, message->tournament ? message->tournament : "");
    model->options = *message->options;
    model->state = message->state;
    model->watchers = message->watchers.value;
    model->grace_s = message->grace.value;
    seat_player(&model->players[COLOR_BLACK], message->black, message);
    seat_player(&model->players[COLOR_WHITE], message->white, message);
    if (!same_game)
        clear_game(model);
    if (!same_pair)
        clear_score(model);
}

static void apply_colors(struct model *model, const struct message *message)
{
    struct player *black = &model->players[COLOR_BLACK];
    struct player *white = &model->players[COLOR_WHITE];

    follow_colors(model, message);
    text_copy(black->name, sizeof black->name, message->black);
    text_copy(white->name, sizeof white->name, message->white);
    black->seated = true;
    white->seated = true;
}

static void apply_start(struct model *model, const struct message *message)
{
    apply_colors(model, message);
    model->state = ROOM_PLAYING;
    model->game_number = message->number;
    model->invitee[0] = '\0';
    clear_game(model);
}

static void apply_joined(struct model *model, const struct message *message)
{
    if (message->role == ROLE_WATCHER)
        model->watchers++;
    else if (message->role == ROLE_BLACK || message->role == ROLE_WHITE)
        seat_player(&model->players[message->role], message->name, message);
}

static void apply_left(struct model *model, const struct message *message)
{
    enum color color = model_color_of(model, message->name);

    if (color == COLOR_NONE || message->role == ROLE_WATCHER) {
        model->watchers -= model->watchers > 0;
        return;
    }
    model->invitee[0] = '\0';
    model->players[color].seated = false;
    model->players[color].away = false;
    model->state = ROOM_WAITING;
    model->to_act = COLOR_NONE;
    review_offer(model, PLAYER_LEAVES);
    clear_score(model);
}

static void apply_presence(struct model *model, const struct message *message, int64_t now)
{
    enum color color = model_color_of(model, message->name);

    model->players[color].away = message->kind == MSG_AWAY;
    if (message->grace.present)
        model->grace_s = message->grace.value;
    if (color == model->to_act)
        model->grace_due = message->grace.value > 0 ? now + message->grace.value * 1000 : 0;
    if (message->kind == MSG_AWAY && model->offer_from != color)
        review_offer(model, OPPONENT_GOES_AWAY);
}

static void apply_moved(struct model *model, const struct message *message)
{
    if (message->number != model->move_count + 1 || model->move_count == GAME_MAX_MOVES ||
        !(point_is_pass(message->at) || point_within(message->at, model->board.size)))
        return;
    model->moves[model->move_count++] = (struct move){message->at, message->color};
    if (!point_is_pass(message->at))
        board_put(&model->board, message->at, message->color);
    review_offer(model, model->offer_from == model->to_act ? OFFERER_MOVES : OPPONENT_MOVES);
}

static void apply_undone(struct model *model, const struct message *message)
{
    while (model->move_count > message->number)
        if (!point_is_pass(model->moves[--model->move_count].at))
            board_put(&model->board, model->moves[model->move_count].at, COLOR_NONE);
    review_offer(model, MOVES_ARE_UNDONE);
}

static void apply_offer(struct model *model, const struct message *message)
{
    model->offer = message->offer;
    model->offer_from = model_color_of(model, message->name);
    model->undo_to = message->undo_to.value;
    if (message->options)
        model->terms = *message->options;
}

static void apply_over(struct model *model, const struct message *message)
{
    model->state = ROOM_OVER;
    model->to_act = COLOR_NONE;
    model->has_result = true;
    model->winner = message->color;
    model->line = message->line;
    model->ban = message->ban;
    text_copy(model->reason, sizeof model->reason, message->word);
    review_offer(model, GAME_ENDS);
}

static void apply_score(struct model *model, const struct message *message)
{
    for (int i = 0; i < 2; i++)
        model->players[model_color_of(model, message->scorers[i])].wins = message->wins[i];
    model->draws = message->draws;
}

static void apply_ok(struct model *model, const struct message *message)
{
    bool named = strcmp(message->word, "NAME") == 0;
    const char *name = named ? message->argument : message->name;

    if (name && strcmp(message->word, "ADMIN") != 0)
        text_copy(model->me, sizeof model->me, name);
    if (strcmp(message->word, "JOIN") == 0 || strcmp(message->word, "RESUME") == 0) {
        model->is_player = message->role != ROLE_NONE; /* a tournament may have no seat for it */
        model->plays_both = message->role == ROLE_BOTH;
    }
}

void model_apply(struct model *model, const struct message *message, int64_t now)
{
    switch (message->kind) {
    case MSG_HELLO:
        text_copy(model->me, sizeof model->me, message->name);
        break;
    case MSG_PAIRED:
        model->is_player |= message->room != NULL;
        model->plays_both &= !message->room;
        break;
    case MSG_OK:
        apply_ok(model, message);
        break;
    case MSG_ROOM:
        apply_room(model, message);
        break;
    case MSG_JOINED:
        apply_joined(model, message);
        break;
    case MSG_LEFT:
        apply_left(model, message);
        break;
    case MSG_AWAY:
    case MSG_BACK:
        apply_presence(model, message, now);
        break;
    case MSG_START:
        apply_start(model, message);
        break;
    case MSG_SWAPPED:
        apply_colors(model, message);
        break;
    case MSG_TURN:
        model->next_stone = message->color;
        model->guide = message->guide;
        model->to_act = model_color_of(model, message->name);
        read_clocks(model, message, now);
        break;
    case MSG_MOVED:
        apply_moved(model, message);
        break;
    case MSG_UNDONE:
        apply_undone(model, message);
        break;
    case MSG_OFFER:
        apply_offer(model, message);
        break;
    case MSG_DECLINED:
    case MSG_LAPSED:
        model->offer = OFFER_NONE;
        break;
    case MSG_OVER:
        apply_over(model, message);
        read_clocks(model, message, now);
        break;
    case MSG_CLAIMED:
        model->players[model_color_of(model, message->name)].is_claimed = true;
        break;
    case MSG_SCORE:
        apply_score(model, message);
        break;
    default:
        break;
    }
}
