#include "client/play/record_commands.h"

#include "client/play/leaving.h"
#include "client/play/record_file.h"

/* NULL, with a note, if it can't be made. */
static struct record *make_record(struct visit *visit)
{
    struct record *record = record_new();
    struct problem problem;

    problem_format(&problem, "out of memory");
    if (record && record_from_model(record, &visit->model, &problem))
        return record;
    visit_note(visit, TONE_REFUSAL, "Sorry: %s.", problem.text);
    record_free(record);
    return NULL;
}

void record_commands_save(struct visit *visit, const char *argument)
{
    struct record *record = make_record(visit);

    if (record)
        visit_note(visit, TONE_NOTICE, "%s", record_file_save_and_tell(argument, record).text);
    record_free(record);
}

static void open_review(struct visit *visit)
{
    const struct model *model = &visit->model;
    struct record *record = make_record(visit);
    bool has_side = model->is_player && !model->plays_both;

    if (!record)
        return;
    visit->has_dialog = visit->is_under_review = true;
    visit->screen.app->open_review(visit->screen.app, record,
                                   has_side ? model_color_of(model, model->me) : COLOR_NONE);
}

void record_commands_review(struct visit *visit, const char *argument)
{
    struct problem problem;

    (void)argument;
    if (visit_ends_second_try(visit))
        leaving_quit(visit);
    else if (!visit->model.has_result)
        visit_note(visit, TONE_REFUSAL, "A game can be reviewed once it is over.");
    else if (visit->model.move_count == 0)
        visit_note(visit, TONE_REFUSAL, "There are no moves to review.");
    else if (!fair_play_check(&problem))
        visit_note(visit, TONE_REFUSAL, "Sorry: %s.", problem.text);
    else
        open_review(visit);
}
