"""What each release stored opens whole. tests/released has its files, and what it answered."""
import contextlib
import json
import shutil
import signal
import sqlite3

from harness import NO_EXTRAS, ROOT, Program, Skip, cases, contains, equal, need
from test_storage import sql

RELEASES = ROOT / "tests/released"
NAMES = sorted(path.name for path in RELEASES.iterdir())
POSITION = ("START", "MOVED", "OFFER", "DECLARED", "PROPOSED", "SCORE")


def check_opens_whole(world, copy):
    expected = json.loads((copy / "expected.json").read_text())
    assert expected["seats"] and expected["answers"]

    for start in "with its log", "after a clean stop":
        server = world.server("--db", str(copy / "server.db"))
        reader = server.peer()
        for command, lines in expected["answers"].items():
            equal(reader.ok(command)[:-1], lines)
        for command in "GAMES", "STANDINGS":
            equal(reader.ok(f"{command} since=1"), reader.ok(command))
        for room in expected["seats"]:
            players = [server.peer() for _ in room["tokens"]]
            for player, token in zip(players, room["tokens"]):
                state = player.ok(f"RESUME {token}")
                equal([line for line in state if line.startswith(POSITION)], room["state"])
            if start == "after a clean stop":
                players[room["to_move"]].ok(room["a_legal_move"])
        equal(server.stop(), 0)
    equal(sql(copy / "server.db", "PRAGMA integrity_check"), [("ok",)])


def copy_of(world, directory):
    return shutil.copytree(directory, world.path(f"copy{next(world.counter)}"))


def content(world, directory):
    """Its version and all of its rows. It reads a copy, since reading recovers the log."""
    with contextlib.closing(sqlite3.connect(copy_of(world, directory) / "server.db")) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def start_traced(world, copy, fault):
    """Starts a server whose writes to the database meet a fault, as strace spells it."""
    need("strace")
    if world.run("strace", "true").returncode != 0:
        raise Skip("can't trace a process")
    world.env["ASAN_OPTIONS"] += ":detect_leaks=0"  # which can't work in a traced process
    return Program(world, ["strace", "-D", "-o", "/dev/null", "-e", f"inject=pwrite64:{fault}",
                           "-P", copy / "server.db", "-P", copy / "server.db-wal",
                           world.gomokud, "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS,
                           "--db", copy / "server.db"])


@cases(*NAMES)
def test_a_released_database_opens_whole(world, release):
    check_opens_whole(world, copy_of(world, RELEASES / release))


@cases(*NAMES)
def test_an_upgrade_that_is_killed_at_any_point_loses_nothing(world, release):
    before = content(world, RELEASES / release)
    write, undone = 1, 0
    while True:
        copy = copy_of(world, RELEASES / release)
        server = start_traced(world, copy, f"signal=KILL:when={write}")
        if server.raw_line() is not None:
            break
        equal(server.process.wait(), -signal.SIGKILL)
        after = content(world, copy)
        if after[0] == before[0]:
            equal(after, before)
            undone += 1
        check_opens_whole(world, copy)
        write = 2 * write + 1
    assert undone >= 4, "too few kills came during the upgrade"


@cases(*NAMES)
def test_an_upgrade_that_fills_the_disk_says_so_and_changes_nothing(world, release):
    copy = copy_of(world, RELEASES / release)
    server = start_traced(world, copy, "error=ENOSPC:when=10+")
    equal(server.finish(), (1, ""))
    contains(server.errors.read_text(), "server.db", "disk is full")
    equal(content(world, copy), content(world, RELEASES / release))
    check_opens_whole(world, copy)
