"""Measures how many of the words formed in top-score self-play have a definition.

Cross words count, and each word counts every time it is formed.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from tilehouse.engine.moves.search import Engine, engine_for
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words


def words_formed(engine: Engine, rng: random.Random) -> Iterator[str]:
    """One game, in which each side makes its top-scoring play until one is out or both skip."""
    bag = list(engine.tile_set.all_tiles())
    rng.shuffle(bag)
    board, skips = Board.empty(), 0
    rack_size = board.layout.rack_size
    racks = tuple(tuple(bag.pop() for _ in range(rack_size)) for _ in range(2))
    while all(racks) and skips < 2:
        position = Position(board, racks, (0, 0), 0, engine.tile_set)
        rack, skips = racks[0], skips + 1
        for best in engine.plays(position, top=1, by_score=True):
            yield from board.words(best.play)
            drawn = [bag.pop() for _ in range(min(len(bag), rack_size - len(best.leave)))]
            board, rack, skips = board.with_play(best.play), (*best.leave, *drawn), 0
        racks = (racks[1], rack)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", default="en")
    parser.add_argument("--missing", type=int, default=0, help="list the commonest undefined words")
    arguments = parser.parse_args()
    words = load_words(language=arguments.language)
    engine = engine_for(words, shipped_tile_set("scrabble", arguments.language))
    rng = random.Random(arguments.seed)
    formed = Counter(word for _ in range(arguments.games) for word in words_formed(engine, rng))
    missing = Counter({word: n for word, n in formed.items() if words.define(word) is None})
    share = 1 - missing.total() / formed.total()
    print(f"{share:.1%} of {formed.total():,} words in {arguments.games:,} games have a definition")
    for word, count in missing.most_common(arguments.missing):
        print(word, count)


if __name__ == "__main__":
    main()
