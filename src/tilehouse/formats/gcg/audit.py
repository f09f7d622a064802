"""Scores a record again from the board, which needs no word list, and finds its faults."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from operator import attrgetter, itemgetter

from tilehouse.errors import Fact
from tilehouse.formats.gcg.counting import TileCount
from tilehouse.formats.gcg.record import Record
from tilehouse.formats.warnings import RecordWarning, WarningCode
from tilehouse.games.scrabble.board import Board
from tilehouse.games.tiles import join_tiles

# Quackle gives this challenge bonus a line, and adds any other to the play's score.
_UNFOLDED_BONUS = 5

# A warning's code, line, player and facts.
_Finding = tuple[WarningCode, int, int, dict[str, Fact]]


@dataclass(frozen=True, slots=True)
class Mismatch:
    line: int
    player: str
    what: str
    written: Fact
    computed: Fact


def mismatches(record: Record) -> list[Mismatch]:
    """Each wrong "score" or "total", once, whether or not the later totals carry it along."""
    return [
        Mismatch(line, record.players[player].nick, code.removeprefix("wrong_"), **facts)
        for code, line, player, facts in _of_scores(record)
        if code != "folded_bonus"
    ]


def warnings_of(record: Record) -> tuple[RecordWarning, ...]:
    """What is wrong with the record's scores, racks and turns, in the order of the lines."""
    starts, findings = _of_turns(record)
    last_racks = {player.rack_line for player in record.players if player.rack_line}
    names, warnings = record.names, []
    for code, line, player, facts in sorted([*_of_scores(record), *findings], key=itemgetter(1)):
        begun = 0 if line in last_racks else bisect_right(starts, line)
        turn, facts = begun - 1 if begun else None, {"name": names[player], **facts}
        warnings.append(RecordWarning(code=code, line=line, turn=turn, facts=facts))
    return tuple(warnings)


def _of_turns(record: Record) -> tuple[list[int], list[_Finding]]:
    """The line on which each turn starts, and the faults in the turns and their racks."""
    count, most = TileCount(len(record.players), record.variant), record.variant.layout.rack_size
    starts, last_player = [], None
    findings: list[_Finding] = []
    for entry in map(attrgetter("entry"), count.follow(record.moves)):
        if count.is_turn(entry.kind):
            starts.append(entry.line)
            if entry.player == last_player:
                findings.append(("two_turns", entry.line, entry.player, {}))
            if entry.rack and not count.could_hold(entry.rack, entry.used):
                findings.append(_of_rack(entry.rack, entry.line, entry.player, most))
            last_player = entry.player
    for number, player in enumerate(record.players):
        is_doubted = number == count.next_player and not count.could_hold(player.rack, ())
        if len(player.rack) > most or (player.rack and is_doubted and not record.is_finished):
            findings.append(_of_rack(player.rack, player.rack_line, number, most))
    if count.gone_out is not None and not record.counts_leftovers and record.ending == "went_out":
        findings.append(("leftovers_not_counted", starts[-1], count.gone_out, {}))
    return starts, findings


def _of_rack(rack: tuple[str, ...], line: int, player: int, most: int) -> _Finding:
    if len(rack) > most:
        return "overfull_rack", line, player, {"rack": join_tiles(rack), "most": most}
    return "impossible_rack", line, player, {"rack": join_tiles(rack)}


def _of_scores(record: Record) -> Iterator[_Finding]:
    """Where a written figure is not the computed one."""
    # After a wrong total, a record may go on from the written one or from the right one.
    written_totals, right_totals = [0] * len(record.players), [0] * len(record.players)
    bonuses = {entry.points for entry in record.entries if entry.kind == "bonus"}
    next_kinds = [entry.kind for entry in record.entries[1:]]
    for entry, points, next_kind in zip_longest(record.entries, _points(record), next_kinds):
        earlier, right = (written_totals[entry.player], right_totals[entry.player]), entry.total
        adds_up = entry.total - entry.points in earlier
        if extra := entry.points - points:
            facts: dict[str, Fact] = {"written": entry.points, "computed": points}
            may_fold = adds_up and entry.play and next_kind not in ("withdrawal", "bonus")
            if may_fold and _could_be_folded(extra, bonuses):
                yield "folded_bonus", entry.line, entry.player, facts | {"bonus": extra}
            else:
                yield "wrong_score", entry.line, entry.player, facts
        if not adds_up and entry.total - points not in earlier:
            right = earlier[0] + entry.points
            facts = {"written": entry.total, "computed": right}
            yield "wrong_total", entry.line, entry.player, facts
        written_totals[entry.player], right_totals[entry.player] = entry.total, right


def _could_be_folded(extra: int, written_bonuses: set[int]) -> bool:
    """10 is one challenge. More is 5 for each word, in a game that is seen to have that rule."""
    if written_bonuses - {_UNFOLDED_BONUS}:
        return False
    return extra == 10 or (bool(written_bonuses) and extra in (15, 20))


def _points(record: Record) -> Iterator[int]:
    """What each entry should score."""
    board, tile_set, last_points = Board.empty(record.variant.layout), record.tile_set, 0
    others_lose = any(entry.kind == "rack_loss" for entry in record.entries)
    stands = (not move.withdrawn for move in record.moves if move.entry.play)
    for entry in record.entries:
        if entry.play:
            yield board.score(entry.play, tile_set)
            board = board.with_play(entry.play) if next(stands) else board
            last_points = entry.points
        elif entry.kind == "withdrawal":
            yield -last_points
        elif entry.kind == "rack_gain":
            value = tile_set.total(entry.tiles)
            yield value if others_lose or entry.points == value else 2 * value
        elif entry.kind == "rack_loss":
            yield -tile_set.total(entry.tiles)
        else:
            yield entry.points if entry.kind in ("bonus", "time") else 0
