"""The client when its link, its server or its own process fails."""
import re
import signal
import time

from harness import NO_EXTRAS, Program, cases, contains, equal, field, need, play
from relay import Relay
from terminal import Terminal


def seated_client(world, server, address=None, *flags, options=""):
    """alice at a raw socket, who has played h8, and bob at a plain client."""
    alice = server.peer("alice", f"JOIN demo {options}")
    bob = world.client("join", address or server.address, "demo", "--name", "bob", *flags)
    alice.ok("WAIT")
    alice.ok("h8")
    bob.expect("Move 2: your turn")
    return alice, bob


def test_a_frozen_link_is_noticed_and_the_seat_regained(world):
    server = world.server()
    relay = Relay(world, server)
    alice, bob = seated_client(world, server, relay.address)
    relay.freeze()
    bob.expect("The connection is lost")
    bob.send("i9")
    bob.expect("Reconnected")
    equal(alice.raw_line(), "MOVED 2 white i9")


def test_a_move_whose_reply_was_lost_is_played_once(world):
    server = world.server()
    relay = Relay(world, server)
    alice, bob = seated_client(world, server, relay.address)
    relay.lose_replies()
    bob.send("i9", "j10")
    alice.ok("WAIT")
    alice.ok("a1")
    relay.cut()
    equal(alice.expect("^MOVED"), "MOVED 4 white j10")
    assert "already" not in bob.finish()[1]


def test_a_move_that_was_lost_is_not_played_into_another_position(world):
    server = world.server()
    relay = Relay(world, server)
    alice, bob = seated_client(world, server, relay.address, options="undo=free")
    relay.freeze()
    bob.send("h9")
    alice.ok("UNDO")
    alice.ok("c3")
    bob.expect("The position changed while you were offline")
    bob.send("d4")
    equal(alice.expect("^MOVED 2"), "MOVED 2 white d4")


def test_chat_is_told_once_whether_it_came_before_or_while_the_link_was_lost(world):
    server = world.server()
    relay = Relay(world, server)
    alice = server.peer("alice", "JOIN demo", "SAY anyone?")
    bob = Terminal(world, "join", relay.address, "demo", "--name", "bob")
    bob.wait("<alice> anyone?")
    alice.ok("SAY hello")
    bob.wait("<alice> hello")
    relay.freeze()
    alice.ok("SAY hello")
    alice.ok("SAY are you there?")
    relay.cut()
    screen = bob.wait("Reconnected", "are you there?")
    equal(re.findall("<alice> ([a-z]+)", screen), ["anyone", "hello", "hello", "are"])


def test_a_script_is_told_the_chat_that_it_missed_but_none_from_before_it_came(world):
    server = world.server()
    relay = Relay(world, server)
    alice = server.peer("alice", "JOIN demo", "SAY before")
    bob = world.client("join", relay.address, "demo")
    bob.expect("Move 1")
    for lines in range(3), range(3, 18), range(18, 20):
        alice.ok("SAY seen")
        bob.expect("<alice> seen")
        relay.freeze()
        for number in lines:
            alice.ok(f"SAY missed {number}")
        relay.cut()
        bob.expect("Reconnected")
    equal(re.findall("<alice> (?!seen)(.*)", bob.finish()[1]), [f"missed {n}" for n in range(20)])


@cases(signal.SIGKILL, signal.SIGTERM)
def test_players_and_watchers_ride_out_a_server_restart(world, number):
    flags = ["--db", str(world.path("db"))]
    server = world.server(*flags, host="127.0.0.9")  # no other test can take this port meanwhile
    alice, bob = seated_client(world, server)
    watcher = Terminal(world, "watch", server.address, "demo")
    watcher.wait("Move 2")
    server.stop(number)
    watcher.wait("The connection is lost")
    bob.send("i9")
    server = world.server(*flags, "--port", str(server.port), host=server.host)
    alice = server.peer(None, f"RESUME {alice.token}", "WAIT", "j10")
    watcher.wait("Move 4")
    bob.expect("Move 4: your turn")


def test_quitting_works_with_no_connection(world):
    server = world.server(host="127.0.0.10")
    terminal = Terminal(world, "join", server.address, "demo")
    terminal.wait("Waiting")
    server.stop(signal.SIGKILL)
    terminal.wait("The connection is lost")
    terminal.type("h8")
    terminal.wait("There is no connection")
    terminal.type("q")
    terminal.wait_exit(0)


