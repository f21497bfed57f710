"""A script that uses only released commands hears the same events from both servers."""
import random
import re
import subprocess

from harness import PATIENCE, cases, equal, field
from versions import use

VERSIONS = ("released", "current")
NAMES = ("ann", "ben", "小明", "dee")
ROOMS = ("den", "nook", "")
# color=both has a key, since the release counted its public games in STANDINGS, which was a fault.
TERMS = ("", "", "size=3", "size=3", "size=4 win=3 undo=free", "size=3 color=both key=plum",
         "size=3 color=white", "size=3 undo=off time=60+1", "size=99",
         "size=5 rule=renju", "size=7 opening=swap2", "size=9 rule=renju opening=soosyrv8")
OFFERS = ("UNDO", "DRAW", "REMATCH", "ACCEPT", "ACCEPT undo", "DECLINE")
IN_A_GAME = ("RESIGN", "PASS", "SWAP", "STAY", "EXTEND", "DECLARE 1", "PROPOSE a5", "STATE",
             "SAY hi")
ANYWHERE = ("LIST", "WHO", "LOBBY on", "LOBBY off", "WATCH den", "WATCH nook", "GAMES",
            "GAMES ann before=3", "RECORD {}", "RECORD {}", "STANDINGS", "NAME ben", "BOARD",
            "HELP", "dance")
ERRORS = ("unknown-command bad-argument in-room not-in-room name-taken no-room room-full mismatch "
          "not-playing stale not-your-turn off-board occupied no-offer not-allowed")
EVENTS = ("ROOM PLAYER JOINED LEFT AWAY BACK START TURN MOVED OFFER DECLINED UNDONE OVER SCORE "
          "CHAT GAME MOVES STANDING GONE")


def comparable(lines):
    """Without what the protocol leaves open: notes, the text of an error, tokens and times."""
    return [re.sub(r"^(ERR \S+).*|\b(token=|ended=|\w+_ms=|grace=)\w+", r"\1\2", line)
            for line in lines if not line.startswith("#")]


class Conversation:
    """Several connections to one server, which take turns."""

    def __init__(self, world, version):
        use(world, version, version)
        self.server = world.server("--rate", "0", "--quiet")
        self.peers = [self.server.peer(name) for name in NAMES]
        self.tokens = ["0" * 32] * len(NAMES)
        self.refused_a_repeat = False

    def say(self, who, command):
        """Returns what each connection then hears."""
        if command == "RESUME":
            self.peers[who].ask("QUIT")
            self.peers[who].rest()
            self.peers[who] = self.server.peer()
            command = f"RESUME {self.tokens[who]}"
        reply = self.peers[who].ask(command)
        self.refused_a_repeat = "was just declined" in reply[-1]
        if reply[-1].startswith("OK JOIN"):
            self.tokens[who] = field(reply[-1], "token")
        return [comparable((reply if index == who else []) + peer.events())
                for index, peer in enumerate(self.peers)]


def choose_command(chance):
    point = chance.choice("aabbccde") + chance.choice("11223345")
    point += chance.choice(["", "", "", " n=2"])
    terms = chance.choice(TERMS)
    join = f"JOIN {'' if 'key' in terms else chance.choice(ROOMS)} {terms}"  # wrong keys are slow
    others = [chance.choice(commands).format(chance.randrange(1, 12))
              for commands in (OFFERS, IN_A_GAME, ANYWHERE)]
    return chance.choices([point, join, *others, "LEAVE", "RESUME"], [35, 12, 30, 6, 12, 4, 1])[0]


@cases(1, 2, 3)
def test_random_released_commands_cause_the_same_events(world, seed):
    chance = random.Random(seed)
    released, current = (Conversation(world, version) for version in VERSIONS)
    steps, seen = [], set()
    for _ in range(5000):
        steps.append((chance.randrange(len(NAMES)), choose_command(chance)))
        heard = current.say(*steps[-1])
        if current.refused_a_repeat:  # the one thing that the release allowed, and a club can't
            continue
        expected = released.say(*steps[-1])
        assert heard == expected, f"after {steps[-10:]}\n current: {heard}\nreleased: {expected}"
        seen.update(word for lines in expected for line in lines for word in line.split()[:2])
    equal(set(f"{ERRORS} {EVENTS}".split()) - seen, set())


def netcat(world, server, name, script):
    world.path(name).write_text("\n".join([f"NAME {name}", *script.split(", "), "QUIT\n"]))
    with world.path(name).open() as lines:
        process = subprocess.Popen(["nc", server.host, str(server.port)], stdin=lines,
                                   stdout=subprocess.PIPE, text=True, encoding="utf-8")
    world.cleanup.callback(process.kill)
    return process


def test_a_file_through_netcat_hears_the_same_game(world):
    heard = []
    for version in VERSIONS:
        use(world, version, version)
        server = world.server()
        ann = server.peer("ann", "JOIN demo size=3", "SAY early")
        script = netcat(world, server, "ben", "JOIN demo, WAIT, a1, b1, WAIT, b2, WAIT over, "
                        "REMATCH, WAIT, c3, WAIT, RESIGN, GAMES, RECORD 1, STANDINGS")
        for awaited, command in [("TURN ann", "a1"), ("TURN ann", "a2"), ("TURN ann", "a3"),
                                 ("OFFER rematch", "REMATCH"), ("TURN ann", "b2")]:
            ann.expect(f"^{awaited}")
            ann.ok(command)
        heard.append(comparable(script.communicate(timeout=PATIENCE)[0].splitlines()))
    equal(heard[1], heard[0])
    equal(heard[0][-4:], ["STANDING ann wins=2 losses=0 draws=0",
                          "STANDING ben wins=0 losses=2 draws=0", "OK STANDINGS 2", "OK QUIT"])
