"""What a room says of openings, refused points and the score."""
from chromium import PHONE
from harness import equal, play
from steps import host, join, start


def test_each_step_of_swap2_is_told_to_both_players(world):
    server, browser = start(world)
    ben = server.peer("Ben", "JOIN demo color=white opening=swap2")
    tab = join(browser, server, "Ann", size=PHONE)
    tab.wait("You place three stones; then Ben picks a colour. Place a stone for Black.")
    tab.pictures("three-phone")
    tab.play("h8", "h9", "j9")
    tab.wait("Ben picks a colour, or adds two stones and lets Ann pick.")
    ben.ok("EXTEND")
    tab.wait("Ben adds two stones; then Ann picks a colour.")
    play(ben, ben, "a1 a2")
    tab.wait("Pick a colour; Ben gets the other.")
    tab.click("Take White")
    tab.wait_gone("colour", within="#question")


def test_each_step_of_soosyrv_is_told_and_symmetric_points_are_marked(world):
    server, browser = start(world)
    ben = server.peer("Ben", "JOIN demo color=white rule=renju opening=soosyrv8")
    tab = join(browser, server, "Ann", size=PHONE)
    tab.wait("You place three stones")
    tab.play("h8", "h9", "h10")
    tab.wait("Ben picks a colour; Ann gets the other.")
    for command in "STAY", "h7":
        ben.ok(command)
        tab.wait("Ben sets how many fifth moves")
    ben.ok("DECLARE 3")
    tab.click("Stay Black")
    tab.wait("You offer fifth moves; then Ben picks the one that is played.")
    for point in "g8", "c3", "i8":
        tab.point(point)
        tab.wait_mark(".ghost", point)
    tab.click("Offer 3 of 3")
    tab.wait("the same move by symmetry", within="#notice")
    equal(tab.marks(".flagged"), ["g8", "i8"])
    tab.picture("symmetry-phone")
    tab.point("i8")
    tab.wait("Offer 2 of 3")
    equal(tab.marks(".flagged"), [])
    tab.point("i9")
    tab.click("Offer 3 of 3")
    tab.wait("Ben picks which of Ann's fifth moves is played.")


def test_a_forbidden_point_keeps_its_reason_in_chinese(world):
    server, browser = start(world)
    server.peer("bob", "JOIN demo color=white rule=renju black_stones=g8,i8,h7,h9")
    tab = join(browser, server, "ann", language="zh-CN")
    tab.wait_mark(".forbidden", "h8")
    tab.point("h8")
    tab.wait("h8", "三三", "g8", "h7", within="#notice")


def test_an_occupied_point_does_not_enable_place(world):
    server, browser = start(world)
    server.peer("bob", "JOIN demo color=white white_stones=h8")
    tab = join(browser, server, "ann", size=PHONE)
    disabled = 'document.querySelector("#place-stone").disabled'
    tab.wait("your turn")
    tab.point("h9")
    tab.until(f"!{disabled}")
    tab.point("h8")
    tab.until(disabled)
    equal(tab.marks(".ghost"), [])
    tab.enter("#point", "h8")
    tab.wait("That point is taken.", within="#notice")
    assert tab.js(disabled)


def test_the_tally_counts_draws_and_nothing_is_clipped_at_360_pixels(world):
    server, browser = start(world)
    tab = host(browser, server, "Bartholomew", size=PHONE)
    bob = server.peer("bob", "JOIN demo", "RESIGN", "REMATCH time=90+30")
    tab.click("Accept")
    tab.wait("1:30:00")
    bob.ok("DRAW")
    tab.click("Accept")
    tab.wait("So far Bartholomew won 1, bob won 0, drawn 1.")
    tab.pictures("tally-phone")
    assert tab.js("""[...document.querySelectorAll("#tally, #players .faint")]
                     .every((text) => text.scrollWidth <= text.clientWidth)""")
