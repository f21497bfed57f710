#include "client/study/words.h"

#include "client/study/reviewing.h"
#include "client/study/signs.h"
#include "client/study/walk.h"
#include "common/game/opening_names.h"

static const struct sentence silence;

const char *const mark_words[] = {N_("off"),    N_("cross"),    N_("circle"),
                                  N_("square"), N_("triangle"), NULL};

const char *words_name(const struct study *study, enum color color)
{
    const char *name = study->place.record->names[color];

    return *name ? name : narrate_color(color);
}

/* A variation has a result of its own if the file has merged several games. */
static struct sentence tell_result(const struct study *study)
{
    const struct place *place = &study->place;
    const struct record *record = place->record;
    struct verdict_words words = {
        .reason = "", .line_length = place->line.length, .moves = place->shown};
    enum color winner;

    if (place->head == study->result.node) {
        winner = study->result.winner;
        words.ending = study->result.ending;
    } else if (record->has_result && !place->next &&
               place->end != tree_line_end(study->tree, TREE_ROOT)) {
        winner = record->winner;
        words.ending = record->ending;
    } else if (place->line.length > 0) {
        winner = record->moves[place->shown - 1].color;
    } else {
        return silence;
    }
    if (place->line.length > 0 && words.ending == ENDING_NONE && winner != COLOR_NONE)
        words.ending = ENDING_LINE;
    if (winner != COLOR_NONE) {
        words.winner = words_name(study, winner);
        words.loser = words_name(study, color_other(winner));
    }
    return narrate_verdict(&words);
}

struct sentence words_status(const struct study *study)
{
    const struct place *place = &study->place;
    const struct record *record = place->record;
    struct sentence rest = tell_result(study);

    if (!*rest.text && !study->is_replay)
        rest = place_leads_to(study->tree, place->node, tree_line_end(study->tree, TREE_ROOT))
                   ? sentence_of("%s to move.", narrate_color(place->to_move))
                   : sentence_of("%s to move, in a variation.", narrate_color(place->to_move));
    if (place->shown == 0)
        return sentence_of("Move 0 of %d. %s", record->move_count, rest.text);
    const struct move *move = &record->moves[place->shown - 1];
    return sentence_of("Move %d of %d: %s %s. %s", place->shown, record->move_count,
                       narrate_stone(move->color), narrate_point(move->at).text, rest.text);
}

struct sentence words_opening(const struct study *study)
{
    const struct place *place = &study->place;
    const struct named_opening *opening =
        opening_name(place->record->moves, place->shown, place->board.size);

    if (!opening || board_count_empty(&place->record->options.setup) < BOARD_MAX_POINTS)
        return silence;
    return sentence_of("Opening: %s (%s)", _(opening->name), opening->code);
}

struct sentence words_variations(const struct study *study)
{
    const struct tree *tree = study->tree;
    node_id child = tree_first_child(tree, study->place.node);
    struct sentence list = silence;

    if (!child || !tree_next_sibling(tree, child))
        return silence;
    for (; child; child = tree_next_sibling(tree, child)) {
        struct move move = tree_move(tree, child);
        list = sentence_of("%s %s%s", list.text, child == study->place.next ? ">" : "",
                           move.color == COLOR_NONE ? _("set-up") : point_name(move.at).text);
    }
    return sentence_of("Variations:%s", list.text);
}

void words_write_comment(struct buffer *out, const struct study *study)
{
    struct buffer comment = {0};

    place_write_comment(&comment, &study->place, study->tree);
    for (char *line = comment.memory, *rest; line && *line; line = rest) {
        rest = strchr(line, '\n');
        if (rest)
            *rest++ = '\0';
        text_sanitize(line, strlen(line));
        buffer_printf(out, "%s\n", line);
    }
    buffer_free(&comment);
}

struct sentence words_comment(const struct study *study)
{
    struct buffer whole = {0};

    words_write_comment(&whole, study);
    struct sentence comment = sentence_of("%s", buffer_text(&whole));
    buffer_free(&whole);
    for (char *at = comment.text; (at = strchr(at, '\n'));)
        *at = ' ';
    return sentence_of("%s", text_trim(comment.text));
}

