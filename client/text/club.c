#include "client/text/club.h"

#include "client/text/refusal.h"

struct sentence club_rating(const struct message *rating)
{
    return sentence_of("%d%s", (int)rating->rating, rating->is_provisional ? "?" : "");
}

struct sentence club_results(const struct message *results)
{
    return sentence_of("%d won, %d lost, %d drawn", (int)results->wins[0], (int)results->losses,
                       (int)results->draws);
}

struct sentence club_rating_and_games(const struct message *rating)
{
    return sentence_of(rating->games.value == 1 ? N_("%s after %d game") : N_("%s after %d games"),
                       club_rating(rating).text, (int)rating->games.value);
}

static struct sentence tell_rated(const struct message *rated)
{
    return sentence_of("%s's rating is now %s (%+d).", rated->name, club_rating(rated).text,
                       (int)rated->change);
}

struct sentence club_news(const struct message *message)
{
    static const char *const deeds[] = {
        [DEED_MUTED] = N_("The host has muted you: you can play, but not chat or make offers."),
        [DEED_UNMUTED] = N_("The host lets you chat and make offers again."),
        [DEED_ABORTED] = N_("The host has aborted the game."),
        [DEED_CLOSED] = N_("The host has closed the room."),
        [DEED_UNCLAIMED] = N_("The host has freed your name, so its code no longer works."),
        [DEED_TOKEN] = N_("The host has made a new token for your seat."),
        [DEED_INTERRUPTED] =
            N_("The game is called off, since a tournament needs one of its players."),
    };

    if (message->kind == MSG_NOTICE)
        return sentence_of("The host announces: %s", message->text);
    if (message->kind == MSG_RATED)
        return tell_rated(message);
    return sentence_of("%s", message->kind == MSG_HOST ? _(deeds[message->deed]) : "");
}

struct sentence club_tell_ignoring(const struct message *reply)
{
    if (reply->kind == MSG_ERR)
        return sentence_of("Sorry: %s.", refusal_explain(reply).text);
    return strcmp(reply->word, "IGNORE") == 0
               ? sentence_of("You no longer hear their chat. unignore undoes that.")
               : sentence_of("You hear their chat again.");
}
