/* Any bytes into the server. '~' and the byte after it steer: a digit picks the connection, 't'
 * moves time on, 'e' ends the input, 'd' drops, 'r' restarts, 'k' types the latest token, and 'c'
 * the latest code. */
#include <string.h>

#include "common/base/lines.h"
#include "protocol/message.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/rig.h"

enum { PEERS = 4 };

struct world {
    struct rig rig;
    struct session *sessions[PEERS];
    int current;
    char token[TOKEN_SIZE], code[CODE_SIZE];
};

/* Whatever came in, what goes out is clean text that a client can read. */
static void check_output(struct world *world, const struct buffer *output)
{
    static char line[SERVER_LINE_MAX_BYTES + 1];
    struct room_options options;
    struct message message;

    for (const char *at = buffer_text(output), *end; *at; at = end + 1) {
        end = strchr(at, '\n');
        REQUIRE(end && end - at <= SERVER_LINE_MAX_BYTES);
        REQUIRE(text_check(at, (size_t)(end - at)) == TEXT_CLEAN);
        text_format(line, sizeof line, "%.*s", (int)(end - at), at);
        REQUIRE(message_read(line, &message, &options));
        if (message.token)
            text_copy(world->token, sizeof world->token, message.token);
        if (message.code)
            text_copy(world->code, sizeof world->code, message.code);
    }
}

static void pass(struct world *world)
{
    rig_run(&world->rig);
    for (struct session **owner; (owner = core_next_changed(world->rig.core));) {
        const struct buffer *output = core_output(*owner);
        check_output(world, output);
        core_output_sent(*owner, buffer_length(output));
        if (core_is_finished(*owner)) {
            core_disconnect(*owner);
            *owner = NULL;
        }
    }
}

static void send_bytes(struct world *world, const char *bytes, size_t length)
{
    struct session **session = &world->sessions[world->current];

    if (!*session)
        *session =
            core_connect(world->rig.core, session, world->current % 2 ? "fd00::1" : "10.0.0.1");
    if (*session && core_wants_input(*session))
        core_receive(*session, bytes, length);
}

static void steer(struct world *world, uint8_t how)
{
    struct session **session = &world->sessions[world->current];

    if (how == 't') {
        world->rig.now += 2500;
    } else if (how == 'k') {
        send_bytes(world, world->token, strlen(world->token));
    } else if (how == 'c') {
        send_bytes(world, world->code, strlen(world->code));
    } else if (how == 'e' && *session) {
        core_end_of_input(*session);
    } else if (how == 'd' && *session) {
        core_disconnect(*session);
        *session = NULL;
    } else if (how == 'r') {
        memset(world->sessions, 0, sizeof world->sessions);
        rig_restart(&world->rig);
    } else {
        world->current = how % PEERS;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct core_config config = {.grace_seconds = 5,
                                 .max_per_address = 6,
                                 .max_actions = 20,
                                 .max_claims = 3,
                                 .admin_key = "k"};
    struct world world = {0};

    rig_open(&world.rig, &config, 1);
    for (size_t at = 0; at < size; at += 2) {
        const uint8_t *mark = memchr(data + at, '~', size - at);
        size_t length = mark ? (size_t)(mark - data) - at : size - at;
        send_bytes(&world, (const char *)data + at, length);
        pass(&world);
        at += length;
        if (at + 1 < size)
            steer(&world, data[at + 1]);
    }
    pass(&world);
    rig_restart(&world.rig);
    rig_close(&world.rig);
    return 0;
}
