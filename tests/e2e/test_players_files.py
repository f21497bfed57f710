"""Trees, the formats of other programs, and encodings."""
from harness import cases, contains, equal
from trees import (LEAF, LIB_HEADER, MARK, NO_MOVE, OLD_COMMENT, SIBLING, below_root, lib_node,
                   read_sgf)


def attempt(world, data, to="moves", *flags, name="file"):
    world.path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return world.run(world.gomoku, "convert", world.path(name), "--to", to, *flags)


def convert(world, data, to="moves", *flags, name="file"):
    done = attempt(world, data, to, *flags, name=name)
    assert done.returncode == 0, (data[:200], done.stderr)
    return done.stdout


def body(world, data, *flags, name="file"):
    """The SGF after its first line, without line breaks between nodes."""
    sgf = convert(world, data, "sgf", *flags, name=name)
    equal(convert(world, sgf, "sgf"), sgf)
    return sgf.split("\n", 1)[1].replace("\n;", ";").replace("\n(", "(").strip()


def refusal(world, data, *flags, name="file"):
    done = attempt(world, data, "sgf", *flags, name=name)
    equal((data[:200], done.returncode, done.stdout), (data[:200], 1, ""))
    return done.stderr


def test_sgf_keeps_its_tree_and_every_property(world):
    text = ("(;GM[4]KM[0]C[root]LONGPRIVATENAME[a\\:b:c];B[hh]LB[aa:1][bb:x\\:y]TR[aa:cc]"
            "(;W[ii]PB[ann]RE[B+R];N[no move];AE[hh]AW[aa:ab]PL[W];W[hh](;B[])(;B[cc]C[好\\]]))"
            "(;C[first]W[jj];B[kk]BM[1])(;W[jj]ZZ[]))")
    equal(below_root(read_sgf(convert(world, text, "sgf"))), below_root(read_sgf(text)))
    contains(body(world, text), "LONGPRIVATENAME[a\\:b:c]")
    contains(body(world, f"(;PB[{'x' * 300}]DT[a]DT[b];B[hh])"), "x" * 300, "DT[a]", "DT[b]")


def test_the_main_line_is_the_first_variation(world):
    equal(convert(world, "(;B[hh](;W[aa]PW[ben])(;W[bb]PW[cy]))", "psq").split()[5:8],
          ["1,1,0", "homo-1", "homo-ben"])
    equal(convert(world, "(;B[hh](;)(;W[aa]))"), "h8\n")
    equal(body(world, "(;B[hh](;)(;W[aa];))"), ";B[hh](;)(;W[aa]))")


def test_a_variation_that_cannot_be_played_is_cut_with_a_note(world):
    text = "(;B[hh](;W[aa])\n(;W[bb];B[hh](;W[cc])(;W[dd]))(;W[zz])(;W[ee];B[bb]))"
    equal(body(world, text), ";B[hh](;W[aa])(;W[bb])(;W[ee];B[bb]))")
    contains(attempt(world, text, "sgf").stderr, "line 2: move 3 is on h8")


def test_deep_and_wide_trees(world):
    count = 200000
    for text in ";N[a]" * count, "(;N[a])" * count, "(;N[a]" * 1999 + ")(;N[b])" * 1999:
        equal(convert(world, f"(;B[hh]{text})", "sgf").count("N["), text.count("N["))
    passes = LIB_HEADER + lib_node("h8") + lib_node("", SIBLING) * count
    contains(attempt(world, passes, "sgf").stderr, "a game has at most")


def test_a_replay_starts_at_stones_that_are_set_up_in_mid_game(world):
    world.path("a.sgf").write_text("(;B[hh];W[ii];AE[hh];B[aa])")
    done = world.run(world.gomoku, "replay", world.path("a.sgf"), stdin="last\n")
    contains(done.stdout, "set up after move 2", "Move 1 of 1")


def test_a_library_with_comments_labels_and_marks(world):
    library = LIB_HEADER + b"".join([
        lib_node("", comment=b"\bOnly\r\ntext"), lib_node("h8", MARK, b"Title\bText]"),
        lib_node("a15", SIBLING | LEAF | NO_MOVE, label=b"x"),
        lib_node("i9", SIBLING, label=b"A:1"), lib_node("", MARK), lib_node("o1", LEAF, b"odd"),
        lib_node("a1", LEAF | OLD_COMMENT), b"G}\xf2\0"])
    equal(body(world, library),
          "C[Only\ntext];B[hh]C[Title\nText\\]]MA[hh]LB[aa:x][ig:A\\:1]"
          "(;W[ig];B[]HO[1];W[oo]C[odd])(;W[ao]C[Går]))")
    equal(convert(world, library + b"\n"), "h8 i9 pass o1\n")
    equal(attempt(world, library, "sgf").stderr, "")


def test_a_library_merges_siblings_with_one_point(world):
    library = LIB_HEADER + b"".join([
        lib_node("h8", SIBLING), lib_node("i9", LEAF, label=b"A"),
        lib_node("h8", comment=b"again"), lib_node("i9", label=b"B"), lib_node("a1", LEAF)])
    equal(body(world, library), ";B[hh]C[again]LB[ig:A];W[ig];B[ao])")


