/* The room in sentences, the same for the full screen and the plain view. */
#ifndef CLIENT_TEXT_NARRATE_H
#define CLIENT_TEXT_NARRATE_H

#include "client/model/model.h"
#include "client/text/sentence.h"

enum { TENTHS_BELOW_MS = 10000 };

/* X and O, unless a view says what it draws. */
void narrate_use_stones(const char *black, const char *white);
const char *narrate_stone(enum color color);
/* Whether points are told as "8 8", for a user who types them so. */
void narrate_use_numbers(bool numbers);
/* Scripts read the letters, so for them the numbers only follow the news of a move. */
void narrate_keep_letters(bool keep);
bool narrate_uses_numbers(void);
struct sentence narrate_point(struct point at);
void narrate_write_points(struct buffer *out, const struct point_set *points);
/* "ann ✓" if it is claimed. No name holds a space, so none can pass for that. */
struct sentence narrate_name(const char *name, bool is_claimed);
const char *narrate_color(enum color color);
const char *narrate_ban(enum ban ban);
/* An option's value as JOIN takes it; empty for none. */
struct sentence narrate_option(const struct room_options *options, enum option_id id);
/* "Board size: 9; Rule: renju" */
struct sentence narrate_changes(const struct room_options *old, const struct room_options *new);
/* Such a value in the user's language. */
const char *narrate_keyword(const char *keyword);

/* News of a message that the model has not yet been given. Chat and errors are not news. */
struct sentence narrate_news(const struct model *model, const struct message *message);
/* Whose turn it is and the move number, or the result. */
struct sentence narrate_status(const struct model *model, int64_t now);
/* What "yes" would answer, what an opening rule asks of the user, or what is being waited for. */
struct sentence narrate_question(const struct model *model);
/* 4:59, or 1:00:00, or 0:09.4 when every tenth counts. Always rounded down. */
struct sentence narrate_time(int64_t ms, bool tenths);
struct sentence narrate_clock(const struct model *model, enum color color, int64_t now);
struct sentence narrate_forbidden(const struct model *model);
struct sentence narrate_rules(const struct model *model);
struct sentence narrate_tally(const struct model *model);

struct sentence narrate_players(const char *black, const char *white);
/* "15x15 renju, 31 moves" */
struct sentence narrate_summary(const struct game_options *options, int moves);
/* "1-0", "0-1" or "=" */
const char *narrate_score(enum color winner);

struct verdict_words {
    const char *winner, *loser; /* NULL in a draw */
    enum ending ending;
    const char *reason; /* for an ending that this version does not know; may be empty */
    enum ban ban;
    int line_length, moves;
};

struct sentence narrate_verdict(const struct verdict_words *words);

#endif
