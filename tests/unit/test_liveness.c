/* Real TCP connections over loopback, watched with far less patience than the server has. */
#include "tests/unit/unit.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/net/listener.h"
#include "server/net/liveness.h"

enum { SILENCE_MS = 100, PATIENCE_S = 30 };

struct link {
    int near, far; /* the server's end, and the peer's */
};

static struct link open_link(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    int port = socket(AF_INET, SOCK_STREAM, 0);
    struct link link = {.far = socket(AF_INET, SOCK_STREAM, 0)};

    assert_int_equal(bind(port, (struct sockaddr *)&address, length), 0);
    assert_int_equal(getsockname(port, (struct sockaddr *)&address, &length), 0);
    assert_int_equal(listen(port, 1), 0);
    assert_int_equal(connect(link.far, (struct sockaddr *)&address, length), 0);
    link.near = accept(port, NULL, NULL);
    assert_true(listener_tune(link.near));
    assert_int_equal(close(port), 0);
    return link;
}

static void fill(struct link link)
{
    static const char chat[4096];

    while (send(link.near, chat, sizeof chat, MSG_DONTWAIT) > 0)
        continue;
}

/* The peer's kernel then drops every packet, as if its cable were cut: none arrives with so high a
 * TTL. A socket filter would do the same, but some kernels allow that only to root. */
static void vanish(struct link link)
{
    int ttl = 255;

    assert_int_equal(setsockopt(link.far, IPPROTO_IP, IP_MINTTL, &ttl, sizeof ttl), 0);
}

static bool has_ended(struct link link)
{
    struct pollfd near = {.fd = link.near, .events = POLLIN};

    return poll(&near, 1, 0) == 1 && (near.revents & POLLERR);
}

static void close_link(struct link link)
{
    assert_int_equal(close(link.near) | close(link.far), 0);
}

TEST(peers_that_vanish_are_found_and_one_that_only_does_not_read_is_kept)
{
    struct event_base *base = event_base_new();
    int kernel_patience;
    socklen_t length = sizeof kernel_patience;

    assert_true(base && liveness_start(base, SILENCE_MS));
    struct link sleeper = open_link();
    struct link lost = open_link();
    struct link lost_sleeper = open_link();
    fill(sleeper);
    fill(lost_sleeper);
    vanish(lost_sleeper);
    vanish(lost);
    fill(lost);
    for (int sweeps = 0; !has_ended(lost) || !has_ended(lost_sleeper); sweeps++) {
        assert_true(sweeps < PATIENCE_S);
        assert_int_equal(event_base_loop(base, EVLOOP_ONCE), 0);
    }
    assert_false(has_ended(sleeper));
    /* With this set, the kernel would reset the sleeper, later than a test can wait. */
    assert_int_equal(
        getsockopt(sleeper.near, IPPROTO_TCP, TCP_USER_TIMEOUT, &kernel_patience, &length), 0);
    assert_int_equal(kernel_patience, 0);

    close_link(sleeper);
    close_link(lost);
    close_link(lost_sleeper);
    liveness_stop();
    event_base_free(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_that_vanish_are_found_and_one_that_only_does_not_read_is_kept)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
