from dataclasses import replace

import pytest

from tests.formats.endings import ENDINGS
from tests.games.scrabble.random_games import SEEDS, random_game
from tilehouse.formats.gcg import read_gcg, record_of, transcribe, write_gcg
from tilehouse.formats.transcript import Written, transcribe_events
from tilehouse.games.scrabble.events import Left


def assert_same_as_through_a_file(events, names):
    """Stored reviews were numbered by way of the record, so the two must count turns alike."""
    direct = transcribe_events(events, names)
    filed = transcribe(read_gcg(write_gcg(record_of(events, names))))
    filed = replace(filed, turns=tuple(replace(turn, written=Written()) for turn in filed.turns))
    if len(names) > 2 and any(isinstance(event, Left) for event in events):
        # A file shows that a player has left only once they are passed over.
        direct, filed = (
            replace(each, turns=[replace(t, start=t.start.player) for t in each.turns], warnings=())
            for each in (direct, filed)
        )
    assert direct == filed


@pytest.mark.parametrize("seed", SEEDS)
def test_events_and_their_file_give_the_same_turns(seed):
    events, states = random_game(seed)
    assert_same_as_through_a_file(events, "ABCD"[: len(states[0].seats)])


@pytest.mark.parametrize("ending", [name for name in ENDINGS if "called off" not in name])
def test_they_agree_on_every_ending(ending):
    game = ENDINGS[ending](0)
    assert_same_as_through_a_file(game.events, game.names)


def test_a_failed_challenge_is_a_fact_and_not_a_note():
    games = (transcribe_events(random_game(seed)[0], "ABCD") for seed in SEEDS)
    lost = [turn for game in games for turn in game.turns if turn.failed_challenge]
    assert {(turn.play, turn.swapped, turn.note) for turn in lost} == {(None, (), "")}
