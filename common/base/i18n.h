/* Translation, through gettext. Only the client selects a language, so a server speaks English.
 *
 * The format given to FAIL, problem_format and the client's sentence functions is translated by
 * them. Mark other text with _(), or with N_() where it is only stored. */
#ifndef COMMON_BASE_I18N_H
#define COMMON_BASE_I18N_H

#include <libintl.h>

#define TEXT_DOMAIN "gomoku"

/* gettext would give the catalogue's header for empty text. */
__attribute__((format_arg(1))) static inline const char *translate(const char *text)
{
    return *text ? dgettext(TEXT_DOMAIN, text) : text;
}

#define _(text) translate(text) /* NOLINT: the name is reserved, and is gettext's all the same */
#define N_(text) text

#endif
