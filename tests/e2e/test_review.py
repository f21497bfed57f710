"""The review of a game in the terminal, and the second try."""
from harness import cases, contains, equal
from terminal import Terminal

# Each side has an open three, so whoever does not use theirs loses.
RACE = ["--black-stones", "h8,i8,j8", "--white-stones", "c3,c4,c5", "--level", "8"]
BLUNDERS = "h8 h9 i8 i9 j8 a1 a15 a2 k8 l8 g8"


def test_lose_a_game_review_it_and_win_it_on_the_second_try(world):
    terminal = Terminal(world, "solo", *RACE)
    terminal.wait("Move 1")
    terminal.type("o15")
    terminal.wait("Move 3")
    terminal.type("o1")
    terminal.wait("computer8 wins", "F3 review")
    terminal.keys("F3")
    screen = terminal.wait("Missed win", "1 o15??", "Your chances: 0%", "White can now force a win")
    better = next(point for point in ("g8", "k8") if f"{point} (*) was better" in screen)
    equal(terminal.around(better, screen)[1], "*")
    terminal.keys("Left")
    screen = terminal.wait("Your chances: 100%", "Black can now force a win")
    equal(terminal.around(better, screen)[1], "a")

    terminal.keys("t")
    terminal.wait("you have a forced win here")
    terminal.type("resign")
    terminal.wait("You did not find the win")
    terminal.keys("Enter")
    terminal.wait("t try again")
    terminal.keys("t")
    terminal.wait("you have a forced win here")
    terminal.type("g8")
    screen = terminal.wait("Move 3")
    terminal.type("f8" if terminal.around("k8", screen)[1] == "O" else "k8")
    terminal.wait("You found the win! Enter leads back")
    terminal.keys("Enter")
    terminal.wait("You found the win!", "t try again")
    terminal.keys("q")
    terminal.wait("computer8 wins", "Play again?")
    terminal.type("q")
    terminal.wait_exit(0)
    equal(world.run(world.gomoku, "games").stdout.count("computer8"), 1)


def test_the_same_in_plain_lines(world):
    game = world.client("solo", *RACE)
    game.send("o15", "o1", "review", "try", "g8")
    contains("\n".join(game.through("forced win here")), "Black's chances after each move",
             "Moves: 1.o15??", "Missed win", "Type try")
    reply = "\n".join(game.through("Move 3"))
    game.send("f8" if "k8" in reply else "k8", "q", "q")
    game.expect("You found the win! q leads back")
    game.expect("^You found the win!$")
    game.expect("Play again")
    equal(game.finish()[0], 0)


def test_a_second_try_with_no_win_to_find(world):
    world.path("a.txt").write_text("h8 a1 i8 a15 j8 o1 k8 l8 g8")
    done = world.run(world.gomoku, "replay", world.path("a.txt"),
                     stdin="review\ntry\nq\ntry\nresign\nq\n")
    contains(done.stdout, "White lost the game", "find a better one", "You left the second try",
             "No win was in sight, and the computer won.")
    assert "--continue" not in done.stdout


def test_a_replay_is_reviewed_with_one_key_and_its_graph_is_stepped_along(world):
    world.path("a.txt").write_text(BLUNDERS)
    terminal = Terminal(world, "replay", str(world.path("a.txt")))
    terminal.wait("r review")
    terminal.keys("r")
    terminal.wait("White lost the game at move", "7 a15??")
    terminal.keys("End")
    rows = terminal.wait("Move 11 of 11").splitlines()
    foot = next(i for i, row in enumerate(rows) if "^" in row)
    terminal.click_cell(foot - 1, rows[foot - 1].index(" 0 ") + 3)
    terminal.wait("Move 0 of 11")
    terminal.type("7")
    terminal.wait("Missed win: Black")
    terminal.keys("]")
    terminal.wait("Move 8 of 11", "Black can now force a win")
    terminal.type("o1")
    terminal.wait("in a variation")
    terminal.keys("Left", "End")
    terminal.wait("Move 11 of 11")


def test_a_rematch_shows_over_the_review_and_a_new_game_closes_it(world):
    server = world.server()
    bob = server.peer("bob", "JOIN demo")
    ann = Terminal(world, "join", server.address, "demo", "--name", "ann")
    bob.expect("^TURN")
    bob.ok("h8")
    ann.wait("Move 2")
    ann.keys("F3")
    ann.wait("once it is over")
    ann.type("resign", "review")
    ann.wait("Your chances")
    bob.ok("REMATCH")
    ann.wait("offers another game", "Your chances")
    bob.ok("LEAVE")
    ann.keys("q")
    ann.wait("Waiting for a new opponent")
    ann.keys("F3")
    ann.wait("Your chances")
    bob.ok("JOIN demo")
    assert "chances" not in ann.wait("Move 1:")


@cases(("#mine", "Enter", "C[mine])"), ("x", "x", ")"), ("o1", "Enter", ";B[oo])"))
def test_the_end_of_a_review_leaves_a_change_where_it_was_begun(world, begun, ending, written):
    world.path("a.txt").write_text(BLUNDERS.removesuffix("" if begun == "x" else " g8"))
    terminal = Terminal(world, "study", str(world.path("a.txt")))
    terminal.wait("Move 0")
    terminal.keys("End", "r", *begun)
    terminal.wait("lost the game at move")
    terminal.keys(ending)
    terminal.wait("(not saved)")
    terminal.keys("Tab")
    terminal.type(f"save {world.path('b.sgf')}")
    terminal.wait("Saved as")
    contains(world.path("b.sgf").read_text().replace("\n", ""), ";W[lh]" + written)
