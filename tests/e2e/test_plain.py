"""The client through pipes."""
import re
import signal
import subprocess

from harness import NO_EXTRAS, PATIENCE, cases, contains, equal, play

HOST = ["host", "--listen", "127.0.0.1", "--db", "none", *NO_EXTRAS]


def local(world, moves, *flags):
    done = world.run(world.gomoku, "local", "--name", "ann", "--partner", "ben", *flags,
                     stdin=moves)
    equal((done.returncode, done.stderr), (0, ""))
    assert "\033" not in done.stdout
    return done.stdout


def test_a_local_game_a_rematch_and_the_tally(world):
    output = local(world, "a1\nb1\na2\nb2\na3\ny\nb2\na1\nc1\na3\na2\nc2\nb1\nb3\nc3\nn\n",
                   "--size", "3")
    contains(output, "ann wins", "Play again?", "ben is Black", "It is a draw", " 3[X]. . 3")
    equal(output.splitlines()[-1], "Tally: ben 0, ann 1, draws 1")


def test_a_refusal_says_why_and_asks_again(world):
    output = local(world, b"h8\nh8\nz9\nhello\n\xce\xe5\n\x1b[A\ni9")
    for cause in "already holds a black stone", "off the board", "not a point", "UTF-8":
        assert re.search(f"{cause}.*\nMove 2: ben's turn", output), output
    contains(output, "2. ben (O) plays i9")


def test_moves_from_a_windows_file(world):
    world.path("moves").write_bytes("\ufeffＨ８\r\n\r\n# White\r\n9，9\r\nundo\r\n".encode())
    with open(world.path("moves")) as moves:
        output = subprocess.check_output([world.gomoku, "local"], stdin=moves, env=world.env,
                                         timeout=PATIENCE).decode()
    contains(output, "plays h8", "plays i9", "1 move is taken back")


def test_a_long_pipe_loses_no_move(world):
    output = local(world, "a1\nb1\na2\nb2\na3\ny\n" * 300, "--size", "3")
    equal(output.splitlines()[-1], "Tally: ann 150, ben 150, draws 0")


def test_two_piped_clients_wait_for_their_turns(world):
    server = world.server()
    black = world.client("join", server.address, "demo", "--name", "小明", "--color", "black")
    white = world.client("join", server.address, "demo", "--name", "bob", "--color", "white")
    white.send("a1", "a2", "a3", "a4", "y", "h8", "resign")
    black.send("h8", "h9", "h10", "h11", "h12", "y")
    for client in black, white:
        client.expect("小明 wins: bob resigned")
    for client in black, white:
        status, output = client.finish()
        equal((status, output.splitlines()[-1]), (0, "Tally: bob 0, 小明 2, draws 0"))


