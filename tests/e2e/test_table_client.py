"""gomoku table: the list of tournaments, and a crosstable as text, CSV and SGF."""
import csv
import io
import re
import unicodedata

from cup import Cup
from harness import cases, contains, equal
from test_chinese import speak_chinese


def table(cup, *words, status=0):
    done = cup.world.run(cup.world.gomoku, "table", cup.server.address, *words)
    equal((done.returncode, done.stderr if status == 0 else done.stdout), (status, ""))
    return done.stdout or done.stderr


def rows(text):
    """The words after each player's name."""
    return {words[1]: words[2:] for line in text.splitlines()
            if (words := line.split()) and words[0].isdigit()}


def width(text):
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def eventful_swiss(world):
    cup = Cup(world, "ann ben 王小明 dee eve", "rounds=3")
    cup.play_round()
    cup["ben"].quit()
    cup.start()
    cup.enter("late")
    cup.host.ok("ADMIN withdraw cup ben")
    cup.host.ok("ADMIN result cup round=1 player=ann draw")
    return cup


def test_a_swiss_by_round_with_its_marks_and_their_key(world):
    cup = eventful_swiss(world)
    text = table(cup, "cup")
    cells = rows(text)
    number = {name: i for i, name in enumerate(cells, 1)}
    equal({name: float(row[2]) for name, row in cells.items()}, cup.points())
    equal(cells["ann"][0], f"{number['王小明']}b=R")
    equal(cells["王小明"][0], f"{number['ann']}w=R")
    equal((cells["eve"][0], cells["late"][:2], cells["ben"][-1]), ("bye", [".", "."], "withdrawn"))
    assert re.fullmatch(r"\d[bw]-F", cells["ben"][1]) and re.search(r"\d[bw]\? ", text), text
    contains(text, "Tournament cup: Swiss, 15x15", "Round 2 of 3", "F: by forfeit",
             "R: by the host", "bye: no opponent", "?: not over")


@cases("English", "Chinese")
def test_the_columns_line_up_with_chinese_names(world, language):
    cup = eventful_swiss(world)
    if language == "Chinese":
        speak_chinese(world)
    text = table(cup, "cup")
    lines = [re.sub(r" +(Remark|withdrawn|备注|已退赛)$", "", line)
             for line in text.split("\n\n")[1].splitlines()]
    equal((len(lines), len(set(map(width, lines)))), (7, 1))
    contains(text, "对手分" if language == "Chinese" else "Buchholz")


def test_a_round_robin_is_a_grid(world):
    cup = Cup(world, "ann ben cai", "system=roundrobin")
    for _ in range(3):
        cup.play_round()
    text = table(cup, "cup")
    equal({name: row[:4] for name, row in rows(text).items()},
          {"ann": ["x", "1", "1", "2"], "ben": ["0", "x", "1", "1"], "cai": ["0", "0", "x", "0"]})
    contains(text, "The winner is ann.")
    assert "Buchholz" not in text and "forfeit" not in text, text
    equal(table(cup), "cup: won by ann, 3 players, round robin, 15x15 freestyle\n")


def test_csv_keeps_names_as_text(world):
    risky = ["+1", "-x", "@a", "007", "1e5", "TRUE", "mar1", "１２", 'a")&("b']
    cup = Cup(world, " ".join(["ann", "王小明", *risky]))
    cup.play_round()
    text = table(cup, "cup", "--to", "csv")
    assert text.startswith("\ufeffNo.,Name,Rd 1,Points,") and text.endswith("\r\n"), text
    sheet = list(csv.reader(io.StringIO(text)))[1:]
    formulas = ['="' + name.replace('"', '""') + '"' for name in risky]
    equal(sorted(row[1] for row in sheet), sorted(["ann", "王小明", *formulas]))
    assert all(re.fullmatch(r"\d+[bw][-+]|bye", row[2]) for row in sheet), text


def test_sgf_has_every_finished_game_with_its_event_and_round(world):
    cup = Cup(world, " ".join(f"p{i}" for i in range(24)), "rounds=4")
    contains(table(cup, "cup", "--to", "sgf", status=1), "no game of cup")
    games = [(*pair, str(number)) for number in (1, 2, 3) for pair in cup.play_round()]
    cup.start()
    text = table(cup, "cup", "--to", "sgf")
    equal(re.findall(r"PB\[(\w+)]PW\[(\w+)].*EV\[cup]RO\[(\d)]", text), games)
    again = world.run(world.gomoku, "convert", "-", "--to", "sgf", stdin=text).stdout
    equal(again.count("EV[cup]"), 36)


@cases(("nope", 1, "there is no tournament nope"), ("--to csv", 2, "needs a tournament's name"),
       ("cup --to psq", 2, "text, csv or sgf"), ("cup more", 2, "unexpected argument"))
def test_mistakes_are_named(world, words, status, cause):
    contains(table(Cup(world), *words.split(), status=status), cause)
