#include "protocol/message.h"

#include <string.h>

#include "common/base/text.h"
#include "protocol/layouts.h"

/* Small enough that a reader can add such numbers, or turn seconds into milliseconds. */
#define LARGEST_NUMBER (INT64_MAX / 4000)

_Static_assert(sizeof(enum color) == sizeof(unsigned), "keyword fields are accessed as unsigned");

const char *message_word(enum message_kind kind)
{
    return layouts[kind].word;
}

static bool is_left_out(const struct field *field, const void *value)
{
    switch (field->type) {
    case FIELD_EXTRA_WORD:
        return *(const char *const *)value == NULL;
    case FIELD_EXTRA_TEXT:
        return **(const char *const *)value == '\0';
    case FIELD_EXTRA_NUMBER:
        return !((const struct optional_number *)value)->present;
    case FIELD_FLAG:
        return !*(const bool *)value;
    case FIELD_EXTRA_KEYWORD:
    case FIELD_ACTIONS:
    case FIELD_SMALL_NUMBER:
        return *(const unsigned *)value == 0;
    case FIELD_SET:
        return point_set_is_empty(value);
    case FIELD_FORBIDDEN:
        return !((const struct guide *)value)->has_bans;
    case FIELD_RUN:
        return ((const struct run *)value)->length == 0;
    default:
        return false;
    }
}

void message_write_actions(struct buffer *out, unsigned actions)
{
    for (enum action_kind kind = 0; kind < ACTION_KIND_COUNT; kind++) {
        if (actions & action_bit(kind))
            buffer_printf(out, "%s%s", actions & (action_bit(kind) - 1) ? "," : "",
                          action_names[kind]);
    }
}

static void read_actions(const char *word, unsigned *actions)
{
    char list[128];

    text_copy(list, sizeof list, word);
    for (char *name = list, *rest; name; name = rest) {
        rest = text_split(name, ',');
        int kind = text_keyword(name, action_names);
        *actions |= kind >= 0 ? action_bit((enum action_kind)kind) : 0;
    }
}

static void write_value(struct buffer *out, const struct field *field, const void *value)
{
    switch (field->type) {
    case FIELD_FLAG:
        buffer_add_text(out, "yes");
        break;
    case FIELD_NUMBER:
    case FIELD_SIGNED_NUMBER:
        buffer_add_number(out, *(const int64_t *)value);
        break;
    case FIELD_EXTRA_NUMBER:
        buffer_add_number(out, ((const struct optional_number *)value)->value);
        break;
    case FIELD_POINTS:
        buffer_add_text(out, points_text(*(const int64_t *)value).text);
        break;
    case FIELD_KEYWORD:
    case FIELD_EXTRA_KEYWORD:
        buffer_add_text(out, field->keywords[*(const unsigned *)value]);
        break;
    case FIELD_POINT:
        buffer_add_text(out, point_name(*(const struct point *)value).text);
        break;
    case FIELD_RUN:
        run_write(out, value);
        break;
    case FIELD_SMALL_NUMBER:
        buffer_add_number(out, *(const int *)value);
        break;
    case FIELD_ACTIONS:
        message_write_actions(out, *(const unsigned *)value);
        break;
    case FIELD_SET:
        point_set_write(out, value);
        break;
    case FIELD_FORBIDDEN:
        point_set_write(out, &((const struct guide *)value)->forbidden);
        break;
    default: {
        const char *word = *(const char *const *)value;
        buffer_add_text(out, word ? word : "-");
    }
    }
}

void message_write(struct buffer *out, const struct message *message)
{
    const struct layout *layout = &layouts[message->kind];

    buffer_add_text(out, layout->word);
    for (const struct field *field = layout->fields; field->type != FIELD_END; field++) {
        const void *value = (const char *)message + field->offset;
        if (field->type == FIELD_OPTIONS && message->written_options) {
            buffer_add_text(out, message->written_options);
        } else if (field->type == FIELD_OPTIONS) {
            if (message->options)
                options_write_public(out, message->options);
        } else if (!is_left_out(field, value)) {
            buffer_add_char(out, ' ');
            if (field->key) {
                buffer_add_text(out, field->key);
                buffer_add_char(out, '=');
            }
            write_value(out, field, value);
        }
    }
    buffer_add_char(out, '\n');
}

static bool read_signed(const char *word, int64_t *number)
{
    bool is_negative = *word == '-';

    if (!text_to_number(word + is_negative, 0, LARGEST_NUMBER, number))
        return false;
    *number = is_negative ? -*number : *number;
    return true;
}

