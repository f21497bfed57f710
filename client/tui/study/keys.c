/* The study board's keys and clicks. Letters from a to o start a point, so the commands' keys are
 * the others, and h, which was the hint's before points could be typed here. */
#include "client/study/advice.h"
#include "client/study/changes.h"
#include "client/study/commands.h"
#include "client/study/edit.h"
#include "client/study/reviewing.h"
#include "client/study/saving.h"
#include "client/study/signs.h"
#include "client/study/walk.h"
#include "client/tui/curses/terminal.h"
#include "client/tui/help_page.h"
#include "client/tui/input.h"
#include "client/tui/study/graph.h"
#include "client/tui/study/picture.h"
#include "client/tui/views.h"

enum { PAGE_MOVES = 10 };

static void run(struct study_view *view, const char *text)
{
    struct prompt line;

    prompt_set(&line, text);
    if (strstr(text, REPLACEMENT_TEXT))
        view->study->notice = sentence_of("That line is not plain UTF-8 text: check its encoding.");
    else if (!study_run_line(view->study, text_trim(line.text)))
        view->study->notice =
            sentence_of("'%s' is not a point such as b2, nor a command. ? lists them.",
                        sentence_of("%.60s", text).text);
}

static void begin(struct study_view *view, enum study_input input, const char *text)
{
    view->input = input;
    prompt_set(&view->prompt, text);
    if (input != INPUT_KEYS && input != INPUT_FILE)
        view->study->is_replay = false;
}

/* Round from empty to Black, to White, and to empty again. */
static void use_point(struct study_view *view, struct point at)
{
    enum color stone = board_at(&view->study->place.board, at);

    if (point_within(at, view->study->place.board.size))
        view->cursor = at;
    if (view->input == INPUT_SETUP)
        change_stone(view->study, at, stone == COLOR_WHITE ? COLOR_NONE : stone + 1);
    else
        change_play(view->study, at);
}

static void click(struct study_view *view, const struct press *press)
{
    struct study *study = view->study;
    struct diagram diagram = signs_diagram(study);
    int position = graph_position_at(view, press->row, press->column);
    struct point at;

    if (position >= 0) {
        walk_to(study, study->review.last);
        walk_to_move(study, position);
    } else if (!layout_point_at(&view->layout, press->row, press->column, &at)) {
        return;
    } else if (view->input != INPUT_SETUP && diagram_number(&diagram, at)) {
        walk_to_move(study, diagram_number(&diagram, at));
    } else if (study->is_replay) {
        walk_by(study, 1);
    } else {
        use_point(view, at);
    }
}

/* ---- The prompt */

static void edit_comment(struct study_view *view)
{
    struct buffer comment = {0};
    struct buffer line = {0};

    place_write_comment(&comment, &view->study->place, view->study->tree);
    edit_escape(&line, buffer_text(&comment));
    if (!comment.failed && !line.failed && buffer_length(&line) < sizeof view->prompt.text &&
        text_check(buffer_text(&line), buffer_length(&line)) == TEXT_CLEAN)
        begin(view, INPUT_COMMENT, buffer_text(&line));
    else
        view->study->notice =
            sentence_of("This comment does not fit the line: comment TEXT adds to it.");
    buffer_free(&comment);
    buffer_free(&line);
}

static void press_enter(struct study_view *view)
{
    struct prompt typed = view->prompt;
    enum study_input input = view->input;
    struct point at = view->cursor;

    begin(view, study_view_has_cursor(view) ? input : INPUT_KEYS, "");
    if (input == INPUT_FILE) {
        saving_save(view->study, typed.text);
    } else if (input == INPUT_COMMENT) {
        edit_unescape(typed.text);
        change_comment(view->study, typed.text);
    } else if (typed.length == 0 ? input != INPUT_LINE : point_parse(typed.text, &at)) {
        use_point(view, at);
    } else if (strcmp(typed.text, "z") == 0) {
        begin(view, INPUT_SETUP, "");
    } else if (strcmp(typed.text, "#") == 0) {
        edit_comment(view);
    } else if (typed.length > 0) {
        run(view, typed.text);
    }
}

static void move_cursor(struct study_view *view, struct point to)
{
    int last = view->study->place.board.size - 1;

    view->cursor = (struct point){int_clamp(to.col, 0, last), int_clamp(to.row, 0, last)};
}

