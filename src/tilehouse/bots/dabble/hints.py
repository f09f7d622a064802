"""A next step for a person who is stuck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tilehouse.bots.dabble.solutions import closest_solution
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import solver_for
from tilehouse.errors import Refusal
from tilehouse.games.dabble.records import ROW_LENGTHS
from tilehouse.games.dabble.rows import Tiles, loose_indexes
from tilehouse.games.dabble.view import DabbleView, Hand
from tilehouse.games.tiles import TileSet
from tilehouse.words.language import EVERYDAY
from tilehouse.words.wordlist import WordList


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    """For the kind `word`, the screen uncovers three grades in turn.

    First `row` and the word's first tile, with the rows to `take_back`; then its tiles, `jumbled`;
    then the word itself. `nothing` means that the rows cannot be bettered, and `swap` gives the
    `indexes` to return. `completes` says whether the advice leads to five words.
    """

    kind: Literal["word", "nothing", "swap"]
    completes: bool = False
    row: int | None = None
    take_back: tuple[int, ...] = ()
    jumbled: Tiles = ()
    tiles: Tiles = ()
    indexes: tuple[int, ...] = ()


def hint(view: DabbleView, words: WordList) -> Hint:
    if view.seat is None or view.hand is None or not view.players[view.seat].hints:
        raise Refusal("hints_not_allowed", "This seat gets no hints at this table.")
    if view.phase == "arrange":
        return next_word(view.hand.tiles, view.hand.counting, view.tile_set, words)
    if view.phase == "swap":
        return _what_to_return(view.hand, view.tile_set, words)
    raise Refusal("dabble_no_hint_now", "Hints come while you arrange or swap your tiles.")


def next_word(
    rack: Sequence[str], made: Sequence[Tiles], tile_set: TileSet, words: WordList
) -> Hint:
    # A solution never holds a rude word, but a player who has made five needs no solution.
    if len(made) == len(ROW_LENGTHS) and all("".join(row) in words for row in made):
        return Hint(kind="nothing", completes=True)
    way = closest_solution(rack, made, tile_set, words)
    new = [word.tiles for word in way.words if not word.kept]
    if not new:
        return Hint(kind="nothing", completes=way.complete)
    staying = {word.tiles for word in way.words}
    return Hint(
        kind="word",
        completes=way.complete,
        row=ROW_LENGTHS.index(len(new[-1])),
        take_back=tuple(sorted(ROW_LENGTHS.index(len(row)) for row in made if row not in staying)),
        jumbled=_jumble(new[-1]),
        tiles=new[-1],
    )


def _jumble(word: Tiles) -> Tiles:
    in_order = tuple(sorted(word, key=str.upper))
    return in_order[::-1] if in_order == word else in_order


def _what_to_return(hand: Hand, tile_set: TileSet, words: WordList) -> Hint:
    advice = advise_return(solver_for(words.up_to(EVERYDAY), tile_set), hand.tiles)
    indexes = loose_indexes(hand.tiles, hand.rows, advice.tiles)
    return Hint(kind="swap", completes=not advice.tiles and advice.chance > 0, indexes=indexes)
