import json
import shutil
from dataclasses import asdict, replace
from threading import Event

import pytest

from tests.formats.records import CLUB_NIGHT, HEADER
from tests.games.scrabble import random_games
from tests.review.scrabble.games import WORDS, played, reviewed
from tests.site.forking import ROOT
from tilehouse.engine.moves.search import engine_for
from tilehouse.errors import InputError, Refusal
from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.gcg import load_gcg, read_gcg, record_of, transcribe
from tilehouse.games.scrabble.actions import PlaceTiles, SkipTurn, SwapTiles
from tilehouse.games.scrabble.board import Placement
from tilehouse.review.scrabble.daily_puzzle import CLEAR_MARGIN, find_puzzle
from tilehouse.review.scrabble.deepening import deepen
from tilehouse.review.scrabble.game import quick_review
from tilehouse.review.scrabble.habits import habits_of, regular_player
from tilehouse.review.scrabble.retry import retry_turn
from tilehouse.review.scrabble.summary import missed_a_bingo
from tilehouse.review.scrabble.wording import explanation
from tilehouse.words.store import load_words
from tilehouse.words.wordlist import WordList


def test_the_summary_follows_from_the_turns():
    review = reviewed(0)
    for seat, player in enumerate(review.players):
        own = [turn for turn in review.turns if turn.player == seat]
        assert player.turns_judged == len(own)
        assert player.cost == pytest.approx(sum(turn.cost for turn in own), abs=0.1)
        assert player.luck == pytest.approx(sum(turn.luck for turn in own), abs=0.1)
        assert len(player.costliest) == 3
        assert max(own, key=lambda turn: turn.cost).number in player.costliest
        assert player.words_to_learn
        assert all(word in WORDS and not WORDS.is_everyday(word) for word in player.words_to_learn)
    assert all(sum(turn.chances) == pytest.approx(1, abs=0.002) for turn in review.turns)
    totals = [player.total for player in review.players]
    assert review.turns[-1].chances[totals.index(max(totals))] == 1
    json.dumps(asdict(review))


def test_the_stronger_player_is_the_more_accurate():
    record = read_gcg(played(1, ("beginner", "expert")))
    weak, strong = quick_review(transcribe(record), WORDS).players
    assert weak.accuracy < 60 < 85 < strong.accuracy


def test_luck_is_the_rack_against_the_usual_draw():
    def luck(rack):
        return (
            quick_review(transcribe(read_gcg(f"{HEADER}>ana: {rack} - +0 0")), WORDS)
            .players[0]
            .luck
        )

    assert luck("IIUUVVW") < -15 < 15 < luck("?AEINST")


def test_a_turn_without_its_rack_is_marked_and_counts_for_nothing():
    review = quick_review(transcribe(read_gcg(CLUB_NIGHT.replace("EGIRRUV", "EGR"))), WORDS)
    turn = review.turns[1]
    assert (turn.verdict, turn.best, turn.played.equity, turn.luck) == ("unknown", (), None, None)
    assert (turn.played.notation, turn.rack) == ("H7 G(O)RE", ("E", "G", "R"))
    assert review.players[1].turns_judged == 2
    assert review.turns[3].withdrawn
    assert review.turns[3].luck is None
    with pytest.raises(Refusal, match="lacks this turn's rack"):
        retry_turn(turn, SkipTurn(), WORDS)


def test_a_pass_after_the_last_tile_is_not_a_turn():
    lines = played(0).splitlines()
    last = max(i for i, line in enumerate(lines) if "(" not in line and line.startswith(">"))
    other = lines[last - 1].split()
    lines.insert(last + 1, f"{other[0]} - +0 {other[-1]}")
    assert len(quick_review(transcribe(read_gcg("\n".join(lines))), WORDS).turns) == len(
        reviewed(0).turns
    )


def test_no_offensive_word_is_suggested():
    word = next(
        word for word in WORDS if len(set(word)) == len(word) == 7 and WORDS.is_offensive(word)
    )
    (turn,) = quick_review(transcribe(read_gcg(f"{HEADER}>ana: {word} - +0 0")), WORDS).turns
    assert not any(WORDS.is_offensive(each) for move in turn.best for each in move.words)


def test_a_list_of_another_language_is_refused():
    with pytest.raises(InputError, match="language 'en'"):
        quick_review(transcribe(read_gcg(CLUB_NIGHT)), load_words(None, language="es"))


@pytest.mark.parametrize("seed", [0, 1, 4, 6, 8])
def test_any_game_that_the_rules_allow_can_be_reviewed(seed):
    events, states = random_games.random_game(seed)
    record = record_of(events, "ABCD"[: len(states[0].seats)])
    words = WordList.from_words(["AT", "TO", "LA", "ES"], record.tile_set.language)
    review = quick_review(transcribe(record), words)
    for turn, _ in deepen(review, words, seconds=0):
        assert sum(turn.chances) == pytest.approx(1, abs=0.003)
    assert tuple(player.total for player in review.players) == record.totals


