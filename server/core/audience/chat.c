#include "server/core/audience/chat.h"

#include "server/core/club/claims.h"
#include "server/core/output.h"
#include "server/core/room/seating.h"

static void tell_of_skip(struct session *session)
{
    struct buffer line = {0};

    if (session->core->now < session->next_skip_notice)
        return;
    session->next_skip_notice = session->core->now + SKIP_NOTICE_REPEAT_MS;
    message_write(&line, &(struct message){.kind = MSG_SKIPPED, .word = "chat"});
    if (!line.failed)
        session_send_optional(session, buffer_text(&line), buffer_length(&line));
    buffer_free(&line);
}

static void skip_to(struct session *session, int64_t place)
{
    if (session->chat_read >= place)
        return;
    session->chat_read = place;
    tell_of_skip(session);
}

static const char *text_at(const struct audience *audience, int64_t place)
{
    return buffer_text(&audience->chat) + (place - audience->chat_start);
}

static size_t length_of_line(const char *text)
{
    return (size_t)(strchr(text, '\n') + 1 - text);
}

int chat_find_ignored(const struct session *reader, const char *name)
{
    for (int i = 0; i < reader->ignored_count; i++)
        if (name_equal(reader->ignored[i], name))
            return i;
    return -1;
}

/* Whether the reader is to hear a CHAT or EARLIER line. If so, a claimed name is announced. Such a
 * line is kept once for all its readers, and has no room for a mark. */
static bool introduce_speaker(struct session *reader, const char *line)
{
    const char *speaker = strchr(line, ' ') + 1;
    bool hears_claims =
        session_hears(reader, MSG_CLAIMED) && !list_is_empty(&reader->core->club.claims);
    char name[NAME_SIZE];

    if (reader->ignored_count == 0 && !hears_claims)
        return true;
    text_format(name, sizeof name, "%.*s", (int)strcspn(speaker, " "), speaker);
    if (chat_find_ignored(reader, name) >= 0)
        return false;
    if (hears_claims && claims_include(reader->core, name))
        session_send_news(reader, &(struct message){.kind = MSG_CLAIMED, .name = name});
    return true;
}

static void send_chat(struct session *reader, const char *line)
{
    if (introduce_speaker(reader, line))
        session_send_optional(reader, line, length_of_line(line));
}

void chat_catch_up(struct session *session, size_t limit)
{
    if (session->audience)
        skip_to(session, session->audience->chat_start);
    while (chat_is_unread(session)) {
        const char *line = text_at(session->audience, session->chat_read);
        size_t length = length_of_line(line);
        if (session->chat_read != session->own_chat_at) {
            if (buffer_length(&session->output) + length > limit)
                return;
            send_chat(session, line);
        }
        session->chat_read += (int64_t)length;
    }
}

void chat_skip_unread(struct session *session)
{
    chat_catch_up(session, 0); /* which passes over its own line */
    if (session->audience)
        skip_to(session, chat_end(session->audience));
}

/* Drops what everyone has read, and what is too old for the rest. */
static void trim(struct audience *audience, int64_t least_read)
{
    int64_t kept =
        int64_min(CHAT_KEPT_MAX_BYTES, (int64_t)audience->count * CHAT_KEPT_BYTES_PER_READER);
    int64_t start = int64_max(audience->chat_start, least_read);

    while (chat_end(audience) - start > kept)
        start += (int64_t)length_of_line(text_at(audience, start));
    buffer_drain(&audience->chat, (size_t)(start - audience->chat_start));
    audience->chat_start = start;
}

/* The speaker hears its own line at once, and so must pass over it later. Only one such line is
 * remembered, so a speaker that has not reached its previous one skips ahead. */
static void pass_over_own_line(struct session *speaker, int64_t place)
{
    if (speaker->chat_read <= speaker->own_chat_at)
        skip_to(speaker, place);
    speaker->own_chat_at = place;
    if (speaker->chat_read == place)
        speaker->chat_read = chat_end(speaker->audience);
}

