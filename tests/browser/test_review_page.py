"""A game's review on the page, the second try, and moves of one's own in a replay."""
import time

from chromium import DESKTOP, PHONE
from cups import WebCup
from harness import cases, contains, equal, play
from members import start_club
from steps import join, join_through_relay, new_game, offline, start

BOARD = "#replay-board"
# Black could have made five at move 9, and White then wins.
MISSED_FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5"
# Notes what the page sends, and lets it through.
LISTEN = """window.sent = []; const send = fetch;
    window.fetch = (url, options) => (sent.push(options?.body ?? ""), send(url, options))"""


def hold_engine(world):
    """Returns a function that lets it answer so many more questions."""
    equal(world.run("mkfifo", world.path("go")).returncode, 0)
    world.env["GOMOKU_ENGINE"] = world.script("held", f"""while read -r line; do
        read -r _ <&3; echo ANSWER 0 0 - 0 o1; done 3<>{world.path('go')}""")
    pipe = world.cleanup.enter_context(open(world.path("go"), "r+b", buffering=0))
    return lambda count: pipe.write(b"\n" * count)


def replay_of(server, browser, **options):
    play(*server.pair(), MISSED_FIVE)
    tab = browser.visitor(f"{server.url}#game=1", **options)
    tab.wait("Move 10 of 10")
    return tab


def finish_with_bob(tab, bob):
    bob.ok("h8")
    tab.play("a1")
    bob.ok("RESIGN")
    tab.click("Review")


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_lose_a_game_review_it_and_win_it_on_the_second_try(world, name, size):
    server, browser = start(world)
    tab = browser.visitor(server.url, size=size)
    # Each side has an open three, so whoever does not use theirs loses.
    new_game(tab, bot="8", color="black", black_stones="h8,i8,j8", white_stones="c3,c4,c5")
    tab.play("o15", "o1")
    tab.wait("computer8 wins")
    tab.picture(f"review-offered-{name}")
    tab.click("Review")
    tab.wait("Missed win: Black's chances went from 100% to 0%", "1. o15??", "Your chances: 0%",
             "Black lost the game at move 1.", "White can now force a win: follow a to c")
    [better] = tab.marks(".better", BOARD)
    tab.wait(f"{better} (*) was better")
    tab.pictures(f"review-{name}")
    tab.click("Previous move")
    tab.wait("Your chances: 100%", "Black can now force a win")
    assert better in tab.marks(".forced", BOARD)

    tab.click("Try again")
    tab.wait("Try move 1 again: you have a forced win here")
    equal(tab.marks(".stone"), ["c3", "c4", "c5", "h8", "i8", "j8"])
    tab.pictures(f"second-try-{name}")
    tab.js("history.back()")
    tab.wait("You left the second try", within="#notice")
    tab.click("Try again")
    tab.wait("you have a forced win here")
    tab.reload()
    tab.wait("you have a forced win here")
    tab.play("g8")
    tab.wait("Move 3")
    tab.play("f8" if "k8" in tab.marks(".stone") else "k8")
    tab.wait("You found the win!")
    tab.picture(f"second-try-won-{name}")
    tab.click("Back to the review")
    tab.wait("Move 1 of 4", "Missed win")
    tab.until('location.hash === "#game=1"')
    tab.click("Back")
    tab.wait("against computer8", within="#games")
    equal(tab.js('document.querySelectorAll("#games li").length'), 1)


def test_a_review_is_stepped_along_by_its_graph_and_its_list(world):
    tab = replay_of(*start(world), size=PHONE, dark=True)
    places = [tab.button(label) for label in ("Next move", "Try moves")]
    review = tab.button("Review")
    tab.press_at(*review)
    tab.wait("Try again")
    tab.press_at(*review, when=time.time() - 0.5)  # the finger set out before it was there
    tab.wait("Black lost the game at move 9.", "Move 9 of 10", "9. o15??", "Black's chances: 0%",
             "White can win at once")
    equal(tab.marks(".forced", BOARD), ["a5"])
    equal([tab.button(label) for label in ("Next move", "Try moves")], places)
    tab.picture("review-dark-phone")
    tab.press_at(*tab.centre_of('document.querySelector("#chances")'))
    tab.wait("Move 5 of 10")
    tab.keys("Home")
    tab.wait("Move 0 of 10")
    tab.click("9. o15??")
    tab.wait("Move 9 of 10")
    tab.click("Try again")
    tab.wait("Try move 9 again")
    tab.play("a5")
    tab.wait("Move 3")
    tab.click("Resign")
    tab.until('document.querySelector("#confirm").open')
    tab.click("Resign")
    tab.wait("You did not find the win this time.")


