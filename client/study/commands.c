#include "client/study/commands.h"

#include "client/language.h"
#include "client/study/advice.h"
#include "client/study/changes.h"
#include "client/study/edit.h"
#include "client/study/play_on.h"
#include "client/study/reviewing.h"
#include "client/study/saving.h"
#include "client/study/signs.h"
#include "client/study/study.h"
#include "client/study/walk.h"
#include "client/study/words.h"

enum { HELP_TERM_WIDTH = 26 };

/* A command has one of the two functions. */
struct command {
    const char *spellings[5]; /* the first is the one that help shows; the Chinese one comes last */
    char key;                 /* on the full screen. Other letters, from a to o, start a point. */
    enum { TERSE, FULL } manner; /* a replay stays terse until a command of the other kind */
    const char *argument, *help;
    void (*run)(struct study *study);
    void (*run_with)(struct study *study, char *argument);
};

static void run_next(struct study *study)
{
    walk_by(study, 1);
}

static void run_back(struct study *study)
{
    walk_by(study, -1);
}

static void run_last(struct study *study)
{
    walk_to(study, study->place.end);
}

static void run_quit(struct study *study)
{
    screen_close(&study->screen);
}

static void run_save(struct study *study, char *argument)
{
    saving_save(study, argument);
}

static void run_replace(struct study *study, char *argument)
{
    saving_replace(study, argument);
}

static void run_restore(struct study *study)
{
    struct problem problem;

    if (advice_check_finished_game(study) &&
        !study_restore(study->screen.app, study, study->start_game, &problem))
        study_refuse(study, &problem);
}

static void run_later_mistake(struct study *study)
{
    reviewing_go_to_mistake(study, 1);
}

static void run_earlier_mistake(struct study *study)
{
    reviewing_go_to_mistake(study, -1);
}

static void run_solve(struct study *study, char *argument)
{
    static const char *const fours[] = {"fours", "冲四", NULL};

    if (*argument && text_keyword(argument, fours) < 0)
        study->notice = sentence_of("Type solve, or solve fours.");
    else
        advice_solve(study, *argument ? GOAL_WIN_BY_FOURS : GOAL_WIN_BY_THREES);
}

/* The line is copied, since each step drops what the computer has found. */
static void run_line(struct study *study)
{
    struct point copy[ANSWER_LINE_MAX_MOVES];
    const struct point *moves = NULL;
    int length = signs_forced_line(study, &moves);
    int played = 0;

    if (length == 0 && study->best.count > 0) {
        moves = study->best.lines[0].moves;
        length = study->best.lines[0].length;
    }
    memcpy(copy, moves, (size_t)length * sizeof *copy);
    study->notice = length > 0 ? sentence_of("The line is in the tree now: step through it.")
                               : sentence_of("The computer shows no line here.");
    while (played < length && change_play(study, copy[played]))
        played++;
    if (played == 0)
        return;
    node_id end = study->place.node;
    walk_by(study, 1 - played);
    walk_choose_line(study, end);
}

static void run_moves(struct study *study)
{
    words_write_moves(&study->page, study);
}

static void run_comment(struct study *study, char *argument)
{
    struct buffer text = {0};

    if (!*argument) {
        words_write_comment(&study->page, study);
        words_write_remarks(&study->page, study);
        if (buffer_length(&study->page) == 0)
            study->notice = sentence_of("There is no comment here. To write one: comment TEXT");
        return;
    }
    edit_unescape(argument);
    place_write_comment(&text, &study->place, study->tree);
    buffer_printf(&text, "%s%s", buffer_length(&text) > 0 ? "\n" : "", argument);
    if (text.failed)
        study->notice = sentence_of("Sorry: %s.", _("out of memory"));
    else
        change_comment(study, buffer_text(&text));
    buffer_free(&text);
}

static void run_uncomment(struct study *study)
{
    change_comment(study, "");
}

static bool take_point(struct study *study, char **words, struct point *at)
{
    const char *word = text_next_word(words);

    if (word && point_parse(word, at))
        return true;
    study->notice = sentence_of("Name a point after the word, such as h8.");
    return false;
}

static void run_label(struct study *study, char *argument)
{
    struct point at;

    if (take_point(study, &argument, &at))
        change_label(study, at, text_trim(argument));
}

/* In English, or in the user's language. -1 for none of them. */
static int find_word(const char *typed, const char *const words[])
{
    for (int i = 0; words[i]; i++)
        if (text_equal_folded(typed, words[i]) || text_equal_folded(typed, _(words[i])))
            return i;
    return -1;
}

