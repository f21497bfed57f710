#include "client/net/account.h"

#include "client/net/codes.h"
#include "client/net/unfinished.h"

static bool find_code(const struct client_session *session, const char *name,
                      char code[TYPED_CODE_SIZE])
{
    const struct account *account = &session->account;
    struct path server = unfinished_server_name(session);

    if (!*account->code || !name_equal(account->name, name))
        return *server.text && codes_find(server.text, name, code);
    memmove(code, account->code, TYPED_CODE_SIZE);
    return true;
}

/* A built-in server that keeps no games keeps no claims either. */
static void keep_code(struct client_session *session, const char *code)
{
    struct account *account = &session->account;
    struct path server = unfinished_server_name(session);
    struct problem problem;

    account->is_signed_in = true;
    text_copy(account->name, sizeof account->name, session->name);
    text_copy(account->code, sizeof account->code, code);
    account->warning.text[0] = '\0';
    if (*server.text && !codes_keep(server.text, account->name, code, &problem))
        account->warning = problem;
}

static bool forget_code(struct client_session *session, struct problem *problem)
{
    session->account.code[0] = '\0';
    return codes_forget(unfinished_server_name(session).text, session->name, problem);
}

void account_choose_name(const struct client_session *session, const struct settings *settings,
                         char name[NAME_SIZE])
{
    const char *usual = settings_usual_name(settings);
    char code[TYPED_CODE_SIZE];

    text_copy(name, NAME_SIZE, *session->account.code ? session->account.name : usual ? usual : "");
    if (session->where.kind != SERVER_LOCAL && !find_code(session, name, code))
        codes_find_name(unfinished_server_name(session).text, name);
}

/* ---- Taking a name */

static void on_name_reply(void *context, const struct message *reply);

static void send_name(struct client_session *session)
{
    struct account *account = &session->account;
    const char *code = account->naming.code;
    char number[16] = "";

    if (account->naming.tried > 1)
        text_format(number, sizeof number, "%d", account->naming.tried);
    account->seat_count = 0;
    client_session_ask(session, on_name_reply, account, "NAME %s%s%s%s", account->naming.wanted,
                       number, *code ? " code=" : "", code);
}

/* People copy a code with spaces for its dashes. */
static void send_code(struct client_session *session, const char *code)
{
    char *kept = session->account.naming.code;

    text_copy(kept, TYPED_CODE_SIZE, code);
    for (char *space = kept; (space = strchr(space, ' '));)
        *space = '-';
    send_name(session);
}

/* Returns false if there is no way to the claimed name. */
static bool try_to_sign_in(struct client_session *session)
{
    struct account *account = &session->account;
    const char *name = account->naming.wanted;
    char code[TYPED_CODE_SIZE];

    if (!account->naming.signs_in || account->naming.tried > 1 || !session->has_club)
        return false;
    if (!*account->naming.code && find_code(session, name, code)) {
        send_code(session, code);
        return true;
    }
    account->needs_code = account->can_ask && !name_equal(account->declined, name);
    return account->needs_code;
}

static void on_name_reply(void *context, const struct message *reply)
{
    struct client_session *session = CONTAINER_OF(context, struct client_session, account);
    struct account *account = context;
    enum detail detail = detail_find(reply->detail);
    bool is_claimed = detail == DETAIL_NAME_CLAIMED || detail == DETAIL_WRONG_CODE;

    if (reply->kind == MSG_OK && *account->naming.code)
        keep_code(session, account->naming.code);
    if (!account->naming.reply || (is_claimed && try_to_sign_in(session)))
        return;
    if (detail == DETAIL_NOT_CLAIMED) {
        send_code(session, "");
    } else if ((is_claimed || message_is_error(reply, ERR_NAME_TAKEN)) &&
               account->naming.tried < account->naming.tries) {
        account->naming.tried++;
        send_code(session, "");
    } else {
        account->naming.reply(account->naming.context, reply);
    }
}

