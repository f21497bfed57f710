"""The database: restarts, kills, refusals and a failing disk."""
import concurrent.futures
import contextlib
import os
import pathlib
import random
import resource
import shutil
import signal
import sqlite3
import threading

from harness import NO_EXTRAS, Ended, Program, Skip, cases, contains, equal, need, play, until


def stored_server(world, *flags):
    return world.server("--db", str(world.path("games.db")), *flags)


def sql(path, *statements):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def moves_in(lines):
    return [line.split()[3] for line in lines if line.startswith("MOVED")]


@cases((signal.SIGKILL, "normal"), (signal.SIGTERM, "full"))
def test_everything_is_there_after_a_restart(world, number, sync):
    server = stored_server(world, "--sync", sync)
    alice, bob = server.pair("size=9 key=k black_stones=a9")
    bob.ok("RESIGN")
    play(alice, bob, "REMATCH REMATCH")
    play(bob, alice, "e5 f6 g7 UNDO ACCEPT d4 DRAW")
    waiter = server.peer("小明", "JOIN size=20")
    server.peer("guest1", "JOIN gone", "LEAVE")
    before = alice.ok("STATE")[-6:-1]
    server.stop(number)

    server = stored_server(world)
    equal(len(server.peer().ok("LIST")), 2)
    server.peer().refused("NAME alice", "name-taken")
    server.peer().refused("WATCH demo", "bad-key")
    server.peer(None, f"RESUME {bob.token}")
    heard = server.peer().ok(f"RESUME {alice.token}")
    equal(heard[-6:], [*before, "OK RESUME demo color=white name=alice"])
    contains(heard[0], "size=9", "black_stones=a9")
    server.peer(None, f"RESUME {waiter.token}")
    contains(server.peer().ok("JOIN size=20")[1], "START 3 black=小明")


def test_the_default_file_is_private_in_wal_mode_and_can_be_backed_up_live(world):
    for variables, directory in ({}, ".local/share"), ({"XDG_DATA_HOME": "data"}, "data"):
        world.env.update({name: str(world.path(value)) for name, value in variables.items()})
        alice, _ = world.server(default_db=True).pair()
        alice.ok("h8")
        path = world.path(f"{directory}/gomoku/server.db")
        equal({file.stat().st_mode & 0o777 for file in path.parent.iterdir()}, {0o600})
        equal([sql(path, f"PRAGMA {name}")[0][0] for name in ("journal_mode", "user_version")],
              ["wal", 2])
    sql(path, f"VACUUM INTO '{world.path('games.db')}'")
    contains(stored_server(world).peer().ok(f"RESUME {alice.token}"), "MOVED 1 black h8")


def refusal(world, path):
    def content():
        return {file.name: file.read_bytes() for file in world.directory.glob(f"{path.name}*")
                if not file.name.endswith("-shm")}

    before = content()
    done = world.run(world.gomokud, "--listen", "127.0.0.1", "--port", "0", "--db", str(path),
                     *NO_EXTRAS)
    equal((done.returncode, done.stdout, done.stderr.count("\n")), (1, "", 1))
    assert content() == before, "the file was changed"
    return done.stderr


def test_files_that_are_refused_stay_untouched(world):
    server = stored_server(world)
    alice, _ = server.pair()
    path = world.path("games.db")
    contains(refusal(world, path), "in use by another server")
    alice.ok("h8")
    sql(path, "PRAGMA user_version = 99")  # only the log has it while the server runs
    server.stop(signal.SIGKILL)
    contains(refusal(world, path), "newer gomoku", "99")
    sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    contains(refusal(world, path), "newer gomoku", "99")
    for content in b"x", b"my shopping list\n" * 100:
        world.path("notes").write_bytes(content)
        contains(refusal(world, world.path("notes")), "not a database")
    sql(world.path("other.db"), "CREATE TABLE rooms (x)")
    contains(refusal(world, world.path("other.db")), "another program's")
    contains(refusal(world, world.path("missing/x.db")), "can't open")


def test_a_damaged_game_stops_the_start_and_is_named(world):
    server = stored_server(world)
    server.pair()
    server.stop()
    sql(world.path("games.db"), "UPDATE games SET history = ' h8 h8'")
    contains(refusal(world, world.path("games.db")), "room demo", "game 1", "backup")


