"""How often each bot beats the one below it. A seed and a count of playouts fix every game."""

import argparse
from itertools import pairwise

from tilehouse.bots.scrabble.levels import LEVELS
from tilehouse.bots.scrabble.match import MatchResult, play_match, result_of
from tilehouse.engine.moves.leaves import load_leaves
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.selfplay import Policy, self_play
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words


def report(first: str, second: str, result: MatchResult) -> None:
    share, (low, high) = result.wins[0] / result.games, result.win_interval
    print(
        f"{first:<9} against {second:<13}{result.games:7,} games   "
        f"{share:6.1%} ({low:.1%} to {high:.1%})   "
        "mean scores {:.0f} and {:.0f}".format(*result.mean_scores),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--language", default="en")
    parser.add_argument("--leaves", help="a KLV2 file, for a match against our own leaves")
    parser.add_argument("--static-games", type=int, default=10_000)
    parser.add_argument("--level-games", type=int, default=100)
    parser.add_argument("--champion-games", type=int, default=600)
    parser.add_argument("--iterations", type=int, default=2000, help="for a champion's move")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    words = load_words(options.words, language=options.language)
    common = {"seed": options.seed, "threads": options.threads}

    def match(first: str, second: str, games: int) -> None:
        if games:
            bots = first, second
            report(*bots, play_match(bots, games, words, iterations=options.iterations, **common))

    match("static", "greedy", options.static_games)
    if options.leaves:
        tiles = shipped_tile_set("scrabble", words.language)
        theirs = Engine(words, tiles, load_leaves(options.leaves, tiles))
        policies = Policy(Engine(words, tiles)), Policy(theirs)
        scores = self_play(policies, options.static_games, **common)
        report("static", "other leaves", result_of(scores, 0))
    for weaker, stronger in pairwise(LEVELS[:-1]):
        match(stronger, weaker, options.level_games)
    match("champion", "static", options.champion_games)


if __name__ == "__main__":
    main()
