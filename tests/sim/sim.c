/* usage: sim [STEPS [FIRST_SEED]]. Each seed runs a fresh server for up to 10,000 steps. */
#include "tests/sim/sim.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/core/room/stopgap.h"
#include "server/store/database.h"

enum { DEFAULT_STEPS = 200000, STEPS_PER_SEED = 10000 };

static char how_to_repeat[128];
static int step;
static bool tracing;

/* What has happened at least once, so that a simulation that does nothing can't pass. */
static struct {
    int64_t errors[ERR_COUNT], endings[ENDING_COUNT], messages[MSG_KIND_COUNT];
    int64_t waits_for_reader, restarts, answers[2]; /* of an engine: too late, and in time */
} seen;

void sim_fail(const char *what, const char *file, int line)
{
    (void)fprintf(stderr, "%s:%d: step %d expected %s\n", file, line, step, what);
    abort();
}

static void tell_seed(int number)
{
    if (write(STDERR_FILENO, how_to_repeat, strlen(how_to_repeat)) < 0 || raise(number) != 0)
        _exit(EXIT_FAILURE);
}

static void trace(const struct sim *sim, const struct client *client, char way, const char *line)
{
    if (tracing)
        printf("%d @%" PRId64 " %c%c %s\n", step, sim->rig.now, 'A' + (int)(client - sim->clients),
               way, line);
}

static void forget_room(struct client *client)
{
    char name[NAME_SIZE];

    text_copy(name, sizeof name, client->model.me);
    memset(&client->model, 0, sizeof client->model);
    text_copy(client->model.me, sizeof client->model.me, name);
}

static void forget_connection(struct client *client)
{
    client->session = NULL;
    client->unanswered_count = 0;
    client->input_ended = false;
    client->authorised = client->is_admin = client->has_claim = false;
    client->is_behind = false;
    client->lobby.is_following = false;
    memset(&client->details, 0, sizeof client->details);
    lines_reset(&client->input);
    forget_room(client);
}

static void hear_closing_line(struct sim *sim, struct client *client, const struct message *message)
{
    EXPECT(client->unanswered_count > 0);
    if (message->kind == MSG_ERR) {
        int code = text_keyword(message->word, error_names);
        EXPECT(code > ERR_NONE);
        seen.errors[code]++;
        sim->errors_heard += !client->is_behind;
    } else {
        EXPECT(strcmp(message->word, client->unanswered[0]) == 0);
    }
    if (message->kind == MSG_OK && strcmp(message->word, "AUTH") == 0)
        client->authorised = true;
    if (message->token) {
        text_copy(client->token, sizeof client->token, message->token);
        text_copy(sim->tokens[sim_random(sim, TOKENS_KNOWN)], TOKEN_SIZE, message->token);
    }
    if (strcmp(message->word, "LEAVE") == 0 ||
        (strcmp(message->word, "LIST") == 0 && !client->details.is_on))
        forget_room(client);
    memmove(client->unanswered[0], client->unanswered[1],
            (size_t)--client->unanswered_count * sizeof client->unanswered[0]);
}

static void hear(struct sim *sim, struct client *client, char *line)
{
    struct room_options options;
    struct message message;

    trace(sim, client, '<', line);
    EXPECT(message_read(line, &message, &options));
    sim->lines_heard += message.kind != MSG_WHY;
    seen.messages[message.kind]++;
    club_hear(sim, client, &message);
    tournament_hear(sim, client, &message);
    if (message.kind == MSG_PAIRED && message.room) {
        forget_room(client);
        client->lobby.is_following = false;
    }
    if (details_view_hear(client, &message))
        return;

    enum offer_kind offer = client->model.offer;
    if (!lobby_view_hear(sim, client, &message))
        model_apply(&client->model, &message, sim->rig.now);
    details_check_lapse(client, &message, offer);
    if (message.kind == MSG_TURN || message.kind == MSG_OVER)
        client->heard_late = false;
    client->heard_late |= client->is_behind;
    if (message.kind == MSG_OK || message.kind == MSG_ERR)
        hear_closing_line(sim, client, &message);
    if (message.kind == MSG_CLOSED)
        forget_room(client);
    if (message.kind == MSG_OVER) {
        seen.endings[int_max(text_keyword(message.word, ending_names), 0)]++;
        if (!client->is_behind) /* else the host may have pruned the game since */
            check_stored_result(sim, &message);
    }
    if (message.kind == MSG_BYE)
        client->unanswered_count = 0; /* the protocol drops them */
    if (message.kind == MSG_OK && strcmp(message.word, "QUIT") == 0)
        client->unanswered_count = 0;
}

