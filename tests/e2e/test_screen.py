"""The full-screen client, in tmux."""
import os
import signal

from harness import NO_EXTRAS, cases, contains, equal
from terminal import Terminal

LOCAL = ["local", "--name", "ann", "--partner", "ben"]


def test_two_clients_play_by_typing_keys_and_mouse_then_a_rematch(world):
    server = world.server()
    alice = Terminal(world, "join", server.address, "demo", "--name", "alice")
    alice.wait("Waiting for an opponent")
    bob = Terminal(world, "join", server.address, "demo", "--name", "小明", term="xterm-256color")
    turns = [lambda: alice.type("h8"), lambda: bob.keys("Up", "Enter"),
             lambda: alice.keys("Right", "Enter"), lambda: bob.type("9 9"),
             lambda: alice.click("j8"), lambda: bob.click("j9"),
             lambda: alice.type("Ｋ８"), lambda: bob.keys("Down", "Down", "Left", "Enter"),
             lambda: alice.click("l8")]
    for number, turn in enumerate(turns):
        for terminal in alice, bob:
            terminal.wait(f"Move {number + 1}:", "alice", "小明")
        turn()
    for terminal in alice, bob:
        terminal.wait("alice wins", "Play again?", "*X*X*X*X[X]")
        equal([terminal.around(point)[1] for point in ("h9", "i9", "j9", "i7")], ["O"] * 4)
        equal(terminal.around("l8"), "[X]")

    alice.type("y")
    bob.wait("alice offers a rematch")
    bob.type("y")
    bob.wait("Move 1: your turn, 小明 (X)")
    equal(bob.around("l8"), " . ")
    bob.type("resign")
    alice.wait("alice wins: 小明 resigned")
    alice.type("n")
    contains(alice.wait_exit(0), "Tally: 小明 0, alice 2, draws 0")
    bob.wait("alice has left")
    bob.type("ｑ")
    contains(bob.wait_exit(0), "Tally: 小明 0, alice 2, draws 0")


def test_the_welcome_screen_leads_to_a_local_game(world):
    terminal = Terminal(world)
    terminal.wait("five in a row", "arrows", "Two players", "Host", "Join", "Watch")
    terminal.keys("1")
    terminal.wait("Black's name")
    terminal.type("a=b")
    terminal.wait("a name can't hold")
    terminal.type("小红", "", "h8")
    terminal.wait("Move 2: Player2's turn", "小红")


def test_the_welcome_screen_leads_to_host_join_and_watch(world):
    host = Terminal(world, "--listen", "127.0.0.1", "--port", "0", "--db", "none", *NO_EXTRAS)
    host.wait("Host a game")
    host.keys("Down", "Enter")
    host.type("hana")
    screen = host.wait("Waiting for an opponent in room room1", "gomoku join")
    address = screen.rsplit("gomoku join ", 1)[1].split()[0]

    guest = Terminal(world)
    row = [("Join a game" in line) for line in guest.wait("Join a game").splitlines()].index(True)
    guest.click_cell(row, 10)
    guest.type("gus", world.closed_address(), "")
    guest.wait("refused the connection")
    guest.type("", "gus", address, "")
    guest.wait("Move 1: hana's turn")

    watcher = Terminal(world)
    watcher.wait("Watch a game")
    watcher.type("4", address, "room1")
    host.wait("1 watching")
    host.type("h8")
    watcher.wait("Move 2: gus's turn", "[X]")


def test_a_refusal_says_why_and_play_goes_on(world):
    terminal = Terminal(world, *LOCAL)
    terminal.wait("Move 1")
    for typed, cause in ("h8\rh8", "already holds"), ("p1", "off the board"), ("xx", "not a point"):
        terminal.type(typed)
        terminal.wait(cause, "Move 2: ben's turn")
    terminal.send_bytes("j五\x7f1\033[1;5Z0\r".encode())
    equal(terminal.around("j10", terminal.wait("Move 3")), "[O]")


def test_every_letter_starts_a_point_on_the_largest_board(world):
    terminal = Terminal(world, *LOCAL, "--size", "26")
    terminal.wait("Move 1")
    terminal.send_bytes("？".encode())
    terminal.wait("Commands", "resign")
    points = [f"{chr(ord('a') + i)}{26 if i % 2 else 1}" for i in range(26)]
    terminal.type(*points)
    equal(terminal.around("z26", terminal.wait("Move 27", "ann", "ben")), "[O]")
    terminal.type("a2")
    equal(terminal.around("y1", terminal.wait("Move 28")), " X ")


def test_clicks_that_arrive_together_all_count(world):
    terminal = Terminal(world, *LOCAL, term="xterm-256color")
    terminal.wait("Move 1")
    cells = [terminal.locate(point) for point in ("a1", "b2", "c3")]
    terminal.send_bytes("".join(f"\033[<0;{column + 1};{row + 1}{end}"
                                for row, column in cells for end in "Mm").encode())
    terminal.wait("1. ann (X) plays a1", "2. ben (O) plays b2", "3. ann (X) plays c3")


