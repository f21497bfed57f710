#include "client/usage.h"

#include "client/plan.h"
#include "client/text/powers.h"

static const char usage[] =
    N_("usage: gomoku                                     the start menu\n"
       "       gomoku solo [--level 1..8] [OPTIONS]       against the computer\n"
       "       gomoku local [OPTIONS]                     two people at one keyboard\n"
       "       gomoku host [ROOM] [OPTIONS]               serve the network and play\n"
       "       gomoku join HOST[:PORT] [ROOM] [OPTIONS]   play on a server\n"
       "       gomoku watch HOST[:PORT] ROOM [OPTIONS]    follow a game\n"
       "       gomoku find                                list the servers on this network\n"
       "       gomoku games [HOST[:PORT]] [OPTIONS]       finished games, here or on a server\n"
       "       gomoku games [HOST[:PORT]] --all --to sgf  print them all as one collection\n"
       "       gomoku standings HOST[:PORT] [OPTIONS]     wins, losses and draws on a server\n"
       "       gomoku table HOST[:PORT] [NAME] [--to text|csv|sgf]   tournaments, or a crosstable\n"
       "       gomoku replay FILE [OPTIONS]               step through a record\n"
       "       gomoku study [FILE] [OPTIONS]              try moves, keep variations, review\n"
       "       gomoku solve [FILE] [OPTIONS]              find a forced win for the side to move\n"
       "       gomoku convert FILE --to sgf|psq|moves     print a record in another format\n"
       "       gomoku analyze FILE                        the computer's review of a game\n"
       "       gomoku bot HOST[:PORT] [ROOM] --engine PATH   seat any Gomocup engine\n"
       "       gomoku admin [--server HOST[:PORT]] [--yes] WORDS...   the host's commands\n"
       "\n"
       "Options:\n"
       "  --name NAME          your name; in local, Black's\n"
       "  --code CODE          with --name, the code of that claimed name\n"
       "  --password SECRET    the server's password, if it has one\n"
       "  --tournament NAME    with join or bot, enter that tournament\n"
       "  --token TOKEN        with --tournament, the token that the host has given you\n"
       "  --level N            the computer's, from 1 to 8 (3); the same as --bot\n"
       "  --continue           in local and solo, return to the newest unfinished game\n"
       "  --game N             one of the past games, or one game of a file\n"
       "  --encoding NAME      that of a record file's text, such as gbk, big5 or shift_jis\n"
       "  --save FILE          with games and --game, save it; --to prints it\n"
       "  --all                with games, print every game, the oldest first\n"
       "  --since WHEN         with standings or --all: today, 3h, or a date\n"
       "  --engine FILE        with bot, the engine's program\n"
       "  --think MS           the time for a move, in bot (1000) and analyze (300);\n"
       "                       the solver's, in solve and study (10000)\n"
       "  --fours              with solve, look only for a win by fours\n"
       "  --games N            with bot, play that many and leave\n"
       "  --plain              ordinary lines instead of the full screen\n"
       "  --ascii              draw with ASCII characters only\n"
       "  --help, --version\n"
       "\n"
       "Room options:\n");

void usage_write(struct buffer *out)
{
    buffer_add_text(out, _(usage));
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct room_option *option = &room_option_table[id];
        char flag[64];
        text_format(flag, sizeof flag, "--%s %s", option->name, option->values);
        for (char *at = flag; (at = strchr(at, '_'));)
            *at = '-';
        buffer_printf(out, strlen(flag) > 20 ? "  %s\n%23s%s\n" : "  %-20s %s%s\n", flag, "",
                      _(option->help));
    }
    buffer_add_text(out, _("\nSettings, each also as --no-NAME:\n"));
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        buffer_printf(out, "  --%-18s %s\n", preferences[i].name, _(preferences[i].help));
    buffer_printf(out, _("\nhost also takes the server's flags:\n%s"), _(server_flags_help));
}

void usage_write_admin(struct buffer *out)
{
    buffer_add_text(out, _("usage: gomoku admin [--server HOST[:PORT]] [--yes] WORDS...\n"));
    powers_write_help(out);
    buffer_add_text(out, _("On the server's machine it needs no address or key. Elsewhere, give "
                           "--server and\nset GOMOKU_ADMIN_KEY. With --yes, ban and prune don't "
                           "ask first.\n"));
}
