#include "client/study/changes.h"

#include "client/study/edit.h"
#include "client/study/reviewing.h"
#include "client/study/walk.h"

static node_id apply(struct study *study, struct edit edit)
{
    struct buffer *edits = &study->draft.edits;
    size_t before = buffer_length(edits);
    struct problem problem;

    edit_write(edits, study->tree, &edit);
    node_id node = edit_apply(study->tree, &edit, &problem);
    if (!node) {
        buffer_truncate(edits, before);
        study_refuse(study, &problem);
        return NO_NODE;
    }
    study->is_unsaved = true;
    if (!draft_keep(&study->draft, &problem))
        study->notice =
            sentence_of("Save before you quit: unsaved work can't be kept (%s).", problem.text);
    return node;
}

static bool apply_and_follow(struct study *study, struct edit edit)
{
    node_id node = apply(study, edit);

    if (node)
        walk_to(study, node);
    return node != NO_NODE;
}

static bool check_on_board(struct study *study, struct point at)
{
    int size = study->place.board.size;

    if (!point_within(at, size))
        study->notice = sentence_of("That point is off the %dx%d board.", size, size);
    return point_within(at, size);
}

/* A study may show a foul, so it is played, with a warning. */
static bool check_move(struct study *study, struct point at)
{
    const struct place *place = &study->place;
    bool has_bans = rule_sets[place->record->options.rule].bans_black;

    if (place->line.length > 0) {
        study->notice = sentence_of("This position is won already: step back first.");
        return false;
    }
    if (point_is_pass(at) || !check_on_board(study, at))
        return point_is_pass(at);
    if (board_at(&place->board, at) != COLOR_NONE) {
        study->notice = sentence_of("%s already holds a stone.", narrate_point(at).text);
        return false;
    }
    enum ban ban =
        has_bans && place->to_move == COLOR_BLACK ? renju_ban(&place->board, at) : BAN_NONE;
    if (ban != BAN_NONE)
        study->notice = sentence_of("%s is forbidden for Black (%s).", narrate_point(at).text,
                                    narrate_ban(ban));
    return true;
}

bool change_play(struct study *study, struct point at)
{
    const struct place *place = &study->place;
    node_id known = tree_find_move(study->tree, place->node, (struct move){at, place->to_move});

    if (known) {
        walk_to(study, known);
        return true;
    }
    return check_move(study, at) &&
           apply_and_follow(study,
                            (struct edit){EDIT_PLAY, place->node, at, (int)place->to_move, NULL});
}

/* Set-up changes a node without a move in place, and with it the game that a review is about. */
static bool set_up(struct study *study, struct edit edit)
{
    node_id node = apply(study, edit);

    if (node && node == study->review.last)
        reviewing_close(study);
    if (node)
        walk_to(study, node);
    return node != NO_NODE;
}

bool change_stone(struct study *study, struct point at, enum color color)
{
    return check_on_board(study, at) &&
           (board_at(&study->place.board, at) == color ||
            set_up(study, (struct edit){EDIT_STONE, study->place.node, at, (int)color, NULL}));
}

void change_turn(struct study *study, enum color color)
{
    study->notice = sentence_of("%s to move.", narrate_color(color));
    if (color != study->place.to_move)
        set_up(study,
               (struct edit){.kind = EDIT_TURN, .node = study->place.node, .value = (int)color});
}

void change_promote(struct study *study)
{
    node_id here = study->place.node;

    if (study->place.end == tree_line_end(study->tree, TREE_ROOT)) {
        study->notice = sentence_of("This is the main line already.");
        return;
    }
    study->notice = sentence_of("This is now the main line.");
    if (apply(study, (struct edit){.kind = EDIT_PROMOTE, .node = study->place.end}))
        walk_to(study, here);
}

void change_delete(struct study *study)
{
    node_id head = study->place.head;

    if (head == TREE_ROOT) {
        study->notice = sentence_of("Step to the first move that you want to delete.");
        return;
    }
    if (place_leads_to(study->tree, head, study->review.last))
        reviewing_close(study);
    study->notice = sentence_of("Deleted, with all that followed.");
    node_id parent = apply(study, (struct edit){.kind = EDIT_DELETE, .node = head});
    if (!parent)
        return;
    study->place.end = parent;
    walk_to(study, parent);
}

static bool has_remark(const struct tree *tree, const struct edit *edit)
{
    if (edit->kind == EDIT_MARK)
        return tree_mark(tree, edit->node, edit->at) != MARK_NONE;
    return *(edit->kind == EDIT_LABEL ? tree_label(tree, edit->node, edit->at)
                                      : tree_comment(tree, edit->node)) != '\0';
}

/* The position's first node gets the remark, and the others lose theirs. */
static void change_remark(struct study *study, struct edit edit)
{
    EACH_NODE_OF (node, &study->place, study->tree) {
        edit.node = node;
        if ((*edit.text || edit.value || has_remark(study->tree, &edit)) && !apply(study, edit))
            break;
        edit.text = "";
        edit.value = MARK_NONE;
    }
    study->position_changed = true;
}

void change_comment(struct study *study, const char *text)
{
    change_remark(study, (struct edit){.kind = EDIT_COMMENT, .text = text});
}

void change_label(struct study *study, struct point at, const char *text)
{
    if (check_on_board(study, at))
        change_remark(study, (struct edit){.kind = EDIT_LABEL, .at = at, .text = text});
}

void change_mark(struct study *study, struct point at, enum mark mark)
{
    if (check_on_board(study, at))
        change_remark(study,
                      (struct edit){.kind = EDIT_MARK, .at = at, .value = (int)mark, .text = ""});
}
