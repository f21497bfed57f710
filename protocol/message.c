#include "protocol/message.h"

#include <string.h>

#include "common/base/text.h"

enum field_type {
    FIELD_END,
    FIELD_WORD,       /* const char *, never NULL */
    FIELD_MAYBE_WORD, /* const char *, "-" for NULL */
    FIELD_EXTRA_WORD, /* const char *, left out for NULL */
    FIELD_TEXT,       /* const char *, the rest of the line */
    FIELD_EXTRA_TEXT, /* that, left out when empty */
    FIELD_NUMBER,
    FIELD_SIGNED_NUMBER,
    FIELD_EXTRA_NUMBER,
    FIELD_POINTS, /* int64_t, in quarters */
    FIELD_FLAG,   /* bool: yes, or left out */
    FIELD_KEYWORD,
    FIELD_EXTRA_KEYWORD, /* left out when it is the first of its enum */
    FIELD_POINT,
    FIELD_RUN, /* left out when empty */
    FIELD_OPTIONS,
    FIELD_SMALL_NUMBER, /* int, left out when 0 */
    FIELD_ACTIONS,      /* left out when empty */
    FIELD_SET,          /* left out when empty */
    FIELD_FORBIDDEN,    /* struct guide, left out when it has no bans */
};

struct field {
    const char *key; /* NULL for a field that its place names */
    enum field_type type;
    size_t offset;
    const char *const *keywords;
};

enum { MAX_FIELDS = 20 };

/* Small enough that a reader can add such numbers, or turn seconds into milliseconds. */
#define LARGEST_NUMBER (INT64_MAX / 4000)

struct layout {
    const char *word;
    struct field fields[MAX_FIELDS];
};

_Static_assert(sizeof(enum color) == sizeof(unsigned), "keyword fields are accessed as unsigned");

/* clang-format off */
#define FIELD(key, type, member) {key, FIELD_##type, offsetof(struct message, member), NULL}
#define ONE_OF(key, type, member, names) {key, FIELD_##type, offsetof(struct message, member), names}
#define CLOCKS FIELD("black_ms", EXTRA_NUMBER, clock_ms[COLOR_BLACK]), \
               FIELD("white_ms", EXTRA_NUMBER, clock_ms[COLOR_WHITE])
#define ROOM_FIELDS \
        FIELD(NULL, WORD, room), ONE_OF("state", KEYWORD, state, room_state_names), \
        FIELD("", OPTIONS, options), FIELD("black", MAYBE_WORD, black), \
        FIELD("white", MAYBE_WORD, white), FIELD("away", EXTRA_WORD, away), \
        FIELD("grace", EXTRA_NUMBER, grace), FIELD("watchers", EXTRA_NUMBER, watchers), \
        FIELD("pairing", EXTRA_WORD, pairing), FIELD("for", EXTRA_WORD, name), \
        FIELD("claimed", EXTRA_WORD, claimed), FIELD("private", FLAG, is_private), \
        FIELD("tournament", EXTRA_WORD, tournament)
#define EARLY_END ONE_OF("early", EXTRA_KEYWORD, summary.early_end, early_end_names)
#define TOURNAMENT_FIELDS \
        FIELD(NULL, WORD, tournament), \
        ONE_OF("state", KEYWORD, summary.state, tournament_state_names), \
        ONE_OF("system", KEYWORD, summary.system, system_names), \
        FIELD("round", NUMBER, summary.round), FIELD("rounds", NUMBER, summary.rounds), \
        FIELD("players", NUMBER, summary.players), FIELD("games", NUMBER, summary.legs), \
        FIELD("pause", WORD, summary.pause), FIELD("noshow", NUMBER, summary.noshow_s), \
        FIELD("", OPTIONS, options), FIELD("playing", EXTRA_NUMBER, summary.playing), \
        FIELD("next_ms", EXTRA_NUMBER, summary.next_ms), FIELD("winner", EXTRA_WORD, name), EARLY_END
#define IN_ROUND FIELD(NULL, WORD, tournament), FIELD("round", NUMBER, match.round)
#define LEG FIELD("leg", SMALL_NUMBER, match.leg)
#define SOURCE ONE_OF("by", EXTRA_KEYWORD, match.source, result_source_names)
#define CLAIMED FIELD("claimed", FLAG, is_claimed)
#define RESULTS FIELD("wins", NUMBER, wins[0]), FIELD("losses", NUMBER, losses), \
                FIELD("draws", NUMBER, draws)

