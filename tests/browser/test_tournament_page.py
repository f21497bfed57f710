"""Playing in a tournament on the page."""
from chromium import DESKTOP, PHONE
from cups import WebCup, buttons, rows
from harness import cases, contains, equal, field, until
from members import claim, dismiss, sign_in, start_club, visit
from steps import new_game


def listen(tab):
    tab.js("""window.rung = [];
        navigator.vibrate = () => rung.push("buzz");
        OscillatorNode.prototype.start = () => rung.push("tone");
        OscillatorNode.prototype.stop = () => null;""")


def test_two_friends_see_nothing_of_tournaments(world):
    server, _, browser = start_club(world)
    assert "ournament" not in visit(browser, server, "ann").text()


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_from_one_tap_in_the_lobby_to_the_archive(world, device, size):
    cup = WebCup(world, "ben cai dee", "rounds=2 pause=600")
    ann = visit(cup.browser, cup.server, "ann", size=size)
    ann.wait("Tournament cup", "open for entries · 3 players · Swiss")
    ann.pictures(f"cup-lobby-{device}")
    ann.click("Enter the tournament")
    ann.wait("4 players so far", "You have entered as ann")
    ann.click("Withdraw")
    ann.wait("3 players so far", "Your name")
    ann.click("Enter the tournament")
    ann.wait("4 players so far")
    listen(ann)

    cup.start()
    ann.wait("Round 1 of cup: you play cai", within="#notice")
    ann.wait("Move 1")
    equal(set(ann.js("rung")), {"buzz", "tone"})
    contains(ann.js("document.title"), "●" if "your turn" in ann.text() else "has begun")
    equal(buttons(ann, "#actions"), ["Draw", "Resign"])
    ann.picture(f"cup-game-{device}")
    cup.resign("cai")
    cup["cai"].ok("LEAVE")
    ann.wait("ann wins", "cai has left", "1 game is not over yet")
    equal(buttons(ann, "#room-side > :first-child"), ["Back to the table", "Download SGF"])
    ann.click("Back to the table")
    ann.wait("place 1 of 4, with 1 point", "playing", "ann won")
    ann.pictures(f"cup-table-{device}")
    ann.click("Watch")
    ann.wait("Move 1: ben's turn")
    cup.resign("dee")
    ann.wait("ben wins")
    ann.js("history.back()")
    ann.wait("Round 2 of 2 starts in", within="#tournament:not([hidden])")
    ann.wait_gone(ann.text("#tournament-status"))

    cup.start()
    ann.wait("Round 2 of cup: you play ben")
    cup.resign("dee")
    cup.resign("ben")
    ann.wait("The tournament cup is over. The winner is ann.", within="#bulletin")
    equal(ann.js("localStorage['gomoku.entries']"), None)
    dismiss(ann)
    for label in "Back to the table", "Lobby", "Standings", "Tournaments":
        ann.click(label)
    ann.wait("won by ann · 4 players")
    ann.click("The table")
    ann.click("Crosstable")
    ann.wait("Rd 2", "3b+ is a win")
    ann.pictures(f"cup-crosstable-{device}")
    ann.press_at(*ann.centre_of('document.querySelector("#tournament-places a")'))
    ann.wait("ann wins: cai resigned.")
    ann.click("Back")
    ann.wait("Rd 2")


def watch_another_game(ann, cup):
    cup.server.pair()
    ann.click("Watch")
    ann.wait("alice's turn")


def wait_in_a_room(ann, cup):
    new_game(ann)
    ann.wait("Waiting for an opponent.")


def open_a_dialog(ann, cup):
    ann.click("Claim")
    ann.wait("is your name on this server", within="#sheet[open]")


@cases(watch_another_game, wait_in_a_room, open_a_dialog)
def test_a_pairing_brings_the_player_from_anywhere(world, go):
    cup = WebCup(world)
    ann = cup.entrant()
    cup.enter("ben")
    ann.click("Lobby")
    go(ann, cup)
    cup.start()
    ann.wait("cup-1-1", within="#place")
    ann.play("h8")
    cup["ben"].expect("^MOVED 1 black h8")


def test_a_leave_that_crosses_a_pairing_resigns_nothing(world):
    cup = WebCup(world)
    ann = cup.entrant()
    cup.enter("ben")
    ann.click("Lobby")
    watch_another_game(ann, cup)
    ann.js("""const send = fetch;
        window.fetch = (url, options) => options.body.includes("LEAVE")
            ? new Promise((go) => window.release = go).then(() => send(url, options))
            : send(url, options);""")
    ann.click("Leave")
    ann.until("!!window.release")
    cup.start()
    ann.wait("cup-1-1", within="#place")
    ann.js("release()")
    ann.play("h8")
    cup["ben"].expect("^MOVED 1 black h8")


def test_a_casual_game_is_called_off_and_the_player_is_told(world):
    cup = WebCup(world, "ben", "noshow=2")
    ann = cup.entrant()
    ann.click("Lobby")
    cup.server.peer("zed", "JOIN den")
    ann.click("Play")
    ann.wait("Move 1")
    ann.js("history.back()")
    ann.wait("finish this game first", within="#notice")
    cup.start()
    ann.wait("end this game within 0:0", within="#absence")
    ann.wait("called off, since a tournament needs", "you play ben, who opens")
    equal(ann.js("document.title"), "Your game has begun – Gomoku")


