"""The page words the server's refusals itself."""
import json
import re

from harness import equal
from steps import new_game, start
from test_web_words import details

SAMPLES = {"option": "size", "point": "h8", "other": "j8", "first": "a1", "last": "o15",
           "choices": "g7,j9", "lines": "g8,h8+h7,h8", "can": "swap,stay", "color": "black",
           "offer": "draw", "ban": "overline", "rule": "renju", "opening": "swap"}
LEFT_IN_ENGLISH = "pbrain-gomoku|[a-o]\\d+|\\dx\\d"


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


def test_wrong_entries_are_refused_in_the_forms_own_words(world):
    server, browser = start(world)
    server.peer("bob", "JOIN den")
    tab = browser.visitor(server.url)
    for fields, expected in [
            ({"room": "den"}, "There is a room den already"),
            ({"room": "a=b"}, "A name can't hold '='"),
            ({"win": "two"}, "\"In a row\" takes 3 – Board size, not 'two'"),
            ({"white_stones": "z99"}, "\"White stones\" takes h8,i9,..., not 'z99'"),
            ({"black_stones": "p16"}, "The set-up stone p16 is off"),
            ({"foul": "lose"}, "set Forbidden move to Refused"),
            ({"partner": "ben"}, "needs Both sides"),
            ({"size": "4", "rule": "renju"}, "The Renju rule needs five in a row")]:
        new_game(tab, **fields)
        tab.wait(expected, within="#notice")
        tab.js('localStorage.removeItem("gomoku.game")')
        tab.click("Cancel")
    tab.click("Play")
    tab.wait("Move 1: bob's turn")
    equal(tab.text("#notice"), "")
