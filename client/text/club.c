#include "client/text/club.h"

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
