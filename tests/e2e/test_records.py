"""gomoku convert and gomoku replay."""
from harness import cases, contains, equal
from terminal import Terminal

MOVES = "h8 i9 j10 a15 o1\n"
SGF = "(;GM[4]SZ[15]PB[ann]\n;B[hh];W[ig]\n;B[jf];W[aa];B[oo])\n"
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,10\n10,6,20\n1,1,30\n15,15,40\nann\nben\n-1\n"
OWN_PSQ = PSQ.replace("11:11", "0:0").replace("ann\nben", "homo-ann\nhomo-ben")


def convert(world, data, to="moves", *flags):
    done = world.run(world.gomoku, "convert", "-", "--to", to, *flags, stdin=data)
    assert done.returncode == 0, (data, done.stderr)
    return done.stdout


@cases(("sgf", SGF), ("psq", PSQ), ("moves", MOVES))
def test_every_format_however_it_was_saved(world, _, text):
    windows = text.replace("\n", "\r\n")
    for data in [text, windows, text.replace("\n", "\r"), "\ufeff" + windows, text.upper(),
                 text.lower(), windows.encode("utf-16"), ("\ufeff" + text).encode("utf-16-be"),
                 text.encode("utf-16-le"), text.strip(), "\n\n" + text.replace("\n", " \n\n"),
                 "Club night (round 2)\n" + text, text + "\nThanks (and good night)\n\x1a",
                 ("五子棋对局\n" + text + "黑胜\n").encode("gbk")]:
        equal(convert(world, data), MOVES)


def test_move_lists_as_people_write_them(world):
    for text in ["h8i9j10a15o1", "h8, i9, j10, a15, o1.", "1. h8 i9 2. j10 a15 3. o1 1-0",
                 "1.h8 2.i9 3.j10 4.a15 5.o1", "1. h8 i9\n2. j10 a15\n3. o1",
                 "1) h8\n2) i9\n3) j10\n4) a15\n5) o1", "h8\ni9\nj10\na15\no1\n",
                 "h8 i9\nj10 a15\no1\n", "h8, i9, j10,\na15, o1", "Moves: h8-i9-j10-a15-o1",
                 "Ｈ８，Ｉ９、Ｊ１０　Ａ１５→Ｏ１", "R1 ann against ben\nh8 i9 j10 a15 o1 Black resigned",
                 "# h1 h2\nh8 i9 j10 a15 o1 # a1",
                 "No.\tBlack\tWhite\n1\th8\ti9\n2\tj10\ta15\n3\to1"]:
        equal((text, convert(world, text)), (text, MOVES))


def test_sgf_as_programs_write_it(world):
    moves = ";B[hh];W[ig];B[jf];W[aa];B[oo]"
    for text in [f"(;GM[1]{moves})", f"(;GM[5]FF[4]{moves};)", f"({moves.replace(';', '')}SZ[15])",
                 "(;SZ[15:15]5A[aa][bb];B[hh](;W[ig](;B[jf];W[aa];B[oo])(;B[ab]))(;W[bb];B[cc]))",
                 f"(;GaMe[4]SiZe[15]C[a ;B[aa\\] (trap)\n\\\\]C[again]{moves})",
                 b"(;CA[UTF-8]C[\xb5\x5d\xd5\x5c\xce\xe5]" + moves.encode() + b")",
                 b"(;C[caf\xe9]" + moves.encode() + b")"]:
        equal((text, convert(world, text)), (text, MOVES))
    equal(convert(world, "(;SZ[19];B[tt];W[])(;SZ[20];B[tt])"), "pass pass\nt1\n")


def test_text_survives_its_encoding(world):
    contains(convert(world, "(;PB[小明]C[好棋];B[hh])".encode("gbk"), "sgf"), "PB[小明]", "C[好棋]")
    contains(convert(world, "(;PB[小明]".encode() + "C[好棋];B[hh])".encode("gbk"), "sgf"),
             "PB[小明]", "C[好棋]")
    contains(convert(world, "(;PB[José]PW[Müller];B[hh])".encode("latin-1"), "sgf"),
             "PB[José]PW[Müller]")
    contains(convert(world, "(;CA[Big5]PB[五子棋];B[hh])".encode("big5"), "sgf"), "PB[五子棋]")
    assert "\033" not in convert(world, "(;PB[\033c]C[\033[2J]EV[\033];B[hh])", "sgf")


