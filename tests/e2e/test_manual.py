"""The transcripts in protocol/README.md, and the commands that the README promises."""
import re
import shlex
import socket

from harness import ROOT, cases, contains, equal

REFERENCE = (ROOT / "protocol/README.md").read_text()
TRANSCRIPTS = re.findall(r"^```transcript(.*)\n((?:.+\n)+?)```", REFERENCE, re.M)
TOKEN = re.compile("[0-9a-f]{32}")


class Replay:
    """Tokens are random, so each one in the text stands for the one first seen in its place."""

    def __init__(self, server):
        self.server = server
        self.peers = {}
        self.tokens = {}
        self.skipping = set()

    def real(self, text):
        return TOKEN.sub(lambda token: self.tokens.get(token[0], token[0]), text)

    def matches(self, line, text):
        if line is None or TOKEN.sub("", line) != TOKEN.sub("", text):
            return False
        for written, given in zip(TOKEN.findall(text), TOKEN.findall(line)):
            self.tokens.setdefault(written, given)
        return line == self.real(text)

    def hear(self, who, text):
        peer = self.peers[who]
        while not self.matches(line := peer.raw_line(), text):
            assert who in self.skipping and line is not None, f"{who} heard {line!r}, not {text!r}"
        self.skipping.discard(who)

    def step(self, who, action, text):
        if who not in self.peers:
            self.peers[who] = self.server.connect()
        if action == ">":
            self.peers[who].send(self.real(text))
        elif action == "<" and text == "...":
            self.skipping.add(who)
        elif action == "<":
            self.hear(who, text)
        elif text == "ends its input":
            self.peers[who].socket.shutdown(socket.SHUT_WR)
        else:
            equal((action, text), ("-", "is closed"))
            equal(self.peers[who].rest(), [])


@cases(*range(len(TRANSCRIPTS)))
def test_transcript(world, index):
    flags, text = TRANSCRIPTS[index]
    replay = Replay(world.server(*shlex.split(flags)))
    for line in text.splitlines():
        replay.step(line[0], line[1], line[3:])


def test_no_transcript_is_missed(world):
    assert TRANSCRIPTS
    equal(len(TRANSCRIPTS), len(re.findall(r"^```.*\n[A-Z][<>] ", REFERENCE, re.M)))


def test_the_reference_lists_every_command(world):
    peer = world.server().peer()
    peer.send("HELP")
    in_help = re.findall("^# ([A-Z]{3,})\\b", "\n".join(peer.through("^OK")), re.M)
    table = REFERENCE.split("## Commands")[1].split("##")[0]
    in_reference = re.findall("`([A-Z]{3,})", " ".join(re.findall(r"^\| `.*?` \|", table, re.M)))
    contains(in_help, "MOVE", "QUIT")
    equal(sorted(in_reference), sorted(in_help))


def test_the_netcat_game_in_the_readme(world):
    server = world.server()
    script = re.search(r"```sh\n(printf[^`]*)```", (ROOT / "README.md").read_text())[1]
    done = world.run("sh", "-c", script.replace("localhost 5555", f"127.0.0.1 {server.port}"))
    contains(done.stdout, "OVER black line")


def test_make_names_a_missing_library_and_how_to_install_it(world):
    done = world.run("env", f"PKG_CONFIG_LIBDIR={world.directory}", "make", "-C", str(ROOT),
                     f"BUILD={world.path('build')}")
    equal(done.returncode, 2)
    contains(done.stderr, "libevent", "apt-get install libevent-dev", "make setup")
