"""A tap acts on what the player saw."""
import time

from chromium import DESKTOP, TALL_PHONE
from harness import Program, cases, contains, equal
from steps import join, new_game, start

SECOND_TAP = 0.2  # seconds after the first


def double_tap(tab, label, between, landing_on=None):
    """The second tap comes once the page shows `between`, however slow the machine is."""
    place = tab.button(label)
    began = time.time()
    tab.press_at(*place)
    tab.wait(between)
    tab.press_at(*(tab.button(landing_on) if landing_on else place), when=began + SECOND_TAP)
    settle(tab)


def settle(tab):
    """Chat follows whatever a tap has sent, so its echo shows that the server has answered."""
    mark = f"mark{time.monotonic_ns()}"
    tab.enter("#say", mark)
    tab.wait(mark, within="#messages")


def let_controls_age(tab):
    """Until what is on the screen now would take a tap."""
    tab.until(f"performance.now() > {tab.js('performance.now()')} + 500")


def test_an_offer_moves_no_control_and_does_not_take_the_tap_for_another(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann", size=TALL_PHONE)
    tab.wait("your turn")
    tab.point("h8")
    labels = ["Place h8", "Undo", "Draw", "Abort"]
    places = [tab.button(label) for label in labels]
    began = time.time()
    bob.ok("DRAW")
    tab.wait("bob offers a draw")
    tab.pictures("offer-phone")
    tab.press_at(*tab.button("Accept"), when=began + SECOND_TAP)
    equal([tab.button(label) for label in labels], places)
    tab.press_at(*places[0])
    equal(bob.expect("^(MOVED|OVER)"), "MOVED 1 black h8")


def test_a_double_tap_on_the_winning_stone_leaves_the_win_on_the_screen(world):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=TALL_PHONE)
    new_game(tab, bot="1", black_stones="h8,h9,h10,h11")
    tab.wait("your turn")
    tab.point("h12")
    double_tap(tab, "Place h12", "guest1 wins", landing_on="Play again")
    contains(tab.text("#status"), "guest1 wins")


def test_a_double_tap_on_play_again_does_not_leave(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    tab = join(browser, server, "ann", size=TALL_PHONE)
    bob.ok("RESIGN")
    leave = tab.button("Play again") and tab.button("Leave")
    double_tap(tab, "Play again", "Waiting for the answer")
    tab.js("scrollTo(0, 0)")
    equal(tab.button("Leave"), leave)
    bob.ok("ACCEPT")


@cases(("finger", TALL_PHONE), ("mouse", DESKTOP))
def test_a_double_tap_on_undo_takes_back_one_move(world, _, size):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=size)
    new_game(tab, bot="1")
    tab.play("a1", "o1")
    tab.wait("Move 5")
    double_tap(tab, "Undo", "Move 3")
    contains(tab.text("#status"), "Move 3")


def test_a_room_that_fills_does_not_hand_the_tap_to_its_neighbour(world):
    server, browser = start(world)
    for name in "ann", "ben", "cat":
        server.peer(name, f"JOIN {name}s")
    tab = browser.visitor(server.url, size=TALL_PHONE)
    place = tab.button("Play")
    began = time.time()
    server.peer("dan", "JOIN anns")
    tab.wait("ann against dan")
    equal(tab.button("Play"), place)
    tab.press_at(*place, when=began + SECOND_TAP)
    settle(tab)
    tab.click("Play")
    tab.wait("Move 1: ben's turn")


def test_a_row_that_is_out_of_date_keeps_its_place_for_a_while_but_is_dead(world):
    server, browser = start(world)
    server.peer("ann", "JOIN anns")
    tab = browser.visitor(server.url)
    tab.wait("ann is waiting")
    tab.js("""window.touch = setInterval(() => document.querySelector("#rooms")
                  .dispatchEvent(new PointerEvent("pointerdown")), 50)""")
    server.peer("dan", "JOIN anns")
    tab.until('document.querySelector("#rooms .primary").disabled')
    tab.js("clearInterval(touch)")
    tab.wait("ann against dan")