def test_a_bye_a_forfeit_a_ruling_a_withdrawal_and_an_early_end_are_told(world):
    cup = WebCup(world, "ben cai", "rounds=3 noshow=2")
    ann = cup.entrant()
    cup.play_round()
    ann.wait("Round 1 of cup: you have a bye", within="#bulletin")
    cup["ben"].quit()
    cup.start()
    ann.wait("waiting for ben, for at most", within="#tournament-own")
    ann.wait("you win against ben by forfeit", within="#bulletin")
    cup.host.ok("ADMIN result cup round=2 player=ann draw")
    ann.wait("the host gives you 0.5 points", within="#bulletin")
    cup.host.ok("ADMIN withdraw cup ann")
    ann.wait("You are withdrawn from cup.", within="#bulletin")
    ann.reload()
    ann.click("Return to the tournament")
    ann.wait("You are in place")
    cup.host.ok("ADMIN finish cup")
    ann.wait("over early: the host has ended it", within="#bulletin")
    ann.click("中文")
    ann.wait("主机方结束了比赛", within="#bulletin")


def test_a_reload_a_restart_and_a_new_tab_return_between_games_and_in_one(world):
    cup = WebCup(world, options="system=roundrobin games=2")
    ann = cup.entrant()
    cup.enter("ben")
    ann.reload()
    ann.wait("You have entered as ann")
    cup.crash("ben")
    cup.start()
    ann.play("h8")
    cup.crash("ben")
    cup["ben"].ok("a1")
    ann.play("h9")
    ann.reload()
    cup["ben"].ok("a2")
    ann.play("h10")
    again = ann.beside("about:blank")
    ann.close()
    cup.resign("ben")
    cup["ben"].expect("^CALLED")
    again.call("Page.navigate", url=cup.server.url)
    again.click("Return as ann")
    cup["ben"].ok("WAIT game")
    cup["ben"].ok("h8")
    again.play("a1")


def test_an_end_that_was_missed_is_told(world):
    cup = WebCup(world, "ben", "rounds=2")
    ann = cup.entrant()
    cup.start()
    cup.resign("ben")
    ann.click("Back to the table")
    ann.wait("You are in place 1")
    ann.call("Page.navigate", url="about:blank")
    until(lambda: "PLAYER ann" not in " ".join(cup.host.ok("WHO")), lambda: "ann stayed")
    cup.host.ok("ADMIN finish cup")
    ann.call("Page.navigate", url=cup.server.url)
    ann.wait("The tournament cup is over early", within="#bulletin")
    ann.wait("New game")


def test_a_sign_in_or_a_new_token_brings_the_entry_to_another_device(world):
    cup = WebCup(world)
    first = cup.entrant()
    first.click("Lobby")
    code = claim(first)
    second = cup.visitor("")
    sign_in(second, "ann", code)
    second.wait("Withdraw")
    first.wait("Your seat is open in another tab")
    token = field(cup.host.ok("ADMIN token ann")[-1], "token")
    third = cup.visitor(f"#tournament=cup&seat={token}")
    third.wait("You have entered as ann")
    cup.enter("ben")
    cup.start()
    third.play("h8")


def test_the_link_of_a_tournament_takes_a_name_and_an_entry(world):
    cup = WebCup(world, "ben")
    cup.visitor("#tournament=mug").wait("There is no tournament mug.")
    tab = cup.visitor("#tournament=cup", size=PHONE)
    tab.wait("1 player so far")
    tab.enter("#tournament-name", "ben")
    tab.wait("The name ben is taken", within="#notice")
    tab.enter("#tournament-name", "小明")
    tab.wait("You have entered as 小明", "2 players so far")
    equal(rows(tab, "#tournament-places tr"), ["1 ben", "1 小明"])


@cases("system=swiss rounds=3", "system=roundrobin games=2")
def test_the_downloads_are_those_of_the_terminal(world, options):
    cup = WebCup(world, 'ben 007 小明 a"b TRUE', options)
    cup.start()
    for pair in cup.games(1):
        if "-" not in pair:
            cup.resign(max(pair))
    black, _ = next(pair for pair in cup.games(1) if "-" not in pair)
    leg = "leg=1" if "games" in options else ""
    cup.host.ok(f"ADMIN result cup round=1 player={black} {leg} draw")
    cup.start()
    cup["ben"].ok("WITHDRAW")
    tab = cup.visitor("#crosstable=cup")
    for label, kind in [("Save it for a spreadsheet (CSV)", "csv"),
                        ("Save all its games (SGF)", "sgf")]:
        tab.click(label)
        file = world.path(f"downloads/cup.{kind}")
        until(file.exists, lambda: f"no {kind} came")
        printed = world.run(world.gomoku, "table", cup.server.address, "cup", "--to", kind).stdout
        same = sorted if kind == "sgf" else str  # the order of a game's properties is free
        equal(same(file.read_bytes().decode()), same(printed))
