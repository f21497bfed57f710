"""A member of a club in the terminal client: claims, ratings, standings, and the host's news."""
import re
import signal

from harness import NO_EXTRAS, cases, contains, equal, field, play
from relay import Relay
from terminal import Terminal
from test_chinese import speak_chinese

CODE = r"\w{4}-\w{4}-\w{4}"


def club(world, *flags, **options):
    """A server, and a connection of its host."""
    world.env["GOMOKU_ADMIN_KEY"] = "s3cret"
    server = world.server(*flags, **options)
    return server, server.peer(None, "ADMIN login s3cret")


def member(server, name):
    peer = server.peer(name)
    peer.code = field(peer.ok("CLAIM")[-1], "code")
    return peer


def in_lobby(world, address, *flags):
    terminal = Terminal(world, "join", address, *flags)
    terminal.wait_until(lambda screen: re.search(r"room\d", screen), "a room")
    terminal.type("大厅")
    terminal.wait_until(lambda screen: re.search("Past games|历史对局", screen), "the lobby")
    return terminal


def claim(world, address, name):
    done = world.run(world.gomoku, "join", address, "--name", name, stdin="claim\n")
    return re.search(CODE, done.stdout)[0]


def kept_codes(world):
    return list(world.path(".local/share/gomoku/codes").glob("*"))


def test_one_key_claims_and_a_shared_computer_forgets(world):
    server = world.server()
    terminal = in_lobby(world, server.address, "--name", "ann")
    terminal.keys("c")
    code = re.search(CODE, terminal.wait("ann ✓ is your name"))[0]
    equal([file.stat().st_mode & 0o777 for file in kept_codes(world)], [0o600])
    terminal.keys("Enter")
    terminal.wait("Your code", "ann ✓")
    terminal.keys("c", "f")
    terminal.wait(f"need the code {code}")
    terminal.type("y")
    terminal.wait("Claim your name", "guest")
    equal(kept_codes(world), [])
    server.peer(f"ann code={code}")


def test_it_signs_in_by_itself_also_after_a_redial_and_repeats_what_is_ignored(world):
    server = world.server()
    relay = Relay(world, server)
    claim(world, relay.address, "ann")
    ben = server.peer("ben", "DETAILS", "LOBBY")
    terminal = in_lobby(world, relay.address)
    terminal.wait("ann ✓", "In the lobby (1): ben")
    terminal.keys("Tab")
    terminal.type("ignore that", "ignore ben")
    terminal.wait("<ann ✓> ignore that", "no longer hear")
    ben.events()
    relay.cut()
    ben.expect("^PRESENT ann claimed=yes")
    ben.ok("SAY boo")
    server.peer("cy", "SAY hello")
    assert "boo" not in terminal.wait("<cy> hello")
    terminal.type("unignore ben")
    terminal.wait("hear their chat again")
    ben.ok("SAY sorry")
    terminal.wait("<ben> sorry")


def test_a_code_goes_only_to_its_own_server(world):
    code = claim(world, world.server().address, "ann")
    listener, address = world.listener()
    client = world.client("join", address, "--name", "ann")
    other = world.accept(listener)
    other.send("HELLO gomoku 1 name=guest1")
    other.answer("DETAILS", "OK DETAILS club=yes")
    other.answer("NAME ann", "WHY name-claimed name=ann", "ERR name-taken claimed")
    other.answer("QUIT", "OK QUIT", "BYE shutdown")
    equal(client.finish()[0], 1)
    contains(client.errors.read_text(), "the name ann is claimed")
    assert code not in " ".join(other.heard)


