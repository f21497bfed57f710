#include "client/text/refusal.h"

#include <string.h>

#include "client/language.h"

/* {key} stands for an argument, as in protocol/details.h. */
static const char *const by_detail[DETAIL_COUNT] = {
    [DETAIL_LINE_TOO_LONG] = N_("that line is too long: the limit is {max} bytes"),
    [DETAIL_NOT_UTF8] = N_("that text is not UTF-8: set your terminal to UTF-8"),
    [DETAIL_CONTROL_CHARACTER] = N_("that text holds a control character: type it again"),
    [DETAIL_EMPTY_TEXT] = N_("that text holds only control characters: type it again"),
    [DETAIL_UNKNOWN_COMMAND] = N_("the server does not know the command '{word}'"),
    [DETAIL_MOVE_NOT_ALONE] = N_("a move is one point on a line of its own"),
    [DETAIL_PASSWORD_NEEDED] = N_("this server has a password: ask its host"),
    [DETAIL_NOT_ADMIN] = N_("only the host may do that"),
    [DETAIL_WRONG_PASSWORD] = N_("that is not the password: ask the server's host"),
    [DETAIL_WRONG_ADMIN_KEY] = N_("that is not the admin key"),
    [DETAIL_WRONG_CODE] =
        N_("that is not the code of {name}: if it is lost, the host can free the name"),
    [DETAIL_NOT_CLAIMED] = N_("nobody has claimed {name} here, so it needs no code"),
    [DETAIL_USAGE] = N_("the server can't read that {command} command"),
    [DETAIL_BAD_NAME] = N_("a name has 1 to {max} characters, with no space, '=', ',' or '#'"),
    [DETAIL_BAD_POINT] = N_("a point is a column and a row, such as h8 or 8 8"),
    [DETAIL_BAD_MOVE_NUMBER] = N_("only the move's number may follow the point"),
    [DETAIL_BAD_DECLARATION] = N_("declare a number from 1 to {max}"),
    [DETAIL_BAD_PROPOSAL] = N_("propose up to {max} points, such as g7,j10"),
    [DETAIL_NO_TOPIC] = N_("there is no help on '{word}'"),
    [DETAIL_PAGE_LIMIT] = N_("there are at most {max} pages: ask by name instead"),
    [DETAIL_UNKNOWN_POWER] = N_("the host has no command '{word}'"),
    [DETAIL_POWER_IS_LOCAL] = N_("run gomoku admin {word} on the server's machine"),
    [DETAIL_ON_YOURSELF] = N_("you can't do that to yourself"),
    [DETAIL_NO_HOUSE_RULE] = N_("\"{option}\" can't be a house rule: each player chooses it"),
    [DETAIL_NO_TOURNAMENT_OPTION] = N_("a tournament can't have \"{option}\": leave it out"),
    [DETAIL_WHICH_LEG] = N_("each pair plays two games: add leg=1 or leg=2"),
    [DETAIL_OPTION_SYNTAX] = N_("write '{word}' as name=value, with no spaces"),
    [DETAIL_UNKNOWN_OPTION] = N_("the server has no option '{word}'"),
    [DETAIL_OPTION_TWICE] = N_("\"{option}\" is given twice: keep one"),
    [DETAIL_OPTION_EMPTY] = N_("\"{option}\" needs a value"),
    [DETAIL_OPTION_VALUE] = N_("\"{option}\" takes {values}, not '{value}'"),
    [DETAIL_OPTION_FIXED] = N_("a rematch can't change \"{option}\": leave, and make another room"),
    [DETAIL_BAD_TIME] =
        N_("a clock is minutes+seconds, such as 5+3, with over 0 and up to {max} minutes"),
    [DETAIL_KEY_SYNTAX] = N_("a key is one word of at most {max} bytes"),
    [DETAIL_PARTNER_NEEDS_BOTH] = N_("a second name is only for two players at one keyboard"),
    [DETAIL_BOT_WITH_BOTH] = N_("you play both sides, so there is no seat for the computer"),
    [DETAIL_WIN_TOO_LONG] = N_(
        "{win} in a row can't fit a {size}x{size} board: choose a shorter row or a larger board"),
    [DETAIL_RULE_NEEDS_FIVE] = N_("the {rule} rule needs five in a row, on a board of 5x5 or more"),
    [DETAIL_FOUL_NEEDS_RENJU] =
        N_("only renju has forbidden moves, so none can lose under this rule"),
    [DETAIL_OPENING_NEEDS_SIZE] =
        N_("the {opening} opening needs a board of {size}x{size} or more"),
    [DETAIL_OPENING_NEEDS_CENTRE] =
        N_("the {opening} opening starts on the centre point, so it needs an odd size"),
    [DETAIL_OPENING_NEEDS_FIVE] = N_("the {opening} opening needs five or more in a row"),
    [DETAIL_OPENING_WITH_SETUP] =
        N_("the {opening} opening starts with Black on an empty board: leave the set-up out"),
    [DETAIL_STONE_TWICE] = N_("the set-up stones name {point} twice"),
    [DETAIL_STONE_OFF_BOARD] = N_("the set-up stone {point} is off a {size}x{size} board"),
    [DETAIL_STONES_WIN] =
        N_("the set-up stones already win for {color}, through {point}: remove one"),
    [DETAIL_STONES_FILL_BOARD] = N_("the set-up stones fill the board: leave a point to play"),
    [DETAIL_RATED_BOARD] = N_("a rated game is five in a row on a board of {size}x{size} or more"),
    [DETAIL_RATED_SETUP] = N_("a rated game starts on an empty board: leave the set-up stones out"),
    [DETAIL_RATED_UNDO] = N_("a rated game allows no undo"),
    [DETAIL_RATED_ALONE] =
        N_("a game against the computer, or with both sides played from one place, can't be rated"),
    [DETAIL_NO_SEAT_TO_KEEP] = N_("both seats would be taken, so nobody can be invited"),
    [DETAIL_INVITING_YOURSELF] = N_("you can't invite yourself"),
    [DETAIL_IN_ROOM] = N_("you are in the room {room}: leave it first"),
    [DETAIL_NOT_IN_ROOM] = N_("you are in no room"),
    [DETAIL_ROOM_CLOSED] = N_("the room has closed"),
    [DETAIL_NAME_TAKEN] = N_("the name {name} is taken: choose another"),
    [DETAIL_NAME_CLAIMED] =
        N_("the name {name} is claimed: choose another, or sign in with its code"),
    [DETAIL_PARTNER_TAKEN] =
        N_("someone here is called {name}: choose another name for the second player"),
    [DETAIL_ROOM_EXISTS] =
        N_("there is a room {room} already: choose another name, or leave it out"),
    [DETAIL_NAME_OF_TOURNAMENT] =
        N_("the name {room} belongs to the tournament {tournament}: enter that, or choose another"),
    [DETAIL_TOURNAMENT_EXISTS] =
        N_("there is or was a tournament {tournament}: choose another name"),
    [DETAIL_NOT_IN_TOURNAMENT] = N_("nobody called {name} has entered {tournament}"),
    [DETAIL_NO_PLAYER] = N_("nobody called {name} is connected"),
    [DETAIL_NO_SEAT_OF] = N_("nobody called {name} has a seat"),
    [DETAIL_NO_CLAIM] = N_("nobody has claimed {name}"),
    [DETAIL_NO_BAN] = N_("{name} is not banned"),
    [DETAIL_NO_ROOM] = N_("there is no room {room}"),
    [DETAIL_NO_GAME] = N_("no finished game has the number {game}"),
    [DETAIL_NO_MATCH] = N_("{name} has no such game in round {round}"),
    [DETAIL_NO_TOURNAMENT] = N_("there is no tournament {tournament}"),
    [DETAIL_NOT_ENTERED] = N_("you are in no tournament"),
    [DETAIL_KEY_NEEDED] = N_("the room {room} is private: it needs its key"),
    [DETAIL_WRONG_KEY] = N_("that is not the key of {room}: ask its players"),
    [DETAIL_PRIVATE_GAME] = N_("that game was private: it needs its room's key"),
    [DETAIL_NO_SEAT] = N_("the server no longer has your seat"),
    [DETAIL_REVIEW_IN_GAME] = N_("finish your game against a person first"),
    [DETAIL_REVIEW_LIMIT] = N_("your address waits for its limit of {max} reviews: try again soon"),
    [DETAIL_ROOM_FULL] = N_("both seats in {room} are taken: watch it, or choose another room"),
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one sentence, on two lines */
    [DETAIL_SEAT_AWAY] = N_("both seats in {room} are taken, though a player is away: watch it, or "
                            "choose another room"),
    [DETAIL_SEAT_KEPT] =
        N_("the free seat in {room} is kept for {name}: watch it, or choose another room"),
    [DETAIL_TOURNAMENT_ROOM] =
        N_("{room} belongs to the tournament {tournament}: watch it, or choose another room"),
    [DETAIL_OPTION_DIFFERS] =
        N_("in that room \"{option}\" is {value}: leave your choice out, or choose another room"),
    [DETAIL_ROOM_IS_OPEN] =
        N_("the room {room} is open to all: leave the key out, or choose another room"),
    [DETAIL_COLOR_TAKEN] = N_("{color} is taken in {room}: take the free colour"),
    [DETAIL_WATCHING] = N_("you are only watching"),
    [DETAIL_NOT_STARTED] = N_("no game is running: wait for a second player"),
    [DETAIL_NO_OPPONENT] = N_("the other seat is empty: wait for a second player"),
    [DETAIL_GAME_OVER] = N_("the game is over"),
    [DETAIL_NO_GAME_IN] = N_("no game is running in {room}"),
    [DETAIL_STALE] = N_("the position has changed, and move {next} is next: look again"),
    [DETAIL_NOT_YOUR_TURN] = N_("it is {name}'s turn: wait for their move"),
    [DETAIL_OFF_BOARD] = N_("that point is off the board, which runs from {first} to {last}"),
    [DETAIL_OCCUPIED] = N_("{point} already holds a {color} stone"),
    [DETAIL_FORBIDDEN] = N_("Black may not play {point}, which makes {ban}: {lines}"),
    [DETAIL_NO_OFFER] = N_("your opponent has no offer open"),
    [DETAIL_NO_SUCH_OFFER] = N_("your opponent has not asked for {offer}, or no longer does"),
    [DETAIL_OTHER_TERMS] = N_("{name} offers other rules: accept or decline those"),
    [DETAIL_NO_OPENING] = N_("no opening rule is in force: place a stone"),
    [DETAIL_OPENING_STEP] = N_("now you must {can}"),
    [DETAIL_PLAY_CENTRE] = N_("this stone must go on the centre point, {point}"),
    [DETAIL_PLAY_INSIDE] = N_("this stone must go inside the central {size}x{size}"),
    [DETAIL_PLAY_OUTSIDE] = N_("this stone must go outside the central {size}x{size}"),
    [DETAIL_NOT_PROPOSED] = N_("pick Black's fifth move from {choices}"),
    [DETAIL_PROPOSAL_COUNT] = N_("the number of fifth moves to propose is {count}"),
    [DETAIL_POINT_TWICE] = N_("a point is listed twice: change one"),
    [DETAIL_SYMMETRIC] = N_("{point} and {other} are the same move by symmetry: change one"),
    [DETAIL_NO_PASSING] = N_("only renju allows a pass: place a stone"),
    [DETAIL_EARLY_PASS] = N_("no pass in the first three moves, or in an opening"),
    [DETAIL_NO_ENGINE] =
        N_("this server has no computer player: its host must install pbrain-gomoku"),
    [DETAIL_UNDO_OFF] = N_("this room does not allow undo"),
    [DETAIL_NOTHING_TO_UNDO] = N_("you have no move to take back"),
    [DETAIL_OWN_OFFER_OPEN] = N_("you have asked for {offer}: wait for the answer"),
    [DETAIL_OFFER_OPEN] = N_("{name} asks for {offer}: accept or decline that first"),
    [DETAIL_GAME_RUNNING] = N_("the game is still running: finish it first"),
    [DETAIL_TOO_LATE_TO_ABORT] =
        N_("two moves have been played, so it is too late to abort: offer a draw, or resign"),
    [DETAIL_UNCLAIMABLE] = N_("{name} is a name for guests or the computer: choose your own first"),
    [DETAIL_NOT_SIGNED_IN] = N_("a rated game needs claimed names, and {name} is not one"),
    [DETAIL_MUTED] = N_("the host has muted you: you can play, but not chat or make offers"),
    [DETAIL_OFFER_DECLINED] = N_("your {offer} offer was just declined: ask again in {seconds} s"),
    [DETAIL_ADDRESS_SHARED] = N_("the ban of {address} would hit others too ({count}: {names})"),
    [DETAIL_NO_ADDRESS] = N_("{name} runs this server, and so has no address to ban"),
    [DETAIL_ENTERED_ALREADY] = N_("you are in the tournament {tournament}: withdraw from it first"),
    [DETAIL_GAME_IS_DUE] =
        N_("your game in {tournament} is about to start: wait for it, or withdraw"),
    [DETAIL_TOURNAMENT_GAME] = N_("a tournament game can't be aborted or played again"),
    [DETAIL_TOURNAMENT_OVER] = N_("the tournament {tournament} is over"),
    [DETAIL_ENTRY_CLOSED] =
        N_("it is too late to enter {tournament}: all its games have their players"),
    [DETAIL_HAS_COMPUTER] = N_("{name} has entered already, and a tournament takes one computer"),
    [DETAIL_TOO_FEW_PLAYERS] = N_("{tournament} needs two players who are in"),
    [DETAIL_ROUND_RUNNING] =
        N_("round {round} is still being played: wait for its results, or give them"),
    [DETAIL_NO_MEMORY] = N_("the server is out of memory: try again later"),
    [DETAIL_ARCHIVE_UNREADABLE] = N_("the server can't read its games: tell its host"),
    [DETAIL_ADDRESS_LIMIT] = N_("your address holds its limit of {max} connections and seats: "
                                "return to one of your games, or wait"),
    [DETAIL_ROOM_LIMIT] = N_("the server has its limit of {max} rooms: join one that exists"),
    [DETAIL_WATCHER_LIMIT] = N_("{room} has its limit of {max} watchers: try again later"),
    [DETAIL_ACTION_LIMIT] = N_("this game has reached its limit of {max} moves and undos: play on"),
    [DETAIL_CLAIM_LIMIT] =
        N_("your address has claimed its limit of {max} names for a day: try again tomorrow"),
    [DETAIL_CLAIMS_FULL] = N_("the server has its limit of {max} claimed names: tell its host"),
    [DETAIL_IGNORE_LIMIT] = N_("you can ignore at most {max} names"),
    [DETAIL_BAN_LIMIT] = N_("the server has its limit of {max} bans: lift one first"),
    [DETAIL_TOURNAMENT_LIMIT] =
        N_("the server has its limit of {max} tournaments at a time: finish one first"),
    [DETAIL_TOURNAMENT_FULL] = N_("{tournament} has its limit of {max} players"),
    [DETAIL_ENTRY_LIMIT] = N_("your address has entered its limit of {max} players"),
    [DETAIL_WALL_LIMIT] = N_("your address shows its limit of {max} walls: close one first"),
    [DETAIL_INVITATION_LIMIT] = N_("{name} can't take another invitation now: try again later"),
};

