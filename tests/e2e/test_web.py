"""The web server without a browser: its routes, its guards and its limits."""
import contextlib
import http.client
import re
import resource
import socket

from harness import PATIENCE, ROOT, Program, cases, contains, equal, until

EVENTS = {"Accept": "text/event-stream"}


def web_server(world, *flags, **options):
    return world.server("--web-port", "0", *flags, **options)


def request(server, method, path, body=None, **headers):
    connection = http.client.HTTPConnection(server.host, server.web_port, timeout=PATIENCE)
    server.world.cleanup.callback(connection.close)
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    response.connection = connection
    return response


def raw(server, data=b""):
    sock = socket.create_connection((server.host, server.web_port), PATIENCE)
    server.world.cleanup.enter_context(sock).sendall(data)
    return sock


def read_to_end(sock):
    data = b""
    with contextlib.suppress(ConnectionResetError):
        while more := sock.recv(65536):
            data += more
    return data


class Tab:
    def __init__(self, server, query=""):
        self.server = server
        self.response = request(server, "GET", f"/events{query}", **EVENTS)
        self.id = self.expect("^[0-9a-f]{32}$")
        self.posts = 0

    def expect(self, pattern):
        while line := self.response.readline().decode():
            if line.startswith("data: ") and re.search(pattern, line[6:-1]):
                return line[6:-1]
        raise AssertionError(f"ended before {pattern}")

    def post(self, body, number):
        return request(self.server, "POST", f"/send?id={self.id}&n={number}", body.encode()).status

    def send(self, body):
        self.posts += 1
        equal(self.post(body, self.posts), 204)


def test_the_page_is_in_the_program_and_nothing_else_is_served(world):
    server = web_server(world)
    contains(server.expect("^In a browser"), server.url)
    for file in set((ROOT / "client/web").iterdir()) - set(ROOT.glob("client/web/*.d.ts")):
        response = request(server, "GET", f"/{file.name}?x=1")
        equal(response.read(), file.read_bytes())
        contains(response.headers["Content-Security-Policy"], "default-src 'none'")
    contains(request(server, "GET", "/").read().decode(), "<title>Gomoku")
    head = read_to_end(raw(server, b"HEAD / HTTP/1.0\r\nHost: localhost\r\n\r\n"))
    assert head.endswith(b"\r\n\r\n")
    for path in "/../Makefile", "/%2e%2e/Makefile", "/etc/passwd", "/main.js/":
        equal(request(server, "GET", path).status, 404)
    for method, path, status in ("POST", "/", 405), ("GET", "/send", 405), ("PUT", "/", 501):
        equal(request(server, method, path).status, status)


def test_each_preset_names_all_that_it_sets_and_makes_a_room(world):
    server = web_server(world)
    lines = request(server, "GET", "/presets").read().decode().splitlines()
    presets = dict(line.split("\t") for line in lines)
    equal(presets["Big board"], "size=20 win=5 rule=freestyle opening=free foul=refuse "
                                "black_stones=- white_stones=- first=black")
    equal(list(presets), ["Gomoku", "Renju", "Tournament", "Big board", "Tic-tac-toe"])
    for options in presets.values():
        server.peer(None, f"JOIN {options}")


def test_the_route_of_options_keeps_its_released_lines(world):
    lines = request(web_server(world), "GET", "/options").read().decode().splitlines()
    equal(lines[0], "size 3..26 15")
    equal(" ".join(line.split()[0] for line in lines),
          "size win rule opening time undo foul black_stones white_stones first bot rated color "
          "partner key")


def test_a_tab_plays_a_socket_in_order_and_a_repeated_post_counts_once(world):
    server = web_server(world, "--password", "pw")
    bob = server.peer(None, "AUTH pw", "NAME bob", "JOIN demo color=white")
    tab = Tab(server)
    tab.send("JOIN demo")
    tab.expect("^ERR auth-required")
    tab.send("AUTH pw\nNAME 小红\nJOIN demo\nWAIT\nh8\nWAIT\nSAY once\n")
    equal([tab.post("SAY again", n) for n in (2, 4, 0, "x")], [204, 409, 409, 409])
    bob.expect("^MOVED 1 black h8")
    bob.ok("h9")
    equal(bob.expect("^CHAT"), "CHAT 小红 once")
    tab.expect("^CHAT")
    tab.response.connection.close()
    equal(bob.through("^AWAY"), ["AWAY 小红 grace=600"])
    equal(tab.post("PING", 3), 410)


