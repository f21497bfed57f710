#include "client/study/saving.h"

#include <sys/stat.h>

#include "client/play/record_file.h"

struct path saving_suggest_name(const struct study *study)
{
    struct path name = study->saved_as;

    if (!*name.text)
        record_suggest_name(study->tree->info, name.text, sizeof name.text);
    return name;
}

/* Only SGF holds all of the work, and then only if gomoku can read it back. */
static void write_tree(struct study *study, const char *path, bool replaces)
{
    struct problem problem;
    bool saved = record_file_save_tree(path, study->tree, replaces, &problem);

    study->notice = record_file_tell(path, saved, &problem);
    if (!saved || record_file_format(path) != FORMAT_SGF || *problem.text)
        return;
    text_copy(study->saved_as.text, sizeof study->saved_as.text, path);
    study->is_unsaved = false;
    draft_erase(&study->draft);
}

void saving_save(struct study *study, const char *path)
{
    struct path suggested = saving_suggest_name(study);

    path = *path ? path : suggested.text;
    write_tree(study, path, strcmp(path, study->saved_as.text) == 0);
}

static bool is_the_origin(const struct study *study, const char *path)
{
    struct buffer expanded = {0};
    struct problem problem;
    struct stat named;
    struct stat origin;
    bool is_same = path_expand_home(path, &expanded, &problem) &&
                   stat(buffer_text(&expanded), &named) == 0 &&
                   stat(study->draft.origin.name.text, &origin) == 0 &&
                   named.st_dev == origin.st_dev && named.st_ino == origin.st_ino;

    buffer_free(&expanded);
    return is_same;
}

void saving_replace(struct study *study, const char *path)
{
    const char *ending = strrchr(path, '.');

    if (!ending || !text_equal_folded(ending, ".sgf"))
        study->notice = sentence_of("Name the SGF file to write over: overwrite game.sgf");
    else if (study->draft.origin.game_count > 1 && is_the_origin(study, path))
        study->notice =
            sentence_of("That file's other games would be lost: save under a new name.");
    else
        write_tree(study, path, true);
}

void saving_discard(struct study *study)
{
    study->is_unsaved = false;
    draft_erase(&study->draft);
    screen_close(&study->screen);
}

void saving_leave(struct study *study)
{
    struct problem problem;

    if (!study->is_unsaved)
        return;
    study->screen.app->unsaved_work =
        draft_keep(&study->draft, &problem)
            ? sentence_of("Your unsaved work is kept: gomoku study offers it again.")
            : sentence_of("Your unsaved work could not be kept: %s.", problem.text);
}

void saving_offer_draft(struct study *study)
{
    struct sentence draft = draft_describe_newest(&study->offered);

    if (*draft.text)
        study->notice = sentence_of("Unsaved work: type open, or forget (%s). %s", draft.text,
                                    study->notice.text);
}

/* Work that the user has not been told of is only offered. */
void saving_forget_draft(struct study *study)
{
    struct problem problem;
    bool is_forgotten = draft_forget(&study->offered, &problem);

    study->notice.text[0] = '\0';
    saving_offer_draft(study);
    if (is_forgotten)
        study->screen.app->unsaved_work.text[0] = '\0';
    if (*study->offered.text)
        return;
    if (is_forgotten)
        study->notice = sentence_of("That work is forgotten.");
    else
        study_refuse(study, &problem);
}
