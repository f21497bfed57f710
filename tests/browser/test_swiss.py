"""A whole Swiss of a terminal, a phone, an engine and netcat scripts, on a bad evening."""
import collections
import subprocess

from chromium import PHONE
from cups import WebCup, rows
from harness import PATIENCE, contains, equal, field, need, until
from terminal import Terminal
from test_tournament_client import engine, wait_for_sentence

ROUNDS = 4
# Each script builds its five on a row of its own.
ROWS = {name: row for row, name in enumerate(
    "leaver amy bea cal dan eli fay gus ghost late".split(), 1)}


def games_of(name, count):
    """Whatever does not fit the game, such as a choice when it opens, is refused."""
    row = ROWS[name]
    moves = [f"{column}{row}" for column in "omk"[:1 + row % 3] + "abcde" + "fghij"]
    turns = ["SWAP" if row % 2 else "STAY", *moves, "RESIGN"]
    return ["WAIT game", *(f"WAIT\n{turn}" for turn in turns), "WAIT over"] * count


class Evening(WebCup):
    def __init__(self, world):
        super().__init__(world, options=f"rounds={ROUNDS} opening=swap2 noshow=2")
        self.tokens = {}
        self.scripts = {}

    def run_script(self, name, *commands):
        """Returns what it has heard, once the server knows who it is."""
        script, output = (self.world.path(f"script{next(self.world.counter)}") for _ in range(2))
        script.write_text("\n".join([*commands, "QUIT\n"]))
        with open(script) as source, open(output, "w") as sink:
            self.scripts[name] = subprocess.Popen(["nc", self.server.host, str(self.server.port)],
                                                  stdin=source, stdout=sink)
        self.world.cleanup.callback(self.scripts[name].kill)
        return until(lambda: [line for line in output.read_text().split("\n")[:-1]
                              if line.startswith(("OK ENTER", "OK RESUME"))], output.read_text)[0]

    def enter_script(self, name, *commands):
        self.tokens[name] = field(self.run_script(name, f"NAME {name}", "ENTER cup", *commands),
                                  "token")

    def crash_and_return(self):
        before = self.lines("PLACE")
        self.crash()
        for name in self.tokens.keys() - {"ghost", "leaver"}:
            self.run_script(name, f"RESUME {self.tokens[name]}", *games_of(name, ROUNDS))
        until(lambda: {"tom", "web", "bot"} <= {line.split()[1] for line in self.host.ok("WHO")},
              lambda: self.host.ok("WHO"))
        return before

    def turn_of(self, name):
        """The state of the player's room, if they are to act."""
        for line in self.lines("RESULT"):
            if "room=" in line and name in (field(line, "black"), field(line, "white")):
                state = self.host.ask(f"PEEK {field(line, 'room')}")
                return any(each.startswith(f"TURN {name} ") for each in state) and state
        return None

    def act(self, name, state):
        """On the terminal or on the phone, as its player would."""
        room = state[-1].split()[-1]
        taken = [line.split()[3] for line in state if line.startswith("MOVED")]
        turn = next(line for line in state if line.startswith("TURN"))
        point = next(point for row in ((12, 13) if name == "tom" else (14, 15))
                     for column in "abcdefghijklmno" if (point := f"{column}{row}") not in taken)
        if name == "tom":
            self.terminal.wait(f"room {room}", f"Move {len(taken) + 1}: your turn")
            self.terminal.type("stay" if "swap" in turn else point)
        else:
            self.phone.wait(room, within="#place")
            self.phone.wait(f"Move {len(taken) + 1}: your turn", within="#status")
            if "swap" in turn:
                self.phone.click(self.phone.text("#choices button"))
            else:
                self.phone.point(point)
                self.phone.wait_mark(".ghost", point)
                self.phone.point(point)
        until(lambda: turn not in (now := self.host.ask(f"PEEK {room}"))
              or sum(line.startswith("MOVED") for line in now) > len(taken),
              lambda: f"{name} never acted:\n{self.terminal.screen()}\n{self.phone.text()}")

    def step(self):
        """Plays a turn of a person. Returns False once the round is over."""
        def due():
            turns = [(name, state) for name in ("tom", "web") if (state := self.turn_of(name))]
            is_over = not any("result=-" in line for line in self.lines("RESULT"))
            return turns or (is_over and "over")

        turns = until(due, lambda: "\n".join(self.lines("RESULT")))
        for name, state in [] if turns == "over" else turns:
            self.act(name, state)
        return turns != "over"

    def play_out(self):
        while self.step():
            pass


