"""Which of the programs' questions let the engine use the idle cores."""
from harness import equal, field, until
from terminal import Terminal


def spy_on_engine(world):
    """Returns a function that waits for so many questions, and says which of them may spread."""
    log = world.path("questions")
    log.touch()
    world.env["GOMOKU_ENGINE"] = world.script(
        "spy", f'while read -r line; do echo "$line" >>{log}; echo "$line" | {world.engine}; done')

    def spreads(count):
        lines = until(lambda: log.read_text().count("\n") >= count and log.read_text().splitlines(),
                      lambda: "too few questions")
        return [field(line, "spreads") for line in lines[:count]]
    return spreads


def short_game(world):
    path = world.path("game.sgf")
    path.write_text("(;GM[4]SZ[15];B[hh];W[ii])")
    return str(path)


def test_a_hint_may_but_the_computers_own_move_may_not(world):
    spreads = spy_on_engine(world)
    terminal = Terminal(world, "solo", "--color", "white")
    terminal.wait("Move 2: your turn")
    terminal.keys("F2")
    equal(spreads(2), ["0", "1"])


def test_analyze_may(world):
    spreads = spy_on_engine(world)
    equal(world.run(world.gomoku, "analyze", short_game(world), "--think", "10").returncode, 0)
    equal(spreads(2), ["1", "1"])


def test_the_study_boards_best_moves_and_review_may(world):
    spreads = spy_on_engine(world)
    terminal = Terminal(world, "study", short_game(world))
    terminal.wait("Move 0")
    terminal.keys("y", "r")
    equal(spreads(4), ["1"] * 4)