def test_the_oldest_libraries_have_no_header(world):
    equal(convert(world, lib_node("h8") + lib_node("i9", LEAF), name="OLD.LIB"), "h8 i9\n")


def test_a_damaged_library_is_refused_or_gets_a_note(world):
    start = LIB_HEADER + lib_node("h8")
    contains(refusal(world, start + b"\x70\0"), "byte 22", "damaged")
    contains(refusal(world, LIB_HEADER[:12]), "cut short")
    contains(refusal(world, start.replace(b"\3\4", b"\3\5")), "version 3.5")
    for end in lib_node("i9", SIBLING | LEAF), lib_node("i9", comment=b"words")[:-3]:
        contains(attempt(world, start + end).stderr, "note:", "cut short")
    taken = start + b"".join([lib_node("h8", SIBLING), lib_node("a1", SIBLING | LEAF),
                              lib_node("a2", LEAF), lib_node("i9", LEAF)])
    equal(body(world, taken), ";B[hh];W[ig])")
    contains(attempt(world, taken).stderr, "byte 22: move 2 is on h8")


@cases(("gbk", "直止打法"), ("big5", "許功蓋"), ("shift_jis", "表示の花月"), ("cp1251", "Ничья"),
       ("cp1252", "Förlust"), ("utf-8", "ничья"))
def test_encoding_applies_to_every_format(world, encoding, text):
    raw = text.encode(encoding)
    for data in [LIB_HEADER + lib_node("h8", LEAF, raw), LIB_HEADER + lib_node("h8", label=raw),
                 b"(;CA[ISO-8859-2]C[" + raw + b"];B[hh])", b'[Black "' + raw + b'"]\n1. h8 i9',
                 b"Piskvorky 15x15, 1:1, 0\n8,8,0\n" + raw + b"\nben\n-1\n"]:
        done = attempt(world, data, "sgf", "--encoding", encoding)
        equal(done.stderr, "")
        contains(done.stdout, f"{text}]")


def test_an_encoding_that_is_guessed_gets_a_note(world):
    for data in LIB_HEADER + lib_node("h8", label="直".encode("gbk")), "(;C[直线打法])".encode("gbk"):
        done = attempt(world, data, "sgf")
        contains(done.stdout, "直")
        contains(done.stderr, "GBK", "--encoding")
    for data in LIB_HEADER + lib_node("h8", label="直".encode()), b"(;CA[Big5]C[\xa4\xad])":
        equal(attempt(world, data, "sgf").stderr, "")
    contains(refusal(world, "h8 好棋 i9".encode("big5")), "--encoding")


def test_a_wrong_encoding_is_refused(world):
    contains(refusal(world, b"(;B[hh]\nC[\xba\xc3])", "--encoding", "utf-8"), "line 2", "utf-8")
    contains(refusal(world, LIB_HEADER + lib_node("h8", comment=b"\xff"), "--encoding", "big5"),
             "byte 20", "--encoding")
    for name in "klingon", "", "utf-8//IGNORE":
        done = attempt(world, "h8", "sgf", "--encoding", name)
        equal(done.returncode, 2)
        contains(done.stderr, "unknown encoding")
    equal(world.run(world.gomoku, "games", "--encoding", "gbk").returncode, 2)


def test_replay_and_analyze_take_an_encoding(world):
    world.path("a.sgf").write_bytes("(;PB[許功];B[hh];W[ii])".encode("big5"))
    for command in ["replay"], ["analyze", "--think", "1"]:
        done = world.run(world.gomoku, *command, world.path("a.sgf"), "--encoding", "big5")
        equal(done.returncode, 0)
        assert "GBK" not in done.stdout and ("許功" in done.stdout or "analyze" in command)


def test_pos(world):
    equal(convert(world, bytes([6, 112, 0, 14, 240, 210, 224])), "h8 a15 o15 pass a1 o1\n")
    ambiguous = b"\nh8 i9,j10;"
    equal(convert(world, ambiguous), "h8 i9 j10\n")
    contains(convert(world, ambiguous, name="a.pos"), "o9 l12 c13")
    equal(convert(world, "h8i9", name="a.pos"), "h8 i9\n")
    done = attempt(world, bytes([1, 112, 0, 0]), name="a.pos")
    equal(done.stdout, "h8\n")
    contains(done.stderr, "left out")
    for data, words in [([3, 112, 113], "cut short"), ([2, 112, 112], "move 2 is on h8"),
                        ([2, 112, 230], "move 2 is off"), ([0], "no moves")]:
        contains(refusal(world, bytes(data), name="a.pos"), words)


