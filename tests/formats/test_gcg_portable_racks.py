"""MAGPIE needs a rack that can have been held on every turn, and the tiles of every swap."""

from dataclasses import replace

import pytest

from tests.formats.endings import ENDINGS
from tests.formats.records import HEADER
from tilehouse.formats.gcg import load_gcg, portable, read_gcg, write_gcg
from tilehouse.formats.gcg.audit import warnings_of

OPENING = f"{HEADER}>ana: AEGJOST 8H JOG +22 22\n"
GIVES = "\n#note The record gives this rack as"
UNNAMED = "\n#note This was a swap of 2, whose tiles the record does not name."


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        (">ben: AEGINRSU I7 G.RE +8 8", f">ben: GRE I7 G.RE +8 8{GIVES} AEGINRSU."),
        (">ben: ABC I7 G.RE +8 8", f">ben: GRE I7 G.RE +8 8{GIVES} ABC."),
        (">ben: EGRZZ I7 G.RE +8 8", f">ben: GRE I7 G.RE +8 8{GIVES} EGRZZ."),
        (">ben: I7 G.Re +7 7", ">ben: GR? I7 G.Re +7 7"),
        (">ben: -AE +0 0", ">ben: AE -AE +0 0"),
        (">ben: - +0 0", f">ben: ? - +0 0{GIVES} unknown."),
        (">ben: IIU -3 +0 0", ">ben: IIU -IIU +0 0"),
        (">ben: IIU -2 +0 0", f">ben: IIU - +0 0{UNNAMED}"),
        (">ana: -- -22 0", ">ana: AEGJOST -- -22 0"),
        (">ana: JJ (challenge) +5 27", ">ana:  (challenge) +5 27"),
        (">ana: AEINRST (challenge) +5 27", ">ana: AEINRST (challenge) +5 27"),
        ("#rack2 AEGINRSU", ""),
        ("#rack2 AEGINRS", "#rack2 AEGINRS"),
    ],
)
def test_each_rack_is_made_possible(written, mended):
    text = write_gcg(portable(read_gcg(f"{OPENING}{written}\n")))
    assert text.partition("+22 22\n")[2].rstrip() == mended
    assert warnings_of(read_gcg(text)) == ()
    assert write_gcg(portable(read_gcg(text))) == text


def test_a_part_rack_does_not_seem_to_go_out():
    record = ENDINGS["going out"](0).record()
    entries = (replace(e, rack=e.used) if e.play else e for e in record.entries)
    mended, whole = portable(replace(record, entries=tuple(entries))), portable(record)
    assert len(whole.moves[-2].entry.rack) > len(whole.moves[-2].laid)
    assert mended.moves[-2] == whole.moves[-2]


def test_real_records_keep_their_plays_and_get_racks(shared):
    for path in (*shared.glob("gcg/*.gcg"), *shared.glob("inputs/*.gcg")):
        record = load_gcg(path)
        again = read_gcg(write_gcg(portable(record)))
        assert again.totals == record.totals, path
        assert [e.play for e in again.entries if e.play] == [
            e.play for e in record.entries if e.play
        ]
        assert all(move.entry.rack for move in again.moves), path
        assert not [w for w in warnings_of(again) if w.code.endswith("_rack")], path
