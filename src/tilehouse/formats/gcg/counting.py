"""Where the tiles are as a record goes on. It needs no rack written."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse

from tilehouse.formats.gcg.entries import RecordedMove
from tilehouse.games.scrabble.placing import holds
from tilehouse.games.scrabble.variant import Variant
from tilehouse.games.tiles import as_held


class TileCount:
    """Counts the tiles in the bag and on each rack, and those of each kind not yet on the board."""

    def __init__(self, players: int, variant: Variant) -> None:
        self._rack_size = variant.layout.rack_size
        self._off_board = Counter({kind.tile: kind.count for kind in variant.tile_set.kinds})
        self._board_is_possible = True
        self.racks = [self._rack_size] * players
        self.bag = self._off_board.total() - sum(self.racks)
        self._playing = list(range(players))
        self._last_player: int | None = None

    @property
    def next_player(self) -> int:
        return 0 if self._last_player is None else self.order_from(self._last_player + 1)[0]

    @property
    def gone_out(self) -> int | None:
        """The player who has no tile left."""
        return next(filterfalse(self.racks.__getitem__, self._playing), None)

    def is_turn(self, kind: str) -> bool:
        """A skip after the last tile is a failed challenge. Every other move is a turn."""
        return kind != "skip" or self.bag != 0 or self.gone_out is None

    def order_from(self, player: int) -> list[int]:
        first = player % len(self.racks)
        return [p for p in self._playing if p >= first] + [p for p in self._playing if p < first]

    def could_hold(self, rack: tuple[str, ...], used: tuple[str, ...]) -> bool:
        """Whether a player can have held this rack, or part of one, and used these tiles of it."""
        return (
            self._board_is_possible
            and len(rack) <= self._rack_size
            and holds(rack, used)
            and all(rack.count(tile) <= self._off_board[tile] for tile in rack)
        )

    def follow(self, moves: Iterable[RecordedMove]) -> Iterator[RecordedMove]:
        """Yields each move while the count is as it was before it, and then counts its tiles."""
        for move in moves:
            player, laid = move.entry.player, move.laid
            # Of three or four, one who is passed over has left, and their tiles are in the bag.
            may_pass_over = self._last_player is not None and player in self._playing
            while may_pass_over and len(self._playing) > 2 and (gone := self.next_player) != player:
                self._playing.remove(gone)
                self.bag += self.racks[gone]
            yield move
            self._last_player = player
            if laid:
                drawn = min(self.bag, self._rack_size - self.racks[player] + len(laid))
                self.racks[player] += drawn - len(laid)
                self.bag -= drawn
                self._off_board.subtract(map(as_held, laid))
                self._board_is_possible = min(self._off_board.values()) >= 0
