/* Every refusal of the server. A row has the constant, the stable name, the error code, the keys of
 * the arguments, and the English text of the ERR line. In a text, {key} stands for an argument and
 * {} for words that the server adds.
 *
 * A key always holds the same kind of value: `option` is a room option's name; `point`, `other`,
 * `first` and `last` are points; `choices` is a list of points; `lines` is lists joined by +; `can`
 * is as in TURN; `color`, `offer`, `ban`, `rule` and `opening` are the protocol's keywords.
 *
 * A text marked N_ is translated, since the client gives it for a flag that it refuses. */
#ifndef PROTOCOL_DETAILS_H
#define PROTOCOL_DETAILS_H

/* clang-format off */
#define DETAILS(X) \
    X(LINE_TOO_LONG, "line-too-long", TOO_LONG, "max", \
      "a line holds at most {max} bytes; this one is skipped") \
    X(NOT_UTF8, "not-utf8", BAD_TEXT, "", \
      "the line is not UTF-8 (GBK, perhaps): set your terminal or file to UTF-8") \
    X(CONTROL_CHARACTER, "control-character", BAD_TEXT, "", \
      "the line holds a control character (an arrow key, perhaps): type it again") \
    X(EMPTY_TEXT, "empty-text", BAD_TEXT, "", \
      "the text holds only control characters: type it again") \
    X(UNKNOWN_COMMAND, "unknown-command", UNKNOWN_COMMAND, "word", \
      "'{word}' is neither a command nor a point such as h8: type HELP") \
    X(MOVE_NOT_ALONE, "move-not-alone", UNKNOWN_COMMAND, "", \
      "a move is one point on a line of its own") \
    X(PASSWORD_NEEDED, "password-needed", AUTH_REQUIRED, "", \
      "this server has a password: AUTH password") \
    X(NOT_ADMIN, "not-admin", NOT_ADMIN, "", \
      "that is for the host: ADMIN login KEY") \
    X(WRONG_PASSWORD, "wrong-password", BAD_PASSWORD, "", \
      "that is not the password: ask the server's host") \
    X(WRONG_ADMIN_KEY, "wrong-admin-key", BAD_PASSWORD, "", \
      "that is not the admin key") \
    X(WRONG_CODE, "wrong-code", BAD_PASSWORD, "name", \
      "that is not the code of {name}: if it is lost, the host can free the name") \
    X(NOT_CLAIMED, "not-claimed", BAD_PASSWORD, "name", \
      "nobody has claimed {name} here: leave code out") \
    X(USAGE, "usage", BAD_ARGUMENT, "command", \
      "usage: {command}{}") \
    X(BAD_NAME, "bad-name", BAD_ARGUMENT, "max", \
      "{}") \
    X(BAD_POINT, "bad-point", BAD_ARGUMENT, "", \
      "a point is a column letter and a row number, as in MOVE h8") \
    X(BAD_MOVE_NUMBER, "bad-move-number", BAD_ARGUMENT, "", \
      "only n=NUMBER may follow the point; moves count from 1") \
    X(BAD_DECLARATION, "bad-declaration", BAD_ARGUMENT, "max", \
      "declare a number from 1 to {max}") \
    X(BAD_PROPOSAL, "bad-proposal", BAD_ARGUMENT, "max", \
      "propose up to {max} points, as in PROPOSE g7,j10") \
    X(NO_TOPIC, "no-topic", BAD_ARGUMENT, "word", \
      "there is no command, event or topic '{word}': HELP lists them") \
    X(PAGE_LIMIT, "page-limit", BAD_ARGUMENT, "max", \
      "there are at most {max} pages: ask by name instead") \
    X(UNKNOWN_POWER, "unknown-power", BAD_ARGUMENT, "word", \
      "the host has no command '{word}': HELP admin lists them") \
    X(POWER_IS_LOCAL, "power-is-local", BAD_ARGUMENT, "word", \
      "run gomoku admin {word} on the server's machine") \
    X(ON_YOURSELF, "on-yourself", BAD_ARGUMENT, "", \
      "you can't do that to yourself") \
    X(NO_HOUSE_RULE, "no-house-rule", BAD_ARGUMENT, "option", \
      "{option} can't be a house rule: each player chooses it") \
    X(NO_TOURNAMENT_OPTION, "no-tournament-option", BAD_ARGUMENT, "option", \
      "a tournament can't have the option {option}: leave it out") \
    X(WHICH_LEG, "which-leg", BAD_ARGUMENT, "", \
      "each pair plays two games: add leg=1 or leg=2") \
    X(OPTION_SYNTAX, "option-syntax", BAD_ARGUMENT, "word", \
      N_("'{word}' needs to be name=value with no spaces, as in JOIN demo size=20")) \
    X(UNKNOWN_OPTION, "unknown-option", BAD_ARGUMENT, "word", \
      N_("there is no option '{word}': HELP JOIN lists them")) \
    X(OPTION_TWICE, "option-twice", BAD_ARGUMENT, "option", \
      N_("{option} is given twice: keep one")) \
    X(OPTION_EMPTY, "option-empty", BAD_ARGUMENT, "option", \
      N_("{option} needs a value")) \
    X(OPTION_VALUE, "option-value", BAD_ARGUMENT, "option values value", \
      N_("{option} takes {values}, not '{value}'")) \
    X(OPTION_FIXED, "option-fixed", BAD_ARGUMENT, "option", \
      "a rematch can't change {option}: LEAVE, and make another room") \
    X(BAD_TIME, "bad-time", BAD_ARGUMENT, "max", \
      N_("time takes none, or minutes+seconds such as 5+3, with over 0 and up to {max} minutes")) \
    X(KEY_SYNTAX, "key-syntax", BAD_ARGUMENT, "max", \
      N_("a key is one word of at most {max} bytes")) \
    X(PARTNER_NEEDS_BOTH, "partner-needs-both", BAD_ARGUMENT, "", \
      N_("a partner needs color=both")) \
    X(BOT_WITH_BOTH, "bot-with-both", BAD_ARGUMENT, "", \
      N_("with color=both there is no seat for the computer: leave one out")) \
    X(WIN_TOO_LONG, "win-too-long", BAD_ARGUMENT, "win size", \
      N_("{win} in a row can't fit a {size}x{size} board: lower win or raise size")) \
    X(RULE_NEEDS_FIVE, "rule-needs-five", BAD_ARGUMENT, "rule", \
      N_("{rule} is a game of five in a row: it needs win=5, and size=5 or more")) \
    X(FOUL_NEEDS_RENJU, "foul-needs-renju", BAD_ARGUMENT, "", \
      N_("only renju has forbidden moves: add rule=renju, or leave foul out")) \
    X(OPENING_NEEDS_SIZE, "opening-needs-size", BAD_ARGUMENT, "opening size", \
      N_("the {opening} opening needs size={size} or more")) \
    X(OPENING_NEEDS_CENTRE, "opening-needs-centre", BAD_ARGUMENT, "opening", \
      N_("the {opening} opening starts on the centre point, so it needs an odd size")) \
    X(OPENING_NEEDS_FIVE, "opening-needs-five", BAD_ARGUMENT, "opening", \
      N_("the {opening} opening needs win=5 or more")) \
    X(OPENING_WITH_SETUP, "opening-with-setup", BAD_ARGUMENT, "opening", \
      N_("the {opening} opening starts with Black on an empty board: leave the set-up out")) \
    X(STONE_TWICE, "stone-twice", BAD_ARGUMENT, "point", \
      N_("the set-up stones name {point} twice")) \
    X(STONE_OFF_BOARD, "stone-off-board", BAD_ARGUMENT, "point size", \
      N_("the set-up stone {point} is off a {size}x{size} board")) \
    X(STONES_WIN, "stones-win", BAD_ARGUMENT, "color point", \
      N_("the set-up stones already win for {color}, through {point}: remove one")) \
    X(STONES_FILL_BOARD, "stones-fill-board", BAD_ARGUMENT, "", \
      N_("the set-up stones fill the board: leave a point to play")) \
    X(RATED_BOARD, "rated-board", BAD_ARGUMENT, "size", \
      N_("a rated game is five in a row on a board of {size}x{size} or more")) \
    X(RATED_SETUP, "rated-setup", BAD_ARGUMENT, "", \
      N_("a rated game starts on an empty board: leave the set-up stones out")) \
    X(RATED_UNDO, "rated-undo", BAD_ARGUMENT, "", \
      N_("a rated game allows no undo")) \
    X(RATED_ALONE, "rated-alone", BAD_ARGUMENT, "", \
      N_("a game against the computer, or with both sides played from one place, can't be rated")) \
    X(NO_SEAT_TO_KEEP, "no-seat-to-keep", BAD_ARGUMENT, "", \
      "with bot or color=both there is no seat to keep: leave for out") \
    X(INVITING_YOURSELF, "inviting-yourself", BAD_ARGUMENT, "", \
      "you can't invite yourself: color=both plays both sides") \
    X(IN_ROOM, "in-room", IN_ROOM, "room", \
      "you are in the room {room}: LEAVE it first") \
    X(NOT_IN_ROOM, "not-in-room", NOT_IN_ROOM, "", \
      "you are in no room: type JOIN to play") \
    X(ROOM_CLOSED, "room-closed", NOT_IN_ROOM, "", \
      "the room has closed: LIST shows the others") \
    X(NAME_TAKEN, "name-taken", NAME_TAKEN, "name", \
      "{name} is taken: choose another name, or if it is yours, RESUME with your token") \
    X(NAME_CLAIMED, "name-claimed", NAME_TAKEN, "name", \
      "{name} is claimed: choose another name, or if it is yours, add code= and its code") \
    X(PARTNER_TAKEN, "partner-taken", NAME_TAKEN, "name", \
      "someone here is called {name}: choose another partner name") \
    X(ROOM_EXISTS, "room-exists", ROOM_EXISTS, "room", \
      "there is a room {room} already: choose another name, or leave it out") \
    X(NAME_OF_TOURNAMENT, "name-of-tournament", ROOM_EXISTS, "room tournament", \
      "the name {room} belongs to the tournament {tournament}: ENTER that, or choose another name") \
    X(TOURNAMENT_EXISTS, "tournament-exists", ROOM_EXISTS, "tournament", \
      "there is or was a tournament {tournament}: choose another name") \
    X(NOT_IN_TOURNAMENT, "not-in-tournament", NO_PLAYER, "name tournament", \
      "nobody called {name} has entered {tournament}: TABLE {tournament} lists who has") \
    X(NO_PLAYER, "no-player", NO_PLAYER, "name", \
      "nobody called {name} is connected: WHO lists the people here") \
    X(NO_SEAT_OF, "no-seat-of", NO_PLAYER, "name", \
      "nobody called {name} has a seat") \
    X(NO_CLAIM, "no-claim", NO_PLAYER, "name", \
      "nobody has claimed {name}") \
    X(NO_BAN, "no-ban", NO_PLAYER, "name", \
      "{name} is not banned: ADMIN bans lists who is") \
    X(NO_ROOM, "no-room", NO_ROOM, "room", \
      "there is no room {room}: LIST shows the rooms") \
    X(NO_GAME, "no-game", NO_GAME, "game", \
      "no finished game has the number {game}") \
    X(NO_MATCH, "no-match", NO_GAME, "name round", \
      "{name} has no such game in round {round}") \
    X(NO_TOURNAMENT, "no-tournament", NO_TOURNAMENT, "tournament", \
      "there is no tournament {tournament}: TABLE lists them") \
    X(NOT_ENTERED, "not-entered", NO_TOURNAMENT, "", \
      "you are in no tournament: TABLE lists them") \
    X(KEY_NEEDED, "key-needed", BAD_KEY, "room", \
      "{room} is private: add key= and its key") \
    X(WRONG_KEY, "wrong-key", BAD_KEY, "room", \
      "that is not the key of {room}: ask its players") \
    X(PRIVATE_GAME, "private-game", BAD_KEY, "", \
      "that game was private: it needs its room's key") \
    X(NO_SEAT, "no-seat", BAD_TOKEN, "", \
      "no seat has that token any more: JOIN to play") \
    X(ROOM_FULL, "room-full", ROOM_FULL, "room", \
      "both seats in {room} are taken: watch it, or choose another room") \
    X(SEAT_AWAY, "seat-away", ROOM_FULL, "room", \
      "both seats in {room} are taken: if one is yours, RESUME with its token") \
    X(SEAT_KEPT, "seat-kept", ROOM_FULL, "room name", \
      "the free seat in {room} is kept for {name}: watch it, or choose another room") \
    X(TOURNAMENT_ROOM, "tournament-room", ROOM_FULL, "room tournament", \
      "{room} belongs to the tournament {tournament}: watch it, or choose another room") \
    X(OPTION_DIFFERS, "option-differs", MISMATCH, "option value", \
      N_("the room has {option}={value}: leave {option} out, or choose another room")) \
    X(ROOM_IS_OPEN, "room-is-open", MISMATCH, "room", \
      "{room} is open to all: leave key out, or choose another room") \
    X(COLOR_TAKEN, "color-taken", MISMATCH, "color room", \
      "{color} is taken in {room}: leave color out") \
    X(WATCHING, "watching", NOT_PLAYING, "", \
      "you are watching: LEAVE, then JOIN to play") \
    X(NOT_STARTED, "not-started", NOT_PLAYING, "", \
      "no game is running: wait for a second player") \
    X(NO_OPPONENT, "no-opponent", NOT_PLAYING, "", \
      "the other seat is empty: wait for a second player") \
    X(GAME_OVER, "game-over", NOT_PLAYING, "", \
      "the game is over{}") \
    X(NO_GAME_IN, "no-game-in", NOT_PLAYING, "room", \
      "no game is running in {room}") \
    X(STALE, "stale", STALE, "next given", \
      "the position has changed: the next move is {next}, not {given}") \
    X(NOT_YOUR_TURN, "not-your-turn", NOT_YOUR_TURN, "name", \
      "it is {name}'s turn: wait for their move") \
    X(OFF_BOARD, "off-board", OFF_BOARD, "first last", \
      "that point is off the board, which runs from {first} to {last}") \
    X(OCCUPIED, "occupied", OCCUPIED, "point color", \
      "{point} already holds a {color} stone") \
    X(FORBIDDEN, "forbidden", FORBIDDEN, "point ban lines", \
      "Black may not play {point}, which makes {}") \
    X(NO_OFFER, "no-offer", NO_OFFER, "", \
      "your opponent has no offer open") \
    X(NO_SUCH_OFFER, "no-such-offer", NO_OFFER, "offer", \
      "your opponent has no {offer} offer open") \
    X(OTHER_TERMS, "other-terms", NO_OFFER, "name", \
      "{name} offers other rules: ACCEPT terms takes them, and REMATCH offers the same again") \
    X(NO_OPENING, "no-opening", NOT_ALLOWED, "", \
      "no opening rule is in force: place a stone") \
    X(OPENING_STEP, "opening-step", NOT_ALLOWED, "can", \
      "now you must {}") \
    X(PLAY_CENTRE, "play-centre", NOT_ALLOWED, "point", \
      "now you must {}") \
    X(PLAY_INSIDE, "play-inside", NOT_ALLOWED, "size", \
      "now you must {}") \
    X(PLAY_OUTSIDE, "play-outside", NOT_ALLOWED, "size", \
      "now you must {}") \
    X(NOT_PROPOSED, "not-proposed", NOT_ALLOWED, "choices", \
      "now you must {}") \
    X(PROPOSAL_COUNT, "proposal-count", NOT_ALLOWED, "count", \
      "now you must {}") \
    X(POINT_TWICE, "point-twice", NOT_ALLOWED, "", \
      "a point is listed twice: change one") \
    X(SYMMETRIC, "symmetric", NOT_ALLOWED, "point other", \
      "{point} and {other} are the same move by symmetry: change one") \
    X(NO_PASSING, "no-passing", NOT_ALLOWED, "", \
      "only renju allows a pass: place a stone") \
    X(EARLY_PASS, "early-pass", NOT_ALLOWED, "", \
      "no pass in the first three moves, or in an opening") \
    X(NO_ENGINE, "no-engine", NOT_ALLOWED, "", \
      "this server has no computer player: its host must install pbrain-gomoku") \
    X(UNDO_OFF, "undo-off", NOT_ALLOWED, "", \
      "this room does not allow undo") \
    X(NOTHING_TO_UNDO, "nothing-to-undo", NOT_ALLOWED, "", \
      "you have no move to take back") \
    X(OWN_OFFER_OPEN, "own-offer-open", NOT_ALLOWED, "offer", \
      "your {offer} offer is still open: wait for the answer") \
    X(OFFER_OPEN, "offer-open", NOT_ALLOWED, "name offer", \
      "{name}'s {offer} offer is open: accept or decline it first") \
    X(GAME_RUNNING, "game-running", NOT_ALLOWED, "", \
      "the game is still running: finish it first") \
    X(TOO_LATE_TO_ABORT, "too-late-to-abort", NOT_ALLOWED, "", \
      "two moves have been played: offer a DRAW, or RESIGN") \
    X(UNCLAIMABLE, "unclaimable", NOT_ALLOWED, "name", \
      "{name} is a name for guests or the computer: choose your own with NAME first") \
    X(NOT_SIGNED_IN, "not-signed-in", NOT_ALLOWED, "name", \
      "a rated game needs claimed names, and {name} is not one: CLAIM makes a name yours") \
    X(MUTED, "muted", NOT_ALLOWED, "", \
      "the host has muted you: you can play, but not chat or make offers") \
    X(OFFER_DECLINED, "offer-declined", NOT_ALLOWED, "offer seconds", \
      "your {offer} offer was just declined: ask again in {seconds} s") \
    X(ADDRESS_SHARED, "address-shared", NOT_ALLOWED, "address count names", \
      "the ban of {address} would hit others too ({count}: {names}): add force=yes, or kick instead") \
    X(NO_ADDRESS, "no-address", NOT_ALLOWED, "name", \
      "{name} runs this server, and so has no address to ban") \
    X(ENTERED_ALREADY, "entered-already", NOT_ALLOWED, "tournament", \
      "you are in the tournament {tournament}: WITHDRAW from it first") \
    X(GAME_IS_DUE, "game-is-due", NOT_ALLOWED, "tournament", \
      "your game in {tournament} is about to start: wait for it, or WITHDRAW") \
    X(TOURNAMENT_GAME, "tournament-game", NOT_ALLOWED, "", \
      "a tournament game can't be aborted or played again") \
    X(TOURNAMENT_OVER, "tournament-over", NOT_ALLOWED, "tournament", \
      "the tournament {tournament} is over") \
    X(ENTRY_CLOSED, "entry-closed", NOT_ALLOWED, "tournament", \
      "it is too late to enter {tournament}: all its games have their players") \
    X(HAS_COMPUTER, "has-computer", NOT_ALLOWED, "name", \
      "{name} has entered already, and a tournament takes one computer") \
    X(TOO_FEW_PLAYERS, "too-few-players", NOT_ALLOWED, "tournament", \
      "{tournament} needs two players who are in") \
    X(ROUND_RUNNING, "round-running", NOT_ALLOWED, "round", \
      "round {round} is still being played: wait for its results, or give them") \
    X(REVIEW_IN_GAME, "review-in-game", NOT_ALLOWED, "", \
      "there is no review for someone who is playing against a person: finish that game first") \
    X(NO_MEMORY, "no-memory", BUSY, "", \
      "the server is out of memory: try again later") \
    X(ARCHIVE_UNREADABLE, "archive-unreadable", BUSY, "", \
      "the server can't read its games: tell its host") \
    X(ADDRESS_LIMIT, "address-limit", BUSY, "max", \
      "your address holds its limit of {max} connections and away seats: RESUME a seat, or wait " \
      "until one is freed") \
    X(ROOM_LIMIT, "room-limit", BUSY, "max", \
      "the server has its limit of {max} rooms: join one that exists") \
    X(WATCHER_LIMIT, "watcher-limit", BUSY, "room max", \
      "{room} has its limit of {max} watchers: try again later") \
    X(ACTION_LIMIT, "action-limit", BUSY, "max", \
      "this game has reached its limit of {max} actions: play on") \
    X(CLAIM_LIMIT, "claim-limit", BUSY, "max", \
      "your address has claimed its limit of {max} names for a day: try again tomorrow") \
    X(CLAIMS_FULL, "claims-full", BUSY, "max", \
      "the server has its limit of {max} claimed names: tell its host") \
    X(IGNORE_LIMIT, "ignore-limit", BUSY, "max", \
      "you ignore your limit of {max} names: UNIGNORE one first") \
    X(BAN_LIMIT, "ban-limit", BUSY, "max", \
      "the server has its limit of {max} bans: lift one first") \
    X(TOURNAMENT_LIMIT, "tournament-limit", BUSY, "max", \
      "the server has its limit of {max} tournaments at a time: finish one first") \
    X(TOURNAMENT_FULL, "tournament-full", BUSY, "tournament max", \
      "{tournament} has its limit of {max} players") \
    X(ENTRY_LIMIT, "entry-limit", BUSY, "max", \
      "your address has entered its limit of {max} players") \
    X(WALL_LIMIT, "wall-limit", BUSY, "max", \
      "your address shows its limit of {max} walls: close one first") \
    X(REVIEW_LIMIT, "review-limit", BUSY, "max", \
      "your address waits for its limit of {max} reviews: try again soon") \
    X(INVITATION_LIMIT, "invitation-limit", BUSY, "name", \
      "{name} can't take another invitation now: try again later")

#define DETAIL_CONSTANT(constant, name, code, keys, text) DETAIL_##constant,
enum detail { DETAIL_NONE, DETAILS(DETAIL_CONSTANT) DETAIL_COUNT };
#undef DETAIL_CONSTANT
/* clang-format on */

#endif
