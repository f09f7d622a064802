"""How many tiles are in the bag and on each rack as a record goes on. It needs no rack written."""

from tilehouse.games.scrabble.board import RACK_SIZE
from tilehouse.games.tiles import TileSet


class TileCount:
    def __init__(self, players: int, tile_set: TileSet) -> None:
        self.racks = [RACK_SIZE] * players
        self.bag = sum(kind.count for kind in tile_set.kinds) - RACK_SIZE * players
        self._playing = list(range(players))
        self._last_player: int | None = None

    @property
    def next_player(self) -> int:
        return 0 if self._last_player is None else self.order_from(self._last_player + 1)[0]

    @property
    def gone_out(self) -> int | None:
        """The player who has no tile left."""
        return next((player for player in self._playing if not self.racks[player]), None)

    def order_from(self, player: int) -> list[int]:
        first = player % len(self.racks)
        return [p for p in self._playing if p >= first] + [p for p in self._playing if p < first]

    def begin_turn(self, player: int) -> None:
        """Of three or four, one who is passed over has left, and their tiles are in the bag."""
        if self._last_player is None or player not in self._playing:
            return
        while len(self._playing) > 2 and (gone := self.next_player) != player:
            self._playing.remove(gone)
            self.bag += self.racks[gone]

    def end_turn(self, player: int, laid: int) -> None:
        self._last_player = player
        if laid:
            drawn = min(self.bag, RACK_SIZE - self.racks[player] + laid)
            self.racks[player] += drawn - laid
            self.bag -= drawn
