#include "common/base/problem.h"

#include <string.h>

#include "common/base/i18n.h"
#include "common/base/text.h"

void problem_format(struct problem *problem, const char *format, ...)
{
    struct problem fresh; /* the old text may be one of the arguments */
    va_list args;

    va_start(args, format);
    text_vformat(fresh.text, sizeof fresh.text, translate(format), args);
    va_end(args);
    /* Problems quote their input, and end up on terminals. */
    text_sanitize(fresh.text, strlen(fresh.text));
    *problem = fresh;
}
