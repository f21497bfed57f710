"""What the server makes of the bytes that it is sent."""
import re
import socket

from harness import cases, contains, equal, until


@cases(("lf", b"NAME x\nPING\n"), ("crlf", b"NAME x\r\nPING\r\n"), ("cr", b"NAME x\rPING\r"),
       ("cr-nul", b"NAME x\r\0PING\r\0"), ("bom", b"\xef\xbb\xbfNAME x\nPING\n"),
       ("no-end", b"NAME x\nPING"), ("spaces", " \tNAME\u3000 x \t\n\u3000PING\n".encode()),
       ("comments", b"\n# \xce\xe5\nNAME x\n  \n  #PING\nPING\n"),
       ("full-width", "ｎａｍｅ x\nＰｉｎｇ\n".encode()),
       ("telnet", b"\xff\xfb\x1f\xff\xfb\x18NAME x\r\n\xff\xfa\x1f\0P\0\x18\xff\xf0PING\r\n"))
def test_line_forms(world, _, data):
    server = world.server()
    for piece in len(data), 1:
        peer = server.peer()
        for at in range(0, len(data), piece):
            peer.socket.sendall(data[at:at + piece])
            until(server.is_asleep, lambda: "the server stays busy")
        peer.socket.shutdown(socket.SHUT_WR)
        equal(peer.rest(), ["OK NAME x", "OK PING"])


def test_every_way_to_write_a_point(world):
    peer = world.server().peer("solo", "JOIN color=both")
    for typed in ["h8", "H8", "8 8", "8,8", "8, 8", "h 8", "(8,8)", "Ｈ８", "８，８", "（８、８）",
                  "move h8", "MOVE 8 8 n=1", "h8 N＝１", "MOVE (8, 8) n=1"]:
        equal(peer.ok(typed)[-1], "OK MOVE h8")
        peer.ok("UNDO")
    equal(peer.ok("9 1")[0], "MOVED 1 black i1")
    for typed in ["p1", "a16", "h0", "z99", "0 0 n=2"]:
        contains(peer.refused(typed, "off-board"), "a1 to o15")
    for typed in ["0 0", "-1 5", "99999999999999999999 1"]:
        contains(peer.refused(typed, "off-board"), "1 1 to 15 15")
    for typed in ["MOVE", "MOVE hh", "MOVE 88", "MOVE h8 n=0", "MOVE h8 x=1", "h8 n=2 n=2"]:
        peer.refused(typed, "bad-argument")
    for typed in ["88", "h", "h8 h9", "(8,8", "="]:
        peer.refused(typed, "unknown-command")


def test_bad_text_is_refused_and_never_relayed(world):
    alice, bob = world.server().pair()
    for data, cause in [(b"\xce\xe5\xd7\xd3", "not UTF-8"), (b"\xc0\xaf", "not UTF-8"),
                        (b"\xed\xa0\x80", "not UTF-8"), (b"\xff\xfe", "not UTF-8"),
                        (b"\x1b[2J", "control"), (b"a\0b", "control"), (b"\xc2\x9b", "control")]:
        alice.socket.sendall(b"SAY " + data + b"\n")
        assert re.match(f"ERR bad-text .*{cause}", alice.reply()[0]), alice.heard[-1]
    equal(bob.events(), [])


def test_chat_loses_the_characters_that_reverse_a_line(world):
    alice, bob = world.server().pair()
    for mark in "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069":
        alice.ok(f"SAY {mark}五{mark}子 שלום{mark}")
        alice.refused(f"SAY {mark} {mark}", "bad-text")
        equal(bob.events(), ["CHAT alice 五子 שלום"])


def test_chat_stays_as_typed_even_when_split(world):
    server = world.server()
    alice, bob = server.pair()
    data = "SAY 五子  Ｈ８ a=b #c\n".encode()
    alice.socket.sendall(data[:5])
    bob.events()
    alice.socket.sendall(data[5:])
    equal(alice.reply(), ["CHAT alice 五子  Ｈ８ a=b #c", "OK SAY"])
    equal(bob.events(), ["CHAT alice 五子  Ｈ８ a=b #c"])


def test_the_length_limit_is_exact(world):
    peer = world.server().peer()
    peer.ok("SAY " + "x" * 4092)
    peer.refused("SAY " + "x" * 4093, "too-long")
    equal(peer.ask("PING"), ["OK PING"])


def test_a_line_with_no_end_costs_one_error_and_no_memory(world):
    server = world.server()
    peer = server.peer()
    before = server.resident_kib()
    peer.socket.sendall(b"x" * 40_000_000)
    contains(peer.reply()[0], "ERR too-long")
    until(server.is_asleep, lambda: "the server stays busy")
    assert server.resident_kib() - before < 4000
    peer.send("")
    equal(peer.ask("PING"), ["OK PING"])


@cases(("get", "GET / HTTP/1.1"), ("long", "POST /" + "x" * 9000 + " HTTP/1.1"))
def test_a_browser_gets_no_seat(world, _, request):
    server = world.server()
    browser = server.peer()
    browser.send(request, "Host: localhost", "", "JOIN demo")
    equal([line for line in browser.rest() if line[0] != "#"], ["BYE abuse"])
    equal(server.peer().ok("LIST"), ["OK LIST 0"])


def test_names(world):
    server = world.server()
    peer = server.peer("Alice")
    for name in ["小明", "五" * 24, "ALICE", "Ünï-çödé"]:
        equal(peer.ok(f"NAME {name}"), [f"OK NAME {name}"])
    for name in ["", "-", "a b", "五" * 25, "a=b", "a＝b", "a,b", "a，b", "a#", "a＃", "a\u200b",
                 "a\u202eb", "a\u00a0b", "\u3164"]:
        peer.refused(f"NAME {name}", "bad-argument")
    peer.ok("NAME Alice")
    server.peer().refused("NAME aLICE", "name-taken")


def test_the_earliest_error_is_given(world):
    peer = world.server("--password", "open sesame").peer()
    peer.refused("FLY", "unknown-command")
    peer.refused("NAME", "auth-required")
    peer.refused("AUTH Open sesame", "bad-password")
    peer.ok("AUTH open sesame")
    peer.refused("MOVE nowhere", "bad-argument")
    peer.refused("z99", "not-in-room")
    peer.ok("JOIN demo")
    peer.refused("JOIN other size=2", "bad-argument")
    peer.refused("WATCH nothing", "in-room")
    peer.refused("z99 n=7", "not-playing")
    other = world.server().pair()[1]
    other.refused("z99 n=7", "stale")
    other.refused("z99", "not-your-turn")


def test_whoever_types_numbers_is_answered_in_numbers(world):
    alice, bob = world.server().pair("size=9 rule=renju black_stones=c5,d5,e3,e4")
    contains(alice.refused("5 5", "forbidden"), "play 5 5,", "3 5, 4 5, 5 5 and 5 3, 5 4, 5 5")
    for peer in alice, bob:
        peer.ok("BOARD on")
    equal(alice.ok("(1, 2)")[::2], ["MOVED 1 black a2", "OK MOVE a2"])
    contains(bob.refused("a2", "occupied"), "a2 already")
    numbers, letters = "#    1 2 3 4 5 6 7 8 9", "#    a b c d e f g h i"
    assert numbers in alice.heard and letters in bob.heard and numbers not in bob.heard
    bob.ok("i9")
    contains(alice.refused("1 2", "occupied"), "1 2 already")
    contains(alice.refused("a2", "occupied"), "a2 already")
    solo = world.server().peer(None, "JOIN color=both opening=pro")
    contains(solo.refused("1 1", "not-allowed"), "on 8 8")
