"""The full-screen client, in tmux."""
import os
import pathlib
import re
import select
import signal
import subprocess
import unicodedata

from harness import NO_EXTRAS, PATIENCE, Skip, cases, contains, equal, play, until
from terminal import Terminal

LOCAL = ["local", "--name", "ann", "--partner", "ben"]


def test_two_clients_play_by_typing_keys_and_mouse_then_a_rematch(world):
    server = world.server()
    alice = Terminal(world, "join", server.address, "demo", "--name", "alice")
    alice.wait("Waiting for an opponent")
    bob = Terminal(world, "join", server.address, "demo", "--name", "小明", term="xterm-256color")
    turns = [lambda: alice.type("h8"), lambda: bob.keys("Up", "Enter"),
             lambda: alice.keys("Right", "Enter"), lambda: bob.type("i9"),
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
    bob.wait("Move 1: your turn, 小明 (black)")
    equal(bob.around("l8"), " . ")
    bob.type("resign")
    alice.wait("alice wins: 小明 resigned")
    alice.type("n")
    alice.wait("Lobby of")
    alice.type("q")
    contains(alice.wait_exit(0), "Tally: 小明 0, alice 2, draws 0")
    bob.wait("alice has left")
    bob.type("ｑ")
    contains(bob.wait_exit(0), "Tally: 小明 0, alice 2, draws 0")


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
    terminal.keys("Space", "Space")
    terminal.wait("the winning line")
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
    terminal.wait("1 a1    2 b2    3 c3")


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


@cases((160, 50, "▂▅▆▅▂"), (120, 40, "▙▂▂▟"))
def test_a_large_window_gets_large_stones_and_clicks_still_land(world, width, height, outline):
    terminal = Terminal(world, *LOCAL, size=(width, height), term="xterm-256color")
    terminal.wait("Move 1")
    for number, corner in enumerate(["a1", "a15", "o1", "o15"], 1):
        terminal.click(corner)
        terminal.wait(f"{number} {corner}")
    equal(terminal.screen().count(outline), 4)


def test_the_board_is_a_board(world):
    terminal = Terminal(world, *LOCAL, "--size", "9", size=(80, 22))
    terminal.wait("Move 1")
    terminal.type("e5", "f5")
    terminal.wait("Move 3")
    rows = [row[1:24].rstrip() for row in terminal.picture().splitlines() if "─" in row]
    equal(rows, [" 9 ┌─┬─┬─┬─┬─┬─┬─┬─┐ 9",
                 " 8 ├─┼─┼─┼─┼─┼─┼─┼─┤ 8",
                 " 7 ├─┼─╋─┼─┼─┼─╋─┼─┤ 7",
                 " 6 ├─┼─┼─┼─┼─┼─┼─┼─┤ 6",
                 " 5 ├─┼─┼─┼─●[◉]┼─┼─┤ 5",
                 " 4 ├─┼─┼─┼─┼─┼─┼─┼─┤ 4",
                 " 3 ├─┼─╋─┼─┼─┼─╋─┼─┤ 3",
                 " 2 ├─┼─┼─┼─┼─┼─┼─┼─┤ 2",
                 " 1 └─┴─┴─┴─┴─┴─┴─┴─┘ 1"])


def test_ascii_means_ascii(world):
    terminal = Terminal(world, *LOCAL, "--ascii")
    terminal.wait("Move 1")
    terminal.type("h8")
    terminal.wait("[X]")
    assert terminal.picture().isascii()


def test_a_terminal_that_draws_circles_two_cells_wide(world):
    """tmux can't be one, so the test answers the client's question itself."""
    master, slave = os.openpty()
    world.cleanup.callback(os.close, master)
    client = subprocess.Popen([world.gomoku, "local", "--name", "五子棋高手"], stdin=slave,
                              stdout=slave, env=dict(world.env, TERM="xterm-256color"))
    os.close(slave)
    world.cleanup.callback(client.wait)
    world.cleanup.callback(client.kill)
    heard = bytearray()

    def hear(text):
        while text.encode() not in heard:
            assert select.select([master], [], [], PATIENCE)[0], heard
            heard.extend(os.read(master, 65536))

    hear("\033[6n")
    heard.clear()
    os.write(master, b"\033[1;3R")
    hear("Move 1")
    os.write(master, b"h8\ra1\ri8\ra2\rj8\ra3\rk8\r\033[<0;33;4M\033[<0;33;4m")
    hear("o15")
    drawn = heard.decode(errors="ignore")
    contains(drawn, "⚫", "⚪", "＋")
    equal({c for c in drawn if unicodedata.east_asian_width(c) == "A"}, set())


def test_looking_back_while_the_game_runs(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    terminal = Terminal(world, "join", server.address, "demo", "--name", "bob")
    play(alice, alice, "WAIT h8")
    terminal.wait("your turn")
    terminal.type("i9")
    terminal.wait("Move 3")
    terminal.keys("PPage")
    equal(terminal.around("i9", terminal.wait("Looking back at move 1")), " . ")
    alice.ok("j10")
    terminal.wait("Looking back at move 1. Move 4: your turn")
    terminal.click("a1")  # only returns to the game
    screen = terminal.wait_until(lambda screen: "Looking back" not in screen, "the live game")
    equal([terminal.around(point, screen) for point in ("a1", "j10")], [" . ", "[X]"])


def test_chat_has_line_editing_and_a_turn_rings_the_bell(world):
    server = world.server()
    alice = server.peer("alice", "JOIN demo")
    terminal = Terminal(world, "join", server.address, "demo", "--name", "bob")
    terminal.wait("Move 1")
    terminal.keys("Tab", "h8 wrong", "C-w", "好棋", "Left", "BSpace", "妙", "Home", "DC", "i", "Enter")
    equal(alice.expect("^CHAT"), "CHAT bob i8 妙棋")
    terminal.wait("<bob> i8 妙棋")
    terminal.send_bytes(b"hi\xce\xe5\xd7\r")
    terminal.wait("not plain UTF-8")
    equal(alice.events(), [])
    assert terminal.tmux("display", "-p", "#{window_bell_flag}") == "0\n"
    alice.ok("h8")
    until(lambda: terminal.tmux("display", "-p", "#{window_bell_flag}") == "1\n", lambda: "no bell")


def test_settings_work_at_once_and_are_remembered(world):
    terminal = Terminal(world, *LOCAL)
    terminal.wait("Move 1")
    terminal.type("confirm")
    terminal.wait("twice to place a stone: on")
    terminal.click("c3")
    terminal.click("d4")
    terminal.wait("Click d4 again", "Move 1")
    terminal.click("d4")
    terminal.type("numbers")
    equal(terminal.around("d4", terminal.wait("on the stones: on"))[1], "1")
    terminal.type("numeric-labels")
    terminal.wait("9  10 11 12")
    contains(world.run(world.gomoku, "local", stdin="h8\n").stdout, "[X1", "9   0   1")
    contains(world.run(world.gomoku, "local", "--no-numbers", stdin="h8\n").stdout, "[X]")


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again(world):
    shell = Terminal(world, "--norc", program="bash", env=["PS1=$ "])
    shell.type(f"{world.gomoku} local")
    shell.wait("Move 1")
    shell.type("h8")
    shell.wait("Move 2")
    shell.keys("C-z")
    shell.wait("Stopped")
    equal(shell.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag}"), "0 0\n")
    shell.resize(100, 30)
    shell.type("fg")
    shell.wait("Move 2")
    shell.click("o1")
    shell.wait("2 o1")


def test_an_idle_board_draws_nothing_and_sleeps(world):
    terminal = Terminal(world, *LOCAL)
    terminal.wait("Move 1")
    process = pathlib.Path(f"/proc/{terminal.pid()}")

    def activity():
        return re.findall(r"wchar.*|voluntary.*", (process / "io").read_text()
                          + (process / "status").read_text())

    until(lambda: activity() == activity() and ") S" in (process / "stat").read_text(), str)
    before = activity()
    Terminal(world, "local", "--time", "0.02+0").wait("ran out of time")  # so time has passed
    equal(activity(), before)


def test_a_host_is_warned_before_ending_other_peoples_games(world):
    terminal = Terminal(world, "host", "--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS)
    port = terminal.wait("gomoku join").rsplit("127.0.0.1:", 1)[1].split()[0]
    other = world.dial(f"127.0.0.1:{port}")
    other.ok("JOIN elsewhere color=both")
    terminal.type("q")
    terminal.wait("others are on it (1)")
    terminal.type("n")
    terminal.wait_until(lambda screen: "Quit anyway" not in screen, "the game")
    terminal.keys("C-c")
    terminal.wait("Quit anyway")
    other.ok("h8")
    terminal.type("y")
    terminal.wait_exit(0)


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


@cases("xterm-direct", "xterm-direct256")
def test_a_direct_colour_terminal_gets_the_same_colours(world, term):
    if world.run("infocmp", term).returncode != 0:
        raise Skip(f"terminfo has no {term}")
    terminal = Terminal(world, *LOCAL, term=term)
    terminal.wait("Move 1")
    terminal.type("h8", "i9")
    terminal.wait("Move 3")
    wood, black, white = "48;2;215;175;95m", "38;2;1;1;1m", "38;2;255;255;255m"
    contains(terminal.screen("-e"), wood, black, white)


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
    fake.send("HELLO gomoku 1 name=guest1")
    fake.answer("DETAILS", "OK DETAILS")
    fake.answer("NAME", "OK NAME tester")
    fake.answer("WATCH", "ROOM demo state=waiting size=9 rule=freestyle black=a white=-",
                "OK WATCH demo")
    terminal.wait("Waiting")
    fake.send("BYE abuse")
    contains(terminal.wait_exit(1), "gomoku: the server closed the connection (abuse)")
