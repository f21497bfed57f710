#include "client/text/vocabulary.h"

#include <string.h>

#include "client/language.h"

/* The Chinese words work in every locale, and come last. */
const struct word vocabulary[WORD_COUNT] = {
    [WORD_UNDO] = {{"undo", "u", "悔棋"}, N_("ask to take back your last move"), NULL},
    [WORD_DRAW] = {{"draw", "和棋", "求和"}, N_("offer a draw"), NULL},
    [WORD_RESIGN] = {{"resign", "投降", "认输"}, N_("give the game up"), NULL},
    [WORD_ABORT] = {{"abort", "取消对局"},
                    N_("call off a game that has fewer than two moves"),
                    NULL},
    [WORD_REMATCH] = {{"rematch", "再来一局", "再来"},
                      N_("offer another game; rematch size=9 changes the rules"),
                      ""},
    [WORD_RULES] = {{"rules", "改规则"}, N_("offer another game, with rules from a form"), NULL},
    [WORD_YES] = {{"yes", "y", "accept", "好", "同意", "是"}, N_("agree to what is asked"), NULL},
    [WORD_NO] = {{"no", "n", "decline", "不", "拒绝", "否"}, N_("refuse it"), NULL},
    [WORD_HINT] = {{"hint", "提示"}, N_("against the computer: a good move"), NULL},
    [WORD_REVIEW] = {{"review", "复盘"}, N_("after a game: go through it with the computer"), NULL},
    [WORD_SAY] = {{"say", "说"}, N_("chat"), N_("TEXT")},
    [WORD_QUIT] = {{"quit", "q", "exit", "退出"},
                   N_("go back to the lobby or menu, or else quit"),
                   NULL},
    [WORD_LOBBY] = {{"lobby", "大厅"}, N_("leave the room for the server's lobby"), NULL},
    [WORD_NEW] = {{"new", "新局"}, N_("after a game, find another opponent"), NULL},
    [WORD_CONTINUE] = {{"continue", "继续"},
                       N_("return to an unfinished game on this machine"),
                       NULL},
    [WORD_SAVE] = {{"save", "保存"}, N_("write the game to a file"), N_("[FILE]")},
    [WORD_BACK] = {{"back", "上一步"}, N_("look at the position before"), NULL},
    [WORD_NEXT] = {{"next", "下一步"}, N_("look at the position after"), NULL},
    [WORD_MOVES] = {{"moves", "棋谱"}, N_("list the stones and the moves"), NULL},
    [WORD_BOARD] = {{"board", "棋盘"}, N_("draw the board again"), NULL},
    [WORD_HELP] = {{"help", "?", "帮助"}, N_("show this"), NULL},
    [WORD_PASS] = {{"pass", "停一手"}, N_("renju: place no stone"), NULL},
    [WORD_SWAP] = {{"swap", "交换"}, N_("opening: exchange colours"), NULL},
    [WORD_STAY] = {{"stay", "不交换"}, N_("opening: keep your colour"), NULL},
    [WORD_EXTEND] = {{"extend", "加两子"}, N_("swap2: add two stones"), NULL},
    [WORD_DECLARE] = {{"declare", "打点数"}, N_("how many fifth moves"), N_("N")},
    [WORD_PROPOSE] = {{"propose", "打点"}, N_("offer fifth moves"), N_("POINTS")},
    [WORD_CLAIM] = {{"claim", "认领"}, N_("make your name yours here, or show its code"), NULL},
    [WORD_IGNORE] = {{"ignore", "屏蔽"}, N_("hear no more of someone's chat"), N_("NAME")},
    [WORD_UNIGNORE] = {{"unignore", "取消屏蔽"}, N_("hear it again"), N_("NAME")},
    [WORD_SHARE] = {{"share", "分享"}, N_("show the link for phones, with a QR code"), NULL},
    [WORD_ADMIN] = {{"admin", "管理"}, N_("list the host's commands, such as admin kick ben"), ""},
};

enum word_id vocabulary_read(char *line, const char **argument)
{
    const char *first = text_next_word(&line);

    *argument = text_trim(line);
    for (enum word_id id = 0; first && id < WORD_COUNT; id++)
        if (text_keyword(first, vocabulary[id].spellings) >= 0 &&
            (vocabulary[id].argument || !**argument))
            return id;
    return WORD_COUNT;
}

enum word_id vocabulary_find(const char *line)
{
    struct sentence copy = sentence_of("%s", line);
    const char *argument;

    return vocabulary_read(copy.text, &argument);
}

static const char *last_spelling(enum word_id id)
{
    const char *const *spelling = vocabulary[id].spellings;

    while (spelling[1])
        spelling++;
    return *spelling;
}

struct sentence vocabulary_usage(enum word_id id)
{
    const struct word *word = &vocabulary[id];
    const char *letter = strlen(word->spellings[1]) == 1 ? word->spellings[1] : NULL;
    const char *other = language_is_english() ? letter : last_spelling(id);
    bool shows_argument = word->argument && *word->argument;

    return sentence_of("%s%s%s%s%s", word->spellings[0], other ? ", " : "", other ? other : "",
                       shows_argument ? " " : "", shows_argument ? _(word->argument) : "");
}

struct sentence vocabulary_in_own_language(const char *line)
{
    struct sentence copy = sentence_of("%s", line);
    const char *argument;
    enum word_id id = vocabulary_read(copy.text, &argument);

    if (id == WORD_COUNT || language_is_english())
        return sentence_of("%s", line);
    return sentence_of("%s%s%s", last_spelling(id), *argument ? " " : "", argument);
}
