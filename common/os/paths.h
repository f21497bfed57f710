/* Where programs are, and where they keep their files: the XDG base directories. */
#ifndef COMMON_OS_PATHS_H
#define COMMON_OS_PATHS_H

#include "common/base/buffer.h"
#include "common/base/problem.h"

struct path {
    char text[4096];
};

/* Makes the missing directories that lead to it, mode 0700. */
MUST_CHECK bool path_make_parents(struct path path, struct problem *problem);

/* The path of `name` in the data directory, whose parents it makes. */
MUST_CHECK bool path_in_data(struct path *path, const char *name, struct problem *problem);

/* The same in the config directory, where the directories are made only for writing. */
MUST_CHECK bool path_in_config(struct path *path, const char *name, bool for_writing,
                               struct problem *problem);

/* The file of the running program. */
MUST_CHECK bool path_of_program(struct path *path);

/* Whether there is something at `relative`, from the directory of the running program. */
bool path_beside_program(struct path *path, const char *relative);

bool path_is_program(const char *path);

/* Finds the program `name` in a list of directories such as PATH, which may be NULL, and advances
 * the list past it. Relative directories are skipped. */
MUST_CHECK bool path_next_program(struct path *path, const char **directories, const char *name);

/* Adds the path with its ~/ spelled out, for a name that has not been through a shell. */
MUST_CHECK bool path_expand_home(const char *path, struct buffer *expanded,
                                 struct problem *problem);

#endif
