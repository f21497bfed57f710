#include "client/namesake.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/base/i18n.h"
#include "common/os/paths.h"

static bool find_other(struct path *other, const char *directories, const struct stat *own)
{
    struct stat found;

    while (path_next_program(other, &directories, "gomoku"))
        if (stat(other->text, &found) == 0 &&
            (found.st_dev != own->st_dev || found.st_ino != own->st_ino))
            return true;
    return false;
}

/* Debian keeps games in /usr/games, which is not on the PATH of "sudo make install". */
void namesake_mention(void)
{
    struct path own;
    struct path other;
    struct stat status;

    if (path_of_program(&own) && stat(own.text, &status) == 0 &&
        (find_other(&other, getenv("PATH"), &status) || find_other(&other, "/usr/games", &status)))
        (void)fprintf(stderr,
                      _("This gomoku is %s. There is another program of that name, %s.\n"
                        "To see which of them your shell runs, type: command -v gomoku\n"),
                      own.text, other.text);
}
