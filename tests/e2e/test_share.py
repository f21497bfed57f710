"""The QR codes that the client draws, read off the real screen."""
import re

from harness import cases, contains, equal
from qr import decode_text
from terminal import Terminal
from test_chinese import speak_chinese

PAGE = "http://10.9.0.1:5580/"


def host(world, *flags, **options):
    """On a network of its own, where it is 10.9.0.1."""
    return Terminal(world, "host", "--no-discovery", *flags, inside=world.linked_namespaces()[0],
                    **options)


def scan(world, terminal):
    return decode_text(world, terminal.picture("-e", "-N"))


@cases((), ("--size", "3"), ("--size", "19"))
def test_a_waiting_host_shows_the_code_beside_the_ways_to_join(world, *flags):
    terminal = host(world, *flags)
    terminal.wait("Waiting for an opponent", "gomoku join 10.9.0.1", f"{PAGE}#room=room1")
    equal(scan(world, terminal), f"{PAGE}#room=room1")


def test_the_board_the_lobby_and_the_menu_show_their_links_in_chinese(world):
    speak_chinese(world)
    terminal = host(world, "--black-stones", "h8")
    equal(terminal.around("h8", terminal.wait(PAGE))[1], "X")
    terminal.type("分享")
    terminal.wait("用手机加入")
    equal(scan(world, terminal), f"{PAGE}#room=room1")
    terminal.keys("q")
    terminal.type("大厅")
    terminal.wait("手机链接")
    terminal.keys("l")
    terminal.wait("用手机加入")
    equal(scan(world, terminal), PAGE)
    terminal.keys("q", "h")
    terminal.wait("手机上的管理台")
    terminal.keys("l")
    equal(scan(world, terminal.wait("#admin=") and terminal),
          re.search(f"{PAGE}#admin=[0-9a-f]{{32}}", terminal.screen())[0])


def test_a_terminal_without_blocks_needs_a_larger_window(world):
    terminal = host(world, "--ascii")
    terminal.wait("Waiting for an opponent")
    terminal.type("share")
    terminal.wait("Enlarge the window", PAGE)
    terminal.resize(110, 42)
    terminal.wait_until(lambda screen: "Join from" in screen and "Enlarge" not in screen,
                        "the code")
    picture = terminal.picture("-e", "-N")
    assert picture.isascii()
    equal(decode_text(world, picture.replace("48;5;16m", "49m")), f"{PAGE}#room=room1")


def test_plain_lines_draw_it_for_a_terminal_and_not_for_a_pipe(world):
    terminal = host(world, "--plain", size=(80, 30))
    terminal.wait("A friend types")
    equal(scan(world, terminal), f"{PAGE}#room=room1")
    done = world.run(*world.linked_namespaces()[0], "env", "TERM=xterm", world.gomoku, "host",
                     "--no-discovery", stdin="share\n")
    contains(done.stdout, f"\n{PAGE}#room=room1\n")
    assert done.stdout.isascii() and "\033" not in done.stdout
