#include "client/language.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/i18n.h"
#include "common/base/text.h"
#include "common/os/paths.h"

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

static const char *wanted_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

/* A locale is named language_TERRITORY.codeset@modifier. macOS also uses a bare "UTF-8". */
static bool names_utf8(const char *locale)
{
    const char *dot = strchr(locale, '.');
    const char *codeset = dot ? dot + 1 : locale;

    return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
}

/* SSH often brings a locale that the machine has not generated. Its text is UTF-8 all the same.
 *
 * Since glibc 2.39, gettext ignores LANGUAGE if the name of the messages' locale starts with "C.".
 * But glibc drops a territory that it does not have, so "C_XX.UTF-8" loads the same locale under
 * a name that gettext translates for. */
static void make_do_without_locale(void)
{
    const char *messages = wanted_locale("LC_MESSAGES");

    if (!names_utf8(messages) && !names_utf8(wanted_locale("LC_CTYPE")))
        return;
    if (setlocale(LC_ALL, "C.UTF-8") && names_utf8(messages) &&
        (is_set("LANGUAGE") || setenv("LANGUAGE", messages, 1) == 0))
        (void)setlocale(LC_MESSAGES, "C_XX.UTF-8");
}

/* Beside the program, so that a build tree and a moved installation find their own. The "/."
 * asks for a directory: in /usr/bin, "locale" is a program. */
static void find_catalogues(struct path *directory)
{
    if (!path_beside_program(directory, "locale/.") &&
        !path_beside_program(directory, "../share/locale"))
        text_copy(directory->text, sizeof directory->text, LOCALE_DIRECTORY);
}

/* Whatever fails here leaves English, which works too. */
void language_select(void)
{
    struct path directory;

    if (!setlocale(LC_ALL, ""))
        make_do_without_locale();
    find_catalogues(&directory);
    bindtextdomain(TEXT_DOMAIN, directory.text);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
    translation_enable(true);
}

bool language_is_english(void)
{
    return strcmp(_("Black"), "Black") == 0;
}