def test_a_review_fills_goes_on_after_a_reconnect_and_stops_when_it_is_left(world):
    answer = hold_engine(world)
    server, browser = start(world, "--max-engines", "1")
    bob = server.peer("bob", "JOIN demo")
    tab, relay = join_through_relay(world, browser, server)
    finish_with_bob(tab, bob)
    tab.wait("Analyzing: 0 of 3")
    bob.ok("REVIEW 1")  # which keeps the server's work
    answer(1)
    tab.wait("Analyzing: 1 of 3")
    with offline(tab, relay):
        answer(1)
    tab.wait("Analyzing: 2 of 3")
    equal(tab.js('document.querySelector("#chances polyline").points.length'), 2)
    tab.js(LISTEN)
    tab.js("history.back()")
    tab.wait("Play again")
    tab.until('sent.join().includes("REVIEW off")')
    contains(tab.js("location.hash"), "room=demo")


def test_a_review_keeps_the_seat_and_gives_way_to_a_rematch(world):
    server, browser = start(world)
    bob = server.peer("bob", "JOIN demo")
    tab = join(browser, server, "ann")
    finish_with_bob(tab, bob)
    tab.wait("Your chances")
    bob.ok("REMATCH")
    tab.wait("offers another game", within="#notice")
    bob.ok("LEAVE")
    bob.ok("JOIN demo")
    tab.wait("Move 1:", "Abort")


def test_a_review_that_stops_says_why_and_can_be_asked_for_again(world):
    world.env["GOMOKU_ENGINE"] = world.script("broken", "exit 1")
    server, browser = start(world)
    tab = replay_of(server, browser)
    tab.click("Review")
    tab.wait("The review has stopped, because the computer does not answer.")
    tab.click("中文")
    tab.wait("电脑没有响应")
    tab.js(LISTEN)
    tab.click("复盘")
    tab.until('sent.join().includes("REVIEW 1")')


def test_a_review_that_is_refused_says_why(world):
    world.env["GOMOKU_ENGINE"] = str(world.path("missing"))
    tab = replay_of(*start(world))
    tab.click("Review")
    tab.wait("This server has no computer player", within="#review")


def test_a_second_try_asks_before_it_leaves_a_friend_and_ignores_the_house_rules(world):
    server, admin, browser = start_club(world)
    bob = server.peer("bob", "JOIN demo key=plum color=white rule=renju")
    tab, _ = join_through_relay(world, browser, server, key="plum")
    for own, reply in zip(*(MISSED_FIVE.split()[side::2] for side in (0, 1))):
        tab.play(own)
        bob.ok(reply)
    tab.click("Review")
    tab.wait("Black lost the game at move 9.")
    admin.ok("ADMIN house size=19 time=5+3 opening=swap2")
    for answer in "Cancel", "Leave":
        tab.click("Try again")
        tab.wait("Leave this room", within="dialog[open]")
        tab.click(answer)
    bob.expect("^LEFT ann")
    tab.wait("Try move 9 again", "15×15 · Renju · Black stones")
    tab.reload()
    tab.click("Back to the review")
    tab.wait("Move 9 of 10", "Missed win")


def test_a_tournament_game_is_reviewed_and_tried_again_between_rounds(world):
    cup = WebCup(world, "ben cai dee", "rounds=2 pause=600")
    ann = cup.entrant()
    cup.start()
    ann.wait("Move 1")
    mine = int("your turn" not in ann.text("#status"))
    for index, point in enumerate(["o1"] * mine + MISSED_FIVE.split()):
        if index % 2 == mine:
            ann.play(point)
        else:
            cup["cai"].ok(point)
    ann.click("Review")
    ann.wait("lost the game at move")
    ann.click("Try again")
    ann.wait("you have a forced win here")
    ann.click("Abort")
    cup.resign("dee")
    cup.start()
    ann.wait("Round 2 of cup", within="#notice")
    ann.wait_gone("Back to the review")


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_a_replay_takes_moves_of_your_own_and_returns_to_the_game(world, name, size):
    tab = replay_of(*start(world), size=size)
    tab.keys("Home", "ArrowRight", "ArrowRight")
    tab.click("Try moves")
    tab.wait("Black to move, in a variation.")
    for point in "h8", "c3", "d4":
        for _ in range(2 if tab.touch else 1):
            tab.press_at(*tab.place_of(point, BOARD))
    tab.until(f'document.querySelectorAll("{BOARD} .stone").length === 4')
    equal(tab.marks(".stone.white", BOARD), ["a1", "d4"])
    tab.pictures(f"variation-{name}")
    tab.click("Previous move")
    tab.wait("White to move")
    tab.js(f'document.querySelector("{BOARD}").focus()')
    tab.keys("ArrowUp", "ArrowUp", "Enter")
    tab.wait("Black to move")
    equal(tab.marks(".stone", BOARD), ["a1", "c3", "h8", "h9"])
    tab.click("Back to the game")
    tab.wait("Move 2 of 10")
    equal(tab.marks(".stone", BOARD), ["a1", "h8"])
