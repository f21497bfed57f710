#include "protocol/game_record.h"

#include "common/base/text.h"

void record_begin(struct record *record, const struct room_options *options, time_t when)
{
    struct tm local;

    record_clear(record);
    record->options = options->game;
    record->time = options->time;
    record->size_is_stated = true;
    record->rule_is_stated = options_named(options, OPTION_RULE);
    if (!localtime_r(&when, &local) ||
        strftime(record->date, sizeof record->date, "%F", &local) == 0)
        record->date[0] = '\0';
}

void record_set_result(struct record *record, enum color winner, const char *reason)
{
    record->has_result = true;
    record->winner = winner;
    record->ending = (enum ending)int_max(text_keyword(reason, ending_names), ENDING_NONE);
}

void record_from_game(struct record *record, const struct message *game)
{
    record_begin(record, game->options, (time_t)game->ended);
    text_copy(record->names[COLOR_BLACK], RECORD_TEXT_SIZE, game->black);
    text_copy(record->names[COLOR_WHITE], RECORD_TEXT_SIZE, game->white);
    record_set_result(record, game->color, game->word);
}

bool record_add_points(struct record *record, const char *list, struct problem *problem)
{
    while (list && *list) {
        struct move move = {.color = record_next_color(record, record->move_count)};
        size_t length = strcspn(list, ",");
        char word[16];
        text_format(word, sizeof word, "%.*s", (int)length, list);
        if (!point_parse_move(word, &move.at))
            return FAIL(problem, "the record holds '%s', which is no move: update gomoku", word);
        if (!record_add_move(record, move, problem))
            return false;
        list += length + (list[length] == ',');
    }
    return true;
}
