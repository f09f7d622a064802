"""How near the race and static play come to the solver's value of an endgame, and how quickly."""

import argparse
import time
from statistics import fmean, stdev

from benchmarks.engine.positions import full_endgames, loaded_engine
from tilehouse.engine.endgame import solver
from tilehouse.engine.simulation.kernel.race import Race
from tilehouse.engine.simulation.simulate import simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--depth", type=int, default=3, help="of the solver")
    options = parser.parse_args()
    engine = loaded_engine(options.words)
    positions = full_endgames(engine, options.games)
    solved = [solver.solve(engine, each, depth=options.depth) for each in positions]
    race = Race(engine.player(positions[0].layout))
    given = [(engine.compiled(each), engine.alphabet.rack(each.racks[1])) for each in positions]
    started = time.process_time()
    raced = [race.estimate(*each) for each in given]
    seconds = (time.process_time() - started) / len(positions)
    static = [simulate(engine, each, iterations=1, width=1).plays[0].equity for each in positions]
    for name, values in (("Static play", static), ("The race", raced)):
        errors = [value - truth.value for value, truth in zip(values, solved, strict=True)]
        print(
            f"{name} is off by {fmean(map(abs, errors)):.1f} points on average, "
            f"with a bias of {fmean(errors):+.1f} and a deviation of {stdev(errors):.1f}."
        )
    solving = fmean(each.seconds for each in solved)
    print(f"The race takes {1000 * seconds:.2f} ms, and the solver {1000 * solving:.0f} ms.")


if __name__ == "__main__":
    main()
