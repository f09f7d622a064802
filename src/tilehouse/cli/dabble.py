"""`tilehouse dabble solve`: the best rows for 20 tiles."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from tilehouse.cli.common import (
    EncodingOption,
    JsonOption,
    WordsOption,
    each_input,
    new_app,
    notify,
    print_json,
)
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import DabbleSolver, Goal, solver_for
from tilehouse.errors import InputError
from tilehouse.formats.dabble_rack import check_rack, rack_text, read_tiles
from tilehouse.games.dabble.equipment import host_tile_set
from tilehouse.games.dabble.rows import Tiles
from tilehouse.games.tiles import APOSTROPHE, TileKind, join_tiles, read_tile_set, shipped_tile_set
from tilehouse.words.categories import categories
from tilehouse.words.language import DEFAULT_LANGUAGE, languages
from tilehouse.words.store import load_words

app = new_app("Dabble: five words, of 2, 3, 4, 5 and 6 tiles, from a rack of 20.")


@app.command()
def solve(
    tiles: Annotated[
        list[str],
        typer.Argument(
            metavar="TILES|-",
            help="20 tiles: ? is a blank, ' an apostrophe, [RR] one tile. - reads a rack a line.",
        ),
    ],
    goal: Annotated[
        Goal | None,
        typer.Option(
            help="Among equal answers: the most everyday words, the most valuable word, or the "
            "most points for apostrophes and the subject."
        ),
    ] = None,
    subject: Annotated[
        str | None, typer.Option(metavar="CATEGORY", help="A category of Subject Words.")
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Also advise what to return.")] = False,
    words: WordsOption = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", parser=str.lower, help="By default, found from the rack."),
    ] = None,
    encoding: EncodingOption = None,
    tile_set: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The tiles' values, as TOML.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Find five words whenever they exist, or else the rows that leave the least unused value."""
    solver_in = cache(partial(_solver, words, tile_set, encoding))

    def read(text: str) -> tuple[Tiles, DabbleSolver]:
        solver = solver_in(language or _language_of(text))
        rack = read_tiles(text, solver.tile_set.language)
        check_rack(rack, solver.tile_set)
        return rack, solver

    aim: Goal = goal or ("bonus" if subject else "words")
    racks = each_input(tiles, read, language or DEFAULT_LANGUAGE, encoding)
    for number, (rack, solver) in enumerate(racks):
        fitting = _subject_words(subject, solver.tile_set.language)
        found = solver.solve(rack, goal=aim, subject=fitting)
        advice = advise_return(solver, rack) if swap else None
        if as_json:
            answer = {
                "complete": found.complete,
                "words": [join_tiles(row) for row in found.rows],
                "unused": join_tiles(found.unused),
                "unused_value": found.unused_value,
            }
            if advice:
                answer |= {"return": join_tiles(advice.tiles), "chance": advice.chance}
            print_json(answer)
            continue
        print("\n" * bool(number) + rack_text(rack, found.rows, solver.tile_set))
        if not found.complete:
            print(f"No five words. These leave the least unused value: {found.unused_value}.")
        if advice and advice.tiles:
            print(f"Return {join_tiles(advice.tiles)}: {advice.chance:.0%} of draws then complete.")


def _language_of(rack: str) -> str:
    """The default language, unless the rack has a tile that only another's Dabble has."""
    tiles = set(read_tiles(rack)) - set(shipped_tile_set("dabble", DEFAULT_LANGUAGE).values)
    codes = (each.code for each in languages() if each.has_game("dabble"))
    fitting = (code for code in codes if tiles & set(shipped_tile_set("dabble", code).values))
    return next(fitting, DEFAULT_LANGUAGE) if tiles else DEFAULT_LANGUAGE


def _solver(
    source: str | None, tile_file: Path | None, encoding: str | None, language: str
) -> DabbleSolver:
    tile_set = read_tile_set(tile_file, encoding) if tile_file else None
    language = tile_set.language if tile_set else language
    words = load_words(source, game="dabble", language=language, encoding=encoding, report=notify)
    tile_set = tile_set or host_tile_set(words.language)
    if APOSTROPHE not in tile_set.values:
        # A language's game may have no use for them, but a list of one's own may have.
        tile_set = replace(tile_set, kinds=(*tile_set.kinds, TileKind(APOSTROPHE, 0, 0)))
    return solver_for(words, tile_set)


def _subject_words(subject: str | None, language: str) -> frozenset[str]:
    if subject is None:
        return frozenset()
    for category in categories(language):
        if subject.casefold() in (category.key, category.name.casefold()):
            return category.words
    keys = ", ".join(category.key for category in categories(language))
    raise InputError(f"There is no category {subject!r}. The categories are: {keys}.")
