"""The steps of "make tune", on a few short games. The tuner is built for this machine alone."""
import re
import subprocess

from harness import ROOT, cases, contains, equal


def tune(world, *arguments, text=""):
    return subprocess.run([f"{world.build}/tune", *map(str, arguments)], input=text,
                          capture_output=True, text=True, timeout=300, check=False)


def numbers_in(source):
    return re.findall(r"-?\d+", source[source.index(".all"):])


def losses(report, when):
    return [float(loss) for loss in re.search(rf"{when}: value (\S+), move (\S+)", report).groups()]


def test_each_fit_learns_its_games_and_changes_only_its_own_weights(world):
    games = tune(world, "play", 1, 5, 200).stdout
    equal([line.split()[0] for line in games.splitlines()], list("02120"))
    before = numbers_in((ROOT / "engine/network/weights.c").read_text())
    changed = {}
    for step, *numbers in ("fit", 12, 60), ("priors", 12):
        done = tune(world, step, *numbers, text=games * 100)
        (old_value, old_move), (value, move) = (losses(done.stderr, when)
                                                for when in ("before", "held out"))
        assert move < old_move - 0.01 and (step == "priors" or value < old_value), done.stderr
        after = numbers_in(done.stdout)
        equal(len(after), len(before))
        changed[step] = [i for i, pair in enumerate(zip(before, after)) if pair[0] != pair[1]]
    assert max(changed["fit"]) < min(changed["priors"])


def test_hindsight_changes_the_targets(world):
    game = "0 15 231 -1 0 232 232 600 263 263 -600 264 264 -600 295 295 600\n"

    def loss(hindsight):
        return losses(tune(world, "fit", 1, hindsight, text=game * 100).stderr, "before")[0]

    assert loss(1) != loss(100)


@cases(("fit 1 101", "HINDSIGHT is a number from 1 to 100"),
       ("openings 1 1 4", "RULE is a number from 1 to 3"))
def test_a_number_out_of_range_is_named(world, command, cause):
    done = tune(world, *command.split())
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, cause)


def test_a_damaged_game_is_refused(world):
    for game in "0 15 7 -1 0 7 -1 0\n", "9 15 7 -1 0\n", "0 15 7 -1\n", "":
        done = tune(world, "fit", 1, 60, text=game)
        equal((done.returncode, done.stdout), (1, ""))


def test_tuned_margins_can_be_tested_and_crippled_ones_fail(world):
    tuned = tune(world, "margins", 1, 40, 200)
    equal(len(tuned.stderr.splitlines()), 80)
    contains(tune(world, "test", 1, 5, 200, text=tuned.stdout).stdout, "10 games", "undecided")
    crippled = ".futility_base = -200,\n.futility = 10,\n.gap_base = 20,\n.gap_per_ply = 0,\n"
    verdict = tune(world, "test", 1, 500, 500, text=crippled).stdout
    assert re.search(r"\(-\d+ to -\d+\).*it does not help", verdict), verdict


@cases(("nonsense = 1", "line 1"), ("\n.futility = abc,", "line 2"), ("futility = 9", "line 1"),
       (".futility = 61, .razor = 10,", "line 1"), ("futility", "line 1"), ("", "built-in"),
       ("futility = 70\n{ .razor = 10 }", "line 2"))
def test_a_slip_in_the_margins_is_refused_before_any_game(world, text, cause):
    done = tune(world, "test", 1, 5, 200, text=text)
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr.splitlines()[0], cause)