def test_with_no_panel_chat_outlasts_the_next_move(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    terminal = Terminal(world, "join", server.address, "demo", size=(50, 24))
    terminal.wait("Move 1")
    alice.ok("SAY good luck")
    alice.ok("h8")
    terminal.wait("Move 2", "<alice> good luck")


def test_20x20_fits_80x24(world):
    terminal = Terminal(world, *LOCAL, "--size", "20")
    screen = terminal.wait("Move 1", "ann", "ben", "freestyle")
    equal([terminal.around(point, screen) for point in ("a1", "t20")], [" . "] * 2)


@cases("tmux-256color", "xterm-256color")
def test_clicks_land_on_the_corners_before_and_after_a_resize(world, term):
    terminal = Terminal(world, "local", "--name", "五子棋高手", term=term)
    for size, bottom_row in ((80, 24), 23), ((50, 20), 19):
        terminal.resize(*size)
        terminal.wait_until(lambda screen: screen.splitlines()[bottom_row:] != [""]
                            and ("freestyle" in screen) == (size[0] == 80)
                            and "Move 1" in screen, "the new layout")
        row, column = terminal.locate("a1")
        terminal.click_cell(row, column - 2)
        terminal.click_cell(row + 1, column)
        for number, corner in enumerate(["a1", "a15", "o1", "o15"]):
            terminal.click(corner)
            equal(terminal.around(corner, terminal.wait(f"Move {number + 2}:"))[0], "[")
        terminal.type(*["undo"] * 4)
        terminal.wait("Move 1:")


def test_a_tiny_window_shows_a_notice_and_the_game_survives(world):
    terminal = Terminal(world, *LOCAL, size=(10, 3))
    for number in 1, 2:
        terminal.wait("small")
        terminal.resize(80, 24)
        terminal.wait(f"Move {number}:")
        terminal.type(f"h{number}")
        terminal.wait(f"Move {number + 1}:")
        terminal.resize(10, 3)


@cases("xterm-256color", "tmux-256color", "linux", "vt100", "dumb", "no-such-terminal")
def test_terminal_types_in_the_c_locale(world, term):
    terminal = Terminal(world, "local", "--size", "3", "--name", "ann", "--partner", "小明",
                        term=term, env=["LC_ALL=C"])
    terminal.wait("Move 1")
    terminal.type("a1", "ｂ１", "a2", "b2", "a3")
    terminal.wait("ann wins", "3[X]. . 3", "1*X*O . 1")
    terminal.type("n")
    contains(terminal.wait("exit 0, modes restored"), "Tally: ann 1")


def test_black_is_black_on_the_boards_own_ground_unless_colour_is_off(world):
    for env, coloured in ([], True), (["NO_COLOR=1"], False):
        terminal = Terminal(world, *LOCAL, env=env)
        terminal.wait("Move 1")
        terminal.type("h8", "i9")
        terminal.wait("Move 3")
        screen = terminal.screen("-e")
        equal(("38;5;16m" in screen, "48;5;" in screen), (coloured, coloured))


@cases("q", "C-c", "C-d")
def test_quitting_while_waiting_frees_the_port(world, key):
    host = ["host", "--listen", "127.0.0.1", "--db", "none", *NO_EXTRAS, "--port"]
    terminal = Terminal(world, *host, "0")
    port = terminal.wait("Waiting", "gomoku join").rsplit("127.0.0.1:", 1)[1].split()[0]
    terminal.keys(key, "Enter")
    terminal.wait_exit(0)
    Terminal(world, *host, port).wait("Waiting")


@cases((signal.SIGTERM, 0), (signal.SIGHUP, 0), (signal.SIGQUIT, 131))
def test_a_signal_restores_the_terminal(world, number, status):
    terminal = Terminal(world, *LOCAL)
    terminal.wait("Move 1")
    os.kill(terminal.pid(), number)
    terminal.wait_exit(status)


def test_ctrl_c_on_the_welcome_screen_restores_the_terminal(world):
    terminal = Terminal(world)
    terminal.wait("Two players")
    terminal.keys("C-c")
    terminal.wait_exit(130)


def test_a_failure_in_mid_game_restores_the_terminal(world):
    listener, address = world.listener()
    terminal = Terminal(world, "watch", address, "demo")
    fake = world.accept(listener)
    fake.send("HELLO gomoku 1 name=guest1", "OK NAME tester",
              "ROOM demo state=waiting size=9 rule=freestyle black=a white=-", "OK WATCH demo")
    terminal.wait("Waiting")
    fake.send("BYE abuse")
    contains(terminal.wait_exit(1), "gomoku: the server closed the connection (abuse)")
