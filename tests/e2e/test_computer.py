"""JOIN bot=N: the computer in a server's seat, and what happens when its engine fails."""
import os
import pathlib
import signal

from harness import cases, contains, equal, field, until


def children(server):
    return server.proc(f"task/{server.process.pid}/children").split()


def lose_to_the_computer(peer):
    """Plays along the edge, and returns the OVER line."""
    for point in (f"{column}{row}" for row in (1, 15, 3, 13) for column in "acegikmo"):
        if peer.ok("WAIT")[-1] == "OK WAIT over":
            return next(line for line in reversed(peer.heard) if line.startswith("OVER"))
        peer.ask(point)


def gated_engine(world):
    """Each question is passed on only once the test has written a line to the gate."""
    gate = world.path("gate")
    os.mkfifo(gate)
    world.env["GOMOKU_ENGINE"] = world.script(
        "gated", f'exec 3<>{gate}; while read -r question; do echo "$question" >>{gate}.log; '
        f'read -r _ <&3; echo "$question" | {world.engine}; done')
    return world.cleanup.enter_context(open(gate, "r+b", buffering=0))


def questions(world, count):
    log = world.path("gate.log")
    return until(lambda: log.exists() and len(lines := log.read_text().splitlines()) >= count
                 and lines, lambda: "too few questions")


def test_a_game_a_rematch_and_the_end_of_the_room(world):
    server = world.server()
    alice = server.peer("alice")
    equal(alice.ok("JOIN demo bot=4")[:3], [
        "ROOM demo state=playing size=15 win=5 rule=freestyle opening=free time=none undo=ask "
        "bot=4 black=alice white=computer4",
        "START 1 black=alice white=computer4", "TURN alice black"])
    watcher = server.peer("carol", "WATCH demo")
    contains(lose_to_the_computer(alice), "OVER white line", "winner=computer4")
    server.peer("bob").refused("JOIN demo", "room-full")
    equal(alice.ok("REMATCH")[:2], ["OFFER rematch alice", "START 2 black=computer4 white=alice"])
    alice.expect("^MOVED 1 black")
    alice.ok("LEAVE")
    watcher.expect("^CLOSED demo")
    equal(alice.ok("LIST"), ["OK LIST 0"])
    equal(alice.ok("STANDINGS"), ["OK STANDINGS 0"])
    contains(alice.ok("GAMES alice")[0], "black=computer4", "bot=4")


def test_refusals_and_a_player_with_the_computers_name(world):
    server = world.server()
    peer = server.peer("Computer2")
    for options in "bot=0", "bot=9", "bot=x", "bot=2 color=both":
        peer.refused(f"JOIN {options}", "bad-argument")
    server.peer("alice", "JOIN people")
    peer.refused("JOIN people bot=2", "mismatch")
    contains(peer.ok("JOIN bot=2 color=white")[1], "black=engine2 white=Computer2")
    assert "ROOM room1" not in server.peer().ok("JOIN")[0]


def test_undo_is_granted_and_an_early_draw_is_not(world):
    alice = world.server().peer("alice", "JOIN bot=5", "h8", "WAIT")
    equal(alice.ok("DRAW"), ["OFFER draw alice", "DECLINED draw computer5", "OK DRAW"])
    equal(alice.ok("UNDO"), ["OFFER undo alice to=0", "UNDONE 0", "TURN alice black", "OK UNDO"])


HALF_FULL = "size=4 win=4 black_stones=a1,b2,c4,d3 white_stones=b1,c3,a2,d4"


@cases(1, 8)
def test_it_takes_a_draw_in_a_level_ending(world, level):
    peer = world.server().peer(None, f"JOIN bot={level} color=white {HALF_FULL}", "WAIT")
    contains(peer.ok("DRAW")[1], "OVER draw agreed")


@cases((50, HALF_FULL, 1, "OVER"), (51, HALF_FULL, 1, "DECLINED"), (-300, "", 10, "OVER"),
       (-299, "", 10, "DECLINED"), (-900, "", 9, "DECLINED"))
def test_its_answer_to_a_draw_follows_its_score(world, score, options, turns, answer):
    world.env["GOMOKU_ENGINE"] = world.script("fixed", f"""for at in c1 e1 g1 i1 k1 c3 e3 g3 i3 k3
        do read -r _; echo ANSWER {score} 0 - 0 $at; done; cat""")
    peer = world.server().peer(None, f"JOIN bot=8 {options}")
    for point in "a4 a6 a8 a10 a12 c6 c8 c10 c12 c14".split()[:turns]:
        peer.ok(point)
        peer.ok("WAIT")
    equal(peer.ok("DRAW")[1].split()[0], answer)


