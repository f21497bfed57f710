"""The study board: variations, remarks, set-up, saving, unsaved work and the computer's help."""
import os
import random
import re
import signal

from harness import NO_EXTRAS, cases, contains, equal
from terminal import Terminal
from test_chinese import speak_chinese

TREE = "(;GM[4]SZ[15]EV[Cup]XY[a\\:b];B[hh]ZZ[1][2](;W[hg]C[old];B[ig]BM[1])(;W[ig]TR[aa]))"
OPEN_THREE = ["--black-stones", "h8,i8,j8", "--white-stones", "a1,a3,a15"]


def study(world, *arguments, typed):
    done = world.run(world.gomoku, "study", *arguments, stdin="".join(f"{t}\n" for t in typed))
    equal((done.returncode, done.stderr), (0, ""))
    return done.stdout


def file_with(world, text, name="a.sgf"):
    world.path(name).write_text(text)
    return str(world.path(name))


def saved(world, *arguments, typed):
    """The SGF from the first move on, with no line breaks."""
    path = world.path(f"saved{next(world.counter)}.sgf")
    contains(study(world, *arguments, typed=[*typed, f"save {path}"]), "Saved as")
    return path.read_text().split("\n", 1)[1].replace("\n", "")


def drafts(world):
    return list(world.path(".local/share/gomoku/studies").glob("*"))


def test_branch_promote_and_delete_lose_no_property(world):
    path = file_with(world, TREE)
    equal(saved(world, path, typed=["1", "a1 a2", "promote", "1", "i9", "delete"]),
          "EV[Cup]XY[a\\:b];B[hh]ZZ[1][2](;W[ao];B[an])(;W[hg]C[old];B[ig]BM[1]))")
    equal(drafts(world), [])


def test_walking_keeps_to_the_chosen_variation(world):
    output = study(world, file_with(world, TREE), typed=["1", "v", "next", "first", "last", "v"])
    equal(re.findall("^Variations.*|^Move [23].*", output, re.M),
          ["Variations: >h9 i9", "Variations: h9 >i9",
           *["Move 2 of 2: O i9. Black to move, in a variation."] * 2,
           "Move 2 of 3: O h9. Black to move."])
    contains(output, "Labels and marks: a15 triangle", "15 ^")


def test_comments_labels_and_marks(world):
    typed = ["2", "comment 好 [x]", "label j10 A:1", "mark h8 circle", "mark a1", "mark a1"]
    contains(saved(world, file_with(world, TREE), typed=typed),
             "C[old好 [x\\]]", "LB[jf:A\\:1]CR[hh];")


def test_nodes_that_only_hold_remarks_are_no_steps(world):
    path = file_with(world, "(;B[hh]C[one];C[two]LB[aa:x];W[ii])")
    contains(study(world, path, typed=["next", "next"]),
             'one\ntwo\nLabels and marks: a15 "x"', "Move 2")
    assert "C[" not in saved(world, path, typed=["next", "uncomment"])


def test_a_position_is_set_up_solved_and_played_out(world):
    typed = ["black h8,i8 j8 o1", "white a1 a3", "clear o1", "turn white", "solve", "turn",
             "solve fours", "line", "last"]
    contains(study(world, typed=typed), "White has no win by open threes and fours",
             "Solved: Black wins", "follow a to c", "Black wins with 5 in a row")
    contains(saved(world, "--size", "9", typed=["white a1", "b2", "black c3", "d4"]),
             "AW[ai];B[bh];AB[cg];W[df])")


def test_the_result_stays_with_the_games_last_move(world):
    output = study(world, file_with(world, "(;RE[B+R];B[hh];W[ii])"), typed=["last", "a1", "back"])
    equal(["resign" in line for line in re.findall("^Move [23].*", output, re.M)],
          [True, False, True])


@cases(("h8 h8", "already holds"), ("z26", "off the 15x15"), ("mark h8 star", "A mark is"),
       ("label", "Name a point"), ("delete", "Step to the first move"), ("try", "Review the game"),
       ("review", "no moves"), ("open", "no unsaved work"), ("overwrite a.lib", "Name the SGF"),
       ("h8 a1 h9 a3 i10 a5 j10 a7 h10", "h10 is forbidden"), ("what", "? lists the rest"))
def test_what_the_board_says_to_mistakes(world, line, answer):
    contains(study(world, "--rule", "renju", typed=[line]), answer)


def test_only_its_own_file_is_replaced_unasked(world):
    path, new = file_with(world, TREE), world.path("b.sgf")
    output = study(world, path, typed=["a1", f"save {path}", f"save {new}", "a2", "save"])
    contains(output, "exists already")
    equal((world.path("a.sgf").read_text(), ";W[an]" in new.read_text()), (TREE, True))
    study(world, path, typed=["b1", f"overwrite {path}"])
    contains(world.path("a.sgf").read_text(), ";B[bo]")
    several = file_with(world, TREE * 2, "two.sgf")
    contains(study(world, several, typed=[f"overwrite {several}"]), "other games would be lost")


def test_unsaved_work_survives_a_quit_a_torn_write_and_the_loss_of_its_file(world):
    edits = ["1", "a1 a2", "promote", "comment a\\nb \\\\ c", "label b2 x y", "black o1", "turn"]
    path = file_with(world, "(;B[aa])" + TREE)
    arguments = [path, "--game", "2", "--rule", "renju"]
    expected = saved(world, *arguments, typed=[*edits, "o2"])
    contains(study(world, *arguments, typed=edits), "Your unsaved work is kept")
    os.unlink(path)
    with open(drafts(world)[0], "a") as draft:
        draft.write("play way/0")
    contains(study(world, typed=["open", "o2"]), "Unsaved work: type open", "a.sgf", "15x15 renju")
    equal(saved(world, typed=["open"]), expected)
    equal(drafts(world), [])


