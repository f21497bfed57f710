"""What the tests of tournaments share."""
from club import club_server, host
from harness import field


class Cup:
    """A server with the tournament cup, which the named players have entered in that order."""

    def __init__(self, world, names="", options="", flags=()):
        self.world = world
        self.flags = list(flags)
        self.server = club_server(world, *self.flags)
        self.host = host(self.server)
        defaults = [word for word in ("pause=manual", "time=none")
                    if word.split("=")[0] + "=" not in options]
        self.host.ok(f"ADMIN tournament cup {' '.join(defaults)} {options}")
        self.players = {}
        for name in names.split():
            self.enter(name)

    def __getitem__(self, name):
        return self.players[name]

    def enter(self, name):
        peer = self.players[name] = self.server.peer(name)
        peer.entry = field(peer.ok("ENTER cup")[-1], "token")
        return peer

    def resume(self, name):
        """Returns the answer."""
        entry = self[name].entry
        peer = self.players[name] = self.server.peer()
        peer.entry = entry
        return peer.ok(f"RESUME {entry}")

    def restart(self, signal):
        self.server.stop(signal)
        self.server = club_server(self.world, *self.flags)
        self.host = host(self.server)

    def start(self):
        return self.host.ok("ADMIN start cup")

    def lines(self, word, arguments=""):
        return [line for line in self.host.ok(f"TABLE cup {arguments}") if line.startswith(word)]

    def heading(self):
        return self.lines("TOURNAMENT")[0]

    def points(self):
        return {line.split()[2]: float(field(line, "points")) for line in self.lines("PLACE")}

    def games(self, number):
        """The (black, white) of each game of a round. A bye has "-" for White."""
        return [(field(line, "black"), field(line, "white"))
                for line in self.lines("RESULT", f"round={number}")]

    def resign(self, name):
        self[name].ok("WAIT game")
        self[name].ok("RESIGN")

    def play_round(self, loser=max):
        """Starts the next round, in which the later name of each pair resigns."""
        number = field(self.start()[-2], "round")
        for pair in self.games(number):
            if "-" not in pair:
                self.resign(loser(pair))
        return self.games(number)
