/* A replay in plain lines. */
#include "client/study/study.h"

#include "client/plain/console.h"
#include "client/plain/views.h"

enum command { NEXT, BACK, FIRST, LAST, PLAY, HINT, SAVE, QUIT, COMMAND_COUNT };

static const char *const command_words[COMMAND_COUNT][5] = {
    [NEXT] = {"", "next", "n", "下一步"},
    [BACK] = {"back", "b", "prev", "上一步"},
    [FIRST] = {"first", "start"},
    [LAST] = {"last", "end"},
    [PLAY] = {"play", "p"},
    [HINT] = {"hint", "h", "提示"},
    [SAVE] = {"save", "s", "保存"},
    [QUIT] = {"quit", "q", "exit", "退出"},
};

static const char help[] =
    N_("Type next (or just Enter), back, first, last, a move's number, hint, play to "
       "go on from here, save FILE, or quit.");

static void print_position(struct replay *replay)
{
    struct diagram diagram = replay_diagram(replay);

    console_print_board(replay->screen.app, &diagram);
    print_line(replay_status(replay).text);
    print_line(replay_comment(replay).text);
}

static void obey(struct replay *replay, char *line)
{
    const char *word = text_next_word(&line);
    const int targets[] = {[NEXT] = replay->shown + 1,
                           [BACK] = replay->shown - 1,
                           [FIRST] = 0,
                           [LAST] = GAME_MAX_MOVES};
    enum command command = NEXT;
    int64_t number;

    while (word && command < COMMAND_COUNT && text_keyword(word, command_words[command]) < 0)
        command++;
    if (command <= LAST || text_to_number(word, 0, INT32_MAX, &number)) {
        replay_go_to(replay, command <= LAST ? targets[command] : (int)number);
        print_position(replay);
    } else if (command == PLAY) {
        replay_play_on(replay);
    } else if (command == HINT) {
        replay_hint(replay);
    } else if (command == SAVE) {
        replay_save(replay, text_trim(line));
    } else if (command == QUIT) {
        screen_close(&replay->screen);
    } else {
        print_line(_(help));
    }
}

static void show(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    const struct record *record = replay->record;

    if (screen->is_fresh) {
        print_line(
            narrate_players(replay_name(replay, COLOR_BLACK), replay_name(replay, COLOR_WHITE))
                .text);
        print_line(narrate_summary(&record->options, record->move_count).text);
        print_line(_(help));
        print_position(replay);
    }
    print_line(replay->notice.text);
    replay->notice.text[0] = '\0';
    console_flush(screen->app);
}

/* A line waits for a hint that is on its way, since a step would drop the hint. */
static bool feed(struct screen *screen)
{
    struct replay *replay = (struct replay *)screen;
    char line[CONSOLE_LINE_SIZE];

    if (replay->adviser.is_busy || !console_take_line(screen->app, line))
        return false;
    obey(replay, line);
    return true;
}

const struct view plain_replay_view = {.show = show, .feed = feed};
