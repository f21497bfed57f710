#include "client/net/ignore.h"

/* -1 if it is not there. The empty name finds a free place. */
static int find(const struct client_session *session, const char *name)
{
    for (int i = 0; i < IGNORED_MAX; i++)
        if (name_equal(session->ignored[i], name))
            return i;
    return -1;
}

bool ignore_has(const struct client_session *session, const char *name)
{
    return *name && find(session, name) >= 0;
}

/* What is no name, or is one too many, is left to the server to refuse. */
void ignore_ask(struct client_session *session, const char *name, bool ignores,
                message_taker *reply, void *context)
{
    int index = find(session, ignores && !ignore_has(session, name) ? "" : name);
    struct problem problem;

    if (index >= 0 && name_check(name, &problem))
        text_copy(session->ignored[index], NAME_SIZE, ignores ? name : "");
    client_session_ask(session, reply, context, "%s %s", ignores ? "IGNORE" : "UNIGNORE", name);
}
