#include "client/text/listing.h"

#include <string.h>

static struct sentence name_player(const struct message *room, const char *name)
{
    return narrate_name(name ? name : "-", name && model_list_has(room->claimed, name));
}

static struct sentence tell_who_is_in(const struct message *room)
{
    struct sentence first = name_player(room, room->black ? room->black : room->white);
    struct sentence second = name_player(room, room->white);

    if (room->black && room->white && room->state == ROOM_OVER)
        return sentence_of("finished: %s against %s", first.text, second.text);
    if (room->black && room->white && room->away)
        return sentence_of("%s against %s (away: %s)", first.text, second.text, room->away);
    if (room->black && room->white)
        return sentence_of("%s against %s", first.text, second.text);
    if (room->away)
        return sentence_of("%s is away", first.text);
    if (room->name)
        return sentence_of("%s is waiting for %s", first.text, room->name);
    return sentence_of("%s is waiting", first.text);
}

struct sentence listing_terms(const struct room_options *options)
{
    const struct game_options *game = &options->game;
    struct buffer terms = {0};

    buffer_printf(&terms, "%dx%d %s", game->size, game->size,
                  narrate_keyword(rule_sets[game->rule].name));
    if (game->opening != OPENING_FREE)
        buffer_printf(&terms, " %s", narrate_keyword(opening_rules[game->opening].name));
    if (time_control_is_set(&options->time)) {
        buffer_add_char(&terms, ' ');
        time_control_write(&terms, &options->time);
    }
    struct sentence all = game->win == 5
                              ? sentence_of("%s", buffer_text(&terms))
                              : sentence_of("%s, %d in a row", buffer_text(&terms), game->win);
    buffer_free(&terms);
    return options->rated ? sentence_of("%s, rated", all.text) : all;
}

struct sentence listing_room(const struct message *room)
{
    return sentence_of("%s, %s", tell_who_is_in(room).text, listing_terms(room->options).text);
}
