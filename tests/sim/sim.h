/* A seeded simulation: clients send legal and illegal commands, read slowly, drop, resume and run
 * out of time, commits fail, and the server restarts from its store. Everything is checked after
 * each step. */
#ifndef TESTS_SIM_SIM_H
#define TESTS_SIM_SIM_H

#include "client/model/model.h"
#include "server/core/state.h"
#include "tests/support/rig.h"

enum {
    CLIENT_COUNT = 10,
    MAX_UNANSWERED = 8,
    TOKENS_KNOWN = 8,
    WORKER_COUNT = 2,
    MAX_LISTED = 256
};
enum { ROOM_LINE_SIZE = 320 };

struct name_set {
    int count;
    char names[MAX_LISTED][NAME_SIZE];
};

/* What only DETAILS has told a client. */
struct details_view {
    bool is_wanted, is_on, is_peeking;
    bool was_invited_early; /* before DETAILS, so it may have missed UNINVITED */
    enum detail why;        /* of the line before, if that was WHY */
    struct name_set people, invitations;
};

/* What LOBBY has told a client. */
struct lobby_view {
    bool is_following;
    int count;
    char rooms[MAX_LISTED][ROOM_LINE_SIZE]; /* their ROOM lines */
    char latest[ROOM_LINE_SIZE];
};

struct client {
    struct session *session; /* NULL while not connected */
    struct lines input;
    struct model model; /* the real client's */
    char token[TOKEN_SIZE];
    char entry[TOKEN_SIZE];              /* the token of its latest tournament */
    char unanswered[MAX_UNANSWERED][12]; /* command words, the oldest first */
    int unanswered_count;
    bool input_ended, authorised, is_admin;
    bool has_claim;  /* it has been signed in, whatever has happened since */
    bool is_slow;    /* for now, it reads little or nothing */
    bool is_behind;  /* it has left some of its output unread */
    bool heard_late; /* something since the latest clocks, so its times may be off */
    struct lobby_view lobby;
    struct details_view details;
};

struct sim {
    struct rig rig;
    uint64_t random;
    struct client clients[CLIENT_COUNT];
    char tokens[TOKENS_KNOWN][TOKEN_SIZE];       /* anybody's, old ones too */
    char sign_ins[TOKENS_KNOWN][NAME_SIZE + 32]; /* likewise: a name and its code= */
    int lines_heard, errors_heard;               /* in this step */
    int chat_to_come; /* a flood, which fills the slow readers, lasts for so many more commands */
    bool has_cups;
    int cup; /* the number in the name of the tournament that all talk of */
    struct question questions[WORKER_COUNT];
    bool worker_is_busy[WORKER_COUNT];
};

#define PICK(sim, list) ((list)[sim_random(sim, (int)COUNT_OF(list))])
#define SIM_ADMIN_KEY "key"

extern const char *const sim_names[9], *const sim_rooms[7], *const sim_addresses[3];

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

/* club.c */
void club_add_command(struct sim *sim, const struct client *client, struct buffer *line);
void club_hear(struct sim *sim, struct client *client, const struct message *message);
void club_check(const struct sim *sim);
void club_describe(const struct core *core, struct buffer *out);

/* tournament.c */
void tournament_add_command(struct sim *sim, const struct client *client, struct buffer *line);
void tournament_hear(struct sim *sim, struct client *client, const struct message *message);
void tournament_check(struct sim *sim, bool with_points);
void tournament_describe(const struct core *core, struct buffer *out);

/* lobby.c */
void lobby_view_begin(struct client *client);
/* Returns whether the message is a ROOM line of the list, and so not for the client's model. */
bool lobby_view_hear(struct sim *sim, struct client *client, const struct message *message);
void lobby_view_check(const struct sim *sim, const struct client *client);

/* details.c */
/* Returns whether the message is about another room, and so not for the client's model. */
bool details_view_hear(struct client *client, const struct message *message);
/* After the model has applied the message, before which it had that offer open. */
void details_check_lapse(const struct client *client, const struct message *message,
                         enum offer_kind offer);
void details_view_check(const struct sim *sim, const struct client *client);

/* checks.c */
void check_client(const struct sim *sim, const struct client *client);
void check_books(struct sim *sim);
/* Prepared once, and kept until the seed ends. */
struct sqlite3_stmt *sim_prepare(struct sim *sim, const char *sql);
void check_stored_game(struct sim *sim, const struct room *room);
void check_stored_result(struct sim *sim, const struct message *over);
/* All that must survive a restart, as text. */
void describe_durable_state(const struct core *core, struct buffer *out);

#endif
