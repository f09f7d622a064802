"""Each ending reads back as it was, from the true file and from the one for other programs.

`benchmarks/engine/magpie_records.py` gives the same games to MAGPIE itself.
"""

import re
from dataclasses import replace

import pytest

from tests.formats.endings import ENDINGS
from tests.formats.records import CLUB_NIGHT, HEADER
from tests.games.scrabble.random_games import SEEDS, random_game
from tilehouse.formats.gcg import portable, read_gcg, record_of, write_gcg
from tilehouse.formats.gcg.audit import warnings_of

OPENING = ">ana: AEGJNOT 8G JOG +22 22\n"


def written(kind, form=portable):
    return write_gcg(form(ENDINGS[kind](0).record()))


@pytest.mark.parametrize("kind", ENDINGS)
def test_an_ending_reads_back_with_its_result(kind):
    game = ENDINGS[kind](0)
    record = game.record()
    assert read_gcg(write_gcg(record).encode()) == record
    text = write_gcg(portable(record))
    again = read_gcg(text.encode())
    assert (again.ending, again.totals, again.winners) == game.result()
    assert (again.entries, warnings_of(again)) == (record.entries, ())
    assert write_gcg(portable(again)) == text

    names = re.findall(r"^#player. \S+ (.+)", text, re.MULTILINE)
    assert len(set(names)) == 2
    assert "#lexicon" not in text
    assert text.count("\n#rack") <= 1
    assert not re.search(r": \((challenge|time)\)", text)
    if record.ending == "went_out":
        ((tiles, points),) = re.findall(r"\(([^a-z]+?)\) ([+-]\d+)", text)
        (gain,) = (entry for entry in record.entries if entry.kind == "rack_gain")
        assert int(points) == 2 * record.tile_set.total(gain.tiles), tiles


def test_the_games_end_in_every_way():
    endings = {play(0).result()[0] for play in ENDINGS.values()}
    assert endings == {"went_out", "scoreless", "resigned", "forfeited", "called_off"}


def test_a_doubled_ending_says_what_was_true_and_keeps_the_spread():
    record = ENDINGS["overtime, going out"](0).record()
    doubled, (first, second) = portable(record), record.totals
    assert doubled.totals[0] - doubled.totals[1] == first - second
    assert doubled.totals != record.totals
    truth = f"#note The true result is {record.names[0]} {first}, {record.names[1]} {second}."
    assert truth in write_gcg(doubled)


@pytest.mark.parametrize(
    "kind", ["going out, doubled", "scoreless later", "a forfeit", "called off"]
)
def test_where_one_file_can_be_both_true_and_loadable_it_is(kind):
    assert written(kind) == written(kind, lambda record: record)


def test_a_game_that_ends_on_a_withdrawal_gets_a_skip_to_close_it():
    kinds = [entry.kind for entry in portable(ENDINGS["six plays withdrawn"](0).record()).entries]
    assert kinds == ["play", "withdrawal"] * 6 + ["skip", "rack_loss", "rack_loss"]


def test_no_skip_follows_the_last_tile():
    record = ENDINGS["an out-play challenged for the turn"](0).record()
    *before, out, gain, loss = record.entries
    assert (out.kind, out.notes) == ("play", ("This play was challenged, and stood.",))
    skip = replace(loss, kind="skip", tiles=(), points=0, total=loss.total - loss.points)
    as_others_write = replace(record, entries=(*before, out, skip, gain, loss))
    assert portable(as_others_write) == portable(record)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_game_by_our_rules_reads_back_with_its_winners(seed):
    events, states = random_game(seed)
    result, first = states[-1].result, events[0].first
    record = record_of(events, ["Ann", "Jo Ann", "A. Ann", "Ann"][: len(result.scores)])
    ranks = [score.rank for score in result.scores[first:] + result.scores[:first]]
    again = read_gcg(write_gcg(portable(record)))
    assert (again, again.ending) == (record, result.ending)
    assert again.winners == tuple(player for player, rank in enumerate(ranks) if rank == 1)


@pytest.mark.parametrize(
    ("description", "ending", "winners"),
    [
        ("Ana Peña resigned.", "resigned", (1,)),
        ("Ben Ode forfeited.", "forfeited", (0,)),
        ("Played the day that Ana Peña resigned.", None, ()),
    ],
)
def test_a_departure_is_read_as_the_first_release_wrote_it(description, ending, winners):
    racks = "#rack1 AEILNST\n#rack2 EGIRRUV\n"
    record = read_gcg(f"#description {description}\n#lexicon english\n{HEADER}{OPENING}{racks}")
    assert (record.ending, record.winners, record.lexicon) == (ending, winners, "english")
    assert [player.rack for player in record.players] == [tuple("AEILNST"), tuple("EGIRRUV")]
    assert read_gcg(write_gcg(record)) == record


def test_the_ending_survives_what_another_program_adds():
    added = "#description Saved again\n#lexicon CSW21\n#description"
    record = read_gcg(written("a forfeit").replace("#description", added))
    assert (record.ending, record.lexicon) == ("forfeited", "CSW21")
    assert record.description == "Saved again"


def test_a_published_word_list_keeps_its_pragma():
    record = read_gcg(f"#lexicon csw21\n#description A friendly\n{CLUB_NIGHT}")
    assert "#lexicon csw21\n" in write_gcg(record)
    assert "#lexicon CSW21\n" in write_gcg(portable(record))
    ours = replace(record, lexicon="club list")
    assert "#description A friendly | Word list: club list.\n" in write_gcg(ours)
    assert read_gcg(write_gcg(ours)) == ours


def test_no_text_passes_for_a_pragma_or_an_event_in_the_middle_of_a_line():
    record = read_gcg(f"{HEADER}{OPENING}#note A good #idea, or >ben: A - +0 0 #opening")
    assert portable(record).entries[0].note == "A good # idea, or > ben: A - +0 0 #opening"
