"""Renju and caro."""
from harness import cases, contains, equal, field, play
from terminal import Terminal


def position(world, black, white="", options="rule=renju"):
    """One connection in a set-up position, and its TURN line."""
    peer = world.server().peer("ann")
    stones = [text.replace(" ", ",") or "-" for text in (black, white)]
    turn = peer.ok(f"JOIN color=both {options} black_stones={stones[0]} white_stones={stones[1]}")
    return peer, turn[-2]


@cases(("three", "f8 g8 h6 h7", "h8", "double three: f8,g8,h8 and h6,h7,h8"),
       ("split-three", "e8 g8 h5 h6", "h8", "double three: e8,g8,h8 and h5,h6,h8"),
       ("four", "e8 f8 g8 h5 h6 h7", "h8", "double four: e8,f8,g8,h8 and h5,h6,h7,h8"),
       ("one-line-a", "e8 g8 i8 k8", "h8", "double four: e8,g8,h8,i8 and g8,h8,i8,k8"),
       ("one-line-b", "d8 e8 g8 j8 k8", "h8", "double four: d8,e8,g8,h8 and g8,h8,j8,k8"),
       ("one-line-c", "d8 e8 f8 j8 k8 l8", "h8", "double four: d8,e8,f8,h8 and h8,j8,k8,l8"),
       ("overline", "c8 d8 e8 g8 h8", "f8", "overline: c8,d8,e8,f8,g8,h8"),
       ("four-and-threes", "e8 f8 g8 h6 h7 f6 g7", "h8", "double three: h6,h7,h8 and f6,g7,h8"))
def test_a_ban_is_listed_and_explained(world, _, black, point, words):
    peer, turn = position(world, black)
    assert point in field(turn, "forbidden").split(","), turn
    contains(peer.refused(point, "forbidden"), words)


@cases(("closed-three", "f8 g8 h6 h7", "d8 j8", "h8"),
       ("four-and-three", "e8 f8 g8 h6 h7", "", "h8"),
       ("edge", "a8 b8 c6 c7", "", "c8"),
       ("three-to-overline", "f8 g8 h6 h7 c8 k8", "", "h8"),
       ("four-to-overline", "c8 e8 f8 g8 h5 h6 h7", "i8", "h8"),
       ("straight-four-point-is-five", "e5 g5 f4 h7 h8 i7 j8", "", "h5"),
       ("straight-four-point-is-forbidden", "f8 g8 h6 h7 i5 i6 i7 i9 i10", "d8", "h8"))
def test_what_only_looks_like_a_ban(world, _, black, white, point):
    peer, turn = position(world, black, white)
    assert point not in field(turn, "forbidden").split(","), turn
    equal(peer.ok(point)[1], "TURN guest2 white")


def test_a_five_beats_any_ban(world):
    peer, _ = position(world, "d2 f3 g3 h3 i3 f4 g5 h6 i7")
    equal(field(peer.ok("e3")[1], "line"), "e3,f3,g3,h3,i3")


def test_white_has_no_bans_and_wins_with_an_overline(world):
    peer, _ = position(world, "", "c8 d8 e8 g8 h8", "rule=renju first=white")
    contains(peer.ok("f8")[1], "OVER white line")


def test_a_foul_can_lose(world):
    peer, turn = position(world, "f8 g8 h6 h7", options="rule=renju foul=lose")
    equal((field(peer.heard[-4], "foul"), field(turn, "forbidden")), ("lose", "h8"))
    equal(peer.ok("h8")[:2],
          ["MOVED 1 black h8", "OVER white forbidden game=1 winner=guest2 ban=double-three"])


def test_passes(world):
    alice, bob = world.server().pair("rule=renju undo=free")
    equal(alice.heard[-1], "TURN alice black forbidden=-")
    alice.ok("a1")  # renju alone does not ask for the centre
    contains(bob.refused("PASS", "not-allowed"), "first three moves")
    equal(play(bob, alice, "a2 a3 PASS")[-3:],
          ["MOVED 4 white pass", "TURN alice black forbidden=-", "OK PASS"])
    equal(bob.ok("PASS n=4"), ["OK PASS"])
    play(bob, bob, "UNDO b2")
    equal(play(alice, bob, "PASS c3 PASS PASS")[-3], "OVER draw passes game=1 winner=-")
    alice, bob = world.server().pair()
    play(alice, bob, "a1 a2 a3")
    contains(bob.refused("PASS", "not-allowed"), "only renju")


@cases(("open", "d8 e8 f8 g8", "", "h8", True), ("one-end", "d8 e8 f8 g8", "c8", "h8", True),
       ("both-ends", "d8 e8 f8 g8", "c8 i8", "h8", False),
       ("a-gap-away", "d8 e8 f8 g8", "c8 j8", "h8", True),
       ("edge", "a8 b8 c8 d8", "f8", "e8", True), ("overline", "c8 d8 e8 g8 h8", "", "f8", False))
def test_caro(world, _, black, white, point, wins):
    peer, _ = position(world, black, white, "rule=caro")
    equal(peer.ok(point)[1].startswith("OVER black line"), wins)


def test_combinations_that_make_no_sense(world):
    peer = world.server().peer()
    for options, reason in [
            ("rule=renju win=3", "five in a row"), ("rule=renju size=4", "five in a row"),
            ("rule=caro win=6", "five in a row"), ("foul=lose", "only renju"),
            ("opening=pro size=20", "odd size"), ("opening=longpro size=7", "size=9"),
            ("opening=swap2 win=3", "win=5"), ("opening=swap black_stones=h8", "empty board"),
            ("opening=pro first=white", "starts with Black")]:
        contains(peer.refused(f"JOIN {options}", "bad-argument"), reason)


def test_the_client_marks_forbidden_points_and_says_why(world):
    flags = ["local", "--rule", "renju", "--black-stones", "f8,g8,h6,h7"]
    terminal = Terminal(world, *flags)
    equal(terminal.around("h8", terminal.wait("Move 1", "renju"))[1], "!")
    terminal.click("h8")
    terminal.wait("double three: f8,g8,h8 and h6,h7,h8")
    output = world.run(world.gomoku, *flags, "--foul", "lose", stdin="pass\na1\nh8\n").stdout
    contains(output, "Forbidden for Black (!): h8", "passes", "played a double three")
