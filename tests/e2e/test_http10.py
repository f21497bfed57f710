"""HTTP/1.0, which some proxies speak to the server behind them."""
from harness import cases, contains, equal


def get(world, server, path, *headers):
    peer = world.dial(f"{server.host}:{server.web_port}")
    lines = [f"GET {path} HTTP/1.0", "Host: localhost", "Accept: text/event-stream", *headers, ""]
    peer.send(*(line + "\r" for line in lines))
    peer.head = "\n".join(peer.through("^\r$")).lower()
    contains(peer.head, "200 ok")
    assert "keep-alive" not in peer.head, peer.head
    return peer


@cases("Connection: keep-alive", "Connection: Keep-Alive, TE", "Connection: close", "Via: 1.0 a")
def test_a_stream_lasts_until_its_connection_closes(world, header):
    server = world.server("--web-port", "0")
    streams = [get(world, server, "/events?browser=b", header) for _ in range(4)]
    for stream in streams:
        assert "content-length" not in stream.head, stream.head
        stream.expect("^data: HELLO")
    contains(get(world, server, "/events?browser=b", header).rest(), "event: pause")
    equal(server.stop(), 0)
    contains("\n".join(streams[0].rest()), "data: BYE shutdown")


def test_a_file_does_not_promise_to_keep_the_connection_that_it_closes(world):
    server = world.server("--web-port", "0")
    contains(get(world, server, "/", "Connection: keep-alive").rest(), "</html>")
