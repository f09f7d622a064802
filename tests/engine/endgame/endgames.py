"""Small seeded endgames, and a plain minimax twin of the solver."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

from tests.engine.random_games import ENGLISH, english_engine
from tilehouse.engine.moves.search import engine_for
from tilehouse.formats.cgp import read_cgp
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import TileKind, as_held
from tilehouse.words.wordlist import WordList


def late_position(engine, seed, bag=0, layout=None):
    """Self-play until the bag holds `bag` tiles. None if a draw skips that number."""
    rng = random.Random(seed)
    tiles = list(engine.tile_set.all_tiles())
    rng.shuffle(tiles)
    board = Board.empty(layout or load_layout())
    racks = tuple(tuple(tiles.pop() for _ in range(board.layout.rack_size)) for _ in range(2))
    position = Position(board, racks, (0, 0), 0, engine.tile_set)
    while len(tiles) > bag:
        plays = engine.plays(position, 1)
        if not plays:
            return None
        position = position.after_play(plays[0].play)
        drawn = tuple(tiles.pop() for _ in plays[0].play.new_tiles if tiles)
        position = replace(position, racks=(position.rack, position.racks[1] + drawn))
    return position if len(tiles) == bag else None


def late_positions(engine, count, bag=0, layout=None):
    found = filter(None, (late_position(engine, seed, bag, layout) for seed in range(1000)))
    return [next(found) for _ in range(count)]


def with_only(engine, position, racks, bag=()):
    """The engine and position for a tile set that holds just the board, these racks and the bag."""
    used = Counter(map(as_held, (*position.board.tiles, *racks[0], *racks[1], *bag)))
    kinds = tuple(TileKind(k.tile, used[k.tile], k.value) for k in engine.tile_set.kinds)
    tile_set = replace(engine.tile_set, kinds=kinds)
    racks = tuple(map(tuple, racks))
    return engine_for(engine.words, tile_set), replace(position, racks=racks, tile_set=tile_set)


@cache
def full_endgames():
    return late_positions(english_engine(), 4)


def tiny(words, cgp, tile_set=ENGLISH):
    position = read_cgp(cgp, tile_set)
    engine = engine_for(WordList.from_words(words.split(), tile_set.language), tile_set)
    return with_only(engine, position, position.racks)


def middle_row(row):
    return "/".join(["15"] * 7 + [row] + ["15"] * 7)


def minimax(engine, position):
    """Tries everything, by the real rule that six scoreless turns end the game."""
    total = engine.tile_set.total

    @cache
    def best_play(board, mine, theirs):
        values = []
        for move in engine.plays(replace(position, board=board, racks=(mine, theirs))):
            if move.leave:
                values.append(move.score - value(board.with_play(move.play), theirs, move.leave, 0))
            else:
                values.append(move.score + 2 * total(theirs))
        return max(values, default=-9999)

    def value(board, mine, theirs, scoreless):
        if scoreless == 6:
            return total(theirs) - total(mine)
        return max(best_play(board, mine, theirs), -value(board, theirs, mine, scoreless + 1))

    return value(position.board, *position.racks, position.scoreless_turns)


def value_of_line(engine, position, line):
    """Checks that the line is legal and ends the game, and gives the mover's change in spread."""
    value, sign, passes = 0, 1, position.scoreless_turns == 5
    for play in line:
        assert passes < 2
        assert position.racks[1]
        if play:
            assert all(word in engine.words for word in position.board.words(play))
            value += sign * position.board.score(play, position.tile_set)
        position = position.after_play(play) if play else position.after_swap(())
        sign, passes = -sign, 0 if play else passes + 1
    mine, theirs = map(position.tile_set.total, position.racks)
    if not position.racks[1]:
        return value - sign * 2 * mine
    assert passes == 2
    return value + sign * (theirs - mine)
