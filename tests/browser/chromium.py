"""Headless Chromium, driven over its DevTools pipe, as a person would use the page."""
import base64
import itertools
import json
import os
import pathlib
import select
import signal
import subprocess
import time

from harness import PATIENCE, equal, until

PHONE = (360, 740)
TALL_PHONE = (390, 720)
DESKTOP = (1280, 800)
FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic",
         "--no-first-run", "--disable-background-networking", "--disable-component-update",
         "--disable-sync", "--disable-features=MediaRouter", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LOOKING = 1  # seconds that a person takes to see a control before pressing it
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40, "Home": 36, "End": 35}


class Chromium:
    def __init__(self, world):
        self.world = world
        self.ids = itertools.count(1)
        self.pending = b""
        self.errors = []
        profile = f"--user-data-dir={world.path('chromium')}"
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []  # it can't have one as root
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *FLAGS,
             profile, *sandbox],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=world.env, start_new_session=True)
        world.cleanup.callback(self.close)

    def close(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        equal(self.errors, [])

    def read(self):
        while b"\0" not in self.pending:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium is silent"
            data = os.read(self.process.stdout.fileno(), 1 << 20)
            assert data, "Chromium has ended"
            self.pending += data
        message, self.pending = self.pending.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, session=None, **params):
        """An uncaught exception or a breach of the page's policy fails the test at its end."""
        request = {"id": next(self.ids), "method": method, "params": params}
        request.update({"sessionId": session} if session else {})
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (reply := self.read()).get("id") != request["id"]:
            if (reply.get("method") == "Runtime.exceptionThrown"
                    or reply.get("params", {}).get("entry", {}).get("source") == "security"):
                self.errors.append(reply["params"])
        return reply.get("result", {})

    def visitor(self, url, **options):
        """A tab in a browser that shares no storage and no connection with the others."""
        context = self.call("Target.createBrowserContext")["browserContextId"]
        self.call("Browser.setDownloadBehavior", behavior="allow", browserContextId=context,
                  downloadPath=str(self.world.path("downloads")))
        return Tab(self, context, url, **options)


class Tab:
    def __init__(self, browser, context, url, size=DESKTOP, language="en-US", dark=False):
        self.browser = browser
        self.context = context
        self.touch = size != DESKTOP
        self.target = browser.call("Target.createTarget", url="about:blank", newWindow=True,
                                   browserContextId=context)["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target,
                                    flatten=True)["sessionId"]
        self.call("Runtime.enable")
        self.call("Log.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=2 if self.touch else 1, mobile=self.touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=self.touch)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Emulation.setUserAgentOverride", userAgent="test", acceptLanguage=language)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.call("Page.navigate", url=url)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def beside(self, url):
        """Another tab of the same browser."""
        return Tab(self.browser, self.context, url)

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)

    def js(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                         awaitPromise=True).get("result", {}).get("value")

    def text(self, selector="body"):
        text = self.js(f"document.querySelector({json.dumps(selector)})?.innerText") or ""
        return text.replace("\u2068", "").replace("\u2069", "")

    def until(self, expression):
        return until(lambda: self.js(expression), lambda: f"never {expression}:\n{self.text()}")

    def wait(self, *texts, within="main"):
        until(lambda: all(text in self.text(within) for text in texts),
              lambda: f"{texts} never showed in {within}:\n{self.text()}")

    def wait_gone(self, text, within="main"):
        until(lambda: text not in self.text(within), lambda: f"{text} stayed:\n{self.text()}")

    def reload(self):
        self.js("window.stale = true")
        self.call("Page.reload")
        self.until("!window.stale")

    def press_at(self, x, y, when=None):
        """The page ignores a press on what has only just appeared. Rather than wait, the events
        carry the time at which a person would have pressed."""
        when = when or time.time() + LOOKING
        if self.touch:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=when)
        for kind in [] if self.touch else ["mouseMoved", "mousePressed", "mouseReleased"]:
            self.mouse(kind, x, y, when)

    def mouse(self, kind, x, y, when=None):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                  timestamp=when or time.time() + LOOKING,
                  button="none" if kind == "mouseMoved" else "left")

    def centre_of(self, finder):
        return self.until(f"""(() => {{
            const found = {finder};
            found?.scrollIntoView({{block: "nearest"}});
            const box = found?.getBoundingClientRect();
            return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
        }})()""")

    def click(self, label):
        self.press_at(*self.button(label))

    def button(self, label):
        return self.centre_of(f"""
            [...(document.querySelector("dialog[open]") ?? document)
                .querySelectorAll("button:enabled, summary, #presets label")]
            .find((each) => each.checkVisibility() && {json.dumps(label)} ===
                  (each.ariaLabel ?? each.textContent).replace(/[\u2068\u2069]/g, ""))""")

    def point(self, name):
        self.press_at(*self.place_of(name))

    def place_of(self, name):
        """Where the board's own labels cross."""
        self.centre_of('document.querySelector("#board svg")')
        return self.js(f"""{json.dumps([name[0], name[1:]])}.map((text, i) => {{
            const box = [...document.querySelectorAll("#board .label")]
                .find((label) => label.textContent === text).getBoundingClientRect();
            return i ? box.y + box.height / 2 : box.x + box.width / 2;
        }})""")

    def marks(self, kind, board="#board"):
        return sorted(self.js(f'[...document.querySelectorAll("{board} {kind}")]'
                              '.map((mark) => mark.dataset.point)'))

    def wait_mark(self, kind, name):
        self.until(f'!!document.querySelector(\'#board {kind}[data-point="{name}"]\')')

    def play(self, *names):
        for name in names:
            self.until('document.title.startsWith("●")')
            self.point(name)
            if self.touch:
                self.wait_mark(".ghost", name)
                self.point(name)
            self.wait_mark(".stone", name)

    def keys(self, *keys):
        for key in keys:
            text = {"text": key} if len(key) == 1 else {"text": "\r"} if key == "Enter" else {}
            for kind in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, key=key,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0), **text)

    def fill(self, selector, text):
        self.centre_of(f"document.querySelector({json.dumps(selector)})")
        self.js(f"""(() => {{
            const field = document.querySelector({json.dumps(selector)});
            field.focus();
            if (field.select) return field.select();
            field.value = {json.dumps(text)};
            field.dispatchEvent(new Event("input", {{bubbles: true}}));
        }})()""")
        if not self.js("document.activeElement.tagName === 'SELECT'"):
            self.call("Input.insertText", text=text)

    def enter(self, selector, text):
        self.fill(selector, text)
        self.keys("Enter")

    def picture(self, name):
        """Checks that nothing is wider than the screen, and keeps a picture if asked to."""
        assert self.js("document.documentElement.scrollWidth <= visualViewport.width"), name
        if directory := os.environ.get("SCREENSHOTS"):
            data = self.call("Page.captureScreenshot")["data"]
            pathlib.Path(directory, f"{name}.png").write_bytes(base64.b64decode(data))

    def pictures(self, name):
        """The same in English and in Chinese."""
        for suffix, switch, other in ("", "中文", "English"), ("-zh", "English", "中文"):
            self.picture(name + suffix)
            self.click(switch)
            self.wait(other, within="#language")