@cases(*range(4))
def test_random_work_is_restored_as_it_was(world, seed):
    choose = random.Random(seed).choice
    forms = ["{}", "{}", "{}", "pass", "back", "back", "next", "first", "last", "3", "variation",
             "promote", "delete", "black {}", "white {}", "clear {}", "turn", "comment {}",
             "uncomment", "label {} x", "label {}", "mark {}"]
    typed = [choose(forms).format(choose("abcdefg") + choose("1234567")) for _ in range(300)]
    path = file_with(world, "(;SZ[7]C[a];C[b];B[dd];C[c](;W[aa];AE[dd];B[dd])(;C[d];W[bb]))")
    expected = saved(world, path, typed=typed)
    study(world, path, typed=typed)
    equal(saved(world, typed=["open"]), expected)


def test_work_is_discarded_forgotten_or_found_damaged(world):
    study(world, typed=["h8", "discard"])
    equal(drafts(world), [])
    study(world, typed=["h8", f"save {world.path('a.txt')}"])
    with open(drafts(world)[0], "a") as draft:
        draft.write("mark way/7 h8 1 :\n")
    contains(study(world, typed=["open", "forget"]), "is damaged", "forgotten")
    equal(drafts(world), [])


def test_it_says_when_work_cannot_be_kept(world):
    world.env["XDG_DATA_HOME"] = file_with(world, "", "no-directory")
    contains(study(world, typed=["h8"]), "Save before you quit", "could not be kept")


def test_keys_and_clicks_and_work_that_survives_kill_9(world):
    terminal = Terminal(world, "study", file_with(world, TREE))
    terminal.wait("Move 0 of 3")
    terminal.keys("Right")
    terminal.wait("Variations: >h9 i9")
    terminal.type("h7", "#first")
    terminal.click("j10")
    terminal.wait("Move 3 of 3: black j10", "Opening: ", "(not saved)")
    terminal.keys("x")
    terminal.wait("Press x again")
    terminal.keys("x", "u", "z", "Left", "Enter", "Enter")
    terminal.wait_until(lambda screen: terminal.around("i10", screen)[1] == "O", "a white stone")
    assert "Unsaved" not in study(world, typed=[]), "work that is open elsewhere is not offered"
    os.kill(terminal.pid(), signal.SIGKILL)
    terminal = Terminal(world, *NO_EXTRAS)
    terminal.click_text("Return to the unsaved study")
    equal(terminal.around("i10", terminal.wait("work is back"))[1], "O")
    terminal.keys("Left")
    terminal.wait("Move 2 of 2: white h7. Black to move.", "first")


def test_the_best_moves_follow_the_position(world):
    output = study(world, *OPEN_THREE, typed=["best"])
    assert re.search(r"Best for Black:\nA [gk]8 +100%.*\nB .*\nC ", output), output
    terminal = Terminal(world, "study", *OPEN_THREE)
    terminal.wait("Move 0")
    terminal.type("best")
    terminal.wait("Best for Black", "100%")
    terminal.type("g8")
    terminal.wait("Best for White", " 0%")


def test_no_key_waits_for_the_engine(world):
    world.env["GOMOKU_ENGINE"] = world.script("silent", "while read -r line; do :; done")
    terminal = Terminal(world, "study", file_with(world, TREE), "--think", "3600000")
    terminal.wait("Move 0")
    terminal.keys("y", "r", "w")
    terminal.wait("Looking for a forced win", "Analyzing: 0 of 4", "Best for Black")
    terminal.keys("End")
    terminal.wait("Move 3 of 3", "Analyzing: 0 of 4")


def test_no_help_in_another_terminal_during_a_game_against_a_person(world):
    game = world.client("local")
    game.send("h8")
    game.expect("Move 2")
    asked = ["hint", "best", "solve", "review", "try"]
    equal(study(world, typed=["h8", *asked]).count("while you are playing a person"), len(asked))
    game.send("review", "resign")
    game.expect("once it is over")
    game.expect("resigned")
    contains(study(world, typed=["h8", "hint"]), "Hint: ")


def test_in_chinese(world):
    speak_chinese(world)
    terminal = Terminal(world, "study")
    terminal.wait("研究")
    terminal.type("h8 h9 i9", "标记 a1 圆", "注释 好棋")
    screen = terminal.wait("开局：花月", "好棋", "轮到白方")
    equal((terminal.around("a1", screen)[1], re.findall("[A-Za-z]{3,}", screen)), ("@", ["Esc"]))


def test_forget_deletes_only_the_work_that_was_offered(world):
    study(world, file_with(world, TREE, "old.sgf"), typed=["a1"])
    study(world, file_with(world, TREE, "new.sgf"), typed=["a1"])
    contains(study(world, typed=["open", "forget"]), "forget (old.sgf")
    equal(len(drafts(world)), 2)
    board = world.client("study")
    board.expect(r"forget \(new.sgf")
    study(world, file_with(world, TREE, "newest.sgf"), typed=["a1"])
    board.send("forget")
    board.expect(r"forget \(newest.sgf")


def test_restored_work_knows_its_file_from_another_directory(world):
    several = file_with(world, TREE * 2, "two.sgf")
    world.run("env", "-C", world.path(""), world.gomoku, "study", "two.sgf", stdin="a1\n")
    done = world.run("env", "-C", "/", world.gomoku, "study", stdin=f"open\noverwrite {several}\n")
    contains(done.stdout, "work is back: two.sgf", "other games would be lost")