@cases("recovers", "is-stopped")
def test_nothing_is_sent_while_a_commit_fails(world, ending):
    # The log is a pipe here, since the limit on file size would silence a file too.
    server = world.server("--db", str(world.path("games.db")), log_to_output=True)
    alice, bob = server.pair("time=1+0")
    alice.ok("h8")
    alice.events()
    server.limit(resource.RLIMIT_FSIZE, 1)
    bob.send("i9")
    contains(server.expect("can't write"), "File too large", "paused")
    alice.send("PING")
    until(server.is_asleep, lambda: "the server spins")
    assert not alice.has_input()

    if ending == "recovers":
        server.limit(resource.RLIMIT_FSIZE, resource.RLIM_INFINITY)
        equal(alice.reply()[0], "MOVED 2 white i9")
        server.expect("works again")
    equal(server.stop(), 0 if ending == "recovers" else 1)
    equal(any("i9" in line for line in bob.rest()), ending == "recovers")
    state = stored_server(world).peer().ok(f"RESUME {bob.token}")
    equal("MOVED 2 white i9" in state, ending == "recovers")


@cases("games.db", "games.db-wal", "games.db*", "the-directory", "moved")
def test_files_that_vanish_are_written_again(world, what):
    path = world.path("data/games.db")
    path.parent.mkdir()
    server = world.server("--db", str(path), "--quiet")
    alice, bob = server.pair()
    play(alice, bob, "RESIGN REMATCH REMATCH h8")
    for point in "i9", "j10":  # the second time, it is the new files that go
        if what == "moved":
            path.rename(world.path("elsewhere.db"))
        elif what == "the-directory":
            shutil.rmtree(path.parent)
        for file in list(path.parent.glob(what)):
            file.unlink()
        (alice if point == "i9" else bob).ok(point)
    alice.ok("k11")
    equal(server.errors.read_text().count("written again"), 2)
    equal({file.stat().st_mode & 0o777 for file in path.parent.iterdir()}, {0o600})
    contains(refusal(world, path), "in use by another server")
    server.stop(signal.SIGKILL)

    peer = world.server("--db", str(path)).peer()
    equal(moves_in(peer.ok(f"RESUME {bob.token}")), ["h8", "i9", "j10", "k11"])
    equal(peer.ok("GAMES")[-1], "OK GAMES 1")


def test_a_file_that_vanished_after_the_last_move_is_written_at_the_stop(world):
    server = stored_server(world)
    alice, _ = server.pair()
    alice.ok("h8")
    world.path("games.db").unlink()
    equal(server.stop(), 0)
    equal(moves_in(stored_server(world).peer().ok(f"RESUME {alice.token}")), ["h8"])


def test_an_idle_server_notices_that_its_file_has_vanished(world):
    server = world.server("--db", str(world.path("games.db")), log_to_output=True)
    alice, _ = server.pair()
    alice.ok("h8")
    world.path("games.db").unlink()
    server.expect("written again")
    server.stop(signal.SIGKILL)
    equal(moves_in(stored_server(world).peer().ok(f"RESUME {alice.token}")), ["h8"])


def make_database(world, path, games):
    """Each game takes a good kilobyte."""
    server = world.server("--db", str(path))
    server.peer(None, "JOIN color=both", "RESIGN", "LEAVE")
    server.stop()
    changed = {"number": "n", "history": "hex(zeroblob(500))"}
    values = ", ".join(changed.get(name, name)
                       for _, name, *_ in sql(path, "PRAGMA table_info(games)"))
    sql(path, f"WITH copies(n) AS (SELECT 2 UNION SELECT n + 1 FROM copies WHERE n < {games}) "
              f"INSERT INTO games SELECT {values} FROM copies, games WHERE number = 1")


@cases(0, 0.5)
def test_a_log_that_is_cut_short_is_written_again(world, part):
    log = world.path("games.db-wal")
    make_database(world, world.path("games.db"), games=6000)  # more than SQLite's cache holds
    server = stored_server(world)
    alice, bob = server.pair()
    play(alice, bob, "h8 i9")
    os.truncate(log, int(log.stat().st_size * part))
    alice.ok("j10")
    contains(server.errors.read_text(), "written again")
    server.stop(signal.SIGKILL)
    equal(moves_in(stored_server(world).peer().ok(f"RESUME {bob.token}")), ["h8", "i9", "j10"])
    equal(sql(world.path("games.db"), "PRAGMA integrity_check"), [("ok",)])


