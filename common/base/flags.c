#include "common/base/flags.h"

#include <string.h>

#include "common/base/text.h"

struct flags flags_begin(char *const argv[])
{
    return (struct flags){.next = argv[0] ? argv + 1 : argv};
}

bool flags_next(struct flags *flags)
{
    if (*flags->next && !flags->only_words && strcmp(*flags->next, "--") == 0) {
        flags->only_words = true;
        flags->next++;
    }
    if (!*flags->next)
        return false;

    const char *word = *flags->next++;
    flags->word = word;
    flags->name[0] = '\0';
    flags->attached_value = NULL;
    if (flags->only_words || word[0] != '-' || word[1] == '\0')
        return true;

    const char *name = word + (word[1] == '-' ? 2 : 1);
    size_t length = strcspn(name, "=");
    text_format(flags->name, sizeof flags->name, "%.*s", length ? (int)length : 1, name);
    if (name[length] == '=')
        flags->attached_value = name + length + 1;
    return true;
}

bool flags_is(const struct flags *flags, const char *name)
{
    return strcmp(flags->name, name) == 0;
}

bool flags_value(struct flags *flags, const char **value, struct problem *problem)
{
    if (flags->attached_value)
        *value = flags->attached_value;
    else if (*flags->next && strncmp(*flags->next, "--", 2) != 0)
        *value = *flags->next++;
    else
        return FAIL(problem, "--%s needs a value", flags->name);
    return true;
}

bool flags_number(struct flags *flags, int low, int high, int *number, struct problem *problem)
{
    const char *value;
    int64_t read;

    if (!flags_value(flags, &value, problem))
        return false;
    if (!text_to_number(value, low, high, &read))
        return FAIL(problem, "--%s takes a number from %d to %d, not '%.40s'", flags->name, low,
                    high, value);
    *number = (int)read;
    return true;
}

bool flags_switch(const struct flags *flags, bool *on, struct problem *problem)
{
    if (flags->attached_value)
        return FAIL(problem, "--%s takes no value", flags->name);
    *on = true;
    return true;
}
