"""Finished games: on the wire, and in the client."""
import shutil
import signal

from harness import ROOT, cases, contains, equal, field, play
from terminal import Terminal
from test_storage import sql

WIN = "a1\nb1\na2\nb2\na3\n"


def numbers(lines):
    return [int(line.split()[1]) for line in lines if line.startswith("GAME ")]


def test_games_come_newest_first_in_pages_and_outlive_the_server(world):
    flags = ["--db", str(world.path("db"))]
    server = world.server(*flags)
    ann, ben = server.peer("ann", "JOIN"), server.peer("ben", "JOIN")
    for loser, winner in [(ann, ben), (ben, ann)] * 12:
        play(loser, winner, "RESIGN REMATCH REMATCH")
    play(ann, ben, "DRAW DRAW LEAVE LEAVE")
    cai = server.peer("cai", "JOIN")
    ben.ok("NAME Ben")
    play(ben, cai, "JOIN RESIGN REMATCH REMATCH")
    server.stop()
    peer = world.server(*flags).peer()
    first = peer.ok("GAMES")
    equal((numbers(first), first[-1]), (list(range(26, 6, -1)), "OK GAMES 20 next=7"))
    equal(peer.ok("GAMES before=7")[-1], "OK GAMES 6")
    equal(numbers(peer.ok("GAMES CAI")), [26])
    equal(numbers(peer.ok("GAMES ann before=4")), [3, 2, 1])
    equal(peer.ok("GAMES nobody"), ["OK GAMES 0"])
    equal(peer.ok("STANDINGS"), ["STANDING ben wins=13 losses=12 draws=1",
                                 "STANDING ann wins=12 losses=12 draws=1",
                                 "STANDING cai wins=0 losses=1 draws=0", "OK STANDINGS 3"])
    equal(len(peer.ok("STANDINGS ann")), 2)
    for command in "RECORD 27", "RECORD 99":
        peer.refused(command, "no-game")
    for command in "RECORD", "RECORD x", "GAMES before=0", "GAMES a b", "STANDINGS page=101":
        peer.refused(command, "bad-argument")


def test_standings_come_in_pages(world):
    server = world.server()
    peer, rival = server.peer(), server.peer()
    for i in range(51):
        peer.ok(f"NAME b{i}")
        rival.ok(f"NAME w{i}")
        play(peer, rival, "JOIN JOIN LEAVE LEAVE")
    equal(peer.ok("STANDINGS")[-1], "OK STANDINGS 100 next=2")
    equal(peer.ok("STANDINGS page=2")[-1], "OK STANDINGS 2")


def test_an_aborted_game_counts_nowhere_and_its_room_survives_a_restart(world):
    path = local_database(world)
    server = world.server("--db", str(path))
    alice, bob = server.pair()
    play(alice, bob, "h8 ABORT")
    server.stop(signal.SIGKILL)
    peer = world.server("--db", str(path)).peer()
    for command in "GAMES", "GAMES alice", "GAMES since=1", "STANDINGS", "STANDINGS since=1":
        equal(peer.ok(command), [f"OK {command.split()[0]} 0"])
    peer.refused("RECORD 1", "no-game")
    contains(world.run(world.gomoku, "games").stdout, "no finished games")
    contains(peer.ok(f"RESUME {bob.token}"), "OVER draw aborted game=1 winner=-")


def test_a_game_with_both_sides_is_listed_but_gives_nobody_a_result(world):
    peer = world.server().peer("eve", "JOIN r color=both partner=ann", "h8", "RESIGN")
    equal(peer.ok("GAMES ann")[-1], "OK GAMES 1")
    equal(peer.ok("STANDINGS"), ["OK STANDINGS 0"])


def test_with_no_database_a_name_is_forgotten_with_its_last_game(world):
    server = world.server("--rate", "0", "--quiet")
    ann, ben = server.peer("ann"), server.peer("ben")
    play(ann, ben, "JOIN JOIN LEAVE LEAVE")
    play(server.peer("cai"), ben, "JOIN JOIN LEAVE LEAVE")
    ann.ok("JOIN color=both key=k")
    for _ in range(99):
        ann.send(*["RESIGN", "REMATCH"] * 101, "PING")  # 9,999 games in all
        ann.expect("^OK PING")
    equal([line.split()[1:3] for line in ben.ok("STANDINGS")[:-1]],
          [["ben", "wins=2"], ["cai", "wins=0"]])


def test_a_record_is_there_at_once_and_holds_the_final_line_of_play(world):
    peer = world.server().peer("ann", "JOIN r color=both partner=ben rule=renju opening=swap")
    peer.send("h8", "h9", "h10", "SWAP", "a1", "UNDO", "b1", "PASS", "RESIGN", "RECORD 1")
    game, moves, _ = peer.through("^OK RECORD")[-3:]
    contains(game, "GAME 1 black=ben white=ann result=black reason=resign moves=5", "opening=swap")
    equal(moves, "MOVES h8,h9,h10,b1,pass")


