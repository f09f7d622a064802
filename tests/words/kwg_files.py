"""Writes KWG files, as the format's description has them."""

import struct
from string import ascii_uppercase

ACCEPTS, LAST = 1 << 23, 1 << 22


def node(tile, child=0, *, accepts=False, last=True):
    return tile << 24 | accepts * ACCEPTS | last * LAST | child


def packed(nodes):
    return struct.pack(f"<{len(nodes)}I", *nodes)


def kwg(words, letters=ascii_uppercase, *, dawg=True, gaddag=True, descending=False):
    """A word is a sequence of tiles."""
    spelled = {tuple(letters.index(tile) + 1 for tile in word) for word in words}
    turned = {word[::-1] for word in spelled}
    turned |= {(*w[:k][::-1], 0, *w[k:]) for w in spelled for k in range(1, len(w))}
    nodes = [0, 0]

    def write(entries):
        tiles = sorted({entry[0] for entry in entries}, reverse=descending)
        first = len(nodes)
        nodes.extend([0] * len(tiles))
        for at, tile in enumerate(tiles):
            rests = {entry[1:] for entry in entries if entry[0] == tile}
            below = write(rests - {()})
            nodes[first + at] = node(tile, below, accepts=() in rests, last=tile == tiles[-1])
        return first if tiles else 0

    nodes[0] = node(0, write(spelled) if dawg else 0)
    nodes[1] = node(0, write(turned) if gaddag else 0)
    return packed(nodes)


def ladder(rungs, width, tail=0):
    """A small file of width ** rungs entries, each with `tail` more tiles."""
    nodes = [node(0, 2), node(0)]
    widths = [width] * rungs + [1] * tail
    for rung, tiles in enumerate(widths, start=1):
        end = rung == len(widths)
        below = 0 if end else len(nodes) + tiles
        nodes += [node(n + 1, below, accepts=end, last=n == tiles - 1) for n in range(tiles)]
    return packed(nodes)