static bool read_value(const struct field *field, const char *word, struct message *message)
{
    void *value = (char *)message + field->offset;

    switch (field->type) {
    case FIELD_NUMBER:
        return text_to_number(word, 0, LARGEST_NUMBER, value);
    case FIELD_SIGNED_NUMBER:
        return read_signed(word, value);
    case FIELD_POINTS:
        return points_parse(word, value);
    case FIELD_FLAG:
        *(bool *)value = strcmp(word, "yes") == 0;
        return true;
    case FIELD_EXTRA_NUMBER: {
        struct optional_number *number = value;
        number->present = text_to_number(word, 0, LARGEST_NUMBER, &number->value);
        return number->present;
    }
    case FIELD_KEYWORD:
    case FIELD_EXTRA_KEYWORD: {
        int index = text_keyword(word, field->keywords);
        *(unsigned *)value = (unsigned)int_max(index, 0);
        return index >= 0;
    }
    case FIELD_POINT:
        return point_parse_move(word, value) &&
               (point_is_pass(message->at) || point_within(message->at, BOARD_MAX_SIZE));
    case FIELD_SMALL_NUMBER: {
        int64_t number = 0;
        bool parsed = text_to_number(word, 0, BOARD_MAX_POINTS, &number);
        *(int *)value = (int)number;
        return parsed;
    }
    case FIELD_ACTIONS:
        read_actions(word, value);
        return true;
    case FIELD_SET:
        return point_set_parse(word, value);
    case FIELD_FORBIDDEN:
        message->guide.has_bans = true;
        return point_set_parse(word, &message->guide.forbidden);
    case FIELD_RUN:
        return run_parse(word, value);
    default: {
        bool empty = !*word || strcmp(word, "-") == 0;
        if (empty && field->type == FIELD_WORD)
            return false;
        *(const char **)value = empty ? NULL : word;
        return true;
    }
    }
}

static bool is_required(const struct field *field)
{
    return field->type == FIELD_WORD || field->type == FIELD_NUMBER ||
           field->type == FIELD_SIGNED_NUMBER || field->type == FIELD_KEYWORD ||
           field->type == FIELD_POINT || field->type == FIELD_POINTS;
}

static bool next_word_is_keyed(const char *cursor)
{
    cursor += text_leading_space(cursor);
    return cursor[strcspn(cursor, " =")] == '=';
}

static bool read_placed(const struct field *field, char **cursor, struct message *message)
{
    if (field->type == FIELD_TEXT || field->type == FIELD_EXTRA_TEXT) {
        message->text = *cursor;
        *cursor += strlen(*cursor);
        return true;
    }
    const char *word = next_word_is_keyed(*cursor) ? NULL : text_next_word(cursor);
    return word ? read_value(field, word, message) : !is_required(field);
}

/* Returns a bit for the field that the word filled, or 0. */
static unsigned read_keyed(const struct layout *layout, char *word, struct message *message,
                           struct room_options *options)
{
    const char *value = text_split(word, '=');
    struct problem problem;

    if (!value || !*word)
        return 0;
    for (unsigned i = 0; layout->fields[i].type != FIELD_END; i++) {
        const struct field *field = &layout->fields[i];
        if (field->key && strcmp(field->key, word) == 0)
            return read_value(field, value, message) ? 1U << i : 0;
    }
    /* A value from a newer server leaves its option unnamed, which the reader can see. */
    int id = message->options ? options_find(word) : -1;
    if (id >= 0 && !options_set(options, (enum option_id)id, value, &problem))
        options->named &= ~(1U << id);
    return 0;
}

static bool read_fields(char *cursor, struct message *message, struct room_options *options)
{
    const struct layout *layout = &layouts[message->kind];
    unsigned missing = 0;

    for (unsigned i = 0; layout->fields[i].type != FIELD_END; i++) {
        const struct field *field = &layout->fields[i];
        if (field->type == FIELD_OPTIONS) {
            if (message->kind == MSG_OFFER && message->offer != OFFER_TERMS)
                continue;
            *options = options_default();
            message->options = options;
        } else if (field->key) {
            missing |= (unsigned)is_required(field) << i;
        } else if (!read_placed(field, &cursor, message)) {
            return false;
        }
    }
    for (char *word; (word = text_next_word(&cursor));)
        missing &= ~read_keyed(layout, word, message, options);
    return missing == 0;
}

bool message_read(char *line, struct message *message, struct room_options *options)
{
    if (line[0] == '#') {
        *message = (struct message){.kind = MSG_NOTE, .text = line + (line[1] == ' ' ? 2 : 1)};
        return true;
    }
    const char *word = text_next_word(&line);
    for (enum message_kind kind = 0; word && kind < MSG_KIND_COUNT; kind++) {
        if (strcmp(word, layouts[kind].word) == 0) {
            *message = (struct message){.kind = kind};
            return read_fields(line, message, options);
        }
    }
    return false;
}

void message_read_each(const char *text, message_taker *take, void *context)
{
    char line[SERVER_LINE_MAX_BYTES];
    struct room_options options;
    struct message message;

    for (const char *at = text, *end; (end = strchr(at, '\n')); at = end + 1) {
        text_format(line, sizeof line, "%.*s", (int)(end - at), at);
        text_sanitize(line, strlen(line));
        if (message_read(line, &message, &options))
            take(context, &message);
    }
}
