"""Scrabble positions on the command line: reading them, their engine, and printing them."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import typer

from tilehouse.cli.common import notify
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.leaves import load_leaves
from tilehouse.engine.moves.search import Engine
from tilehouse.formats.drawing import board_text
from tilehouse.formats.notation import spell_play
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import TileSet, join_tiles
from tilehouse.words.store import load_words

# A list, so that a position pasted without quotes is read too.
CgpArgument = Annotated[
    list[str], typer.Argument(metavar="CGP", help="A position, or - for one a line on stdin.")
]
LeavesOption = Annotated[
    str | None, typer.Option("--leaves", metavar="FILE", help="Leave values from a KLV2 file.")
]


def engine_loader(words: str | None, leaves: str | None) -> Callable[[TileSet], Engine]:
    """A position may name its own tiles, so the engine is made when they are known."""

    @cache
    def load(tile_set: TileSet) -> Engine:
        word_list = load_words(words, language=tile_set.language, report=notify)
        return Engine(word_list, tile_set, load_leaves(leaves, tile_set) if leaves else None)

    return load


def print_position(position: Position) -> None:
    scores = " to ".join(map(str, position.scores))
    print(f"\n{board_text(position.board)}\n")
    print(
        f"Rack {join_tiles(position.rack) or 'empty'}, {scores}, {position.bag_size} in the bag\n"
    )


def as_text(move: Candidate, position: Position) -> str:
    if move.play:
        return spell_play(move.play, position.board)
    return f"swap {join_tiles(move.swapped)}" if move.swapped else "skip"
