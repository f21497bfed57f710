"""The page in a tab, used as a person would use it."""
import base64
import json
import os
import pathlib

from harness import until


class Tab:
    """Each browser adds js, keys, insert, screenshot, and press_at or its own click and point."""
    touch = False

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

    def place_of(self, name, board="#board"):
        """Where the board's own labels cross."""
        self.centre_of(f'document.querySelector("{board} svg")')
        return self.js(f"""{json.dumps([name[0], name[1:]])}.map((text, i) => {{
            const box = [...document.querySelectorAll("{board} .label")]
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
            self.insert(text)

    def enter(self, selector, text):
        self.fill(selector, text)
        self.keys("Enter")

    def picture(self, name):
        """Checks that nothing is wider than the screen, and keeps a picture if asked to."""
        assert self.js("document.documentElement.scrollWidth <= visualViewport.width"), name
        if directory := os.environ.get("SCREENSHOTS"):
            pathlib.Path(directory, f"{name}.png").write_bytes(base64.b64decode(self.screenshot()))

    def pictures(self, name):
        """The same in English and in Chinese."""
        for suffix, switch, other in ("", "中文", "English"), ("-zh", "English", "中文"):
            self.picture(name + suffix)
            self.click(switch)
            self.wait(other, within="#language")
