/* The Gomocup protocol, with ASK as one more command. */
#ifndef ENGINE_GOMOCUP_H
#define ENGINE_GOMOCUP_H

#include <stdbool.h>
#include <stdio.h>

#include "common/base/util.h"

/* Until END or the end of input. False if memory ran out, or a reply could not be written. */
MUST_CHECK bool gomocup_serve(FILE *in, FILE *out);

#endif
