"""The wall, at the size of a projector."""
import random
import signal

from chromium import Chromium
from club import club_server
from cups import WebCup, rows
from harness import cases, equal, play, until
from members import scan, start_club

NAMES = "Ann Ben 小明 Cai Dee 王芳 Eve Finn Gus 李雷 Hana Maximiliane_von_Berg".split()


def open_wall(browser, server, **options):
    tab = browser.visitor("about:blank", **options)
    tab.call("Emulation.setDeviceMetricsOverride", width=1920, height=1080, deviceScaleFactor=1,
             mobile=False)
    tab.call("Page.navigate", url=f"{server.url}wall")
    return tab


def hurry(tab, condition):
    """Runs the page's clock fast until the condition holds."""
    tab.js("""window.ahead ??= 0;
        Date.now = () => new Date().getTime() + ahead;
        window.hurrying = setInterval(() => ahead += 500, 50);""")
    until(condition, tab.text)
    tab.js("clearInterval(hurrying)")


def wait_boards(tab, count):
    tab.until(f'!document.querySelector("#wall").hidden && '
              f'document.querySelectorAll(".tile svg").length === {count}')


def players(count):
    return [NAMES[i % len(NAMES)] + str(i // len(NAMES) or "") for i in range(count)]


def play_a_while(black, white, seed):
    """Too few moves for five in a row to be likely, and the seeds in use make none."""
    points = [f"{column}{row}" for column in "efghijk" for row in range(5, 12)]
    play(black, white, " ".join(random.Random(seed).sample(points, 9 + seed % 8)))


def check_fit(tab):
    equal(tab.js("""[...document.querySelectorAll(".tile, li, .qr, #notices, h1, h2")]
        .map((each) => each.getBoundingClientRect())
        .filter((box) => box.left < 0 || box.top < 0 || box.right > 1920 || box.bottom > 1080)
        .length"""), 0)


def names_up(tab):
    return set(tab.js('[...document.querySelectorAll(".tile .name")]'
                      '.map((name) => name.textContent.slice(1, -1))'))


@cases((0, 0), (2, 2), (6, 6), (30, 15))
def test_the_wall_of_a_casual_evening(world, boards, at_once):
    server, _, browser = start_club(world)
    alice, _ = server.pair(room="earlier")
    alice.ok("RESIGN")
    for name in "spy", "mole":
        server.peer(name, "JOIN secret key=plum")
    names = players(2 * boards)
    for board in range(boards):
        pair = [server.peer(name, f"JOIN room{board} time=10+5")
                for name in names[2 * board:2 * board + 2]]
        play_a_while(*pair, board)
    wall = open_wall(browser, server)
    wait_boards(wall, at_once)
    wall.wait("bob\n1–0–0")
    equal(scan(world, wall), server.url)
    check_fit(wall)
    wall.picture(f"wall-casual-{boards}")
    seen = set()
    hurry(wall, lambda: seen.update(names_up(wall)) or seen >= set(names))
    equal(seen, set(names))


@cases((2, 2), (6, 6), (30, 15))
def test_the_wall_of_a_tournament(world, boards, at_once):
    cup = WebCup(world, " ".join(players(2 * boards + 1)), "rounds=3 time=10+5 pause=600")
    wall = open_wall(cup.browser, cup.server, language="zh-CN" if boards == 2 else "en")
    wall.wait("cup", "Ann")
    wall.picture(f"wall-open-{boards}")
    cup.play_round()
    hurry(wall, lambda: "0 – 1" in wall.text("#round:not([hidden])"))
    check_fit(wall)
    wall.picture(f"wall-pause-{boards}")
    cup.start()
    for seed, pair in enumerate(cup.games(2)):
        if "-" not in pair:
            play_a_while(*(cup[name] for name in pair), seed)
    cup.host.ok("ADMIN say Tea is ready in the kitchen.")
    wall.wait("Tea is ready")
    wall.until('document.querySelectorAll(".tile .stone").length > 15')
    check_fit(wall)
    wall.picture(f"wall-cup-{boards}")
    wait_boards(wall, at_once)


def test_the_wall_shows_who_is_waited_for_and_the_winner(world):
    cup = WebCup(world, "ann ben cai dee", "rounds=1")
    cup["dee"].quit()
    wall = open_wall(cup.browser, cup.server)
    cup.start()
    wall.wait("Next pairings", "dee", within="#next")
    cup.host.ok("ADMIN result cup round=1 player=dee draw")
    cup.resign("cai")
    wall.wait("ann wins: cai resigned.", "The winner is ann.")
    wall.picture("wall-over")
    equal(rows(wall, "#places li")[0], "1 ann 1")


def test_a_finished_board_stays_a_while_and_the_wall_is_no_watcher(world):
    server, admin, browser = start_club(world)
    alice, bob = server.pair("time=5+0")
    wall = open_wall(browser, server)
    wait_boards(wall, 1)
    wall.wait_gone(wall.text(".seat.to-act"))
    assert "watchers" not in admin.ok("LIST")[0]
    equal(admin.ok("WHO")[-1], "OK WHO 3")
    play(alice, bob, "h8 a1 h9 a2 h10 a3 h11 a4 h12")
    for peer in alice, bob:
        peer.ok("LEAVE")
    admin.ok("ADMIN say Well played")
    wall.wait("Well played", "alice wins.")
    equal(len(wall.marks(".stone", ".tile")), 9)
    hurry(wall, lambda: not names_up(wall))


def test_the_wall_asks_for_the_password_once_and_comes_back_after_a_restart(world):
    flags = ["--password", "plum", "--db", str(world.path("server.db"))]
    server = club_server(world, *flags, "--web-port", "0")
    wall = open_wall(Chromium(world), server)
    wall.enter("#password-text", "pear")
    wall.wait("That is not the password", within="#password")
    wall.picture("wall-password")
    wall.enter("#password-text", "plum")
    wall.wait("Scan to play")
    for count, names in enumerate([("ann", "ben"), ("cai", "dee")], 1):
        for name in names:
            server.peer(None, "AUTH plum", f"NAME {name}", f"JOIN room{count}")
        wait_boards(wall, count)
        server.stop(signal.SIGKILL)
        wall.wait("Reconnecting", within="#offline")
        server = club_server(world, *flags, "--web-port", str(server.web_port))
