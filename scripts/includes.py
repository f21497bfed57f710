"""Checks that the C files' includes point downward, and form no circle. Usage: includes.py [ROOT]

A module is a .c file with the .h file of the same name. Modules form a circle if a.c includes b.h
while b.c includes a.h, directly or by way of other modules. A header without a .c file holds shared
types, and can be in a circle only with other headers."""
import pathlib
import re
import sys

# What each top folder may include beside itself: other folders, or single headers.
BELOW = {
    "common": [],
    "protocol": ["common/"],
    "engine": ["common/"],
    "server": ["common/", "protocol/"],
    "client": ["common/", "protocol/", "server/server.h"],
}

# The folders and modules of a top folder, lowest level first. None includes one of a higher level.
LEVELS = {
    "common": ["base", "game os", "record analysis"],
    "server": ["core", "config log game_time", "store net engines admin_file system", "http",
               "server past_games", "main"],
    "client": ["settings language namesake plan", "admin_options command_line conflicts options",
               "model", "text", "usage net", "screen", "club", "play", "study", "records",
               "tournament", "menu", "tui plain bot", "main"],
}

INCLUDE = re.compile(r'^\s*#\s*include\s*(?:"(.+?)"|<((?:%s)/.+?)>)' % "|".join(BELOW))


def read_includes(root):
    """{file: {header: line number}}, with paths from the root."""
    includes = {}
    for path in sorted(path for top in BELOW for path in root.glob(f"{top}/**/*.[ch]")):
        lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        includes[path.relative_to(root).as_posix()] = {
            found[1] or found[2]: number
            for number, line in lines if (found := INCLUDE.match(line))}
    return includes


def top_of(path):
    return path.split("/")[0]


def part_of(path):
    return path.split("/")[1].split(".")[0]


def level_of(path):
    """None for a part that LEVELS lacks."""
    if top_of(path) not in LEVELS:
        return 0
    return next((level for level, parts in enumerate(LEVELS[top_of(path)])
                 if part_of(path) in parts.split()), None)


def judge(file, header, includes):
    """Why the file may not include the header, or None."""
    if header not in includes:
        return "which is no path of the product from its root"
    if top_of(header) != top_of(file):
        allowed = BELOW[top_of(file)]
        if header.startswith(tuple(allowed)):
            return None
        return f"but {top_of(file)}/ may include only {', '.join([top_of(file) + '/', *allowed])}"
    levels = level_of(file), level_of(header)
    if None not in levels and levels[0] < levels[1]:
        return f"but {part_of(header)} is above {part_of(file)}"
    return None


def check_direction(includes):
    for file, headers in includes.items():
        if level_of(file) is None:
            yield f"{file}: {part_of(file)} has no place in LEVELS of scripts/includes.py"
        for header, number in headers.items():
            if fault := judge(file, header, includes):
                yield f"{file}:{number}: includes {header}, {fault}"


def modules_used_by(source, includes):
    headers = [*includes[source], *includes.get(source[:-1] + "h", [])]
    return sorted(({header[:-1] + "c" for header in headers} & includes.keys()) - {source})


def shortest_circle(start, uses):
    paths, seen = [[start]], set()
    for path in paths:
        for used in uses[path[-1]]:
            if used == start:
                return path
            if used not in seen:
                seen.add(used)
                paths.append([*path, used])
    return None


def check_circles(includes):
    uses = {file: modules_used_by(file, includes) if file.endswith(".c")
            else sorted(headers.keys() & includes.keys()) for file, headers in includes.items()}
    reported = set()
    for source in uses:
        if source not in reported and (circle := shortest_circle(source, uses)):
            reported.update(circle)
            yield f"{source}: is in a circle: {' -> '.join([*circle, source])}"


def main():
    includes = read_includes(pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else "."))
    if not includes:
        sys.exit("includes.py finds no C files: run it at the project's root")
    if faults := [*check_direction(includes), *check_circles(includes)]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
