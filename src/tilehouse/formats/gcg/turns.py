"""A record as a series of positions, with what is known of the rack in each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tilehouse.formats.gcg.counting import TileCount
from tilehouse.formats.gcg.record import Entry, Move, Record
from tilehouse.formats.transcript import TurnStart
from tilehouse.games.scrabble.board import RACK_SIZE, Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import as_held

Rack = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RecordedTurn:
    moment: TurnStart
    entry: Entry
    withdrawn: bool
    # With the notes of the withdrawal, bonus or ending that follows it.
    note: str


def turns_of(record: Record) -> tuple[list[RecordedTurn], TurnStart]:
    """Each play, swap and skip, and then the moment at which the record stops."""
    table, turns = _Table(record), []
    count = table.count
    for move, hindsight in zip(record.moves, _racks_by_hindsight(record), strict=True):
        entry = move.entry
        count.begin_turn(entry.player)
        # A pass after the last tile is a failed challenge, and no turn.
        if entry.kind != "skip" or count.bag or count.gone_out is None:
            used = tuple(map(as_held, entry.play.new_tiles)) if entry.play else entry.tiles
            racks = [entry.rack] if count.bag else [entry.rack, hindsight]
            note = "\n".join([note for each in (entry, *move.after) for note in each.notes])
            moment = table.moment(entry.player, racks, used)
            turns.append(RecordedTurn(moment, entry, move.withdrawn, note))
        table.take_turn(move)
    return turns, table.moment(count.next_player, [record.players[count.next_player].rack], ())


def _racks_by_hindsight(record: Record) -> list[Rack]:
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
        if len(held[player]) <= RACK_SIZE and move.laid:
            held[player] = tuple(sorted([*held[player], *map(as_held, move.laid)]))
        racks.append(held[player])
    return racks[::-1]


class _Table:
    """Follows the board, the scores and which tiles are left."""

    def __init__(self, record: Record) -> None:
        self._tile_set = record.tile_set
        self._board = Board.empty()
        self._scores = [0] * len(record.players)
        self._scoreless_turns = 0
        self._off_board = Counter(record.tile_set.all_tiles())
        self._board_is_possible = True
        self.count = TileCount(len(record.players), record.tile_set)

    def moment(self, player: int, racks: Sequence[Rack], used: Rack) -> TurnStart:
        """With the first of these racks that is whole and possible. The written one is first."""
        order = [player, *[other for other in self.count.order_from(player) if other != player]]
        possible = [rack for rack in racks if self._could_hold(rack, used)]
        whole = [rack for rack in possible if len(rack) == self.count.racks[player]]
        position = Position(
            self._board,
            ((whole or possible or [()])[0], *[()] * (len(order) - 1)),
            tuple([self._scores[each] for each in order]),
            self._scoreless_turns,
            self._tile_set,
        )
        if whole and not self.count.bag:
            position = position.with_deduced_rack()
        is_possible = not racks[0] or racks[0] in possible
        scores = tuple(self._scores)
        return TurnStart(player, position, bool(whole), self.count.bag, scores, is_possible)

    def take_turn(self, move: Move) -> None:
        play, laid = move.entry.play, move.laid
        self._scoreless_turns += 1
        for line in (move.entry, *move.after):
            self._scores[line.player] = line.total
        self.count.end_turn(move.entry.player, len(laid))
        if play and laid:
            self._board, self._scoreless_turns = self._board.with_play(play), 0
            self._off_board.subtract(map(as_held, laid))
            self._board_is_possible = min(self._off_board.values()) >= 0

    def _could_hold(self, rack: Rack, used: Rack) -> bool:
        return (
            self._board_is_possible
            and len(rack) <= RACK_SIZE
            and all(used.count(tile) <= rack.count(tile) for tile in used)
            and all(rack.count(tile) <= self._off_board[tile] for tile in rack)
        )
