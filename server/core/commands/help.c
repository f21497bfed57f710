#include "server/core/commands/help.h"

#include <string.h>

#include "server/core/admin/table.h"
#include "server/core/commands/events.h"
#include "server/core/output.h"

enum { USAGE_WIDTH = 29, NOTE_WIDTH = 77 };

static const char introduction[] =
    "Gomoku: take turns placing stones; the first to get five in a row, across, up\n"
    "or diagonally, wins. Black (X) starts. To play, type these lines:\n"
    "  NAME alice    your name\n"
    "  BOARD on      show the board after every move\n"
    "  JOIN          play whoever comes next; JOIN demo meets a friend in room demo\n"
    "  h8            your move, once TURN names you: column letter, then row number\n";

static const struct page {
    const char *name;
    enum topic topic;
    const char *introduction;
} pages[] = {
    {"rooms", TOPIC_ROOMS, "You start in the lobby. A room has two seats, and others may watch.\n"},
    {"playing", TOPIC_PLAYING,
     "Move when TURN names you. An undo, a draw or a rematch needs both players.\n"},
    {"openings", TOPIC_OPENINGS,
     "Black has the advantage, so JOIN opening=NAME can make the start fair:\n"
     "  pro, longpro  Black's first stone is central, and the second far from it\n"
     "  swap          one player places three stones, and the other picks a colour\n"
     "  swap2         or the other adds two stones, and the first one picks\n"
     "  soosyrv8      two chances to swap; White picks one of 1 to 8 fifth moves\n"
     "  taraguchi10   a swap after each stone, or 10 fifth moves on offer\n"
     "can= in the TURN line lists your choices, and BOARD explains them.\n"},
    {"archive", TOPIC_ARCHIVE,
     "The server keeps every finished game, and rates those who claim their names.\n"},
    {"tournaments", TOPIC_TOURNAMENTS,
     "The host opens a tournament, and the server pairs, seats and keeps score. A\n"
     "script says ENTER cup, then for each round WAIT game, its moves and WAIT over.\n"},
    {"scripts", TOPIC_SCRIPTS,
     "Every command gets one OK or ERR, in order, so a script may send them all at\n"
     "once. Put WAIT before each move, and end with WAIT over and QUIT.\n"},
};

static void note_lines(struct session *session, const char *lines)
{
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1)
        session_note(session, "%.*s", (int)(end - lines), lines);
}

static void note_entry(struct session *session, const char *name, char separator,
                       const char *arguments, const char *summary)
{
    char usage[NOTE_WIDTH];

    text_format(usage, sizeof usage, "%s%c%s", name, separator, arguments);
    if (strlen(usage) <= USAGE_WIDTH) {
        session_note(session, "%-*s %s", USAGE_WIDTH, usage, summary);
        return;
    }
    session_note(session, "%s", usage);
    session_note(session, "%*s %s", USAGE_WIDTH, "", summary);
}

static void note_command(struct session *session, const struct command *command)
{
    note_entry(session, command->name, ' ', command->arguments, command->summary);
}

static void note_event(struct session *session, enum message_kind kind)
{
    note_entry(session, message_word(kind), ' ', event_helps[kind].fields,
               event_helps[kind].summary);
}

static void note_options(struct session *session)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        note_entry(session, option->name, '=', option->values, option->help);
    }
    note_entry(session, "new", '=', "yes", "always make a room, and be paired with nobody");
    note_entry(session, "for", '=', "NAME", "invite NAME, and keep the other seat");
}

/* Words that are gathered into notes, as many to each as fit. */
struct paragraph {
    struct session *session;
    char line[NOTE_WIDTH + 1];
};

static void end_paragraph(struct paragraph *paragraph)
{
    session_note(paragraph->session, "%s", paragraph->line);
    text_copy(paragraph->line, sizeof paragraph->line, " ");
}

static void add_word(struct paragraph *paragraph, const char *word)
{
    if (strlen(paragraph->line) + 1 + strlen(word) > NOTE_WIDTH)
        end_paragraph(paragraph);

    size_t length = strlen(paragraph->line);
    text_format(paragraph->line + length, sizeof paragraph->line - length, " %s", word);
}

