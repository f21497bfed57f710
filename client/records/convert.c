#include "client/records/convert.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/play/record_file.h"

struct conversion {
    enum record_format format;
    int wanted; /* 0 for every game */
    int count;
    struct buffer text;
    struct buffer notes;
    struct problem last_caveat, last_omission;
    const struct room_options *named;
};

static void write_note(struct buffer *out, const struct problem *note)
{
    if (*note->text)
        buffer_printf(out, _("gomoku: note: %s\n"), note->text);
}

void convert_note(const struct problem *note)
{
    struct buffer line = {0};

    write_note(&line, note);
    (void)fputs(buffer_text(&line), stderr);
    buffer_free(&line);
}

/* What holds for game after game is said once. */
static void add_note(struct buffer *notes, struct problem *last, const struct problem *note)
{
    if (!*note->text || strcmp(note->text, last->text) == 0)
        return;
    write_note(notes, note);
    *last = *note;
}

static bool add_if_wanted(void *context, struct tree *tree, struct problem *problem)
{
    struct conversion *conversion = context;

    if (++conversion->count != conversion->wanted && conversion->wanted != 0)
        return true;
    if (conversion->format == FORMAT_PSQ && buffer_length(&conversion->text) > 0)
        return FAIL(problem, "it has several games, and PSQ holds one: choose it with --game N");
    if (!record_adopt(tree->info, conversion->named, problem) ||
        !tree_write(&conversion->text, tree, conversion->format, problem))
        return false;
    add_note(&conversion->notes, &conversion->last_caveat, &tree->info->caveat);
    add_note(&conversion->notes, &conversion->last_omission, problem);
    return true;
}

/* All or nothing, so that a failure never leaves half a file behind a ">". */
static bool finish(struct conversion *conversion, bool converted, struct problem *problem)
{
    if (converted && (fputs(buffer_text(&conversion->text), stdout) < 0 || fflush(stdout) != 0))
        converted =
            FAIL(problem, "can't write the output (%s): check where it goes", strerror(errno));
    if (converted)
        (void)fputs(buffer_text(&conversion->notes), stderr);
    buffer_free(&conversion->notes);
    buffer_free(&conversion->text);
    return converted;
}

bool convert_run(const struct client_options *options, struct problem *problem)
{
    struct conversion conversion = {.format = options->records.format,
                                    .wanted = options->records.game,
                                    .named = &options->plan.wish.options};
    bool converted = record_file_read(options, add_if_wanted, &conversion, problem);

    if (converted && conversion.wanted > conversion.count)
        converted = FAIL(problem, "there is no game %d: the file has %d", conversion.wanted,
                         conversion.count);
    return finish(&conversion, converted, problem);
}

bool convert_print(const struct record *record, enum record_format format, struct problem *problem)
{
    struct conversion conversion = {0};
    bool written = record_write(&conversion.text, record, format, problem);

    if (written)
        write_note(&conversion.notes, problem);
    return finish(&conversion, written, problem);
}
