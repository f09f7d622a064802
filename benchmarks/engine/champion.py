"""The champion against that of another release, or against MAGPIE's simulation, on paired deals.

    python -m benchmarks.engine.champion --log FILE release PYTHON --words enable1.txt
    python -m benchmarks.engine.champion --log FILE magpie MAGPIE --words enable1.txt

Each pair of games is added to the log, and a run goes on from what the log holds. Both sides go
by the wall clock, so the machine should be otherwise idle.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from benchmarks.engine import magpie
from benchmarks.engine.luck import Luck
from benchmarks.engine.pairs import paired_result
from benchmarks.engine.rivals import Rival, magpie_simulation, release_champion
from tilehouse.bots.scrabble.thinking import action_for, choose, think
from tilehouse.engine.moves.search import engine_for
from tilehouse.games.scrabble.actions import ScrabbleAction
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.sitting import Sitting
from tilehouse.words.store import load_words
from tilehouse.words.wordlist import WordList


class OrderedBag(Random):
    """Gives out tiles in an order that the seed fixes, however many are drawn at a time.

    Each seat draws from its own end. So it gets much the same tiles in both games of a deal, even
    after their moves have parted.
    """

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.order: list[str] = []
        self.seat = 0

    def sample(self, population: Sequence[str], k: int) -> list[str]:
        for tile in sorted((Counter(population) - Counter(self.order)).elements()):
            self.order.insert(self.randint(0, len(self.order)), tile)
        return [self.order.pop(-self.seat) for _ in range(k)]


def play(deal: str, seat: int, rival: Rival, words: WordList, seconds: float) -> dict[str, list]:
    """Each list has the champion's figure first."""
    bag, rng = OrderedBag(deal), Random(f"{deal} {seat}")
    game = Sitting(2, 0, bag, words)
    times, turns = [0.0, 0.0], [0, 0]
    luck = Luck(engine_for(words.polite(), game.position().tile_set), game, Random(f"luck {deal}"))
    while game.state.result is None:
        view, started = game.view(), time.perf_counter()
        if side := game.state.turn != seat:
            action = rival(view.position())
        else:
            action = think("champion", view, 0, rng, words, seconds=seconds).action
        times[side] += time.perf_counter() - started
        turns[side] += 1
        bag.seat = game.state.turn
        luck.act(action)
    scores = [game.state.scores[seat], game.state.scores[1 - seat]]
    return {
        "scores": scores,
        "seconds": [round(each, 3) for each in times],
        "turns": turns,
        "luck": [round(luck.total * (1 if each == 0 else -1), 4) for each in (seat, 1 - seat)],
    }


@contextmanager
def opened_rival(options: argparse.Namespace, words: WordList) -> Iterator[Rival]:
    if options.rival == "release":
        with release_champion(options.python, options.words, options.seconds) as rival:
            yield rival
        return
    # The champions play no offensive word, so MAGPIE is given none.
    with (
        magpie.opened(options, words.polite()) as peer,
        magpie_simulation(peer, options.seconds) as rival,
    ):

        def move(position: Position) -> ScrabbleAction:
            """Its endgame search does not keep to a time, so there it gets ours."""
            if position.bag_size:
                return rival(position)
            return action_for(choose("champion", position, Random(0), words, options.seconds))

        yield move


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--log", type=Path, required=True, help="a file for the games so far")
    parser.add_argument("--seed", type=int, default=2027)
    rivals = parser.add_subparsers(dest="rival", required=True)
    release, peer = rivals.add_parser("release"), rivals.add_parser("magpie")
    release.add_argument("python", type=Path, help="of an environment that has the release")
    release.add_argument("--words", help="a word list's name or file, which both engines get")
    magpie.add_options(peer)
    for rival, games, seconds in ((release, 2000, 0.2), (peer, 1000, 0.5)):
        rival.add_argument("--games", type=int, default=games)
        rival.add_argument("--seconds", type=float, default=seconds, help="for each move")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    words = load_words(options.words)
    match = f"{options.rival}, {options.seconds} s, seed {options.seed}, words {words.digest}"
    options.log.touch()
    pairs = [json.loads(line) for line in options.log.read_text().splitlines()]
    if any(pair["match"] != match for pair in pairs):
        sys.exit(f"{options.log} is the log of another match.")
    if 2 * len(pairs) < options.games:
        with opened_rival(options, words) as rival, options.log.open("a") as log:
            # Both sides load their tables in a game that does not count.
            play("warming up", 0, rival, words, options.seconds)
            while 2 * len(pairs) < options.games:
                deal = f"{options.seed} {len(pairs)}"
                games = [play(deal, seat, rival, words, options.seconds) for seat in (0, 1)]
                pairs.append({"match": match, "games": games})
                print(json.dumps(pairs[-1]), file=log, flush=True)
    if games := [game for pair in pairs for game in pair["games"]]:
        scores = [game["scores"] for game in games]
        print(paired_result(scores))
        print("Without the luck of the draw,", paired_result(scores, [g["luck"][0] for g in games]))
        for side, name in enumerate(("The champion", "Its rival")):
            seconds, turns = (
                sum(game[key][side] for game in games) for key in ("seconds", "turns")
            )
            print(f"{name} took {seconds / turns:.3f} s a move.")


if __name__ == "__main__":
    main()