@cases("Shift_JIS", "SJIS", "x-sjis", "windows-31j")
def test_japanese_sgf_keeps_its_escapes(world, charset):
    data = f"(;CA[{charset}]C[表\\]~示\\\\];B[hh])".encode("cp932")
    contains(convert(world, data, "sgf"), "C[表\\]~示\\\\]\n;B[hh])")


def test_written_sgf_has_each_property_once_in_a_node_and_no_digit_in_a_name(world):
    for text, expected in [
            (";B[hh]5A[aa][bb]FA[cc]", ";B[hh]FA[aa][bb][cc])"),
            (";B[hh]LB[aa:1]TR[bb]LB[cc:2]", ";B[hh]LB[aa:1][cc:2]TR[bb])"),
            (";B[hh]LB[aa:1]C[a];LB[aa:2]C[b];W[ii]", ";B[hh]C[a]LB[aa:1];C[b]LB[aa:2];W[ii])"),
            (";B[hh]N[a]N[b];PL[B]", ";B[hh]N[a];N[b];PL[B])"),
            (";EV[a];GN[b];B[hh]", "\nEV[a];GN[b]\n;B[hh])"),
            (";XWIN[4]XWIN[x];B[hh]", "XWIN[4]\n;XWIN[x]\n")]:
        once = convert(world, f"({text})", "sgf")
        contains(once, expected)
        equal(convert(world, once, "sgf"), once)
    done = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin="(;B[hh]7Z[aa])")
    contains(done.stdout, ";B[hh])")
    contains(done.stderr, "7Z is left out")


def test_sgf_gives_the_clock_in_the_standard_properties_too(world):
    for text, expected in [("XTIME[5+3]", "TM[300]OT[3 fischer]XTIME[5+3]"),
                           ("XTIME[0.001+0]", "TM[0.06]XTIME"),
                           ("TM[600]OT[5x30 byo-yomi]", "SZ[15]TM[600]OT[5x30 byo-yomi]\n")]:
        once = convert(world, f"(;{text};B[hh])", "sgf")
        contains(once, expected)
        equal(convert(world, once, "sgf"), once)


def test_several_games(world):
    two = "h8 i9 j10\nt20 a1 b2\n"
    equal(convert(world, convert(world, two, "sgf")), two)
    equal(convert(world, "Game 1\n1. h8 i9\n2. j10\n\nGame 2\n1. t20 a1\n2. b2"), two)
    contains(convert(world, two, "psq", "--game", "2"), "20x20")
    contains(convert(world, "a1 b2", "sgf", "--size", "9"), "SZ[9]", ";B[ai]")
    contains(world.run(world.gomoku, "convert", "-", "--to", "psq", stdin=two).stderr, "--game N")


def test_writing_and_reading_back_loses_nothing(world):
    rich = ("(;SZ[20]RU[Soosyrv-8]PB[a\\]b\\\\]PW[小明]DT[2026-01-02]RE[W+R]EV[Cup]XTIME[5+3]"
            "AB[aa:ab]AW[tt]C[two\nlines];W[jj]LB[aa:x][bb:y]C[\\]];B[])")
    once = convert(world, rich, "sgf")
    contains(once, "RU[Soosyrv-8]", "PB[a\\]b\\\\]PW[小明]", "RE[W+R]", "EV[Cup]", "XTIME[5+3]",
             "AB[ab][aa]AW[tt]PL[W]", "C[two\nlines]", ";W[jj]C[\\]]LB[aa:x][bb:y];B[]")
    equal(convert(world, once, "sgf"), once)
    for name in "a\\]b\\\\", "小明", "8,8", "42", "1", "-", "homo-x", '"q"', "a,":
        for result in "B+", "W+", "0":
            sgf = convert(world, f"(;RU[Caro]PB[{name}]PW[{name}]RE[{result}];B[hh])", "sgf")
            equal(convert(world, convert(world, sgf, "psq"), "sgf"), sgf)
    equal(convert(world, PSQ, "psq"), OWN_PSQ.replace("\n", "\r\n"))