def test_real_records_can_be_reviewed(shared):
    # benchmarks/review.py goes through them all.
    for path in sorted((shared / "gcg").glob("*.gcg"))[::10]:
        record = load_gcg(path)
        review = quick_review(transcribe(record), WORDS)
        plays = [turn.played.play for turn in review.turns if turn.played.play]
        assert plays == [entry.play for entry in record.entries if entry.play], path.name


def test_a_deep_review_comes_turn_by_turn():
    quick = reviewed(0)
    steps = list(deepen(quick, WORDS, seconds=0.3))
    assert [turn.number for turn, _ in steps] == [
        t.number for t in quick.turns if t.depth == "quick"
    ]
    assert steps[0][1].turns == (steps[0][0], *quick.turns[1:])
    deep = steps[-1][1]
    assert "quick" not in {turn.depth for turn in deep.turns}
    assert [turn.played.play for turn in deep.turns] == [turn.played.play for turn in quick.turns]
    assert [player.luck for player in deep.players] == [player.luck for player in quick.players]


def test_a_deep_review_stops_when_told():
    stop = Event()
    steps = deepen(reviewed(0), WORDS, seconds=0.3, stop=stop)
    next(steps)
    stop.set()
    assert list(steps) == []


@pytest.mark.parametrize("deep", [False, True])
def test_a_retry_agrees_with_the_review(deep):
    review = reviewed(0)
    turn = next(turn for turn in review.turns if turn.bag_size and missed_a_bingo(turn))
    if deep:
        turn, _ = next(
            deepen(replace(review, turns=(replace(turn, number=0),)), WORDS, seconds=0.1)
        )
    assert retry_turn(turn, PlaceTiles(turn.best[0].play.placements), WORDS).verdict == "best"
    assert retry_turn(turn, PlaceTiles(turn.played.play.placements), WORDS) == turn


def test_a_retry_is_held_to_the_rules():
    turn = quick_review(transcribe(read_gcg(CLUB_NIGHT)), WORDS).turns[0]
    assert retry_turn(turn, SwapTiles(("J",)), WORDS).played.notation == "-J"
    with pytest.raises(Refusal, match="Not in the word list: JG"):
        retry_turn(turn, PlaceTiles((Placement(7, 7, "J"), Placement(7, 8, "G"))), WORDS)
    with pytest.raises(Refusal, match="lacks Q"):
        retry_turn(turn, SwapTiles(("Q",)), WORDS)


def test_habits_add_up_over_games():
    reviews = [reviewed(seed) for seed in range(3)]
    habits = habits_of("ann", reviews, WORDS)
    assert (habits.name, habits.games, regular_player(reviews)) == ("Ann", 3, "Ann")
    assert habits.wins + habits_of("Ben", reviews, WORDS).wins == 3
    assert habits.missed_bingos == sum(review.players[0].missed_bingos for review in reviews) > 0
    assert [leak.cost for leak in habits.leaks] == sorted(
        (x.cost for x in habits.leaks), reverse=True
    )
    assert regular_player(reviews[:1]) is None
    with pytest.raises(InputError, match="named 'Zed'"):
        habits_of("Zed", reviews, WORDS)


@pytest.mark.parametrize("seed", ["2030-01-01", 1, 2, 3])
def test_a_puzzle_has_one_clearly_best_everyday_play(seed):
    puzzle = find_puzzle(WORDS, seed)
    position, answer = read_cgp(puzzle.cgp), puzzle.best[0]
    first, *rest = engine_for(WORDS, position.tile_set).plays(position, 30)
    assert first.play == answer.play
    assert all(first.equity - other.equity >= CLEAR_MARGIN for other in rest)
    assert answer.everyday
    lines = [
        "".join(t or " " for t in line)
        for line in (*position.board.rows, *zip(*position.board.rows, strict=True))
    ]
    assert not any(map(WORDS.is_offensive, (*" ".join(lines).split(), *answer.words)))
    assert retry_turn(puzzle, PlaceTiles(answer.play.placements), WORDS).verdict == "best"
    assert retry_turn(puzzle, PlaceTiles(rest[0].play.placements), WORDS).verdict != "best"
    assert find_puzzle(WORDS, seed) == puzzle


def test_a_tiny_list_makes_no_puzzle():
    with pytest.raises(InputError, match="too few words"):
        find_puzzle(WordList.from_words(["AT"]), 0)


def test_a_bingo_is_a_whole_rack_of_the_variant(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHOUSE_HOME", str(shutil.copytree(ROOT / "tests/home", tmp_path / "h")))
    turns = ">ana: AEHRT 5D AT +4 4\n>ben: AERSS E4 S.ARES +31 31"
    header = "#board-layout small\n#player1 ana Ana\n#player2 ben Ben\n"
    game = transcribe(read_gcg(header + turns))
    review = quick_review(game, WordList.from_words(["AT", "HEART", "STARES"]))
    assert [(each.bingos, each.missed_bingos) for each in review.players] == [(0, 1), (1, 0)]
    assert "uses all five tiles" in explanation(review.turns[0])
