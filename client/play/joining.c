#include "client/play/joining.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/play/arrival.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

static const char *prefix_of(const struct client_options *options)
{
    return options->mode == MODE_LOCAL ? "local " : "host ";
}

/* At one keyboard the names are part of the game, not of who asks for it. */
static struct seat_query query_for(const struct client_options *options, const char *server,
                                   bool whole)
{
    /* An engine must never take up the game of the person who runs it. */
    const char *name = options->is_bot && !*options->name ? options->settings->name : options->name;

    return (struct seat_query){server,
                               whole,
                               options->room,
                               options->mode == MODE_LOCAL ? "" : name,
                               &options->room_options,
                               options->solo};
}

bool joining_find_unfinished(const struct client_options *options, struct path *database)
{
    struct saved_seat seat = {0};
    char *named = options->server.db ? realpath(options->server.db, NULL) : NULL;

    text_format(database->text, sizeof database->text, "%s%s", prefix_of(options),
                named ? named : "");
    free(named);
    struct seat_query query = query_for(options, database->text, options->server.db != NULL);
    if (!saved_claim(&seat, &query))
        return false;
    text_copy(database->text, sizeof database->text, seat.server.text + strlen(prefix_of(options)));
    if (access(database->text, F_OK) == 0) {
        saved_release(&seat);
        return true;
    }
    saved_forget(&seat);
    return false;
}

bool joining_find_any_unfinished(const struct client_options *options, struct path *database)
{
    struct client_options any = *options;

    client_options_continue_any(&any);
    return joining_find_unfinished(&any, database);
}

bool joining_has_saved_seat(const struct client_options *options)
{
    struct address_text server = address_in_full(options->address.host, options->address.port);
    struct seat_query query = query_for(options, server.text, true);
    struct saved_seat seat = {0};
    bool found = saved_claim(&seat, &query);

    saved_release(&seat);
    return found;
}

void joining_begin(struct app *app)
{
    const struct client_options *options = app->options;
    const char *database = app->embedded.storage.path.text;
    bool local = options->mode == MODE_LOCAL;
    struct path server = {""};
    struct seat_query query = query_for(options, server.text, true);

    if (options->mode == MODE_JOIN)
        text_copy(server.text, sizeof server.text,
                  address_in_full(options->address.host, options->address.port).text);
    else if (*database)
        text_format(server.text, sizeof server.text, "%s%s", prefix_of(options), database);
    app->seat.server = server;
    if (*server.text && (!local || options->continues) && !options->wants_new_game)
        saved_claim(&app->seat, &query);
}

static void ask(struct app *app, enum stage stage, const char *command, const char *argument)
{
    app->stage = stage;
    link_send(app->link, "%s %s", command, argument);
}

static void send_join(struct app *app, const char *room)
{
    const struct client_options *options = app->options;
    struct buffer arguments = {0};

    buffer_add_text(&arguments, room);
    options_write_named(&arguments, &options->room_options);
    if (options->is_bot && !options_named(&options->room_options, OPTION_WIN))
        buffer_add_text(&arguments, " win=5"); /* so that any other room refuses it */
    /* Taking the other seat would start a game against someone who has gone. */
    if (app->deserted_seat != COLOR_NONE && *options->room &&
        options->room_options.color == WISH_ANY)
        buffer_printf(&arguments, " color=%s", color_names[app->deserted_seat]);
    app->deserted_seat = COLOR_NONE;
    if (arguments.failed)
        app_fail(app, "out of memory");
    else
        ask(app, STAGE_ROOM, options->mode == MODE_WATCH ? "WATCH" : "JOIN",
            buffer_text(&arguments));
    buffer_free(&arguments);
}

/* Quick pairing needs equal options. Someone who names none wants whatever game is on offer, such
 * as the one that a friend is hosting on a larger board. */
static void ask_for_room(struct app *app)
{
    const struct client_options *options = app->options;

    app->found_room[0] = '\0';
    if (options->mode == MODE_JOIN && !*options->room &&
        (options->room_options.named & ~(1U << OPTION_COLOR)) == 0)
        ask(app, STAGE_LIST, "LIST", "");
    else
        send_join(app, options->room);
}

static void consider_room(struct app *app, const struct message *room)
{
    if (app->options->is_bot && room->options->game.win != 5)
        return;
    if (!*app->found_room && room->pairing && room->state == ROOM_WAITING && !room->away)
        text_copy(app->found_room, sizeof app->found_room, room->room);
}

static void ask_for_name(struct app *app)
{
    const char *name = *app->options->name ? app->options->name : client_usual_name(app->options);

    if (name)
        ask(app, STAGE_NAME, "NAME", name);
    else
        ask_for_room(app);
}

static void ask_for_seat(struct app *app)
{
    if (*app->seat.token)
        ask(app, STAGE_RESUME, "RESUME", app->seat.token);
    else
        ask_for_name(app);
}

