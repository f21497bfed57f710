#include "client/entry.h"

#include <string.h>

static void send_join(struct app *app, const char *room)
{
    const struct client_options *options = app->options;
    struct buffer named = {0};

    options_write_named(&named, &options->room_options);
    if (named.failed)
        app_fail(app, "out of memory");
    app->stage = STAGE_ROOM;
    link_send(app->link, "%s %s%s", options->mode == MODE_WATCH ? "WATCH" : "JOIN", room,
              buffer_text(&named));
    buffer_free(&named);
}

/* Quick pairing needs equal options. Someone who names none wants whatever game is on offer, such
 * as the one that a friend is hosting on a larger board. */
static void ask_for_room(struct app *app)
{
    const struct client_options *options = app->options;

    if (options->mode == MODE_JOIN && !*options->room &&
        (options->room_options.named & ~(1U << OPTION_COLOR)) == 0) {
        app->stage = STAGE_LIST;
        link_send(app->link, "LIST");
    } else {
        send_join(app, options->room);
    }
}

static void consider_room(struct app *app, const struct message *room)
{
    if (!*app->found_room && room->pairing && room->state == ROOM_WAITING && !room->away)
        text_copy(app->found_room, sizeof app->found_room, room->room);
}

static void ask_for_name(struct app *app)
{
    const char *name = *app->options->name ? app->options->name : client_login_name();

    if (!name) {
        ask_for_room(app);
        return;
    }
    app->stage = STAGE_NAME;
    link_send(app->link, "NAME %s", name);
}

static void take_hello(struct app *app, const struct message *hello)
{
    const char *password = app->options->server.password;

    if (hello->number != PROTOCOL_VERSION) {
        app_fail(app, "the server speaks another version of the protocol: update gomoku");
    } else if (!hello->auth) {
        ask_for_name(app);
    } else if (!password) {
        app_fail(app, "the server has a password: ask its host, and give it with --password");
    } else {
        app->stage = STAGE_AUTH;
        link_send(app->link, "AUTH %s", password);
    }
}

static void take_ok(struct app *app)
{
    if (app->stage == STAGE_AUTH)
        ask_for_name(app);
    else if (app->stage == STAGE_NAME)
        ask_for_room(app);
    else if (app->stage == STAGE_LIST)
        send_join(app, app->found_room);
    else if (app->stage == STAGE_ROOM)
        app_enter(app);
}

static bool is_error(const struct message *message, enum error_code code)
{
    return strcmp(message->word, error_names[code]) == 0;
}

static void take_error(struct app *app, const struct message *error)
{
    const struct client_options *options = app->options;

    if (app->stage == STAGE_NAME && !*options->name) {
        ask_for_room(app); /* the login name was only a guess, and a guest's will do */
    } else if (app->stage == STAGE_ROOM && *app->found_room) {
        app->found_room[0] = '\0'; /* someone else was quicker */
        send_join(app, "");
    } else if (app->stage == STAGE_NAME && is_error(error, ERR_NAME_TAKEN)) {
        app_fail(app, "the name %s is taken on this server: choose another with --name",
                 options->name);
    } else if (is_error(error, ERR_BAD_KEY) && !*options->room_options.key) {
        app_fail(app, "the room %s is private: give its key with --key", options->room);
    } else if (is_error(error, ERR_NO_ROOM)) {
        app_fail(app, "there is no room %s on this server: ask its players for the name",
                 options->room);
    } else {
        app_fail(app, "%s", error->text);
    }
}

void entry_take(struct app *app, const struct message *message)
{
    if (app->stage == STAGE_LIST && message->kind == MSG_ROOM) {
        consider_room(app, message);
        return;
    }
    model_apply(&app->model, message);
    if (message->kind == MSG_HELLO && app->stage == STAGE_HELLO)
        take_hello(app, message);
    else if (message->kind == MSG_OK)
        take_ok(app);
    else if (message->kind == MSG_ERR)
        take_error(app, message);
}
