/* The command table, and what a handler is given. */
#ifndef SERVER_CORE_COMMANDS_COMMAND_H
#define SERVER_CORE_COMMANDS_COMMAND_H

#include "protocol/request.h"
#include "server/core/state.h"

struct call {
    struct core *core;
    struct session *session;
    struct request request;

    struct message reply; /* the OK line, to which a handler may add */
    char argument[24];    /* room for reply.argument */
    struct problem problem;
    bool then_close;
    bool ends_turn;  /* the next command waits a pass, so that readers keep up */
    bool is_skipped; /* nobody is left to read the answer */
};

/* Checks first and changes later, since an error promises that nothing changed. One that has
 * suspended its session returns ERR_NONE, and no closing line is sent. */
typedef enum error_code command_handler(struct call *call);

#define REFUSE(call, code, ...) (problem_format(&(call)->problem, __VA_ARGS__), code)

/* Where a command is allowed. From IN_ROOM on, each includes the ones before. */
enum place { BEFORE_AUTH, ANYWHERE, IN_LOBBY, IN_ROOM, IN_SEAT, IN_GAME };

/* A command that only looks is not run for a client that has hung up. */
enum effect { ACTS, ONLY_LOOKS };

struct command {
    const char *name;
    const char *arguments;
    request_reader *read;
    enum place place;
    enum effect effect;
    command_handler *run;
    const char *summary;
    const char *details; /* for HELP with the name; lines end with \n */
};

/* Ends with a NULL name. */
extern const struct command commands[];

const struct command *command_find(const char *word);
/* Runs the session's first line. Unless that suspends it, the line gets exactly one closing line,
 * or none if it is blank or a comment, and is dropped. */
void command_run(struct session *session);

/* run_lobby.c */
command_handler run_auth, run_name, run_list, run_lobby, run_who, run_say, run_ping, run_quit;
/* run_join.c */
command_handler run_join, run_watch, run_resume, run_leave;
/* run_game.c */
command_handler run_move, run_action, run_wait, run_board, run_state, run_resign;
/* run_offer.c */
command_handler run_undo, run_draw, run_rematch, run_accept, run_decline;
/* run_archive.c */
command_handler run_games, run_record, run_standings;
/* run_help.c */
command_handler run_help;

enum error_code reply_with_number(struct call *call, int64_t number);
enum error_code refuse_for_memory(struct call *call);
enum error_code refuse_unless_in_lobby(struct call *call);
enum error_code refuse_unless_playing(struct call *call);

#endif
