"""Each version's client on the other version's server."""
import re
import signal

from harness import NO_EXTRAS, Program, cases, contains, equal, play
from relay import Relay
from terminal import Terminal
from versions import across_versions, program, use


def join(world, server, name, *flags):
    return world.client("join", server.address, "demo", "--name", name, *flags)


@across_versions
def test_two_piped_clients_play_a_game_and_a_rematch(world):
    server = world.server()
    black = join(world, server, "小明", "--color", "black")
    white = join(world, server, "bob", "--color", "white")
    white.send("a1", "a2", "a3", "a4", "y", "h8", "resign")
    black.send("h8", "h9", "h10", "h11", "h12", "y")
    for client in black, white:
        client.expect("小明 wins: bob resigned")
    for client in black, white:
        status, output = client.finish()
        equal((status, output.splitlines()[-1]), (0, "Tally: bob 0, 小明 2, draws 0"))
    listed = world.run(world.gomoku, "games", server.address)
    contains(listed.stdout, "小明 1-0 bob", "bob 0-1 小明")
    record = world.run(world.gomoku, "games", server.address, "--game", "1", "--to", "moves")
    equal(record.stdout.split(), "h8 a1 h9 a2 h10 a3 h11 a4 h12".split())


@across_versions
def test_a_game_and_a_rematch_in_the_full_screen(world):
    server = world.server()
    alice = Terminal(world, "join", server.address, "demo", "--name", "alice", "--size", "3")
    alice.wait("Waiting for an opponent")
    bob = Terminal(world, "join", server.address, "demo", "--name", "小明")
    for number, point in enumerate("a1 b1 a2 b2 a3".split()):
        mover = (alice, bob)[number % 2]
        mover.wait(f"Move {number + 1}: your turn")
        mover.type(point)
    for terminal in alice, bob:
        equal(terminal.around("a3", terminal.wait("alice wins", "Play again?"))[1], "X")
    alice.type("y")
    bob.wait("alice offers a rematch")
    bob.type("y")
    bob.wait("Move 1: your turn, 小明 (black)")
    bob.type("resign")
    alice.wait("alice wins: 小明 resigned")


@cases(("released-host", "released", "current"), ("released-guest", "current", "released"))
def test_a_host_plays_a_guest_of_the_other_version(world, _label, hosting, joining):
    use(world, hosting, hosting)
    host = world.client("host", "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS, "--size", "3",
                        "--password", "pw", "--name", "ann")
    address = re.search(r"gomoku join (\S+)", host.expect("gomoku join"))[1]
    guest = Program(world, [program(world, joining, "gomoku"), "join", address, "--password", "pw"])
    host.send("a1", "a2", "a3")
    guest.send("b1", "b2")
    for client in guest, host:
        client.expect("ann wins")
    for client in guest, host:
        equal(client.finish()[0], 0)


