"""What the worst GCG and CGP files cost, against ordinary ones of their size.

python -m benchmarks.worst_records

A record is read, scored again and checked, as an upload is. Then the dearest is given to
`tilehouse replay`, with all that the command costs. Needs Linux or macOS.
"""

import resource
import subprocess
import sys
from collections.abc import Iterable
from itertools import cycle, islice

from benchmarks.file_costs import compare, cost
from tests.formats.endings import ENDINGS
from tilehouse.formats.cgp import LONGEST_POSITION, read_cgp, write_cgp
from tilehouse.formats.gcg import read_gcg, write_gcg
from tilehouse.formats.gcg.audit import warnings_of
from tilehouse.formats.gcg.lines import LARGEST_FILE, LONGEST_LINE, MOST_EVENTS, MOST_LINES
from tilehouse.formats.gcg.turns import turns_of
from tilehouse.site.limits import RECORD_BYTES

PLAYERS = "#player1 a A\n#player2 b B\n"
PROSE = "I’d have played this sooner, but it opens the board for a bingo that I can’t block.\n"
RECORD = ENDINGS["going out"](0).record()


def marks(count: int) -> str:
    """In the order that takes longest to sort."""
    return "\u0301" * (count // 2) + "\u0316" * (count // 2)


def filled(start: str, lines: Iterable[str], size: int, encoding: str = "utf-8") -> bytes:
    """As many whole lines as fit."""
    pieces, room = [start], size - len(start.encode(encoding))
    for line in islice(lines, MOST_LINES - start.count("\n") - 1):
        if (room := room - len(line.encode(encoding))) < 0:
            break
        pieces.append(line)
    return "".join(pieces).encode(encoding)


def ordinary(size: int) -> bytes:
    """A whole game, with as much commentary as makes up the size."""
    return filled(write_gcg(RECORD) + "#note ", cycle([PROSE]), size)


def worst(size: int) -> dict[str, bytes]:
    def events(start: str, *lines: str) -> str:
        most = MOST_EVENTS - start.count("\n>")
        return filled(start, islice(cycle(lines), most), size - 20).decode()

    def with_notes(start: str, line: str, encoding: str = "utf-8") -> bytes:
        return filled(
            start + ("#NOTE\n" if start.isupper() else "#note\n"), cycle([line]), size, encoding
        )

    # Up to the play that goes out.
    game = write_gcg(RECORD).rsplit("\n>", 3)[0] + "\n"
    nicks = [player.nick for player in RECORD.players]
    beside = f"{PLAYERS}>a:8E AEIOURT 64\n"
    withdrawn = events(beside, ">b:9E EAOIRUT 1\n", ">b:--\n")
    one_case = events(beside.upper(), ">B:9E BCDFKQZ 133\n", ">B:--\n")
    share = min(LONGEST_LINE - 10, size // 5)
    short = "a" * max(1, size // MOST_LINES - 4)
    return {
        "combining marks": with_notes(PLAYERS + ">a:-\n", f"a{marks(share)}\n"),
        "short lines": with_notes(PLAYERS + ">a:-\n", f"é{short}\n"),
        "a note on each line": with_notes(PLAYERS + ">a:-\n", f"#note é{short[6:]}\n"),
        "control characters": with_notes(PLAYERS + ">a:-\n", "a\x01" * (share // 2) + "\n"),
        "undeclared Latin-1": with_notes(PLAYERS + ">a:-\n", "é" * 70 + "\n", "latin-1"),
        "skips": with_notes(events(PLAYERS, ">a:-\n"), PROSE),
        "skips in an endgame": with_notes(events(game, f">{nicks[0]}:-\n"), PROSE),
        "impossible racks": with_notes(events(PLAYERS, ">a:ZZ - 1 7\n"), PROSE),
        "plays withdrawn": with_notes(withdrawn, PROSE),
        "blanks in one letter case": with_notes(one_case, PROSE.upper()),
        "all at once": with_notes(withdrawn, f"é{marks(max(2, size // MOST_LINES // 2))}\n"),
    }


def check_record(data: bytes) -> object:
    return warnings_of(read_gcg(data))


def replay_seconds(data: bytes) -> float:
    """The least CPU of three runs."""

    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(3):
        command, start = [sys.executable, "-m", "tilehouse", "replay", "-", "--json"], so_far()
        ran = subprocess.run(command, input=data, capture_output=True, check=False)
        assert ran.stdout, ran.stderr
        times.append(so_far() - start)
    return min(times)


def records(size: int) -> bool:
    usual, files = ordinary(size), worst(size)
    is_cheap = compare("GCG", check_record, usual, files)
    dearest = max(files.values(), key=lambda data: cost(check_record, data, runs=1)[0])
    low, high = replay_seconds(usual), replay_seconds(dearest)
    print(f"  replay: {low * 1000:.0f} ms, and {high * 1000:.0f} ms at worst, {high / low:.2f}×")
    return is_cheap


def positions() -> bool:
    line = write_cgp(turns_of(RECORD)[0][-1].start.position)
    board, _, rest = line.partition(" ")

    def padded(start: str, piece: str) -> bytes:
        return (
            start + piece * ((LONGEST_POSITION - len(start.encode())) // len(piece.encode()))
        ).encode()

    def read(data: bytes) -> object:
        return [read_cgp(data.decode()) for _ in range(200)]

    racks = "/".join(["A" + marks(118)] * 4)
    rows = "/".join(["[A]0" * 15] * 15)
    return compare(
        "CGP, 200 times",
        read,
        padded(f"{line} lex NWL23; gid ", "a"),
        {
            "empty operations": padded(f"{line} ", "; "),
            "known operations": padded(f"{line} ", "l1 a;"),
            "marks in an operation": padded(f"{line} gid a", marks(800)),
            "marks in racks": padded(f"{board} {racks} 0/0/0/0 0 ", "a"),
            "a full board, in brackets": padded(f"{rows} {rest} ld spanish; ", "a"),
            "scores": padded(f"{board} A/ {'0/' * 59}0 0 ", "a"),
        },
    )


def main() -> None:
    sizes = (len(write_gcg(RECORD).encode()) + 1000, RECORD_BYTES, LARGEST_FILE)
    results = [records(size) for size in sizes]
    sys.exit(0 if all([*results, positions()]) else 1)


if __name__ == "__main__":
    main()