void words_write_remarks(struct buffer *out, const struct study *study)
{
    int size = study->place.board.size;
    const char *before = _("Labels and marks: ");
    size_t start = buffer_length(out);

    for (int i = 0; i < size * size; i++) {
        struct point at = {i / size, i % size};
        struct sentence label = sentence_of("%s", place_label(&study->place, study->tree, at));
        enum mark mark = place_mark(&study->place, study->tree, at);
        if (!*label.text && mark == MARK_NONE)
            continue;
        text_sanitize(label.text, strlen(label.text));
        buffer_printf(out, "%s%s", before, point_name(at).text);
        if (*label.text)
            buffer_printf(out, " \"%s\"", label.text);
        if (mark != MARK_NONE)
            buffer_printf(out, " %s", _(mark_words[mark]));
        before = ", ";
    }
    if (buffer_length(out) > start)
        buffer_add_char(out, '\n');
}

/* ---- The computer's findings */

struct sentence words_best_move(const struct study *study, int index)
{
    const struct candidate_line *line = &study->best.lines[index];
    struct sentence text =
        sentence_of("%c %-3s %3d%%", 'A' + index, point_name(line->moves[0]).text,
                    chances_of_score(line->score));

    for (int i = 1; i < line->length; i++)
        text = sentence_of("%s %s", text.text, point_name(line->moves[i]).text);
    return text;
}

struct sentence words_forced_line(const struct study *study)
{
    const char *side = narrate_color(study->place.to_move);
    const struct point *moves = NULL;
    int length = signs_forced_line(study, &moves);

    if (length == 0)
        return silence;
    return length == 1 ? sentence_of("%s can win at once, on the point marked a.", side)
                       : sentence_of("%s can now force a win: follow a to %c on the board.", side,
                                     'a' + int_min(length, LINE_LETTERS) - 1);
}

const char *words_fault_sign(const struct study *study, int move)
{
    static const char *const signs[] = {"", "?!", "?", "??", "??"};

    return study->review.review && move <= reviewing_shared_moves(study)
               ? signs[reviewing_fault(study, move)]
               : "";
}

struct sentence words_judgement(const struct study *study)
{
    static const char *const names[] = {"", N_("Inaccuracy"), N_("Mistake"), N_("Blunder"),
                                        N_("Missed win")};
    const struct review *review = study->review.review;
    int move = study->place.shown;
    enum fault fault = walk_is_in_review(study) ? reviewing_fault(study, move) : FAULT_NONE;

    if (fault == FAULT_NONE)
        return silence;
    const struct finding *before = &review->findings[move - 1];
    return sentence_of(
        "%s: %s's chances went from %d%% to %d%%. %s (*) was better.", _(names[fault]),
        narrate_color(before->mover), review_chances(review, move - 1, before->mover),
        review_chances(review, move, before->mover), narrate_point(before->best).text);
}

struct sentence words_review(const struct study *study)
{
    const struct review *review = study->review.review;

    if (!review)
        return silence;
    if (!review_is_whole(review))
        return sentence_of("Analyzing: %d of %d positions", review->move_count - review->next,
                           review->move_count + 1);
    enum color loser = review_loser(review);
    int move = review_losing_move(review);
    if (loser == COLOR_NONE)
        return sentence_of("No move lost the game.");
    return move ? sentence_of("%s lost the game at move %d.", narrate_color(loser), move)
                : sentence_of("%s was lost from the start.", narrate_color(loser));
}

void words_write_moves(struct buffer *out, const struct study *study)
{
    const struct record *record = study->place.record;
    struct buffer list = {0};

    for (int move = 1; move <= record->move_count; move++)
        buffer_printf(&list, " %d.%s%s", move, point_name(record->moves[move - 1].at).text,
                      words_fault_sign(study, move));
    buffer_printf(out, _("Moves:%s"), buffer_text(&list));
    buffer_add_char(out, '\n');
    buffer_free(&list);
}
