"""The page's form of a game's options."""
from chromium import PHONE
from harness import contains, equal
from steps import new_game, start


def shown_fields(tab):
    return tab.js("""[...document.querySelectorAll("#form .fields [name]")]
                     .filter((field) => field.checkVisibility()).map((field) => field.name)""")


def listed_room(server):
    return server.peer().ok("LIST")[0]


def test_the_form_starts_with_a_beginners_choices_and_the_servers_presets(world):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=PHONE)
    tab.click("New game")
    tab.wait("Gomoku", "Renju", "Tournament", "Big board", "Tic-tac-toe", "15×15", within="#form")
    equal(shown_fields(tab), ["bot", "color", "time"])
    tab.picture("form-phone")
    tab.click("中文")
    tab.click("比赛")
    tab.wait("Swap2", within="#preset-terms")
    tab.picture("form-phone-zh")
    tab.click("开始")
    tab.wait("正在等待对手")
    contains(listed_room(server), "size=15 win=5 rule=standard opening=swap2")


def test_enter_confirms_the_form_and_changes_no_choice(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    for field in "[name=color]", "[name=preset]", "[name=time]":
        tab.click("New game")
        tab.click("Renju")
        tab.wait("double three", within="#preset-terms")
        tab.js(f'document.querySelector("{field}").focus()')
        tab.keys("Enter")
        tab.wait("Waiting for an opponent.")
        contains(listed_room(server), "rule=renju", "time=none", "black=guest1")
        tab.click("Leave")


def test_a_remembered_choice_behind_more_is_shown_and_a_preset_puts_it_back(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    new_game(tab, size="9", black_stones="e5")
    tab.click("Leave")
    tab.click("New game")
    tab.wait("Your own rules")
    contains(shown_fields(tab), "size", "black_stones")
    tab.click("Tic-tac-toe")
    tab.fill("[name=size]", "19")
    tab.click("Start")
    tab.wait("Waiting for an opponent.")
    contains(listed_room(server), "size=19 win=5 rule=freestyle opening=free time=none undo=ask "
                                  "black=guest1")
