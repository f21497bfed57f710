"""The transcripts in protocol/README.md, and the commands that the README promises."""
import re
import shlex
import socket

from harness import ROOT, cases, contains, equal

REFERENCE = (ROOT / "protocol/README.md").read_text()
TRANSCRIPTS = re.findall(r"^```transcript(.*)\n((?:.+\n)+?)```", REFERENCE, re.M)
TOKEN = re.compile("[0-9a-f]{32}|(?<=code=)[0-9a-z-]{14}")


class Replay:
    """Tokens and codes are random, so each in the text stands for the first seen in its place."""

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
    world.env["GOMOKU_ADMIN_KEY"] = "s3cret"
    replay = Replay(world.server(*shlex.split(flags)))
    for line in text.splitlines():
        replay.step(line[0], line[1], line[3:])


def test_no_transcript_is_missed(world):
    assert TRANSCRIPTS
    equal(len(TRANSCRIPTS), len(re.findall(r"^```.*\n[A-Z][<>] ", REFERENCE, re.M)))


def help_on(peer, word=""):
    peer.send(f"HELP {word}")
    *notes, closing = peer.through("^(OK|ERR) ")
    equal((word, closing), (word, "OK HELP"))
    return notes


def topics(peer):
    return re.findall("^#   HELP ([a-z]+)", "\n".join(help_on(peer)), re.M)


def powers(peer):
    of_tournaments = "\n".join(help_on(peer, "tournaments")).split("ADMIN")[1]
    return re.findall("^# ([a-z]+) ", "\n".join([*help_on(peer, "admin"), of_tournaments]), re.M)


def words_in_table(heading):
    """The words in capitals that open an entry in the first column."""
    table = REFERENCE.split(f"## {heading}\n")[1].split("##")[0]
    return re.findall("`([A-Z]{3,})", " ".join(re.findall(r"^\| `.*?` \|", table, re.M)))


def test_the_reference_and_the_topics_list_the_same_commands(world):
    peer = world.server().peer()
    pages = [line for topic in topics(peer) if topic != "events" for line in help_on(peer, topic)]
    in_help = re.findall("^# ([A-Z]{3,})\\b", "\n".join(pages), re.M)
    contains(in_help, "MOVE", "QUIT")
    equal(sorted(words_in_table("Commands")), sorted(in_help))


def test_every_event_has_help_and_is_in_the_reference(world):
    peer = world.server().peer()
    events = re.findall(r'\[MSG_\w+\] = {"([A-Z]+)"', (ROOT / "protocol/layouts.h").read_text())
    contains(events, "TURN", "UNINVITED")
    overview = " ".join(help_on(peer, "events")).split()
    for event in events:
        assert help_on(peer, event.lower())[0].startswith(f"# {event} "), event
        contains(overview, event)
    equal(set(events) ^ set(words_in_table("Events") + words_in_table("Details")),
          {"OK", "ERR", "SERVER"})


def test_every_page_of_help_fits_a_screen(world):
    """The OK line and the cursor take two of the 24 rows."""
    peer = world.server().peer()
    contains(topics(peer), "events", "openings")
    for word in ["", *topics(peer), *powers(peer), *words_in_table("Commands"),
                 *words_in_table("Events"), *words_in_table("Details")]:
        notes = help_on(peer, word)
        assert len(notes) <= 22 and max(map(len, notes)) <= 80, "\n".join(notes)
    contains("\n".join(help_on(peer, "join")), "size=3..26", "key=SECRET", "for=NAME")
    peer.refused("HELP nothing", "bad-argument")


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


def test_the_reference_lists_the_hosts_commands(world):
    in_help = powers(world.server().peer())
    table = REFERENCE.split("## The host\n")[1].split("##")[0]
    first_column = " ".join(re.findall(r"^\| `.*?` \|", table, re.M))
    contains(in_help, "kick", "finish")
    equal(sorted(re.findall("`([a-z]+)", first_column)), sorted(in_help))
