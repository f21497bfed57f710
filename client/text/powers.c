#include "client/text/powers.h"

#include "client/language.h"
#include "client/text/listing.h"
#include "client/text/tournament.h"

enum { USAGE_COLUMNS = 28 };

const struct power powers[POWER_COUNT] = {
    [POWER_STATUS] = {{"status", "状态"}, NULL, N_("the server's figures"), ""},
    [POWER_WHO] = {{"who", "人员"},
                   NULL,
                   N_("everyone, with their rooms and addresses"),
                   N_("Nobody else is connected.")},
    [POWER_ROOMS] = {{"rooms", "房间"},
                     NULL,
                     N_("every room, private ones too"),
                     N_("There are no rooms.")},
    [POWER_SAY] = {{"say", "公告"},
                   N_("TEXT"),
                   N_("announce it to everyone"),
                   N_("It is announced to everyone.")},
    [POWER_MUTE] = {{"mute", "禁言"},
                    N_("NAME"),
                    N_("stop their chat and their offers"),
                    N_("{} is muted.")},
    [POWER_UNMUTE] = {{"unmute", "解除禁言"},
                      N_("NAME"),
                      N_("allow those again"),
                      N_("{} is no longer muted.")},
    [POWER_KICK] = {{"kick", "踢出"},
                    N_("NAME"),
                    N_("disconnect them, and give up their seat"),
                    N_("{} is removed from the server.")},
    [POWER_BAN] = {{"ban", "封禁"},
                   N_("NAME|ADDRESS [minutes=N]"),
                   N_("kick, and keep that address out"),
                   N_("{} is banned.")},
    [POWER_UNBAN] = {{"unban", "解封"},
                     N_("NAME|ADDRESS"),
                     N_("lift that ban"),
                     N_("The ban of {} is lifted.")},
    [POWER_BANS] = {{"bans", "封禁名单"}, NULL, N_("list the bans"), N_("Nobody is banned.")},
    [POWER_DECIDE] = {{"decide", "裁定"},
                      N_("ROOM black|white|draw|abort"),
                      N_("end its game with that result"),
                      N_("The game in {} is ended.")},
    [POWER_CLOSE] = {{"close", "关闭"},
                     N_("ROOM"),
                     N_("abort its game, and send everyone out"),
                     N_("The room {} is closed.")},
    [POWER_TOKEN] = {{"token", "令牌"},
                     N_("NAME"),
                     N_("a new token for a player who lost theirs"),
                     ""},
    [POWER_UNCLAIM] = {{"unclaim", "释放"},
                       N_("NAME"),
                       N_("free a claimed name"),
                       N_("The name {} is free again.")},
    [POWER_HOUSE] = {{"house", "默认规则"},
                     N_("[OPTION=VALUE...|none]"),
                     N_("show or set the rules that new rooms start from"),
                     ""},
    [POWER_LINK] = {{"link", "链接"}, NULL, N_("a link that makes a phone your console"), ""},
    [POWER_BACKUP] = {{"backup", "备份"},
                      N_("FILE"),
                      N_("copy the database while games go on"),
                      N_("The database is copied to {}.")},
    [POWER_PRUNE] = {{"prune", "清理"},
                     N_("DATE"),
                     N_("remove the games that ended before then"),
                     ""},
    [POWER_TOURNAMENT] = {{"tournament", "比赛"},
                          N_("NAME [OPTION=VALUE...]"),
                          N_("a tournament, for people and engines"),
                          ""},
    [POWER_START] = {{"start", "开赛"},
                     N_("TOURNAMENT"),
                     N_("start its first round, or the next one now"),
                     N_("The tournament {} is over.")},
    [POWER_COMPUTER] = {{"computer", "电脑"},
                        N_("TOURNAMENT [level=N]"),
                        N_("enter the computer, to make the number even"),
                        ""},
    [POWER_RESULT] = {{"result", "成绩"},
                      N_("TOURNAMENT round=N player=NAME black|white|draw [leg=N]"),
                      N_("give or correct a result"),
                      ""},
    [POWER_WITHDRAW] = {{"withdraw", "退赛"},
                        N_("TOURNAMENT NAME"),
                        N_("take that player out"),
                        N_("{} is withdrawn.")},
    [POWER_FINISH] = {{"finish", "结束比赛"},
                      N_("TOURNAMENT"),
                      N_("end it now"),
                      N_("The tournament {} is over.")},
    [POWER_LOGIN] = {{"login", "登录"}, N_("KEY"), NULL, N_("You have the host's powers now.")},
};

enum power_id powers_find(const char *line)
{
    struct sentence copy = sentence_of("%s", line);
    char *rest = copy.text;
    const char *word = text_next_word(&rest);

    for (enum power_id id = 0; word && id < POWER_COUNT; id++)
        if (text_keyword(word, powers[id].spellings) >= 0)
            return id;
    return POWER_COUNT;
}

struct sentence powers_usage(enum power_id id)
{
    const char *arguments = powers[id].arguments;

    return sentence_of("%s%s%s", powers[id].spellings[0], arguments ? " " : "",
                       arguments ? _(arguments) : "");
}

struct sentence powers_tell_done(enum power_id id, const char *first_argument)
{
    const char *pattern = id < POWER_COUNT ? _(powers[id].done) : _("Done.");
    const char *blank = strstr(pattern, "{}");

    return blank
               ? sentence_of("%.*s%s%s", (int)(blank - pattern), pattern, first_argument, blank + 2)
               : sentence_of("%s", pattern);
}

