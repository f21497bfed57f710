#include "server/core/recount.h"

#include "common/game/history.h"

static bool list_moves(const char *history, const struct game_options *options, struct buffer *out)
{
    struct point moves[GAME_MAX_MOVES];
    int count = history_list_moves(history, options->size, moves);

    for (int i = 0; i < count; i++) {
        buffer_add_text(out, i > 0 ? "," : "");
        buffer_add_text(out, point_name(moves[i]).text);
    }
    return count >= 0 && !out->failed;
}

bool recount_game(const struct game_fact *game, bool with_moves, message_taker *take, void *context)
{
    int winner = text_keyword(game->winner, winner_names);
    struct room_options options;
    struct problem problem;
    struct buffer moves = {0};
    bool whole = winner >= 0 && options_read_public(&options, game->options, &problem) &&
                 (!with_moves || list_moves(game->history, &options.game, &moves));

    if (whole)
        take(context, &(struct message){.kind = MSG_GAME,
                                        .number = game->number,
                                        .black = game->black,
                                        .white = game->white,
                                        .color = (enum color)winner,
                                        .word = game->reason,
                                        .moves = game->moves,
                                        .ended = game->ended,
                                        .room = game->room,
                                        .options = &options});
    if (whole && with_moves)
        take(context,
             &(struct message){.kind = MSG_MOVES,
                               .argument = buffer_length(&moves) > 0 ? buffer_text(&moves) : NULL});
    buffer_free(&moves);
    return whole;
}