static void note_overview(struct session *session, const struct command *commands)
{
    note_lines(session, introduction);
    for (const struct command *command = commands; command->name; command++)
        if (command->topics & EVERYDAY)
            note_command(session, command);
    session_note(session, "HELP JOIN explains a command, and HELP TURN an event. More by topic:");
    for (const struct page *page = pages; page < pages + COUNT_OF(pages); page++) {
        struct paragraph others = {.session = session};
        text_format(others.line, sizeof others.line, "  HELP %-11s", page->name);
        for (const struct command *command = commands; command->name; command++)
            if (command->topics == page->topic)
                add_word(&others, command->name);
        end_paragraph(&others);
    }
    session_note(session, "  HELP admin       ADMIN, for whoever hosts the server");
    session_note(session, "  HELP events      the lines in capitals that the server sends");
}

static void note_powers(struct session *session, enum topic topic)
{
    for (const struct command *power = admin_commands; power->name; power++)
        if (power->topics & topic)
            note_command(session, power);
}

static void note_page(struct session *session, const struct command *commands,
                      const struct page *page)
{
    struct paragraph events = {session, "Its events:"};

    note_lines(session, page->introduction);
    for (const struct command *command = commands; command->name; command++)
        if (command->topics & page->topic)
            note_command(session, command);
    if (page->topic == TOPIC_TOURNAMENTS) {
        session_note(session,
                     "The host types ADMIN and one of these. HELP start says more of start.");
        note_powers(session, TOPIC_TOURNAMENTS);
    }
    for (enum message_kind kind = 0; kind < MSG_KIND_COUNT; kind++)
        if (event_helps[kind].topics & page->topic)
            add_word(&events, message_word(kind));
    end_paragraph(&events);
}

static void note_events(struct session *session)
{
    struct paragraph others = {session, "HELP TURN says more on TURN, and likewise on these:"};

    for (enum message_kind kind = 0; kind < MSG_KIND_COUNT; kind++)
        if (event_helps[kind].topics & EVERYDAY)
            note_event(session, kind);
    for (enum message_kind kind = 0; kind < MSG_KIND_COUNT; kind++)
        if (event_helps[kind].summary && !(event_helps[kind].topics & EVERYDAY))
            add_word(&others, message_word(kind));
    end_paragraph(&others);
}

/* Each of these returns whether the word is one of its own. */

static bool explain_command(struct session *session, const struct command *commands,
                            const char *word)
{
    const struct command *command = command_find(commands, word);

    if (!command)
        return false;
    note_command(session, command);
    note_lines(session, command->details);
    if (command->read == request_read_join)
        note_options(session);
    if (command->run == run_admin) {
        note_powers(session, TOPIC_ADMIN);
        session_note(session, "Those that run a tournament are in HELP tournaments.");
    }
    return true;
}

static bool explain_event(struct session *session, const char *word)
{
    for (enum message_kind kind = 0; kind < MSG_KIND_COUNT; kind++) {
        if (!text_equal_folded(word, message_word(kind)) || !event_helps[kind].summary)
            continue;
        note_event(session, kind);
        note_lines(session, event_helps[kind].details);
        if (message_needs_details(kind))
            session_note(session, "It is sent only after DETAILS.");
        return true;
    }
    return false;
}

static bool explain_topic(struct session *session, const struct command *commands, const char *word)
{
    for (const struct page *page = pages; page < pages + COUNT_OF(pages); page++) {
        if (text_equal_folded(word, page->name)) {
            note_page(session, commands, page);
            return true;
        }
    }
    if (!text_equal_folded(word, "events"))
        return false;
    note_events(session);
    return true;
}

bool help_answer(struct call *call, const struct command *commands)
{
    struct session *session = call->session;
    const char *word = call->request.text;

    if (!word) {
        note_overview(session, commands);
        return true;
    }
    bool is_known = explain_command(session, commands, word) || explain_event(session, word) ||
                    explain_topic(session, commands, word);
    if (is_known && command_find(admin_commands, word))
        session_note(session, "After ADMIN, the same word is the host's:");
    return explain_command(session, admin_commands, word) || is_known ||
           REFUSE(call, DETAIL_NO_TOPIC, refusal_quote(word).text);
}
