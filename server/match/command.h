/* The command table, and what a handler is given. */
#ifndef SERVER_MATCH_COMMAND_H
#define SERVER_MATCH_COMMAND_H

#include "protocol/request.h"
#include "server/match/state.h"

struct call {
    struct match *match;
    struct session *session;
    struct request request;

    struct message reply; /* the OK line, to which a handler may add */
    char argument[24];    /* room for reply.argument */
    struct problem problem;
    bool reply_is_held; /* WAIT sends its own */
    bool then_close;
    bool put_off; /* the line is to be run again later */
};

/* Checks first and changes later, since an error promises that nothing changed. */
typedef enum error_code command_handler(struct call *call);

#define REFUSE(call, code, ...) (problem_format(&(call)->problem, __VA_ARGS__), code)

/* Where a command is allowed. From IN_ROOM on, each includes the ones before. */
enum place { BEFORE_AUTH, ANYWHERE, IN_LOBBY, IN_ROOM, IN_SEAT, IN_GAME };

struct command {
    const char *name;
    const char *arguments;
    request_reader *read;
    enum place place;
    command_handler *run;
    const char *summary;
    const char *details; /* for HELP with the name; lines end with \n */
};

/* Ends with a NULL name. */
extern const struct command commands[];

const struct command *command_find(const char *word);
/* Answers one line with exactly one closing line, or with none if it is blank or a comment.
 * Returns false if the line must be run again once the session's pause is over. */
bool command_run(struct session *session, char *line, size_t length);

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
/* Ask before looking at a password or key, and return at once if so. Delaying only the answer would
 * not do: a guesser would take the silence for a no. */
bool call_must_wait_to_guess(struct call *call);

#endif
