"""Each limit's stated outcome. Those that depend on time are in unit/test_time.c."""
import fcntl
import re
import socket
import struct
import termios
import time

from harness import contains, equal, play, until
from test_stalls import stalled


def is_admitted(server, **options):
    peer = server.connect(**options)
    first = peer.raw_line()
    peer.socket.close()
    assert first == "BYE busy" or first.startswith("HELLO"), first
    return first != "BYE busy"


def unsent_bytes(sock):
    return struct.unpack("i", fcntl.ioctl(sock, termios.TIOCOUTQ, bytes(4)))[0]


def test_clients(world):
    server = world.server("--max-clients", "2")
    alice, bob = server.pair()
    assert not is_admitted(server, source="127.0.0.2")
    contains(world.run(world.gomoku, "join", server.address).stderr, "the server is full")
    play(alice, bob, "h8 i9")
    bob.quit()
    until(lambda: is_admitted(server), lambda: "the freed place is not given out")


def test_connections_from_one_address(world):
    server = world.server("--max-per-address", "2")
    server.pair()
    equal([is_admitted(server), is_admitted(server, source="127.0.0.2")], [False, True])


def test_away_seats_count_against_their_address_but_can_be_resumed(world):
    flags = ["--max-per-address", "3", "--db", str(world.path("db"))]
    server = world.server(*flags)
    for room in "abc":
        last = server.peer(None, f"JOIN {room}")
        last.quit()
    for _ in "before a restart", "after it":
        peer = server.peer()
        contains(peer.refused("JOIN d", "busy"), "away seats")
        server.peer(None, "JOIN elsewhere", "LEAVE", source="127.0.0.2")
        peer.ok(f"RESUME {last.token}")
        server.stop()
        server = world.server(*flags)


def test_rooms_watchers_and_actions(world):
    server = world.server("--max-rooms", "1", "--max-watchers", "1", "--max-actions", "3")
    alice, bob = server.pair("size=3 undo=free")
    server.peer(None, "WATCH demo")
    late = server.peer()
    for command, cause in ("JOIN", "1 rooms"), ("JOIN b", "1 rooms"), ("WATCH demo", "1 watchers"):
        contains(late.refused(command, "busy"), cause)
    play(alice, alice, "a1 UNDO a1")
    contains(alice.refused("UNDO", "busy"), "3 actions")
    contains(play(bob, alice, "b1 a2 b2 a3")[-3], "OVER black line")


def test_a_fast_file_is_slowed_and_loses_no_line(world):
    server = world.server("--rate", "500")
    began = time.monotonic()
    heard = world.run("nc", server.host, str(server.port), stdin="PING\n" * 1500 + "QUIT\n")
    equal(heard.stdout.count("OK PING"), 1500)
    assert time.monotonic() - began > 0.99, "the 500 lines after the burst were not slowed"


def test_a_script_that_hangs_up_at_once_has_all_its_moves_played(world):
    server = world.server("--rate", "2000")
    script = server.peer("script", "JOIN r color=both")
    watcher = server.peer(None, "WATCH r")
    script.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with stalled(server, 0):  # so that it has gone before the first line is read
        script.send(*["MOVE a1" + " " * 20, "UNDO"] * 1000, "h8")
        script.socket.close()
    heard = watcher.through("^AWAY script")
    equal((heard.count("UNDONE 0"), heard[-3]), (1000, "MOVED 1 black h8"))


def test_a_long_script_is_read_ahead_so_that_hanging_up_loses_nothing(world):
    server = world.server("--rate", "1000")
    script = server.peer("script", "JOIN r color=both")
    watcher = server.peer(None, "WATCH r")
    script.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    script.send(*["MOVE a1", "UNDO"] * 500, *["MOVE a1" + " " * 1000, "UNDO"] * 700, "h8")
    until(lambda: unsent_bytes(script.socket) == 0, lambda: "the server does not read on")
    script.socket.close()
    heard = watcher.through("^AWAY script")
    equal((heard.count("UNDONE 0"), heard[-3]), (1200, "MOVED 1 black h8"))


def test_the_soft_file_limit_is_raised(world):
    server = world.server(wrapper=["sh", "-c", 'ulimit -S -n 64; exec "$@"', "sh"])
    soft, hard = re.search(r"open files +(\d+) +(\d+)", server.proc("limits")).groups()
    equal(soft, hard)


def test_no_secret_is_logged_and_tokens_differ(world):
    world.env["GOMOKU_PASSWORD"] = "pw-secret"
    server = world.server()
    server.peer().refused("AUTH wrong-secret", "bad-password")
    peers = [server.peer(None, "AUTH pw-secret", "JOIN r key=key-secret") for _ in "ab"]
    peers[0].ok("RESIGN")
    equal(world.run(world.gomoku, "join", server.address).returncode, 0)
    server.stop()
    told = server.errors.read_text() + "\n".join(server.heard + server.rest())
    contains(told, "game 1")
    assert all(re.fullmatch("[0-9a-f]{32}", peer.token) for peer in peers)
    assert peers[0].token != peers[1].token
    equal([text for text in ("secret", peers[0].token, peers[1].token) if text in told], [])
    assert "secret" not in world.run(world.gomokud, "--pasword=secret").stderr
