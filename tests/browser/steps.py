"""The steps with which the page's tests begin."""
import contextlib
import types

from chromium import Chromium
from relay import Relay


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


def join_through_relay(world, browser, server, key="", **options):
    relay = Relay(world, types.SimpleNamespace(host=server.host, port=server.web_port))
    tab = browser.visitor(f"http://{relay.address}/#room=demo&key={key}", **options)
    tab.wait("bob is waiting")
    tab.enter("#landing-name", "ann")
    tab.wait("Move 1")
    return tab, relay


@contextlib.contextmanager
def offline(tab, relay):
    def set_offline(state):
        tab.call("Network.emulateNetworkConditions", offline=state, latency=0,
                 downloadThroughput=-1, uploadThroughput=-1)
    tab.call("Network.enable")
    set_offline(True)
    relay.cut()
    tab.wait("Reconnecting", within="#offline")
    yield
    set_offline(False)
