"""How much a second thread adds. This goes by the wall clock, so it needs two idle cores."""

import argparse
import multiprocessing
import time
from collections.abc import Callable
from statistics import median

from benchmarks.engine.positions import loaded_engine, ninth_turns
from tilehouse.engine.simulation.selfplay import Policy, self_play
from tilehouse.engine.simulation.simulate import simulate


def compare(label: str, job: Callable[[int], object], rounds: int) -> None:
    def seconds(threads: int) -> float:
        start = time.perf_counter()
        job(threads)
        return time.perf_counter() - start

    def in_two_processes() -> float:
        """Which share nothing, and so show the most that this machine gives."""
        start = time.perf_counter()
        other = multiprocessing.get_context("fork").Process(target=job, args=(1,))
        other.start()
        job(1)
        other.join()
        return (time.perf_counter() - start) / 2

    times = [(seconds(2), seconds(1), in_two_processes()) for _ in range(rounds)]
    gains = [one / two for two, one, _ in times]
    print(f"{label:<20}{median(gains):.2f} times one thread ({min(gains):.2f} to {max(gains):.2f})")
    print(f"{'  two processes':<20}{median(one / apart for _, one, apart in times):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    engine = loaded_engine(options.words)
    policies, (position,) = (Policy(engine), Policy(engine)), ninth_turns(engine, 1)
    compare(
        "Static self-play", lambda n: self_play(policies, 1500, seed=1, threads=n), options.rounds
    )
    compare(
        "Simulation",
        lambda n: simulate(engine, position, iterations=20_000, seed=1, threads=n),
        options.rounds,
    )


if __name__ == "__main__":
    main()
