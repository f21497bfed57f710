#include "protocol/refusal.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/i18n.h"
#include "common/base/name.h"
#include "common/base/text.h"
#include "common/game/point.h"

#define DETAIL_ROW(constant, name, code, keys, text)                                               \
    [DETAIL_##constant] = {name, ERR_##code, keys, text},

const struct detail_row detail_rows[DETAIL_COUNT] = {DETAILS(DETAIL_ROW)};

enum detail detail_find(const char *name)
{
    for (enum detail detail = DETAIL_NONE + 1; name && detail < DETAIL_COUNT; detail++)
        if (strcmp(name, detail_rows[detail].name) == 0)
            return detail;
    return DETAIL_NONE;
}

/* A row's keys, and after them the empty key of {}. */
struct keys {
    int count;
    const char *names[REFUSAL_MAX_VALUES];
    char storage[64];
};

static void split_keys(enum detail detail, struct keys *keys)
{
    char *cursor = keys->storage;

    text_copy(keys->storage, sizeof keys->storage, detail_rows[detail].keys);
    keys->count = 0;
    for (const char *name;
         keys->count < REFUSAL_MAX_VALUES - 1 && (name = text_next_word(&cursor));)
        keys->names[keys->count++] = name;
    keys->names[keys->count] = "";
}

/* The count of keys for one that the row lacks. */
static int find_key(const struct keys *keys, const char *name)
{
    int index = 0;

    while (index < keys->count && strcmp(keys->names[index], name) != 0)
        index++;
    return index;
}

void refusal_set(struct refusal *refusal, enum detail detail, const char *const values[])
{
    refusal->detail = detail;
    for (int i = 0; i < REFUSAL_MAX_VALUES; i++) {
        text_copy(refusal->values[i], REFUSAL_VALUE_SIZE, *values ? *values++ : "");
        /* Values quote their input, and end up on terminals. */
        text_sanitize(refusal->values[i], strlen(refusal->values[i]));
    }
}

struct refusal_value refusal_number(int64_t number)
{
    struct refusal_value value;

    text_format(value.text, sizeof value.text, "%" PRId64, number);
    return value;
}

struct refusal_value refusal_quote(const char *typed)
{
    struct refusal_value value;

    text_copy(value.text, sizeof value.text, typed);
    return value;
}

bool refusal_check_name(const char *name, struct refusal *refusal)
{
    struct problem problem;

    return name_check(name, &problem) ||
           REJECT(refusal, DETAIL_BAD_NAME, refusal_number(NAME_MAX_CHARS).text, problem.text);
}

static void append(struct problem *problem, const char *text)
{
    size_t length = strlen(problem->text);

    text_copy(problem->text + length, sizeof problem->text - length, text);
}

void refusal_fill(const struct refusal *refusal, const char *pattern, struct problem *problem)
{
    char copy[sizeof problem->text];
    struct keys keys;

    split_keys(refusal->detail, &keys);
    text_copy(copy, sizeof copy, pattern);
    problem->text[0] = '\0';
    for (char *words = copy; words;) {
        char *key = text_split(words, '{');
        append(problem, words);
        words = key ? text_split(key, '}') : NULL;
        if (words)
            append(problem, refusal->values[find_key(&keys, key)]);
    }
}

char *refusal_value_of(struct refusal *refusal, const char *key)
{
    struct keys keys;

    split_keys(refusal->detail, &keys);
    int index = find_key(&keys, key);
    return index < keys.count ? refusal->values[index] : NULL;
}

void refusal_spell_in_numbers(struct refusal *refusal)
{
    static const char *const point_keys[] = {"point", "other", "first", "last"};
    struct point at;

    for (size_t i = 0; i < COUNT_OF(point_keys); i++) {
        char *value = refusal_value_of(refusal, point_keys[i]);
        if (value && point_parse(value, &at) && point_within(at, BOARD_MAX_SIZE))
            text_copy(value, REFUSAL_VALUE_SIZE, point_spell(at, true).text);
    }
}

void refusal_describe(const struct refusal *refusal, struct problem *problem)
{
    refusal_fill(refusal, translate(detail_rows[refusal->detail].text), problem);
}

void refusal_write_arguments(const struct refusal *refusal, char *target, size_t size)
{
    struct keys keys;

    split_keys(refusal->detail, &keys);
    target[0] = '\0';
    for (int i = 0; i < keys.count; i++) {
        size_t length = strlen(target);
        text_format(target + length, size - length, "%s%s=%s", i > 0 ? " " : "", keys.names[i],
                    *refusal->values[i] ? refusal->values[i] : "-");
    }
}

bool refusal_read(struct refusal *refusal, const char *detail, const char *arguments)
{
    const char *values[REFUSAL_MAX_VALUES] = {NULL};
    char words[sizeof refusal->values];
    char *cursor = words;
    enum detail found = detail_find(detail);
    struct keys keys;

    if (found == DETAIL_NONE)
        return false;
    split_keys(found, &keys);
    text_copy(words, sizeof words, arguments ? arguments : "");
    for (char *word; (word = text_next_word(&cursor));) {
        const char *value = text_split(word, '=');
        int index = find_key(&keys, word);
        if (index < keys.count)
            values[index] = value;
    }
    for (int i = 0; i < keys.count; i++)
        if (!values[i])
            return false;
    refusal_set(refusal, found, values);
    return true;
}
