"""Positions from seeded games, for the tests of the engine."""

import random
from dataclasses import replace
from functools import cache

from tilehouse.engine.moves.search import engine_for
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words

ENGLISH = shipped_tile_set("scrabble", "en")
SPANISH = shipped_tile_set("scrabble", "es")
EMPTY_BOARD = "/".join(["15"] * 15)


@cache
def english_engine():
    return engine_for(load_words(), ENGLISH)


def positions_of_a_game(engine, seed, layout=None, players=2, turns=40):
    """Each turn has a fresh random rack, now and then a short one or one with extra blanks."""
    rng = random.Random(seed)
    board = Board.empty(layout or load_layout())
    size = board.layout.rack_size
    position = Position(board, ((),) * players, (0,) * players, 0, engine.tile_set)
    for _ in range(turns):
        unseen = list(position.unseen)
        if not unseen:
            return
        rng.shuffle(unseen)
        if rng.random() < 0.25:
            unseen.sort(key=lambda tile: tile != "?" or rng.random() < 0.3)
        rack = tuple(unseen[: rng.choice([size] * 4 + [rng.randint(1, size)])])
        yield position.with_rack(rack)
        plays = engine.plays(position.with_rack(_few_blanks(rack, rng)), 5)
        if plays:
            position = replace(position, board=position.board.with_play(rng.choice(plays).play))


def _few_blanks(rack, rng):
    """Blanks are seldom played, so that they stay in the bag for later racks."""
    return tuple(tile for tile in rack if tile != "?" or rng.random() < 0.2)
