#include "client/menu/peek.h"

#include "client/play/record_file.h"
#include "client/study/study.h"
#include "client/study/walk.h"
#include "client/text/refusal.h"
#include "common/os/monotonic.h"

struct peek {
    struct screen screen;
    struct client_session *session;
    struct session_listener listener;
    bool has_begun;
    struct model model;
};

static void on_message(void *context, const struct message *message)
{
    struct peek *peek = context;

    if (peek->has_begun)
        model_apply(&peek->model, message, monotonic_ms());
    peek->has_begun |= message->kind == MSG_PEEKING;
}

static void show_game(struct peek *peek)
{
    struct record *record = record_new();
    struct problem problem;

    problem_format(&problem, "out of memory");
    if (!record || !record_from_model(record, &peek->model, &problem)) {
        record_free(record);
        screen_fail(&peek->screen, "%s", problem.text);
        return;
    }
    screen_close(&peek->screen);
    struct study *study = study_open_record(peek->screen.app, record, NULL);
    if (!study)
        return;
    walk_to(study, study->place.end);
    study->title = sentence_of("A look at room %s", peek->model.room);
    if (!peek->model.has_result)
        study->notice = narrate_status(&peek->model, monotonic_ms());
}

static void on_reply(void *context, const struct message *reply)
{
    struct peek *peek = context;

    if (reply->kind == MSG_ERR)
        screen_fail(&peek->screen, "%s", refusal_explain(reply).text);
    else if (!*peek->model.room)
        screen_fail(&peek->screen,
                    "the server did not describe the room: check that it is a gomoku server");
    else
        show_game(peek);
}

static void update(struct screen *screen)
{
    const struct client_session *session = ((struct peek *)screen)->session;

    if (session->state != SESSION_READY)
        screen_fail(screen, "%s", session->problem.text);
}

static void free_peek(struct screen *screen)
{
    client_session_forget(((struct peek *)screen)->session, screen);
}

void peek_open(struct app *app, struct client_session *session, const char *room)
{
    static const struct screen_type type = {.update = update, .free = free_peek};
    struct peek *peek = screen_push(app, &type, sizeof *peek);

    if (!peek)
        return;
    peek->session = session;
    client_session_listen(session, &peek->listener, on_message, peek);
    client_session_ask(session, on_reply, peek, "PEEK %s", room);
}