def test_a_tab_hears_of_a_shutdown(world):
    server = web_server(world)
    tab = Tab(server)
    equal(server.stop(), 0)
    tab.expect("^BYE shutdown")


def test_a_browsers_fifth_tab_polls_and_a_lost_reply_ends_it(world):
    server = web_server(world)

    def poll(last=None):
        response = request(server, "GET", "/events?browser=b", **EVENTS,
                           **({"Last-Event-ID": last} if last else {}))
        text = response.read().decode()
        return text, re.search("^id: (.*)", text, re.M)[1] if response.status == 200 else None

    streams = [Tab(server, "?browser=b") for _ in range(4)]
    text, first = poll()
    contains(text, "HELLO", "event: pause")
    streams[0].send("SAY hi")
    streams[0].expect("^OK SAY")
    text, second = poll(first)
    contains(text, "data: CHAT guest1 hi")
    equal([poll(first)[1], poll(second)[1]], [None, None])
    equal(server.peer().ok("WHO")[-1], "OK WHO 5")


@cases(("127.0.0.1:1", 200), ("192.168.1.5", 200), ("[fd00::1]:5580", 200), ("LOCALHOST.:80", 200),
       (socket.gethostname(), 200), (socket.gethostname().split(".")[0] + ".local", 200),
       ("games.example.org:443", 200), ("example.org", 403), ("localhost.example.org", 403),
       ("127.0.0.1.example.org", 403), ("localhost:80@example.org", 403), ("[::1", 403),
       ("[localhost]", 403), ("", 403), ("x" * 400, 403))
def test_host_names(world, host, status):
    server = web_server(world, "--web-host", "other.example", "--web-host", "Games.example.org")
    equal(request(server, "GET", "/", Host=host).status, status)


def test_another_origin_is_refused_even_with_the_right_id(world):
    server = web_server(world)
    tab = Tab(server)
    own = server.url.rstrip("/")
    path = f"/send?id={tab.id}&n=1"
    for origin in "http://example.org", "null", "http://127.0.0.1:1", own + ".example.org", "":
        equal(request(server, "POST", path, "SAY no", Origin=origin).status, 403)
        equal(request(server, "GET", "/events", Origin=origin, **EVENTS).status, 403)
    equal(request(server, "GET", "/events").status, 400)
    equal(request(server, "POST", f"/send?id={'0' * 32}&n=1", "SAY no").status, 410)
    equal(request(server, "POST", path, "SAY yes", Origin=own).status, 204)
    equal(tab.expect("^CHAT"), "CHAT guest1 yes")


def test_tabs_and_sockets_share_the_limits(world):
    server = web_server(world, "--max-per-address", "2")
    server.peer()
    tab = Tab(server)
    equal(request(server, "GET", "/events", **EVENTS).read(), b"data: BYE busy\n\n")
    equal(server.connect().rest(), ["BYE busy"])
    idle = [raw(server) for _ in range(9)]
    equal(read_to_end(idle[-1]), b"")
    idle[0].sendall(f"POST /send?id={tab.id}&n=1 HTTP/1.0\r\nHost: localhost\r\n"
                    "Content-Length: 4\r\n\r\nPING".encode())
    tab.expect("^OK PING")


def test_large_requests_and_floods_are_cut_off(world):
    server = web_server(world)
    start = b"POST /sgf HTTP/1.1\r\nHost: localhost\r\n"
    contains(read_to_end(raw(server, start + b"Content-Length: 20000\r\n\r\n")), b" 413 ")
    assert re.match(rb"HTTP/1.1 4|$", read_to_end(raw(server, start + b"A: b\r\n" * 5000)))
    for opening in (start + b"Transfer-Encoding: chunked\r\n\r\n",
                    b"GET /events HTTP/1.1\r\nHost: [::1]\r\nAccept: text/event-stream\r\n\r\n"):
        sock = raw(server, opening)
        with contextlib.suppress(ConnectionError):
            sock.sendall(b"1" * (64 << 20))
            raise AssertionError("it read on")
    tab = Tab(server)
    tab.send("JOIN\nWAIT")
    statuses = [tab.post("PING\n" * 3000, n) for n in range(2, 8)]
    equal(statuses, [204] * 5 + [429])


