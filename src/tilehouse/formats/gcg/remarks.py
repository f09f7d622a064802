"""What GCG has no line for, as sentences at the end of the description.

MAGPIE refuses a pragma of our own, a word list that it does not know, a second `#rack` and two
players of one name. So a description may end:

    Ann resigned. Called off. Ben holds EIQ. Word list: english.
"""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

from tilehouse.errors import Refusal
from tilehouse.formats.gcg.record import Record
from tilehouse.formats.notation import read_rack
from tilehouse.formats.published_names import is_published
from tilehouse.games.scrabble.events import Departure
from tilehouse.games.tiles import join_tiles

_CALLED_OFF = "Called off."
_WORD_LIST = "Word list: "
# Between the parts of a description, such as what a person wrote and the remarks.
APART = " | "


def with_remarks_written(record: Record) -> Record:
    """Moves into the description all that other programs would refuse or lose."""
    names = _told_apart(record.names)
    players = [
        player if name == shared else replace(player, name=name)
        for player, name, shared in zip(record.players, names, record.names, strict=True)
    ]
    sentences = [f"{names[each]} {how}." for each, how in record.departures]
    if record.called_off:
        sentences.append(_CALLED_OFF)
    if len(players) == 2 and all(player.rack for player in players):
        waiting = record.moves[-1].entry.player if record.moves else 1
        sentences.append(f"{names[waiting]} holds {join_tiles(players[waiting].rack)}.")
        players[waiting] = replace(players[waiting], rack=())
    lexicon = record.lexicon
    if lexicon and not is_published(lexicon):
        sentences.append(f"{_WORD_LIST}{lexicon}.")
        lexicon = ""
    description = APART.join(filter(None, [record.description, " ".join(sentences)]))
    return replace(record, players=tuple(players), description=description, lexicon=lexicon)


def with_remarks_read(record: Record) -> Record:
    """Undoes `with_remarks_written`."""
    text, lexicon, names = record.description, record.lexicon, record.names
    before, found, name = text.rpartition(_WORD_LIST)
    if found and name.endswith(".") and _ends_sentence(before):
        text, lexicon = before.removesuffix(APART).rstrip(), lexicon or name[:-1]
    players = list(record.players)
    # The longest first, since one name may be the end of another. A shared name says nothing.
    named = sorted(
        (n for n, name in enumerate(names) if names.count(name) == 1), key=lambda n: -len(names[n])
    )
    written = text.rpartition(" ")[2]
    for number in named:
        rest = _without(text, f"{names[number]} holds {written}")
        if rest is not None and written.endswith(".") and not players[number].rack:
            with suppress(Refusal):
                rack = read_rack(written[:-1], record.tile_set)
                text, players[number] = rest, replace(players[number], rack=rack)
            break
    rest = _without(text, _CALLED_OFF)
    text, called_off = (text, False) if rest is None else (rest, True)
    text, departures = _departures(text, {number: names[number] for number in named})
    shared = tuple(name.removesuffix(f" ({number})") for number, name in enumerate(names, 1))
    if shared != names and _told_apart(shared) == names:
        players = [replace(player, name=name) for player, name in zip(players, shared, strict=True)]
    return replace(
        record,
        players=tuple(players),
        description=text,
        lexicon=lexicon,
        departures=departures,
        called_off=called_off,
    )


def _departures(text: str, names: dict[int, str]) -> tuple[str, tuple[tuple[int, Departure], ...]]:
    """The text without them, and who left."""
    for number, name in names.items():
        for how in get_args(Departure):
            if (rest := _without(text, f"{name} {how}.")) is not None:
                others = {other: names[other] for other in names if other != number}
                rest, earlier = _departures(rest, others)
                return rest, (*earlier, (number, how))
    return text, ()


def _without(text: str, sentence: str) -> str | None:
    """The rest of the text, if this is its last sentence."""
    rest = text.removesuffix(sentence)
    if len(rest) == len(text) or not _ends_sentence(rest):
        return None
    return rest.removesuffix(APART).rstrip()


def _ends_sentence(text: str) -> bool:
    return not text or text.endswith((". ", APART))


def _told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(names)) == len(names):
        return names
    return tuple(f"{name} ({number})" for number, name in enumerate(names, 1))