static void type(struct study_view *view, const struct press *press)
{
    struct point step = {(press->kind == PRESS_RIGHT) - (press->kind == PRESS_LEFT),
                         (press->kind == PRESS_UP) - (press->kind == PRESS_DOWN)};
    bool is_idle = study_view_has_cursor(view) && view->prompt.length == 0;
    struct point at;

    if (press->kind == PRESS_ENTER)
        press_enter(view);
    else if (press->kind == PRESS_ESCAPE || press->kind == PRESS_TAB)
        begin(view, INPUT_KEYS, "");
    else if (is_idle && press->kind == PRESS_CLICK)
        click(view, press);
    else if (is_idle && (step.col || step.row))
        move_cursor(view, point_step(view->cursor, step, 1));
    else if (is_idle && (text_fold(press->character) == '?' || press->kind == PRESS_HELP))
        run(view, "help");
    else if (is_idle && (keys_step(press, 1) || press->kind == PRESS_BACKSPACE))
        walk_by(view->study, press->kind == PRESS_BACKSPACE ? -1 : keys_step(press, 1));
    else if (prompt_edit(&view->prompt, press) && point_parse(view->prompt.text, &at))
        move_cursor(view, at);
    if (view->input == INPUT_LINE && view->prompt.length == 0)
        view->input = INPUT_KEYS;
}

/* ---- Single keys */

static void press_letter(struct study_view *view, const struct press *press, uint32_t letter)
{
    struct study *study = view->study;
    const char *command = study_command_of_key(letter);
    bool is_digit = letter >= '0' && letter <= '9';

    if (letter == 's') {
        begin(view, INPUT_FILE, saving_suggest_name(study).text);
    } else if (letter == 'z') {
        begin(view, INPUT_SETUP, "");
    } else if (letter == '#') {
        edit_comment(view);
    } else if (letter == 'x' && view->last_key != 'x') {
        study->notice = sentence_of("Press x again to delete this move and all that follows.");
    } else if (command) {
        run(view, command);
    } else if (is_digit || (letter >= 'a' && letter <= 'o') || letter >= 0x80) {
        bool was_no_hint = is_digit && view->last_key == 'h';
        if (was_no_hint)
            advice_start_afresh(study);
        view->input = INPUT_LINE;
        prompt_set(&view->prompt, was_no_hint ? "h" : "");
        prompt_edit(&view->prompt, press);
    }
}

static void press_key(struct study_view *view, const struct press *press)
{
    static const char *const commands[PRESS_CLICK + 1] = {
        [PRESS_RIGHT] = "next",     [PRESS_ENTER] = "next", [PRESS_LEFT] = "back",
        [PRESS_BACKSPACE] = "back", [PRESS_HOME] = "first", [PRESS_END] = "last",
        [PRESS_HINT] = "hint",      [PRESS_HELP] = "help",  [PRESS_REVIEW] = "review",
        [PRESS_ESCAPE] = "quit"};
    uint32_t letter = text_fold(press->character);

    if (commands[press->kind])
        run(view, commands[press->kind]);
    else if (letter == ' ' || keys_step(press, PAGE_MOVES) != 0)
        walk_by(view->study, letter == ' ' ? 1 : keys_step(press, PAGE_MOVES));
    else if (press->kind == PRESS_CLICK)
        click(view, press);
    else if (press->kind == PRESS_TAB)
        begin(view, INPUT_CURSOR, "");
    else
        press_letter(view, press, letter);
    view->last_key = letter == 'x' && view->last_key == 'x' ? 0 : letter;
}

/* It is meant for the position that is shown, which must therefore stay. */
static bool has_begun_change(const struct study_view *view)
{
    if (view->input == INPUT_KEYS)
        return view->last_key == 'x';
    return view->input == INPUT_COMMENT || view->input == INPUT_SETUP ||
           (view->input != INPUT_FILE && view->prompt.length > 0);
}

static void take_press(struct study_view *view, const struct press *press)
{
    struct study *study = view->study;

    if (buffer_length(&study->page) > 0) {
        if (help_scroll(&view->page_start, press))
            return;
        buffer_clear(&study->page);
        view->page_start = 0;
        return;
    }
    study->notice.text[0] = '\0';
    if (view->input == INPUT_KEYS)
        press_key(view, press);
    else
        type(view, press);
    if (has_begun_change(view))
        reviewing_stay_here(study);
}

static bool feed(struct screen *screen)
{
    struct press press;

    if (!input_take(screen->app, &press))
        return false;
    if (press.kind == PRESS_END_OF_INPUT)
        app_ask_to_quit(screen->app);
    else if (press.kind == PRESS_REDRAW)
        paint_afresh();
    else if (press.kind != PRESS_OTHER)
        take_press(screen->view_state, &press);
    return true;
}

static void show(struct screen *screen)
{
    picture_paint(screen->view_state);
}

static bool open_view(struct screen *screen, struct problem *problem)
{
    struct study_view *view = screen->view_state;

    view->study = (struct study *)screen;
    int middle = view->study->place.board.size / 2;
    view->cursor = (struct point){middle, middle};
    if (!view->study->is_replay && !tree_first_child(view->study->tree, TREE_ROOT))
        view->input = INPUT_CURSOR; /* there is nothing to step through yet */
    return terminal_open(problem);
}

const struct view tui_study_view = {
    .size = sizeof(struct study_view), .open = open_view, .show = show, .feed = feed};
