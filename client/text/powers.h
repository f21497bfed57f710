/* The host's commands: their words, their help, and what the server answers, in sentences. */
#ifndef CLIENT_TEXT_POWERS_H
#define CLIENT_TEXT_POWERS_H

#include "client/text/narrate.h"

enum power_id {
    POWER_STATUS,
    POWER_WHO,
    POWER_ROOMS,
    POWER_SAY,
    POWER_MUTE,
    POWER_UNMUTE,
    POWER_KICK,
    POWER_BAN,
    POWER_UNBAN,
    POWER_BANS,
    POWER_DECIDE,
    POWER_CLOSE,
    POWER_TOKEN,
    POWER_UNCLAIM,
    POWER_HOUSE,
    POWER_LINK,
    POWER_BACKUP,
    POWER_PRUNE,
    POWER_TOURNAMENT,
    POWER_START,
    POWER_COMPUTER,
    POWER_RESULT,
    POWER_WITHDRAW,
    POWER_FINISH,
    POWER_LOGIN, /* not in the help */
    POWER_COUNT, /* also stands for a word that only a newer server may know */
};

struct power {
    const char *spellings[3]; /* the server's word, and the Chinese one; ends with NULL */
    const char *arguments;    /* NULL if it takes none; in brackets if it needs none */
    const char *help;
    /* What is said when it has worked, unless the server has sent lines that say more. {} stands
     * for its first argument. */
    const char *done;
};

extern const struct power powers[POWER_COUNT];

/* By the line's first word. */
enum power_id powers_find(const char *line);
/* "kick NAME" */
struct sentence powers_usage(enum power_id id);
struct sentence powers_tell_done(enum power_id id, const char *first_argument);
/* A line for each. */
void powers_write_help(struct buffer *out);

/* Where the person of a PLAYER line is, and what else the host should know. */
struct sentence powers_describe_person(const struct message *player);
/* The same for the room of a LISTED line, and for a BANNED line. */
struct sentence powers_describe_room(const struct message *room);
struct sentence powers_describe_ban(const struct message *ban);
/* Whether that power's answer is one sentence, and so needs no page of its own. */
bool powers_answer_briefly(enum power_id id);
/* Adds the lines that tell the message, if it is part of that power's answer. */
void powers_write_answer(struct buffer *out, enum power_id id, const struct message *message);

#endif
