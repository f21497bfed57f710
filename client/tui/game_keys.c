#include <string.h>

#include "client/text/vocabulary.h"
#include "client/tui/game_screen.h"
#include "client/tui/help_page.h"

static const char propose_word[] = "propose";

void game_move_cursor(struct game_screen *screen, struct point to)
{
    int last = screen->visit->model.board.size - 1;

    screen->cursor = (struct point){int_clamp(to.col, 0, last), int_clamp(to.row, 0, last)};
    screen->focus = screen->cursor;
    screen->cursor_was_clicked = false;
}

static void submit(struct game_screen *screen, const char *prefix, const char *line)
{
    struct lines *typed = &screen->visit->screen.app->typed;

    screen->notice.text[0] = '\0';
    lines_feed(typed, prefix, strlen(prefix));
    lines_feed(typed, line, strlen(line));
    lines_finish(typed);
}

int game_read_proposal(const struct game_screen *screen, struct point_set *points)
{
    struct prompt typed = screen->prompt;
    char *rest = typed.text;
    const char *word = text_next_word(&rest);
    struct action action;

    if (!word || !text_equal_folded(word, propose_word) ||
        !action_parse(ACTION_PROPOSE, rest, &action))
        return 0;
    for (int i = 0; i < action.count; i++)
        point_set_add(points, action.proposed[i]);
    return action.count;
}

/* When fifth moves are due, a chosen point joins the list in the prompt, and Enter sends it. */
static bool add_to_proposal(struct game_screen *screen)
{
    const struct model *model = &screen->visit->model;
    bool begun = strncmp(screen->prompt.text, propose_word, strlen(propose_word)) == 0;

    if (!model_is_my_turn(model) || !(model->guide.can & action_bit(ACTION_PROPOSE)) ||
        (!begun && (model->guide.can & action_bit(ACTION_MOVE))))
        return false;
    struct point_set listed = {0};
    int count = game_read_proposal(screen, &listed);
    if (board_at(&model->board, screen->cursor) != COLOR_NONE ||
        point_set_has(&listed, screen->cursor))
        return true;
    screen->chatting = false;
    screen->notice = sentence_of("%d of %d points. Enter sends them when all are there.", count + 1,
                                 model->guide.proposals);
    screen->notice_tone = TONE_REFUSAL; /* which shows beside a question */
    prompt_set(&screen->prompt,
               sentence_of("%s %s", begun ? text_trim(screen->prompt.text) : propose_word,
                           point_name(screen->cursor).text)
                   .text);
    return true;
}

/* Enter adds the cursor's point until the proposal is complete. */
static bool enter_extends_proposal(struct game_screen *screen)
{
    struct point_set points = {0};
    int count = game_read_proposal(screen, &points);
    bool wants_more =
        count > 0 ? count < screen->visit->model.guide.proposals &&
                        !point_set_has(&points, screen->cursor)
                  : screen->prompt.length == 0 || strcmp(screen->prompt.text, propose_word) == 0;

    return wants_more && add_to_proposal(screen);
}

static bool is_answer(const char *line)
{
    enum word_id word = vocabulary_find(line);

    return word == WORD_YES || word == WORD_NO;
}

static void press_enter(struct game_screen *screen)
{
    struct prompt typed = screen->prompt;
    struct visit *visit = screen->visit;
    bool question_changed =
        *screen->question_seen.text &&
        strcmp(screen->question_seen.text, narrate_question(&visit->model).text) != 0;

    if (!screen->chatting && !visit->looking_back && enter_extends_proposal(screen))
        return;
    prompt_clear(&screen->prompt);
    if (screen->chatting && typed.length > 0)
        submit(screen, "say ", typed.text);
    else if (screen->chatting)
        screen->chatting = false;
    else if (question_changed && is_answer(typed.text))
        visit_note(visit, TONE_REFUSAL, "The question changed while you typed.");
    else if (typed.length > 0)
        submit(screen, "", typed.text);
    else if (visit->looking_back)
        visit_look_at(visit, GAME_MAX_MOVES);
    else if (visit_ends_second_try(visit))
        submit(screen, "", "quit");
    else if (visit_leads_to_table(visit))
        submit(screen, "", "lobby");
    else if (visit->model.is_player && visit->model.state == ROOM_PLAYING && screen->layout.fits)
        submit(screen, "", narrate_point(screen->cursor).text);
}

