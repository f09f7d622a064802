"""A review as pages that need no script, no server and no other file."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from pathlib import Path

from tilehouse.cli.review_text import accuracy_text, habit_figures, move_text
from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.drawing import board_svg
from tilehouse.games.scrabble.board import Board
from tilehouse.games.tiles import join_tiles
from tilehouse.review.scrabble.habits import Habits
from tilehouse.review.scrabble.model import GameReview, ReviewedMove, TurnReview
from tilehouse.review.scrabble.wording import LEAKS, VERDICTS, explanation, word_list_remark

INDEX = "index.html"


def write_report(folder: Path, reviews: Mapping[Path, GameReview], habits: Habits | None) -> Path:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    pages = Environment(
        loader=PackageLoader("tilehouse.cli"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    texts = (accuracy_text, explanation, habit_figures, move_text, word_list_remark)
    pages.filters.update({f.__name__: f for f in texts}, picture=_picture, tiles=join_tiles)
    games = dict(zip(_page_names(reviews), reviews.values(), strict=True))
    for name, game in games.items():
        _write(folder / name, pages.get_template("game.html").render(game=game, verdicts=VERDICTS))
    index = pages.get_template(INDEX).render(games=games, habits=habits, leaks=LEAKS)
    _write(folder / INDEX, index)
    return folder / INDEX


def _page_names(paths: Iterable[Path]) -> list[str]:
    """One for each record, distinct even where a file system ignores letter case."""
    names = [INDEX]
    for path in paths:
        stem = re.sub(r"[^\w.-]+", "-", path.stem)[:100]
        name, number = f"{stem}.html", 1
        while name.casefold() in map(str.casefold, names):
            number += 1
            name = f"{stem}-{number}.html"
        names.append(name)
    return names[1:]


def _picture(move: ReviewedMove, turn: TurnReview, game: GameReview) -> str:
    """The board is played out from the first turn, since a later CGP may have too many tiles."""
    start = read_cgp(game.turns[0].cgp)
    plays = (each.played.play for each in game.turns[: turn.number] if not each.withdrawn)
    board = reduce(Board.with_play, filter(None, plays), start.board)
    return board_svg(board, start.tile_set, move.play, turn.rack)


def _write(path: Path, page: str) -> None:
    path.write_text(page, encoding="utf-8", errors="replace")
