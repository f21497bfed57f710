"""The steps with which the page's tests of tournaments begin."""
import signal

from chromium import Chromium
from cup import Cup
from members import visit


class WebCup(Cup):
    """One with a page and a browser, whose server comes back at the same addresses."""

    def __init__(self, world, names="", options="", flags=()):
        flags = ["--db", str(world.path("server.db")), *flags]
        super().__init__(world, names, options, [*flags, "--web-port", "0"])
        self.flags = [*flags, "--port", str(self.server.port),
                      "--web-port", str(self.server.web_port)]
        self.browser = Chromium(world)

    def visitor(self, link, **options):
        return self.browser.visitor(self.server.url + link, **options)

    def entrant(self, name="ann", **options):
        tab = visit(self.browser, self.server, name, **options)
        tab.click("Enter the tournament")
        tab.wait("Tournament cup", name, "Withdraw", within="#tournament:not([hidden])")
        return tab

    def crash(self, *returning):
        self.restart(signal.SIGKILL)
        for name in returning:
            self.resume(name)


def rows(tab, selector):
    return [" ".join(row.split()) for row in tab.js(f"""
        [...document.querySelectorAll("{selector}")]
        .map((row) => [...row.children].map((cell) => cell.textContent).join(" ")
                      .replace(/[\\u2068\\u2069]/g, ""))""")]


def buttons(tab, within="main"):
    return tab.js(f"""[...document.querySelectorAll("{within} button")]
        .filter((each) => each.checkVisibility()).map((each) => each.textContent)""")
