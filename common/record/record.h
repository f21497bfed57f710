/* A game as a file holds it. Unlike struct game, a record is not judged: it may break any rule but
 * that its stones lie on free points of the board. */
#ifndef COMMON_RECORD_RECORD_H
#define COMMON_RECORD_RECORD_H

#include "common/game/clock.h"
#include "common/game/game.h"

enum { RECORD_TEXT_SIZE = 256 };

/* What belongs to a position: the first one, or the one after a move. */
struct annotation {
    struct buffer comment;
};

struct record {
    struct game_options options;
    bool size_is_stated, rule_is_stated;
    struct time_control time;
    char names[3][RECORD_TEXT_SIZE]; /* by enum color; may be empty */
    char date[RECORD_TEXT_SIZE];
    char time_text[RECORD_TEXT_SIZE], overtime_text[RECORD_TEXT_SIZE]; /* SGF's TM and OT */
    char rule_text[RECORD_TEXT_SIZE]; /* the file's own words, such as "Soosyrv-8" */

    bool has_result;
    enum color winner;
    enum ending ending;                 /* ENDING_NONE if the file does not say */
    char result_text[RECORD_TEXT_SIZE]; /* SGF's own words, such as "Void" or "B+F" */
    struct problem caveat;              /* what the reader guessed or left out; may be empty */

    int move_count;
    struct move moves[GAME_MAX_MOVES];
    int32_t move_ms[GAME_MAX_MOVES];
    struct annotation notes[GAME_MAX_MOVES + 1];
};

/* NULL without memory. */
struct record *record_new(void);
void record_free(struct record *record);
/* Makes it an empty 15x15 freestyle game again. */
void record_clear(struct record *record);

/* The colour after the last move's, or the first. */
enum color record_next_color(const struct record *record, int after_moves);
MUST_CHECK bool record_add_move(struct record *record, struct move move, struct problem *problem);
/* The board after that many moves. */
void record_position(const struct record *record, int moves, struct board *board);
/* The winning line that the last move makes; its length is 0 if there is none. */
struct run record_winning_line(const struct record *record);

enum record_format { FORMAT_SGF, FORMAT_PSQ, FORMAT_MOVES };
/* By format, ending with NULL. */
extern const char *const format_names[];

/* Fails if the format would turn it into another game. If the format only leaves something out,
 * `problem` says what, and is empty otherwise. */
MUST_CHECK bool record_write(struct buffer *out, const struct record *record,
                             enum record_format format, struct problem *problem);

#endif
