"""One client process stays on a server: lobby, game, other rules, and someone else."""
from harness import NO_EXTRAS, cases, contains, equal, field, play, until
from terminal import Terminal

HOST = ["--listen", "127.0.0.1", "--port", "0", *NO_EXTRAS]


def join(world, server, *arguments, **options):
    return Terminal(world, "join", server.address, *arguments, **options)


def enter_lobby(world, server, name):
    terminal = Terminal(world, *HOST, "--name", name)
    terminal.click_text("Join a game")
    terminal.type(server.address)
    terminal.wait("Lobby of")
    return terminal


def finish_a_game(world, server):
    """ann, at a terminal, has beaten ben."""
    ann = join(world, server, "--name", "ann")
    ann.wait("Waiting for an opponent")
    ben = server.peer("ben", "JOIN", "RESIGN")
    ann.wait("ann wins", "Play again?")
    return ann, ben


def test_a_whole_evening_on_one_connection(world):
    server = world.server()
    ben = server.peer("ben", "JOIN den")
    ann = enter_lobby(world, server, "ann")
    ann.click_text("Join den")
    ben.ok("WAIT")
    ben.ok("h8")
    ann.wait("Move 2: your turn")
    ann.type("i9")
    ben.ok("WAIT")
    ben.ok("RESIGN")

    ann.wait("ann wins", "type rules")
    ann.type("rules")
    ann.click_text("Rule ")
    ann.keys("Right")
    ann.wait("< renju >")
    ann.keys("Enter", "Enter")
    contains(ben.expect("^OFFER"), "OFFER terms ann", "rule=renju")
    ben.ok("ACCEPT terms")
    ann.wait("15x15 renju", "Move 1: your turn", "Tally: ann 1, ben 0")
    ann.type("resign")
    ann.wait("Play again?")
    ann.type("n")

    cai, dee = server.peer("cai", "JOIN table"), server.peer("dee", "JOIN table")
    ann.click_text("Watch table")
    play(cai, dee, "h8 h9")
    ann.wait("Move 3: cai's turn")
    ann.type("q")

    eve = server.peer("eve")
    ann.wait("In the lobby (1): eve")
    ann.keys("i")
    ann.wait("Invite someone", "1  eve")
    ann.keys("1")
    ann.wait("Invite eve")
    ann.keys("Enter")
    invitation = eve.expect("^INVITED")
    equal(field(invitation, "from"), "ann")
    eve.ok(f"JOIN {invitation.split()[1]}")
    ann.wait("Move 1: your turn", "eve")
    ann.type("h8")
    equal(eve.expect("^MOVED"), "MOVED 1 black h8")
    # Guests are numbered as they connect, so ann has dialled once.
    equal(field(server.peer().hello, "name"), "guest6")


def test_a_host_changes_the_rules_and_leaves_the_room_with_the_server_running(world):
    host = Terminal(world, "host", "--name", "hana", *HOST)
    address = next(word for word in host.wait("gomoku join").split() if word.startswith("127."))
    guest = Terminal(world, "join", address, "--name", "gus")
    assert "gomoku join" not in host.wait("Move 1")
    guest.wait("Move 1")
    guest.type("resign")
    host.wait("Play again?")
    host.type("rematch size=9")
    guest.wait("hana offers new rules (Board size: 9)")
    guest.type("y")
    host.wait("9x9 freestyle", "Tally: gus 0, hana 1")

    host.type("lobby")
    host.wait("aborts the game")
    host.type("y")
    host.wait("Lobby of your server", f"gomoku join {address}", "gus is waiting")
    guest.wait("aborted")
    host.keys("Escape")
    host.wait("others are on it (1)")
    host.type("n")
    host.click_text("Join room1")
    guest.wait("Move 1")


def test_new_never_leads_back_to_the_same_opponent(world):
    server = world.server()
    ann, ben = finish_a_game(world, server)
    ann.type("new")
    ann.wait("Lobby of")
    ann.click_text("New game")
    ann.wait("Preset")
    ann.keys("Enter")
    ann.wait("Waiting for an opponent")
    assert not any(line.startswith("START 2") for line in ben.events())


def test_a_scripts_new_waits_for_someone_else(world):
    server = world.server()
    ben = server.peer("ben", "JOIN")
    script = world.client("join", server.address, "--name", "ann")
    script.send("resign", "new")
    script.expect("Waiting for an opponent in room room2")
    equal(sum(line.startswith("START") for line in ben.events()), 1)


def test_a_return_replaces_the_notice_of_an_absence(world):
    server = world.server()
    ann = join(world, server, "demo", "--name", "ann")
    ann.wait("Waiting")
    ben = server.peer("ben", "JOIN demo")
    ben.quit()
    ann.wait("ben is away")
    server.peer(None, f"RESUME {ben.token}")
    screen = ann.wait("ben is back")
    assert "away" not in screen[screen.index("Move 1: your turn"):], screen


