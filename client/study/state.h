/* The study board: the state that the files of this folder share, and what the views read. */
#ifndef CLIENT_STUDY_STATE_H
#define CLIENT_STUDY_STATE_H

#include "client/play/adviser.h"
#include "client/screen/app.h"
#include "client/study/draft.h"
#include "client/study/place.h"

/* Starts a game above the board. That is the menus' work, so the board's opener provides it. */
typedef void game_starter(struct app *app, const struct plan *plan);

/* A hint or a solution, which is asked for once, for one position. */
struct advice {
    struct adviser adviser;
    enum goal goal;
    struct point hinted; /* a pass for none */
    struct point line[ANSWER_LINE_MAX_MOVES];
    int line_length;
};

/* The best moves, which follow the position for as long as they are wanted. */
struct best_moves {
    bool are_wanted, are_new;
    struct adviser adviser;
    bool is_stale;  /* the open question is about another position */
    int64_t ask_at; /* or 0 */
    int think_ms;   /* for the next question */
    struct candidate_line lines[CANDIDATES_MAX];
    int count;
};

struct line_review {
    struct review *review; /* or NULL */
    struct adviser adviser;
    node_id start, last; /* of the game that it is about */
    node_id asked_at;    /* where the user was then */
    bool is_new;         /* it is whole, and the view has not shown that */
    struct second_try second_try;
    bool is_trying;
};

struct study {
    struct screen screen;
    struct tree *tree;
    struct place place;
    game_starter *start_game; /* NULL for a look at a room, whose game gets no help */
    enum color own;           /* the user's side, if they have just played this game */
    bool is_replay;           /* nothing but a replay's commands has been used */
    bool is_over_room;        /* which a game that starts here must not end */
    struct sentence title, notice;

    /* The result stays with the game's last move, whatever is played after it or promoted. */
    struct {
        node_id node; /* NO_NODE if there is none */
        enum color winner;
        enum ending ending;
    } result;

    struct draft draft;
    bool is_unsaved;
    struct path saved_as; /* the SGF file that this board has written, and so may replace */
    struct path offered;  /* the earlier draft that it has named, and so may delete */

    struct advice advice;
    struct best_moves best;
    struct line_review review;

    /* Each is for the view, which clears it. */
    bool position_changed;
    struct buffer page; /* lines to show in place of the board; or empty */
};

static inline void study_refuse(struct study *study, const struct problem *problem)
{
    study->notice = sentence_of("Sorry: %s.", problem->text);
}

#endif
