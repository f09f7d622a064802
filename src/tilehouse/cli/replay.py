"""`tilehouse replay`: score a game record again."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tilehouse.cli.common import (
    EncodingOption,
    JsonOption,
    LanguageOption,
    new_app,
    notify,
    print_json,
    print_table,
)
from tilehouse.cli.records import load_record
from tilehouse.formats.drawing import board_text
from tilehouse.formats.gcg import Record
from tilehouse.formats.gcg.audit import Mismatch, mismatches, warnings_of
from tilehouse.formats.gcg.entries import Entry
from tilehouse.formats.gcg.turns import turns_of
from tilehouse.formats.notation import spell_play
from tilehouse.games.scrabble.board import Board
from tilehouse.games.tiles import join_tiles, shipped_tile_set
from tilehouse.words.language import DEFAULT_LANGUAGE

app = new_app()

_WORDING = {
    "skip": "skip",
    "withdrawal": "challenged off",
    "bonus": "challenge bonus",
    "time": "time penalty",
    "rack_gain": "gains",
    "rack_loss": "loses",
    "swap": "swap",
}
_ENDINGS: dict[str | None, str] = {
    None: "the record stops before the end",
    "called_off": "the game was called off",
}


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE.gcg", help="A record, or - for stdin.")],
    language: LanguageOption = DEFAULT_LANGUAGE,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> int:
    """Score every play of a record from the board. The exit is 1 if it does not add up."""
    record = load_record(file, shipped_tile_set("scrabble", language), encoding)
    slips = mismatches(record)
    warnings = warnings_of(record)
    for warning in warnings:
        if warning.code not in ("wrong_score", "wrong_total"):
            notify(str(warning))
    if as_json:
        print_json(
            {
                "players": [player.nick for player in record.players],
                "names": record.names,
                "totals": record.totals,
                "plays": sum(entry.kind == "play" for entry in record.entries),
                "finished": record.is_finished,
                "ending": record.ending,
                "winners": [record.players[player].nick for player in record.winners],
                "mismatches": [asdict(slip) for slip in slips],
                "warnings": [asdict(warning) for warning in warnings],
            }
        )
    else:
        _print_game(record, slips)
    return 1 if slips else 0


def _print_game(record: Record, slips: list[Mismatch]) -> None:
    turns, end = turns_of(record)
    boards = {turn.written.line: turn.start.position.board for turn in turns}
    rows = (
        (
            record.players[entry.player].nick,
            join_tiles(entry.rack),
            _move(entry, boards.get(entry.line, end.position.board)),
            f"{entry.points:+}",
            entry.total,
        )
        for entry in record.entries
    )
    print_table(("Player", "Rack", "Move", "Score", "Total"), rows, left=3)
    print(f"\n{board_text(end.position.board)}\n")
    totals = ", ".join(f"{n} {total}" for n, total in zip(record.names, record.totals, strict=True))
    remarks = [f"{record.names[player]} {how}" for player, how in record.departures]
    if remark := _ENDINGS.get(record.ending):
        remarks.append(remark)
    print(f"{totals} ({'; '.join(remarks)})" if remarks else totals)
    for slip in slips:
        print(
            f"Line {slip.line}: {slip.player}'s {slip.what} is written as {slip.written}, "
            f"and should be {slip.computed}."
        )
    if not slips:
        print("Every score adds up.")


def _move(entry: Entry, board: Board) -> str:
    if entry.play:
        return spell_play(entry.play, board)
    return f"{_WORDING[entry.kind]} {join_tiles(entry.tiles) or entry.swapped or ''}"