/* Otherwise the arrows would edit it, and it would spoil the next point or be placed by Enter. */
static bool prompt_is_for_the_board(struct game_screen *screen)
{
    struct point at;

    if (screen->chatting)
        return false;
    if (screen->prompt.length == 1 || point_parse(screen->prompt.text, &at))
        prompt_clear(&screen->prompt);
    return screen->prompt.length == 0 ||
           strncmp(screen->prompt.text, propose_word, strlen(propose_word)) == 0;
}

static void click(struct game_screen *screen, const struct press *press)
{
    struct visit *visit = screen->visit;
    struct point at;

    if (!layout_point_at(&screen->layout, press->row, press->column, &at))
        return;
    if (visit->looking_back) { /* the user is not looking at the position that the stone would join
                                */
        visit_look_at(visit, GAME_MAX_MOVES);
        return;
    }
    bool confirmed = !visit_settings(visit)->prefers[PREFER_CONFIRM] ||
                     (screen->cursor_was_clicked && point_equal(screen->cursor, at));
    prompt_is_for_the_board(screen);
    screen->cursor = at;
    screen->cursor_was_clicked = true;
    if (add_to_proposal(screen))
        return;
    screen->notice = sentence_of("Click %s again to place the stone.", narrate_point(at).text);
    screen->notice_tone = TONE_NOTICE;
    if (confirmed)
        submit(screen, "", narrate_point(at).text);
}

static void press_arrow(struct game_screen *screen, const struct press *press)
{
    struct point step = {(press->kind == PRESS_RIGHT) - (press->kind == PRESS_LEFT),
                         (press->kind == PRESS_UP) - (press->kind == PRESS_DOWN)};
    struct visit *visit = screen->visit;
    bool only_looks = visit->looking_back || !visit->model.is_player || visit->model.has_result;

    if (!prompt_is_for_the_board(screen))
        prompt_edit(&screen->prompt, press);
    else if (only_looks && step.col != 0)
        visit_look_at(visit, visit_moves_shown(visit) + step.col);
    else
        game_move_cursor(screen, point_step(screen->cursor, step, 1));
}

static void edit(struct game_screen *screen, const struct press *press)
{
    struct visit *visit = screen->visit;
    struct point at;

    if (screen->prompt.length == 0)
        screen->question_seen = sentence_of(
            "%s", model_has_question(&visit->model) ? narrate_question(&visit->model).text : "");
    if (screen->prompt.length == 0 && !screen->chatting && text_fold(press->character) == '?')
        visit->help_was_asked_for = true;
    else if (!prompt_edit(&screen->prompt, press) && keys_step(press, 1) != 0)
        visit_look_at(visit, visit_moves_shown(visit) + keys_step(press, 1));
    else if (!screen->chatting && point_parse(screen->prompt.text, &at) &&
             point_within(at, visit->model.board.size))
        game_move_cursor(screen, at);
}

/* Any other key closes the help. A letter or digit also starts a point, as it does at any moment.
 */
static bool is_for_help(struct game_screen *screen, const struct press *press)
{
    if (!screen->showing_help || help_scroll(&screen->help_start, press))
        return screen->showing_help;
    screen->showing_help = false;
    return press->kind != PRESS_CHARACTER || text_fold(press->character) == '?';
}

void game_take_press(struct game_screen *screen, const struct press *press)
{
    if (is_for_help(screen, press))
        return;
    switch (press->kind) {
    case PRESS_ENTER:
        press_enter(screen);
        break;
    case PRESS_CLICK:
        click(screen, press);
        break;
    case PRESS_UP:
    case PRESS_DOWN:
    case PRESS_LEFT:
    case PRESS_RIGHT:
        press_arrow(screen, press);
        break;
    case PRESS_TAB:
        screen->chatting = !screen->chatting;
        break;
    case PRESS_ESCAPE:
        prompt_clear(&screen->prompt);
        screen->chatting = false;
        visit_look_at(screen->visit, GAME_MAX_MOVES);
        break;
    case PRESS_HELP:
        screen->visit->help_was_asked_for = true;
        break;
    case PRESS_HINT:
    case PRESS_REVIEW:
        prompt_clear(&screen->prompt);
        screen->chatting = false;
        submit(screen, "", press->kind == PRESS_HINT ? "hint" : "review");
        break;
    case PRESS_REDRAW:
        paint_afresh();
        break;
    case PRESS_END_OF_INPUT:
        if (screen->prompt.length == 0)
            app_ask_to_quit(screen->visit->screen.app);
        break;
    default:
        edit(screen, press);
    }
}
