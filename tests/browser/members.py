"""The steps with which the page's tests of a club begin."""
import base64
import re

from chromium import Chromium
from club import KEY, club_server, host
from qr import decode_image


def start_club(world, *flags, **options):
    """A server, a connection of its host, and a browser."""
    server = club_server(world, "--web-port", "0", *flags, **options)
    return server, host(server), Chromium(world, host=server.host)


def visit(browser, server, name, **options):
    tab = browser.visitor(server.url, **options)
    tab.enter("#name", name)
    tab.wait_gone("Give your name")
    return tab


def claim(tab):
    """From the lobby, in English. Returns the code."""
    tab.click("Claim")
    tab.wait("is your name on this server", within="#sheet[open]")
    code = re.search(r"\w{4}-\w{4}-\w{4}", tab.text("#sheet"))[0]
    tab.click("Back")
    return code


def sign_in(tab, name, code):
    tab.enter("#name", name)
    tab.enter("#sign-in-code", code)


def badges(tab, within):
    """The names there that are marked as claimed."""
    return tab.js(f"""[...document.querySelectorAll("{within} .claimed")]
        .filter((badge) => badge.checkVisibility())
        .map((badge) => badge.textContent.replace(/[\\u2068\\u2069]/g, ""))""")


def open_console(browser, server, **options):
    tab = browser.visitor(f"{server.url}#admin={KEY}", **options)
    tab.until('document.querySelector("#console-status").textContent')
    return tab


def manage(tab, part, text):
    """Presses the button of the console's row that holds the text."""
    tab.press_at(*tab.centre_of(f"""[...document.querySelectorAll("#console-{part} li")]
        .find((row) => row.textContent.replace(/[\\u2068\\u2069]/g, "").includes("{text}"))
        ?.querySelector("button")"""))


def confirm(tab, question):
    tab.wait(question, within="#confirm[open]")
    tab.press_at(*tab.centre_of('document.querySelector("#confirm-yes")'))


def use(tab, part, text, power, question=None):
    manage(tab, part, text)
    tab.click(power)
    if question:
        confirm(tab, question)


def dismiss(tab, label="Got it"):
    tab.click(label)
    tab.until('document.querySelector("#bulletin").hidden')


def scan(world, tab):
    """What a camera reads off the screen."""
    tab.until('[...document.querySelectorAll(".qr")].some((code) => code.naturalWidth)')
    picture = world.path(f"screen{next(world.counter)}.png")
    picture.write_bytes(base64.b64decode(tab.screenshot()))
    return decode_image(world, picture)
