"""WebKitGTK, which shares its engine with Safari, driven over WebDriver on a virtual display."""
import http.client
import json
import os
import signal
import socket
import subprocess

from harness import PATIENCE, LineReader, need, until
from tab import Tab

LOOKING_MS = 600  # the page ignores a press on what has only just appeared
KEYS = {"Enter": "\ue007"}


def run_until_cleanup(world, argv, **options):
    process = subprocess.Popen(argv, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                               stderr=subprocess.DEVNULL, start_new_session=True, **options)
    world.cleanup.callback(process.communicate)
    world.cleanup.callback(os.killpg, process.pid, signal.SIGTERM)
    return process


def is_listening(port):
    with socket.socket() as sock:
        return sock.connect_ex(("127.0.0.1", port)) == 0


def start_driver(world):
    """Returns its port."""
    need("WebKitWebDriver")
    need("Xvfb")
    screen = run_until_cleanup(world, ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"])
    display = LineReader(screen.stdout.fileno()).raw_line()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    run_until_cleanup(world, ["WebKitWebDriver", f"--port={port}"],
                      env=dict(world.env, DISPLAY=f":{display}"))
    until(lambda: is_listening(port), lambda: "WebKitWebDriver does not listen")
    return port


class WebKitTab(Tab):
    def __init__(self, world, url, size):
        self.port = start_driver(world)
        self.path = "/session"
        self.path += "/" + self.call("POST", "", capabilities={})["sessionId"]
        world.cleanup.callback(self.call, "DELETE", "")
        self.call("POST", "/window/rect", width=size[0], height=size[1])
        self.call("POST", "/url", url=url)

    def call(self, method, path, **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, self.path + path, json.dumps(body) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def js(self, expression):
        return self.call("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def act(self, device, *actions):
        self.call("POST", "/actions", actions=[{"type": device, "id": device, "actions": actions}])

    def aim_at(self, x, y):
        self.act("pointer", {"type": "pointerMove", "x": round(x), "y": round(y)},
                 {"type": "pause", "duration": LOOKING_MS})

    def press(self):
        """Whether the page took the click. It stops one on a control that has just moved."""
        self.js("(window.taken = false, document.addEventListener("
                "'click', () => (window.taken = true), {capture: true, once: true}))")
        self.act("pointer", {"type": "pointerDown", "button": 0},
                 {"type": "pointerUp", "button": 0})
        return self.js("window.taken")

    def press_where(self, find_place):
        """The page may move while the pointer rests. Then it aims again, as a person does."""
        def hits():
            place = find_place()
            self.aim_at(*place)
            return find_place() == place and self.press()
        until(hits, lambda: f"the page took no click:\n{self.text()}")

    def click(self, label):
        self.press_where(lambda: self.button(label))

    def point(self, name):
        self.press_where(lambda: self.place_of(name))

    def keys(self, *keys):
        self.act("key", *({"type": kind, "value": KEYS.get(key, key)}
                          for key in keys for kind in ("keyDown", "keyUp")))

    def insert(self, text):
        self.keys(*text)

    def screenshot(self):
        return self.call("GET", "/screenshot")
