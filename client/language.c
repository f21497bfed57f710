#include "client/language.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/i18n.h"
#include "common/base/text.h"
#include "common/os/paths.h"

static const char *wanted_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

/* SSH often brings a locale that the machine has not generated. Its text is UTF-8 all the same. */
static void make_do_without_locale(void)
{
    const char *wanted = wanted_locale();

    if ((strstr(wanted, "UTF-8") || strstr(wanted, "utf8")) && setlocale(LC_ALL, "C.UTF-8"))
        setenv("LANGUAGE", wanted, 0);
}

/* Beside the program, so that a build tree and a moved installation find their own. */
static void find_catalogues(struct path *directory)
{
    if (!path_beside_program(directory, "locale") &&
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
}

bool language_is_english(void)
{
    return strcmp(_("Black"), "Black") == 0;
}
