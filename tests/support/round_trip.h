/* Checks that what is written comes back the same. Each says on standard error what did not. */
#ifndef TESTS_SUPPORT_ROUND_TRIP_H
#define TESTS_SUPPORT_ROUND_TRIP_H

#include "common/record/files.h"

/* Through SGF with every variation, and through the other formats with the main line. */
MUST_CHECK bool round_trip_tree(const struct tree *tree);
/* Each game of the file. A file that is refused passes, if it is told why. */
MUST_CHECK bool round_trip_file(const struct record_source *source);

#endif
