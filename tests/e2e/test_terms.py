"""REMATCH on other terms, ABORT and PEEK."""
import signal

from harness import cases, contains, equal, field, play

RENJU = "size=9 win=5 rule=renju opening=free time=none undo=off"


def after_a_game(server, options=""):
    """alice has won it."""
    alice, bob = server.pair(options)
    bob.ok("RESIGN")
    alice.events()
    return alice, bob


def test_other_terms_keep_the_rest_the_tally_and_a_restart(world):
    flags = "--db", str(world.path("games.db"))
    server = world.server(*flags)
    alice, bob = after_a_game(server, "size=9 undo=off key=plum")
    equal(alice.ok("REMATCH rule=renju"), [f"OFFER terms alice {RENJU}", "OK REMATCH"])
    equal(alice.ok("REMATCH rule=renju"), ["OK REMATCH"])
    contains(bob.ok("STATE"), f"OFFER terms alice {RENJU}")
    for command in "ACCEPT", "ACCEPT rematch":
        contains(bob.refused(command, "no-offer"), "ACCEPT terms")
    equal(bob.ok("ACCEPT terms")[:2], [f"ROOM demo state=playing {RENJU} black=bob white=alice",
                                       "START 2 black=bob white=alice"])
    bob.ok("e5")
    server.stop(signal.SIGKILL)
    server = world.server(*flags)
    state = "\n".join(server.peer().ok(f"RESUME {alice.token}"))
    contains(state, RENJU, "MOVED 1 black e5", "SCORE alice 1 bob 0")
    equal(field(server.peer().ok("GAMES key=plum")[0], "rule"), "freestyle")
    server.peer().refused("WATCH demo", "bad-key")


@cases(("size=3", "size=15", "size=15 win=5 "), ("size=9 win=4", "size=15", "size=15 win=4 "),
       ("rule=renju foul=lose", "rule=caro", "rule=caro"),
       ("rule=renju foul=lose", "size=9", "foul=lose"),
       ("black_stones=a1 first=white", "black_stones=-", "undo=ask first=white"))
def test_what_carries_over(world, options, changes, expected):
    alice, _ = after_a_game(world.server(), options)
    contains(alice.ok(f"REMATCH {changes}")[0], expected)


@cases("key=x", "color=white", "bot=1", "size=99", "size=4 rule=renju", "size=5", "new=yes", "x")
def test_terms_that_are_refused(world, changes):
    alice, bob = after_a_game(world.server(), "black_stones=h8")
    alice.refused(f"REMATCH {changes}", "bad-argument")
    equal(bob.events(), [])


def test_one_offer_of_a_game_replaces_another(world):
    alice, bob = after_a_game(world.server())
    equal(alice.ok("REMATCH size=15")[0], "OFFER rematch alice")
    bob.ok("REMATCH size=9")
    equal([line[:20] for line in alice.events()], ["DECLINED rematch bob", "OFFER terms bob size"])
    equal(alice.ok("REMATCH"), ["OFFER rematch alice", "OK REMATCH"])
    bob.refused("ACCEPT terms", "no-offer")
    equal(bob.ok("REMATCH")[0], "START 2 black=bob white=alice")


@cases(("ACCEPT terms", "OK WAIT turn"), ("DECLINE", "OK WAIT over"), ("REMATCH", "OK WAIT over"))
def test_wait_follows_ones_own_terms(world, answer, expected):
    alice, bob = after_a_game(world.server())
    bob.send("REMATCH size=9", "WAIT")
    bob.reply()
    alice.ok(answer)
    heard = bob.reply()
    equal((heard[-1], len(heard) > 1), (expected, True))


def test_alone_or_against_the_computer_terms_hold_at_once(world):
    server = world.server()
    both = server.peer("ann", "JOIN color=both", "RESIGN")
    equal(field(both.ok("REMATCH size=9")[0], "size"), "9")
    solo = server.peer("ben", "JOIN bot=1", "RESIGN")
    contains(solo.ok("REMATCH bot=2"), "START 4 black=computer2 white=ben")
    contains(solo.ok("RESIGN"), "SCORE ben 0 computer2 2 draws=0")


def test_an_aborted_game_counts_nowhere(world):
    alice, bob = world.server().pair()
    alice.ok("h8")
    equal(bob.ok("ABORT")[-3:-1], ["OVER draw aborted game=1 winner=-",
                                   "SCORE alice 0 bob 0 draws=0"])
    bob.refused("ABORT", "not-playing")
    equal(bob.ok("STANDINGS") + bob.ok("GAMES"), ["OK STANDINGS 0", "OK GAMES 0"])
    alice.ok("REMATCH")
    bob.ok("REMATCH")
    play(bob, alice, "h8 i9")
    bob.refused("ABORT", "not-allowed")


def test_a_peek_enters_nothing_and_tells_nobody(world):
    server = world.server()
    alice, bob = server.pair("key=plum")
    alice.ok("h8")
    carol = server.peer("carol")
    equal(carol.ok("PEEK DEMO key=plum"), alice.ok("STATE")[:-1] + ["OK PEEK demo"])
    contains("\n".join(carol.heard), "[X]")
    for command, code in [("STATE", "not-in-room"), ("PEEK demo", "bad-key"), ("PEEK x", "no-room"),
                          ("PEEK demo key=x", "bad-key"), ("PEEK", "bad-argument"),
                          ("PEEK demo for=bob", "bad-argument")]:
        carol.refused(command, code)
    equal(alice.events(), [])
    carol.ok("JOIN own")
    carol.ok("DETAILS")
    equal(carol.ok("PEEK demo key=plum")[0], "PEEKING demo")


def test_since_leaves_out_what_ended_before(world):
    alice, _ = after_a_game(world.server())
    ended = int(field(alice.ok("GAMES")[0], "ended"))
    for since, games, names in (0, 1, 2), (ended, 1, 2), (ended + 1, 0, 0):
        equal(alice.ok(f"GAMES alice since={since}")[-1], f"OK GAMES {games}")
        equal(alice.ok(f"STANDINGS since={since} page=1")[-1], f"OK STANDINGS {names}")
    for command in ("GAMES since=x", "GAMES since=1 since=2", "STANDINGS since=-1",
                    "RECORD 1 since=1"):
        alice.refused(command, "bad-argument")


def test_asking_an_away_player_for_a_rematch_declines_their_terms_aloud(world):
    alice, bob = world.server().pair()
    alice.ok("RESIGN")
    bob.ok("REMATCH size=9")
    bob.quit()
    alice.expect("^AWAY")
    equal(alice.ok("REMATCH"), ["DECLINED terms alice", "OK REMATCH"])