def test_psq_names_no_program_for_piskvork_to_run(world):
    """Piskvork reads two lines of at most 259 bytes after the moves, each as a program's path
    unless it starts with homo-. A level above 0 in the header makes a player a computer."""
    program = r"C:\\tools\\pbrain-x.exe"
    for names in f"PB[{program}]", f"PW[{program}]", f"PB[{'x' * 232}{program}]", "RE[B+]":
        header, _, *players = convert(world, f"(;{names};B[hh])", "psq").encode().splitlines()[:4]
        equal(header, b"Piskvorky 15x15, 0:0, 0")
        assert all(line.startswith(b"homo-") and len(line) < 258 for line in players), players


def test_psq_names_of_people_and_of_programs(world):
    for levels, names, expected in [("0:11", "homo-1\nrapfi.exe", "\nPW[rapfi.exe]"),
                                    ("0:0", '"HOMO-ann"\nhomo-2', "\nPB[ann]\n"),
                                    ("11:11", "homo-x\n-", "\nPB[homo-x]\n")]:
        text = f"Piskvorky 15x15, {levels}, 0\n8,8,0\n{names}\n-1\n"
        contains(convert(world, text, "sgf"), expected)


def test_psq_trailers(world):
    moves = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,5\n7,7,5\n"
    # One stone was supplied, so the judge's 2 is for Black.
    contains(convert(world, moves + "A.zip\nB.zip\n-1\n2,Renju\n", "sgf"), "RU[Renju]", "RE[B+]")
    for ending in "", "0\n", "8,8,9\nA\nB\n-2\n", "99,1,0\n":
        equal(convert(world, moves + ending), "h8 i7 g9\n")


def test_a_file_that_cannot_be_read_gets_its_line_and_cause(world):
    for data, words in [
            ("", "line 1: no game found"), ("Dear diary\n", "no game found"),
            (b"\x89PNG\r\n\x1a\n\0\0", "binary"), ("Title\nh8 i9 jj10 k11", "line 2: 'jj10'"),
            ("h8 i9 oops k11", "line 1: 'oops'"), ("h8\ni9\nj1O\nk11", "line 3: 'j1O'"),
            ("h8\ni9\nj1O", "line 3: 'j1O'"), ("1. h8 i9\n2. h8", "line 2: move 3 is on h8"),
            ("h8 i9 a99", "line 1: 'a99'"), ("(;SZ[15]\n;B[hh]\n;W[zz])", "line 3: move 2 is off"),
            ("(;SZ[15]\n;B[h])", "line 2: B[h]"), ("(;\nSZ[50])", "line 2: SZ[50]"),
            ("(;B[hh]\n;W[ii", "line 2: W[ is never closed"), ("(;B[hh]\n", "no closing"),
            ("(;B[hh]\n;AB[aa])", "in mid-game"), ("(;B[hh]\n%)", "line 2: expected a property"),
            ("(;B[hh])\n(;B[hh];W[hh])", "line 2: move 2 is on h8"),
            ("Piskvorky 15x20, 0:0, 0\n", "line 1: the board is not a square"),
            (PSQ.replace("10,6", "1O,6"), "line 4: this is not a move"),
            (PSQ.replace("10,6", "8,8"), "line 4: move 3 is on h8"),
            ("(;B[hh]" + "(;" * 5000, "nested more than 2000"), ("h8 " * 6000000, "16 MiB")]:
        world.path("bad").write_bytes(data if isinstance(data, bytes) else data.encode())
        done = world.run(world.gomoku, "convert", world.path("bad"), "--to", "moves")
        equal((data[:40], done.returncode, done.stdout), (data[:40], 1, ""))
        contains(done.stderr, words)
    for path, words in ("/dev/zero", "16 MiB"), ("missing", "No such file"), ("/", "directory"):
        contains(world.run(world.gomoku, "convert", path, "--to", "sgf").stderr, words)
    equal(world.run(world.gomoku, "convert", "-").returncode, 2)