def test_a_server_that_forgot_the_game_is_a_clear_failure(world):
    server = world.server(host="127.0.0.11")
    _, bob = seated_client(world, server)
    server.stop()
    world.server("--port", str(server.port), host=server.host)
    bob.rest()
    equal(bob.finish()[0], 1)
    contains(bob.errors.read_text(), "back without your game")


def test_joining_again_after_a_crash_returns_to_the_game(world):
    server = world.server()
    alice, bob = seated_client(world, server)
    seats = world.path(".local").glob("**/seats/*")
    equal([file.stat().st_mode & 0o777 for file in seats], [0o600])
    # A running client's seat is not for another client of the same user.
    contains(world.run(world.gomoku, "join", server.address, "demo").stderr, "both seats")
    bob.process.kill()
    equal(alice.expect("^AWAY"), "AWAY bob grace=600")
    bob = world.client("join", server.address)
    bob.send("i9")
    equal(alice.through("^MOVED"), ["BACK bob", "MOVED 2 white i9"])
    contains(bob.finish()[1], "back in your unfinished game", "the same command returns")

    alice.ok("LEAVE")
    done = world.run(world.gomoku, "join", server.address, "demo")
    contains(done.stdout, "Your last game", "Waiting for an opponent")
    equal(list(world.path(".local").glob("**/seats/*")), [])


def test_a_hosted_game_goes_on_after_the_host_crashes(world):
    command = ["host", "--listen", "127.0.0.12", *NO_EXTRAS, "--port"]
    host = world.client(*command, "0")
    address = host.expect("gomoku join").split()[-1]
    guest = world.client("join", address, "--name", "gus")
    host.send("h8")
    guest.expect("Move 2: your turn")
    host.process.kill()
    guest.expect("The connection is lost")
    world.wait_for_orphans()
    host = world.client(*command, address.split(":")[1])
    guest.send("i9")
    host.expect("Move 3: your turn")


def test_a_guest_keeps_the_last_position_when_the_host_goes_home(world):
    host = world.client("host", "--listen", "127.0.0.13", "--port", "0", *NO_EXTRAS)
    guest = Terminal(world, "join", host.expect("gomoku join").split()[-1], "--name", "gus")
    host.send("h8", "resign", "n")
    guest.wait("gus wins", "The server has closed", "[X]")
    guest.type("q")
    contains(guest.wait_exit(0), "gus 1")


def test_local_games_run_side_by_side_and_each_can_be_continued(world):
    world.server(default_db=True)
    games = [world.client("local", "--name", "ann", "--size", size) for size in ("9", "11")]
    for game in games:
        game.send("a1")
        game.expect("Move 2")
    games[0].process.kill()
    contains(games[1].finish()[1], "gomoku local --continue")
    world.wait_for_orphans()

    fresh = world.run(world.gomoku, "local", "--name", "ann", stdin="board\n").stdout
    contains(fresh, "Move 1", "Type continue")
    done = world.run(world.gomoku, "local", "--continue", "--size", "9", stdin="b1\nresign\n")
    contains(done.stdout, "9x9", "2. Player2 (O) plays b1")
    done = world.run(world.gomoku, "local", stdin="continue\nb1\nresign\n")
    contains(done.stdout, "11x11", "2. Player2 (O) plays b1")
    contains(world.run(world.gomoku, "local", "--continue").stderr, "no such unfinished game")


def test_a_saved_local_games_clock_waits_for_it(world):
    flags = ["local", "--db", str(world.path("db")), "--name"]
    world.run(world.gomoku, *flags, "ann", "--time", "0.03+0", stdin="h8\ni9\n")
    other = world.client(*flags, "cai", "--time", "0.04+0")
    other.expect("cai ran out of time")
    other.send("continue")
    contains(other.expect("^Clocks: ann"), "ann 0:01")


def test_the_latest_unfinished_game_can_be_continued_beside_a_fresh_one(world):
    world.run(world.gomoku, "local", stdin="h8\n")
    fresh = world.client("local")
    fresh.expect("Type continue")
    contains(world.run(world.gomoku, "local", "--continue").stdout, "Move 2")
    fresh.process.kill()
    contains(world.run(world.gomoku, "local", "--continue").stdout, "Move 2")