static const struct layout layouts[MSG_KIND_COUNT] = {
    [MSG_OK] = {"OK", {
        FIELD(NULL, WORD, word), FIELD(NULL, EXTRA_WORD, argument),
        ONE_OF("color", EXTRA_KEYWORD, role, role_names), FIELD("token", EXTRA_WORD, token),
        FIELD("name", EXTRA_WORD, name), FIELD("next", EXTRA_NUMBER, next),
        FIELD("code", EXTRA_WORD, code), FIELD("room", EXTRA_WORD, room),
        FIELD("games", EXTRA_NUMBER, games), FIELD("club", FLAG, has_club), CLAIMED,
        FIELD("tournament", EXTRA_WORD, tournament)}},
    [MSG_ERR] = {"ERR", {FIELD(NULL, WORD, word), FIELD(NULL, TEXT, text)}},
    [MSG_NOTE] = {"#", {FIELD(NULL, TEXT, text)}},
    [MSG_HELLO] = {"HELLO", {
        FIELD(NULL, WORD, word), FIELD(NULL, NUMBER, number), FIELD("name", WORD, name),
        FIELD("auth", EXTRA_WORD, auth), FIELD("admin", FLAG, is_admin)}},
    [MSG_ROOM] = {"ROOM", {ROOM_FIELDS}},
    [MSG_LISTED] = {"LISTED", {ROOM_FIELDS}},
    [MSG_PLAYER] = {"PLAYER", {
        FIELD(NULL, WORD, name), FIELD("room", MAYBE_WORD, room),
        FIELD("address", EXTRA_WORD, address), CLAIMED, FIELD("muted", FLAG, is_muted),
        FIELD("admin", FLAG, is_admin), FIELD("away", EXTRA_WORD, away)}},
    [MSG_JOINED] = {"JOINED", {
        FIELD(NULL, WORD, name), ONE_OF(NULL, KEYWORD, role, role_names), CLAIMED}},
    [MSG_LEFT] = {"LEFT", {
        FIELD(NULL, WORD, name), ONE_OF("role", EXTRA_KEYWORD, role, role_names)}},
    [MSG_AWAY] = {"AWAY", {FIELD(NULL, WORD, name), FIELD("grace", EXTRA_NUMBER, grace)}},
    [MSG_BACK] = {"BACK", {FIELD(NULL, WORD, name)}},
    [MSG_START] = {"START", {
        FIELD(NULL, NUMBER, number), FIELD("black", WORD, black), FIELD("white", WORD, white)}},
    [MSG_TURN] = {"TURN", {
        FIELD(NULL, WORD, name), ONE_OF(NULL, KEYWORD, color, color_names), CLOCKS,
        FIELD("grace_ms", EXTRA_NUMBER, grace_ms), FIELD("can", ACTIONS, guide.can),
        FIELD("inside", SMALL_NUMBER, guide.zone.inside),
        FIELD("outside", SMALL_NUMBER, guide.zone.outside),
        FIELD("count", SMALL_NUMBER, guide.proposals), FIELD("choices", SET, guide.choices),
        FIELD("forbidden", FORBIDDEN, guide)}},
    [MSG_MOVED] = {"MOVED", {
        FIELD(NULL, NUMBER, number), ONE_OF(NULL, KEYWORD, color, color_names),
        FIELD(NULL, POINT, at)}},
    [MSG_OFFER] = {"OFFER", {
        ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name),
        FIELD("to", EXTRA_NUMBER, undo_to), FIELD("", OPTIONS, options)}},
    [MSG_DECLINED] = {"DECLINED", {
        ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name)}},
    [MSG_UNDONE] = {"UNDONE", {FIELD(NULL, NUMBER, number)}},
    [MSG_OVER] = {"OVER", {
        ONE_OF(NULL, KEYWORD, color, winner_names), FIELD(NULL, WORD, word),
        FIELD("game", NUMBER, number), FIELD("winner", MAYBE_WORD, name),
        FIELD("line", RUN, line), ONE_OF("ban", EXTRA_KEYWORD, ban, ban_names), CLOCKS}},
    [MSG_SCORE] = {"SCORE", {
        FIELD(NULL, WORD, scorers[0]), FIELD(NULL, NUMBER, wins[0]),
        FIELD(NULL, WORD, scorers[1]), FIELD(NULL, NUMBER, wins[1]),
        FIELD("draws", NUMBER, draws)}},
    [MSG_CLOSED] = {"CLOSED", {FIELD(NULL, WORD, room)}},
    [MSG_CHAT] = {"CHAT", {FIELD(NULL, WORD, name), FIELD(NULL, TEXT, text)}},
    [MSG_BYE] = {"BYE", {FIELD(NULL, WORD, word), FIELD("until", EXTRA_NUMBER, until)}},
    [MSG_SWAPPED] = {"SWAPPED", {FIELD("black", WORD, black), FIELD("white", WORD, white)}},
    [MSG_DECLARED] = {"DECLARED", {FIELD(NULL, NUMBER, number)}},
    [MSG_PROPOSED] = {"PROPOSED", {FIELD(NULL, SET, guide.choices)}},
    [MSG_GAME] = {"GAME", {
        FIELD(NULL, NUMBER, number), FIELD("black", WORD, black), FIELD("white", WORD, white),
        ONE_OF("result", KEYWORD, color, winner_names), FIELD("reason", WORD, word),
        FIELD("moves", NUMBER, moves), FIELD("ended", NUMBER, ended), FIELD("room", WORD, room),
        FIELD("", OPTIONS, options)}},
    [MSG_MOVES] = {"MOVES", {FIELD(NULL, MAYBE_WORD, argument)}},
    [MSG_GONE] = {"GONE", {FIELD(NULL, WORD, room)}},
    [MSG_SKIPPED] = {"SKIPPED", {FIELD(NULL, WORD, word)}},
    [MSG_SERVER] = {"SERVER", {
        FIELD(NULL, WORD, word), FIELD("port", NUMBER, number), FIELD("name", WORD, name),
        FIELD("auth", EXTRA_WORD, auth)}},
    [MSG_STANDING] = {"STANDING", {FIELD(NULL, WORD, name), RESULTS, CLAIMED}},
    [MSG_INVITED] = {"INVITED", {
        FIELD(NULL, WORD, room), FIELD("from", WORD, name), FIELD("", OPTIONS, options), CLAIMED}},
    [MSG_SEAT] = {"SEAT", {
        FIELD(NULL, WORD, room), FIELD("token", WORD, token),
        ONE_OF("state", KEYWORD, state, room_state_names)}},
    [MSG_RATED] = {"RATED", {
        FIELD(NULL, WORD, name), FIELD("rating", SIGNED_NUMBER, rating),
        FIELD("change", SIGNED_NUMBER, change), FIELD("provisional", FLAG, is_provisional)}},
    [MSG_RATING] = {"RATING", {
        FIELD(NULL, WORD, name), FIELD("rule", WORD, word), FIELD("rating", SIGNED_NUMBER, rating),
        FIELD("deviation", NUMBER, deviation), FIELD("games", EXTRA_NUMBER, games),
        FIELD("provisional", FLAG, is_provisional)}},
    [MSG_TREND] = {"TREND", {
        FIELD(NULL, WORD, name), FIELD("rule", WORD, word), FIELD("ratings", WORD, argument)}},
    [MSG_VERSUS] = {"VERSUS", {FIELD(NULL, WORD, name), FIELD("opponent", WORD, argument), RESULTS}},
    [MSG_NOTICE] = {"NOTICE", {FIELD(NULL, TEXT, text)}},
    [MSG_HOST] = {"HOST", {ONE_OF(NULL, KEYWORD, deed, deed_names)}},
    [MSG_HOUSE] = {"HOUSE", {FIELD("", OPTIONS, options)}},
    [MSG_BANNED] = {"BANNED", {
        FIELD(NULL, WORD, address), FIELD("name", EXTRA_WORD, name),
        FIELD("until", EXTRA_NUMBER, until)}},
    [MSG_STATUS] = {"STATUS", {
        FIELD("clients", NUMBER, status.clients), FIELD("rooms", NUMBER, status.rooms),
        FIELD("playing", NUMBER, status.playing), FIELD("games", NUMBER, status.games),
        FIELD("claims", NUMBER, status.claims), FIELD("bans", NUMBER, status.bans),
        FIELD("uptime", NUMBER, status.uptime)}},
    [MSG_TOURNAMENT] = {"TOURNAMENT", {TOURNAMENT_FIELDS}},
    [MSG_PROGRESS] = {"PROGRESS", {TOURNAMENT_FIELDS}},
    [MSG_PLACE] = {"PLACE", {
        FIELD(NULL, NUMBER, number), FIELD(NULL, WORD, name), FIELD("points", POINTS, place.points),
        FIELD("buchholz", POINTS, place.buchholz), FIELD("berger", POINTS, place.berger),
        FIELD("wins", NUMBER, place.wins), CLAIMED,
        ONE_OF("state", EXTRA_KEYWORD, attendance, attendance_names)}},
    [MSG_RESULT] = {"RESULT", {
        FIELD(NULL, NUMBER, match.round), FIELD("black", WORD, black),
        FIELD("white", MAYBE_WORD, white),
        ONE_OF("result", KEYWORD, match.result, match_result_names),
        FIELD("game", EXTRA_NUMBER, match.game), FIELD("room", EXTRA_WORD, room), LEG, SOURCE}},
    [MSG_ENTERED] = {"ENTERED", {
        FIELD(NULL, WORD, tournament), ONE_OF("state", KEYWORD, attendance, attendance_names),
        FIELD("token", WORD, token)}},
    [MSG_CALLED] = {"CALLED", {
        IN_ROUND, FIELD("opponent", WORD, name), FIELD("wait_ms", EXTRA_NUMBER, grace_ms), LEG}},
    [MSG_PAIRED] = {"PAIRED", {
        IN_ROUND, FIELD("room", EXTRA_WORD, room), ONE_OF("color", EXTRA_KEYWORD, role, role_names),
        FIELD("opponent", MAYBE_WORD, name), LEG}},
    [MSG_AWARDED] = {"AWARDED", {
        IN_ROUND, FIELD("opponent", WORD, name), FIELD("points", POINTS, place.points), LEG, SOURCE}},
    [MSG_FINISHED] = {"FINISHED", {
        FIELD(NULL, WORD, tournament), FIELD("winner", MAYBE_WORD, name), EARLY_END}},
    [MSG_POSITION] = {"POSITION", {
        FIELD(NULL, WORD, room), FIELD("game", NUMBER, number), FIELD("", OPTIONS, options),
        FIELD("black", WORD, black), FIELD("white", WORD, white), FIELD("away", EXTRA_WORD, away),
        FIELD("claimed", EXTRA_WORD, claimed), FIELD("tournament", EXTRA_WORD, tournament),
        ONE_OF("turn", EXTRA_KEYWORD, role, role_names), CLOCKS,
        ONE_OF("won", EXTRA_KEYWORD, color, winner_names), FIELD("reason", EXTRA_WORD, word),
        FIELD("line", RUN, line), FIELD("moves", MAYBE_WORD, argument)}},
    [MSG_CLEARED] = {"CLEARED", {FIELD(NULL, WORD, room)}},
    [MSG_JUDGED] = {"JUDGED", {
        FIELD(NULL, NUMBER, number), FIELD("after", NUMBER, moves),
        FIELD("chances", NUMBER, judgement.chances), FIELD("best", POINT, at),
        ONE_OF("fault", EXTRA_KEYWORD, judgement.fault, fault_names),
        FIELD("win", EXTRA_WORD, argument)}},
    [MSG_REVIEWED] = {"REVIEWED", {
        FIELD(NULL, NUMBER, number), ONE_OF("loser", EXTRA_KEYWORD, color, color_names),
        FIELD("losing_move", SMALL_NUMBER, judgement.losing_move),
        FIELD("larger_mistake", SMALL_NUMBER, judgement.larger_mistake),
        FIELD("stopped", EXTRA_WORD, word)}},
    [MSG_WHY] = {"WHY", {FIELD(NULL, WORD, word), FIELD(NULL, EXTRA_TEXT, text)}},
    [MSG_LAPSED] = {"LAPSED", {ONE_OF(NULL, KEYWORD, offer, offer_names), FIELD(NULL, WORD, name)}},
    [MSG_PEEKING] = {"PEEKING", {FIELD(NULL, WORD, room)}},
    [MSG_PRESENT] = {"PRESENT", {FIELD(NULL, WORD, name), CLAIMED}},
    [MSG_ABSENT] = {"ABSENT", {FIELD(NULL, WORD, name)}},
    [MSG_EARLIER] = {"EARLIER", {FIELD(NULL, WORD, name), FIELD(NULL, TEXT, text)}},
    [MSG_UNINVITED] = {"UNINVITED", {FIELD(NULL, WORD, room)}},
    [MSG_CLAIMED] = {"CLAIMED", {FIELD(NULL, WORD, name)}},
};
/* clang-format on */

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