void powers_write_help(struct buffer *out)
{
    for (enum power_id id = 0; id < POWER_LOGIN; id++) {
        struct sentence usage = powers_usage(id);
        if (sentence_padding(usage.text, USAGE_COLUMNS + 1) == 0)
            buffer_printf(out, "  %s\n  %*s ", usage.text, USAGE_COLUMNS, "");
        else
            buffer_printf(out, "  %s%*s ", usage.text, sentence_padding(usage.text, USAGE_COLUMNS),
                          "");
        if (!language_is_english())
            buffer_printf(out, "%s: ", powers[id].spellings[1]);
        buffer_printf(out, "%s\n", _(powers[id].help));
    }
}

struct sentence powers_describe_person(const struct message *player)
{
    struct sentence text = player->away
                               ? sentence_of("away from room %s", player->room ? player->room : "-")
                           : player->room ? sentence_of("in room %s", player->room)
                                          : sentence_of("in the lobby");

    if (player->address)
        text = sentence_of("%s, address %s", text.text, player->address);
    if (player->is_muted)
        text = sentence_of("%s, muted", text.text);
    return player->is_admin ? sentence_of("%s, host", text.text) : text;
}

struct sentence powers_describe_room(const struct message *room)
{
    return room->is_private ? sentence_of("%s, private", listing_room(room).text)
                            : listing_room(room);
}

struct sentence powers_describe_ban(const struct message *ban)
{
    struct sentence end = ban->until.present
                              ? sentence_of("until %s", sentence_of_moment(ban->until.value).text)
                              : sentence_of("with no end");

    return ban->name ? sentence_of("%s, %s", ban->name, end.text) : end;
}

static void write_status(struct buffer *out, const struct server_status *status)
{
    buffer_printf(out,
                  _("Connected: %d\nRooms: %d\nRunning games: %d\nGames in all: %d\n"
                    "Claimed names: %d\nBans: %d\nRunning for: %s\n"),
                  (int)status->clients, (int)status->rooms, (int)status->playing,
                  (int)status->games, (int)status->claims, (int)status->bans,
                  narrate_time(status->uptime * 1000, false).text);
}

static void write_house(struct buffer *out, const struct room_options *house)
{
    struct room_options usual = options_default();
    struct sentence rules = narrate_changes(&usual, house);

    buffer_printf(out, "%s\n",
                  *rules.text ? sentence_of("New rooms start from: %s.", rules.text).text
                              : _("There are no house rules."));
}

static struct sentence tell_opening(const struct message *message)
{
    struct heading heading;

    heading_read(&heading, message, 0);
    return sentence_of("%s. It is open for entries; admin start %s starts it.",
                       tournament_title(&heading).text, heading.name);
}

static struct sentence tell_start(const struct message *message)
{
    struct heading heading;

    heading_read(&heading, message, 0);
    if (heading.playing == 0)
        return tournament_status(&heading, 0);
    return sentence_of("Round %d of %d has begun in %s.", heading.round, heading.rounds,
                       heading.name);
}

static struct sentence tell_result(const struct message *result)
{
    const char *white = result->white ? result->white : "-";

    return sentence_of("Round %d, %s: %s.", (int)result->match.round,
                       tournament_pair(&result->match, result->black, white).text,
                       tournament_outcome(&result->match, result->black, white).text);
}

/* Empty unless the message is the answer to one of a tournament's commands. */
static struct sentence tell_tournament_answer(enum power_id id, const struct message *message)
{
    if (id == POWER_TOURNAMENT && message->kind == MSG_TOURNAMENT)
        return tell_opening(message);
    if (id == POWER_START && message->kind == MSG_TOURNAMENT)
        return tell_start(message);
    if (id == POWER_RESULT && message->kind == MSG_RESULT)
        return tell_result(message);
    if (id == POWER_COMPUTER && message->kind == MSG_OK && message->name)
        return sentence_of("The computer has entered as %s.", message->name);
    return sentence_of("%s", "");
}

bool powers_answer_briefly(enum power_id id)
{
    return id == POWER_HOUSE || (id >= POWER_TOURNAMENT && id <= POWER_FINISH);
}

void powers_write_answer(struct buffer *out, enum power_id id, const struct message *message)
{
    enum message_kind kind = message->kind;
    struct sentence of_tournament = tell_tournament_answer(id, message);

    if (*of_tournament.text)
        buffer_printf(out, "%s\n", of_tournament.text);
    else if (id == POWER_STATUS && kind == MSG_STATUS)
        write_status(out, &message->status);
    else if (id == POWER_WHO && kind == MSG_PLAYER)
        buffer_printf(out, "%s: %s\n", narrate_name(message->name, message->is_claimed).text,
                      powers_describe_person(message).text);
    else if (id == POWER_ROOMS && (kind == MSG_LISTED || kind == MSG_ROOM))
        buffer_printf(out, "%s: %s\n", message->room, powers_describe_room(message).text);
    else if (id == POWER_BANS && kind == MSG_BANNED)
        buffer_printf(out, "%s: %s\n", message->address, powers_describe_ban(message).text);
    else if (id == POWER_HOUSE && kind == MSG_HOUSE)
        write_house(out, message->options);
    else if (id == POWER_TOKEN && kind == MSG_OK && message->token && message->tournament)
        buffer_printf(
            out,
            _("To get back in, they add this to gomoku join:\n--tournament %s --token %s\n"
              "With netcat, they send this line:\nRESUME %s\n"),
            message->tournament, message->token, message->token);
    else if (id == POWER_TOKEN && kind == MSG_OK && message->token && message->room)
        buffer_printf(out, _("To get the seat in room %s back, they send this line:\nRESUME %s\n"),
                      message->room, message->token);
}
