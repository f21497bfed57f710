"""Undo, draw, rematch, and what WAIT makes of them."""
from harness import cases, equal, play


def start_waiting(peer, command="WAIT"):
    """Both lines arrive together, so the server holds the WAIT before it hears anyone else."""
    peer.send("PING", command)
    peer.reply()


def test_an_undo_takes_back_the_reply_too(world):
    alice, bob = world.server().pair()
    alice.refused("UNDO", "not-allowed")
    play(alice, bob, "h8 i9")
    equal(alice.ok("UNDO")[-2], "OFFER undo alice to=0")
    equal(bob.ok("ACCEPT")[-3:], ["UNDONE 0", "TURN alice black", "OK ACCEPT"])
    alice.ok("i9")


@cases("accept-first", "move-first")
def test_an_undo_races_a_move_and_all_agree(world, order):
    server = world.server()
    alice, bob = server.pair()
    carol = server.peer("carol", "WATCH demo")
    play(alice, bob, "h8 i9")
    alice.ok("UNDO")
    if order == "accept-first":
        bob.ok("ACCEPT undo")
        alice.refused("j10 n=3", "stale")
    else:
        alice.ok("j10 n=3")
        bob.refused("ACCEPT undo", "no-offer")
    for peer in alice, bob, carol:
        peer.events()
    state = alice.ok("STATE")
    equal(sum(line.startswith("MOVED") for line in state), 0 if order == "accept-first" else 3)
    equal([bob.ok("STATE"), carol.ok("STATE")], [state, state])


def test_undo_policies(world):
    alice, bob = world.server().pair("undo=free")
    alice.ok("h8")
    equal(alice.ok("UNDO"), ["UNDONE 0", "TURN alice black", "OK UNDO"])
    alice, bob = world.server().pair("undo=off")
    alice.ok("h8")
    alice.refused("UNDO", "not-allowed")


def test_one_offer_at_a_time(world):
    alice, bob = world.server().pair()
    play(alice, bob, "h8 i9")
    alice.ok("DRAW")
    equal(alice.ok("DRAW"), ["OK DRAW"])
    alice.refused("UNDO", "not-allowed")
    alice.refused("ACCEPT", "no-offer")
    bob.refused("UNDO", "not-allowed")
    bob.refused("ACCEPT undo", "no-offer")
    bob.refused("REMATCH", "not-allowed")
    equal(bob.ok("DECLINE"), ["DECLINED draw bob", "OK DECLINE"])
    bob.ok("UNDO")


def test_a_draw_offer_outlives_ones_own_move_only(world):
    alice, bob = world.server().pair()
    alice.ok("DRAW")
    alice.ok("h8")
    assert "OFFER draw alice" in alice.ok("STATE")
    bob.ok("i9")
    bob.refused("ACCEPT", "no-offer")
    bob.ok("DRAW")
    equal(alice.ok("DRAW")[-3:-1], ["OVER draw agreed game=1 winner=-",
                                    "SCORE alice 0 bob 0 draws=1"])


def test_the_tally_follows_the_players_through_rematches(world):
    alice, bob = world.server().pair()
    bob.ok("RESIGN")
    bob.ok("REMATCH")
    equal(alice.ok("ACCEPT rematch")[-3:-1], ["START 2 black=bob white=alice", "TURN bob black"])
    equal(bob.ok("RESIGN")[-3:-1], ["OVER white resign game=2 winner=alice",
                                    "SCORE alice 2 bob 0 draws=0"])


def test_offers_release_no_wait_but_the_end_does(world):
    alice, bob = world.server().pair()
    start_waiting(bob)
    alice.ok("DRAW")
    alice.ok("RESIGN")
    equal([line.split()[0] for line in bob.reply()], ["OFFER", "OVER", "SCORE", "OK"])
    equal(bob.heard[-1], "OK WAIT over")


@cases(("REMATCH", "OK WAIT turn"), ("DECLINE", "OK WAIT over"), ("QUIT", "OK WAIT over"),
       ("LEAVE", "OK WAIT over"))
def test_wait_follows_ones_own_rematch_offer(world, answer, expected):
    alice, bob = world.server().pair()
    bob.ok("RESIGN")
    bob.ok("REMATCH")
    start_waiting(bob)
    equal(alice.ok("WAIT")[-1], "OK WAIT over")
    alice.ok(answer)
    heard = bob.reply()
    assert len(heard) > 1, "the WAIT was not held"
    equal(heard[-1], expected)


def test_a_rematch_offer_to_someone_away_lapses(world):
    server = world.server()
    alice, bob = server.pair()
    bob.ok("RESIGN")
    bob.quit()
    alice.ok("REMATCH")
    equal(alice.ok("WAIT"), ["OK WAIT over"])
    server.peer(None, f"RESUME {bob.token}").refused("ACCEPT", "no-offer")


def test_a_numbered_move_is_safe_to_repeat(world):
    alice, bob = world.server().pair("size=3")
    play(alice, bob, "a1 b1 a2 b2")
    alice.events()
    equal(alice.ok("a1 n=1"), ["OK MOVE a1"])
    for command in "b1 n=2", "a3 n=1", "a3 n=6":
        alice.refused(command, "stale")
    alice.ok("a3 n=5")
    bob.ok("LEAVE")
    equal(alice.ok("a3 n=5"), ["LEFT bob", "OK MOVE a3"])
    alice.refused("c3 n=5", "not-playing")
