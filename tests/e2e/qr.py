"""Reads QR codes with a real decoder, as a phone would see them."""
import re

from harness import equal, need

SCALE = 4  # pixels to a module
DARK, LIGHT = 0, 255


def decode_image(world, path):
    need("zbarimg")
    done = world.run("zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path)
    equal(done.returncode, 0)
    return done.stdout.removesuffix("\n")


def decode_svg(world, svg):
    """On black, so that the image must bring its own background."""
    need("rsvg-convert")
    image = world.path(f"qr{next(world.counter)}.png")
    done = world.run("rsvg-convert", "-w", "500", "-b", "black", "-o", image, stdin=svg)
    equal(done.returncode, 0)
    return decode_image(world, image)


def halves_of_cells(text):
    """Each row of a dark terminal as (upper, lower) shades. `text` has its colour codes."""
    ink, paper = LIGHT, DARK
    for line in text.splitlines():
        row = []
        for codes, character in re.findall(r"\033\[([\d;]*)m|(.)", line):
            for code in re.findall(r"[34]8;5;\d+|\d+", codes):
                ink = {"0": LIGHT, "39": LIGHT, "30": DARK, "38;5;16": DARK}.get(code, ink)
                paper = {"0": DARK, "49": DARK, "47": LIGHT, "48;5;231": LIGHT}.get(code, paper)
            if character:
                row.append([ink if character in blocks else paper for blocks in ("▀█", "▄█")])
        yield row


def decode_text(world, text):
    """For what a program printed, or what tmux captured with -e -N."""
    rows = list(halves_of_cells(text))
    width = max(map(len, rows))
    lines = [bytes(cell[half] for cell in row for _ in range(SCALE)).ljust(width * SCALE, b"\0")
             for row in rows for half in (0, 1) for _ in range(SCALE)]
    image = world.path(f"qr{next(world.counter)}.pgm")
    image.write_bytes(f"P5 {width * SCALE} {len(lines)} 255\n".encode() + b"".join(lines))
    return decode_image(world, image)
