#include "client/convert.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/record_file.h"

struct conversion {
    enum record_format format;
    int wanted; /* 0 for every game */
    int count;
    struct buffer text;
    struct problem omission;
};

static bool add_game(void *context, const struct record *record, struct problem *problem)
{
    struct conversion *conversion = context;

    if (++conversion->count != conversion->wanted && conversion->wanted != 0)
        return true;
    if (conversion->format == FORMAT_PSQ && buffer_length(&conversion->text) > 0)
        return FAIL(problem, "it has several games, and PSQ holds one: choose it with --game N");
    if (!record_write(&conversion->text, record, conversion->format, problem))
        return false;
    if (*problem->text)
        conversion->omission = *problem;
    return true;
}

/* All or nothing, so that a failure never leaves half a file behind a ">". */
static bool finish(struct conversion *conversion, bool converted, struct problem *problem)
{
    if (converted && (fputs(buffer_text(&conversion->text), stdout) < 0 || fflush(stdout) != 0))
        converted =
            FAIL(problem, "can't write the output (%s): check where it goes", strerror(errno));
    if (converted && *conversion->omission.text)
        (void)fprintf(stderr, _("gomoku: note: %s\n"), conversion->omission.text);
    buffer_free(&conversion->text);
    return converted;
}

bool convert_run(const struct client_options *options, struct problem *problem)
{
    struct conversion conversion = {.format = options->format, .wanted = options->game};
    bool converted = record_file_read(options->file, client_options_size(options), add_game,
                                      &conversion, problem);

    if (converted && conversion.wanted > conversion.count)
        converted = FAIL(problem, "there is no game %d: the file has %d", conversion.wanted,
                         conversion.count);
    return finish(&conversion, converted, problem);
}

bool convert_print(const struct record *record, enum record_format format, struct problem *problem)
{
    struct conversion conversion = {.format = format};

    return finish(&conversion, add_game(&conversion, record, problem), problem);
}
