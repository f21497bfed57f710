/* What the readers and writers share. Private to common/record. */
#ifndef COMMON_RECORD_FORMATS_H
#define COMMON_RECORD_FORMATS_H

#include "common/base/text.h"
#include "common/record/decode.h"
#include "common/record/files.h"
#include "common/record/tree_store.h"

struct progress {
    int games;
    bool lacked_memory; /* so another decoding or format would not help */
};

struct reading {
    const struct record_source *source;
    const char *text;      /* of a text format: UTF-8 with LF line ends and no NUL */
    struct problem caveat; /* about how that was decoded */
    int size;              /* for a file that states none; 0 to guess */
    struct record *record; /* a reader fills either this or the tree */
    struct tree *tree;
    tree_taker *take;
    void *context;
    struct progress *progress;
    struct problem *problem;
};

/* Puts the line of `where` before the problem that is already set. Returns false. */
bool reading_fail_at(const struct reading *reading, const char *where);
bool reading_fail_for_memory(const struct reading *reading);
#define FAIL_AT(reading, where, ...)                                                               \
    (problem_format((reading)->problem, __VA_ARGS__), reading_fail_at(reading, where), false)

/* They hand over the record or the tree, and clear the record for the next game. */
MUST_CHECK bool reading_deliver(const struct reading *reading);
MUST_CHECK bool reading_deliver_tree(const struct reading *reading);

/* ---- record.c */

/* Sets the rule if the text, such as "Renju1" or "RIF rule", names one. */
bool record_guess_rule(struct record *record, const char *text);
/* Copies all but the moves, the comments and the first position. */
void record_copy_information(struct record *target, const struct record *source);
/* Whether move `number` of a game on the record's board can go there. */
MUST_CHECK bool record_check_move(const struct record *record, int number, struct point at,
                                  bool is_taken, struct problem *problem);
void caveat_add(struct problem *caveats, const struct problem *more);
/* Says that variations were cut short. */
void caveat_add_cut(struct problem *caveats, const struct problem *first_cause);

/* ---- The formats */

/* Where the first game starts, or NULL. */
const char *psq_find(const char *text);
bool sav_fits(const char *text);
bool playok_fits(const char *text);
/* Whether a tag says that the text is from there. */
bool playok_is_named(const char *text);
bool pos_fits(const struct record_source *source);
/* The oldest libraries have no signature, and need the name to tell. */
bool renlib_fits(const struct record_source *source, bool is_named_lib);

MUST_CHECK bool sgf_read(const struct reading *reading);
MUST_CHECK bool psq_read(const struct reading *reading);
MUST_CHECK bool sav_read(const struct reading *reading);
MUST_CHECK bool playok_read(const struct reading *reading);
MUST_CHECK bool move_list_read(const struct reading *reading);
MUST_CHECK bool pos_read(const struct reading *reading);
MUST_CHECK bool renlib_read(const struct reading *reading);

/* A small number for each SGF property that a record has a field for, and -1 for the others. */
int sgf_find_information(const char *name);
/* Returns whether the record now holds all that the value says. */
bool sgf_read_information(struct record *record, const char *name, const char *value);

void sgf_write(struct buffer *out, const struct tree *tree);
void psq_write(struct buffer *out, const struct record *record);

#endif