@cases("pro", "swap", "swap2", "soosyrv8", "taraguchi10")
def test_it_opens_under_every_rule(world, opening):
    alice = world.server().peer("alice", f"JOIN bot=3 rule=renju opening={opening} color=white",
                                "WAIT")
    turn = alice.ok("STATE")[-3]
    contains(turn, "TURN alice white", "can=")


def test_an_answer_for_a_position_that_has_changed_is_dropped(world):
    gate = gated_engine(world)
    alice = world.server("--max-engines", "1").peer(
        "alice", "JOIN bot=5 undo=free black_stones=a1,a2,a3,o1,o2,o3", "a4")
    questions(world, 1)
    alice.ok("UNDO")
    alice.ok("o4")
    gate.write(b"\n\n")
    equal(alice.expect("^MOVED 2"), "MOVED 2 white o5")


def test_the_pool_is_bounded_and_other_rooms_play_on(world):
    gate = gated_engine(world)
    server = world.server("--max-engines", "2")
    players = [server.peer(f"p{i}", "JOIN bot=1", "h8") for i in range(5)]
    questions(world, 2)
    alice, bob = server.pair()
    alice.ok("h8")
    bob.expect("^MOVED 1")
    equal(len(children(server)), 2)
    for child in children(server):
        held = {os.readlink(fd) for fd in pathlib.Path(f"/proc/{child}/fd").iterdir()}
        equal(len([name for name in held if name.startswith("socket")]), 1)
    gate.write(b"\n" * 15)
    for player in players:
        player.expect("^MOVED 2 white")


@cases("exit 1", "read -r _; echo nonsense; exec cat", "exec yes",
       "while read -r _; do echo ANSWER 0 0 - 0 a4; done")
def test_an_engine_that_always_fails_holds_nobody_up(world, script):
    world.env["GOMOKU_ENGINE"] = world.script("broken", script)
    server = world.server("--quiet")
    alice = server.peer("alice", "JOIN bot=8 black_stones=a1,a2,a3", "a4")
    contains("\n".join(alice.through("^MOVED 2")), "engine has failed", "MOVED 2 white a5")
    contains(server.errors.read_text(), "no engine answers")


@cases(signal.SIGKILL, signal.SIGSTOP)
def test_a_crashed_or_hung_engine_is_replaced_and_costs_no_clock(world, number):
    server = world.server()
    alice = server.peer("alice", "JOIN bot=4", "h8", "WAIT", "RESIGN", "LEAVE")
    [engine] = children(server)
    os.kill(int(engine), number)
    alice.ok("JOIN bot=4 time=0.01+600 color=white")
    lines = alice.through("^TURN alice")
    equal(lines[0][:13], "MOVED 1 black")
    assert int(field(lines[-1], "black_ms")) >= 600_300, lines
    assert engine not in children(server)


def test_its_game_goes_on_after_a_kill_in_its_turn(world):
    gated_engine(world)
    database = str(world.path("games.db"))
    server = world.server("--db", database)
    alice = server.peer("alice", "JOIN demo bot=6 time=5+0", "h8")
    questions(world, 1)
    [engine] = children(server)
    server.stop(signal.SIGKILL)
    stat = pathlib.Path(f"/proc/{engine}/stat")
    until(lambda: world.run("cat", stat).stdout.split()[2:3] in ([], ["Z"]), lambda: "an orphan")
    del world.env["GOMOKU_ENGINE"]
    back = world.server("--db", database).peer(None, f"RESUME {alice.token}", "WAIT")
    state = back.ok("STATE")
    contains(state[0], "bot=6 black=alice white=computer6")
    assert "away" not in state[0]
    contains(state[3], "MOVED 2 white")


def test_a_server_without_the_engine_says_so_and_finds_it_on_the_path(world):
    world.gomokud = world.install(world.gomokud, "gomokud")
    world.env["GOMOKU_ENGINE"] = str(world.path("missing"))
    contains(world.server().peer().refused("JOIN bot=1", "not-allowed"), "pbrain-gomoku")
    del world.env["GOMOKU_ENGINE"]
    world.env["PATH"] += f":{world.build}"
    world.server().peer(None, "JOIN bot=1", "h8").expect("^MOVED 2")
