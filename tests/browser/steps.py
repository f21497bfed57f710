"""The steps with which the page's tests begin."""
from chromium import Chromium


def start(world, *flags):
    return world.server("--web-port", "0", *flags), Chromium(world)


def join(browser, server, name, room="demo", **options):
    tab = browser.visitor(f"{server.url}#room={room}", **options)
    tab.centre_of('document.querySelector("#landing-play")')
    tab.enter("#landing-name", name)
    tab.centre_of('document.querySelector("#board svg")')
    return tab


def host(browser, server, name, room="demo", **options):
    tab = browser.visitor(server.url, **options)
    tab.enter("#name", name)
    new_game(tab, room=room)
    tab.centre_of('document.querySelector("#board svg")')
    return tab


def new_game(tab, **fields):
    tab.click("New game")
    tab.centre_of('document.querySelector("#start")')
    if not tab.js('document.querySelector("details").open'):
        tab.click("More options")
    for name, value in fields.items():
        tab.fill(f"[name={name}]", value)
    tab.click("Start")
