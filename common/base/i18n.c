#include "common/base/i18n.h"

#include <libintl.h>

static bool is_enabled;

void translation_enable(bool enabled)
{
    is_enabled = enabled;
}

/* gettext would give the catalogue's header for empty text. */
const char *translate(const char *text)
{
    return is_enabled && *text ? dgettext(TEXT_DOMAIN, text) : text;
}
