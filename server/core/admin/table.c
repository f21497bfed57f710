#include "server/core/admin/table.h"

#include "server/core/admin/people.h"
#include "server/core/admin/server.h"
#include "server/core/admin/tournament.h"
#include "server/core/origin.h"
#include "server/core/suspend.h"

/* Only a word whose place is BEFORE_AUTH works for someone who has not logged in, and only one that
 * ACTS is logged. */
/* clang-format off */
const struct command admin_commands[] = {
    {"login", "key", request_read_word, BEFORE_AUTH, ACTS, admin_login, TOPIC_ADMIN,
     "become the host; the rest need this first",
     "It stands for the server's password too.\n"},
    {"status", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, admin_status, TOPIC_ADMIN,
     "the server's figures", ""},
    {"who", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, admin_who, TOPIC_ADMIN,
     "everyone, with their rooms and addresses", ""},
    {"rooms", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, admin_rooms, TOPIC_ADMIN,
     "every room, private ones too", ""},
    {"say", "text", request_read_text, ANYWHERE, ACTS, admin_say, TOPIC_ADMIN,
     "tell everyone, in a room or not", ""},
    {"mute", "name", request_read_name, ANYWHERE, ACTS, admin_mute, TOPIC_ADMIN,
     "stop someone's chat, offers and invitations", ""},
    {"unmute", "name", request_read_name, ANYWHERE, ACTS, admin_unmute, TOPIC_ADMIN,
     "allow them again", ""},
    {"kick", "name", request_read_name, ANYWHERE, ACTS, admin_kick, TOPIC_ADMIN,
     "disconnect someone, and free their seat", "They lose a running game.\n"},
    {"ban", "name|address [option...]", request_read_ban, ANYWHERE, ACTS, admin_ban, TOPIC_ADMIN,
     "kick, and keep that address out",
     "minutes=N ends the ban by itself. If others share the address, it says who,\n"
     "and needs force=yes.\n"},
    {"unban", "name|address", request_read_word, ANYWHERE, ACTS, admin_unban, TOPIC_ADMIN,
     "lift a ban", ""},
    {"bans", "", request_read_nothing, ANYWHERE, ONLY_LOOKS, admin_bans, TOPIC_ADMIN,
     "list the bans", ""},
    {"decide", "room result", request_read_decision, ANYWHERE, ACTS, admin_decide, TOPIC_ADMIN,
     "end a game: black, white, draw or abort", ""},
    {"close", "room", request_read_name, ANYWHERE, ACTS, admin_close, TOPIC_ADMIN,
     "abort its game, and send all to the lobby", ""},
    {"token", "name", request_read_name, ANYWHERE, ACTS, admin_token, TOPIC_ADMIN,
     "a new token for a player who lost theirs", "The old one is dead.\n"},
    {"unclaim", "name", request_read_name, ANYWHERE, ACTS, admin_unclaim, TOPIC_ADMIN,
     "free a claimed name, and drop its ratings", ""},
    {"house", "[option=value...|none]", request_read_house, ANYWHERE, ACTS, admin_house, TOPIC_ADMIN,
     "show or change the defaults of new rooms",
     "Options that you leave out stay as they are. none drops them all.\n"},
    {"prune", "before=T [force=yes]", request_read_prune, ANYWHERE, ACTS, admin_prune, TOPIC_ADMIN,
     "count old games; force=yes removes them",
     "T is a Unix time. Standings and ratings stay.\n"},
    {"note", "text", request_read_text, ANYWHERE, ACTS, admin_note, TOPIC_ADMIN,
     "write a line to the server's log", ""},
    {"tournament", "name [option=value...]", request_read_tournament, ANYWHERE, ACTS, admin_tournament,
     TOPIC_TOURNAMENTS, "open a tournament for entries",
     "system=swiss|roundrobin (swiss); rounds=N (enough to find a winner); games=1|2\n"
     "for each pair (1); pause=SECONDS|manual between rounds (30); noshow=SECONDS\n"
     "until a missing player forfeits (120); and room options (time=10+5 undo=off).\n"},
    {"start", "name", request_read_name, ANYWHERE, ACTS, admin_start, TOPIC_TOURNAMENTS,
     "start its first round, or the next one now", ""},
    {"computer", "name [level=N]", request_read_computer, ANYWHERE, ACTS, admin_computer, TOPIC_TOURNAMENTS,
     "enter the computer, to make the number even", "The level is 1 to 8, and 4 if left out.\n"},
    {"result", "name round=N player=NAME black|white|draw", request_read_result, ANYWHERE, ACTS, admin_result,
     TOPIC_TOURNAMENTS, "give or correct a result",
     "The colours are those of the RESULT line. With games=2, add leg=1 or leg=2.\n"
     "Correcting a result leaves the ratings, and the stored game, as they are.\n"},
    {"withdraw", "name player", request_read_entrant, ANYWHERE, ACTS, admin_withdraw, TOPIC_TOURNAMENTS,
     "take a player out of a tournament", "They lose a running game, and may ENTER again.\n"},
    {"finish", "name", request_read_name, ANYWHERE, ACTS, admin_finish, TOPIC_TOURNAMENTS,
     "end a tournament now", "Games that are running go on, and do not count in it.\n"},
    {0},
};
/* clang-format on */

bool admin_read(struct request *request, char *arguments, struct refusal *refusal)
{
    (void)refusal;
    request->rest = arguments;
    return true;
}

static bool refuse_word(struct call *call, const char *word)
{
    if (!word)
        return REFUSE(call, DETAIL_USAGE, "ADMIN", " word...; HELP admin lists the words");
    if (text_equal_folded(word, "backup") || text_equal_folded(word, "link"))
        return REFUSE(call, DETAIL_POWER_IS_LOCAL, word);
    return REFUSE(call, DETAIL_UNKNOWN_POWER, refusal_quote(word).text);
}

static void log_use(const struct session *admin, const struct command *command, char *arguments)
{
    const char *shown = command->run == admin_login ? "" : text_trim(arguments);

    text_drop_direction_overrides(arguments);
    core_log(admin->core, LOG_AUDIT, "admin %s at %s: %s%s%s", admin->name,
             admin->origin ? admin->origin->address : "the console", command->name,
             *shown ? " " : "", shown);
}

bool run_admin(struct call *call)
{
    char *arguments = call->request.rest;
    const char *word = text_next_word(&arguments);
    const struct command *command = word ? command_find(admin_commands, word) : NULL;
    char typed[COMMAND_MAX_BYTES];

    if (!call->session->is_admin && !(command && command->place == BEFORE_AUTH))
        return REFUSE(call, DETAIL_NOT_ADMIN);
    if (!command)
        return refuse_word(call, word);
    text_copy(typed, sizeof typed, arguments + text_leading_space(arguments));
    call->reply.argument = command->name;
    if (!read_arguments(call, "ADMIN", command, arguments) || !command->run(call))
        return false;
    if (command->effect == ACTS && !session_is_suspended(call->session))
        log_use(call->session, command, typed);
    return true;
}
