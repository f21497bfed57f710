"""The full-screen client in a real tmux pane."""
import re
import shlex

from harness import equal, until

LETTERS = re.compile(r"^[ <^]+([a-z](?: +[a-z]){2,})\b")

# Most tests do not care which characters the board is drawn with.
TO_ASCII = str.maketrans("●◉┌┬┐├┼┤└┴┘╋─", "XO.........+ ")


class Terminal:
    def __init__(self, world, *arguments, size=(80, 24), term="tmux-256color", env=(), inside=(),
                 program=None):
        self.world = world
        self.term = term
        self.socket = str(world.path(f"tmux{next(world.counter)}"))
        self.pid_file = world.path(f"pid{next(world.counter)}")
        client = shlex.join(["sh", "-c", f'echo $$ >{self.pid_file}; exec "$@"', "sh",
                             *inside, "env", f"TERM={term}", *env, program or world.gomoku,
                             *arguments])
        # What follows the client shows how it left the terminal, and keeps the pane open.
        script = (f'trap : INT QUIT; modes=$(stty -g); {client}; status=$?; '
                  '[ "$modes" = "$(stty -g)" ] && echo "exit $status, modes restored"; exec cat')
        self.tmux("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), "sh", "-c", script,
                  ";", "set", "status", "off")
        world.cleanup.callback(self.tmux, "kill-server")
        self.resize(*size)

    def tmux(self, *arguments):
        done = self.world.run("tmux", "-u", "-f", "/dev/null", "-S", self.socket, *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def pid(self):
        return int(self.pid_file.read_text())

    def screen(self, *flags):
        return self.picture(*flags).translate(TO_ASCII)

    def picture(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def wait_until(self, condition, what):
        return until(lambda: condition(screen := self.screen()) and screen,
                     lambda: f"{what} never showed:\n{self.screen()}")

    def wait(self, *texts):
        return self.wait_until(lambda screen: all(text in screen for text in texts), texts)

    def wait_exit(self, status):
        screen = self.wait(f"exit {status}, modes restored")
        equal(self.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"),
              "0 0 1\n")
        return screen

    def keys(self, *names):
        self.tmux("send-keys", *names)

    def send_bytes(self, data):
        self.keys("-H", *(f"{byte:02x}" for byte in data))

    def type(self, *lines):
        self.send_bytes("".join(line + "\r" for line in lines).encode())

    def resize(self, width, height):
        self.tmux("resize-window", "-x", str(width), "-y", str(height))

    def locate(self, point, screen=None):
        """The (row, column) of a point, read off the labels as a person would."""
        rows = (screen or self.screen()).splitlines()
        top, letters = next((i, m) for i, row in enumerate(rows) if (m := LETTERS.match(row)))
        column = letters.start(1) + letters[1].index(point[0])
        row = next(i for i in range(top + 1, len(rows))
                   if re.match(rf" *{point[1:]}\D", rows[i]))
        return row, column

    def around(self, point, screen=None):
        """What stands on a point, with the gap on each side."""
        screen = screen or self.screen()
        row, column = self.locate(point, screen)
        return screen.splitlines()[row][column - 1:column + 2]

    def is_shaded(self, point):
        row, column = self.locate(point)
        shaded, cells = False, []
        line = self.screen("-e", "-S", str(row), "-E", str(row))
        for codes, character in re.findall(r"((?:\033\[[\d;]*m)*)(.)", line):
            shaded = "48;5;137" in codes if "48;" in codes else shaded
            cells.append(shaded)
        return cells[column]

    def click_cell(self, row, column):
        if self.tmux("display", "-p", "#{mouse_sgr_flag}") == "1\n":
            report = f"\033[<0;{column + 1};{row + 1}"
            self.send_bytes(f"{report}M{report}m".encode())
        else:
            place = bytes([33 + column, 33 + row])
            self.send_bytes(b"\033[M " + place + b"\033[M#" + place)

    def click_text(self, text):
        rows = self.wait(text).splitlines()
        row = next(i for i, line in enumerate(rows) if text in line)
        self.click_cell(row, rows[row].index(text))

    def click(self, point):
        self.click_cell(*self.locate(point))
