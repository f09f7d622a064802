"""Trains a language's leave values and winning chances by static self-play.

    python scripts/train_engine.py en

A leave is worth what the racks that contain it go on to make, above an average rack on the same
board. Each generation plays with the leaves of the one before, starting from none. A leave that
was seldom seen leans on a guess from the smaller leaves within it.

The tables are written to the language's folder. A language may have up to 44 letters.
"""

import argparse
import json
import lzma
import math
import random
import time
from collections import defaultdict
from itertools import combinations

import numpy as np

from tilehouse.engine.moves.candidates import POINT
from tilehouse.engine.moves.leaves import Leaves, leave_index, leaves_for
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.kernel.training import Sampler
from tilehouse.games.scrabble.layout import LARGEST_RACK
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.language import known_language
from tilehouse.words.store import load_words

GAMES = (150, 200, 300, 400, 600, 1000, 2000, 4000, 30000)
# How many samples the guess counts for, by the size of the leave.
GUESS_WEIGHTS = (0, 1, 30, 60, 60, 50, 25)
# The shipped values are rounded to these hundredths, by size, so that they compress well.
STEPS = (1, 1, 1, 5, 10, 25, 50)
LARGEST_VALUE = 100
FEWEST_SWINGS = 2000


def multisets(alphabet, size):
    """Sorted rows of symbols, in the order of their ranks."""
    rows = np.zeros((1, 0), np.uint8)
    for length in range(size):
        heads = [rows[: math.comb(last + length, length)] for last in range(alphabet)]
        rows = np.vstack([np.insert(head, length, last, 1) for last, head in enumerate(heads)])
    return rows


def ranks_in_size(rows):
    ranks = np.zeros(len(rows), np.int64)
    for index, column in enumerate(rows.T):
        ranks += np.array([math.comb(symbol + index, index + 1) for symbol in range(64)])[column]
    return ranks


def guess(rows, smaller):
    """The mean over all pairs of tiles a, b of v(leave - a) + v(leave - b) - v(leave - a - b)."""
    size = rows.shape[1]
    if size < 2:
        return np.zeros(len(rows))

    def mean_without(count):
        places = list(combinations(range(size), size - count))
        total = sum(smaller[size - count][ranks_in_size(rows[:, list(kept)])] for kept in places)
        return total / len(places)

    return 2 * mean_without(1) - mean_without(2)


def leaves_from(totals, letters):
    by_size, start = [np.zeros(1)], 1
    for size in range(1, LARGEST_RACK):
        rows = multisets(len(letters) + 1, size)
        sums, counts = totals[start : start + len(rows)].T
        weight = GUESS_WEIGHTS[size]
        values = (sums + weight * guess(rows, by_size)) / (counts + weight)
        by_size.append(values.clip(-LARGEST_VALUE, LARGEST_VALUE))
        start += len(rows)
    rounded = [
        np.rint(part * POINT / step) * step for part, step in zip(by_size, STEPS, strict=True)
    ]
    return Leaves(letters, memoryview(np.concatenate(rounded).astype(np.int16).tobytes()).cast("h"))


def packed(leaves):
    """A line of letters, and then the table, little-endian, in an xz stream."""
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9, "lc": 3, "lp": 1, "pb": 1}]
    table = np.asarray(leaves.table).astype("<i2").tobytes()
    return f"{' '.join(leaves.letters)}\n".encode() + lzma.compress(table, filters=filters)


def sampler_for(words, tile_set, leaves):
    engine = Engine(words, tile_set, leaves)
    return Sampler(engine.player(load_layout()), engine.alphabet.rack(tile_set.all_tiles()))


def train_leaves(words, tile_set, generations, leaves, rng):
    totals = np.zeros((len(leave_index(tile_set.letters)), 2))
    leaves = leaves or leaves_from(totals, tile_set.letters)
    for games in generations:
        started = time.process_time()
        sampler = sampler_for(words, tile_set, leaves)
        totals[:] = 0
        for _ in range(games):
            sampler.add_racks(rng.getrandbits(64), memoryview(totals))
        leaves = leaves_from(totals, tile_set.letters)
        shown = "  ".join(f"{leave} {leaves.value(leave):.1f}" for leave in ("?", "S", "Q", "ERS"))
        print(
            f"{totals[0, 1]:,.0f} racks in {time.process_time() - started:.0f} s:",
            shown,
            flush=True,
        )
    return leaves


def train_chances(sampler, games, rng):
    """Fits a logistic curve to the swings after each count of unseen tiles, by their quantiles."""
    swings = defaultdict(list)
    for _ in range(games):
        for unseen, swing in sampler.swings(rng.getrandbits(64)):
            swings[unseen].append(swing)
    curves = []
    for unseen in range(max(swings) + 1):
        sample = []
        for nearest in sorted(swings, key=lambda other: (abs(other - unseen), other)):
            if len(sample) < FEWEST_SWINGS:
                sample += swings[nearest]
        low, middle, high = np.quantile(sample, [0.12, 0.5, 0.88])
        curves.append([round(middle, 1), round(max(1, (high - low) / 4), 1)])
    return curves


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("language")
    parser.add_argument("--games", type=int, nargs="*", default=GAMES, help="of each generation")
    parser.add_argument("--resume", action="store_true", help="start from the shipped leaves")
    parser.add_argument("--chance-games", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    language, rng = options.language, random.Random(options.seed)
    words, tile_set = load_words(language=language), shipped_tile_set("scrabble", language)
    folder = known_language(language).folder
    start = leaves_for(tile_set) if options.resume and (folder / "leaves.bin").exists() else None
    leaves = train_leaves(words, tile_set, options.games, start, rng)
    (folder / "leaves.bin").write_bytes(packed(leaves))
    curves = train_chances(sampler_for(words, tile_set, leaves), options.chance_games, rng)
    (folder / "chances.json").write_text(json.dumps(curves) + "\n")


if __name__ == "__main__":
    main()
