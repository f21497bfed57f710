/* What DETAILS adds must be enough to keep a true list of people, invitations and the open offer.
 */
#include <string.h>

#include "server/core/names.h"
#include "tests/sim/sim.h"

/* The name's index, or the count. */
static int find_name(const struct name_set *set, const char *name)
{
    int index = 0;

    while (index < set->count && strcmp(set->names[index], name) != 0)
        index++;
    return index;
}

static bool has_name(const struct name_set *set, const char *name)
{
    return find_name(set, name) < set->count;
}

static void add_name(struct name_set *set, const char *name)
{
    EXPECT(!has_name(set, name) && set->count < MAX_LISTED);
    text_copy(set->names[set->count++], NAME_SIZE, name);
}

static void remove_name(struct name_set *set, const char *name)
{
    int index = find_name(set, name);

    EXPECT(index < set->count);
    memmove(set->names[index], set->names[--set->count], NAME_SIZE);
}

static void hear_refusal(struct details_view *view, const struct message *message)
{
    struct refusal refusal = {DETAIL_NONE, {""}};

    EXPECT((view->why != DETAIL_NONE) == (message->kind == MSG_ERR));
    if (message->kind == MSG_ERR)
        EXPECT(strcmp(message->word, error_names[detail_rows[view->why].code]) == 0);
    if (message->kind == MSG_WHY)
        EXPECT(refusal_read(&refusal, message->word, message->text));
    view->why = refusal.detail;
}

bool details_view_hear(struct client *client, const struct message *message)
{
    struct details_view *view = &client->details;

    if (!view->is_on) {
        EXPECT(!message_needs_details(message->kind));
        view->was_invited_early |= message->kind == MSG_INVITED;
        view->is_on = message->kind == MSG_OK && strcmp(message->word, "DETAILS") == 0;
        return false;
    }
    hear_refusal(view, message);
    if (message->kind == MSG_PRESENT)
        add_name(&view->people, message->name);
    else if (message->kind == MSG_ABSENT)
        remove_name(&view->people, message->name);
    else if (message->kind == MSG_INVITED && !view->was_invited_early)
        add_name(&view->invitations, message->room);
    else if (message->kind == MSG_UNINVITED && !view->was_invited_early)
        remove_name(&view->invitations, message->room);
    if (message->kind == MSG_PEEKING || message->kind == MSG_OK)
        view->is_peeking = message->kind == MSG_PEEKING;
    return view->is_peeking;
}

/* The model also knows the rule for a lapse, but after DETAILS it must never need it. */
void details_check_lapse(const struct client *client, const struct message *message,
                         enum offer_kind offer)
{
    enum message_kind kind = message->kind;
    bool is_answer = kind == MSG_DECLINED || kind == MSG_START || kind == MSG_ROOM ||
                     (kind == MSG_UNDONE && offer == OFFER_UNDO) ||
                     (kind == MSG_OVER && strcmp(message->word, "agreed") == 0);

    if (client->details.is_on && offer != OFFER_NONE && !is_answer)
        EXPECT(client->model.offer == (kind == MSG_LAPSED ? OFFER_NONE : offer));
}

static void check_people(const struct core *core, const struct name_set *people)
{
    int count = 0;

    LIST_EACH (link, &core->sessions) {
        const struct session *person = CONTAINER_OF(link, struct session, in_core);
        if (person->room || person->finished || names_is_guest(person->name))
            continue;
        EXPECT(has_name(people, person->name));
        count++;
    }
    EXPECT(count == people->count);
}

static void check_invitations(const struct session *session, const struct name_set *invitations)
{
    int count = 0;

    LIST_EACH (link, &session->core->rooms) {
        const struct room *room = CONTAINER_OF(link, struct room, in_core);
        for (const struct seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++) {
            bool is_for_it = seat->is_kept && name_equal(seat->name, session->name);
            bool is_known = has_name(invitations, room->name);
            EXPECT(!is_for_it || is_known || *room->options.key);
            count += is_for_it && is_known;
        }
    }
    EXPECT(count == invitations->count);
}

void details_view_check(const struct sim *sim, const struct client *client)
{
    if (!client->details.is_on)
        return;
    if (client->lobby.is_following && cursor_is_open(&client->session->news))
        check_people(sim->rig.core, &client->details.people);
    if (!client->details.was_invited_early)
        check_invitations(client->session, &client->details.invitations);
}
