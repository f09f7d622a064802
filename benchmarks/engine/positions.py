"""The engine and the positions that the benchmarks share."""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.moves.search import Engine
from tilehouse.formats.cgp import read_cgp
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.sitting import Sitting
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words


def loaded_engine(words: str | None) -> Engine:
    engine = Engine(load_words(words), shipped_tile_set("scrabble", "en"))
    engine.prepare()
    return engine


def static_game(engine: Engine, seed: int) -> Iterator[Position]:
    game = Sitting(2, 0, Random(seed), engine.words)
    while game.state.result is None:
        yield (position := game.position())
        game.act(action_for(engine.best(position)))


def ninth_turns(engine: Engine, games: int) -> list[Position]:
    return [next(islice(static_game(engine, seed), 8, None)) for seed in range(games)]


def full_endgames(engine: Engine, games: int) -> list[Position]:
    """The first position of each game in which the bag is empty."""
    firsts = (
        next((each for each in static_game(engine, seed) if not each.bag_size), None)
        for seed in count()
    )
    return [each.with_deduced_rack() for each in islice(filter(None, firsts), games)]


def read_cases(path: Path) -> list[tuple[Position, dict[str, int]]]:
    """Each line of the file is an object with a `cgp` and the answers for it."""
    cases = map(json.loads, path.read_text().splitlines())
    return [(read_cgp(case["cgp"]), case) for case in cases]