static void read_output(struct sim *sim, struct client *client)
{
    static char line[SERVER_LINE_MAX_BYTES + 2];
    const struct buffer *output = core_output(client->session);
    size_t length = buffer_length(output);

    if (client->is_slow)
        length = (size_t)int64_min((int64_t)length, sim_one_in(sim, 20) ? sim_random(sim, 200) : 0);
    seen.waits_for_reader += client->session->progress.awaited == AWAIT_READER;
    lines_feed(&client->input, buffer_text(output), length);
    core_output_sent(client->session, length);
    while (lines_ready(&client->input)) {
        lines_take(&client->input, line);
        hear(sim, client, line);
    }
    client->is_behind = buffer_length(output) > 0;
    if (core_is_finished(client->session) && !client->is_behind) {
        EXPECT(client->unanswered_count == 0);
        core_disconnect(client->session);
        forget_connection(client);
    }
}

static void deliver(struct sim *sim)
{
    for (struct client *client; (client = core_next_changed(sim->rig.core));)
        read_output(sim, client);
}

static bool send_command(struct sim *sim, struct client *client)
{
    struct buffer line = {0};

    if (client->details.is_wanted)
        buffer_add_text(&line, "DETAILS");
    else if (client->unanswered_count < MAX_UNANSWERED && !client->input_ended)
        sim_choose_command(sim, client, &line);
    client->details.is_wanted = false;
    bool speaks = buffer_length(&line) > 0;
    if (speaks) {
        const char *text = buffer_text(&line);
        trace(sim, client, '>', text);
        text_format(client->unanswered[client->unanswered_count++], sizeof client->unanswered[0],
                    "%.*s", (int)strcspn(text, " "), text);
        if (strcmp(text, "LOBBY") == 0)
            lobby_view_begin(client);
        buffer_add_char(&line, '\n');
        core_receive(client->session, buffer_text(&line), buffer_length(&line));
    }
    buffer_free(&line);
    return speaks;
}

/* Returns whether all that happened is that a command was sent with none before it. */
static bool act(struct sim *sim)
{
    struct client *client = &sim->clients[sim_random(sim, CLIENT_COUNT)];

    if (!client->session) {
        client->session = core_connect(sim->rig.core, client, PICK(sim, sim_addresses));
        client->details.is_wanted = client->session && sim_one_in(sim, 2);
    } else if (sim_one_in(sim, 80)) {
        trace(sim, client, '-', "drops");
        core_disconnect(client->session);
        forget_connection(client);
    } else if (sim_one_in(sim, client->is_slow ? 40 : 200)) {
        client->is_slow = !client->is_slow;
    } else if (sim_one_in(sim, 400)) {
        trace(sim, client, '-', "ends its input");
        core_end_of_input(client->session);
        client->input_ended = true;
        client->details.is_wanted = false;
    } else {
        return send_command(sim, client) && client->unanswered_count == 1;
    }
    return false;
}

static bool has_facts(const struct store *store)
{
    return buffer_length(&store->queue) + buffer_length(&store->entries) > 0;
}

static int veto_commit(void *context)
{
    (void)context;
    return 1;
}

static void commit(struct sim *sim)
{
    struct store *store = sim->rig.store;
    struct problem problem;

    if (has_facts(store) && sim_one_in(sim, 50)) {
        sqlite3_commit_hook(store->db, veto_commit, NULL);
        EXPECT(store_commit(store, &problem) == COMMIT_LATER);
        sqlite3_commit_hook(store->db, NULL, NULL);
    }
    rig_commit(&sim->rig);
}