def test_a_format_that_cannot_hold_the_game_says_so(world):
    for to, text, status, words in [("psq", "(;AB[aa];B[hh])", 1, "set-up stones"),
                                    ("psq", "h8 pass", 1, "a pass"),
                                    ("moves", "(;AB[aa];B[hh])", 0, "leaves out"),
                                    ("moves", "(;B[hh](;W[aa])(;W[bb]))", 0, "variations")]:
        done = world.run(world.gomoku, "convert", "-", "--to", to, stdin=text)
        equal(done.returncode, status)
        contains(done.stderr, words)


def test_sgf_keeps_its_notes_results_and_names(world):
    contains(convert(world, "(;GM[4];C[ab\\]out]B[hh];C[white note]W[ih])", "sgf"),
             ";B[hh]C[ab\\]out];W[ih]C[white note]")
    for result in "Void", "1-0", "B+F":
        contains(convert(world, f"(;RE[{result}];B[hh])", "sgf"), f"RE[{result}]")
    contains(convert(world, b"(;CA[GB2312]PB[\xc2\xac];B[hh])", "sgf"), "PB[卢]")
    contains(convert(world, "(;CA[GB2312]PB[小明];B[hh])", "sgf"), "PB[小明]")


def test_brackets_in_prose_are_not_sgf(world):
    equal(convert(world, "Club game (round[2])\n" + MOVES), MOVES)
    equal(convert(world, SGF + "Played at club (table[3])"), MOVES)


def attempt(world, text, *flags):
    return world.run(world.gomoku, "convert", "-", "--to", "moves", *flags, stdin=text)


def test_psq_loses_no_move_silently(world):
    start = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,10\n"
    done = attempt(world, start + "7,\n6,6,10\n5,5,10\n-1")
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, "line 4: this is not a move")
    contains(attempt(world, start + "8,8,10\n-1").stderr, "note: the last move is left out", "h8")


def test_rule_and_win_apply_to_the_record(world):
    contains(convert(world, "(;RU[Soosyrv-8];B[hh])", "sgf", "--rule", "caro"), "RU[Caro]")
    contains(convert(world, MOVES, "sgf", "--win", "4"), "XWIN[4]")
    contains(attempt(world, "(;SZ[5];B[aa])", "--win", "6").stderr, "lower --win")
    world.path("a.txt").write_text("a1 b1 a2 b2 a3 b3 a4")
    done = world.run(world.gomoku, "replay", world.path("a.txt"), "--win", "4", stdin="last\n")
    contains(done.stdout, "Black wins with 4")


def test_saving_from_a_replay_keeps_what_the_file_held(world):
    world.path("a.psq").write_text(PSQ)
    world.run("env", f"HOME={world.path('a.psq').parent}", world.gomoku, "replay",
              world.path("a.psq"), stdin="save ~/b.psq\n")
    equal(world.path("b.psq").read_text(), OWN_PSQ)
    world.path("a.sgf").write_text("(;B[hh](;W[aa])(;W[bb]))")
    done = world.run(world.gomoku, "replay", world.path("a.sgf"),
                     stdin=f"save {world.path('b.sgf')}\nsave {world.path('b.txt')}\n")
    contains(world.path("b.sgf").read_text(), ";B[hh]\n(;W[aa])\n(;W[bb]))")
    contains(done.stdout, "variations")


