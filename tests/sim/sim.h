/* A seeded simulation: clients send legal and illegal commands, drop, resume and run out of time,
 * commits fail, and the server restarts from its store. Everything is checked after each step. */
#ifndef TESTS_SIM_SIM_H
#define TESTS_SIM_SIM_H

#include "client/model.h"
#include "server/match/state.h"
#include "tests/support/rig.h"

enum { CLIENT_COUNT = 10, MAX_UNANSWERED = 8, TOKENS_KNOWN = 8, DESK_COUNT = 2 };

struct client {
    struct session *session; /* NULL while not connected */
    struct lines input;
    struct model model; /* the real client's */
    char token[TOKEN_SIZE];
    char unanswered[MAX_UNANSWERED][12]; /* command words, the oldest first */
    int unanswered_count;
    bool input_ended, authorised;
};

struct sim {
    struct rig rig;
    uint64_t random;
    struct client clients[CLIENT_COUNT];
    char tokens[TOKENS_KNOWN][TOKEN_SIZE]; /* anybody's, old ones too */
    int lines_heard, errors_heard;         /* in this step */
    struct question questions[DESK_COUNT];
    bool desk_is_busy[DESK_COUNT];
};

static inline int sim_random(struct sim *sim, int bound)
{
    return (int)seeded_random(&sim->random, (unsigned)bound);
}

static inline bool sim_one_in(struct sim *sim, int odds)
{
    return sim_random(sim, odds) == 0;
}

/* sim.c */
_Noreturn void sim_fail(const char *what, const char *file, int line);
#define EXPECT(condition) ((condition) ? (void)0 : sim_fail(#condition, __FILE__, __LINE__))

/* commands.c: the first word is a command's name in capitals, if it is one. */
void sim_choose_command(struct sim *sim, const struct client *client, struct buffer *line);

/* checks.c */
void check_client(const struct sim *sim, const struct client *client);
void check_books(struct sim *sim);
void check_stored_game(struct sim *sim, const struct room *room);
void check_stored_result(struct sim *sim, const struct message *over);
/* All that must survive a restart, as text. */
void describe_durable_state(const struct match *match, struct buffer *out);

#endif
