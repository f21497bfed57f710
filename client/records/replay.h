/* Stepping through a record, whatever shows it. */
#ifndef CLIENT_RECORDS_REPLAY_H
#define CLIENT_RECORDS_REPLAY_H

#include "client/options.h"
#include "client/text/narrate.h"
#include "common/record/record.h"

struct replay {
    const struct record *record;
    int shown; /* how many moves */
    struct board board;
    struct run line;
    struct sentence notice;

    struct client_options *options; /* becomes a local game if the user plays on */
    bool plays_on;
};

void replay_begin(struct replay *replay, const struct record *record,
                  struct client_options *options);
/* Stays within the game. */
void replay_go_to(struct replay *replay, int moves);
/* Each sets the notice if there is something to say. */
void replay_play_on(struct replay *replay);
/* Gives the point, or a pass if there is none to show. */
struct point replay_hint(struct replay *replay);
void replay_save(struct replay *replay, const char *path);

struct diagram replay_diagram(const struct replay *replay);
const char *replay_name(const struct replay *replay, enum color color);
struct sentence replay_status(const struct replay *replay);
/* On one line, and safe for a terminal. */
struct sentence replay_comment(const struct replay *replay);

/* Each returns when the user leaves or plays on. */
void replay_in_plain_lines(struct replay *replay);
void replay_on_full_screen(struct replay *replay);

#endif