/* For a server that gives no detail, or one that this client does not know. */
static const char *const by_code[ERR_COUNT] = {
    [ERR_TOO_LONG] = N_("that line is too long"),
    [ERR_BAD_TEXT] = N_("that text is not UTF-8, or holds a control character"),
    [ERR_UNKNOWN_COMMAND] = N_("the server does not know that command: it may be an older one"),
    [ERR_AUTH_REQUIRED] = N_("this server has a password: ask its host"),
    [ERR_NOT_ADMIN] = N_("only the host may do that"),
    [ERR_BAD_PASSWORD] = N_("that is not the password: ask the server's host"),
    [ERR_BAD_ARGUMENT] = N_("the server does not accept those options"),
    [ERR_IN_ROOM] = N_("you are in a room: leave it first"),
    [ERR_NOT_IN_ROOM] = N_("you are in no room"),
    [ERR_NAME_TAKEN] = N_("that name is taken"),
    [ERR_ROOM_EXISTS] = N_("there is a room of that name already"),
    [ERR_NO_PLAYER] = N_("nobody of that name is connected"),
    [ERR_NO_ROOM] = N_("there is no such room"),
    [ERR_NO_GAME] = N_("there is no such finished game"),
    [ERR_NO_TOURNAMENT] = N_("there is no such tournament"),
    [ERR_BAD_KEY] = N_("that is not the room's key"),
    [ERR_BAD_TOKEN] = N_("the server no longer has your seat"),
    [ERR_ROOM_FULL] = N_("both seats are taken: watch, or choose another room"),
    [ERR_MISMATCH] = N_("the room has other options: leave yours out, or choose another room"),
    [ERR_NOT_PLAYING] = N_("you are not in a running game"),
    [ERR_STALE] = N_("the position has changed: look again"),
    [ERR_NOT_YOUR_TURN] = N_("it is not your turn"),
    [ERR_OFF_BOARD] = N_("that point is off the board"),
    [ERR_OCCUPIED] = N_("that point already holds a stone"),
    [ERR_FORBIDDEN] = N_("Black may not play there"),
    [ERR_NO_OFFER] = N_("that offer is no longer open"),
    [ERR_NOT_ALLOWED] = N_("that is not allowed now"),
    [ERR_BUSY] = N_("the server is at one of its limits: try again later"),
};

