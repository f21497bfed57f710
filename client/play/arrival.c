#include "client/play/arrival.h"

#include <event2/http.h>
#include <stdlib.h>

#include "client/play/events.h"
#include "client/play/joining.h"

/* The page asks for the key of a private room, so the link need not show it. */
static void invite_browsers(struct app *app)
{
    const struct server_contact *contact = &app->embedded.contacts[0];
    char *room = contact->web_port ? evhttp_encode_uri(app->model.room) : NULL;

    if (*app->embedded.web_warning.text)
        app_note(app, TONE_NOTICE, "There is no web page: %s.", app->embedded.web_warning.text);
    if (room)
        app_note(app, TONE_NOTICE, "In a browser: http://%s/#room=%s",
                 address_in_full(contact->host, contact->web_port).text, room);
    free(room);
}

static void invite_friends(struct app *app)
{
    const struct client_options *options = app->options;
    const struct server_contact *contacts = app->embedded.contacts;
    bool has_key = options->room_options.key[0] != '\0';
    bool needs_room = *options->room || has_key;

    if (app->embedded.contact_count == 0 || app->model.state != ROOM_WAITING)
        return;
    app_note(app, TONE_NOTICE, "With netcat: nc %s %d, then JOIN %s%s", contacts[0].host,
             contacts[0].port, app->model.room, has_key ? " key=KEY" : "");
    invite_browsers(app);
    for (int i = app->embedded.contact_count - 1; i >= 0; i--)
        app_note(app, TONE_NOTICE, "%s: gomoku join %s%s%s%s%s",
                 contacts[i].this_machine_only ? _("On this machine, type") : _("A friend types"),
                 address_to_type(contacts[i].host, contacts[i].port).text, needs_room ? " " : "",
                 needs_room ? app->model.room : "", has_key ? " --key KEY" : "",
                 options->server.core.password ? " --password PASSWORD" : "");
}

static void mention_unfinished_game(struct app *app)
{
    struct path database;

    if (app->options->mode == MODE_LOCAL && joining_find_any_unfinished(app->options, &database))
        app_note(app, TONE_NOTICE, "An earlier game is unfinished. Type continue to return to it.");
}

void arrival_save_seat(struct app *app)
{
    struct problem problem;
    /* At one keyboard there is nothing to come back to but a game in progress. */
    bool worth_keeping = app->options->mode != MODE_LOCAL || app_has_game_to_keep(app);

    if (!worth_keeping) {
        saved_erase(&app->seat);
    } else if (*app->seat.token && *app->seat.server.text && !*app->seat.file.text &&
               !saved_write(&app->seat, &app->model, &problem)) {
        app_note(app, TONE_NOTICE, "Your seat can't be saved (%s), so don't quit in mid-game.",
                 problem.text);
        app->seat.server.text[0] = '\0';
    }
}

static void keep_token(struct app *app, const struct message *joined)
{
    text_copy(app->seat.token, sizeof app->seat.token, joined->token);
    text_copy(app->seat.key, sizeof app->seat.key, app->options->room_options.key);
    text_copy(app->seat.first_color, sizeof app->seat.first_color, role_names[joined->role]);
    if (*app->embedded.storage.warning.text)
        app_note(app, TONE_NOTICE, "This game is not saved: %s.",
                 app->embedded.storage.warning.text);
    arrival_save_seat(app);
}

/* n= makes this safe, whether or not the move arrived the first time. */
static void repeat_unanswered_move(struct app *app, int64_t game_before)
{
    if (*app->unanswered_move && app->model.game_number == game_before)
        link_send(app->link, "%s", app->unanswered_move);
    else
        app->unanswered_move[0] = '\0';
}

void arrive(struct app *app, const struct message *joined)
{
    bool first_time = !app->screen;
    bool was_offline = app->model.offline;
    int64_t game_before = joined ? 0 : app->model.game_number;

    if (!*app->arriving.room) {
        app_fail(app, "the server did not describe the room: check that it is a gomoku server");
        return;
    }
    app->model = app->arriving;
    if (first_time && !(app->screen = app->view->open(app)))
        return;
    if (app->stage == STAGE_GOODBYE)
        return; /* the view has failed already */
    app->stage = STAGE_INSIDE;
    app->outcome.entered = true;
    app->position_changed = true;
    events_keep_tally(app);
    repeat_unanswered_move(app, game_before);
    if (joined)
        keep_token(app, joined);
    app_show(app);

    if (was_offline)
        app_note(app, TONE_NOTICE, "Reconnected.");
    else if (!joined && app->model.is_player && !app->model.has_result)
        app_note(app, TONE_NOTICE, "You are back in your unfinished game, as %s.", app->model.me);
    else if (first_time)
        mention_unfinished_game(app);
    app_note(app, TONE_NOTICE, "%s", app->missed_news.text);
    app->missed_news.text[0] = '\0';
    if (*app->options->settings->complaint.text)
        app_note(app, TONE_NOTICE, "Sorry: %s.", app->options->settings->complaint.text);
    app->options->settings->complaint.text[0] = '\0';
    invite_friends(app);
}