/* An engine that is slow, fails and answers wrongly. Returns whether it answered. */
static bool run_worker(struct sim *sim)
{
    int worker = sim_random(sim, WORKER_COUNT);
    struct answer answer = {.action = {.kind = ACTION_MOVE}};
    bool answers = sim->worker_is_busy[worker];

    if (!answers) {
        sim->worker_is_busy[worker] =
            core_next_question(sim->rig.core, worker, &sim->questions[worker]);
        return false;
    }
    /* An answer that is played must be for the position that it is played in. */
    struct job *job = sim->rig.core->jobs.running[worker];
    const struct room *room =
        job && job->type->priority == JOB_URGENT ? CONTAINER_OF(job, struct bot, job)->room : NULL;
    EXPECT(!room ||
           memcmp(&room->game.board, &sim->questions[worker].board, sizeof room->game.board) == 0);
    seen.answers[room != NULL]++;
    if (!sim_one_in(sim, 5))
        answer.action = stopgap_action(&sim->questions[worker]);
    answer.score = sim_random(sim, 1000) - 500;
    core_answer(sim->rig.core, worker, sim_one_in(sim, 5) ? NULL : &answer);
    sim->worker_is_busy[worker] = false;
    return true;
}

static void run_step(struct sim *sim)
{
    bool engine_answered = sim_one_in(sim, 2) && run_worker(sim);
    bool lone_command = act(sim) && !engine_answered && core_next_run(sim->rig.core) == 0;

    for (; sim_one_in(sim, 4); lone_command = false)
        act(sim);
    if (sim_one_in(sim, 4)) {
        sim->rig.now += sim_random(sim, sim_one_in(sim, 300) ? 40000 : 300);
        lone_command = false;
    }
    sim->lines_heard = 0;
    sim->errors_heard = 0;
    EXPECT(core_run(sim->rig.core, sim->rig.now));
    bool changed = has_facts(sim->rig.store);
    commit(sim);
    deliver(sim);
    for (struct client *client = sim->clients; client < sim->clients + CLIENT_COUNT; client++)
        if (client->is_behind)
            read_output(sim, client);
    if (lone_command && sim->errors_heard > 0 && sim->lines_heard == 1)
        EXPECT(!changed); /* ERR means that nothing changed */
    /* A deadline that gave way to commands looks again a millisecond later. */
    while (core_next_run(sim->rig.core) <= sim->rig.now + 1) {
        sim->rig.now = int64_max(sim->rig.now, core_next_run(sim->rig.core));
        EXPECT(core_run(sim->rig.core, sim->rig.now));
        commit(sim);
        deliver(sim);
    }
}

static void check_everything(struct sim *sim)
{
    for (struct client *client = sim->clients; client < sim->clients + CLIENT_COUNT; client++)
        if (client->session && !client->is_behind && !client->session->is_banned)
            check_client(sim, client);
    check_books(sim);
    club_check(sim);
    tournament_check(sim, step % 50 == 0);

    const struct session *session = sim->clients[step % CLIENT_COUNT].session;
    if (session && session->room && session->room->state != ROOM_WAITING)
        check_stored_game(sim, session->room);
}

/* What the clients have been told equals the rooms, so the rooms must come back as they are. */
static void restart(struct sim *sim)
{
    struct buffer before = {0};
    struct buffer after = {0};
    bool cleanly = sim_one_in(sim, 3);

    if (cleanly) {
        EXPECT(core_shut_down(sim->rig.core));
        commit(sim);
    }
    describe_durable_state(sim->rig.core, &before);
    if (!cleanly) { /* killed in the middle of a pass, which nobody hears of */
        act(sim);
        EXPECT(core_run(sim->rig.core, sim->rig.now));
    }
    for (int i = 0; i < CLIENT_COUNT; i++)
        forget_connection(&sim->clients[i]);
    sim->rig.now += sim_random(sim, 1000000);
    rig_restart(&sim->rig);
    memset(sim->worker_is_busy, 0, sizeof sim->worker_is_busy);
    describe_durable_state(sim->rig.core, &after);
    if (tracing)
        printf("restart:\n%s---\n%s", buffer_text(&before), buffer_text(&after));
    EXPECT(strcmp(buffer_text(&before), buffer_text(&after)) == 0);
    buffer_free(&before);
    buffer_free(&after);
    rig_run(&sim->rig); /* the first pass settles the rooms that were loaded */
    seen.restarts++;
}

