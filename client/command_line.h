/* What the client's command line asks for. */
#ifndef CLIENT_COMMAND_LINE_H
#define CLIENT_COMMAND_LINE_H

#include "client/admin_options.h"
#include "client/plan.h"
#include "common/record/record.h"

enum mode {
    MODE_MENU,
    MODE_LOCAL,
    MODE_HOST,
    MODE_JOIN,
    MODE_WATCH,
    MODE_BOT,
    MODE_GAMES,
    MODE_STANDINGS,
    MODE_TABLE,
    MODE_REPLAY,
    MODE_STUDY,
    MODE_SOLVE,
    MODE_ANALYZE,
    MODE_CONVERT,
    MODE_FIND,
    MODE_ADMIN,
    MODE_HELP,
    MODE_VERSION
};

enum table_format { TABLE_TEXT, TABLE_CSV, TABLE_SGF };

struct record_options {
    const char *file, *save;
    const char *encoding; /* of the file; NULL if none is named */
    int game;             /* of a file, or of the past games; 0 if none is named */
    bool all;
    int64_t since; /* in Unix time; 0 for all time */
    bool has_format;
    enum record_format format;
    enum table_format table_format;
};

struct engine_options {
    const char *program;
    int think_ms, games; /* 0 if they are not given */
    bool only_fours;
};

struct client_options {
    enum mode mode;
    struct plan plan;
    struct record_options records;
    struct engine_options engine;
    struct admin_options admin;
    bool plain, ascii;
    struct problem warning; /* about flags that have no effect on this subcommand */
};

static inline bool takes_a_position(enum mode mode)
{
    return mode == MODE_STUDY || mode == MODE_SOLVE;
}

static inline bool reads_a_file(enum mode mode)
{
    return mode == MODE_REPLAY || mode == MODE_ANALYZE || mode == MODE_CONVERT;
}

static inline bool needs_address(enum mode mode)
{
    return mode == MODE_JOIN || mode == MODE_WATCH || mode == MODE_BOT;
}

#endif