def test_a_private_rooms_games_need_its_key(world):
    server = world.server()
    server.peer("ann", "JOIN color=both key=plum", "h8", "LEAVE")
    peer = server.peer()
    for command in "GAMES", "GAMES ann", "GAMES key=pear", "STANDINGS":
        equal(len(peer.ok(command)), 1)
    for command in "RECORD 1", "RECORD 1 key=PLUM":
        peer.refused(command, "bad-key")
    assert "plum" not in str(heard := peer.ok("GAMES key=plum") + peer.ok("RECORD 1 key=plum"))
    equal((numbers(heard), field(heard[0], "black")), ([1, 1], "ann"))
    done = world.run(world.gomoku, "games", server.address, "--key", "plum", "--game", "1", "--to",
                     "moves")
    equal(done.stdout, "h8\n")


def test_the_client_lists_replays_and_saves_a_servers_games(world):
    server = world.server("--password", "pw")
    server.peer(None, "AUTH pw", "NAME 小]明", "JOIN color=both partner=b\\n size=3", *WIN.split(),
                *["REMATCH", "RESIGN"] * 30)
    games = [world.gomoku, "games", server.address, "--password", "pw"]
    listed = world.run(*games).stdout.splitlines()
    equal(len(listed), 32)
    contains(listed[-2], "小]明 1-0 b\\n", "3x3 freestyle, 5 moves")
    contains(world.run(*games, "--game", "1", stdin="last\n").stdout, "小]明 wins")
    path = world.path("game.sgf")
    equal(world.run(*games, "--game", "1", "--save", path).returncode, 0)
    contains(path.read_text(), "PB[小\\]明]PW[b\\\\n]", "RE[B+]", "XWIN[3]")
    for flags, cause in (["1", "--save", path], "exists already"), (["99"], "no finished game"):
        done = world.run(*games, "--game", *flags)
        equal(done.returncode, 1)
        contains(done.stderr, cause)


@cases(("busy", "is full"), ("shutdown", "is shutting down"), ("novel", "connection (novel)"))
def test_the_client_names_the_reason_for_a_bye(world, reason, words):
    listener, address = world.listener()
    client = world.client("games", address)
    world.accept(listener).send(f"BYE {reason}")
    equal(client.finish()[0], 1)
    contains(client.errors.read_text(), words)


def test_local_games_are_listed_from_every_file_even_while_it_is_in_use(world):
    contains(world.run(world.gomoku, "games").stdout, "no finished games")
    running = world.client("local", "--size", "3", "--name", "ann")
    running.send(*WIN.split())
    running.expect("ann wins")
    world.run(world.gomoku, "local", "--name", "cai",
              stdin=f"h8\nsave {world.path('a.txt')}\ndraw\n")
    world.run(world.gomoku, "local")
    equal(world.path("a.txt").read_text(), "h8\n")
    listed = world.run(world.gomoku, "games").stdout.splitlines()
    equal([(line.split()[0], line.split()[3]) for line in listed[:-1]],
          [("2", "cai"), ("1", "ann")])

    terminal = Terminal(world, "games")
    terminal.wait("Past games", "cai = Player2")
    terminal.keys("Down", "Enter", "End")
    terminal.wait("Move 5 of 5", "ann wins")
    terminal.keys("s", "C-u")
    terminal.type(str(world.path("b.psq")))
    terminal.wait("Saved as")
    contains(world.path("b.psq").read_text(), "Piskvorky 3x3")
    terminal.keys("q")
    terminal.wait("Past games")
    terminal.keys("q")
    terminal.wait_exit(0)


def local_database(world):
    path = world.path(".local/share/gomoku/local.db")
    path.parent.mkdir(parents=True)
    return path


def contents(path):
    """The -shm file is only an index of the log, which any reader may rebuild."""
    return {file.name: file.name.endswith("-shm") or file.read_bytes()
            for file in path.parent.iterdir()}


@cases("running", "killed", "stopped")
def test_reading_a_database_changes_and_leaves_no_file(world, state):
    path = local_database(world)
    server = world.server("--db", str(path))
    ann = server.peer("ann", "JOIN color=both partner=ben", "h8", "RESIGN")
    if state != "running":
        server.stop(signal.SIGKILL if state == "killed" else signal.SIGTERM)
    before = contents(path)
    contains(world.run(world.gomoku, "games").stdout, "ann 1-0 ben")
    assert contents(path) == before
    if state == "running":
        ann.ok("REMATCH")


def test_a_released_database_is_read_without_being_upgraded(world):
    path = local_database(world)
    for ending in "", "-wal":
        shutil.copy(ROOT / f"tests/released/fef0766/server.db{ending}", f"{path}{ending}")
    contains(world.run(world.gomoku, "games").stdout, "again1 1-0 again2")
    equal(sql(path, "PRAGMA user_version"), [(1,)])


def test_a_file_that_cannot_be_read_is_named_with_the_cause(world):
    def refusal():
        done = world.run(world.gomoku, "games")
        equal((done.returncode, done.stdout), (1, ""))
        contains(done.stderr, "local.db")
        return done.stderr

    path = local_database(world)
    path.write_text("my shopping list\n" * 100)
    contains(refusal(), "not a database")
    path.write_text("")
    contains(world.run(world.gomoku, "games").stdout, "no finished games")
    sql(path, "CREATE TABLE games (x)")
    contains(refusal(), "another program's")
    path.unlink()
    world.server("--db", str(path))
    sql(path, "PRAGMA user_version = 99")  # only the log has it while the server runs
    contains(refusal(), "newer gomoku")
