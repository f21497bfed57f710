#include "server/core/room/bot.h"

#include <stdlib.h>

#include "server/core/room/broadcast.h"
#include "server/core/room/play.h"
#include "server/core/room/seating.h"
#include "server/core/room/stopgap.h"

enum {
    CLOCK_SHARE = 25,     /* a move takes at most this part of the time left */
    LOWER_LEVEL_MS = 500, /* ample for their nodes, and a hung engine is found sooner */
    HURRIED_MS = 100,     /* for a move, however many bots wait */
    DRAW_MIN_MOVES = 20,  /* White stands badly from the first stone */
    HOPELESS_SCORE = -300,
    LEVEL_SCORE = 50,
};

/* The name is not reserved, since any number of rooms share it. */
void bot_name_seat(struct seat *seat)
{
    int level = seat->room->options.bot;

    text_format(seat->name, sizeof seat->name, "computer%d", level);
    if (name_equal(seat->name, seat_opponent(seat)->name))
        text_format(seat->name, sizeof seat->name, "engine%d", level);
}

void bot_fill_seat(struct seat *seat)
{
    seat->taken = true;
    seat->is_bot = true;
    bot_name_seat(seat);
}

void bot_take_seat(struct seat *person)
{
    struct seat *seat = seat_opponent(person);

    bot_fill_seat(seat);
    room_send(seat->room,
              &(struct message){
                  .kind = MSG_JOINED, .name = seat->name, .role = (enum role)seat_color(seat)},
              person->session);
}

/* Roughly: each level thinks at least twice as long as the one below. */
static int64_t expected_ms(const struct room *room)
{
    return BOT_MOVE_MS >> (LEVEL_COUNT - room->options.bot);
}

/* The job counts against the address of the person who plays. */
static void ask(struct room *room)
{
    job_submit(&room->bot->job, room->core, seat_opponent(room_seat_to_act(room))->origin,
               expected_ms(room));
}

void bot_follow(struct room *room)
{
    if (!room->options.bot)
        return;
    job_cancel(&room->bot->job);
    room->bot->allowance_ms = 0;
    if (room->game.move_count != room->bot->score_moves || room->game.move_count == 0)
        room->bot->score_moves = -1;
    if (room->state == ROOM_PLAYING && room_seat_to_act(room)->is_bot)
        ask(room);
}

/* The more bots wait for an engine, the less time each one gets. */
static int allow_time(struct room *room)
{
    int rounds = 1 + job_count_rivals(&room->bot->job) / int_max(room->core->config.max_engines, 1);
    int64_t ms = int_max((room->options.bot == LEVEL_COUNT ? BOT_MOVE_MS : LOWER_LEVEL_MS) / rounds,
                         HURRIED_MS);

    if (time_control_is_set(&room->options.time)) {
        int64_t left = room->clock.left_ms[seat_player(room_seat_to_act(room))];
        ms = int64_min(
            ms, int64_min(left / CLOCK_SHARE + room->options.time.increment_ms / 2, left / 2));
    }
    return (int)int64_max(ms, 1);
}

static void write_question(struct job *job, struct question *question)
{
    struct room *room = CONTAINER_OF(job, struct bot, job)->room;
    uint32_t seed;

    room->bot->allowance_ms = allow_time(room);
    core_random(room->core, &seed, sizeof seed);
    *question = question_about(&room->game, &room->guide);
    question->level = room->options.bot;
    question->ms = room->bot->allowance_ms;
    question->seed = (int)(seed % INT32_MAX) + 1;
}

static bool acts(struct room *room, struct action action)
{
    /* A forbidden move might not be refused, but lose. */
    if (action.kind == ACTION_MOVE && point_set_has(&room->guide.forbidden, action.at))
        return false;
    return play_act(room, &action).verdict == MOVE_OK;
}

static void make_do(struct room *room)
{
    struct question question = question_about(&room->game, &room->guide);

    core_log(room->core, LOG_FAILURE, "no engine answers in %s: making a simple move", room->name);
    room_send(room,
              &(struct message){.kind = MSG_NOTE,
                                .text = "The engine has failed, so this move is a simple one."},
              NULL);
    if (!acts(room, stopgap_action(&question)))
        play_forfeit(room_seat_to_act(room), ENDING_RESIGN); /* only without memory */
}

/* An engine that failed every try gets only one for each later move, until it works again. */
static void play_answer(struct job *job, const struct answer *answer)
{
    struct bot *bot = CONTAINER_OF(job, struct bot, job);
    struct room *room = bot->room;
    bool in_free_play = room->game.phase.step == STEP_FREE_PLAY;

    if (answer && acts(room, answer->action)) {
        bot->score = answer->score;
        bot->failures = 0;
        bot->score_moves = in_free_play ? room->game.move_count : -1;
    } else if (bot->failures < ENGINE_TRIES - 1) {
        bot->failures++;
        ask(room);
    } else {
        make_do(room);
    }
}

bool bot_prepare(struct room *room)
{
    static const struct job_type next_move = {JOB_URGENT, write_question, play_answer};

    if (!room->bot && (room->bot = calloc(1, sizeof *room->bot))) {
        room->bot->room = room;
        job_init(&room->bot->job, &next_move);
    }
    return room->bot != NULL;
}

void bot_free(struct room *room)
{
    if (room->bot)
        job_cancel(&room->bot->job);
    free(room->bot);
}

/* Never in a position that it has not looked at. */
bool bot_accepts_draw(const struct room *room)
{
    const struct game *game = &room->game;
    bool half_full = game->empty_points * 2 <= game->options.size * game->options.size;

    return room->bot->score_moves == game->move_count &&
           (half_full || game->move_count >= DRAW_MIN_MOVES) &&
           room->bot->score <= (half_full ? LEVEL_SCORE : HOPELESS_SCORE);
}
