#include "client/admin_options.h"

#include <string.h>

#include "common/base/text.h"

static bool add_word(struct admin_options *options, const char *word, struct problem *problem)
{
    size_t length = strlen(options->words);

    if (text_check(word, strlen(word)) != TEXT_CLEAN)
        return FAIL(problem, "the words must be UTF-8, on one line");
    if (length + strlen(word) + 2 > sizeof options->words)
        return FAIL(problem, "the words are too long: the limit is %d bytes",
                    (int)sizeof options->words - 2);
    text_format(options->words + length, sizeof options->words - length, length ? " %s" : "%s",
                word);
    return true;
}

static bool starts_with_word(const char *words, const char *word)
{
    return strcspn(words, " ") == strlen(word) && strncmp(words, word, strlen(word)) == 0;
}

/* A word with one dash is text, as in: say back in -5 minutes. */
bool admin_options_read(struct admin_options *options, struct address *address, struct flags *flags,
                        struct problem *problem)
{
    const char *value;
    bool wants_help = false;

    while (flags_next(flags)) {
        bool taken = true;
        if (flags_is(flags, "server"))
            taken = flags_value(flags, &value, problem) && address_parse(value, address, problem);
        else if (flags_is(flags, "yes"))
            taken = flags_switch(flags, &options->agrees, problem);
        else if (flags_is(flags, "help") || flags_is(flags, "h"))
            wants_help = true;
        else if (*flags->name && flags->word[1] == '-')
            taken =
                FAIL(problem, "unknown flag '%.*s'", (int)strcspn(flags->word, "="), flags->word);
        else
            taken = add_word(options, flags->word, problem);
        if (!taken)
            return false;
    }
    if (wants_help || starts_with_word(options->words, "help") ||
        !options->words[text_leading_space(options->words)])
        options->words[0] = '\0';
    return true;
}