def test_a_host_finds_its_game_in_whichever_file_it_is(world):
    command = ["host", "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS]
    first = world.client(*command)
    first.expect("gomoku join")
    second = world.client(*command)
    world.dial(second.expect("gomoku join").split()[-1]).ok("JOIN")
    second.send("h8")
    second.expect("Move 2")
    equal([first.finish()[0], second.finish()[0]], [0, 0])
    contains(world.run(world.gomoku, *command).stdout, "Move 2", "back in your unfinished game")


def test_each_of_two_stopped_clients_gets_its_own_seat_back(world):
    server = world.server()
    commands = [["join", server.address, "demo", "--color", color] for color in ("black", "white")]
    clients = [world.client(*command) for command in commands]
    for client in clients:
        client.expect("Move 1")
    for client in clients:
        client.process.kill()
        client.process.wait()
    contains(world.run(world.gomoku, *commands[0]).stdout, "your turn")
    contains(world.run(world.gomoku, "join", server.address, "--key", "k").stdout, "Waiting")


def test_local_works_with_nowhere_to_save(world):
    done = world.run("env", "-u", "HOME", world.gomoku, "local", stdin="h8\n")
    equal(done.returncode, 0)
    contains(done.stdout, "This game is not saved", "plays h8")


def test_the_opponent_sees_who_is_away_and_a_countdown(world):
    server = world.server("--grace", "90")
    alice = server.peer("alice", "JOIN demo")
    bob = Terminal(world, "join", server.address, "demo", "--name", "bob")
    alice.ok("WAIT")
    alice.socket.close()
    bob.wait("alice is away", "1:30", "(away)")
    bob.wait_until(lambda screen: re.search(r"1:(2[0-8]|1\d) left to return", screen), "a count")
    server.peer(None, f"RESUME {alice.token}", "RESIGN", "QUIT")
    bob.wait("type new")
    bob.type("new")
    bob.wait("Lobby of", "alice is away")


def test_the_clock_ticks_and_a_flag_falls_with_nobody_moving(world):
    terminal = Terminal(world, "local", "--name", "ann", "--time", "0.05+0")
    terminal.wait_until(lambda screen: re.search(r"X  0:0[01]\.\d ann", screen), "a running clock")
    terminal.wait("Player2 wins: ann ran out of time", "0:00.0 ann", "0:03.0 Player2")


def test_with_half_a_second_each_way_the_clock_promises_no_more_than_the_server_gives(world):
    server = world.server()
    relay = Relay(world, server, delay=0.5)
    alice = server.peer("alice", "JOIN demo time=1+0")
    bob = world.client("join", relay.address, "demo", "--name", "bob")
    bob.expect("Move 1")
    began = time.monotonic()
    alice.ok("h8")
    shown = float(re.search(r"bob 0:(\d\d)", bob.expect("^Clocks"))[1])
    seen_after = time.monotonic() - began
    bob.send("i9")
    left = int(field(alice.expect("^TURN alice"), "white_ms")) / 1000
    # Whatever the move took beyond the relay's delay is this machine's slowness, not the link's.
    slack = max(0, time.monotonic() - began - 1.0)
    assert seen_after >= 0.5 and 55 <= shown <= left + slack + 0.05, (shown, left, slack)


def test_a_game_between_two_hosts_through_loss_and_a_partition(world):
    need("nft")
    here, there = world.linked_namespaces()

    def drop(tenths):
        rules = ("flush ruleset; table inet lan { chain in { type filter hook input priority 0; "
                 f"iifname lan0 numgen inc mod 10 <= {tenths - 1} drop; }}; }}")
        for inside in here, there:
            done = world.run(*inside, "nft", rules)
            equal((done.returncode, done.stderr), (0, ""))

    server = world.server(host="10.9.0.1", wrapper=here)
    ann, ben = [Program(world, [*inside, world.gomoku, "join", server.address, "demo", "--name",
                                name, "--color", color])
                for inside, name, color in [(here, "ann", "black"), (there, "ben", "white")]]
    ben.expect("Move 1")
    drop(2)
    ann.send("h8", "h9", "h10", "h11", "h12")
    ben.send("a1", "a2")
    ben.expect("Move 6")
    drop(10)
    ben.send("a3", "a4")
    ben.expect("The connection is lost")
    drop(2)
    for client in ann, ben:
        client.expect("ann wins with 5 in a row, on move 9")


def test_an_answer_is_not_given_to_a_question_that_has_changed(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    bob = Terminal(world, "join", server.address, "demo")
    play(alice, alice, "WAIT DRAW")
    bob.wait("offers a draw")
    bob.keys("n")
    bob.wait("> n")
    alice.ok("RESIGN")
    bob.wait("Play again?")
    bob.keys("Enter")
    bob.wait("The question changed")
