"""A record as a series of positions, with what is known of the rack in each."""

from collections.abc import Sequence

from tilehouse.formats.gcg.audit import warnings_of
from tilehouse.formats.gcg.counting import TileCount
from tilehouse.formats.gcg.entries import RecordedMove
from tilehouse.formats.gcg.record import LOST_TURN, Record
from tilehouse.formats.transcript import Transcript, Turn, TurnStart, Written
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import as_held

Rack = tuple[str, ...]


def transcribe(record: Record) -> Transcript:
    """The record in the form that a review reads."""
    return Transcript(
        variant=record.variant,
        lexicon=record.lexicon,
        names=record.names,
        totals=record.totals,
        turns=tuple(turns_of(record)[0]),
        finished=record.is_finished,
        winners=record.winners,
        title=record.title,
        warnings=warnings_of(record),
    )


def turns_of(record: Record) -> tuple[list[Turn], TurnStart]:
    """Each play, swap and skip, and then the position at which the record stops."""
    count, turns = TileCount(len(record.players), record.variant), []
    board, scores, scoreless = Board.empty(record.variant.layout), [0] * len(record.players), 0

    def start(player: int, racks: Sequence[Rack], used: Rack) -> TurnStart:
        """With the first of these racks that is whole and possible. The written one is first."""
        others = [other for other in count.order_from(player) if other != player]
        possible = [rack for rack in racks if count.could_hold(rack, used)]
        whole = [rack for rack in possible if len(rack) == count.racks[player]]
        shown = ((whole or possible or [()])[0], *[()] * len(others))
        in_order = tuple([scores[each] for each in (player, *others)])
        position = Position(board, shown, in_order, scoreless, record.tile_set)
        if whole and not count.bag:
            position = position.with_deduced_rack()
        is_possible = not racks[0] or racks[0] in possible
        return TurnStart(player, position, bool(whole), count.bag, tuple(scores), is_possible)

    for move, hindsight in zip(count.follow(record.moves), _later_racks(record), strict=True):
        entry = move.entry
        if count.is_turn(entry.kind):
            racks = [entry.rack] if count.bag else [entry.rack, hindsight]
            turns.append(_turn(start(entry.player, racks, entry.used), move))
        scoreless += 1
        if entry.play and move.laid:
            board, scoreless = board.with_play(entry.play), 0
        for line in (entry, *move.after):
            scores[line.player] = line.total
    return turns, start(count.next_player, [record.players[count.next_player].rack], ())


def _turn(start: TurnStart, move: RecordedMove) -> Turn:
    """Its note takes in those of the withdrawal, bonus or ending that follows it."""
    entry = move.entry
    note = "\n".join([note for line in (entry, *move.after) for note in line.notes])
    is_lost = entry.kind == "skip" and note.startswith(LOST_TURN)
    note = note.removeprefix(LOST_TURN).lstrip() if is_lost else note
    source = Written(entry.line, entry.rack, 0 if entry.tiles else entry.swapped)
    return Turn(start, entry.play, entry.points, entry.tiles, move.withdrawn, is_lost, note, source)


def _later_racks(record: Record) -> list[Rack]:
    """With the bag empty, a player holds what they go on to play and what they are left with."""
    left = [player.rack for player in record.players]
    for entry in record.entries:
        if entry.kind == "rack_loss":
            left[entry.player] = entry.tiles
        elif entry.kind == "rack_gain" and len(left) == 2:
            left[1 - entry.player] = entry.tiles
    held, racks = [tuple(sorted(rack)) for rack in left], []
    for move in reversed(record.moves):
        player = move.entry.player
        if len(held[player]) <= record.variant.layout.rack_size and move.laid:
            held[player] = tuple(sorted([*held[player], *map(as_held, move.laid)]))
        racks.append(held[player])
    return racks[::-1]
