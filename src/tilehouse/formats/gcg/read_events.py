"""Reads the event lines of a GCG file, keeping the board that they are written against."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tilehouse.errors import Refusal
from tilehouse.formats.gcg.blanks import with_blanks_restored
from tilehouse.formats.gcg.lines import Item, at_line
from tilehouse.formats.gcg.record import Entry, EntryKind, Player
from tilehouse.formats.notation import excerpt, quoted, read_play, read_rack
from tilehouse.games.scrabble.board import RACK_SIZE, Board, Play
from tilehouse.games.tiles import BLANK, TileSet

# Cross words may trail the figures.
_EVENT = re.compile(
    r"(?:(?P<rack>[^\s0-9(-][^\s0-9]*+) )?"
    r"(?:(?P<play>(?:[0-9]++[A-Za-z]|[A-Za-z][0-9]++) \S++)"
    r"|-(?P<dashed>\S*+)|\((?P<enclosed>\S*)\))"
    r"(?: (?P<sign>\+?-?)(?P<points>[0-9]{1,6})"
    r"(?: (?P<total>-?[0-9]{1,6})(?: .*)?|(?: [^\W\d]\D*)?))?"
)
# What Quackle writes for a rack that it does not know.
_NO_RACK = ("", "_", "UNKNOWN")


class _Action(NamedTuple):
    kind: EntryKind
    points: int
    play: Play | None = None
    tiles: tuple[str, ...] = ()
    swapped: int = 0


class EventReader:
    """With `case_is_lost`, the file is all in one letter case, which hides its blanks."""

    def __init__(self, players: Sequence[Player], tile_set: TileSet, case_is_lost: bool) -> None:
        # A nickname may itself hold a colon, so the longest that fits is meant.
        nicks = sorted(enumerate(p.nick for p in players), key=lambda each: -len(each[1]))
        self._nicks = [(player, f"{nick}:", f"{nick.lower()}:") for player, nick in nicks]
        self._tile_set = tile_set
        self._blanks_in_set = sum(kind.count for kind in tile_set.kinds if kind.tile == BLANK)
        self._case_is_lost = case_is_lost
        self._board = self._board_before = Board.empty()
        self._blanks = 0
        self._totals = [0] * len(players)
        self._last_turn: Entry | None = None

    @property
    def next_player(self) -> int:
        return (self._last_turn.player + 1) % len(self._totals) if self._last_turn else 0

    def read(self, event: Item) -> Entry:
        try:
            return self._read(event)
        except Refusal as refusal:
            raise at_line(event.line, refusal) from None

    def read_rack(self, text: str) -> tuple[str, ...]:
        return () if text.upper() in _NO_RACK else read_rack(text, self._tile_set)

    def _read(self, event: Item) -> Entry:
        player, rest = self._split_nick(event.text.lstrip())
        found = _EVENT.fullmatch(rest)
        if not found or (found["points"] is None and found["dashed"] is None):
            raise Refusal(
                "gcg_event",
                f"Cannot read the event {quoted(rest)}: "
                "it needs a move and a score, as in AEGJOST 8G JOG +22 22.",
            )
        rack, total = self.read_rack(found["rack"] or ""), found["total"]
        negative = "-" in (found["sign"] or "")
        points = int(found["points"] or 0) * (-1 if negative else 1)
        if found["enclosed"] is not None:
            action = self._adjustment(found["enclosed"], points, negative)
        elif found["play"]:
            action = self._play(found["play"], rack, points)
        elif found["dashed"] == "-":
            action = self._withdrawal(player, points)
        else:
            # Such a turn scores nothing, so a lone figure without a sign is the total.
            if total is None and points and not found["sign"]:
                points, total = 0, points
            action = self._swap_or_skip(found["dashed"], points)
        self._totals[player] = self._totals[player] + action.points if total is None else int(total)
        entry = Entry(
            kind=action.kind,
            player=player,
            rack=rack,
            points=action.points,
            total=self._totals[player],
            play=action.play,
            tiles=action.tiles,
            swapped=action.swapped,
            notes=tuple(map("\n".join, filter(None, event.notes))),
            line=event.line,
        )
        if found["enclosed"] is None:
            self._last_turn = entry
        return entry

    def _split_nick(self, text: str) -> tuple[int, str]:
        for player, nick, _ in self._nicks:
            if text.startswith(nick):
                return player, text[len(nick) :].strip()
        for player, nick, folded in self._nicks:
            if text[: len(nick)].lower() == folded:
                return player, text[len(nick) :].strip()
        written = text.partition(":")[0]
        message = f"{quoted(written)} is not a player of this game."
        raise Refusal("gcg_unknown_player", message, written=excerpt(written))

    def _adjustment(self, enclosed: str, points: int, negative: bool) -> _Action:
        if enclosed.lower() == "challenge":
            return _Action("bonus", points)
        # Leftover tiles can spell TIME too, but they are never a loss of whole tens.
        is_penalty = negative and points % 10 == 0
        if enclosed.lower() == "time" and (is_penalty or not enclosed.isupper()):
            return _Action("time", points)
        tiles = read_rack(enclosed, self._tile_set)
        return _Action("rack_loss" if negative else "rack_gain", points, tiles=tiles)

    def _swap_or_skip(self, dashed: str, points: int) -> _Action:
        if dashed in ("", "0"):
            return _Action("skip", points)
        is_count = dashed.isascii() and dashed.isdigit()
        tiles = () if is_count else self.read_rack(dashed)
        count = int(dashed[:3]) if is_count else len(tiles)
        if count > RACK_SIZE or (is_count and len(dashed) > 1):
            raise Refusal(
                "gcg_swap_size", f"A swap returns at most {RACK_SIZE} tiles.", most=RACK_SIZE
            )
        if not count:
            raise Refusal("gcg_swap_tiles", "A swap must name its tiles, or give their number.")
        return _Action("swap", points, tiles=tiles, swapped=count)

    def _withdrawal(self, player: int, points: int) -> _Action:
        last = self._last_turn
        if last is None or last.play is None or last.player != player:
            message = "A withdrawal (--) must follow a play by the same player."
            raise Refusal("gcg_withdrawal", message)
        self._board = self._board_before
        self._blanks -= sum(map(str.islower, last.play.tiles))
        return _Action("withdrawal", points or -last.points)

    def _play(self, text: str, rack: tuple[str, ...], points: int) -> _Action:
        board, most = self._board, self._blanks_in_set
        play = read_play(text.upper() if self._case_is_lost else text, board, self._tile_set)
        if self._case_is_lost:
            play = with_blanks_restored(play, rack, points, board, self._tile_set, most)
        self._board_before, self._board = board, board.with_play(play)
        self._blanks += sum(map(str.islower, play.tiles))
        if self._blanks > most:
            raise Refusal(
                "gcg_blanks",
                f"This makes more than {most} blanks on the board. "
                "A letter in lower case is a blank.",
                most=most,
            )
        return _Action("play", points, play)