void account_take_name(struct client_session *session, const struct name_wish *wish,
                       message_taker *reply, void *context)
{
    struct account *account = &session->account;

    text_copy(account->naming.wanted, sizeof account->naming.wanted, wish->name);
    account->naming.tried = 1;
    account->naming.tries = wish->tries;
    account->naming.signs_in = wish->signs_in;
    account->naming.reply = reply;
    account->naming.context = context;
    send_code(session, "");
}

void account_give_code(struct client_session *session, const char *code)
{
    struct account *account = &session->account;

    if (!code) {
        text_copy(account->declined, sizeof account->declined, account->naming.wanted);
        account->naming.signs_in = false;
    }
    if (account->needs_code)
        send_code(session, code ? code : "");
    account->needs_code = account->is_asking = false;
}

/* ---- The claim */

static void on_claim_reply(void *context, const struct message *reply)
{
    struct client_session *session = CONTAINER_OF(context, struct client_session, account);
    struct account *account = context;

    if (reply->kind == MSG_OK && reply->code)
        keep_code(session, reply->code);
    if (account->naming.reply)
        account->naming.reply(account->naming.context, reply);
}

void account_claim(struct client_session *session, message_taker *reply, void *context)
{
    session->account.naming.reply = reply;
    session->account.naming.context = context;
    client_session_ask(session, on_claim_reply, &session->account, "CLAIM");
}

bool account_knows_code(struct client_session *session)
{
    struct account *account = &session->account;

    if (!account->is_signed_in || !find_code(session, session->name, account->code))
        return false;
    text_copy(account->name, sizeof account->name, session->name);
    return true;
}

/* The token of a seat or of an entry signs in too. */
bool account_forget(struct client_session *session, struct problem *problem)
{
    struct room_wish wish = {.options = options_default()};
    struct saved_seat seat = {0};
    struct path file = {""};

    text_copy(wish.name, sizeof wish.name, session->name);
    while (unfinished_claim(&seat, session, &wish, *file.text ? file.text : NULL)) {
        file = seat.file;
        saved_forget(&seat);
    }
    saved_erase(&session->entry.saved);
    text_copy(session->account.declined, NAME_SIZE, session->name);
    client_session_ask(session, NULL, NULL, "NAME %s", session->guest_name);
    return forget_code(session, problem);
}

/* ---- Seats */

const struct offered_seat *account_find_seat(const struct client_session *session, const char *room)
{
    const struct account *account = &session->account;

    for (int i = 0; i < account->seat_count; i++)
        if (*account->seats[i].room && (!*room || name_equal(account->seats[i].room, room)))
            return &account->seats[i];
    return NULL;
}

void account_drop_seat(struct client_session *session, const char *room)
{
    struct account *account = &session->account;

    for (int i = 0; i < account->seat_count; i++)
        if (name_equal(account->seats[i].room, room))
            account->seats[i].room[0] = '\0';
}

static void keep_seat(struct account *account, const struct message *message)
{
    struct offered_seat *seat = &account->seats[account->seat_count++];

    text_copy(seat->room, sizeof seat->room, message->room);
    text_copy(seat->token, sizeof seat->token, message->token);
    seat->state = message->state;
}

static void on_message(void *context, const struct message *message)
{
    struct client_session *session = CONTAINER_OF(context, struct client_session, account);
    struct account *account = context;
    struct problem problem;

    if (message->kind == MSG_SEAT && account->seat_count < OFFERED_SEATS_MAX &&
        client_session_is_answering(session, account))
        keep_seat(account, message);
    if (message->kind != MSG_HOST || message->deed != DEED_UNCLAIMED)
        return;
    account->is_signed_in = false;
    if (!forget_code(session, &problem))
        account->warning = problem;
}

void account_open(struct client_session *session, const char *name, bool can_ask)
{
    struct account *account = &session->account;

    account->can_ask = can_ask;
    if (session->where.code) {
        text_copy(account->name, sizeof account->name, name);
        text_copy(account->code, sizeof account->code, session->where.code);
    }
    client_session_listen(session, &account->listener, on_message, account);
}
