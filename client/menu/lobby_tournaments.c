#include "client/menu/lobby_tournaments.h"

#include "client/net/entry.h"
#include "client/tournament/archive.h"
#include "client/tournament/table_screen.h"

static void show_table(void *context, const char *name)
{
    struct lobby *lobby = context;

    table_screen_open(lobby->menu.screen.app, lobby->session, name, lobby->setup.start_game);
}

static void on_enter_reply(void *context, const struct message *reply)
{
    struct lobby *lobby = context;

    menu_tell_refusal(lobby, reply);
    if (reply->kind == MSG_OK && screen_is_on_top(&lobby->menu.screen))
        show_table(lobby, lobby->session->entry.saved.room);
}

static void enter(void *context, const char *name)
{
    struct lobby *lobby = context;

    for (int i = 0; i < lobby->list->tournament_count; i++) {
        const struct heading *heading = &lobby->list->tournaments[i].heading;
        if (name_equal(heading->name, name)) {
            entry_enter(lobby->session, heading, on_enter_reply, lobby);
            return;
        }
    }
    lobby->menu.complaint = sentence_of("The tournament %s is over.", name);
}

static void choose_and_enter(struct lobby *lobby)
{
    const char *names[LIVE_TOURNAMENTS_MAX];
    int count = lobby_list_entries(lobby, names);

    if (count == 1)
        enter(lobby, names[0]);
    else
        ask_choice(lobby->menu.screen.app, _("Enter a tournament"), names, count, enter, lobby);
}

static void on_withdraw_reply(void *context, const struct message *reply)
{
    struct lobby *lobby = context;

    menu_tell_refusal(lobby, reply);
    if (reply->kind == MSG_OK)
        news_add(&lobby->list->chat, TONE_NOTICE,
                 sentence_of("You have withdrawn from %s.", lobby->session->entry.saved.room).text);
}

bool lobby_tournaments_follow(struct lobby *lobby, int id)
{
    for (int i = 0; i < lobby->list->tournament_count; i++) {
        if (lobby->list->tournaments[i].id == id) {
            show_table(lobby, lobby->list->tournaments[i].heading.name);
            return true;
        }
    }
    if (id == ENTER)
        choose_and_enter(lobby);
    else if (id == WITHDRAW)
        entry_withdraw(lobby->session, on_withdraw_reply, lobby);
    else if (id == TOURNAMENTS)
        tournament_archive_open(lobby->menu.screen.app, lobby->session,
                                &(struct archive_setup){.choose = show_table, .context = lobby});
    return id == ENTER || id == WITHDRAW || id == TOURNAMENTS;
}
