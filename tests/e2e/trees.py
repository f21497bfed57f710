"""Game trees for the tests, read and written without the product's code.

A tree is a list of nodes, each before its children. A node is (depth, {property: [value]})."""
import re

LIB_HEADER = b"\xffRenLib\xff\3\4" + b"\xff" * 10
SIBLING, LEAF, OLD_COMMENT, MARK, COMMENT, NO_MOVE, LABEL = 0x80, 0x40, 0x20, 0x10, 8, 2, 1


def lib_node(point, flags=0, comment=b"", label=b""):
    def padded(text):
        return text + b"\0" * (2 - len(text) % 2) if text else b""

    byte = (15 - int(point[1:])) * 16 + ord(point[0]) - ord("a") + 1 if point else 0
    flags |= COMMENT * bool(comment) | LABEL * bool(label)
    return bytes([byte, flags]) + b"\0\1" * bool(label) + padded(comment) + padded(label)


def read_sgf(text):
    """The first game."""
    nodes, forks, depth = [], [], -1
    for sign, name, value in re.findall(r"([();])|(\w*)\s*\[((?:\\.|[^\]\\])*)\]", text, re.S):
        if sign == "(":
            forks.append(depth)
        elif sign == ")":
            depth = forks.pop()
            if not forks:
                return nodes
        elif sign == ";":
            depth += 1
            nodes.append((depth, {}))
        else:
            if name in ("B", "W") and (depth == 0 or nodes[-1][1].keys() & {"B", "W"}):
                depth += 1  # some programs write no semicolons
                nodes.append((depth, {}))
            if name:
                values = nodes[-1][1].setdefault(name, [])
            values.append(re.sub(r"\\(.)", r"\1", value, flags=re.S))
    raise AssertionError("the game is not closed")


def read_lib(data, encoding):
    """A library without merged siblings, old comments or nodes that are no move."""
    def text():
        nonlocal at
        start, end = at, data.index(0, at)
        at = (end | 1) + 1
        return data[start:end].decode(encoding).replace("\r\n", "\n")

    nodes, forks, at = [(0, {})], [], len(LIB_HEADER)
    parent = nodes[0]
    while at + 1 < len(data):
        is_root = at == len(LIB_HEADER) and not data[at]
        point, flags = data[at:at + 2]
        at += 4 if flags & LABEL else 2
        name = chr(96 + point % 16) + chr(97 + point // 16) if point else ""
        node = parent if is_root else (parent[0] + 1, {"BW"[parent[0] % 2]: [name]})
        if flags & COMMENT:
            node[1]["C"] = [text().strip("\b").replace("\b", "\n")]
        if flags & LABEL:
            parent[1].setdefault("LB", []).append(f"{name}:{text()}")
        if flags & MARK:
            node[1]["MA"] = [name]
        nodes += [node] * (not is_root)
        forks += [parent] * bool(flags & SIBLING)
        parent = forks.pop() if flags & LEAF and forks else node
    return nodes


def below_root(nodes):
    """The tree without what the root says about the file."""
    about = {"FF", "GM", "CA", "AP", "SZ"}
    return [(0, {name: nodes[0][1][name] for name in nodes[0][1].keys() - about}), *nodes[1:]]