static void reset_arriving(struct app *app, const char *name)
{
    struct model fresh = {0};

    text_copy(fresh.me, sizeof fresh.me, name);
    app->arriving = fresh;
}

void joining_start_over(struct app *app, const struct model *room)
{
    for (enum color color = COLOR_BLACK; color <= COLOR_WHITE; color++)
        if (room->players[color].away)
            app->deserted_seat = color;
    saved_forget(&app->seat);
    ask(app, STAGE_LEAVE, "LEAVE", "");
}

static void take_hello(struct app *app, const struct message *hello)
{
    const char *password = app->options->server.core.password;

    reset_arriving(app, hello->name);
    if (hello->number != PROTOCOL_VERSION)
        app_fail(app, "the server speaks another version of the protocol: update gomoku");
    else if (!hello->auth)
        ask_for_seat(app);
    else if (!password)
        app_fail(app, "the server has a password: ask its host, and give it with --password");
    else
        ask(app, STAGE_AUTH, "AUTH", password);
}

/* A seat from an earlier run is worth having while there is someone in it to play. */
static void take_resumed_seat(struct app *app)
{
    const struct model *room = &app->arriving;
    bool both_here = !room->players[COLOR_BLACK].away && !room->players[COLOR_WHITE].away;

    if (app->screen || room->state == ROOM_PLAYING || (room->state == ROOM_OVER && both_here)) {
        arrive(app, NULL);
        return;
    }
    if (room->has_result)
        app->missed_news = sentence_of("Your last game: %s", narrate_status(room, 0).text);
    joining_start_over(app, room);
}

static void take_ok(struct app *app, const struct message *ok)
{
    switch (app->stage) {
    case STAGE_AUTH:
        ask_for_seat(app);
        break;
    case STAGE_RESUME:
        take_resumed_seat(app);
        break;
    case STAGE_LEAVE:
        reset_arriving(app, app->arriving.me);
        ask_for_name(app);
        break;
    case STAGE_NAME:
        ask_for_room(app);
        break;
    case STAGE_LIST:
        send_join(app, app->found_room);
        break;
    default:
        arrive(app, ok->token ? ok : NULL);
    }
}

static bool is_error(const struct message *message, enum error_code code)
{
    return strcmp(message->word, error_names[code]) == 0;
}

static void take_lost_seat(struct app *app)
{
    /* The file stays in mid-game: the port may only be serving another database for now. */
    if (app->model.state == ROOM_PLAYING) {
        app_fail(app, "the server no longer has your game: join again to start another");
        return;
    }
    saved_forget(&app->seat);
    if (!app->screen)
        app->missed_news = sentence_of("Your last game here ended while you were away.");
    if (app->options->continues)
        app_fail(app, "that game is no longer in its database: try again for the one before");
    else
        ask_for_name(app);
}

static void explain_refusal(struct app *app, const struct message *error)
{
    const struct client_options *options = app->options;

    if (app->stage == STAGE_NAME && is_error(error, ERR_NAME_TAKEN))
        app_fail(app,
                 "the name %s is taken on this server: choose another with --name; if you have a "
                 "game there, repeat the command that began it",
                 options->name);
    else if (is_error(error, ERR_BAD_KEY) && !*options->room_options.key)
        app_fail(app, "the room %s is private: give its key with --key", options->room);
    else if (is_error(error, ERR_NO_ROOM))
        app_fail(app, "there is no room %s on this server: ask its players for the name",
                 options->room);
    else
        app_fail(app, "%s", refusal_explain_text(error, &app->arriving, NULL).text);
}

static void take_error(struct app *app, const struct message *error)
{
    const struct client_options *options = app->options;
    /* The login name is only a guess, and a watcher's own dead connection may still hold theirs. */
    bool guest_name_will_do = !*options->name || (app->screen && options->mode == MODE_WATCH);

    if (app->stage == STAGE_RESUME && is_error(error, ERR_BAD_TOKEN)) {
        take_lost_seat(app);
    } else if (app->stage == STAGE_NAME && guest_name_will_do) {
        ask_for_room(app);
    } else if (app->stage == STAGE_ROOM && *app->found_room) {
        app->found_room[0] = '\0'; /* someone else was quicker */
        send_join(app, "");
    } else {
        explain_refusal(app, error);
    }
}

void joining_take(struct app *app, const struct message *message)
{
    if (app->stage == STAGE_HELLO) {
        if (message->kind == MSG_HELLO)
            take_hello(app, message);
        return;
    }
    if (app->stage == STAGE_LIST && message->kind == MSG_ROOM) {
        consider_room(app, message);
        return;
    }
    model_apply(&app->arriving, message, monotonic_ms());
    if (message->kind == MSG_NOTE && *app->arriving.room)
        app->missed_news = sentence_of("%s", message->text);
    else if (message->kind == MSG_OK)
        take_ok(app, message);
    else if (message->kind == MSG_ERR)
        take_error(app, message);
}
