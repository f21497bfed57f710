#include "client/club/admin.h"

#include <stdlib.h>

#include "client/club/order.h"
#include "client/club/own_server.h"
#include "client/screen/online.h"

struct admin_screen {
    struct screen screen;
    struct online online;
    struct order order;
    bool has_outcome;
};

/* The key of a file goes only to the address in that file. */
bool admin_find_server(struct destination *where, struct server_admin *admin,
                       struct problem *problem)
{
    const char *given = getenv("GOMOKU_ADMIN_KEY");
    bool has_key = given && *given;

    if (has_key &&
        (strlen(given) > SECRET_MAX_BYTES || text_check(given, strlen(given)) != TEXT_CLEAN))
        return FAIL(problem, "that is not the admin key: check GOMOKU_ADMIN_KEY");
    where->admin_key = has_key ? given : admin->key;
    if (has_key && *where->address.host)
        return true;
    if (!own_server_find(&where->address, admin, problem))
        return false;
    where->address = admin->address;
    return true;
}

static void take_outcome(void *context, enum order_outcome outcome, const char *text)
{
    struct admin_screen *admin = context;

    admin->has_outcome = true;
    admin->screen.app->was_misused = outcome == ORDER_MISUSED;
    if (outcome == ORDER_DONE)
        print_line(text);
    else
        screen_fail(&admin->screen, "%s", text);
    screen_close(&admin->screen);
}

static void update(struct screen *screen)
{
    struct admin_screen *admin = (struct admin_screen *)screen;

    if (online_follow(&admin->online, screen))
        order_run(&admin->order, screen->app->options->admin.words);
}

/* The input has ended, or Ctrl-C was pressed, while a question was open. */
static void leave(struct screen *screen)
{
    if (!((struct admin_screen *)screen)->has_outcome)
        app_fail(screen->app, "the command was not finished");
    screen_close(screen);
}

static void free_admin(struct screen *screen)
{
    order_close(&((struct admin_screen *)screen)->order);
}

void admin_open(struct app *app, struct client_session *session)
{
    static const struct screen_type type = {.update = update, .leave = leave, .free = free_admin};
    struct admin_screen *admin = screen_push(app, &type, sizeof *admin);

    if (!admin)
        return;
    admin->online.session = session;
    order_open(&admin->order, app, session, take_outcome, admin);
}
