#include "client/settings.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/i18n.h"
#include "common/os/paths.h"
#include "common/record/decode.h"

enum { FILE_MAX_BYTES = 64 * 1024, LINE_SIZE = 2048 };

const struct preference_entry preferences[PREFERENCE_COUNT] = {
    [PREFER_BELL] = {"bell", N_("ring the bell when it is your turn")},
    [PREFER_NUMBERS] = {"numbers", N_("show move numbers on the stones")},
    [PREFER_NUMERIC_LABELS] = {"numeric-labels", N_("label the columns with numbers")},
    [PREFER_CONFIRM] = {"confirm", N_("click a point twice to place a stone")},
    [PREFER_PLAIN_BOARD] = {"plain-board", N_("in plain lines, draw the board after each move")},
};

int preference_find(const char *name)
{
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        if (text_equal_folded(name, preferences[i].name))
            return i;
    return -1;
}

/* A missing file is an empty one. */
static bool read_file(const struct path *path, struct buffer *text, struct problem *problem)
{
    static char bytes[FILE_MAX_BYTES + 1];
    FILE *file = fopen(path->text, "rb");
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    bool read = file ? !ferror(file) : errno == ENOENT || errno == ENOTDIR;

    if (!read)
        problem_format(problem, "can't read %.200s (%s): check the name", path->text,
                       strerror(errno));
    if (file)
        (void)fclose(file); /* nothing was written */
    if (read && length > FILE_MAX_BYTES)
        return FAIL(problem, "%.200s is too large to be settings", path->text);
    if (read)
        decode_likeliest(bytes, length, text);
    return read && (!text->failed || FAIL(problem, "out of memory"));
}

/* Steps over one line. Gives its name, which is empty for a comment, and its value or NULL. */
static char *split_line(const char **cursor, char line[LINE_SIZE], char **value)
{
    size_t length = strcspn(*cursor, "\n");

    text_format(line, LINE_SIZE, "%.*s", (int)length, *cursor);
    *cursor += length + ((*cursor)[length] == '\n');
    char *name = text_trim(line);
    if (*name == '#' || *name == ';')
        *name = '\0';
    *value = text_split(name, '=');
    if (*value) {
        text_split(*value, '#');
        *value = text_trim(*value);
        size_t size = strlen(*value);
        if (size >= 2 && (*value)[0] == '"' && (*value)[size - 1] == '"')
            (++*value)[size - 2] = '\0';
    }
    return text_trim(name);
}

static bool take_switch(bool *on, const char *value, struct problem *problem)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    int index = text_keyword(value, words);

    if (index >= 0)
        *on = index % 2;
    return index >= 0 || FAIL(problem, "write on or off");
}

static bool take_level(int *level, const char *value, struct problem *problem)
{
    int64_t number;

    if (!text_to_number(value, 1, LEVEL_COUNT, &number))
        return FAIL(problem, "write a level from 1 to %d", LEVEL_COUNT);
    *level = (int)number;
    return true;
}

/* A name that this version does not know may be a later one's. */
static bool take(struct settings *settings, const char *name, const char *value,
                 struct problem *problem)
{
    const struct {
        const char *name;
        char *text;
        size_t size;
    } texts[] = {{"name", settings->name, NAME_SIZE},
                 {"black", settings->black, NAME_SIZE},
                 {"white", settings->white, NAME_SIZE},
                 {"server", settings->server, sizeof settings->server},
                 {"game", settings->game, sizeof settings->game}};

    if (!value)
        return FAIL(problem, "write name = value");
    if (preference_find(name) >= 0)
        return take_switch(&settings->prefers[preference_find(name)], value, problem);
    if (text_equal_folded(name, "level"))
        return take_level(&settings->level, value, problem);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!text_equal_folded(name, texts[i].name))
            continue;
        if (texts[i].size == NAME_SIZE && *value && !name_check(value, problem))
            return false;
        text_copy(texts[i].text, texts[i].size, value);
        text_sanitize(texts[i].text, strlen(texts[i].text));
    }
    return true;
}

void settings_load(struct settings *settings)
{
    struct buffer text = {0};
    struct problem problem;
    struct path path;
    int number = 0;

    *settings = (struct settings){.prefers = {[PREFER_BELL] = true, [PREFER_PLAIN_BOARD] = true}};
    if (!path_in_config(&path, "config", false, &problem))
        return;
    for (const char *at = read_file(&path, &text, &settings->complaint) ? buffer_text(&text) : "";
         *at;) {
        char line[LINE_SIZE];
        char *value;
        const char *name = split_line(&at, line, &value);
        number++;
        if (*name && !take(settings, name, value, &problem) && !*settings->complaint.text)
            problem_format(&settings->complaint, "line %d of %.200s is ignored: %s", number,
                           path.text, problem.text);
    }
    buffer_free(&text);
}

/* Through a new file, so that a crash leaves the old one whole. */
static bool replace_file(const struct path *path, const struct buffer *text,
                         struct problem *problem)
{
    char *real = realpath(path->text, NULL); /* people link their dotfiles */
    const char *target = real ? real : path->text;
    struct path temporary;

    text_format(temporary.text, sizeof temporary.text, "%s.XXXXXX", target);
    int fd = mkstemp(temporary.text);
    bool written =
        fd >= 0 && !text->failed &&
        write(fd, buffer_text(text), buffer_length(text)) == (ssize_t)buffer_length(text);
    written = fd >= 0 && close(fd) == 0 && written && rename(temporary.text, target) == 0;
    if (!written)
        problem_format(problem, "can't write %.200s (%s): choose another place", target,
                       strerror(errno));
    if (!written && fd >= 0)
        unlink(temporary.text);
    free(real);
    return written;
}

bool settings_store(const char *name, const char *value, struct problem *problem)
{
    struct buffer before = {0};
    struct buffer after = {0};
    struct path path;
    bool ok = path_in_config(&path, "config", true, problem) && read_file(&path, &before, problem);
    bool found = false;

    for (const char *at = buffer_text(&before); *at;) {
        const char *start = at;
        char line[LINE_SIZE];
        char *old_value;
        bool is_ours = text_equal_folded(split_line(&at, line, &old_value), name);
        if (!is_ours)
            buffer_printf(&after, "%.*s\n", (int)strcspn(start, "\n"), start);
        else if (!found)
            buffer_printf(&after, "%s = %s\n", name, value);
        found |= is_ours;
    }
    if (!found)
        buffer_printf(&after, "%s = %s\n", name, value);
    ok = ok && replace_file(&path, &after, problem);
    buffer_free(&before);
    buffer_free(&after);
    return ok;
}

bool settings_toggle(struct settings *settings, enum preference preference, struct problem *problem)
{
    settings->prefers[preference] = !settings->prefers[preference];
    return settings_store(preferences[preference].name,
                          settings->prefers[preference] ? "on" : "off", problem);
}

const char *settings_usual_name(const struct settings *settings)
{
    const char *name = *settings->name ? settings->name : getenv("USER");
    struct problem problem;

    if (!name)
        name = getenv("LOGNAME");
    const struct passwd *account = name ? NULL : getpwuid(getuid());
    if (account)
        name = account->pw_name;
    return name && name_check(name, &problem) ? name : NULL;
}