def test_a_pass_and_a_draw_on_one_device_ask_first(world):
    server, browser = start(world)
    tab = browser.visitor(server.url)
    new_game(tab, rule="renju", color="both")
    tab.play("h8", "h9", "a1")
    for label, question in ("Draw", "End this game in a draw?"), ("Pass", "place no stone"):
        tab.click(label)
        tab.wait(question, within="#confirm")
        tab.click("Cancel")
    settle(tab)
    contains(tab.text("#status"), "Move 4")
    tab.click("Pass")
    tab.click("Pass")
    tab.wait("Move 5")
    tab.click("Pass")
    tab.wait("ends the game in a draw", within="#confirm")
    tab.click("Pass")
    tab.wait("both players passed")


def test_the_question_about_resigning_goes_with_its_game(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo", "SAY hello")
    tab = join(browser, server, "ann")
    bob.ok("h8")
    tab.play("h9")
    tab.click("Resign")
    tab.until('document.querySelector("#confirm").open')
    bob.ok("RESIGN")
    tab.until('!document.querySelector("#confirm").open')


def test_my_own_offer_hides_neither_an_absence_nor_the_openings_prompt(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white opening=pro")
    tab = join(browser, server, "ann", size=TALL_PHONE)
    tab.click("Draw")
    tab.wait("Waiting for the answer", "on the centre", within="#room")
    tab.play("h8")
    bob.quit()
    tab.wait("Waiting for the answer", "bob is away, and has", within="#room")
    tab.js("scrollTo(0, 0)")
    assert tab.js("""["#absence", "#offer-text", "#question"].every((selector) => {
        const text = document.querySelector(selector), box = text.getBoundingClientRect();
        return document.elementFromPoint(box.x + 5, box.bottom - 5) === text;
    })""")
    tab.pictures("absence-phone")


def test_a_double_click_on_a_questions_button_does_not_reach_the_board(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann")
    tab.play("a1")
    bob.ok("a2")
    tab.click("Resign")
    place = tab.button("Cancel")
    let_controls_age(tab)
    began = time.time()
    tab.press_at(*place)
    tab.until('!document.querySelector("#confirm").open')
    tab.press_at(*place, when=began + SECOND_TAP)
    settle(tab)
    equal(tab.marks(".stone.black"), ["a1"])


def test_a_double_tap_on_a_pop_up_does_not_reach_the_button_under_it(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo color=white")
    tab = join(browser, server, "ann", size=TALL_PHONE)
    bob.ok("DRAW")
    place = tab.button("Accept")
    let_controls_age(tab)
    bob.ok("SAY come on, it is a dead draw, and you can see that as well as I can")
    tab.until(f"document.elementFromPoint({place[0]}, {place[1]}).id === 'notice'")
    began = time.time()
    tab.press_at(*place)
    tab.wait_gone("come on", within="#notice")
    tab.press_at(*place, when=began + SECOND_TAP)
    settle(tab)
    contains(tab.text("#status"), "your turn")


def test_the_next_invitation_does_not_take_the_tap_for_one_that_is_withdrawn(world):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=TALL_PHONE)
    tab.enter("#name", "ann")
    tab.wait_gone("Give your name")
    bob = server.peer("bob", "JOIN one for=ann")
    server.peer("cat", "JOIN two for=ann")
    tab.wait("bob invites you", "cat is waiting for ann")
    place = tab.button("Accept the invitation")
    let_controls_age(tab)
    began = time.time()
    bob.ok("LEAVE")
    tab.wait("cat invites you")
    tab.press_at(*place, when=began + SECOND_TAP)
    settle(tab)
    contains(tab.text("#invitation"), "cat invites you")
    tab.click("Accept the invitation")
    tab.wait("Move 1: cat's turn")


def test_giving_a_name_moves_no_room_from_under_the_finger(world):
    server, browser = start(world)
    script = Program(world, ["nc", server.host, str(server.port)])
    script.send("NAME script", "JOIN demo")
    script.expect("^OK")
    tab = browser.visitor(server.url, size=TALL_PHONE)
    tab.wait("script is waiting", "There is nobody to invite yet.", "Give your name")
    top = 'document.querySelector("#rooms").getBoundingClientRect().top + scrollY'
    before = tab.js(top)
    tab.enter("#name", "ann")
    tab.wait_gone("Give your name")
    equal(tab.js(top), before)
