"""Rated games, standings and players' pages."""
from chromium import DESKTOP, PHONE
from club import member
from harness import cases, equal, field, play
from members import badges, claim, confirm, sign_in, start_club, visit
from steps import new_game
from test_form import shown_fields


def follow(tab, name):
    tab.press_at(*tab.centre_of(f"""document.querySelector('a[href="#player={name}"]')"""))


def play_rated_games(server, losers):
    """Returns ann and ben, who are back in the lobby."""
    players = {name: member(server, name, "JOIN den rated=yes") for name in ("ann", "ben")}
    for loser in losers:
        players[loser].ok("RESIGN")
        play(*players.values(), "REMATCH REMATCH")
    players["ann"].ok("ABORT")
    play(*players.values(), "LEAVE LEAVE")
    return players.values()


def test_a_rated_game_from_the_form_ends_with_both_changes(world):
    server, _, browser = start_club(world)
    ann = visit(browser, server, "ann", size=PHONE)
    claim(ann)
    ann.click("New game")
    ann.fill("[name=rated]", "yes")
    equal(shown_fields(ann), ["bot", "color", "time", "rated"])
    ann.pictures("form-rated")
    ann.click("Start")
    ann.wait("Waiting for an opponent", "Freestyle · Rated")
    ben = visit(browser, server, "ben")
    ben.click("Play")
    confirm(ben, "A rated game needs a claimed name. Claim ben")
    ann.play("h8")
    ben.play("i9")
    assert "Undo" not in ann.text("#actions")
    ben.click("Resign")
    confirm(ben, "Give this game up?")
    for tab in ann, ben:
        tab.wait("ann's rating is now 1662? (+162).", "ben's rating is now 1338? (−162).")
    ann.pictures("rated-result")
    ann.click("Play again")
    ben.click("Accept")
    ann.wait_gone("rating is now")


def test_a_guest_who_asks_for_a_rated_game_is_told_why_not(world):
    server, _, browser = start_club(world)
    tab = browser.visitor(server.url)
    new_game(tab, rated="yes")
    tab.wait("A rated game needs claimed names, and guest", within="#notice")
    tab.fill("[name=size]", "9")
    tab.click("Start")
    tab.wait("on a board of 15x15 or more", within="#notice")
    tab.fill("[name=bot]", "1")
    tab.click("Start")
    tab.wait("Move 1")


@cases(("phone", PHONE), ("desktop", DESKTOP))
def test_standings_ratings_and_a_players_page_and_back_through_them(world, device, size):
    server, admin, browser = start_club(world)
    ann, ben = play_rated_games(server, ["ben", "ben", "ann"])
    server.pair()[1].ok("RESIGN")
    rating = field(admin.ok("RATINGS ann")[-2], "rating")
    tab = browser.visitor(server.url, size=size)
    sign_in(tab, "ben", ben.code)
    tab.wait("Your code")
    tab.wait_gone("Choose another")
    tab.click("Standings")
    tab.wait("alice", within="#standings")
    equal(tab.text("#standings-rows tr").split(), ["1", "ann", "2", "1", "0"])
    equal(badges(tab, "#standings"), ["ann", "ben"])
    tab.pictures(f"standings-{device}")
    tab.click("Ratings")
    tab.wait(f"{rating}?", "provisional")
    tab.pictures(f"ratings-{device}")
    follow(tab, "ann")
    tab.wait("Record: 2 won, 1 lost, 0 drawn.", "Against you: 2 won, 1 lost",
             f"Rating in Freestyle: {rating}? after 3 games", "Replay")
    heights = tab.js('[...document.querySelector(".graph polyline").points].map(({y}) => y)')
    assert heights[0] > heights[1] > heights[2] < heights[3], heights
    tab.pictures(f"player-{device}")

    for leave_replay in lambda: tab.click("Back"), lambda: tab.js("history.back()"):
        tab.click("Replay")
        tab.wait("Move 0 of 0")
        equal(tab.js("location.hash"), "#game=3")
        leave_replay()
        tab.wait("Record: 2 won")
        equal(tab.js("location.hash"), "#player=ann")
    tab.click("Back")
    tab.wait(f"{rating}?", within="#standings:not([hidden])")
    equal(tab.js("location.hash"), "#ratings=freestyle")
    tab.js("history.back()")
    tab.wait("New game")
    tab.js("history.forward()")
    tab.click("Renju")
    tab.wait("There are no results yet.")


def test_a_pages_link_opens_it_and_back_leads_to_the_lobby(world):
    server, _, browser = start_club(world)
    play_rated_games(server, ["ben"] * 21)
    tab = browser.visitor(f"{server.url}#player=ANN")
    tab.click("More games")
    tab.until('document.querySelectorAll("#player-games li").length === 21')
    equal(badges(tab, "#player-name"), ["ann"])
    tab.reload()
    tab.wait("Record: 21 won")
    tab.js("history.back()")
    tab.wait("New game")
    tab.js('location.hash = "#standings=all"')
    tab.wait("ann", "21", within="#standings:not([hidden])")
    tab.click("Your page")
    tab.wait("There are no results yet.", within="#player")


def test_today_leaves_out_earlier_days_and_a_long_table_goes_on(world):
    server, _, browser = start_club(world)
    for number in range(51):
        pair = [server.peer(f"{side}{number}", f"JOIN r{number}") for side in "wl"]
        pair[1].ok("RESIGN")
    tab = browser.visitor(f"{server.url}#standings=today", size=PHONE)
    tab.click("More players")
    tab.until('document.querySelectorAll("#standings-rows tr").length === 102')
    last = tab.text("#standings-rows tr:last-child a")
    follow(tab, last)
    tab.wait("Record: 0 won, 1 lost")
    tab.js("history.back()")
    tab.until(f'scrollY > 1000 && document.activeElement.hash === "#player={last}"')

    tab.js("""{ const Today = Date;
                Date = class extends Today {
                    constructor(time = Today.now() + 864e5) { super(time); }
                }; }""")
    tab.click("Today")
    tab.wait("There are no results yet.")
    tab.click("All time")
    tab.wait("w0")


@cases(("standings", False), ("replay", True))
def test_back_leads_to_the_lobby_from_a_game_that_began_on_a_page(world, _, replays):
    server, _, browser = start_club(world)
    server.pair()[1].ok("RESIGN")
    tab = visit(browser, server, "ann")
    tab.click("Standings")
    tab.wait("alice", within="#standings:not([hidden])")
    if replays:
        follow(tab, "alice")
        tab.click("Replay")
        tab.wait("Move 0 of 0")
    server.peer("ben", "JOIN den for=ann")
    tab.click("Accept the invitation")
    tab.wait("Move 1")
    equal(tab.js("location.hash"), "#room=den")
    tab.js("history.back()")
    tab.wait("Your game is running", "New game")
    equal(tab.js("location.hash"), "")
