"""The screens behind the bare gomoku, by keys, by mouse and in plain lines."""
from harness import NO_EXTRAS, contains, equal, field, play
from terminal import Terminal

MENU = ["--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS]


def config(world):
    return world.path(".config/gomoku/config")


def test_a_local_game_from_the_form_and_the_choices_are_remembered(world):
    terminal = Terminal(world, *MENU)
    terminal.wait("five in a row", "arrows", "Two players here", "Host a game", "Join a game",
                  "Past games", "Rules and keys")
    terminal.keys("2")
    assert "Board size" not in terminal.wait("Black's name    tester", "Preset          Gomoku")
    terminal.click_text("More")
    terminal.wait("Board size")
    terminal.keys("Home")
    terminal.keys("Down", "slip", "M-b", "Escape")
    terminal.wait("Black's name      tester")
    terminal.keys("a=b", "Down")
    terminal.wait("a name can't hold")
    terminal.keys("Up", "小红", "Down", "ben", "Down", "Right", "Right")
    terminal.wait("< Tournament >", "Rule              standard", "Opening           swap2")
    terminal.click_text("Board size")
    terminal.wait("< 16 >", "your own")
    terminal.click_text("Clock")
    terminal.keys("5+3", "Enter", "Enter")
    terminal.wait("Move 1", "16x16 standard", "swap2", "小红", "5:00 ben")
    terminal.type("h8", "q")
    terminal.wait("Continue the unfinished game")
    terminal.keys("q")
    terminal.wait_exit(0)

    again = Terminal(world, *MENU)
    again.click_text("Two players here")
    again.wait("小红", "ben", "Board size      16", "Clock           5+3")
    again.keys("Escape")
    again.click_text("Continue the unfinished game")
    again.wait("Move 2")


def test_every_preset_in_plain_lines(world):
    for steps, words in enumerate(["15x15 freestyle", "15x15 renju",
                                   "standard: exactly 5 in a row; "
                                   "swap2", "20x20 freestyle", "3x3 freestyle: 3"]):
        config(world).unlink(missing_ok=True)
        done = world.run(world.gomoku, *MENU, stdin="2\r\n" + "4\r\n" * steps + "\r\nb2\r\n")
        equal(done.returncode, 0)
        contains(done.stdout, words, "tester (X) plays b2")
    output = world.run(world.gomoku, *MENU, stdin="x\n7\n8\n1\nq\n2\n2\nann\n5\n99\n1\n").stdout
    contains(output, "not on the menu", "double three", "your turn: off", "Black's name: ann",
             "size takes 3..26")


def test_rules_settings_and_past_games_lead_back_to_the_menu(world):
    world.run(world.gomoku, "local", stdin="h8\nresign\n")
    terminal = Terminal(world, *MENU)
    terminal.click_text("Rules and keys")
    terminal.wait("Page Up")
    terminal.keys("Escape")
    terminal.click_text("Settings")
    terminal.click_text("show move numbers")
    terminal.wait("< on >")
    contains(config(world).read_text(), "numbers = on")
    terminal.keys("Escape")
    terminal.click_text("Past games")
    terminal.click_text("Player1 1-0 Player2")
    terminal.wait("Move 0 of 1")
    terminal.keys("q", "q")
    terminal.wait("Two players here")
    terminal.keys("q")
    terminal.wait_exit(0)


def test_the_lobby_is_live_and_has_chat(world):
    server = world.server("--password", "pw")
    terminal = Terminal(world, *MENU)
    terminal.click_text("Join a game")
    terminal.type(world.closed_address())
    terminal.wait("refused the connection")
    terminal.type(server.address)
    terminal.wait("This server has a password")
    terminal.type("no")
    terminal.wait("That is not the password")
    terminal.type("pw")
    terminal.wait("Lobby of", "New game", "tester")

    carol = server.peer(None, "AUTH pw", "NAME carol", "SAY hello")
    terminal.wait("<carol> hello")
    terminal.send_bytes(b"\t\xce\xe5\xd7\xd3\r")
    terminal.wait("not plain UTF-8")
    terminal.type("1局", "")
    equal(carol.expect("^CHAT"), "CHAT tester 1局")
    carol.ok("JOIN den rule=renju time=5+3")
    terminal.wait("Join den", "carol is waiting, 15x15 renju 5+3")
    carol.ok("LEAVE")
    terminal.wait_until(lambda screen: "den" not in screen, "a list without the room")
    carol.ok("JOIN nook")
    terminal.wait("1  Join nook")
    terminal.keys("1")
    terminal.wait("Move 1: carol's turn", "tester (you)")


def test_watching_a_private_room_and_making_a_room_from_the_lobby(world):
    server = world.server()
    alice, bob = server.pair()
    server.peer("cai", "JOIN den key=plum")

    def lobby(entry):
        terminal = Terminal(world, *MENU)
        terminal.click_text(entry)
        terminal.type(server.address)
        terminal.wait("Lobby of")
        return terminal

    watcher = lobby("Watch a game")
    watcher.click_text("alice against bob")
    play(alice, bob, "h8")
    watcher.wait("Move 2: bob's turn")

    guest = lobby("Join a game")
    guest.wait("tester2")  # the watcher has the login name
    assert "den" not in guest.screen()
    guest.click_text("Your name")
    guest.type("gus")
    guest.click_text("Private room")
    guest.keys("den", "Down", "plum", "Enter", "Enter")
    guest.wait("Move 1: cai's turn", "gus (you)")

    maker = Terminal(world, *MENU)
    maker.click_text("Join a game")
    maker.click_text("the last server that you used")
    maker.click_text("New game")
    maker.wait("Preset")
    maker.keys("Down", "mia", "Down", "Left", "Home", "Enter")
    maker.wait("Waiting for an opponent", "3x3")


def test_only_those_who_ask_hear_of_rooms(world):
    server = world.server()
    follower, script = server.peer(None, "LOBBY on"), server.peer()
    alice, bob = server.pair()
    server.peer("cai", "JOIN den key=k", "LEAVE")
    alice.quit()
    bob.ok("LEAVE")
    heard = follower.events()
    equal([field(line, "state") for line in heard], ["waiting", "playing", "playing", "waiting"])
    server.peer("alice", "JOIN demo", "LEAVE")
    equal(follower.events()[-1], "GONE demo")
    follower.ok("JOIN mine")
    server.peer(None, "JOIN other")
    equal([follower.events(), script.events()], [[], []])


def test_the_settings_file_as_people_edit_it(world):
    config(world).parent.mkdir(parents=True)
    text = '# mine\r\n\r\n Name = "小明"  # me\r\nfuture = 1\r\nnumbers = perhaps\r\nplain-board=OFF'
    config(world).write_bytes(text.encode("utf-16"))
    output = world.run(world.gomoku, "join", world.server().address, "--color", "both",
                       stdin="h8\nbell\nmoves\n").stdout
    contains(output, "小明 (X) plays h8", "line 5 of", "write on or off", "Black: h8", "Moves: 1.h8")
    assert "a b c" not in output
    equal(config(world).read_text(), text.replace("\r", "") + "\nbell = off\n")
