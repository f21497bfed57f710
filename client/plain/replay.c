/* A replay in plain lines. */
#include <stdio.h>

#include "client/plain/console.h"
#include "client/records/replay.h"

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

static void show(const struct replay *replay)
{
    struct diagram diagram = replay_diagram(replay);
    struct buffer drawing = {0};

    diagram_write(&drawing, &diagram, "");
    printf("%s", buffer_text(&drawing));
    buffer_free(&drawing);
    console_say(replay_status(replay).text);
    console_say(replay_comment(replay).text);
}

/* Returns false to leave. */
static bool obey(struct replay *replay, char *line)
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
        show(replay);
    } else if (command == PLAY) {
        replay_play_on(replay);
    } else if (command == HINT) {
        replay_hint(replay);
    } else if (command == SAVE) {
        replay_save(replay, text_trim(line));
    } else if (command != QUIT) {
        console_say(_(help));
    }
    return command != QUIT && !replay->plays_on;
}

void replay_in_plain_lines(struct replay *replay)
{
    const struct record *record = replay->record;
    char line[ANSWER_SIZE];

    console_say(
        narrate_players(replay_name(replay, COLOR_BLACK), replay_name(replay, COLOR_WHITE)).text);
    console_say(narrate_summary(&record->options, record->move_count).text);
    console_say(_(help));
    show(replay);
    do {
        console_say(replay->notice.text);
        replay->notice.text[0] = '\0';
    } while (console_read(line) && obey(replay, line));
}