def test_sav(world):
    game = "20\n20\n3\n0 0\n0 19\n18 2\n"
    for text in game, game.replace("\n", "\r\n"), "Round 2\n" + game + "\nThanks":
        equal(convert(world, text), "a20 t20 c2\n")
    contains(convert(world, "9\n9\n0\n", "sgf"), "SZ[9]")
    for old, new, words in [("\n3\n", "\n4\n", "line 3: 4 moves are announced, but 3"),
                            ("20\n20", "20\n15", "not a square"),
                            ("0 19", "0 20", "line 5: move 2"), ("0 19", "0 x", "5: expected")]:
        contains(refusal(world, game.replace(old, new)), words)


TAGS = ('[Event "Cup"]\n[Site "PlayOK"]\n[Date "2026.01.02"]\n[Round "-"]\n[Black "ann"]\n'
        '[White "k9"]\n[Result "0-1"]\n[TimeControl "300"]\n[GameType "61,15"]\n'
        '[BlackElo "1200"]\n[WhiteElo "1300"]\n\n')


@cases(("stays", "1. g5 m8 2. h10 white 3. -- k9 0-1", "g5 m8 h10 k9", False),
       ("swaps", "1. g5 m8 2. h10 black 3. k9 a1 4.\na2 0-1", "g5 m8 h10 k9 a1 a2", True),
       ("lays two", "1. g5 m8 2. h10 k9 3. -- a1 4. white -- 5. a2", "g5 m8 h10 k9 a1 a2", True),
       ("renju", "1. h8 -- 2. i9 -- 3. j10 black 4. g7 g9 5. -- h9 6. h9 -- 7. a1 b2 0-1",
        "h8 i9 j10 g7 h9 a1 b2", True))
def test_playok(world, _, slots, moves, swapped):
    equal(convert(world, slots), moves + "\n")
    equal(convert(world, f"{TAGS}{slots}\n\n" * 2), f"{moves}\n" * 2)
    contains(body(world, TAGS + slots), "EV[Cup]PC[PlayOK]BR[",
             *(["PB[k9]PW[ann]DT[2026-01-02]RE[B+]", "BR[1300]WR[1200]"] if swapped else
               ["PB[ann]PW[k9]DT[2026-01-02]RE[W+]", "BR[1200]WR[1300]"]))


def test_playok_keeps_the_rule_size_and_offer(world):
    renju = "1. h8 -- 2. i9 -- 3. j10 white 4. -- g7 5. g9 -- 6. h9 g9 1/2-1/2"
    contains(convert(world, renju, "sgf"), "RU[Renju]", "RE[0]", ";B[gg]FA[hg])")
    contains(convert(world, TAGS.replace(",15", ",19") + "1. s19", "sgf"), "SZ[19]TM[300]", "B[sa]")
    contains(refusal(world, renju.replace("h9 g9", "h9 a1")), "a1 is not one of the two")


def test_a_damaged_transcript_is_refused(world):
    for slots, words in [("1. h8 i9\n2. j1O k9", "line 14: 'j1O'"), ("1. h8 i9 3. a1", "number 3"),
                         ("1. h8 2. i9", "number 2"), ("1. h8 i9 j10", "number 2 is missing"),
                         ("1. h8 h8", "move 2 is on h8"), ("", "no moves"),
                         ("1. h8 i9 0-1 2. a1 a2", "no game"), ("1. e4 e5 2. Nf3", "'Nf3'")]:
        contains(refusal(world, TAGS + slots), words)


def test_a_list_of_moves_may_have_tags(world):
    equal(convert(world, '[Event "Club night"]\n1. h8 2. i9 3. j10 Black wins'), "h8 i9 j10\n")


def test_moves_as_people_paste_them(world):
    for text in ["h8_i9_i7_g9", "putpos h8i9i7g9", "PUTPOS H8I9I7G9", "putposh8i9i7g9",
                 "`h8 i9 i7 g9`", "```\nh8i9i7g9\n```", "“h8i9i7g9”", "「h8 i9 i7 g9」",
                 "> h8 i9 i7 g9", "[21:03] ann: h8i9i7g9", "21:03:10 <ann> putpos h8i9i7g9",
                 "小明：h8i9i7g9"]:
        done = attempt(world, text)
        equal((text, done.stdout, done.stderr), (text, "h8 i9 i7 g9\n", ""))
    equal(convert(world, "putpos h8"), "h8\n")


def test_formats_that_are_not_read_are_refused_by_name(world):
    database = '<?xml version="1.0"?>\n<database>\n<game id="1"><move>h8 i9 j10</move></game>'
    for data, name in [(database, "RenjuNet's XML"), (database.encode("utf-16"), "RenjuNet's XML"),
                       (database + " " * 17000000, "RenjuNet's XML"),
                       ('<?xml version="1.0"?><game><board>h8 i9</board></game>', "is XML"),
                       ("Cup=[ann,ben,+,8899A7,,,]", ".bdt"),
                       ("{[C5][甲][乙][先手胜][2026][赛];B(H,8);W(I,9)}".encode("gbk"), "C5")]:
        contains(refusal(world, data), name, "does not read")
    equal(convert(world, "(;C[<database> {[C5\\]];B[hh])"), "h8\n")
