"""Time in which the server does not run is charged to nobody."""
import contextlib
import signal
import time

from harness import contains, equal, field, until


@contextlib.contextmanager
def stalled(server, seconds):
    """The length of the stall is the input here, not a wait for something to happen."""
    server.process.send_signal(signal.SIGSTOP)
    until(lambda: server.proc("stat").rsplit(")", 1)[1].split()[0] == "T", lambda: "it runs on")
    yield
    time.sleep(seconds)
    server.process.send_signal(signal.SIGCONT)


def test_a_stall_costs_no_clock_time(world):
    server = world.server()
    alice, bob = server.pair("time=0.05+0")
    server.peer("idle", "JOIN other color=both time=0.05+0")
    with stalled(server, 4):
        alice.send("h8")
    moved, turn, closing = alice.reply()
    equal((moved, closing), ("MOVED 1 black h8", "OK MOVE h8"))
    assert int(field(turn, "black_ms")) > 0, turn
    contains(bob.ok("LIST")[-2], "ROOM other state=playing")
    contains(server.errors.read_text(), "stood still for 4.")


def test_a_stall_costs_no_grace_time(world):
    server = world.server("--grace", "3")
    alice, bob = server.pair()
    alice.quit()
    with stalled(server, 4):
        returning = server.connect()
        returning.send(f"RESUME {alice.token}", "h8")
    equal(returning.through("^(OK MOVE|ERR)")[-1], "OK MOVE h8")
    equal(bob.events(), ["AWAY alice grace=3", "BACK alice", "MOVED 1 black h8", "TURN bob white"])
