"""Real positions, games and files that other programs labelled. They are not ours to ship."""
import os
import pathlib

from harness import ROOT, Skip, cases, equal, field
from test_solve import referee, solve
from trees import below_root, read_lib, read_sgf

DATA = pathlib.Path(os.environ.get("GOMOKU_TEST_DATA", ROOT.parent / "shared/data"))


def rows(name):
    if not (DATA / name).exists():
        raise Skip(f"GOMOKU_TEST_DATA has no {name}")
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()]


def transformed(points, symmetry):
    result = []
    for point in points.replace("-", "").split():
        x, y = ord(point[0]) - ord("a"), int(point[1:]) - 1
        x, y = (y, x) if symmetry & 4 else (x, y)
        x, y = 14 - x if symmetry & 1 else x, 14 - y if symmetry & 2 else y
        result.append((x, y))
    return ",".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in sorted(result)) or "-"


@cases(*range(8))
def test_forbidden_points(world, symmetry):
    positions = rows("forbidden.tsv")
    equal(len(positions), 1809)
    peer = world.server("--rate", "0", "--quiet").peer()
    for name, *lists in positions:
        black, white, forbidden = (transformed(points, symmetry) for points in lists)
        peer.send(f"JOIN color=both rule=renju black_stones={black} white_stones={white}", "LEAVE")
        equal((name, field(peer.reply()[-2], "forbidden")), (name, forbidden))
        peer.reply()


def test_games_end_on_their_last_move(world):
    games = rows("games.tsv")
    equal(len(games), 2000)
    server = world.server("--rate", "0", "--quiet")
    black, white = server.peer("b"), server.peer("w")
    for name, rule, size, moves, result, reason in games:
        join = f"JOIN r rule={rule} size={size}" + " foul=lose" * (rule == "renju")
        moves = moves.split()
        for side, peer in enumerate([black, white]):
            peer.ok(join)
            peer.send(*[f"WAIT\n{point}" for point in moves[side::2]], "WAIT over", "LEAVE")
        heard = black.through("^OK LEAVE|^ERR")
        assert white.expect("^OK LEAVE|^ERR") == heard[-1] == "OK LEAVE", (name, heard[-1])
        over = next(i for i, line in enumerate(heard) if line.startswith("OVER"))
        equal((name, heard[over - 1].split()[1], heard[over].split()[1:3]),
              (name, str(len(moves)), [result, reason.replace("five", "line")]))


def test_record_files(world):
    expected = {}
    for file, size, _, moves, result, _ in rows("records/expected.tsv"):
        expected.setdefault(file, []).append(moves.strip("-"))
        sgf = world.run(world.gomoku, "convert", DATA / "records" / file, "--to", "sgf").stdout
        verdicts = {"black": "RE[B+", "white": "RE[W+", "draw": "RE[0]"}
        for part in [f"SZ[{size}]", verdicts.get(result)]:
            assert not part or part in sgf, (file, part, sgf)
        again = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin=sgf).stdout
        equal(again, sgf)
    equal(set(expected), {path.name for path in (DATA / "records").iterdir()}
          - {"expected.tsv", "SOURCES.md"})
    for file, games in expected.items():
        done = world.run(world.gomoku, "convert", DATA / "records" / file, "--to", "moves")
        equal((file, done.stdout.splitlines()), (file, games))


def as_sgf(world, path):
    """Which must come back unchanged."""
    done = world.run(world.gomoku, "convert", path, "--to", "sgf")
    again = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin=done.stdout)
    equal((path, done.returncode, again.stdout), (path, 0, done.stdout))
    return done.stdout


def test_tree_files(world):
    expected = rows("trees/expected.tsv")
    equal({file for file, *_ in expected},
          {path.name for path in (DATA / "trees").iterdir()} - {"expected.tsv", "SOURCES.md"})
    for file, count, moves in expected:
        path = DATA / "trees" / file
        tree = below_root(read_sgf(as_sgf(world, path)))
        main_line = world.run(world.gomoku, "convert", path, "--to", "moves").stdout
        equal((file, len(tree) - 1, main_line), (file, int(count), moves + "\n"))
        if path.suffix == ".lib":
            equal(tree, read_lib(path.read_bytes(), "cp1252"))


def test_sgf_samples_keep_their_trees(world):
    def meaning(nodes):
        """RU may be respelt, and blank names and an empty last node say nothing."""
        return [(depth, {name.replace("5A", "FA"): sorted(map(str.strip, values))
                         for name, values in node.items()
                         if name not in ("RU", "XEND") and (name[0], values) != ("P", [" "])})
                for depth, node in below_root(nodes) if node or depth == 0]

    for file in {file for file, *_ in rows("records/expected.tsv") if file.endswith(".sgf")}:
        path = DATA / "records" / file
        original = read_sgf(path.read_text("gbk" if "gbk" in file else "utf-8"))
        equal((file, meaning(read_sgf(as_sgf(world, path)))), (file, meaning(original)))


def solve_puzzles(world, puzzles, *flags):
    peer = world.server("--rate", "0", "--quiet").peer()
    for name, black, white, side, *_ in puzzles:
        answer, *_ = solve(world, "--rule", "renju", "--black-stones", black, "--white-stones",
                           white, "--first", side, *flags)
        options = f"rule=renju black_stones={black} white_stones={white} first={side}"
        equal((name, referee(peer, options, answer)), (name, side))


def test_puzzles_won_by_fours(world):
    puzzles = [row for row in rows("puzzles.tsv") if row[4] == "VCF" and row[5] != "-"]
    assert len(puzzles) > 150
    solve_puzzles(world, puzzles, "--fours")


def test_the_shortest_puzzles_won_by_threes(world):
    puzzles = [row for row in rows("puzzles.tsv") if row[4] == "VCT" and row[5] != "-"]
    solve_puzzles(world, sorted(puzzles, key=lambda row: row[5].count(","))[:5])
