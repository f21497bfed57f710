/* A row of the command table, and what its handler is given. */
#ifndef SERVER_CORE_COMMANDS_CALL_H
#define SERVER_CORE_COMMANDS_CALL_H

#include "protocol/request.h"
#include "server/core/state.h"

struct call {
    struct core *core;
    struct session *session;
    struct request request;
    size_t length; /* of the line */

    struct message reply; /* the OK line, to which a handler may add */
    char argument[24];    /* room for reply.argument */
    struct refusal refusal;
    bool then_close;
    bool ends_turn;  /* the next command waits a pass, so that readers keep up */
    bool is_skipped; /* nobody is left to read the answer */
};

/* Returns false for a refusal. It checks first and changes later, since ERR promises that nothing
 * changed. One that has suspended its session returns true, and no closing line is sent. */
typedef bool command_handler(struct call *call);

/* REFUSE(call, detail, values...) is false. protocol/details.h lists each detail's values. */
#define REFUSE(call, ...) REJECT(&(call)->refusal, __VA_ARGS__)

/* Where a command is allowed. From IN_ROOM on, each includes the ones before. */
enum place { BEFORE_AUTH, ANYWHERE, IN_LOBBY, IN_ROOM, IN_SEAT, IN_GAME };

/* A command that only looks is not run for a client that has hung up. */
enum effect { ACTS, ONLY_LOOKS };

/* The pages of HELP that list a command or an event. EVERYDAY is plain HELP for a command, and
 * HELP events for an event. */
enum topic {
    EVERYDAY = 1,
    TOPIC_ROOMS = 2,
    TOPIC_PLAYING = 4,
    TOPIC_OPENINGS = 8,
    TOPIC_ARCHIVE = 16,
    TOPIC_SCRIPTS = 32,
    TOPIC_ADMIN = 64,
    TOPIC_TOURNAMENTS = 128,
};

struct command {
    const char *name;
    const char *arguments;
    request_reader *read;
    enum place place;
    enum effect effect;
    command_handler *run;
    unsigned topics;
    const char *summary;
    const char *details; /* for HELP with the name; lines end with \n */
};

/* `table` ends with a NULL name. NULL if it has no such command. */
const struct command *command_find(const struct command *table, const char *word);

bool reply_with_number(struct call *call, int64_t number);
bool refuse_for_memory(struct call *call);
bool check_in_lobby(struct call *call);
bool check_playing(struct call *call);
bool check_unmuted(struct call *call);
/* For a rated game. */
bool check_signed_in(struct call *call, const char *name, bool signed_in);
/* Makes the request's text fit to pass on to others, in `copy`. */
bool clean_text(struct call *call, char copy[COMMAND_MAX_BYTES]);
/* `parent` is NULL, or the command that `command` is a word of. */
bool read_arguments(struct call *call, const char *parent, const struct command *command,
                    char *arguments);

#endif