static void run_mark(struct study *study, char *argument)
{
    struct point at;

    if (!take_point(study, &argument, &at))
        return;
    const char *shape = text_trim(argument);
    bool is_marked = point_within(at, study->place.board.size) &&
                     place_mark(&study->place, study->tree, at) != MARK_NONE;
    int usual = is_marked ? MARK_NONE : MARK_TRIANGLE;
    int mark = *shape ? find_word(shape, mark_words) : usual;
    if (mark < 0)
        study->notice = sentence_of("A mark is cross, circle, square, triangle or off.");
    else
        change_mark(study, at, (enum mark)mark);
}

/* A list as --black-stones takes it will do too. */
static void set_stones(struct study *study, char *points, enum color color)
{
    struct point at;

    for (char *comma = points; (comma = strchr(comma, ',')); comma++)
        if (comma[1] < '0' || comma[1] > '9')
            *comma = ' ';
    while (take_point(study, &points, &at) && change_stone(study, at, color))
        if (!*text_trim(points))
            break;
}

static void run_black(struct study *study, char *argument)
{
    set_stones(study, argument, COLOR_BLACK);
}

static void run_white(struct study *study, char *argument)
{
    set_stones(study, argument, COLOR_WHITE);
}

static void run_clear(struct study *study, char *argument)
{
    set_stones(study, argument, COLOR_NONE);
}

static void run_turn(struct study *study, char *argument)
{
    static const char *const sides[] = {N_("black"), N_("white"), NULL};
    int side = find_word(argument, sides);

    if (!*argument)
        change_turn(study, color_other(study->place.to_move));
    else if (side >= 0)
        change_turn(study, side == 0 ? COLOR_BLACK : COLOR_WHITE);
    else
        study->notice = sentence_of("Type turn black, or turn white.");
}

static void run_help(struct study *study);

/* In the order of the help. */
/* clang-format off */
static const struct command commands[] = {
    {{"review", "r", "复盘"}, 'r', FULL, NULL, N_("find the mistakes of this line"),
     .run = reviewing_start},
    {{"try", "t", "重试"}, 't', FULL, NULL, N_("play from before a mistake, against level 8"),
     .run = play_on_try_again},
    {{"later", "]", "下个失误"}, ']', FULL, NULL, N_("go to the next mistake"),
     .run = run_later_mistake},
    {{"earlier", "[", "上个失误"}, '[', FULL, NULL, N_("go to the mistake before"),
     .run = run_earlier_mistake},
    {{"hint", "h", "提示"}, 'h', TERSE, NULL, N_("a good move"), .run = advice_hint},
    {{"best", "y", "最佳"}, 'y', FULL, NULL, N_("show or hide the best three moves"),
     .run = advice_toggle_best_moves},
    {{"solve", "w", "求解"}, 'w', FULL, "[fours]", N_("look for a forced win"),
     .run_with = run_solve},
    {{"line", "+", "摆出"}, '+', FULL, NULL, N_("add the computer's line as a variation"),
     .run = run_line},
    {{"play", "p", "接着下"}, 'p', TERSE, NULL, N_("start a game from this position"),
     .run = play_on},
    {{"next", "n", "下一步"}, 0, TERSE, NULL, N_("look at the position after"), .run = run_next},
    {{"back", "b", "prev", "上一步"}, 0, TERSE, NULL, N_("look at the position before"),
     .run = run_back},
    {{"first", "start", "开头"}, 0, TERSE, NULL, N_("go to the start"), .run = walk_to_start},
    {{"last", "end", "结尾"}, 0, TERSE, NULL, N_("go to the end of the line"), .run = run_last},
    {{"moves", "棋谱"}, 0, FULL, NULL, N_("list the moves of the line"), .run = run_moves},
    {{"variation", "v", "变化"}, 'v', FULL, NULL, N_("switch to the next variation"),
     .run = walk_to_other_variation},
    {{"promote", "u", "设为主线"}, 'u', FULL, NULL, N_("make this line the main line"),
     .run = change_promote},
    {{"delete", "删除"}, 'x', FULL, NULL, N_("delete this move and all that follows"),
     .run = change_delete},
    {{"comment", "注释"}, 0, FULL, N_("[TEXT]"), N_("add a line to the comment, or show all of it"),
     .run_with = run_comment},
    {{"uncomment", "删注释"}, 0, FULL, NULL, N_("remove the comment"), .run = run_uncomment},
    {{"label", "标签"}, 0, FULL, N_("POINT [TEXT]"), N_("put text on a point, or take it off"),
     .run_with = run_label},
    {{"mark", "标记"}, 0, FULL, N_("POINT [SHAPE]"), N_("cross, circle, square, triangle or off"),
     .run_with = run_mark},
    {{"black", "黑"}, 0, FULL, N_("POINTS"), N_("set up black stones"), .run_with = run_black},
    {{"white", "白"}, 0, FULL, N_("POINTS"), N_("set up white stones"), .run_with = run_white},
    {{"clear", "清除"}, 0, FULL, N_("POINTS"), N_("take stones off"), .run_with = run_clear},
    {{"turn", "轮到"}, 0, FULL, N_("[COLOUR]"), N_("change the side to move"),
     .run_with = run_turn},
    {{"save", "s", "保存"}, 's', TERSE, N_("[FILE]"), N_("write it all to a new file"),
     .run_with = run_save},
    {{"overwrite", "覆盖"}, 0, FULL, N_("FILE"), N_("write it over an SGF file"),
     .run_with = run_replace},
    {{"open", "恢复"}, 0, FULL, NULL, N_("open unsaved work from before"), .run = run_restore},
    {{"forget", "忘掉"}, 0, FULL, NULL, N_("delete unsaved work from before"),
     .run = saving_forget_draft},
    {{"discard", "放弃"}, 0, FULL, NULL, N_("leave, and drop this board's unsaved work"),
     .run = saving_discard},
    {{"quit", "q", "exit", "退出"}, 'q', TERSE, NULL, N_("leave; unsaved work is kept"),
     .run = run_quit},
    {{"help", "?", "帮助"}, '?', TERSE, NULL, N_("show this"), .run = run_help},
};

