/* The client's command line. */
#ifndef CLIENT_OPTIONS_H
#define CLIENT_OPTIONS_H

#include "client/settings.h"
#include "common/base/name.h"
#include "common/record/record.h"
#include "protocol/address.h"
#include "protocol/options.h"
#include "server/server.h"

enum mode {
    MODE_WELCOME,
    MODE_LOCAL,
    MODE_HOST,
    MODE_JOIN,
    MODE_WATCH,
    MODE_GAMES,
    MODE_REPLAY,
    MODE_ANALYZE,
    MODE_CONVERT,
    MODE_FIND,
    MODE_HELP,
    MODE_VERSION
};

struct client_options {
    enum mode mode;
    char name[NAME_SIZE]; /* empty for the default */
    char room[NAME_SIZE]; /* empty for whoever waits */
    struct address address;
    struct room_options room_options;
    struct server_config server; /* its password is also the one that join and watch give */
    struct settings *settings;
    bool plain, ascii;
    bool from_menu;
    bool wants_new_game; /* even if a saved seat fits */

    const char *file, *save;
    int game; /* of a file, or of the past games; 0 if none is named */
    bool has_format;
    enum record_format format;

    bool solo;   /* a local game, against the computer */
    bool is_bot; /* joins for an engine */
    const char *engine;
    int think_ms, games; /* 0 if they are not given */

    bool continues; /* an unfinished local game */
};

MUST_CHECK bool client_options_read(struct client_options *options, struct settings *settings,
                                    char *const argv[], struct problem *problem);
/* Fills in what the mode implies, and judges the options together. */
MUST_CHECK bool client_options_complete(struct client_options *options, struct problem *problem);
/* Asks for the newest unfinished game, whatever its options. */
void client_options_continue_any(struct client_options *options);
/* The board size that the command line names, or 0. */
int client_options_size(const struct client_options *options);
void client_options_write_help(struct buffer *out);

/* The remembered name, or else the login name if it would do as a player's, or else NULL. */
const char *client_usual_name(const struct client_options *options);

#define DEFAULT_FIRST_NAME N_("Player1")
#define DEFAULT_SECOND_NAME N_("Player2")

#endif