static bool tell_audience(struct audience *audience, struct session *speaker,
                          const struct buffer *line)
{
    int64_t place = chat_end(audience);

    buffer_add(&audience->chat, buffer_text(line), buffer_length(line));
    if (audience->chat.failed) {
        audience->chat.failed = false; /* what it held is still whole */
        return false;
    }
    if (speaker->audience)
        pass_over_own_line(speaker, place);

    int64_t least_read = chat_end(audience);
    LIST_EACH (link, &audience->members) {
        struct session *member = CONTAINER_OF(link, struct session, in_audience);
        if (!member->authorised)
            member->chat_read = chat_end(audience);
        if (chat_is_unread(member) && buffer_length(&member->output) < OUTPUT_PIECE_BYTES / 2)
            output_offer_later(member);
        least_read = int64_min(least_read, member->chat_read);
    }
    trim(audience, least_read);
    return true;
}

static int64_t time_to_hear_us(size_t bytes)
{
    return (int64_t)bytes * 1000000 / PLAYER_CHAT_BYTES_PER_SECOND;
}

/* What a link has taken can't be overtaken by a move, so a player's chat has a rate. Watchers get
 * half of the burst, and so can't crowd out the opponent. */
static void tell_player(struct session *player, const struct session *speaker,
                        const struct buffer *line)
{
    struct allowance *allowance = &player->seat->chat;
    int64_t now = player->core->now;
    int64_t cost_us = time_to_hear_us(buffer_length(line));
    size_t burst = speaker->seat ? PLAYER_CHAT_BURST_BYTES : PLAYER_CHAT_BURST_BYTES / 2;

    if (chat_find_ignored(player, speaker->name) >= 0)
        return;
    if (allowance_debt_us(allowance, now) + cost_us > time_to_hear_us(burst) ||
        buffer_length(&player->output) >= session_byte_limit(player, burst, REDUCED_MAX_BYTES)) {
        tell_of_skip(player);
        return;
    }
    allowance_spend(allowance, now, cost_us);
    send_chat(player, buffer_text(line));
}

static int count_lines(const char *text)
{
    int count = 0;

    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

/* A line that is too long to keep, or finds no memory, is only heard by those who are there. */
static void keep_for_later(struct room *room, const char *name, const char *text)
{
    struct buffer *kept = &room->earlier_chat;
    struct buffer *line = &room->core->scratch;

    buffer_clear(line);
    message_write(line, &(struct message){.kind = MSG_EARLIER, .name = name, .text = text});
    if (line->failed || buffer_length(line) > EARLIER_CHAT_MAX_BYTES)
        return;
    while (buffer_length(kept) + buffer_length(line) > EARLIER_CHAT_MAX_BYTES ||
           count_lines(buffer_text(kept)) == EARLIER_CHAT_MAX_LINES)
        buffer_drain(kept, length_of_line(buffer_text(kept)));
    buffer_add(kept, buffer_text(line), buffer_length(line));
    kept->failed = false;
}

void chat_replay(struct session *session)
{
    if (!session_hears(session, MSG_EARLIER))
        return;
    for (const char *line = buffer_text(&session->room->earlier_chat); *line;
         line += length_of_line(line))
        send_chat(session, line);
}

bool chat_say(struct session *speaker, const char *text)
{
    struct room *room = speaker->room;
    struct buffer *line = &speaker->core->scratch;

    buffer_clear(line);
    message_write(line, &(struct message){.kind = MSG_CHAT, .name = speaker->name, .text = text});
    if (line->failed ||
        !tell_audience(room ? &room->watchers : &speaker->core->lobby, speaker, line))
        return false;
    for (int i = 0; room && i < SEAT_COUNT; i++) {
        struct session *player = room_player(room, i);
        if (player && player != speaker)
            tell_player(player, speaker, line);
    }
    send_chat(speaker, buffer_text(line));
    if (room)
        keep_for_later(room, speaker->name, text);
    return true;
}