static const char *const board_help[][2] = {
    {N_("h8, Enter"), N_("play a move; a new one starts a variation")},
    {"12", N_("go to that move")},
    {"a b c", N_("on the board: a forced win, move by move")},
    {"A B C  *", N_("the best moves; the move that was better")},
    {"> =", N_("the next move of this line, and of the others")},
};

static const char *const key_help[][2] = {
    {N_("Arrows, Home, End"), N_("step through the line; or click a stone")},
    {N_("Tab"), N_("a cursor for moves, and a line for any command")},
    {"z", N_("set up stones with that cursor, or by clicks")},
    {"#", N_("edit the comment")},
};
/* clang-format on */

static void write_help_row(struct buffer *out, const char *term, const char *text)
{
    buffer_printf(out, "%s%*s %s\n", term, sentence_padding(term, HELP_TERM_WIDTH), "", _(text));
}

static struct sentence tell_usage(const struct command *command, bool with_key)
{
    const char *const *last = command->spellings;
    bool is_english = language_is_english();

    while (last[1])
        last++;
    return sentence_of("%s%s%s%s %s",
                       with_key ? (char[]){(char)(command->key ? command->key : ' '), ' ', ' ', 0}
                                : "",
                       command->spellings[0], is_english ? "" : ", ", is_english ? "" : *last,
                       command->argument ? _(command->argument) : "");
}

static void run_help(struct study *study)
{
    bool has_keys = study->screen.app->frontend->is_full_screen;
    struct buffer *page = &study->page;

    for (size_t i = 0; has_keys && i < COUNT_OF(key_help); i++)
        write_help_row(page, _(key_help[i][0]), key_help[i][1]);
    for (size_t i = 0; i < COUNT_OF(board_help); i++)
        write_help_row(page, _(board_help[i][0]), board_help[i][1]);
    buffer_printf(page, "\n%s\n",
                  has_keys ? _("Press the key, or type Tab, the word and Enter")
                           : _("Commands: type one, then Enter"));
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        write_help_row(page, tell_usage(&commands[i], has_keys).text, commands[i].help);
}

const char *study_command_of_key(uint32_t key)
{
    for (size_t i = 0; key && i < COUNT_OF(commands); i++)
        if ((uint32_t)commands[i].key == key)
            return commands[i].spellings[0];
    return NULL;
}

static const struct command *find_command(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_keyword(word, commands[i].spellings) >= 0)
            return &commands[i];
    return NULL;
}

/* Plays nothing unless every word is a point. */
static bool play_points(struct study *study, const char *word, char *rest)
{
    struct point points[GAME_MAX_MOVES];
    int count = 0;

    for (; word; word = text_next_word(&rest))
        if (count == GAME_MAX_MOVES || !point_parse_move(word, &points[count++]))
            return false;
    study->is_replay = false;
    for (int i = 0; i < count && change_play(study, points[i]); i++)
        continue;
    return true;
}

bool study_run_line(struct study *study, char *line)
{
    struct point at;
    bool is_point = point_parse(line, &at);
    const char *word = text_next_word(&line);
    const struct command *command = find_command(word ? word : "next");
    int64_t number;

    if (command) {
        study->is_replay &= command->manner == TERSE;
        if (command->run)
            command->run(study);
        else
            command->run_with(study, text_trim(line));
    } else if (is_point) {
        study->is_replay = false;
        change_play(study, at);
    } else if (text_to_number(word, 0, INT32_MAX, &number)) {
        walk_to_move(study, (int)number);
    } else {
        return play_points(study, word, line);
    }
    return true;
}
