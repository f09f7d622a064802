"""Endgames on one thread, in turn with MAGPIE, by CPU time."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from threading import Event

from benchmarks.engine import magpie
from benchmarks.engine.positions import full_endgames, loaded_engine, read_cases
from tilehouse.engine.endgame import solver as endgame
from tilehouse.engine.moves.search import Engine
from tilehouse.games.scrabble.position import Position


def prove(engine: Engine, position: Position, limit: float) -> tuple[int | None, float]:
    """The value, if it was proved within `limit` seconds of CPU, and the seconds taken."""
    start, stop = time.process_time(), Event()

    def watch(_so_far: endgame.Endgame) -> None:
        if time.process_time() - start > limit:
            stop.set()

    found = endgame.solve(engine, position, stop=stop, on_progress=watch)
    seconds = time.process_time() - start
    return found.value if found.exact and seconds <= limit else None, seconds


def solve_known(engine: Engine, peer: magpie.Magpie, path: Path) -> None:
    cases = read_cases(path)
    ours = [prove(engine, position, 600) for position, _ in cases]
    results = {
        "Tilehouse": ([value for value, _ in ours], sum(seconds for _, seconds in ours)),
        "MAGPIE": peer.solve([position for position, _ in cases]),
    }
    for name, (values, seconds) in results.items():
        right = sum(value == case["value"] for value, (_, case) in zip(values, cases, strict=True))
        print(f"{name:<11}{right} of {len(cases)} exact in {seconds:.2f} s", flush=True)


def race(engine: Engine, peer: magpie.Magpie, positions: Sequence[Position], limit: int) -> None:
    times: dict[str, list[float]] = {"Tilehouse": [], "MAGPIE": []}
    disagreements = 0
    for number, position in enumerate(positions, 1):
        ours = prove(engine, position, limit)
        values, seconds = peer.solve([position], limit)
        theirs = (values[0] if values and seconds <= limit else None, seconds)
        print(f"{number:>3}  {sum(map(len, position.racks))} tiles", end="")
        for name, (value, seconds) in zip(times, (ours, theirs), strict=True):
            print(f"   {name} {'-' if value is None else value:>4} {seconds:5.2f} s", end="")
            if value is not None:
                times[name].append(seconds)
        print(flush=True)
        disagreements += None not in (ours[0], theirs[0]) and ours[0] != theirs[0]
    for name, proofs in times.items():
        typical = f", a proof taking {median(proofs):.2f} s at the median" if proofs else ""
        print(f"{name:<11}{len(proofs)} of {len(positions)} proved in {limit} s{typical}")
    print(f"Proved values that differ: {disagreements}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    magpie.add_options(parser)
    parser.add_argument("--known", type=Path, help="JSON lines, each with a cgp and its value")
    parser.add_argument("--full", type=int, default=50, help="how many to take from self-play")
    parser.add_argument("--seconds", type=int, default=10, help="for each of those")
    options = parser.parse_args()
    engine = loaded_engine(options.words)
    with magpie.opened(options, engine.words) as peer:
        if options.known:
            solve_known(engine, peer, options.known)
        if options.full:
            race(engine, peer, full_endgames(engine, options.full), options.seconds)


if __name__ == "__main__":
    main()
