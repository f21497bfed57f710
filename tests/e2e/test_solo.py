"""gomoku solo, hints, and gomoku analyze."""
import re

from harness import NO_EXTRAS, cases, contains, equal
from terminal import Terminal

# White ignores the open three at move 6; Black has the open four at move 7, and at 9 takes it.
BLUNDERS = "h8 h9 i8 i9 j8 a1 a15 a2 k8 l8 g8"


def test_a_scripted_game_with_a_hint_is_kept_among_the_past_games(world):
    done = world.run(world.gomoku, "solo", "--level", "2", "--black-stones", "a1,a2,a3,a4",
                     stdin="hint\na5\n")
    equal(done.returncode, 0)
    contains(done.stdout, "Hint: a5, which wins by force.", "tester wins")
    contains(world.run(world.gomoku, "games").stdout, "tester 1-0 computer2")


def test_an_unfinished_game_is_continued_and_one_between_people_is_not(world):
    done = world.run(world.gomoku, "solo", "--level=5", stdin="h8\na1\n")
    contains(done.stdout, "gomoku solo --continue")
    world.run(world.gomoku, "local", stdin="c3\n")
    contains(world.run(world.gomoku, "solo", "--continue", stdin="moves\n").stdout,
             "computer5", "1.h8")


def test_solo_runs_beside_a_server_with_its_default_database(world):
    alice, bob = world.server(default_db=True).pair()
    contains(world.run(world.gomoku, "solo", stdin="h8\nundo\n").stdout, "computer3")
    alice.ok("h8")


@cases((["solo", "--level", "9"], "--level"), (["solo", "--color", "both"], "no seat"),
       (["solo", "--port", "1"], "solo opens no port"), (["analyze"], "a file's name"),
       (["local", "--think", "5"], "goes with bot"), (["bot", "localhost"], "--engine"))
def test_wrong_usage(world, arguments, words):
    done = world.run(world.gomoku, *arguments)
    equal(done.returncode, 2)
    contains(done.stderr, words)


def test_no_hint_against_a_person(world):
    server = world.server()
    server.peer("bob", "JOIN demo color=white")
    for arguments in ["local"], ["join", server.address, "demo"]:
        output = world.run(world.gomoku, *arguments, stdin="hint\n").stdout
        contains(output, "Hints are for games against the computer")
        assert "Hint:" not in output


def test_from_the_menu_with_the_hint_key_and_the_level_is_remembered(world):
    menu = ["--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS]
    terminal = Terminal(world, *menu)
    terminal.click_text("Play the computer")
    terminal.wait("Computer's level    3")
    terminal.keys("Down", "Down", "Left", "Left", "Left")
    terminal.wait("< 8 >")
    terminal.keys("Right", "Up", "Up", "Enter")
    terminal.wait("computer1", "F2 hint")
    terminal.type("c3")
    terminal.wait("Move 3")
    terminal.keys("F2")
    point = re.search(r"Hint: (\w+)", terminal.wait("Hint: "))[1]
    terminal.keys("Enter")
    terminal.wait("Move 5")
    contains(terminal.around(point), "X")
    contains(world.run(world.gomoku, "solo").stdout, "computer1")
    assert "bot=" not in world.path(".config/gomoku/config").read_text()


def test_enter_takes_a_hint_that_is_no_stone(world):
    world.env["GOMOKU_ENGINE"] = world.script("swapper", f"""while read -r line; do case $line in
        *own=2*) echo ANSWER 0 0 - 0 swap;; *) echo "$line" | {world.engine};; esac; done""")
    terminal = Terminal(world, "solo", "--opening", "swap2", "--color", "white")
    terminal.wait("Move 4: your turn")
    terminal.keys("F2")
    terminal.wait("Hint: swap", "> swap")
    terminal.keys("Enter")
    terminal.wait("The colours are swapped")


def test_hints_in_a_replay(world):
    record = world.path("game.txt")
    record.write_text(BLUNDERS)
    contains(world.run(world.gomoku, "replay", record, stdin="10\nhint\nlast\nhint\n").stdout,
             "Hint: g8, which wins", "won already")
    terminal = Terminal(world, "replay", str(record))
    terminal.wait("h hint")
    terminal.keys("End", "Left", "h")
    terminal.wait("Hint: g8")


@cases("10", "100")
def test_analyze_names_the_losing_move_and_the_wins(world, think):
    """A longer look finds White in trouble earlier, which must not hide the blunder."""
    done = world.run(world.gomoku, "analyze", "-", "--think", think, stdin=BLUNDERS)
    equal(done.returncode, 0)
    contains(done.stderr, "12 of 12")
    contains(done.stdout, "█", "Black missed a forced win at move 7:\n  7.",
             "The move that lost the game: 8, White's a2", "to 0%",
             "Black had a forced win from move 9:\n  9.")
    rows = done.stdout.splitlines()
    equal(next(row for row in rows if "^" in row).index("^"),
          next(row for row in rows if "50%" in row).index("─") + 7)


def test_analyze_a_long_draw_in_ascii_and_what_it_refuses(world):
    record = world.path("draw.sgf")
    world.run(world.gomoku, "local", "--size", "3", stdin=f"b2\na1\na2\nc2\nb1\nb3\nc3\nc1\na3\n"
              f"save {record}\n")
    output = world.run(world.gomoku, "analyze", record, "--ascii").stdout
    contains(output, " 50% ---------\n", "No move lost the game")
    world.env["GOMOKU_ENGINE"] = world.script("broken", "exit 1")
    done = world.run(world.gomoku, "analyze", record)
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, "the engine ended")


def test_a_hint_in_a_replay_keeps_to_the_opening_rule(world):
    record = world.path("pro.sgf")
    world.run(world.gomoku, "local", "--opening", "pro", stdin=f"h8\nh9\nl8\nsave {record}\n")
    output = world.run(world.gomoku, "replay", record, stdin="2\nhint\n").stdout
    column, row = re.search(r"Hint: ([a-o])(\d+)", output).groups()
    assert column not in "fghij" or not 6 <= int(row) <= 10, output