/* Each of these turns a word of the wire into the user's words. One that it does not know stays. */
typedef struct sentence rewording(const char *word);

static struct sentence phrase_for(const char *word, const char *const keywords[],
                                  const char *const phrases[])
{
    int index = text_keyword(word, keywords);

    return sentence_of("%s", index >= 0 && phrases[index] ? _(phrases[index]) : word);
}

static struct sentence reword_option(const char *word)
{
    int id = options_find(word);

    return sentence_of("%s", id >= 0 ? _(room_option_table[id].label) : word);
}

static struct sentence reword_keyword(const char *word)
{
    return sentence_of("%s", strcmp(word, "-") == 0 ? _("not set") : narrate_keyword(word));
}

static struct sentence reword_ban(const char *word)
{
    return sentence_of("%s", narrate_ban((enum ban)int_max(text_keyword(word, ban_names), 0)));
}

static struct sentence reword_offer(const char *word)
{
    static const char *const phrases[] = {[OFFER_UNDO] = N_("an undo"),
                                          [OFFER_DRAW] = N_("a draw"),
                                          [OFFER_REMATCH] = N_("a rematch"),
                                          [OFFER_TERMS] = N_("a game with other rules")};

    return phrase_for(word, offer_names, phrases);
}

static struct sentence reword_action(const char *word)
{
    static const char *const phrases[ACTION_KIND_COUNT] = {
        [ACTION_MOVE] = N_("place a stone"),
        [ACTION_SWAP] = N_("swap colours"),
        [ACTION_STAY] = N_("keep your colour"),
        [ACTION_EXTEND] = N_("add two stones"),
        [ACTION_DECLARE] = N_("declare how many fifth moves"),
        [ACTION_PROPOSE] = N_("propose fifth moves")};

