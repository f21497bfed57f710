"""REVIEW: the server's reviews of finished games."""
import signal

from harness import cases, contains, equal, field, play, until

# Black could have made five at move 9, and White then wins.
MISSED_FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5"


def finished(server, moves=MISSED_FIVE, options="", names=("alice", "bob")):
    black, white = (server.peer(name, f"JOIN {names[0]} {options}") for name in names)
    play(black, white, moves)
    black.events()
    return black, white


def held_engine(world):
    """Logs each question, and answers one for each line that the test writes to the pipe."""
    equal(world.run("mkfifo", world.path("go")).returncode, 0)
    world.env["GOMOKU_ENGINE"] = world.script("held", f"""while read -r line; do
        echo "$line" >>{world.path('asked')}; read -r _ <&3; echo ANSWER 0 0 - 0 o1
        done 3<>{world.path('go')}""")
    return world.cleanup.enter_context(open(world.path("go"), "r+b", buffering=0))


def test_a_script_gets_a_review_that_is_then_kept(world):
    flags = ["--db", str(world.path("games.db"))]
    server = world.server(*flags)
    alice, _ = finished(server)
    alice.send("REVIEW 1", "WAIT review")
    lines = [line for line in alice.through("^OK WAIT review") if not line.startswith("OK")]
    equal([field(line, "after") for line in lines[:-1]], [str(n) for n in range(10, -1, -1)])
    contains(lines[2], "after=8 chances=100", "fault=missed-win win=")
    assert field(lines[2], "best") in ("g8", "l8")
    equal(lines[-1], "REVIEWED 1 loser=black losing_move=9")
    server.stop(signal.SIGKILL)
    world.env["GOMOKU_ENGINE"] = world.script("broken", "exit 1")
    equal(world.server(*flags).peer().ok("REVIEW 1"), [*lines, "OK REVIEW 1"])


def test_a_private_game_needs_its_key(world):
    server = world.server()
    alice, _ = finished(server, options="key=plum")
    alice.refused("REVIEW 1", "bad-key")
    alice.refused("REVIEW 2", "no-game")
    alice.ok("REVIEW 1 key=plum")


def test_none_for_someone_who_plays_against_a_person(world):
    go = held_engine(world)
    server = world.server()
    alice, bob = finished(server)
    alice.ok("REVIEW 1")
    play(alice, bob, "REMATCH REMATCH")
    go.write(b"\n")
    equal(alice.expect("^(JUDGED|REVIEWED)"), "REVIEWED 1 stopped=playing")
    alice.refused("REVIEW 1", "not-allowed")
    server.peer("cai", "JOIN bot=1 color=black", "REVIEW 1")


def test_two_readers_share_a_review_and_it_ends_when_nobody_waits(world):
    go = held_engine(world)
    server = world.server("--max-engines", "1")
    alice, bob = finished(server)
    alice.ok("REVIEW 1")
    go.write(b"\n")
    alice.expect("^JUDGED 1 after=9")
    contains(bob.ok("REVIEW 1")[-2], "JUDGED 1 after=9")
    alice.quit()
    go.write(b"\n")
    bob.expect("^JUDGED 1 after=8")
    bob.ok("REVIEW off")
    equal(bob.ok("WAIT review"), ["OK WAIT review"])
    equal(len([line for line in bob.ok("REVIEW 1") if line.startswith("JUDGED")]), 1)


def test_the_computers_move_goes_first_and_addresses_take_turns(world):
    go = held_engine(world)
    server = world.server("--max-engines", "1")
    for number in range(4):
        finished(server, names=(f"b{number}", f"w{number}"))
    for number in 1, 2, 3:
        server.peer(None, f"REVIEW {number}")
    other = server.peer(None, "REVIEW 4", source="127.0.0.2")
    player = server.peer("cai", "JOIN bot=1 color=white")
    go.write(b"\n" * 2)
    player.expect("^MOVED 1")
    go.write(b"\n" * 7)
    other.expect("^JUDGED 4 after=7")


def test_a_broken_engine_stops_the_review(world):
    world.env["GOMOKU_ENGINE"] = world.script("broken", "exit 1")
    alice, _ = finished(world.server())
    alice.ok("REVIEW 1")
    equal(alice.expect("^REVIEWED"), "REVIEWED 1 stopped=engine")


def test_an_address_can_wait_for_only_so_many(world):
    held_engine(world)
    server = world.server()
    server.peer("ann", "JOIN color=both", *["h8", "RESIGN", "REMATCH"] * 17)
    readers = [server.peer(None, f"REVIEW {number}") for number in [1, *range(1, 17)]]
    server.peer().refused("REVIEW 17", "busy")
    readers[1].refused("REVIEW 17", "busy")  # the review that it shares would go on
    readers[1].ok("REVIEW 1")
    readers[2].ok("REVIEW 17")
    server.peer(None, "REVIEW 2", source="127.0.0.2")


def test_reviews_leave_an_engine_free_for_the_computers_moves(world):
    held_engine(world)
    server = world.server("--max-engines", "2")
    for number in 1, 2:
        finished(server, names=(f"b{number}", f"w{number}"))
        server.peer(None, f"REVIEW {number}")
    server.peer("cai", "JOIN bot=1 color=white")
    asked = world.path("asked")
    asked.touch()
    until(lambda: asked.read_text().count("\n") >= 2, asked.read_text)
    equal(sorted(field(line, "level") for line in asked.read_text().splitlines()[:2]), ["1", "8"])


@cases("under way", "kept")
def test_asking_for_another_review_ends_the_first(world, other):
    go = held_engine(world)
    server = world.server("--max-engines", "1")
    server.peer("cai", "JOIN color=both", *["h8", "RESIGN", "REMATCH"] * 2)
    ann = server.peer("ann")
    if other == "kept":
        go.write(b"\n" * 2)
        ann.send("REVIEW 2")
        ann.expect("^REVIEWED 2")
    ann.ok("REVIEW 1")
    ann.ok("REVIEW 2")
    go.write(b"\n" * 5)
    ann.send("WAIT review")
    equal([line for line in ann.through("^OK WAIT review") if line.startswith("JUDGED 1")], [])
