"""Running a tournament from a shell, and from the host's menu."""
from cup import Cup
from harness import NO_EXTRAS, contains, equal, field
from terminal import Terminal
from test_admin_client import admin
from test_chinese import speak_chinese


def test_each_command_answers_in_a_sentence(world):
    cup = Cup(world, "ann ben cai", "rounds=2")

    def say(words, status=0):
        return admin(world, "--server", cup.server.address, *words.split(), status=status)

    contains(say("tournament liga system=roundrobin games=2 rule=renju"),
             "Tournament liga: round robin, 15x15 renju 10+5, two games a pair. It is open")
    contains(say("start liga", 1), "liga needs two players")
    equal(say("computer cup level=2"), "The computer has entered as computer2.\n")
    equal(say("start cup"), "Round 1 of 2 has begun in cup.\n")
    contains(say("start cup", 1), "round 1 is still being played")
    equal(say("result cup round=1 player=cai white"), "Round 1, ann against cai: cai won.\n")
    contains(say("result cup round=1 player=cai draw"), "a drawn game, by ruling.")
    contains(say("result cup", 2), "write it as: result TOURNAMENT round=N")
    contains(say("token ann"), "--tournament cup --token ", "RESUME ")
    equal(say("withdraw cup ben"), "ben is withdrawn.\n")
    speak_chinese(world)
    equal(say("结束比赛 cup"), "比赛 cup 已结束。\n")
    contains(cup.heading(), "early=host")


def test_the_host_makes_and_runs_one_from_the_menu(world):
    terminal = Terminal(world, "host", "--listen", "127.0.0.1", "--port", "0", "--name", "hal",
                        *NO_EXTRAS)
    address = terminal.wait("gomoku join").split("gomoku join")[1].split()[0]
    terminal.type("lobby")
    terminal.wait("Host's menu")
    terminal.keys("h")
    terminal.wait("Tournaments")
    terminal.keys("o")
    terminal.wait("There are no tournaments")
    terminal.keys("n")
    terminal.wait("Open it for entries", "15x15 freestyle 10+5")
    terminal.keys("Down", "Down", "Right", "Down", "9", "9", "Down")
    terminal.wait("round robin", "\"Rounds\" takes 1..50, not '99'")
    terminal.keys("Up", "3", "Down", "Down", "BSpace", "BSpace", "Down", "Down", "Enter")
    terminal.wait("Rules of the tournament")
    terminal.keys("Down", "Down", "Left", "Enter", "Enter")
    terminal.wait("14x14")
    terminal.keys("Up", "Enter", "Enter")
    terminal.wait("Tournament cup: round robin, 14x14", "Start round 1 now")

    players = {name: world.dial(address) for name in ("ann", "ben", "cai")}
    for name, peer in players.items():
        peer.ok(f"NAME {name}")
        peer.ok("ENTER cup")
    ann = players["ann"]
    heading = ann.ok("TABLE")[-2]
    equal([field(heading, key) for key in ("pause", "time", "undo")], ["manual", "10+5", "off"])
    terminal.keys("c")
    terminal.wait("Level")
    terminal.type("1")
    terminal.wait("has entered as computer1")
    terminal.keys("s")
    terminal.wait("Round 1 of 3 has begun", "Give or correct")
    terminal.keys("r")
    terminal.click_text("ann against computer1")
    terminal.wait("a result ends it")
    terminal.keys("1")
    terminal.wait("ann against computer1: ann won")
    terminal.keys("w")
    terminal.wait("The players of cup")
    terminal.click_text("cai")
    terminal.wait("Withdraw cai?")
    terminal.type("y")
    players["cai"].expect("^ENTERED cup state=withdrawn")
    terminal.wait("Start round 2 now")
    terminal.keys("f")
    terminal.wait("End cup now?")
    terminal.type("y")
    contains(ann.expect("^FINISHED"), "early=host")
    terminal.wait("over early", "Give or correct")
    terminal.keys("Escape")
    terminal.wait("won by")


def test_the_form_in_plain_lines(world):
    cup = Cup(world)
    client = world.client("join", cup.server.address)
    client.send("lobby", "admin login open-sesame", "h", "o", "n", "1")
    client.expect("there is or was a tournament cup")
    client.send("2", "liga", "5", "1")
    client.expect("Tournament liga: Swiss, 15x15 freestyle 10.5, two games a pair")
    client.send("f", "y")
    client.expect("^Tournaments$")
    equal(cup.host.ok("TABLE")[-1], "OK TABLE 1")


def test_a_host_who_plays_returns_to_the_tournament_with_the_same_command(world):
    command = ["host", "--listen", "127.0.0.1", "--port", "0", "--name", "hal", *NO_EXTRAS]
    terminal = Terminal(world, *command)
    terminal.wait("gomoku join")
    terminal.type("tournament cup")
    terminal.wait("open for entries")
    terminal.type("lobby")
    terminal.wait("Enter cup")
    terminal.keys("e")
    terminal.wait("You have entered as hal")
    admin(world, "computer", "cup", "level=1")
    admin(world, "start", "cup")
    terminal.wait("room cup-1-1", "your turn")
    terminal.type("h8")
    terminal.wait("Move 3")
    terminal.keys("C-c")
    contains(terminal.wait_exit(0), "gomoku host returns to it")
    Terminal(world, *command).wait("room cup-1-1", "Move 3: your turn")
