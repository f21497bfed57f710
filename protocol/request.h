/* A command's arguments, read into types. The server's command table names a reader for each. */
#ifndef PROTOCOL_REQUEST_H
#define PROTOCOL_REQUEST_H

#include "common/game/point.h"
#include "protocol/options.h"
#include "protocol/tournament.h"
#include "protocol/words.h"

enum toggle { TOGGLE_ONCE, TOGGLE_ON, TOGGLE_OFF };
enum wait_goal { WAIT_FOR_TURN, WAIT_FOR_OVER, WAIT_FOR_GAME, WAIT_FOR_REVIEW };

/* Each reader sets only its own fields. Strings point into the line. */
struct request {
    const char *text; /* a name, a room, a token, chat; NULL where it may be left out */
    struct action action;
    bool in_numbers; /* the point was typed as 8 8 */
    int64_t number;  /* n=, before=, page=, minutes=, round=, level= or a game; 0 if left out */
    int64_t since;   /* in Unix time */
    const char *key; /* for the archive; empty if left out */
    enum offer_kind offer;
    enum toggle toggle;
    enum wait_goal goal;
    struct room_options options;
    enum toggle make_new; /* new=; TOGGLE_ONCE if left out */
    const char *invitee;  /* for=; NULL if left out */
    char *rest;           /* what follows ADMIN, not read yet */
    const char *code;     /* of a claim; NULL if left out */
    const char *rule;     /* NULL if left out */
    bool forces;          /* force=yes */
    enum color winner;    /* that the host decides on, unless it `aborts` */
    bool aborts;
    struct tournament_settings settings;
    const char *player; /* of a tournament */
    int64_t leg;        /* 0 if left out */
};

/* Cuts `arguments` up. It may fail with no refusal set, when the command's usage says it all. */
typedef bool request_reader(struct request *request, char *arguments, struct refusal *refusal);

request_reader request_read_nothing;
request_reader request_read_text;          /* the rest of the line, as typed */
request_reader request_read_word;          /* exactly one */
request_reader request_read_optional_word; /* one or none */
request_reader request_read_name;
request_reader request_read_sign_in; /* name [code=CODE] */
request_reader request_read_join;    /* [room] [option=value...] */
request_reader request_read_watch;   /* room [key=secret] */
request_reader request_read_terms;   /* [option=value...] */
request_reader request_read_move;    /* point [n=N] */
request_reader request_read_pass;    /* [n=N] */
request_reader request_read_swap, request_read_stay, request_read_extend;
request_reader request_read_declare, request_read_propose;
request_reader request_read_games;      /* [name] [before=N] [since=T] [key=secret] */
request_reader request_read_record;     /* game [key=secret] */
request_reader request_read_review;     /* that, or off, which is TOGGLE_OFF */
request_reader request_read_standings;  /* [name] [page=N] [since=T] */
request_reader request_read_wait;       /* [over|game|review] */
request_reader request_read_toggle;     /* [on|off] */
request_reader request_read_offer;      /* [undo|draw|rematch|terms] */
request_reader request_read_ratings;    /* [name] [rule=RULE] [page=N] */
request_reader request_read_ban;        /* word [minutes=N] [force=yes] */
request_reader request_read_prune;      /* before=T [force=yes] */
request_reader request_read_decision;   /* room black|white|draw|abort */
request_reader request_read_house;      /* [option=value...], or none, which is TOGGLE_OFF */
request_reader request_read_tournament; /* name [setting=value...] [option=value...] */
request_reader request_read_table;      /* [name [round=N]] */
request_reader request_read_entrant;    /* name player */
request_reader request_read_computer;   /* name [level=N] */
request_reader request_read_result;     /* name round=N player=NAME [leg=N] black|white|draw */

/* Whether the line is a point alone, perhaps with options after it. */
bool request_is_move(const char *line);
/* Whether the line is blank or a comment. */
bool request_is_silent(const char *line, size_t length);
bool request_is_http(const char *line);

#endif
