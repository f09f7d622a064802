"""Racks as MAGPIE needs them: one for each turn, which its player can have held."""

from dataclasses import replace

from tilehouse.formats.gcg.entries import Entry
from tilehouse.formats.gcg.record import Record
from tilehouse.formats.gcg.turns import turns_of
from tilehouse.games.scrabble.placing import holds
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import join_tiles


def with_possible_racks(record: Record) -> Record:
    """A note keeps what the record said, wherever a turn's rack or swap had to change."""
    turns, end = turns_of(record)
    starts = [*(turn.start for turn in turns), end]
    begun, rack, entries = 0, end.position.rack, []
    for entry in record.entries:
        position = starts[begun].position
        is_move = entry.kind in ("play", "swap", "skip")
        if is_move and begun < len(turns) and entry.line == turns[begun].written.line:
            entries.append(_turn_with_rack(entry, position))
            begun, rack = begun + 1, entries[-1].rack
        else:
            shown = rack if entry.kind == "withdrawal" else _if_possible(entry.rack, position)
            entries.append(replace(entry, rack=shown))
    players = (replace(each, rack=_if_possible(each.rack, end.position)) for each in record.players)
    return replace(record, players=tuple(players), entries=tuple(entries))


def _turn_with_rack(entry: Entry, position: Position) -> Entry:
    # A turn whose tiles are all unknown still needs one, and any that is left will do.
    turn = replace(entry, rack=position.rack or entry.used or position.unseen[:1])
    if entry.swapped == len(turn.rack) and position.rack:
        turn.tiles = entry.tiles or turn.rack
    elif entry.swapped and not entry.tiles:
        turn.kind, turn.swapped = "skip", 0
        turn.notes += (
            f"This was a swap of {entry.swapped}, whose tiles the record does not name.",
        )
    if not position.rack and (entry.rack or not entry.used):
        turn.notes += (f"The record gives this rack as {join_tiles(entry.rack) or 'unknown'}.",)
    return turn


def _if_possible(rack: tuple[str, ...], position: Position) -> tuple[str, ...]:
    fits = holds(position.unseen + position.rack, rack)
    return rack if fits and len(rack) <= position.layout.rack_size else ()
