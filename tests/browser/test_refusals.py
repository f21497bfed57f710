"""The page words the server's refusals itself."""
import json
import re

from harness import equal
from steps import new_game, start
from test_web_words import details

SAMPLES = {"option": "size", "point": "h8", "other": "j8", "first": "a1", "last": "o15",
           "choices": "g7,j9", "lines": "g8,h8+h7,h8", "can": "swap,stay", "color": "black",
           "offer": "draw", "ban": "overline", "rule": "renju", "opening": "swap"}
LEFT_IN_ENGLISH = "pbrain-gomoku|gomoku admin|[a-o]\\d+|\\dx\\d"


def sentence(tab, why):
    return tab.js(f"""Promise.all([import("./refusals.js"), import("./wire.js")]).then(
        ([{{refusal}}, {{parse}}]) =>
            refusal({{closing: parse("ERR any text"), lines: [parse({json.dumps(why)})]}}))""")


def test_every_detail_has_a_sentence_in_both_languages(world):
    server, browser = start(world)
    for language, wrong in ("en-US", "undefined|[%{]|\\w=|[A-Z]{3}"), ("zh-CN", "[%{a-zA-Z]"):
        tab = browser.visitor(server.url, language=language)
        tab.wait("Gomoku" if language == "en-US" else "五子棋", within="header")
        unknown = sentence(tab, "WHY from-a-newer-server")
        for detail, keys in details().items():
            words = [f"{key}={SAMPLES.get(key, 7)}" for key in keys]
            text = sentence(tab, " ".join(["WHY", detail, *words]))
            assert text and text != unknown, detail
            assert not re.search(wrong, re.sub(LEFT_IN_ENGLISH, "", text)), (detail, text)


WRONG_ENTRIES = [
    ({"room": "den"}, "There is a room den already"),
    ({"room": "a=b"}, "A name can't hold '='"),
    ({"room": "size=9"}, "A name can't hold '='"),
    ({"room": "a,b"}, "A name has 1 to 24 characters"),
    ({"key": "密" * 50}, "A key is one word of at most"),
    ({"time": "soon"}, "A clock is minutes+seconds"),
    ({"win": "99"}, "\"In a row\" takes 3 – Board size, not '99'"),
    ({"white_stones": "z99"}, "\"White stones\" takes h8,i9,..., not 'z99'"),
    ({"black_stones": "p16"}, "The set-up stone p16 is off"),
    ({"black_stones": "h8", "white_stones": "h8"}, "The set-up stones name h8 twice"),
    ({"black_stones": "a1 a2 a3 a4 a5"}, "already win for Black"),
    ({"size": "14", "opening": "pro"}, "needs an odd size"),
    ({"size": "4", "rule": "renju"}, "The Renju rule needs five in a row")]


def test_wrong_entries_are_refused_in_the_forms_own_words_in_both_languages(world):
    server, browser = start(world)
    server.peer("bob", "JOIN den")
    tab = browser.visitor(server.url)
    for fields, expected in WRONG_ENTRIES:
        new_game(tab, **fields)
        tab.wait(expected, within="#notice")
        english = tab.text("#notice")
        tab.click("中文")
        tab.click("开始")
        tab.wait("。", within="#notice")
        chinese = re.sub(f"{LEFT_IN_ENGLISH}|z99|p16|den|Pro", "", tab.text("#notice"))
        assert not re.search("[a-zA-Z]", chinese), (english, chinese)
        tab.click("English")
        tab.click("Cancel")
    tab.click("Play")
    tab.wait("Move 1: bob's turn")
    equal(tab.text("#notice"), "")
