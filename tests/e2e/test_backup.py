"""gomoku admin backup: a sound copy while games go on, and a clear word when there can be none."""
import concurrent.futures
import signal
import threading

from harness import PATIENCE, contains, equal
from test_storage import Hammer, make_database, small_disk, sql, stored_server


def back_up(world, server, path, inside=()):
    return world.run(*inside, "env", "-C", world.directory, world.gomoku, "admin",
                     "--server", server.address, "backup", path)


def test_each_backup_under_load_has_every_move_that_was_acknowledged_before_it(world):
    make_database(world, world.path("games.db"), games=6000)  # so that a copy spans many commits
    server = stored_server(world, "--rate", "0", "--quiet")
    hammers = [Hammer(seed) for seed in range(3)]
    progress = threading.Semaphore(0)
    backups = {}
    for hammer in hammers:
        hammer.connect(server)
    with concurrent.futures.ThreadPoolExecutor(len(hammers)) as pool:
        runs = [pool.submit(hammer.run, progress) for hammer in hammers]
        try:
            for name in "first.db", "第二 'one'.db", ":memory:":
                assert all(progress.acquire(timeout=PATIENCE) for _ in range(100))
                backups[name] = [hammer.snapshot() for hammer in hammers]
                equal(back_up(world, server, name).returncode, 0)
            assert not any(run.done() for run in runs)
        finally:
            server.stop(signal.SIGKILL)
    equal([line for line in server.errors.read_text().splitlines() if "backup" not in line
           and "login" not in line], [])

    for name, players in backups.items():
        equal(sql(world.path(name), "PRAGMA integrity_check"), [("ok",)])
        restored = world.server("--db", str(world.path(name)))
        for player in players:
            player.connect(restored)
            player.peer.ok("LEAVE")
            player.check_stored(world.path(name))


def test_a_backup_that_fails_names_the_cause_and_leaves_no_file(world):
    inside, disk = small_disk(world, world.path("disk"))
    make_database(world, world.path("games.db"), games=6000)
    server = stored_server(world)
    (disk / "old.db").write_text("last week")
    for path, cause in [("disk/old.db", "exists already"), ("disk", "exists already"),
                        ("disk/missing/new.db", "No such file"), ("disk/new.db", "disk is full")]:
        done = back_up(world, server, path, inside)
        equal(done.returncode, 1)
        contains(done.stderr, path, cause)
    equal({file.name: file.read_text() for file in disk.iterdir()}, {"old.db": "last week"})


def test_a_server_with_no_database_has_nothing_to_back_up(world):
    done = back_up(world, world.server(), "new.db")
    equal(done.returncode, 1)
    contains(done.stderr, "keeps no database")
