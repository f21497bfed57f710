/* Cuts a line of a move list into words, and says what each is. Private to move_list.c. */
#ifndef COMMON_RECORD_MOVE_WORDS_H
#define COMMON_RECORD_MOVE_WORDS_H

#include "common/base/text.h"
#include "common/game/board.h"

enum word_kind { WORD_NONE, WORD_MOVE, WORD_NUMBER, WORD_COLOR, WORD_TEXT, WORD_MISTYPED };

struct word {
    enum word_kind kind;
    const char *start, *end;
    struct point at;
    int number;
    enum color color;
};

static inline uint32_t peek_folded(const char *at)
{
    return text_fold(text_next(&at));
}

const char *skip_prefix(const char *at, const char *wanted);
struct word read_word(const char *at);
bool names_color(struct word word, enum color color);
bool is_move_number(struct word word);
const char *skip_date(const char *start);
const char *skip_label(const char *start);

#endif