def test_a_request_that_trickles_is_ended_and_a_quiet_stream_is_not(world):
    server = web_server(world)
    tab = Tab(server)
    sock = raw(server, b"GET / HTTP/1.1\r\nSlow: ")
    sock.settimeout(0.5)

    def has_ended():
        try:
            sock.sendall(b"x")
            return sock.recv(1) == b""
        except OSError as error:
            return not isinstance(error, TimeoutError)

    until(has_ended, lambda: "the request still goes on")
    tab.send("PING")
    tab.expect("^OK PING")


def test_a_tab_that_never_reads_is_dropped(world):
    server = web_server(world, "--rate", "0", "--max-actions", "0")
    alice = server.peer("alice", "JOIN demo color=both size=26")
    Tab(server).send("NAME deaf\nBOARD on\nWATCH demo")
    alice.expect("^JOINED deaf")
    while "LEFT deaf" not in alice.ok("h8") + alice.ok("UNDO"):
        assert len(alice.heard) < 40000, "the tab was kept"


def test_requests_that_come_faster_than_their_answers_end_the_connection(world):
    server = web_server(world)
    sock = raw(server)
    with contextlib.suppress(ConnectionError):
        sock.sendall(b"GET /options HTTP/1.1\r\nHost: localhost\r\n\r\n" * 5000)
    assert 0 < read_to_end(sock).count(b"200 OK") < 100
    equal(request(server, "GET", "/options").status, 200)


def test_with_no_descriptor_left_browsers_wait_and_are_served_later(world):
    server = web_server(world)
    server.limit(resource.RLIMIT_NOFILE, 24)
    socks = [raw(server) for _ in range(30)]
    until(lambda: "must wait" in server.errors.read_text() and server.is_asleep(), lambda: "busy")
    for sock in socks:
        sock.close()
    equal(request(server, "GET", "/").status, 200)


def test_sgf_is_made_only_of_a_whole_game(world):
    server = web_server(world)
    game = ("GAME 1 black=a] white=b result=black reason=resign moves=2 ended=1 room=r size=9 "
            "rule=renju\n")
    contains(request(server, "POST", "/sgf", game + "MOVES a1,i9").read().decode(),
             "SZ[9]", r"PB[a\]]", "RE[B+R]", ";B[ai];W[ia]")
    for body in ["", game, "MOVES a1", game + "MOVES a1,a1", game + "MOVES z26",
                 game.replace("size=9", "size=9 black_stones=z26") + "MOVES -"]:
        equal(request(server, "POST", "/sgf", body).status, 400)


def test_a_taken_port_is_a_failure_only_if_it_was_chosen(world):
    inside = world.namespace()
    flags = ["--listen", "127.0.0.1", "--port", "0", "--db", "none", "--no-discovery"]
    first = Program(world, [*inside, world.gomokud, *flags])
    equal(first.expect("^web on"), "web on http://127.0.0.1:5580/")
    second = Program(world, [*inside, world.gomokud, *flags])
    assert "web on" not in "".join(second.through("gomoku join"))
    contains(second.errors.read_text(), "without the web page", "5580 is already in use")
    contains(world.run(*inside, world.gomoku, "host", *flags).stdout, "There is no web page")
    done = world.run(*inside, world.gomokud, *flags, "--web-port", "5580")
    equal(done.returncode, 1)
    contains(done.stderr, "--web-port")


def test_host_prints_a_link_to_its_room(world):
    host = world.client("host", "棋室", "--listen", "127.0.0.1", "--port", "0", "--web-port", "0",
                        "--no-discovery")
    assert re.fullmatch(r"In a browser: http://127.0.0.1:\d+/#room=%E6%A3%8B%E5%AE%A4",
                        host.expect("browser"))