def test_a_server_that_comes_back_with_a_password_asks_for_it(world):
    flags = ["--db", str(world.path("games.db"))]
    server = world.server(*flags, host="127.0.0.21")
    server.peer("ben", "JOIN demo")
    ann = join(world, server, "demo", "--name", "ann")
    ann.wait("Move 1")
    server.stop()
    world.server(*flags, "--password", "plum", "--port", str(server.port), host=server.host)
    ann.wait("now has a password")
    ann.type("pear")
    ann.wait("That is not the password")
    ann.type("plum")
    ann.wait("Reconnected", "Move 1: ben's turn")


def test_a_guests_game_waits_while_the_host_tries_other_rules(world):
    def start_host(*flags):
        host = world.client("host", "--name", "hana", "--listen", "127.0.0.22", *NO_EXTRAS, *flags)
        return host, host.expect("gomoku join").split()[-1] if "0" in flags else None

    host, address = start_host("--port", "0")
    guest = Terminal(world, "join", address, "--name", "gus")
    host.send("h8")
    guest.wait("Move 2: your turn")
    guest.type("i9")
    host.send("h9", "q")
    equal(host.finish()[0], 0)

    host, _ = start_host("--port", address.split(":")[1], "--rule", "renju")
    host.expect("An earlier game is unfinished. Type continue")
    assert "Return to" not in guest.wait("Join room1", "Your seat is kept")
    guest.click_text("Join room1")
    assert "ended while you were away" not in guest.wait("15x15 renju", "Move 1")
    host.send("resign", "continue")
    host.expect("You are back in your unfinished game")
    guest.keys("C-c")
    guest.wait_exit(0)
    Terminal(world, "join", address, "--name", "gus").wait("Move 4: your turn", "freestyle")


def test_the_lobby_puts_free_seats_first_and_finished_rooms_last(world):
    server = world.server()
    for room, ending in [("over", "RESIGN"), ("deserted", "QUIT"), ("live", "PING")]:
        for player in [server.peer(f"{room}{n}", f"JOIN {room}") for n in (1, 2)]:
            player.ask(ending)
    server.peer("wes", "JOIN waiting")
    screen = enter_lobby(world, server, "ann").wait("wes is waiting")
    rows = ["Join waiting", "New game", "Watch live", "Visit over", "Private room"]
    equal(sorted(rows, key=screen.index), rows)
    contains(screen, "Visit deserted", "finished: over1 against over2")


def test_a_peek_shows_the_board_and_tells_nobody(world):
    server = world.server()
    alice, bob = server.pair()
    play(alice, bob, "h8 i9")
    alice.events()
    ann = enter_lobby(world, server, "ann")
    ann.wait("Peek at a game")
    ann.keys("p")
    ann.wait("1  demo")
    ann.keys("1")
    ann.wait("A look at room demo", "Move 2 of 2", "alice's turn")
    ann.keys("h")
    ann.wait("That is for finished games")
    ann.keys("q")
    ann.wait("Lobby of")
    equal(alice.events(), [])


def test_an_invitation_is_accepted_in_plain_lines(world):
    server = world.server()
    ann = world.client(*HOST, "--name", "ann")
    ann.send("4", server.address)
    ann.expect("Nobody else is in the lobby")
    ben = server.peer("ben")
    ann.expect(r"In the lobby \(1\): ben")
    ben.ok("JOIN for=ann size=9")
    ann.expect("1  Accept ben's invitation: 9x9")
    assert not any("Join room" in line for line in ann.through("Type a number"))
    ann.send("1", "abort")
    equal(ben.expect("^OVER").split()[:3], ["OVER", "draw", "aborted"])
    ann.expect("aborted, and does not count")
    ann.send("rules", "m")
    ann.expect("Rules of the next game")
    number = ann.expect("  Opening:").split()[0]
    ann.send(number, "pro", "1")
    contains(ben.expect("^OFFER terms"), "opening=pro")
    ann.send("lobby")
    ann.expect("Lobby of")
    ann.send("i", "q", "q", "q", "q")
    equal(ann.finish()[0], 0)


def test_leaving_a_running_game_asks_first(world):
    server = world.server()
    ben = server.peer("ben", "JOIN demo")
    ann = join(world, server, "demo", "--name", "ann")
    ben.ok("WAIT")
    ben.ok("h8")
    ann.wait("Move 2: your turn")
    ann.type("i9", "lobby")
    ann.wait("resigns the game")
    ann.type("n")
    ann.wait("Move 3: ben's turn")
    ann.type("lobby")
    ann.wait("resigns the game")
    ann.type("y")
    equal(ben.expect("^OVER").split()[1], "black")
    ann.wait("Lobby of")