def test_a_log_that_another_program_has_checkpointed_needs_no_rescue(world):
    server = stored_server(world)
    alice, _ = server.pair()
    sql(world.path("games.db"), "PRAGMA wal_checkpoint(TRUNCATE)")
    equal(world.path("games.db-wal").stat().st_size, 0)
    alice.ok("h8")
    equal(server.errors.read_text(), "")


def small_disk(world, directory):
    """Mounts 4 MB there. Returns the prefix that runs where it is mounted, and a way in."""
    need("unshare")
    directory.mkdir()
    holder = Program(world, ["unshare", "--mount", "sh", "-c",
                             'mount -t tmpfs -o size=4m disk "$0" && echo && exec cat', directory])
    if holder.raw_line() is None:
        raise Skip("can't mount a small disk")
    pid = holder.process.pid
    inside = ["nsenter", "--mount", "--root", "--wd", f"--target={pid}"]
    return inside, pathlib.Path(f"/proc/{pid}/root{directory}")


@cases(200_000, 0)
def test_a_log_that_vanishes_from_a_full_disk(world, free_bytes):
    """There is no room for a copy. With no room at all, the file must at least stay whole."""
    inside, disk = small_disk(world, world.path("disk"))
    flags = ["--db", str(world.path("disk/games.db")), "--quiet"]
    make_database(world, world.path("games.db"), games=1000)
    shutil.copy(world.path("games.db"), disk)
    server = world.server(*flags, wrapper=inside, log_to_output=True)
    alice, bob = server.pair()
    play(alice, bob, "h8 i9")
    for _ in range(1 if free_bytes else 30):  # so that the database must grow
        server.peer(None, "JOIN size=26 black_stones=" + ",".join(f"a{n}" for n in range(1, 26, 2)))
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - free_bytes))
    (disk / "games.db-wal").unlink()
    alice.send("j10")
    if free_bytes:
        equal(alice.reply()[-1], "OK MOVE j10")
    else:
        contains(server.expect("can't write"), "do not stop the server", "paused")
    equal(server.stop(), 0 if free_bytes else 1)

    shutil.copy(disk / "games.db", world.path("games.db"))
    equal(sql(world.path("games.db"), "PRAGMA integrity_check"), [("ok",)])
    state = stored_server(world).peer().ask(f"RESUME {alice.token}")
    equal(moves_in(state), ["h8", "i9", "j10"] if free_bytes else [])


def test_a_rescued_copy_that_was_left_behind_is_named_and_kept(world):
    path, copy = world.path("games.db"), world.path("games.db-rescue")
    server = world.server("--db", str(path), log_to_output=True)
    alice, _ = server.pair()
    alice.ok("h8")
    path.unlink()
    path.touch()
    equal(server.stop(), 1)

    server = world.server("--db", str(path), "--quiet")
    contains(server.errors.read_text(), f"{copy} holds games")
    path.unlink()
    server.peer(None, "JOIN")  # which takes a second rescue
    server.stop()
    copy.rename(path)
    server = stored_server(world)
    equal(moves_in(server.peer().ok(f"RESUME {alice.token}")), ["h8"])
    equal(server.errors.read_text(), "")


def test_another_file_in_the_databases_place_is_left_alone_and_pauses_the_games(world):
    path = world.path("games.db")
    server = world.server("--db", str(path), log_to_output=True)
    alice, _ = server.pair()
    path.unlink()
    path.write_text("a backup")
    alice.send("h8")
    contains(server.expect("can't write"), "another file has taken its place", "paused")
    assert not alice.has_input()
    path.rename(world.path("backup"))
    equal(alice.reply()[-1], "OK MOVE h8")
    equal(world.path("backup").read_text(), "a backup")
    server.stop(signal.SIGKILL)
    equal(moves_in(stored_server(world).peer().ok(f"RESUME {alice.token}")), ["h8"])