def test_move_lists_with_remarks_colours_and_wrapped_lines(world):
    for text in ["1. h8 i9\n2. j10 a15\n3. o1 Black wins", "1. h8 best\n2. i9\n3. j10 4. a15 5. o1",
                 "h8 best\ni9\nj10\na15\no1 Black wins", "1. h8 i9 2. j10\na15 3. o1",
                 "1. h8 i9 2.\nj10 a15 3. o1", "1. h8 2. i9 3. j10 4. a15\no1",
                 "1. h8 i9\n2. j10\n2... a15\n3. o1 1–0", "h8–i9–j10—a15–o1", "Game 1 " + MOVES,
                 "1. Black h8\n2. White i9\n3. Black j10\n4. White a15\n5. Black o1",
                 "B h8 W i9 B j10 W a15 B o1", "黑H8 白I9 黑J10白A15 黑O1", "[h8, i9, j10, a15, o1]"]:
        done = attempt(world, text)
        equal((text, done.stdout, done.stderr), (text, MOVES, ""))
    equal(convert(world, f"2026-05-01 {MOVES}2026-05-02 {MOVES}"), MOVES * 2)


def test_a_move_list_notes_what_it_passes_over_or_guesses(world):
    for text, words in [("Opening: I7\nh8\nh9", "'Opening: I7'"), ("Opening: D4\n1. h8 h9", "D4"),
                        ("h8 h9\nWinning move: h12", "h12"), ("R1 ann against ben\nh8\nh9", "R1")]:
        done = attempt(world, text)
        equal((text, done.stdout), (text, "h8 h9\n"))
        contains(done.stderr, "note:", words)
    done = attempt(world, MOVES + "Q12 would have won")
    equal(done.stdout, MOVES)
    contains(done.stderr, "'Q12 would have won' is read as a remark")
    contains(attempt(world, "h8 q9").stderr, "note:", "20x20")
    equal(attempt(world, "h8 q9", "--size", "19").stderr, "")


def test_a_doubtful_move_list_is_refused(world):
    for text, words in [
            ("1. h8 i9\n2. j10 k11\n3. hh g7", "line 3: 'hh'"), ("h8 h9 h10 i 9", "line 1: 'i 9'"),
            ("1. h8 2. i9 3. j10\n4. j1O", "line 2: 'j1O'"), ("h8\n99\nh9", "line 2: '99'"),
            ("Black: h8 j10\nWhite: i9 k11", "line 1: j10 is given to the colour"),
            ("1. h8 2. h9 4. g9", "line 1: the number 4"), ("h8 h9 h10 19 g9", "the number 19"),
            ("1. h8\t11. a1\n2. h9\t12. a2", "line 1: the number 11"),
            ("1. h8 i9 2. j10 k11\n3. hh", "line 2: 'hh'"),
            ("h8 h9 h10 (g9) i9", "line 1: g9 is in brackets")]:
        done = attempt(world, text)
        equal((text, done.returncode, done.stdout), (text, 1, ""))
        contains(done.stderr, words)


def test_replay_steps_shows_numbers_and_starts_a_game(world):
    world.path("a.sgf").write_text("(;RU[Renju]PB[ann];B[hh];W[ig]C[好棋];B[jf];W[aa];B[oo])")
    terminal = Terminal(world, "replay", str(world.path("a.sgf")))
    terminal.wait("Move 0 of 5", "ann")
    terminal.keys("End", "Left")
    screen = terminal.wait("Move 4 of 5")
    equal([terminal.around(point, screen)[1] for point in ("h8", "j10", "a15")], ["1", "3", "4"])
    terminal.click("i9")
    terminal.wait("Move 2 of 5", "好棋")
    terminal.keys("p")
    terminal.wait("Move 1: Player1's turn (black)", "renju")
    terminal.type("i9")
    terminal.wait("already holds a white stone")


def test_replay_in_plain_lines(world):
    world.path("a.txt").write_text("a1 b1 a2 b2 a3 b3 a4 b4 a5")
    done = world.run(world.gomoku, "replay", world.path("a.txt"),
                     stdin="\nlast\nplay\nback\n7\nplay\nb4\na5\n")
    contains(done.stdout, "Move 1 of 9", " 2*X3 *O4 ", "Black wins with 5", "won already",
             "Move 8 of 9", "Move 1: Player2's turn (O)", "Player1 wins")