@cases("--plain", "--no-bell")
def test_a_second_device_is_asked_for_the_code_and_returns_to_the_game(world, flag):
    server = world.server()
    first = world.client("join", server.address, "den", "--name", "ann", "--key", "k")
    first.send("claim", "h8")
    code = re.search(CODE, first.expect("is yours"))[0]
    ben = server.peer("ben", "JOIN den key=k", "WAIT", "i9")
    world.env["XDG_DATA_HOME"] = str(world.path("laptop"))
    second = Terminal(world, "join", server.address, "--name", "ANN", flag)
    second.wait("The name ANN is claimed")
    second.type("0000-0000-0000")
    second.wait("not the code of ANN")
    second.type(code.upper().replace("-", " "))
    second.wait("Move 3: your turn, ann")
    equal(first.process.wait(), 1)
    contains(first.errors.read_text(), "taken over from another connection")
    second.type("j10")
    ben.expect("^MOVED 3")


def test_signing_in_from_the_lobby_returns_to_the_game_too(world):
    server = world.server()
    terminal = in_lobby(world, server.address)
    ann = member(server, "ann")
    ann.ok("JOIN den")
    server.peer("ben", "JOIN den")
    terminal.wait("ann ✓ against ben")
    terminal.click_text("Your name")
    terminal.type("ann")
    terminal.wait("is claimed")
    terminal.type(ann.code)
    terminal.wait("Move 1: your turn, ann", "ann ✓ (you)")


def test_without_the_code_a_login_name_gives_way_and_a_script_is_told(world):
    server = world.server()
    owner = member(server, "tester")
    terminal = Terminal(world, "join", server.address)
    terminal.wait("The name tester is claimed")
    terminal.keys("Escape")
    terminal.wait("Waiting for an opponent", "guest")
    named = [world.gomoku, "join", server.address, "den", "--name", "tester"]
    contains(world.run(*named).stderr, "is claimed")
    contains(world.run(*named, "--code", "0000-0000-0000").stderr, "not the code of tester")
    contains(world.run(*named, "--code", owner.code).stdout, "Black (X): tester ✓")


def test_a_watcher_does_not_take_the_name_from_its_player(world):
    server = world.server()
    player = world.client("join", server.address, "den")
    player.send("claim")
    player.expect("tester ✓ is yours")
    world.client("watch", server.address, "den")
    player.expect(r"guest\d+ is watching")


def test_a_freed_name_loses_its_code(world):
    server, host = club(world)
    ann = world.client("join", server.address, "--name", "ann")
    ann.send("claim")
    ann.expect("is yours")
    host.ok("ADMIN unclaim ann")
    ann.expect("has freed your name")
    equal(kept_codes(world), [])


def test_a_rated_game_between_two_who_have_no_claims_yet(world):
    ann = Terminal(world, "host", "--rated", "--listen", "127.0.0.1", "--port", "0",
                   "--name", "ann", *NO_EXTRAS)
    ann.wait("Claim ann on this server?")
    ann.type("y")
    address = re.search(r"gomoku join (\S+)", ann.wait("gomoku join", "rated", "is yours"))[1]
    ben = Terminal(world, "join", address, "--name", "ben")
    ben.wait("Claim ben on this server?")
    ben.type("y")
    ann.wait("Move 1", "ben ✓")
    ann.type("h8", "resign")
    ben.wait("ann's rating is now 1338? (-162)", "ben's rating is now 1662? (+162)")


def test_the_form_starts_from_the_house_rules_and_can_ask_for_a_rated_game(world):
    server, host = club(world)
    host.ok("ADMIN house rule=renju time=5+3")
    terminal = in_lobby(world, server.address)
    terminal.keys("c")
    terminal.click_text("Go on")
    terminal.click_text("New game")
    terminal.wait("Renju", "5+3")
    terminal.keys("m")
    terminal.click_text("Rated")
    terminal.keys("Enter", "Enter")
    terminal.wait("Waiting for an opponent")
    contains(host.ok("LIST")[-2], "rule=renju", "time=5+3", "undo=off", "rated=yes")


