#include "server/core/commands/table.h"

#include "server/core/admin/table.h"
#include "server/core/commands/archive.h"
#include "server/core/commands/game.h"
#include "server/core/commands/help.h"
#include "server/core/commands/join.h"
#include "server/core/commands/lobby.h"
#include "server/core/commands/name.h"
#include "server/core/commands/offer.h"
#include "server/core/commands/resume.h"
#include "server/core/commands/review.h"
#include "server/core/commands/tournament.h"

static bool run_help(struct call *call)
{
    return help_answer(call, commands);
}

/* clang-format off */
const struct command commands[] = {
    {"MOVE", "point [n=N]", request_read_move, IN_SEAT, ACTS, run_move,
     TOPIC_PLAYING, "place a stone; the point alone works too",
     "A point is h8, or 8 8 (column, then row). a1 is at the bottom left.\n"
     "With n=, the stone is placed only as move N, and sending it twice is harmless.\n"},
    {"JOIN", "[room] [option=value...]", request_read_join, ANYWHERE, ACTS, run_join,
     TOPIC_ROOMS, "take a seat; HELP JOIN lists the options",
     "Makes the room if there is none. With no room, pairs you with whoever waits\n"
     "with the same options. Keep the token: RESUME needs it.\n"},
    {"BOARD", "[on|off]", request_read_toggle, ANYWHERE, ONLY_LOOKS, run_board,
     TOPIC_PLAYING, "draw the board; on: after every change",
     "X is black, O is white, [X] is the last move and *X* the winning line.\n"},
    {"NAME", "name [code=CODE]", request_read_sign_in, IN_LOBBY, ACTS, run_name,
     TOPIC_ROOMS, "set your name, before you join",
     "1 to 24 characters of any script, with no space, '=', ',' or '#'.\n"
     "With the code that CLAIM gave, it signs you in, and lists your seats.\n"},
    {"LIST", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, run_list,
     TOPIC_ROOMS | EVERYDAY, "list the rooms", ""},
    {"LOBBY", "[on|off]", request_read_toggle, IN_LOBBY, ONLY_LOOKS, run_lobby,
     TOPIC_SCRIPTS, "for programs: LIST, then news of each change",
     "ROOM tells of a new or changed room and GONE of a closed one, until you\n"
     "enter a room. After DETAILS, PRESENT and ABSENT tell of people too.\n"},
    {"WHO", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, run_who,
     TOPIC_ROOMS, "list who is connected", ""},
    {"WATCH", "room [key=secret]", request_read_watch, IN_LOBBY, ACTS, run_watch,
     TOPIC_ROOMS, "follow a room", ""},
    {"PEEK", "room [key=secret]", request_read_watch, ANYWHERE, ONLY_LOOKS, run_peek,
     TOPIC_ROOMS, "look at a room once, without entering it", "Nobody there is told.\n"},
    {"SAY", "text", request_read_text, ANYWHERE, ACTS, run_say,
     TOPIC_ROOMS | EVERYDAY, "chat to your room, or to the lobby", ""},
    {"IGNORE", "name", request_read_name, ANYWHERE, ACTS, run_ignore,
     TOPIC_ROOMS, "stop hearing someone's chat", "It lasts as long as this connection.\n"},
    {"UNIGNORE", "name", request_read_name, ANYWHERE, ACTS, run_unignore,
     TOPIC_ROOMS, "hear it again", ""},
    {"UNDO", "", request_read_nothing, IN_GAME, ACTS, run_undo,
     TOPIC_PLAYING | EVERYDAY, "ask to take back your last move",
     "The opponent's reply, if there is one, is taken back with it.\n"},
    {"DRAW", "", request_read_nothing, IN_GAME, ACTS, run_draw,
     TOPIC_PLAYING | EVERYDAY, "offer a draw, or accept one", ""},
    {"REMATCH", "[option=value...]", request_read_terms, IN_SEAT, ACTS, run_rematch,
     TOPIC_PLAYING, "offer another game, or accept one",
     "The colours are swapped, and the score carries on. With options, as in\n"
     "REMATCH rule=renju, it offers other terms, which only ACCEPT terms takes.\n"},
    {"ACCEPT", "[offer]", request_read_offer, IN_SEAT, ACTS, run_accept,
     TOPIC_PLAYING | EVERYDAY, "say yes to an offer; DECLINE says no",
     "The offer is undo, draw, rematch or terms. Only terms must be named.\n"},
    {"DECLINE", "[offer]", request_read_offer, IN_SEAT, ACTS, run_decline,
     TOPIC_PLAYING, "say no to an offer",
     "The offer is undo, draw, rematch or terms, and may be left out.\n"},
    {"RESIGN", "", request_read_nothing, IN_GAME, ACTS, run_resign,
     TOPIC_PLAYING | EVERYDAY, "give the game up", ""},
    {"ABORT", "", request_read_nothing, IN_GAME, ACTS, run_abort,
     TOPIC_PLAYING, "call off a game before its second move", "An aborted game counts nowhere.\n"},
    {"LEAVE", "[room]", request_read_optional_word, IN_ROOM, ACTS, run_leave,
     TOPIC_ROOMS | EVERYDAY, "leave the room; resigns a running game",
     "With a room, it leaves no other: a tournament may have just seated you.\n"},
    {"PASS", "[n=N]", request_read_pass, IN_SEAT, ACTS, run_action,
     TOPIC_PLAYING, "renju: place no stone; two passes draw",
     "Not in the first three moves, or an opening.\n"},
    {"SWAP", "", request_read_swap, IN_GAME, ACTS, run_action,
     TOPIC_OPENINGS, "opening: exchange colours",
     "In an opening, can= in the TURN line lists your choices. BOARD explains them.\n"},
    {"STAY", "", request_read_stay, IN_GAME, ACTS, run_action,
     TOPIC_OPENINGS, "opening: keep your colour",
     "Where the next stone is yours, placing it says the same.\n"},
    {"EXTEND", "", request_read_extend, IN_GAME, ACTS, run_action,
     TOPIC_OPENINGS, "swap2: add two stones, and let the other choose", ""},
    {"DECLARE", "count", request_read_declare, IN_GAME, ACTS, run_action,
     TOPIC_OPENINGS, "soosyrv8: say how many fifth moves, 1 to 8", ""},
    {"PROPOSE", "points", request_read_propose, IN_GAME, ACTS, run_action,
     TOPIC_OPENINGS, "opening: offer fifth moves for White to pick",
     "As in PROPOSE g7,j10. No two may be mirror images.\n"},
    {"GAMES", "[name] [option...]", request_read_games, ANYWHERE, ONLY_LOOKS, run_games,
     TOPIC_ARCHIVE, "list finished games, the newest first",
     "before=N gives the next page: N is next= in the OK line.\n"
     "since=T leaves out the games that ended before the Unix time T.\n"
     "key=secret lists the games of the private rooms with that key instead.\n"},
    {"RECORD", "game [key=secret]", request_read_record, ANYWHERE, ONLY_LOOKS, run_record,
     TOPIC_ARCHIVE, "the moves of a finished game", ""},
    {"REVIEW", "game [key=secret]|off", request_read_review, ANYWHERE, ONLY_LOOKS, run_review,
     TOPIC_ARCHIVE, "the computer's judgement of each move",
     "JUDGED lines follow, from the last position to the first, and then REVIEWED.\n"
     "WAIT review waits for that. It is refused while you play against a person.\n"},
    {"STANDINGS", "[name] [option...]", request_read_standings, ANYWHERE, ONLY_LOOKS, run_standings,
     TOPIC_ARCHIVE, "wins, losses and draws by name",
     "Games in private rooms, against the computer or with color=both do not count.\n"
     "page=N gives a later page. since=T counts only from the Unix time T on.\n"},
    {"CLAIM", "", request_read_nothing, ANYWHERE, ACTS, run_claim,
     TOPIC_ARCHIVE, "make your name yours, to play rated games",
     "You get a code, and nobody can take the name without it. To sign in again,\n"
     "type NAME, the name and code=. JOIN rated=yes then plays for a rating.\n"},
    {"RATINGS", "[name] [option...]", request_read_ratings, ANYWHERE, ONLY_LOOKS, run_ratings,
     TOPIC_ARCHIVE, "the ratings, the best first",
     "Each rule has its own ratings. rule=RULE picks one, and page=N a later page.\n"},
    {"PROFILE", "name", request_read_name, ANYWHERE, ONLY_LOOKS, run_profile,
     TOPIC_ARCHIVE, "a player's record, ratings and score with you", ""},
    {"TABLE", "[name] [round=N]", request_read_table, ANYWHERE, ONLY_LOOKS, run_table,
     TOPIC_TOURNAMENTS, "list the tournaments, or show one's table",
     "round=N leaves out the results of the other rounds.\n"},
    {"ENTER", "name", request_read_name, ANYWHERE, ACTS, run_enter,
     TOPIC_TOURNAMENTS, "play in a tournament, or come back to it",
     "The server seats you for each round. Keep the token: RESUME needs it.\n"},
    {"WITHDRAW", "", request_read_nothing, ANYWHERE, ACTS, run_withdraw,
     TOPIC_TOURNAMENTS, "be paired no more",
     "A game that is running goes on. Your points stay in the table.\n"},
    {"WALL", "[on|off]", request_read_toggle, IN_LOBBY, ONLY_LOOKS, run_wall,
     TOPIC_TOURNAMENTS, "for programs: follow every public board",
     "POSITION tells of each game and each change, and CLEARED of one that is gone.\n"},
    {"WAIT", "[over|game|review]", request_read_wait, ANYWHERE, ACTS, run_wait,
     TOPIC_SCRIPTS, "for scripts: hold later commands until your turn",
     "WAIT over holds them until the game ends. The end of a game releases both.\n"
     "WAIT game holds them until you have a tournament game, or will have no more.\n"
     "WAIT review holds them until your REVIEW has ended.\n"},
    {"STATE", "", request_read_nothing, IN_ROOM, ONLY_LOOKS, run_state,
     TOPIC_SCRIPTS, "for programs: the whole room as events", ""},
    {"RESUME", "token", request_read_word, IN_LOBBY, ACTS, run_resume,
     TOPIC_ROOMS, "take your seat back after a disconnection",
     "The token is in the OK JOIN line, or the OK ENTER line.\n"},
    {"AUTH", "password", request_read_text, BEFORE_AUTH, ACTS, run_auth,
     TOPIC_ROOMS, "give the server's password, if it has one", ""},
    {"DETAILS", "", request_read_nothing, BEFORE_AUTH, ACTS, run_details,
     TOPIC_SCRIPTS, "for programs: turn on more events",
     "WHY, LAPSED, LISTED, PEEKING, PRESENT, ABSENT, EARLIER, UNINVITED, CLAIMED\n"
     "and PROGRESS.\n"},
    {"HELP", "[word]", request_read_optional_word, BEFORE_AUTH, ONLY_LOOKS, run_help,
     TOPIC_SCRIPTS, "how to play; or a command, event or topic", ""},
    {"PING", "", request_read_nothing, BEFORE_AUTH, ONLY_LOOKS, run_ping,
     TOPIC_SCRIPTS, "check the connection", ""},
    {"QUIT", "", request_read_nothing, BEFORE_AUTH, ACTS, run_quit,
     TOPIC_ROOMS, "disconnect; your seat is kept for a while", ""},
    {"ADMIN", "word...", admin_read, BEFORE_AUTH, ACTS, run_admin,
     TOPIC_ADMIN, "the host's commands; HELP ban says more of ban", ""},
    {0},
};
/* clang-format on */