    return phrase_for(word, action_names, phrases);
}

static struct sentence reword_point(const char *word)
{
    struct point at;

    return point_parse(word, &at) && point_within(at, BOARD_MAX_SIZE) ? narrate_point(at)
                                                                      : sentence_of("%s", word);
}

static struct sentence reword_list(const char *list, char separator, const char *joint,
                                   rewording *reword)
{
    struct sentence words = sentence_of("%s", list);
    struct sentence result = {""};

    for (char *word = words.text, *rest; word; word = rest) {
        rest = text_split(word, separator);
        result = sentence_of("%s%s%s", result.text, reword(word).text, rest ? joint : "");
    }
    return result;
}

static struct sentence reword_values(const char *list)
{
    return reword_list(list, '|', " / ", reword_keyword);
}

static struct sentence reword_actions(const char *list)
{
    return reword_list(list, ',', _(", or "), reword_action);
}

static struct sentence reword_points(const char *list)
{
    return reword_list(list, ',', narrate_uses_numbers() ? ", " : ",", reword_point);
}

static struct sentence reword_lines(const char *list)
{
    return reword_list(list, '+', _(" and "), reword_points);
}

static void reword_value(struct refusal *refusal, const char *key, rewording *reword)
{
    char *value = refusal_value_of(refusal, key);

    if (value)
        text_copy(value, REFUSAL_VALUE_SIZE, reword(value).text);
}