def test_enter_confirms_a_choice_and_does_not_change_it(world):
    terminal = Terminal(world, *HOST)
    terminal.click_text("Two players here")
    terminal.keys("Down", "Down", "Down", "Right")
    terminal.wait("< Renju >")
    terminal.keys("Enter", "Enter")
    terminal.wait("15x15 renju", "Move 1")


def test_whoever_types_numbers_is_answered_in_numbers(world):
    terminal = Terminal(world, "local")
    terminal.wait("Move 1")
    terminal.type("8 9", "8 9")
    screen = terminal.wait("Move 2", "8 9 already")
    assert "h9" not in screen and "a b c" not in screen, screen
    terminal.type("c3")
    terminal.wait("Move 3", "a b c", "h9")


def test_the_largest_usual_board_still_shows_the_way_to_help(world):
    Terminal(world, "local", "--size", "20").wait("Move 1", "? help")


@cases((80, 15), (81, 20), (60, 15))
def test_a_hosts_invitation_never_wraps(world, width, size):
    host = Terminal(world, "host", "a-long-room-name", "--key", "k", "--size", str(size), *HOST,
                    size=(width, 24))
    host.wait("gomoku join 127.0.0.1:", " a-long-room-name --key KEY")


def test_agreeing_to_abort_never_resigns(world):
    server = world.server()
    ann = join(world, server, "demo", "--name", "ann")
    ann.wait("Waiting")
    ben = server.peer("ben", "JOIN demo")
    ann.wait("Move 1")
    ann.type("h8", "lobby")
    ann.wait("aborts the game")
    ben.ok("i9")
    ann.type("y")
    ann.wait("resigns the game")
    ann.type("n")
    ann.wait("Move 3: your turn")


def test_a_game_that_starts_closes_the_form_above_it(world):
    server = world.server()
    ann, ben = finish_a_game(world, server)
    ann.type("rules")
    ann.wait("Rules of the next game")
    ben.ok("LEAVE")
    server.peer("cai", "JOIN room1")
    ann.wait("Move 1", "cai")


def test_what_is_chosen_while_offline_is_refused_aloud(world):
    server = world.server(host="127.0.0.23")
    ann, ben = finish_a_game(world, server)
    ann.type("rules")
    cai = enter_lobby(world, server, "cai")
    cai.click_text("New game")
    ann.wait("Rules of the next game")
    cai.wait("Preset")
    server.stop()
    ben.socket.close()
    until(lambda: "CLOSE-WAIT" not in world.run("ss", "-Htn", "dst", server.address).stdout,
          lambda: "a client has not noticed")
    for terminal in ann, cai:
        terminal.keys("Enter")
        terminal.wait("no connection")
    assert "Nobody else" not in cai.wait("Lobby of")


def test_esc_stops_connecting_after_other_keys(world):
    _, address = world.listener()
    terminal = Terminal(world, *HOST)
    terminal.click_text("Join a game")
    terminal.type(address, "")
    terminal.wait("Connecting to")
    terminal.keys("Escape")
    assert "Sorry" not in terminal.wait("Address:")


def test_the_last_words_are_of_the_users_own_games(world):
    server = world.server()
    server.pair()
    ann, ben = finish_a_game(world, server)
    ann.type("lobby")
    ann.click_text("Watch demo")
    ann.wait("Move 1")
    ann.keys("C-c")
    contains(ann.wait_exit(0), "Tally: ann 1, ben 0")

    ann = join(world, server, "room1", "--name", "ann", "--size", "15")
    ann.wait("Move 1")
    ben.ok("RESIGN")
    ben.ok("REMATCH size=9")
    ann.wait("offers new rules")
    ann.type("y")
    ann.wait("9x9")
    ann.keys("C-c")
    contains(ann.wait_exit(0), f"gomoku join {server.address} returns to it")
    join(world, server).wait("You are back", "9x9")


def test_a_stand_in_name_is_told_and_not_remembered(world):
    server = world.server()
    server.peer("ann")
    terminal = enter_lobby(world, server, "ann")
    terminal.wait("The name ann is in use, so you are ann2")
    terminal.click_text("New game")
    terminal.click_text("Start")
    terminal.wait("Waiting for an opponent")
    assert "ann2" not in world.path(".config/gomoku/config").read_text()


def test_a_host_continues_from_a_room_of_the_lobby(world):
    world.run(world.gomoku, "host", "--color", "both", *HOST, stdin="h8\n")
    host = Terminal(world, "host", "--size", "9", *HOST)
    host.wait("Type continue")
    host.type("lobby")
    host.click_text("New game")
    host.click_text("Start")
    host.wait("Type continue")
    host.type("continue")
    host.wait("You are back", "Move 2")