def test_the_log_that_a_reader_held_back_shrinks_and_no_move_is_lost(world):
    server = stored_server(world, "--rate", "0", "--max-actions", "0")
    alice, bob = server.pair("undo=free")
    log = world.path("games.db-wal")

    def size_after_more_moves():
        for _ in range(50):
            alice.ok("a1")
            alice.ok("UNDO")
        bob.ok("STATE")
        return log.stat().st_size

    with contextlib.closing(sqlite3.connect(world.path("games.db"))) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM games")
        until(lambda: size_after_more_moves() > 17_000_000, lambda: "the log did not grow")
    until(lambda: size_after_more_moves() <= 16_000_000, lambda: "the log did not shrink")
    alice.ok("h8")
    server.stop(signal.SIGKILL)
    state = stored_server(world).peer().ok(f"RESUME {alice.token}")
    equal(moves_in(state), ["h8"])


def test_the_journal_stays_short_and_a_slow_game_survives_its_trimming(world):
    server = stored_server(world, "--rate", "0", "--quiet")
    alice, bob = server.pair()
    play(alice, bob, "h8 i9")
    busy = server.peer("busy", "JOIN size=3 color=both")
    for _ in range(30):
        busy.send(*["a1", "b1", "a2", "b2", "a3", "REMATCH"] * 100, "PING")
        busy.expect("^OK PING")
    alice.ok("j10")
    server.stop(signal.SIGKILL)
    assert sql(world.path("games.db"), "SELECT sum(length(entries)) FROM journal")[0][0] < 10000
    state = stored_server(world).peer().ok(f"RESUME {bob.token}")
    equal(moves_in(state), ["h8", "i9", "j10"])


class Hammer:
    """Plays both sides as fast as it can, and remembers what the server has acknowledged."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.token = None
        self.moves = {}  # by game number

    def connect(self, server):
        self.peer = server.peer()
        acknowledged = max(self.moves, default=0)
        self.hear(self.peer.ok(f"RESUME {self.token}" if self.token else "JOIN color=both size=7"))
        self.token = self.token or self.peer.token
        assert self.game >= acknowledged

    def hear(self, lines):
        for kind, *words in map(str.split, lines):
            if kind == "START":
                self.game, self.over = int(words[0]), False
                known, self.moves[self.game] = self.moves.get(self.game, []), []
            elif kind == "MOVED":
                self.moves[self.game].append(words[2])
            elif kind == "OVER":
                self.over = True
            elif kind == "OK" and words[0] == "RESUME":
                equal(self.moves[self.game][:len(known)], known)

    def snapshot(self):
        """A hammer that knows what this one, which may be running, has been told so far."""
        twin = Hammer(0)
        twin.token = self.token
        twin.moves = {game: list(moves) for game, moves in list(self.moves.items())}
        return twin

    def check_stored(self, path):
        """Call it after LEAVE: a finished game has its whole history in its row."""
        stored = dict(sql(path, "SELECT number, history FROM games"))
        for game, moves in self.moves.items():
            equal(stored[game].split()[:len(moves)], moves)

    def run(self, progress):
        """Ends when the server is killed. Any other failure fails the test."""
        points = [f"{col}{row}" for col in "abcdefg" for row in range(1, 8)]
        try:
            while True:
                free = [point for point in points if point not in self.moves[self.game]]
                self.hear(self.peer.ok("REMATCH" if self.over else self.random.choice(free)))
                progress.release()
        except (ConnectionError, Ended):
            pass
        finally:
            self.peer.socket.close()


def test_no_acknowledged_move_is_lost_to_kill_9(world):
    """KILLS=200 in the environment makes it the long run."""
    chance = random.Random(9)
    hammers = [Hammer(seed) for seed in range(8)]
    for _ in range(int(os.environ.get("KILLS", 10))):
        server = stored_server(world, "--rate", "0", "--quiet")
        progress = threading.Semaphore(0)
        for hammer in hammers:
            hammer.connect(server)
        with concurrent.futures.ThreadPoolExecutor(len(hammers)) as pool:
            runs = [pool.submit(hammer.run, progress) for hammer in hammers]
            went_on = all(progress.acquire(timeout=30) for _ in range(chance.randrange(1, 600)))
            ended_early = any(run.done() for run in runs)
            equal(server.stop(signal.SIGKILL), -signal.SIGKILL)
        for run in runs:
            run.result()
        assert went_on and not ended_early

    server = stored_server(world)
    for hammer in hammers:
        hammer.connect(server)
        hammer.peer.ok("LEAVE")
        hammer.check_stored(world.path("games.db"))
    equal(sql(world.path("games.db"), "PRAGMA integrity_check"), [("ok",)])
