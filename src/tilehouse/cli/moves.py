"""`tilehouse moves`: the plays for a position, best first."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

import typer

from tilehouse.cli.common import (
    EncodingOption,
    JsonOption,
    LanguageOption,
    WordsOption,
    new_app,
    print_json,
    print_table,
)
from tilehouse.cli.positions import (
    CgpArgument,
    LeavesOption,
    as_text,
    each_position,
    print_position,
)
from tilehouse.engine.moves.candidates import Candidate, Candidates
from tilehouse.errors import InputError
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import join_tiles
from tilehouse.words.language import DEFAULT_LANGUAGE

app = new_app()

DEFAULT_TOP = 10
SWAPS_SHOWN = 3


@app.command()
def moves(
    cgp: CgpArgument,
    top: Annotated[
        int | None, typer.Option(min=1, help=f"How many to list.  [default: {DEFAULT_TOP}]")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="List every play.")] = False,
    words: WordsOption = None,
    leaves: LeavesOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the plays for the rack on turn, by equity: the score plus the value of the leave."""
    if every and top is not None:
        raise InputError("Give --top or --all, not both.")
    limit = None if every else top or DEFAULT_TOP
    for engine, position in each_position(cgp, words, leaves, language, encoding):
        plays, swaps = engine.ranked_plays(position), engine.swaps(position)
        if as_json:
            print_json({"plays": _objects(plays, limit), "swaps": _objects(swaps, limit)})
        else:
            print_position(position)
            _print_moves(position, plays[:limit], swaps[: limit and min(limit, SWAPS_SHOWN)])


def _objects(moves: Candidates, limit: int | None) -> list[dict[str, object]]:
    first = islice(moves.written(), min(limit or len(moves), len(moves)))
    return [dict(zip(("play", "score", "leave", "equity"), row, strict=True)) for row in first]


def _print_moves(
    position: Position, plays: Sequence[Candidate], swaps: Sequence[Candidate]
) -> None:
    if not position.rack:
        print("The rack on turn is empty. It comes first in the CGP, as in AEINRST/.")
        return
    if not plays:
        print(f"There is no play for {join_tiles(position.rack)}.")
    ranked = sorted([*plays, *swaps], key=lambda move: -move.equity)
    rows = [
        (as_text(move, position), join_tiles(move.leave), move.score, f"{move.equity:.1f}")
        for move in ranked
    ]
    if rows:
        print_table(["Play", "Leave", "Score", "Equity"], rows, left=2)
