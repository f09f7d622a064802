"""Reads the event lines of a GCG file, keeping the board that they are written against."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from tilehouse.errors import Refusal
from tilehouse.formats.gcg.record import Entry, Player
from tilehouse.formats.notation import excerpt, quoted, read_play, read_rack
from tilehouse.games.scrabble.board import RACK_SIZE, THROUGH, Board, Play
from tilehouse.games.tiles import BLANK, TileSet, as_held

_EVENT = re.compile(
    r"(?:(?P<rack>[^\s0-9(-][^\s0-9]*) )?"
    r"(?:(?P<play>(?:[0-9]+[A-Za-z]|[A-Za-z][0-9]+) \S+)|-(?P<dashed>\S*)|\((?P<enclosed>\S*)\))"
    r" (?P<sign>\+?-?)(?P<points>[0-9]{1,6}) (?P<total>-?[0-9]{1,6})(?: .*)?"
)


class EventReader:
    """With `case_is_lost`, the file is all in one letter case, which hides its blanks."""

    def __init__(self, players: Sequence[Player], tile_set: TileSet, case_is_lost: bool) -> None:
        self._nicks = [player.nick for player in players]
        self._tile_set = tile_set
        self._case_is_lost = case_is_lost
        self._board = Board.empty()
        self._last_turn: Entry | None = None

    def read(self, text: str) -> Entry:
        player, rest = self._split_nick(text.lstrip())
        found = _EVENT.fullmatch(rest)
        if not found:
            raise Refusal(
                "gcg_event",
                f"Cannot read the event {quoted(rest)}: "
                "it needs a move, a score and a total, as in AEGJOST 8G JOG +22 22.",
            )
        negative = "-" in found["sign"]
        entry = Entry(
            kind="skip",
            player=player,
            rack=self.read_rack(found["rack"] or ""),
            points=-int(found["points"]) if negative else int(found["points"]),
            total=int(found["total"]),
        )
        if found["enclosed"] is not None:
            return self._adjustment(entry, found["enclosed"], negative)
        if found["play"]:
            self._last_turn = self._play(entry, found["play"])
        elif found["dashed"] == "-":
            self._last_turn = self._withdrawal(entry)
        else:
            self._last_turn = self._swap_or_skip(entry, found["dashed"])
        return self._last_turn

    def read_rack(self, text: str) -> tuple[str, ...]:
        rack = () if text.upper() == "UNKNOWN" else read_rack(text, self._tile_set)
        if len(rack) > RACK_SIZE:
            message = f"The rack {quoted(text)} has more than {RACK_SIZE} tiles."
            raise Refusal("rack_too_long", message, rack=excerpt(text), most=RACK_SIZE)
        return rack

    def _split_nick(self, text: str) -> tuple[int, str]:
        """A nickname may itself hold a colon, so the longest that fits is meant."""
        for fold in (str, str.lower):
            fitting = [n for n in self._nicks if fold(text[: len(n) + 1]) == f"{fold(n)}:"]
            if fitting:
                nick = max(fitting, key=len)
                return self._nicks.index(nick), text[len(nick) + 1 :].strip()
        written = text.partition(":")[0]
        message = f"{quoted(written)} is not a player of this game."
        raise Refusal("gcg_unknown_player", message, written=excerpt(written))

    def _adjustment(self, entry: Entry, enclosed: str, negative: bool) -> Entry:
        if enclosed.lower() == "challenge":
            return replace(entry, kind="bonus")
        # Leftover tiles can spell TIME too, but they are never a loss of whole tens.
        is_penalty = negative and entry.points % 10 == 0
        if enclosed.lower() == "time" and (is_penalty or not enclosed.isupper()):
            return replace(entry, kind="time")
        tiles = read_rack(enclosed, self._tile_set)
        return replace(entry, kind="rack_loss" if negative else "rack_gain", tiles=tiles)

    def _swap_or_skip(self, entry: Entry, dashed: str) -> Entry:
        if dashed in ("", "0"):
            return entry
        if re.fullmatch("[0-9]+", dashed):
            if len(dashed) > 1 or int(dashed) > RACK_SIZE:
                message = f"A swap returns at most {RACK_SIZE} tiles."
                raise Refusal("gcg_swap_size", message, most=RACK_SIZE)
            return replace(entry, kind="swap", swapped=int(dashed))
        tiles = self.read_rack(dashed)
        if not tiles:
            raise Refusal("gcg_swap_tiles", "A swap must name its tiles, or give their number.")
        return replace(entry, kind="swap", tiles=tiles, swapped=len(tiles))

    def _withdrawal(self, entry: Entry) -> Entry:
        last = self._last_turn
        if last is None or last.play is None or last.player != entry.player:
            message = "A withdrawal (--) must follow a play by the same player."
            raise Refusal("gcg_withdrawal", message)
        self._board = self._board.without_play(last.play)
        return replace(entry, kind="withdrawal", points=entry.points or -last.points)

    def _play(self, entry: Entry, text: str) -> Entry:
        play = read_play(text.upper() if self._case_is_lost else text, self._board, self._tile_set)
        if self._case_is_lost:
            play = self._with_blanks_restored(play, entry)
        self._board = self._board.with_play(play)
        if sum(tile.islower() for tile in self._board.tiles) > self._blanks_in_set:
            raise Refusal(
                "gcg_blanks",
                f"This makes more than {self._blanks_in_set} blanks on the board. "
                "A letter in lower case is a blank.",
                most=self._blanks_in_set,
            )
        return replace(entry, kind="play", play=play)

    @property
    def _blanks_in_set(self) -> int:
        return sum(kind.count for kind in self._tile_set.kinds if kind.tile == BLANK)

    def _with_blanks_restored(self, play: Play, entry: Entry) -> Play:
        """The one choice of blanks that fits the rack and the written score."""
        new = [offset for offset, tile in enumerate(play.tiles) if tile != THROUGH]
        most = entry.rack.count(BLANK) if entry.rack else self._blanks_in_set
        choices = (chosen for count in range(most + 1) for chosen in combinations(new, count))
        readings = (_with_blanks(play, chosen) for chosen in choices)
        fitting = [
            reading
            for reading in readings
            if self._board.score(reading, self._tile_set) == entry.points
            and (not entry.rack or Counter(map(as_held, reading.new_tiles)) <= Counter(entry.rack))
        ]
        if len(fitting) == 1 or not most:
            return fitting[0] if fitting else play
        raise Refusal(
            "gcg_one_case",
            "The file is all in one letter case, so it does not show which tile is a blank. "
            "Write tiles in capitals and blanks in lower case.",
        )


def _with_blanks(play: Play, offsets: Sequence[int]) -> Play:
    tiles = (tile.lower() if offset in offsets else tile for offset, tile in enumerate(play.tiles))
    return replace(play, tiles=tuple(tiles))
