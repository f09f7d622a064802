"""Scores a record again from the board, which needs no word list, and finds its faults."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Fact
from tilehouse.formats.gcg.record import Entry, Record
from tilehouse.formats.gcg.turns import RecordedTurn, turns_of
from tilehouse.formats.transcript import TurnStart
from tilehouse.formats.warnings import RecordWarning, WarningCode
from tilehouse.games.scrabble.board import RACK_SIZE, Board
from tilehouse.games.tiles import join_tiles

# Quackle gives this challenge bonus a line, and adds any other to the play's score.
_UNFOLDED_BONUS = 5

# A warning's code, line, player and facts.
_Finding = tuple[WarningCode, int, int, dict[str, Fact]]


@dataclass(frozen=True, slots=True)
class Mismatch:
    line: int
    player: str
    what: Literal["score", "total"]
    written: int
    computed: int


def mismatches(record: Record) -> list[Mismatch]:
    """Each slip is reported once, whether or not the later totals carry it along."""
    return [
        Mismatch(entry.line, record.players[entry.player].nick, what, written, computed)
        for entry, what, written, computed in _differences(record)
        if what != "bonus"
    ]


def warnings_of(record: Record) -> tuple[RecordWarning, ...]:
    """In the order of their lines."""
    turns, end = turns_of(record)
    starts, names = [turn.entry.line for turn in turns], record.names
    last_racks = {player.rack_line for player in record.players if player.rack_line}
    warnings = []
    for code, line, player, facts in (*_of_scores(record), *_of_turns(record, turns, end)):
        begun = 0 if line in last_racks else bisect_right(starts, line)
        turn, facts = begun - 1 if begun else None, {"name": names[player], **facts}
        warnings.append(RecordWarning(code=code, line=line, turn=turn, facts=facts))
    return tuple(sorted(warnings, key=lambda warning: warning.line))


def _of_scores(record: Record) -> Iterator[_Finding]:
    for entry, what, written, computed in _differences(record):
        facts: dict[str, Fact] = {"written": written, "computed": computed}
        if what == "bonus":
            yield "folded_bonus", entry.line, entry.player, {**facts, "bonus": written - computed}
        else:
            yield (
                "wrong_score" if what == "score" else "wrong_total",
                entry.line,
                entry.player,
                facts,
            )


def _of_turns(record: Record, turns: list[RecordedTurn], end: TurnStart) -> Iterator[_Finding]:
    last_player = None
    for turn in turns:
        entry = turn.entry
        if entry.player == last_player:
            yield "two_turns", entry.line, entry.player, {}
        if not turn.moment.rack_possible:
            yield _of_rack(entry.rack, entry.line, entry.player)
        last_player = entry.player
    for number, player in enumerate(record.players):
        is_doubted = number == end.player and not end.rack_possible and not record.is_finished
        if is_doubted or len(player.rack) > RACK_SIZE:
            yield _of_rack(player.rack, player.rack_line, number)
    if record.ending == "went_out" and record.gone_out is not None and not record.counts_leftovers:
        yield "leftovers_not_counted", turns[-1].entry.line, record.gone_out, {}


def _of_rack(rack: tuple[str, ...], line: int, player: int) -> _Finding:
    if len(rack) > RACK_SIZE:
        return "overfull_rack", line, player, {"rack": join_tiles(rack), "most": RACK_SIZE}
    return "impossible_rack", line, player, {"rack": join_tiles(rack)}


def _differences(
    record: Record,
) -> Iterator[tuple[Entry, Literal["score", "total", "bonus"], int, int]]:
    """Where a written figure is not the computed one, with both."""
    earlier_totals = [{0} for _ in record.players]
    written_totals = [0] * len(record.players)
    bonuses = {entry.points for entry in record.entries if entry.kind == "bonus"}
    next_kinds = [entry.kind for entry in record.entries[1:]]
    for index, (entry, points) in enumerate(_computed_points(record)):
        earlier = earlier_totals[entry.player]
        if points != entry.points:
            is_folded = (
                entry.kind == "play"
                and next_kinds[index : index + 1] not in (["withdrawal"], ["bonus"])
                and entry.total - entry.points in earlier
                and _could_be_folded(entry.points - points, bonuses)
            )
            yield entry, "bonus" if is_folded else "score", entry.points, points
        earlier_totals[entry.player] = {entry.total}
        if entry.total - entry.points not in earlier and entry.total - points not in earlier:
            total = written_totals[entry.player] + entry.points
            yield entry, "total", entry.total, total
            earlier_totals[entry.player].add(total)
        written_totals[entry.player] = entry.total


def _could_be_folded(extra: int, written_bonuses: set[int]) -> bool:
    """10 is one challenge. More is 5 for each word, in a game that is seen to have that rule."""
    if written_bonuses - {_UNFOLDED_BONUS}:
        return False
    return extra == 10 or (bool(written_bonuses) and extra in (15, 20))


def _computed_points(record: Record) -> Iterator[tuple[Entry, int]]:
    board = before = Board.empty()
    tile_set, last_points = record.tile_set, 0
    others_lose = any(entry.kind == "rack_loss" for entry in record.entries)
    for entry in record.entries:
        if entry.play:
            yield entry, board.score(entry.play, tile_set)
            before, board, last_points = board, board.with_play(entry.play), entry.points
        elif entry.kind == "withdrawal":
            yield entry, -last_points
            board = before
        elif entry.kind == "rack_gain":
            value = tile_set.total(entry.tiles)
            yield entry, value if others_lose or entry.points == value else 2 * value
        elif entry.kind == "rack_loss":
            yield entry, -tile_set.total(entry.tiles)
        else:
            yield entry, entry.points if entry.kind in ("bonus", "time") else 0