def points_from_the_archive(cup):
    """With the number of stored games, and of those in which the colours were swapped."""
    points = collections.Counter()
    games = swaps = 0
    for line in cup.lines("RESULT"):
        pair = field(line, "black"), field(line, "white")
        if field(line, "result") == "bye":
            points[pair[0]] += 1
        elif "by=forfeit" in line:
            assert "ghost" in pair and "game=" not in line, line
            points.update(set(pair) - {"ghost"})
        else:
            game = cup.host.ok(f"RECORD {field(line, 'game')}")[0]
            stored = field(game, "black"), field(game, "white")
            equal((set(stored), field(game, "opening")), (set(pair), "swap2"))
            result = field(game, "result")
            points.update(dict.fromkeys(pair, 0.5) if result == "draw" else [field(game, result)])
            games += 1
            swaps += stored != pair
    return points, games, swaps


def test_a_swiss_of_13_runs_to_its_end(world):
    need("nc")
    cup = Evening(world)
    cup.enter_script("leaver", *games_of("leaver", 1), "WITHDRAW")
    cup.terminal = Terminal(world, "join", cup.server.address, "--tournament", "cup",
                            "--name", "tom", size=(100, 30))
    cup.terminal.wait("as tom")
    cup.phone = cup.entrant("web", size=PHONE)
    bot = engine(cup, "bot")
    for name in "amy bea cal dan eli fay gus".split():
        cup.enter_script(name, *games_of(name, ROUNDS))
    cup.enter_script("ghost")

    cup.start()
    cup.enter_script("late", *games_of("late", ROUNDS))
    cup.play_out()
    equal(cup.scripts["leaver"].wait(PATIENCE), 0)

    cup.start()
    cup.step()
    assert any("room=" in line for line in cup.lines("RESULT", "round=2"))
    cup.crash_and_return()
    cup.play_out()

    cup.start()
    cup.play_out()
    equal(cup.crash_and_return(), cup.lines("PLACE"))

    cup.start()
    cup.play_out()
    until(lambda: "state=over" in cup.heading(), cup.heading)
    contains(cup.heading(), "round=4 rounds=4 players=13")
    assert "early=" not in cup.heading()

    points, games, swaps = points_from_the_archive(cup)
    equal(cup.points(), {name: points[name] for name in [*ROWS, "tom", "web", "bot"]})
    stored = cup.host.ok("STANDINGS")[:-1]
    equal(sum(int(field(line, key)) for line in stored for key in ("wins", "losses", "draws")),
          2 * games)
    equal(games, 5 + 5 + 5 + 5)
    assert 0 < swaps < games
    pairs = [frozenset(pair) for number in range(ROUNDS) for pair in cup.games(number + 1)]
    equal(len(set(pairs)), len(pairs))
    equal({name: sum(name in pair for pair in pairs) for name in ("ghost", "leaver", "late")},
          {"ghost": 1, "leaver": 1, "late": 3})

    winner = field(cup.heading(), "winner").split(",")[0]
    contains("\n".join(bot.rest()), "The tournament cup is over.", winner)
    equal(bot.process.wait(PATIENCE), 0)
    equal({cup.scripts[name].wait(PATIENCE) for name in ROWS}, {0})
    wait_for_sentence(cup.terminal, "The tournament cup is over")
    cup.phone.wait("The tournament cup is over.", winner, within="#bulletin")
    page = cup.visitor("#tournament=cup")
    page.wait("Buchholz")
    equal([(row.split()[1], float(row.split()[-2])) for row in rows(page, "#tournament-places tr")],
          list(cup.points().items()))
