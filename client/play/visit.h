/* A visit to a room: the state that the files of this folder share, and what the views read. */
#ifndef CLIENT_PLAY_VISIT_H
#define CLIENT_PLAY_VISIT_H

#include "client/club/order.h"
#include "client/model/model.h"
#include "client/net/saved.h"
#include "client/net/session.h"
#include "client/play/adviser.h"
#include "client/play/fair_play.h"
#include "client/screen/app.h"
#include "client/text/vocabulary.h"

enum visit_stage {
    VISIT_OUTSIDE, /* until the session is ready; a lost connection leads back here */
    VISIT_LISTING, /* looking for someone who waits */
    VISIT_JOINING,
    VISIT_INSIDE,
    VISIT_LEAVING,
};

struct visit;

/* Opens the form for the next game's rules. It is a menu, so the visit's opener provides it. */
typedef void rules_asker(struct visit *visit);

struct visit {
    struct screen screen;
    struct client_session *session;
    struct session_listener listener;
    struct room_wish wish;
    rules_asker *ask_for_rules;
    bool quit_ends_program; /* a subcommand or a script led here, so there is no menu to go back to
                             */

    bool has_entered;
    enum visit_stage stage;
    int greetings, stalls; /* the session's, as last seen */
    struct saved_seat seat;
    bool keeps_unknown_seat;    /* one seat that the server does not know has been left on disk */
    bool seat_was_offered;      /* by the server, as the user signed in */
    bool seat_game_has_ended;   /* the archive has the game of such a seat */
    char found_room[NAME_SIZE]; /* where LIST showed someone waiting */
    bool found_is_rated;
    char avoided_room[NAME_SIZE]; /* where the last opponent still sits */
    enum color deserted_seat;     /* in the room just left */
    struct model arriving;        /* the room while it is being entered */
    struct sentence missed_news;  /* what happened in the user's absence */
    struct buffer earlier_chat;   /* what was said there before */
    struct buffer seen_chat;      /* the last lines that the user has had */
    int64_t offline_since;

    struct model model;
    /* Each is set until the view has shown it. */
    bool position_changed, question_changed, board_was_asked_for, help_was_asked_for, has_new_hint;
    bool has_dialog;      /* a question or a form about this room is above it */
    bool is_under_review; /* and that is the study board */
    bool was_closed_by_host;
    bool looking_back;
    int looking_at; /* how many moves are shown then */

    struct order order;

    struct running_game running_game;
    struct adviser adviser;
    struct hint hint;

    char unanswered_move[48];
    struct point intended[GAME_MAX_MOVES + 1]; /* the moves that the user saw, and then that one */
    int intended_count;
    int64_t patience_ends_at; /* a script's answer waits until then for its question; or 0 */
    int64_t quit_at;          /* or 0 */
    bool wants_unfinished_game;
};

static inline struct settings *visit_settings(const struct visit *visit)
{
    return visit->screen.app->settings;
}

static inline bool visit_is_scripted(const struct visit *visit)
{
    return visit->screen.app->is_scripted;
}

static inline bool visit_is_local(const struct visit *visit)
{
    return visit->session->where.kind == SERVER_LOCAL;
}

/* Whether the user has played a tournament's game here, and it is over. */
static inline bool visit_leads_to_table(const struct visit *visit)
{
    return *visit->model.tournament && visit->model.is_player && visit->model.state != ROOM_PLAYING;
}

/* The computer gives no hints for a tournament's game, even if it is the opponent. */
static inline bool visit_has_hints(const struct visit *visit)
{
    return visit->model.options.bot && !*visit->model.tournament;
}

static inline bool visit_ends_second_try(const struct visit *visit)
{
    const struct second_try *attempt = visit->wish.second_try;

    return attempt && attempt->game_number == visit->model.game_number &&
           attempt->outcome != TRY_UNFINISHED;
}

/* A second try leads back to the review that it came from. */
static inline bool visit_offers_review(const struct visit *visit)
{
    return visit->model.has_result && visit->model.move_count > 0 && !visit_ends_second_try(visit);
}

static inline enum audience visit_audience(const struct visit *visit)
{
    return !visit->session->has_club  ? FOR_EVERYONE
           : visit->session->is_admin ? FOR_HOST
                                      : FOR_CLUB;
}

/* Whether the room has been reached, and no reply is outstanding. */
bool visit_is_idle(const struct visit *visit);
bool visit_has_game_to_keep(const struct visit *visit);
/* Whether an earlier game on this machine is unfinished. */
bool visit_has_unfinished_game(const struct visit *visit);

void visit_note(struct visit *visit, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* Says so, if there is no connection. */
bool visit_check_online(struct visit *visit);
/* Ends the visit at once. */
void visit_fail(struct visit *visit, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts the seat on disk, or takes it off, as the game now needs. */
void visit_save_seat(struct visit *visit);
/* The server forgets the score when someone leaves; the user still wants it on the way out. */
void visit_keep_tally(struct visit *visit);

int visit_moves_shown(const struct visit *visit);
void visit_look_at(struct visit *visit, int moves);
/* `earlier_board` is used when the user is looking back. */
struct diagram visit_diagram(const struct visit *visit, struct board *earlier_board);
struct sentence visit_status(const struct visit *visit);
struct sentence visit_question(const struct visit *visit);

#endif
