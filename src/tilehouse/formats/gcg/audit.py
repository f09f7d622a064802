"""Scores a record again from the board, which needs no word list."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Fact
from tilehouse.formats.gcg.record import Entry, Record
from tilehouse.formats.gcg.turns import turns_of
from tilehouse.formats.gcg.warnings import RecordWarning, WarningCode
from tilehouse.games.scrabble.board import Board
from tilehouse.games.tiles import join_tiles


@dataclass(frozen=True, slots=True)
class Mismatch:
    line: int
    player: str
    what: Literal["score", "total"]
    written: int
    computed: int


def mismatches(record: Record) -> list[Mismatch]:
    """Each slip is reported once, whether or not the later totals carry it along."""
    found = []
    earlier_totals = [{0} for _ in record.players]
    written_totals = [0] * len(record.players)
    for entry, points in zip(record.entries, _computed_points(record), strict=True):
        nick, earlier = record.players[entry.player].nick, earlier_totals[entry.player]
        if points != entry.points:
            found.append(Mismatch(entry.line, nick, "score", entry.points, points))
        earlier_totals[entry.player] = {entry.total}
        if not {entry.total - entry.points, entry.total - points} & earlier:
            total = written_totals[entry.player] + entry.points
            found.append(Mismatch(entry.line, nick, "total", entry.total, total))
            earlier_totals[entry.player].add(total)
        written_totals[entry.player] = entry.total
    return found


def warnings_of(record: Record) -> tuple[RecordWarning, ...]:
    """In the order of their lines."""
    turns, _ = turns_of(record)
    starts = [turn.entry.line for turn in turns]
    nicks = dict(zip((player.nick for player in record.players), record.names, strict=True))
    found = []

    def warn(code: WarningCode, line: int, **facts: Fact) -> None:
        turn = bisect_right(starts, line) - 1
        turn_or_none = turn if turn >= 0 else None
        found.append(RecordWarning(code=code, line=line, turn=turn_or_none, facts=facts))

    for slip in mismatches(record):
        code: WarningCode = "wrong_score" if slip.what == "score" else "wrong_total"
        warn(code, slip.line, name=nicks[slip.player], written=slip.written, computed=slip.computed)
    last_player = None
    for turn in turns:
        entry, name = turn.entry, record.names[turn.entry.player]
        if entry.player == last_player:
            warn("two_turns", entry.line, name=name)
        if not Counter(entry.rack) <= Counter(turn.moment.position.rack):
            warn("impossible_rack", entry.line, name=name, rack=join_tiles(entry.rack))
        last_player = entry.player
    return tuple(sorted(found, key=lambda warning: warning.line))


def _computed_points(record: Record) -> Iterator[int]:
    board, tile_set = Board.empty(), record.tile_set
    last_play: Entry | None = None
    for entry in record.entries:
        if entry.play:
            yield board.score(entry.play, tile_set)
            board, last_play = board.with_play(entry.play), entry
        elif entry.kind == "withdrawal":
            assert last_play is not None
            assert last_play.play is not None
            yield -last_play.points
            board = board.without_play(last_play.play)
        elif entry.kind == "rack_gain":
            value = tile_set.total(entry.tiles)
            others_lose = any(other.kind == "rack_loss" for other in record.entries)
            yield value if others_lose or entry.points == value else 2 * value
        elif entry.kind == "rack_loss":
            yield -tile_set.total(entry.tiles)
        else:
            yield entry.points if entry.kind in ("bonus", "time") else 0
