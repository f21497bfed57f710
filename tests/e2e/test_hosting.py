"""The server as its host sees it, and peers that behave badly."""
import resource
import signal
import threading

from harness import NO_EXTRAS, Skip, cases, contains, equal, play, until


@cases(signal.SIGINT, signal.SIGTERM)
def test_a_signal_stops_the_server_cleanly_and_frees_the_port(world, number):
    server = world.server()
    alice, bob = server.pair()
    equal(server.stop(number), 0)
    equal([alice.rest(), bob.rest()], [["BYE shutdown"]] * 2)
    equal(world.server("--port", str(server.port)).port, server.port)


def test_ipv6(world):
    with open("/proc/net/if_inet6") as addresses:
        if "0" * 31 + "1" not in addresses.read():
            raise Skip("no IPv6 loopback")
    server = world.server(host="::1")
    equal(server.heard[0], f"listening on [::1]:{server.port}")
    contains(world.run(world.gomoku, "join", server.address, "demo").stdout, "Room demo")


def test_by_default_it_serves_every_interface_in_both_families(world):
    inside = world.linked_namespaces()[0]
    server = world.server(host="", wrapper=inside)
    contains(server.expect("gomoku join"), f"A friend types: gomoku join 10.9.0.1:{server.port}")
    for host in "10.9.0.1", "127.0.0.1", "[::1]":
        contains(world.run(*inside, world.gomoku, "join", f"{host}:{server.port}", host[:3]).stdout,
                 "Waiting for an opponent")


def test_failures_take_one_line(world):
    port = str(world.server().port)
    for flags, status, cause in [
            (["--port", port], 1, "already in use"), (["--port", "70000"], 2, "65535"),
            (["--port"], 2, "needs a value"), (["--bogus"], 2, "--bogus"), (["stray"], 2, "stray"),
            (["--grace", "-1"], 2, "--grace"), (["--password", ""], 2, "--password"),
            (["--sync", "fast"], 2, "normal or full"), (["--rate", "x"], 2, "--rate"),
            (["--quiet=1"], 2, "no value"), (["--web-port", "eighty"], 2, "0 to 65535")]:
        done = world.run(world.gomokud, "--listen", "127.0.0.1", "--db", "none", *NO_EXTRAS, *flags)
        equal((done.returncode, done.stdout, done.stderr.count("\n")), (status, "", 1))
        contains(done.stderr, cause)


def test_an_address_of_another_machine_is_refused(world):
    done = world.run(*world.namespace(), world.gomokud, "--listen", "10.9.8.7", "--db", "none")
    equal(done.returncode, 1)
    contains(done.stderr, "not an address of this machine")


def test_help_and_version(world):
    for program in world.gomokud, world.gomoku:
        for flag, text in ("--help", "--port"), ("--version", "gomoku"):
            done = world.run(program, flag)
            equal(done.returncode, 0)
            contains(done.stdout, text)


def test_the_log_tells_results_unless_quiet(world):
    for flags, count in ([], 1), (["--quiet"], 0):
        server = world.server(*flags)
        server.pair()[0].ok("RESIGN")
        equal(server.errors.read_text().count("white=bob result=white reason=resign"), count)


def test_more_clients_than_descriptors(world):
    server = world.server()
    alice, bob = server.pair()
    server.limit(resource.RLIMIT_NOFILE, 24)
    crowd = [server.connect() for _ in range(40)]
    until(lambda: "must wait" in server.errors.read_text(), lambda: "no warning was logged")
    until(server.is_asleep, lambda: "the server spins")
    play(alice, bob, "h8 i9")
    for peer in crowd[:-1]:
        peer.socket.close()
    crowd[-1].expect("^HELLO")
    equal(server.errors.read_text().count("must wait"), 1)


def test_a_watcher_who_never_reads_is_dropped(world):
    server = world.server("--rate", "0", "--max-actions", "0")
    alice = server.peer("alice", "JOIN demo color=both size=26")
    sleeper = server.peer("sleeper", "WATCH demo", "BOARD on", receive_buffer=4096)
    while "LEFT sleeper" not in alice.ok("h8") + alice.ok("UNDO"):
        assert len(alice.heard) < 40000, "the watcher was kept"
    alice.ok("h8")
    equal(sleeper.rest()[-1], "BYE slow")


def test_chat_gives_way_to_the_game_of_a_player_who_reads_slowly(world):
    server = world.server("--rate", "0")
    alice = server.peer("alice", "JOIN demo", receive_buffer=4096)
    bob = server.peer("bob", "JOIN demo")
    alice.ok("h8")
    sleeper = server.peer("sleeper", "WATCH demo", receive_buffer=4096)
    talker = server.peer("talker", "WATCH demo")
    for _ in range(2000):
        talker.ok("SAY " + "x" * 4000)
    bob.ok("i9")
    for reader in alice, sleeper:
        heard = reader.through("^MOVED 2")
        assert sum(map(len, heard)) < 200_000, "the move came behind much chat"
        contains(heard + reader.events(), "SKIPPED chat")
    alice.ok("j10")


def test_a_sender_who_does_not_read_is_paused_and_loses_nothing(world):
    server = world.server("--rate", "0")
    peer = server.peer(receive_buffer=4096)
    peer.send(*["HELP"] * 5000, "QUIT")
    server.peer().ok("PING")
    until(server.is_asleep, lambda: "the server spins")
    equal(peer.rest().count("OK HELP"), 5000)


def test_held_input_is_bounded_and_loses_nothing(world):
    server = world.server("--rate", "0")
    alice, bob = server.pair()
    before = server.resident_kib()
    lines = ["WAIT", *["# " + "x" * 4000, "PING"] * 5000, "QUIT"]
    sender = threading.Thread(target=bob.send, args=lines, daemon=True)
    sender.start()
    equal(bob.raw_line(), "# Still waiting.")
    assert server.resident_kib() - before < 4000
    alice.ok("h8")
    equal(bob.rest().count("OK PING"), 5000)
    sender.join()
