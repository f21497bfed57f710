"""Real servers, sockets and processes for one test, all cleaned up after it."""
import contextlib
import itertools
import os
import pathlib
import re
import resource
import select
import shutil
import signal
import socket
import subprocess
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
PATIENCE = 30  # seconds; only a failing test waits this long
# ASan then keeps dead stack frames, but so few that the tests of memory still hold.
STACK_CHECK = "detect_stack_use_after_return=1:max_uar_stack_size_log=16"
NO_EXTRAS = ["--web-port", "none", "--no-discovery"]


class Skip(Exception):
    pass


class Ended(AssertionError):
    """The other side closed before it had said what was expected."""


def cases(*values):
    """Runs the test once for each value; a tuple is several arguments."""
    def decorate(function):
        function.cases = [v if isinstance(v, tuple) else (v,) for v in values]
        return function
    return decorate


def need(program):
    if not shutil.which(program):
        raise Skip(f"{program} is not installed")


def equal(actual, expected):
    assert actual == expected, f"\n     got: {actual!r}\nexpected: {expected!r}"


def contains(text, *parts):
    for part in parts:
        assert part in text, f"{part!r} is not in:\n{text}"


def until(condition, describe, patience=PATIENCE):
    """For state that gives no event to wait on, such as a tmux screen."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.01)
    return result


def field(line, key):
    return dict(word.split("=", 1) for word in line.split() if "=" in word)[key]


class LineReader:
    def __init__(self, fd):
        self.fd = fd
        self.pending = b""
        self.heard = []

    def raw_line(self):
        """The next line, or None at the end."""
        while b"\n" not in self.pending:
            poller = select.poll()
            poller.register(self.fd, select.POLLIN)
            assert poller.poll(PATIENCE * 1000), f"no line came after {self.heard[-30:]}"
            data = os.read(self.fd, 65536)
            if not data:
                if self.pending:
                    raise Ended(f"ended within the line {self.pending!r}")
                return None
            self.pending += data
        line, self.pending = self.pending.split(b"\n", 1)
        self.heard.append(line.decode())
        return self.heard[-1]

    def has_input(self):
        return bool(self.pending or select.select([self.fd], [], [], 0)[0])

    def through(self, pattern):
        """The lines up to and including the first that matches."""
        lines = []
        while not lines or not re.search(pattern, lines[-1]):
            lines.append(self.raw_line())
            if lines[-1] is None:
                raise Ended(f"ended before {pattern!r}: {self.heard[-30:]}")
        return lines

    def expect(self, pattern):
        return self.through(pattern)[-1]

    def rest(self):
        return list(iter(self.raw_line, None))


class Peer(LineReader):
    """A raw connection to the server."""

    def __init__(self, sock):
        super().__init__(sock.fileno())
        self.socket = sock
        self.token = None

    def send(self, *lines):
        self.socket.sendall("".join(line + "\n" for line in lines).encode())

    def reply(self):
        """Events and the closing line, without the lines for people."""
        return [line for line in self.through("^(OK|ERR) ") if not line.startswith("#")]

    def ask(self, command):
        self.send(command)
        return self.reply()

    def ok(self, command):
        lines = self.ask(command)
        assert lines[-1].startswith("OK "), f"{command}: {lines}"
        if lines[-1].startswith("OK JOIN"):
            self.token = field(lines[-1], "token")
        return lines

    def answer(self, command, *lines):
        """For a test that plays the server."""
        self.expect(f"^{command}")
        self.send(*lines)

    def refused(self, command, code):
        line = self.ask(command)[-1]
        assert line.startswith(f"ERR {code} "), f"{command}: {line}, not {code}"
        return line

    def events(self):
        """All that the server has said so far and has not been read."""
        return self.ok("PING")[:-1]

    def quit(self):
        self.ok("QUIT")
        equal(self.rest(), [])
        with contextlib.suppress(OSError):  # another test's fork may hold a copy open
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()


def play(black, white, moves):
    """Plays alternate moves, and returns what the last mover hears."""
    for mover, point in zip(itertools.cycle([black, white]), moves.split()):
        lines = mover.ok(point)
    return lines


class Program(LineReader):
    """A process whose input and output are pipes."""

    def __init__(self, world, argv, log_to_output=False):
        self.errors = world.path(f"stderr{next(world.counter)}")
        with open(self.errors, "wb") as errors:
            self.process = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                            stderr=subprocess.STDOUT if log_to_output else errors,
                                            env=world.env)
        super().__init__(self.process.stdout.fileno())
        world.cleanup.callback(self.clean_up)

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines).encode())
        self.process.stdin.flush()

    def finish(self):
        """Ends the input, and returns the exit status and all of the output."""
        self.process.stdin.close()
        self.rest()
        return self.process.wait(PATIENCE), "\n".join(self.heard)

    def clean_up(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()

    def proc(self, name):
        return pathlib.Path(f"/proc/{self.process.pid}/{name}").read_text()

    def is_asleep(self):
        return self.proc("stat").rsplit(")", 1)[1].split()[0] == "S"

    def resident_kib(self):
        return int(re.search(r"VmRSS:\s*(\d+)", self.proc("status"))[1])

    def limit(self, kind, value):
        resource.prlimit(self.process.pid, kind, (value, resource.getrlimit(kind)[1]))


class Server(Program):
    def __init__(self, world, flags, host="127.0.0.1", wrapper=(), default_db=False,
                 discovery=False, **options):
        storage = [] if default_db or "--db" in flags else ["--db", "none"]
        assert wrapper or (host and not discovery), "only inside a namespace"
        listen = ["--listen", host] if host else []
        super().__init__(world, [*wrapper, world.gomokud, *listen, "--port", "0", *storage,
                                 *(NO_EXTRAS[:2] if discovery else NO_EXTRAS), *flags], **options)
        self.world = world
        self.host = host
        self.port = int(self.expect("^listening on ").rsplit(":", 1)[1])
        if "--web-port" in flags:
            self.url = self.expect("^web on ").split()[-1]
            self.web_port = int(self.url.rstrip("/").rsplit(":", 1)[1])
        self.address = f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"

    def connect(self, receive_buffer=None, source=None):
        sock = socket.socket(socket.AF_INET6 if ":" in self.host else socket.AF_INET)
        self.world.cleanup.callback(sock.close)
        if receive_buffer:
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if source:
            sock.bind((source, 0))
        sock.connect((self.host, self.port))
        return Peer(sock)

    def peer(self, name=None, *commands, **options):
        peer = self.connect(**options)
        peer.hello = peer.expect("^HELLO")
        peer.raw_line()
        for command in ([f"NAME {name}"] if name else []) + list(commands):
            peer.ok(command)
        return peer

    def pair(self, options="", room="demo"):
        """alice as Black and bob as White, in a game that has just begun."""
        alice = self.peer("alice", f"JOIN {room} {options}")
        bob = self.peer("bob", f"JOIN {room} {options}")
        alice.expect("^TURN")
        return alice, bob

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)

    def clean_up(self):
        try:
            if self.process.returncode is None:
                assert self.stop() == 0, (self.process.returncode, self.errors.read_text())
        finally:
            super().clean_up()


class World:
    def __init__(self, build):
        self.gomokud = os.path.abspath(f"{build}/gomokud")
        self.gomoku = os.path.abspath(f"{build}/gomoku")
        self.engine = os.path.abspath(f"{build}/pbrain-gomoku")
        self.build = os.path.abspath(build)
        self.counter = itertools.count()
        self.cleanup = contextlib.ExitStack()
        self.directory = pathlib.Path(tempfile.mkdtemp(prefix="gomoku-test-"))
        reports = f"log_path={self.path('sanitizer')}"
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.directory), "USER": "tester",
                    "LANG": "C.UTF-8", "UBSAN_OPTIONS": reports,
                    "GOMOKU_THREADS": "1",  # so that analysis does not depend on the machine
                    "ASAN_OPTIONS": f"{reports}:{STACK_CHECK}"}

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        try:
            self.cleanup.close()
            self.wait_for_orphans()
        except AssertionError:
            if exception[0] is None:  # otherwise the test's own failure says more
                raise
        finally:
            reports = "".join(path.read_text() for path in self.directory.glob("sanitizer*"))
            shutil.rmtree(self.directory)
            assert not reports, reports

    def wait_for_orphans(self):
        """A built-in server outlives its client for a moment, as does a client its tmux."""
        def is_orphan(process):
            with contextlib.suppress(OSError):
                parent = int((process / "stat").read_text().rsplit(")", 1)[1].split()[1])
                return (parent != os.getpid() and os.readlink(process / "exe") == self.gomoku
                        and f"={self.directory}\0".encode() in (process / "environ").read_bytes())

        until(lambda: not any(map(is_orphan, pathlib.Path("/proc").glob("[0-9]*"))),
              lambda: "a gomoku process was left running")

    def path(self, name):
        return self.directory / name

    def script(self, name, text):
        source = self.path(f"{name}.source")
        source.write_text(f"#!/bin/sh\n{text}\n")
        return self.install(source, name)

    def install(self, source, name):
        """A program that this process wrote could be "busy": another test's fork holds it open."""
        equal(self.run("install", source, self.path(name)).returncode, 0)
        return str(self.path(name))

    def server(self, *flags, **options):
        return Server(self, list(flags), **options)

    def client(self, *arguments):
        return Program(self, [self.gomoku, *arguments])

    def run(self, *argv, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        done = subprocess.run(argv, input=data, env=self.env, capture_output=True, timeout=PATIENCE)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def namespace(self):
        """A new network namespace with only loopback. Returns the prefix that runs in it."""
        need("ip")
        name = f"{self.directory.name}-{next(self.counter)}"
        if self.run("ip", "netns", "add", name).returncode != 0:
            raise Skip("can't make a network namespace")
        self.cleanup.callback(self.run, "ip", "netns", "delete", name)
        equal(self.run("ip", "-n", name, "link", "set", "lo", "up").returncode, 0)
        return ["ip", "netns", "exec", name]

    def linked_namespaces(self):
        """Two hosts, 10.9.0.1 and 10.9.0.2, each with a lan0 that leads to the other."""
        hosts = [self.namespace(), self.namespace()]
        self.ip(hosts[0], f"link add lan0 type veth peer name lan0 netns {hosts[1][-1]}")
        for number, inside in enumerate(hosts, 1):
            self.ip(inside, f"address add 10.9.0.{number}/24 brd + dev lan0", "link set lan0 up")
        for inside in hosts:
            until(lambda: "state UP" in self.ip(inside, "link show lan0"), lambda: "no link")
        return hosts

    def ip(self, inside, *commands):
        for command in commands:
            done = self.run(*inside, "ip", *command.split())
            assert done.returncode == 0, done.stderr  # it grumbles about other tests' namespaces
        return done.stdout

    def listener(self):
        """A loopback socket that the test answers by hand, and its address."""
        sock = self.cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
        sock.settimeout(PATIENCE)
        return sock, f"127.0.0.1:{sock.getsockname()[1]}"

    def accept(self, listener):
        return Peer(self.cleanup.enter_context(listener.accept()[0]))

    def dial(self, address):
        host, port = address.split(":")
        return Peer(self.cleanup.enter_context(socket.create_connection((host, int(port)))))

    def closed_address(self):
        """A loopback port that refuses connections, and that no other test can be given."""
        sock = self.cleanup.enter_context(socket.socket())
        sock.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{sock.getsockname()[1]}"
