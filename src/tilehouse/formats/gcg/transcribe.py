"""A GCG record as a transcript, which is what a review reads."""

from tilehouse.formats.gcg.audit import warnings_of
from tilehouse.formats.gcg.record import LOST_TURN, Record
from tilehouse.formats.gcg.turns import RecordedTurn, turns_of
from tilehouse.formats.transcript import Transcript, Turn


def transcribe(record: Record) -> Transcript:
    return Transcript(
        variant=record.variant,
        lexicon=record.lexicon,
        names=record.names,
        totals=record.totals,
        turns=tuple(map(_turn, turns_of(record)[0])),
        finished=record.is_finished,
        winners=record.winners,
        title=record.title,
        warnings=warnings_of(record),
    )


def _turn(recorded: RecordedTurn) -> Turn:
    entry, note = recorded.entry, recorded.note
    failed_challenge = entry.kind == "skip" and note.startswith(LOST_TURN)
    return Turn(
        start=recorded.moment,
        play=entry.play,
        points=entry.points,
        swapped=entry.tiles,
        withdrawn=recorded.withdrawn,
        failed_challenge=failed_challenge,
        note=note.removeprefix(LOST_TURN).lstrip() if failed_challenge else note,
        unnamed_swap=0 if entry.tiles else entry.swapped,
        written_rack=entry.rack,
    )