def play_rated_games(server):
    ann, ben = member(server, "ann"), member(server, "ben")
    for peer in ann, ben:
        peer.ok("JOIN den rated=yes")
    for loser in ben, ben, ann:
        loser.ok("RESIGN")
        play(ann, ben, "REMATCH REMATCH")
    return ann, ben


def test_standings_ratings_and_a_players_page(world):
    server = world.server()
    ann, ben = play_rated_games(server)
    ann.ok("ABORT")
    ben.ok("LEAVE")
    ann.ok("LEAVE")
    terminal = in_lobby(world, server.address, "--name", "ben", "--code", ben.code)
    terminal.keys("s")
    terminal.wait("Standings of today", "1. ann ✓", "2 won, 1 lost, 0 drawn")
    terminal.keys("r")
    rating = field(ann.ok("RATINGS ann")[-2], "rating")
    terminal.wait("provisional", f"{rating}? after 3 games")
    terminal.click_text("ann ✓")
    screen = terminal.wait("Against you: 2 won, 1 lost", f"Rating in freestyle: {rating}?")
    trend = field(ann.ok("PROFILE ann")[-2], "ratings").split(",")
    contains(screen, f"{max(trend)}     ████\n", f"{min(trend)} ████████▁▁▁▁\n")
    terminal.click_text("ann 1-0 ben")
    terminal.wait("ann wins: ben resigned")


def test_the_same_in_plain_lines_and_in_chinese(world):
    speak_chinese(world)
    server = world.server()
    play_rated_games(server)
    done = world.run(world.gomoku, "join", server.address, stdin="lobby\ns\na\n1\ni\nq\nr\n")
    contains(done.stdout, "今日排名", "总排名", "  1  ann ✓: 2 胜 1 负 0 和", "战绩：2 胜", "████",
             "取消屏蔽此人的聊天", "积分榜：")


def test_the_hosts_news_reaches_every_screen_in_the_users_language(world):
    speak_chinese(world)
    server, host = club(world)
    terminal = in_lobby(world, server.address)
    host.ok("ADMIN say one")
    terminal.wait("主机方公告：one")
    terminal.keys("s")
    terminal.wait("今日排名")
    host.ok("ADMIN mute tester")
    terminal.wait("主机方已将你禁言")
    server.peer("ben", "JOIN den")
    terminal.keys("q")
    terminal.click_text("den")
    terminal.wait("第 1 手")
    for command, told in [("say two", "主机方公告：two"), ("unmute tester", "解除了你的禁言"),
                          ("decide den black", "主机方裁定 ben 获胜"),
                          ("close den", "主机方关闭了房间 den"), ("kick tester", "已将你踢出")]:
        host.ok(f"ADMIN {command}")
        terminal.wait(told)
    terminal.wait_exit(1)


def test_a_new_token_is_the_one_that_the_client_comes_back_with(world):
    server, host = club(world)
    server.peer("ben", "JOIN den")
    ann = world.client("join", server.address, "den", "--name", "ann")
    ann.expect("Move 1")
    host.ok("ADMIN token ann")
    host.ok("ADMIN say done")
    ann.expect("announces: done")
    ann.process.send_signal(signal.SIGKILL)
    ann.process.wait()
    contains(world.run(world.gomoku, "join", server.address).stdout, "You are back")


def test_a_banned_client_does_not_dial_again(world):
    server, host = club(world)
    relay = Relay(world, server)
    ann = world.client("join", relay.address, "--name", "ann")
    ann.expect("Waiting")
    host.ok("ADMIN ban ann minutes=5 force=yes")
    equal(ann.process.wait(), 1)
    contains(ann.errors.read_text(), "banned your address until 20")
    equal(len(relay.sockets), 2)
    contains(world.run(world.gomoku, "join", server.address).stderr, "banned your address")


def test_two_friends_at_one_keyboard_meet_none_of_it(world):
    output = world.run(world.gomoku, "local", stdin="?\nh8\nresign\n").stdout
    assert "undo" in output and not re.search("claim|admin|ignore|rated|rating", output)
