/* Yixin-Board takes any line that it does not know for a move. So every other reply here begins
 * with MESSAGE, FORBID, ERROR or UNKNOWN. */
#include "engine/protocol/yixin.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/game/gomocup_point.h"
#include "common/game/renju.h"
#include "engine/protocol/turns.h"
#include "engine/threads/cores.h"

static void run_show_info(struct talk *talk, char *argument)
{
    char text[128];

    (void)argument;
    talk->is_board = true;
    text_format(text, sizeof text, "MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d",
                cores_available(), HASH_SIZE_MAX_BITS);
    talk_reply(talk, text);
}

static void run_board(struct talk *talk, char *argument)
{
    (void)argument;
    talk->is_set_up = talk_read_stones(talk, true);
    if (!talk->is_set_up)
        talk_reply(talk,
                   "ERROR after START, YXBOARD takes lines x,y,1 or x,y,2 of different points");
}

/* The search has seen this line coming, and has ended already. */
static void run_stop(struct talk *talk, char *argument)
{
    (void)argument;
    talk->may_ponder = false;
}

static void run_best(struct talk *talk, char *argument)
{
    int64_t lines;

    if (text_to_number(text_trim(argument), 0, INT32_MAX, &lines))
        turn_analyse(talk, (int)lines);
    else
        talk_reply(talk, "ERROR YXNBEST takes the number of moves to analyse");
}

static void run_defend(struct talk *talk, char *argument)
{
    (void)argument;
    turn_analyse(talk, BOARD_MAX_POINTS);
}

static void balance(struct talk *talk, int moves, char *argument)
{
    char *end;
    long score = strtol(argument, &end, 10);

    if (*text_trim(end) || score < -SCORE_WIN || score > SCORE_WIN)
        talk_reply(talk, "ERROR the score to balance at must be from -30000 to 30000");
    else
        turn_balance(talk, moves, (int)score);
}

static void run_balance_one(struct talk *talk, char *argument)
{
    balance(talk, 1, argument);
}

static void run_balance_two(struct talk *talk, char *argument)
{
    balance(talk, 2, argument);
}

/* A board also asks right after the engine's move, when Black is the opponent. */
static void find_forbidden(const struct talk *talk, struct point_set *forbidden)
{
    struct board board = {.size = talk->size};

    *forbidden = (struct point_set){0};
    if (!terms_rule(&talk->terms)->bans_black || talk->count == 0 || talk->count % 2)
        return;
    enum color black = talk->is_set_up ? OWN : color_other(talk->moves[talk->count - 1].color);
    for (int i = 0; i < talk->count; i++)
        board_put(&board, talk->moves[i].at,
                  talk->moves[i].color == black ? COLOR_BLACK : COLOR_WHITE);
    renju_find_forbidden(&board, forbidden);
}

static void run_show_forbidden(struct talk *talk, char *argument)
{
    struct point_set forbidden;
    struct buffer text = {0};

    (void)argument;
    find_forbidden(talk, &forbidden);
    buffer_add_text(&text, "FORBID ");
    for (int x = 0; x < talk->size; x++)
        for (int y = 0; y < talk->size; y++)
            if (point_set_has(&forbidden, (struct point){x, talk->size - 1 - y}))
                buffer_printf(&text, "%02d%02d", x, y);
    buffer_add_char(&text, '.');
    talk_reply(talk, text.failed ? "ERROR out of memory" : buffer_text(&text));
    buffer_free(&text);
}

static void change_blocks(struct talk *talk, bool blocks)
{
    struct point_set listed = {0};
    bool ok = talk->size > 0;
    struct point at;

    for (const char *line; (line = talk_next_item(talk));)
        if ((ok = ok && gomocup_point_parse(line, talk->size, &at)))
            point_set_add(&listed, at);
    if (!ok) {
        talk_reply(talk, "ERROR after START, YXBLOCK and YXBLOCKUNDO take lines x,y");
        return;
    }
    for (int row = 0; row < talk->size; row++)
        talk->blocked.rows[row] = blocks ? talk->blocked.rows[row] | listed.rows[row]
                                         : talk->blocked.rows[row] & ~listed.rows[row];
}

static void run_block(struct talk *talk, char *argument)
{
    (void)argument;
    change_blocks(talk, true);
}

static void run_block_undo(struct talk *talk, char *argument)
{
    (void)argument;
    change_blocks(talk, false);
}

static void run_block_reset(struct talk *talk, char *argument)
{
    (void)argument;
    talk->blocked = (struct point_set){0};
}

static void run_hash_clear(struct talk *talk, char *argument)
{
    (void)argument;
    engine_forget(talk->engine);
}

