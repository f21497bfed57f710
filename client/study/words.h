/* The study board in sentences, the same for both views. Each is safe for a terminal, and is empty
 * if there is nothing to say. */
#ifndef CLIENT_STUDY_WORDS_H
#define CLIENT_STUDY_WORDS_H

#include "client/study/state.h"

/* By mark, ending with NULL. They are also what the user types. */
extern const char *const mark_words[];

const char *words_name(const struct study *study, enum color color);
struct sentence words_status(const struct study *study);
struct sentence words_opening(const struct study *study);
/* The moves that the tree has from here, if it has several. */
struct sentence words_variations(const struct study *study);
/* The start of the comment, on one line; and all of it, each line with its end. */
struct sentence words_comment(const struct study *study);
void words_write_comment(struct buffer *out, const struct study *study);
/* The labels and marks. */
void words_write_remarks(struct buffer *out, const struct study *study);

/* "A h8 62% i9 j10" */
struct sentence words_best_move(const struct study *study, int index);
struct sentence words_forced_line(const struct study *study);

/* "?!", "?" or "??" for a move of the line that is shown. */
const char *words_fault_sign(const struct study *study, int move);
/* What the review says of the move that is shown. */
struct sentence words_judgement(const struct study *study);
/* How far the review has come, and then what it has found. */
struct sentence words_review(const struct study *study);
/* The line's moves, with those signs. */
void words_write_moves(struct buffer *out, const struct study *study);

#endif