static struct core_config choose_config(struct sim *sim)
{
    struct core_config config = {.grace_seconds = sim_one_in(sim, 8) ? 0 : 5};

    if (sim_one_in(sim, 3))
        config = (struct core_config){.grace_seconds = 20,
                                      .max_clients = 9,
                                      .max_per_address = 5,
                                      .max_rooms = 5,
                                      .max_watchers = 1,
                                      .max_actions = 8,
                                      .max_claims = 2,
                                      .lines_per_second = 1,
                                      .password = "pw"};
    config.has_engine = true;
    config.admin_key = SIM_ADMIN_KEY;
    return config;
}

static void run_seed(int64_t seed, int steps)
{
    static struct sim sim;

    text_format(how_to_repeat, sizeof how_to_repeat,
                "failed with seed %" PRId64 "; to see it: SIM_TRACE=1 sim %d %" PRId64 "\n", seed,
                steps, seed);
    memset(&sim, 0, sizeof sim);
    sim.random = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    for (int i = 0; i < CLIENT_COUNT; i++)
        sim.clients[i].input.limit = SERVER_LINE_MAX_BYTES;
    sim.has_cups = seed % 2 == 0;
    struct core_config config = choose_config(&sim);
    rig_open(&sim.rig, &config, (uint64_t)seed);
    for (step = 0; step < steps; step++) {
        if (sim_one_in(&sim, 500))
            restart(&sim);
        else
            run_step(&sim);
        check_everything(&sim);
    }
    for (int i = 0; i < CLIENT_COUNT; i++)
        lines_reset(&sim.clients[i].input);
    for (sqlite3_stmt *query; (query = sqlite3_next_stmt(sim.rig.store->db, NULL));)
        sqlite3_finalize(query);
    memset(sim.rig.store->queries, 0, sizeof sim.rig.store->queries);
    rig_close(&sim.rig);
}

static void expect_variety(void)
{
    for (enum error_code code = ERR_BAD_TEXT; code < ERR_COUNT; code++)
        EXPECT(seen.errors[code] > 0);
    for (enum ending ending = ENDING_LINE; ending < ENDING_COUNT; ending++)
        EXPECT(seen.endings[ending] > 0);
    for (enum message_kind kind = 0; kind < MSG_KIND_COUNT; kind++)
        EXPECT(seen.messages[kind] > 0 || kind == MSG_SERVER); /* which only discovery sends */
    EXPECT(seen.waits_for_reader > 0);
    EXPECT(seen.restarts > 0 && seen.answers[0] > 0 && seen.answers[1] > 0);
}

int main(int argc, char *argv[])
{
    struct sigaction on_crash = {.sa_handler = tell_seed, .sa_flags = (int)SA_RESETHAND};
    int64_t steps = DEFAULT_STEPS;
    int64_t seed = 1;

    if ((argc > 1 && !text_to_number(argv[1], 1, INT64_MAX, &steps)) ||
        (argc > 2 && !text_to_number(argv[2], 0, INT64_MAX, &seed)))
        return EXIT_USAGE;
    tracing = getenv("SIM_TRACE") != NULL;
    EXPECT(setvbuf(stdout, NULL, _IOLBF, 0) == 0);
    EXPECT(sigaction(SIGABRT, &on_crash, NULL) == 0 && sigaction(SIGSEGV, &on_crash, NULL) == 0);
    for (int64_t left = steps; left > 0; left -= STEPS_PER_SEED)
        run_seed(seed++, (int)int64_min(left, STEPS_PER_SEED));
    if (steps >= DEFAULT_STEPS)
        expect_variety();
    printf("ok 1 - %" PRId64 " steps, %" PRId64 " restarts, %" PRId64 " results heard\n", steps,
           seen.restarts, seen.messages[MSG_OVER]);
    return EXIT_SUCCESS;
}