@across_versions
def test_offers_chat_and_an_opening(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo opening=swap time=5+3")
    bob = join(world, server, "bob")
    play(alice, alice, "WAIT h8 h9 h10")
    bob.send("swap")
    alice.expect("^SWAPPED black=bob")
    alice.ok("a1")
    alice.ok("UNDO")
    bob.expect("alice asks to undo")
    bob.send("y", "say 你好", "draw")
    contains(alice.through("^OFFER draw bob"), "UNDONE 3", "CHAT bob 你好")
    alice.ok("ACCEPT")
    bob.expect("It is a draw")


@across_versions
def test_a_refused_move_is_explained_and_play_goes_on(world):
    server = world.server()
    done = world.run(world.gomoku, "join", server.address, "--color", "both", "--rule", "renju",
                     "--undo", "off", "--black-stones", "h9,h10,i8,j8",
                     stdin="h9\nz9\nh8\na1\nundo\na2\n")
    equal((done.returncode, done.stderr), (0, ""))
    contains(done.stdout.lower(), "already", "off the board", "double three", "undo", "plays a2")


@across_versions
def test_a_refused_join_is_explained_and_exits_with_1(world):
    server = world.server("--password", "pw")
    server.peer(None, "AUTH pw", "NAME ann")
    server.peer(None, "AUTH pw", "JOIN den key=plum")
    server.peer(None, "AUTH pw", "JOIN nook size=9")
    for seat in "black", "white":
        server.peer(None, "AUTH pw", f"JOIN full color={seat}")
    for arguments, cause in [("join den", "key"), ("join full", "seats"),
                             ("join nook --size 11", "size"), ("join --name ann", "name"),
                             ("watch nowhere", "room"), ("join --password no", "password")]:
        subcommand, *rest = arguments.split()
        done = world.run(world.gomoku, subcommand, server.address, "--password", "pw", *rest)
        equal((arguments, done.returncode), (arguments, 1))
        contains(done.stderr.lower(), cause)


@across_versions
def test_the_lobby_is_live_and_leads_to_a_game(world):
    server = world.server("--password", "pw")
    terminal = Terminal(world, "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS)
    terminal.click_text("Join a game")
    terminal.type(server.address)
    terminal.wait("This server has a password")
    terminal.type("pw")
    terminal.wait("Lobby of")
    carol = server.peer(None, "AUTH pw", "NAME carol", "SAY hello")
    terminal.wait("<carol> hello")
    carol.ok("JOIN den rule=renju")
    terminal.wait("den", "carol is waiting")
    carol.ok("LEAVE")
    terminal.wait_until(lambda screen: "carol is waiting" not in screen, "a list without the room")
    carol.ok("JOIN nook")
    terminal.click_text("Join nook")
    terminal.wait("Move 1: carol's turn")


@across_versions
def test_watching(world):
    server = world.server()
    alice, bob = server.pair("size=3 key=k")
    play(alice, bob, "a1 b1")
    watcher = world.client("watch", server.address, "demo", "--key", "k")
    watcher.expect(r"1 X\[O\]")
    play(alice, bob, "a2 b2 a3 LEAVE LEAVE")
    contains(watcher.rest(), "The room has closed.", "Tally: alice 1, bob 0, draws 0")
    equal(watcher.finish()[0], 0)


def bob_to_move(world, server, address):
    alice = server.peer("alice", "JOIN demo")
    bob = world.client("join", address, "demo", "--name", "bob")
    play(alice, alice, "WAIT h8")
    bob.expect("Move 2: your turn")
    return alice, bob


@across_versions
def test_a_seat_is_regained_after_a_cut_link_and_after_a_crash(world):
    server = world.server()
    relay = Relay(world, server)
    alice, bob = bob_to_move(world, server, relay.address)
    relay.cut()
    bob.expect("Reconnected")
    bob.send("i9")
    play(alice, alice, "WAIT h9")
    bob.process.kill()
    bob.process.wait()
    relay.cut()
    alice.expect("^AWAY bob")
    world.client("join", relay.address).send("j10")
    equal(alice.expect("^MOVED"), "MOVED 4 white j10")


def test_a_released_clients_game_goes_on_when_its_server_is_upgraded(world):
    flags = ["--db", str(world.path("db"))]
    use(world, "released", "released")
    server = world.server(*flags, host="127.0.0.30")  # no other test can take this port meanwhile
    alice, bob = bob_to_move(world, server, server.address)
    server.stop(signal.SIGKILL)
    bob.send("i9")
    use(world, "released", "current")
    server = world.server(*flags, "--port", str(server.port), host=server.host)
    server.peer(None, f"RESUME {alice.token}", "WAIT", "j10")
    bob.expect("Move 4: your turn")


def test_an_upgraded_client_returns_to_the_seat_and_the_local_game_that_the_release_saved(world):
    use(world, "released", "released")
    server = world.server()
    alice, bob = bob_to_move(world, server, server.address)
    equal(bob.finish()[0], 0)
    equal(world.run(world.gomoku, "local", "--size", "3", stdin="a1\nb1\na2\nb2\n").returncode, 0)
    world.wait_for_orphans()
    use(world, "current", "released")
    world.client("join", server.address).send("i9")
    equal(alice.expect("^MOVED"), "MOVED 2 white i9")
    contains(world.run(world.gomoku, "local", "--continue", stdin="a3\n").stdout, "Player1 wins")


def test_a_released_server_is_not_offered_what_it_lacks(world):
    use(world, "current", "released")
    server = world.server()
    play(*server.pair(), "h8 RESIGN")
    output = world.run(world.gomoku, "join", server.address, "den", stdin="?\nlobby\n1\nq\n").stdout
    contains(output, "undo", "Past games")
    output += world.run(world.gomoku, "join", server.address, "den", stdin="lobby\n1\nm\n").stdout
    contains(output, "Opening")
    assert not re.search("claim|standings|ignore|rated", output, re.I), output
    contains(world.run(world.gomoku, "join", server.address, "den", stdin="claim\n").stdout,
             "too old")
    contains(world.run(world.gomoku, "standings", server.address).stdout, "1  alice")
    export = [world.gomoku, "games", server.address, "--all", "--to", "moves", "--since", "3h"]
    equal(world.run(*export).stdout, "h8\n")
    world.env["GOMOKU_ADMIN_KEY"] = "s3cret"
    for words in (["standings", server.address, "--since", "3h"],
                  ["admin", "--server", server.address, "who"]):
        done = world.run(world.gomoku, *words)
        equal(done.returncode, 1)
        contains(done.stderr, "too old")