struct sentence refusal_in_words(const struct refusal *refusal)
{
    static const struct {
        const char *key;
        rewording *reword;
    } rewordings[] = {
        {"option", reword_option}, {"values", reword_values},   {"color", reword_keyword},
        {"rule", reword_keyword},  {"opening", reword_keyword}, {"ban", reword_ban},
        {"offer", reword_offer},   {"can", reword_actions},     {"choices", reword_points},
        {"lines", reword_lines},
    };
    struct refusal worded = *refusal;
    struct problem sentence;

    for (size_t i = 0; i < COUNT_OF(rewordings); i++)
        reword_value(&worded, rewordings[i].key, rewordings[i].reword);
    /* Any other value is what the user typed, and stays so. */
    if (refusal->detail == DETAIL_OPTION_DIFFERS)
        reword_value(&worded, "value", reword_keyword);
    if (narrate_uses_numbers())
        refusal_spell_in_numbers(&worded);
    refusal_fill(&worded, _(by_detail[refusal->detail]), &sentence);
    return sentence_of("%s", sentence.text);
}

struct sentence refusal_explain(const struct message *error)
{
    int code = text_keyword(error->word, error_names);
    struct refusal refusal;

    if (refusal_read(&refusal, error->detail, error->argument))
        return refusal_in_words(&refusal);
    /* An older server's own sentence says more than its code, to whoever can read it. */
    if (!error->detail && language_is_english() && error->text && *error->text)
        return sentence_of("%s", error->text);
    return code > ERR_NONE ? sentence_of("%s", _(by_code[code]))
                           : sentence_of("the server refused that (%s)", error->word);
}

struct sentence refusal_explain_bye(const struct message *bye)
{
    const char *reason = bye->word;

    if (strcmp(reason, "replaced") == 0)
        return sentence_of(
            "your name or seat was taken over from another connection: play on there");
    if (strcmp(reason, "kicked") == 0)
        return sentence_of("the host has removed you from the server");
    if (strcmp(reason, "banned") == 0 && bye->until.present)
        return sentence_of("the host has banned your address until %s",
                           sentence_of_moment(bye->until.value).text);
    if (strcmp(reason, "banned") == 0)
        return sentence_of("the host has banned your address from this server");
    if (strcmp(reason, "busy") == 0)
        return sentence_of("the server is full: try again later");
    if (strcmp(reason, "shutdown") == 0)
        return sentence_of("the server is shutting down: try again later");
    return sentence_of("the server closed the connection (%s): try again", reason);
}
