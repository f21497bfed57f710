/* The Gomocup protocol, with Yixin's dialect of it, and ASK as one more command. */
#ifndef ENGINE_GOMOCUP_H
#define ENGINE_GOMOCUP_H

#include <stdbool.h>
#include <stdio.h>

#include "common/base/util.h"

/* Until END or the end of input. False if memory ran out, or a reply could not be written. */
MUST_CHECK bool gomocup_serve(int in, FILE *out);

#endif
