"""Times the Dabble solver on seeded deals."""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from tilehouse.engine.dabble.solver import solver_for
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.categories import categories
from tilehouse.words.store import load_words


def report(label: str, job: Callable[[list[str]], object], deals: list[list[str]]) -> None:
    times = []
    for deal in deals:
        # The thread's own time, so that other work on the machine is not counted.
        start = time.thread_time()
        job(deal)
        times.append((time.thread_time() - start) * 1000)
    print(f"{label:<34}median {statistics.median(times):6.2f} ms   worst {max(times):6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--language", default="en")
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    tile_set = shipped_tile_set("dabble", options.language)
    start = time.thread_time()
    words = load_words(options.words, game="dabble", language=options.language)
    solver = solver_for(words, tile_set)
    print(f"Loaded {words.name} in {time.thread_time() - start:.2f} s")
    rng = random.Random(options.seed)
    deals = [rng.sample(tile_set.all_tiles(), 20) for _ in range(options.deals)]
    print(f"{sum(map(solver.can_complete, deals))} of {len(deals)} deals make five words")
    report("five words, or that none exist", solver.can_complete, deals)
    report("best rows, in everyday words", solver.solve, deals)
    report("most valuable word", partial(solver.solve, goal="valuable"), deals)
    report("most bonus points", partial(solver.solve, goal="bonus"), deals)
    subject = max((category.words for category in categories(options.language)), key=len)
    with_subject = partial(solver.solve, goal="bonus", subject=subject)
    report("the same, in the widest category", with_subject, deals)


if __name__ == "__main__":
    main()
