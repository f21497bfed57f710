#include "client/play/invitation.h"

#include <event2/http.h>
#include <stdlib.h>

#include "client/screen/show.h"

static void add(struct invitation *invitation, const char *label, struct sentence command)
{
    invitation->ways[invitation->count].label = label;
    invitation->ways[invitation->count++].command = command;
}

/* The page asks for the key of a private room, so the link need not show it. */
static void invite_browsers(struct invitation *invitation, const struct server_contact *contact,
                            const char *room)
{
    char *encoded = contact->web_port ? evhttp_encode_uri(room) : NULL;
    struct sentence link;

    if (!encoded)
        return;
    text_format(link.text, sizeof link.text, "http://%s/%s%s",
                address_in_full(contact->host, contact->web_port).text, *room ? "#room=" : "",
                encoded);
    add(invitation, _("In a browser"), link);
    invitation->link = link;
    invitation->reaches_phones = !contact->this_machine_only;
    free(encoded);
}

struct invitation invitation_of(const struct client_session *session, const char *room,
                                const struct room_wish *wish)
{
    const struct embedded *server = &session->embedded;
    const struct server_contact *contacts = server->contacts;
    bool has_key = wish && *wish->options.key;
    bool needs_room = has_key || (wish && (*wish->room || wish->wants_new_room));
    struct invitation invitation = {0};

    for (int i = 0; i < server->contact_count; i++) {
        struct sentence command;
        text_format(command.text, sizeof command.text, "gomoku join %s%s%s%s%s",
                    address_to_type(contacts[i].host, contacts[i].port).text, needs_room ? " " : "",
                    needs_room ? room : "", has_key ? " --key KEY" : "",
                    *session->password ? " --password PASSWORD" : "");
        add(&invitation,
            contacts[i].this_machine_only ? _("On this machine, type") : _("A friend types"),
            command);
    }
    if (invitation.count > 0)
        invite_browsers(&invitation, &contacts[0], room ? room : "");
    if (invitation.count > 0 && room)
        add(&invitation, _("With netcat"),
            sentence_of("nc %s %d, then JOIN %s%s", contacts[0].host, contacts[0].port, room,
                        has_key ? " key=KEY" : ""));
    return invitation;
}

struct sentence invitation_share(struct app *app, const struct invitation *invitation)
{
    if (!*invitation->link.text)
        return sentence_of("Only a host whose server has a web page has a link to share.");
    show_link(app, _("Join from a phone"),
              invitation->reaches_phones
                  ? _("Point the phone's camera at the code. The phone must be on this network.")
                  : _("This link works only on this machine."),
              invitation->link.text);
    return sentence_of("%s", "");
}