def test_offers_and_chat_in_plain_lines(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    bob = world.client("join", server.address, "demo", "--name", "bob")
    bob.send("i9")
    alice.ok("WAIT")
    alice.ok("h8")
    alice.ok("WAIT")
    alice.ok("UNDO")
    bob.expect(r"alice asks to undo, back to the start. Do you agree\? \(y/n\)")
    bob.send("ｙ", "say 你好  Ｈ８", "draw")
    equal(alice.through("^OFFER"),
          ["UNDONE 0", "TURN alice black", "CHAT bob 你好  Ｈ８", "OFFER draw bob"])
    alice.ok("DECLINE")
    bob.expect("alice declines the draw")
    equal(bob.finish()[0], 0)
    alice.expect("^AWAY bob")


def test_a_piped_answer_waits_for_an_offer_that_follows_a_move(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    bob = world.client("join", server.address, "demo", "--name", "bob")
    bob.send("y")
    play(alice, alice, "WAIT h8")
    bob.expect("your turn")
    alice.ok("DRAW")
    bob.expect("It is a draw")


def test_watching(world):
    server = world.server()
    alice, bob = server.pair("size=3 key=k")
    play(alice, bob, "a1 b1")
    watcher = world.client("watch", server.address, "demo", "--key", "k")
    watcher.expect(r"1 X\[O\]")
    watcher.send("c3")
    watcher.expect("only watching")
    play(alice, bob, "a2 b2 a3")
    watcher.expect("alice wins")
    alice.ok("LEAVE")
    bob.ok("LEAVE")
    equal(watcher.rest()[-2:], ["The room has closed.", "Tally: alice 1, bob 0, draws 0"])
    equal(watcher.finish()[0], 0)


def test_a_friend_joins_a_host_with_the_address_alone(world):
    host = world.client(*HOST, "--port", "0", "--size", "3", "--password", "pw")
    address = host.expect("gomoku join").split("gomoku join ")[1].split()[0]
    friend = world.client("join", address, "--password", "pw")
    host.send("a1", "a2", "a3")
    friend.send("b1", "b2")
    for client in friend, host:
        client.expect("tester wins")
    for client in friend, host:
        equal(client.finish()[0], 0)


@cases(signal.SIGINT, signal.SIGKILL)
def test_the_built_in_server_ends_with_its_host(world, number):
    host = world.client(*HOST, "--port", "0")
    address = host.expect("gomoku join").split()[-1]
    guest = world.dial(address)
    guest.expect("^HELLO")
    host.process.send_signal(number)
    equal(guest.rest()[-1], "BYE shutdown")
    world.client(*HOST, "--port", address.split(":")[1]).expect("gomoku join")


def test_a_stopped_host_stalls_nobody_else(world):
    host = world.client(*HOST, "--port", "0")
    guest = world.dial(host.expect("gomoku join").split()[-1])
    host.process.send_signal(signal.SIGSTOP)
    contains(guest.ok("JOIN other color=both")[-1], "OK JOIN other")


def test_failures_take_one_line_with_a_remedy(world):
    server = world.server()
    server.pair("key=k")
    locked = world.server("--password", "pw")
    closed_address = world.closed_address()
    for arguments, status, words in [
            (["join", closed_address], 1, ["refused", "gomoku host"]),
            ([*HOST, "--port", str(server.port)], 1, ["in use", "--port"]),
            (["join", server.address, "--name", "alice"], 1, ["taken", "--name"]),
            (["join", server.address, "demo"], 1, ["private", "--key"]),
            (["join", server.address, "demo", "--key", "k"], 1, ["both seats", "watch"]),
            (["watch", server.address, "nowhere"], 1, ["no room"]),
            (["join", locked.address], 1, ["--password"]),
            (["join", locked.address, "--password", "no"], 1, ["not the password"]),
            (["join"], 2, ["address"]), (["watch", server.address], 2, ["room"]),
            (["join", "127.0.0.1:0"], 2, ["no port"]), (["fly"], 2, ["local, host"]),
            (["join", server.address, "--port", "1"], 2, ["HOST:PORT"]),
            (["local", "--bogus"], 2, ["--bogus", "--help"]), (["local", "x"], 2, ["unexpected"]),
            (["local", "--size", "99"], 2, ["3..26"]), (["local", "--name"], 2, ["needs a value"]),
            (["local", "--size", "4", "--win", "5"], 2, ["can't fit"]),
            (["local", "--name", "a\nb"], 2, ["control"]),
            (["local", "--name", "x", "--partner", "X"], 2, ["different names"])]:
        done = world.run(world.gomoku, *arguments)
        equal((arguments, done.returncode, done.stdout, done.stderr.count("\n")),
              (arguments, status, "", 1))
        contains(done.stderr, *words)


def test_an_unknown_or_unreachable_host(world):
    inside = world.namespace()
    for host, cause in ("no-such-host.invalid", "can't find the host"), ("10.9.8.7", "can't reach"):
        done = world.run(*inside, world.gomoku, "join", host)
        equal((done.returncode, done.stderr.count("\n")), (1, 1))
        contains(done.stderr, cause)


def test_another_kind_of_server_is_recognised(world):
    listener, address = world.listener()
    client = world.client("join", address)
    world.accept(listener).send("SSH-2.0-OpenSSH_9.2")
    equal(client.finish()[0], 1)
    contains(client.errors.read_text(), "does not answer as a gomoku server")


def test_a_newer_or_hostile_server_cannot_disturb_the_terminal(world):
    listener, address = world.listener()
    client = world.client("watch", address, "demo")
    fake = world.accept(listener)
    fake.send("HELLO gomoku 1 name=guest1 motd=hi")
    fake.answer("DETAILS", "ERR unknown-command no")
    fake.answer("NAME", "OK NAME tester")
    fake.expect("^WATCH")
    fake.send("ROOM demo state=playing size=9 win=5 rule=omok wind=3 black=a\033[2J white=b",
              "OK WATCH demo extra=1", "WEATHER sunny", "MOVED 1 black z26", "UNDONE 9",
              "CHAT b \033]0;title\a\u009b2J", "OVER white meteor game=1 winner=b line=a1,z9")
    client.send("say hi")
    fake.answer("SAY", "ERR new-code \033c")
    client.expect(r"^\?c")
    output = client.finish()[1]
    contains(output, "newer than this client", "b wins (meteor)")
    assert not re.search("[\0-\t\v-\x1f\x7f-\x9f]", output), output
