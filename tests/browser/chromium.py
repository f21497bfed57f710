"""Headless Chromium, driven over its DevTools pipe."""
import itertools
import json
import os
import select
import signal
import subprocess
import time

from harness import PATIENCE, equal, until
from tab import Tab

PHONE = (360, 740)
TALL_PHONE = (390, 720)
DESKTOP = (1280, 800)
FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic",
         "--no-first-run", "--disable-background-networking", "--disable-component-update",
         "--disable-sync", "--disable-features=MediaRouter", "--no-proxy-server"]
LOOKING = 1  # seconds that a person takes to see a control before pressing it
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40, "Home": 36, "End": 35}


class Chromium:
    def __init__(self, world, inside=(), host="127.0.0.1"):
        """It runs in the namespace `inside`, and can reach no other host than `host`."""
        self.world = world
        self.ids = itertools.count(1)
        self.pending = b""
        self.errors = []
        profile = f"--user-data-dir={world.path('chromium')}"
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []  # it can't have one as root
        self.process = subprocess.Popen(
            [*inside, "sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
             *FLAGS, f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {host}", profile, *sandbox],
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
        return ChromiumTab(self, context, url, **options)


class ChromiumTab(Tab):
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
        return ChromiumTab(self.browser, self.context, url)

    def close(self):
        """Chromium answers at once, while the page still runs and hears the server."""
        self.browser.call("Target.closeTarget", targetId=self.target)
        until(lambda: all(each["targetId"] != self.target
                          for each in self.browser.call("Target.getTargets")["targetInfos"]),
              lambda: "the tab stayed open")

    def js(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                         awaitPromise=True).get("result", {}).get("value")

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

    def keys(self, *keys):
        for key in keys:
            text = {"text": key} if len(key) == 1 else {"text": "\r"} if key == "Enter" else {}
            for kind in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, key=key,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0), **text)

    def insert(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return self.call("Page.captureScreenshot")["data"]
