"""Whole games through the real netcat programs."""
import subprocess

from harness import PATIENCE, ROOT, cases, contains, equal, field, need

BLACK = "JOIN demo color=black\nWAIT\nh8\nWAIT\nh9\nWAIT\nh10\nWAIT\nh11\nWAIT\nh12\n"
WHITE = "JOIN demo color=white\nWAIT\na1\nWAIT\na2\nWAIT\na3\nWAIT\na4\n"


@cases("nc", "nc.openbsd -N", "nc.traditional", "ncat", "socat -t30 -")
def test_two_files_play_a_whole_game_twice_running(world, program):
    argv = program.split()
    need(argv[0])
    server = world.server()
    argv += [f"TCP:{server.address}"] if argv[0] == "socat" else [server.host, str(server.port)]
    world.path("alice").write_text(f"NAME alice\n{BLACK}WAIT over\nQUIT\n")
    world.path("bob").write_text(f"NAME bob\n{WHITE}WAIT over\nQUIT\n")
    for game, order in enumerate([("alice", "bob"), ("bob", "alice")], 1):
        players = []
        for name in order:
            with open(world.path(name)) as script:
                players.append(subprocess.Popen(argv, stdin=script, stdout=subprocess.PIPE))
            world.cleanup.callback(players[-1].kill)
        for player in players:
            heard = player.communicate(timeout=PATIENCE)[0].decode()
            contains(heard, f"OVER black line game={game} winner=alice line=h8,h9,h10,h11,h12")
            assert "ERR" not in heard and heard.endswith("OK QUIT\n"), heard


def test_one_connection_a_move(world):
    server = world.server()

    def netcat(*lines):
        return world.run("nc", server.host, str(server.port),
                         stdin="\n".join([*lines, "QUIT\n"])).stdout

    tokens = [field(netcat(f"NAME {name}", "JOIN demo"), "token") for name in ("alice", "bob")]
    for number, point in enumerate("h8 a1 h9 a2 h10 a3 h11 a4 h12".split()):
        heard = netcat(f"RESUME {tokens[number % 2]}", f"{point} n={number + 1}")
        contains(heard, f"OK MOVE {point}")
    contains(heard, "OVER black line game=1 winner=alice")
    contains(netcat(f"RESUME {tokens[1]}"), "SCORE alice 1 bob 0")


def test_end_of_input_alone_ends_the_connection_after_every_reply(world):
    need("nc.openbsd")
    server = world.server("--rate", "0")
    heard = world.run("nc.openbsd", "-N", server.host, str(server.port), stdin="HELP\n" * 2000)
    equal(heard.stdout.count("OK HELP\n"), 2000)


def test_the_demo(world):
    demo = world.run("sh", str(ROOT / "scripts/demo.sh"), world.gomokud)
    equal((demo.returncode, demo.stderr), (0, ""))
    contains(demo.stdout, "*X*X*X*X[X]", "alice wins")
