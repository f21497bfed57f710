#include "client/study/study.h"

#include "client/study/advice.h"
#include "client/study/play_on.h"
#include "client/study/reviewing.h"
#include "client/study/saving.h"
#include "client/study/walk.h"

static void update(struct screen *screen)
{
    reviewing_update((struct study *)screen);
    advice_update((struct study *)screen);
}

static void resume(struct screen *screen, const struct screen *above)
{
    struct study *study = (struct study *)screen;

    play_on_return(study);
    if (above->has_failed)
        study_refuse(study, &above->problem);
    if (above->has_failed && screen->app->options->mode != MODE_MENU &&
        (study->is_replay || screen->app->is_scripted))
        app_fail(screen->app, "%s", above->problem.text);
}

static void free_study(struct screen *screen)
{
    struct study *study = (struct study *)screen;

    advice_close(study);
    reviewing_close(study);
    saving_leave(study);
    draft_free(&study->draft);
    buffer_free(&study->page);
    record_free(study->place.record);
    tree_free(study->tree);
}

/* Takes the tree and the draft over. It starts where the main line's game does. */
static struct study *push(struct app *app, struct tree *tree, struct draft *draft,
                          game_starter *start_game)
{
    static const struct screen_type type = {.update = update, .resume = resume, .free = free_study};
    struct record *record = record_new();
    struct study *study = record ? screen_push(app, &type, sizeof *study) : NULL;

    if (!study) {
        app_fail(app, "out of memory");
        record_free(record);
        tree_free(tree);
        draft_free(draft);
        return NULL;
    }
    study->tree = tree;
    study->draft = *draft;
    study->place.record = record;
    study->start_game = start_game;
    study->is_replay = app->options->mode != MODE_STUDY;
    study->title = study->is_replay ? sentence_of("Replay") : sentence_of("Study");
    walk_to(study, tree_line_end(tree, TREE_ROOT));
    study->result.node = record->has_result ? study->place.head : NO_NODE;
    study->result.winner = record->winner;
    study->result.ending = record->ending;
    walk_to(study, study->place.start);
    return study;
}

static struct sentence name_work(const struct tree *tree, const char *file)
{
    const char *slash = strrchr(file, '/');
    const struct record *info = tree->info;
    struct sentence title = sentence_of("a new board");

    if (*file && strcmp(file, "-") != 0)
        title = sentence_of("%s", slash ? slash + 1 : file);
    else if (*info->names[COLOR_BLACK])
        title = sentence_of("%s - %s", info->names[COLOR_BLACK], info->names[COLOR_WHITE]);
    text_sanitize(title.text, strlen(title.text));
    return title;
}

struct study *study_open(struct app *app, struct tree *tree, struct tree_origin *origin,
                         game_starter *start_game)
{
    struct draft draft = {.origin = *origin, .title = name_work(tree, origin->name.text)};

    origin->bytes = (struct buffer){0};
    struct study *study = push(app, tree, &draft, start_game);
    return study && screen_use_view(&study->screen, VIEW_STUDY) ? study : NULL;
}

struct study *study_open_record(struct app *app, struct record *record, game_starter *start_game)
{
    struct tree *tree = tree_new();
    struct tree_origin origin = {0};
    struct problem problem;
    bool made = tree && tree_from_record(tree, record) && origin_from_tree(&origin, tree, &problem);

    record_free(record);
    if (made)
        return study_open(app, tree, &origin, start_game);
    app_fail(app, "out of memory");
    buffer_free(&origin.bytes);
    tree_free(tree);
    return NULL;
}

void study_open_review(struct app *app, struct record *record, enum color own,
                       game_starter *start_game)
{
    struct study *study = study_open_record(app, record, start_game);

    if (!study)
        return;
    study->own = own;
    study->is_replay = false;
    study->is_over_room = true;
    study->title = sentence_of("Review");
    walk_to(study, study->place.end);
    reviewing_start(study);
}

bool study_restore(struct app *app, struct study *replaced, game_starter *start_game,
                   struct problem *problem)
{
    struct tree *tree = tree_new();
    struct draft draft = {0};

    problem_format(problem, "out of memory");
    node_id node = tree ? draft_restore_newest(&draft, tree, problem) : NO_NODE;
    if (!node) {
        draft_free(&draft);
        tree_free(tree);
        return false;
    }
    if (replaced)
        screen_close(&replaced->screen);
    app->unsaved_work.text[0] = '\0';
    struct study *study = push(app, tree, &draft, start_game);
    if (!study)
        return true;
    study->is_unsaved = true;
    study->is_replay = false;
    study->is_over_room = replaced && replaced->is_over_room;
    study->title = sentence_of("Study");
    study->notice = sentence_of("Your unsaved work is back: %s.", draft.title.text);
    walk_to(study, node);
    screen_use_view(&study->screen, VIEW_STUDY);
    return true;
}
