/* The one connection to a server, for as long as the user stays on it: the greeting, the password,
 * a callback for each reply, and dialling again after a loss.
 *
 * Screens read `state` and `greetings` when the loop wakes. A new greeting means a new connection,
 * which is in no room and has a guest's name. */
#ifndef CLIENT_NET_SESSION_H
#define CLIENT_NET_SESSION_H

#include "client/net/embedded.h"
#include "client/net/link.h"
#include "client/net/saved.h"
#include "client/plan.h"
#include "client/text/sentence.h"
#include "common/base/list.h"

enum client_session_state {
    SESSION_CONNECTING,
    SESSION_NEEDS_PASSWORD,
    SESSION_READY,
    SESSION_QUITTING,
    SESSION_ENDED,
};

/* Hears every line but the OK or ERR that closes a command. */
struct session_listener {
    struct list link;
    message_taker *take;
    void *context;
};

enum { OFFERED_SEATS_MAX = 8 };

struct offered_seat {
    char room[NAME_SIZE], token[TOKEN_SIZE * 2];
    enum room_state state;
};

/* The user's name and its claim. account.c keeps all but `is_signed_in`. */
struct account {
    bool is_signed_in;
    char name[NAME_SIZE], code[TYPED_CODE_SIZE];  /* the last that belonged together; or empty */
    struct problem warning;                       /* why that code is not on disk; else empty */
    struct offered_seat seats[OFFERED_SEATS_MAX]; /* that signing in has shown */
    int seat_count;
    struct session_listener listener;

    bool can_ask, needs_code; /* someone is there to type a code, and the name now waits for it */
    bool is_asking;           /* set by the screen that asks for it */
    char declined[NAME_SIZE]; /* a claimed name whose code the user has not given when asked */
    struct {
        char wanted[NAME_SIZE], code[TYPED_CODE_SIZE];
        int tried, tries;
        bool signs_in;
        message_taker *reply;
        void *context;
    } naming;
};

/* The user's entry in a tournament, which entry.c keeps. */
struct tournament_entry {
    struct saved_seat saved; /* its `room` is the tournament, and outlasts the token */
    bool is_known;           /* the server has confirmed it */
    bool has_finished;
    enum tournament_system system; /* which says what a round with no opponent is worth */
    enum attendance attendance;
    char room[NAME_SIZE];   /* where the server has seated the user; else empty */
    enum role role;         /* in that room */
    struct sentence news;   /* the latest about the user's round; may be empty */
    struct problem warning; /* why the token is not on disk, until that has been told */

    struct session_listener listener;
    message_taker *take, *reply;
    void *context, *asker;
};

struct client_session {
    struct destination where;
    struct embedded embedded;
    struct link *link;
    enum client_session_state state;
    struct problem problem; /* why it is not ready */
    int greetings;
    int stalls;       /* how often a built-in server has not answered in time */
    bool persists;    /* set by a screen that wants a lost connection dialled again */
    bool has_details; /* the server knows DETAILS, and all that came with it */
    bool has_club;    /* it has claims, ratings and the host's powers */
    char name[NAME_SIZE];
    bool is_named; /* not the guest's name that the greeting gave */
    char guest_name[NAME_SIZE];
    struct account account;
    struct tournament_entry entry;
    void (*on_ready)(struct client_session *session); /* asks before any screen; may be NULL */
    bool is_admin;
    bool was_sent_off; /* by the host, so its seat is gone */
    char admin_key[SECRET_MAX_BYTES + 1];
    char password[COMMAND_MAX_BYTES];
    char ignored[IGNORED_MAX][NAME_SIZE]; /* each may be empty */

    /* The session's own. */
    struct list listeners;
    struct buffer replies; /* a queue of struct reply */
    struct buffer why;     /* the detail of the coming ERR, a NUL, and its arguments */
    struct event *redial;
    int redial_delay_ms;
    bool needs_auth;
    bool hung_up;           /* while the user was typing the password */
    char marked[NAME_SIZE]; /* the name of the line before, if that was CLAIMED */
    bool has_hello;
};

/* Starts the built-in server, or dials. A failure leaves it SESSION_ENDED. Close it either way. */
void client_session_open(struct client_session *session, struct event_base *base,
                         const struct destination *where);
/* The first step of that, with no server behind the link. */
MUST_CHECK bool client_session_init(struct client_session *session, struct event_base *base,
                                    const struct destination *where);
void client_session_close(struct client_session *session);

void client_session_give_password(struct client_session *session, const char *password);
/* Ends it at once, for the reason that is in `problem`. */
void client_session_end(struct client_session *session);
/* Says QUIT. It is SESSION_ENDED once the server has let go of the name. */
void client_session_quit(struct client_session *session);

void client_session_listen(struct client_session *session, struct session_listener *listener,
                           message_taker *take, void *context);
/* Drops the listeners and the callbacks of a context that is going away. */
void client_session_forget(struct client_session *session, const void *context);

/* `reply` may be NULL. It gets the OK or ERR, unless the connection is lost first. */
void client_session_ask(struct client_session *session, message_taker *reply, void *context,
                        const char *format, ...) PRINTF_LIKE(4, 5);
/* Leaves that room, and not one in which a tournament has just seated the user. */
void client_session_leave(struct client_session *session, const char *room);

/* Whether it is ready, and every command has had its reply. */
bool client_session_is_idle(const struct client_session *session);

/* Whether the next closing line is for this context, and so the lines before it are too. */
bool client_session_is_answering(const struct client_session *session, const void *context);

bool message_is_error(const struct message *message, enum error_code code);

#endif