static void run_swap2_open(struct talk *talk, char *argument)
{
    char text[64];

    (void)argument;
    talk->count = 0;
    talk->may_ponder = false;
    if (!turn_lay_opening(talk))
        return;
    for (int i = 0; i < talk->count; i++) {
        text_format(text, sizeof text, "MESSAGE SWAP2 MOVE%d %d %d", i + 1, talk->moves[i].at.col,
                    talk->size - 1 - talk->moves[i].at.row);
        talk_reply(talk, text);
    }
}

/* YES takes Black. After NO, the board asks for White's move. */
static void run_swap2_choose(struct talk *talk, char *argument)
{
    char text[64];
    bool swaps;

    (void)argument;
    if (talk->count != 3 && talk->count != 5) {
        talk_reply(talk, "ERROR Swap2 has a choice of sides after 3 or 5 stones");
    } else if (turn_choose_side(talk, &swaps)) {
        talk->is_set_up = false;
        text_format(text, sizeof text, "MESSAGE SWAP2 SWAP%d %s", talk->count == 3 ? 1 : 2,
                    swaps ? "YES" : "NO");
        talk_reply(talk, text);
    }
}

/* For what this engine lacks. The lines that belong to such a command must not be obeyed, and what
 * a board sends unasked after every move is not worth a complaint. */

static void ignore(struct talk *talk, char *argument)
{
    (void)talk;
    (void)argument;
}

static void ignore_list(struct talk *talk, char *argument)
{
    (void)argument;
    while (talk_next_item(talk))
        continue;
}

static void refuse(struct talk *talk, char *argument)
{
    (void)argument;
    talk_reply(talk, "UNKNOWN this engine has no database, hash files, blocked paths or Soosorv");
}

static void refuse_list(struct talk *talk, char *argument)
{
    ignore_list(talk, argument);
    refuse(talk, NULL);
}

static void refuse_path(struct talk *talk, char *argument)
{
    (void)argument;
    talk->ended = !input_take_line(&talk->input);
    refuse(talk, NULL);
}

const struct command yixin_commands[] = {
    {"YXSHOWINFO", run_show_info, false},
    {"YXBOARD", run_board, false},
    {"YXSTOP", run_stop, false},
    {"STOP", run_stop, false},
    {"YXNBEST", run_best, true},
    {"YXSEARCHDEFEND", run_defend, true},
    {"YXBALANCEONE", run_balance_one, true},
    {"YXBALANCETWO", run_balance_two, true},
    {"YXSHOWFORBID", run_show_forbidden, true},
    {"YXBLOCK", run_block, false},
    {"YXBLOCKUNDO", run_block_undo, false},
    {"YXBLOCKRESET", run_block_reset, false},
    {"YXHASHCLEAR", run_hash_clear, false},
    {"YXSWAP2STEP1", run_swap2_open, true},
    {"YXSWAP2STEP2", run_swap2_choose, true},
    {"YXSWAP2STEP3", run_swap2_choose, true},

    {"YXBLOCKPATHRESET", ignore, false},
    {"YXQUERYDATABASEALL", ignore_list, false},
    {"YXQUERYDATABASEALLT", ignore_list, false},
    {"YXQUERYDATABASETEXT", ignore_list, false},
    {"YXQUERYDATABASEONE", refuse_list, false},
    {"YXDELETEDATABASEONE", refuse_list, false},
    {"YXDELETEDATABASEALL", refuse_list, false},
    {"YXSETBESTMOVEDATABASE", refuse_list, false},
    {"YXCLEARBESTMOVEDATABASE", refuse_list, false},
    {"YXEDITLABELDATABASE", refuse_list, false},
    {"YXEDITTEXTDATABASE", refuse_list, false},
    {"YXEDITTVDDATABASE", refuse_list, false},
    {"YXBLOCKPATH", refuse_list, false},
    {"YXBLOCKPATHUNDO", refuse_list, false},
    {"YXSOOSORVSTEP1", refuse, false},
    {"YXSOOSORVSTEP2", refuse_list, false},
    {"YXSOOSORVSTEP3", refuse_list, false},
    {"YXSOOSORVSTEP4", refuse_list, false},
    {"YXSOOSORVSTEP5", refuse_list, false},
    {"YXSOOSORVSTEP6", refuse_list, false},
    {"YXSETDATABASE", refuse_path, false},
    {"YXDBTOPOS", refuse_path, false},
    {"YXDBTOTXT", refuse_path, false},
    {"YXTXTTODB", refuse_path, false},
    {"YXHASHDUMP", refuse_path, false},
    {"YXHASHLOAD", refuse_path, false},
    {0},
};
