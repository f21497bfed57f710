#include "client/menu/lobby_club.h"

#include "client/club/claim.h"
#include "client/menu/host.h"
#include "client/net/ignore.h"
#include "client/play/invitation.h"
#include "client/records/standings.h"
#include "client/text/club.h"
#include "client/text/vocabulary.h"

void lobby_club_follow(struct lobby *lobby, int id)
{
    struct app *app = lobby->menu.screen.app;
    struct invitation invitation = invitation_of(lobby->session, NULL, NULL);

    if (id == STANDINGS)
        standings_open(app, lobby->session, lobby->list->house.game.rule, lobby->setup.start_game);
    else if (id == CLAIM)
        claim_open(app, lobby->session);
    else if (id == SHARE)
        lobby->menu.complaint = invitation_share(app, &invitation);
    else
        host_menu_open(app, lobby->list, lobby->setup.start_game);
}

static void on_ignore_reply(void *context, const struct message *reply)
{
    struct lobby *lobby = context;

    news_add(&lobby->list->chat, TONE_NOTICE, club_tell_ignoring(reply).text);
}

/* "ignore that" and "admin is away" are chat. */
bool lobby_club_take_line(struct lobby *lobby, const char *line)
{
    char copy[COMMAND_MAX_BYTES + 1];
    const char *argument;

    text_copy(copy, sizeof copy, line);
    enum word_id word = lobby->session->has_club ? vocabulary_read(copy, &argument) : WORD_COUNT;
    if (word == WORD_ADMIN && powers_find(argument) < POWER_COUNT)
        order_run(&lobby->order, argument);
    else if ((word == WORD_IGNORE || word == WORD_UNIGNORE) &&
             (room_list_has_person(lobby->list, argument) || ignore_has(lobby->session, argument)))
        ignore_ask(lobby->session, argument, word == WORD_IGNORE, on_ignore_reply, lobby);
    else
        return false;
    return true;
}

void lobby_club_tell_outcome(void *context, enum order_outcome outcome, const char *text)
{
    struct lobby *lobby = context;

    if (outcome != ORDER_DONE)
        lobby->menu.complaint = sentence_of("Sorry: %s.", text);
    else if (*text)
        news_add(&lobby->list->chat, TONE_NOTICE, text);
}
