#include "client/text/help.h"

#include "client/settings.h"
#include "client/text/notes.h"

const char *const help_rules[] = {
    N_("Two players take turns to place a stone on an empty point. Black starts."),
    N_("The first with five in a row, across, up or diagonally, wins."),
    NULL,
};

struct entry {
    const char *term, *text;
};

static const char hint_keys[] = N_("F2, Ctrl-G");

static const struct entry keys[] = {
    {N_("Keys"), NULL},
    {N_("h8, Enter"), N_("place a stone by its column and row; 8 8 works too")},
    {N_("arrows, Enter"), N_("place it at the cursor; or click the point")},
    {N_("?"), N_("list the keys and commands, such as undo")},
    {N_("Page Up, Page Down"), N_("step back and forth through the game")},
    {hint_keys, N_("against the computer: a good move")},
    {N_("F3, Ctrl-R"), N_("after a game: go through it with the computer")},
    {N_("Tab"), N_("chat, until Tab again")},
    {N_("Esc"), N_("clear the line, and return to the game")},
    {N_("Ctrl-C"), N_("quit gomoku; a running game keeps your seat")},
};

static const struct entry rules[] = {
    {N_("Rules"), NULL},
    {N_("freestyle"), N_("five or more in a row wins; a full board is a draw")},
    {N_("standard"), N_("exactly five wins, and six or more does nothing")},
    {N_("renju"), N_("Black may not make a double three, a double four or six")},
    {N_("caro"), N_("exactly five wins, unless it is blocked at both ends")},
    {N_("Openings"), NULL},
    {N_("pro"), N_("Black's first stone is central, and the second far from it")},
    {N_("longpro"), N_("the same, and one point farther")},
    {N_("swap"), N_("one player places three stones, the other picks a colour")},
    {N_("swap2"), N_("or the other adds two stones, and the first one picks")},
    {N_("soosyrv8"), N_("swaps, then White picks from up to 8 fifth moves")},
    {N_("taraguchi10"), N_("a swap after each stone, or 10 fifth moves on offer")},
    {N_("Marks"), NULL},
    {"[ ]", N_("the last move")},
    {"* *", N_("the winning line")},
    {"!", N_("forbidden for Black")},
    {"?", N_("a fifth move on offer")},
};

static void add(struct help *help, const char *term, const char *text)
{
    if (help->count == HELP_MAX_ENTRIES)
        return;
    text_copy(help->entries[help->count].term, sizeof help->entries[0].term, term);
    help->entries[help->count++].text = text ? _(text) : NULL;
}

static bool works_in_tournament(enum word_id id)
{
    return id != WORD_ABORT && id != WORD_REMATCH && id != WORD_RULES && id != WORD_HINT &&
           id != WORD_NEW;
}

void help_open(struct help *help, bool with_keys, enum audience audience, bool in_tournament)
{
    help->count = 0;
    for (size_t i = 0; with_keys && i < COUNT_OF(keys); i++)
        if (!in_tournament || keys[i].term != hint_keys)
            add(help, _(keys[i].term), keys[i].text);
    add(help, _("Commands: type one, then Enter"), NULL);
    if (!with_keys)
        add(help, "h8, 8 8", N_("place a stone: the column, then the row"));
    for (enum word_id id = 0; id < WORD_COUNT && vocabulary_audience(id) <= audience; id++)
        if (!in_tournament || works_in_tournament(id))
            add(help, vocabulary_usage(id).text, vocabulary[id].help);
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        add(help, preferences[i].name, preferences[i].help);
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        add(help, _(rules[i].term), rules[i].text);
}

void help_print(enum audience audience, bool in_tournament)
{
    struct help help;

    help_open(&help, false, audience, in_tournament);
    for (int i = 0; i < help.count; i++)
        print_line(help.entries[i].text
                       ? sentence_of("  %s: %s", help.entries[i].term, help.entries[i].text).text
                       : help.entries[i].term);
}
