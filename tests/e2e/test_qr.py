"""The QR codes that the server draws: when it starts, and for the page."""
import urllib.parse

from harness import cases, contains, equal
from qr import decode_svg, decode_text
from terminal import Terminal
from test_web import request, web_server


def start_in_terminal(world, *flags, **options):
    """On a network of its own, where it is 10.9.0.1."""
    terminal = Terminal(world, "--db", "games.db", *flags, program=world.gomokud,
                        inside=[*world.linked_namespaces()[0], "env", "-C", str(world.directory)],
                        **options)
    terminal.wait("Games are kept")
    return terminal


def test_a_phone_reads_the_link_off_a_dark_terminal_of_the_usual_size(world):
    terminal = start_in_terminal(world)
    contains(terminal.screen(), "In a browser: http://10.9.0.1:5580/")
    equal(decode_text(world, terminal.picture("-e", "-N")), "http://10.9.0.1:5580/")


@cases(("no-page", ["--web-port", "none"], {}), ("loopback", ["--listen", "127.0.0.1"], {}),
       ("ascii", [], {"env": ["LC_ALL=C"]}), ("dumb", [], {"term": "dumb"}))
def test_no_code_is_drawn_where_it_would_be_of_no_use(world, _, flags, options):
    assert start_in_terminal(world, *flags, **options).picture().isascii()


def test_no_code_is_drawn_into_a_log(world):
    world.env["TERM"] = "xterm"
    server = web_server(world, host="", wrapper=world.linked_namespaces()[0])
    server.stop()
    assert "".join(server.rest()).isascii()


def get_code(server, link, **headers):
    return request(server, "GET", "/qr?" + urllib.parse.urlencode({"link": link}), **headers)


def test_the_route_draws_any_link_to_the_page(world):
    server = web_server(world, "--web-host", "games.example")
    for link, headers in [
            (server.url, {}), (server.url + "?room=%E6%A3%8B&key=a+b#admin=0f", {}),
            (server.url.ljust(500, "x"), {}), (server.url, {"Host": "localhost"}),
            ("https://games.example/?room=r", {"Host": "games.example"})]:
        response = get_code(server, link, **headers)
        equal((response.status, response.headers["Content-Type"]), (200, "image/svg+xml"))
        equal(decode_svg(world, response.read()), link)


def test_the_route_draws_no_other_link(world):
    server = web_server(world)
    for link in ["", "hello", "http://other.example/", server.url.ljust(501, "x"),
                 server.url[:-1] + "@other.example/", server.url.replace("http", "ftp")]:
        response = get_code(server, link)
        equal(response.status, 400)
        contains(response.read().decode(), "link to this server's page")
    equal(request(server, "GET", "/qr").status, 400)
