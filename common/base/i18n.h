/* Translation, through gettext. Only the client selects a language, so a server speaks English.
 *
 * The format given to FAIL, problem_format and the client's sentence functions is translated by
 * them. Mark other text with _(), or with N_() where it is only stored. */
#ifndef COMMON_BASE_I18N_H
#define COMMON_BASE_I18N_H

#include <stdbool.h>

#define TEXT_DOMAIN "gomoku"

/* Off at the start. The C locale would not be enough to keep a server in English: gettext on macOS
 * reads the environment, whatever setlocale was told. */
void translation_enable(bool enabled);

__attribute__((format_arg(1))) const char *translate(const char *text);

#define _(text) translate(text) /* NOLINT: the name is reserved, and is gettext's all the same */
#define N_(text) text

#endif
