import doctest
from xml.etree import ElementTree

import pytest

from tilehouse import InputError, dabble

TILES = "AT CAT DOGS HORSE PLANE?"


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(dabble) == (0, 2)


def test_laying_words_gives_a_new_rack():
    rack = dabble.Rack(TILES)
    laid = rack.lay("PLANEt", "ACT").lay("CAT")
    assert (rack.rows, laid.rows) == ((), ("CAT", "PLANEt"))
    assert (sorted(laid.unused), laid.unused_value) == (sorted("ATDOGSHORSE"), 48)
    assert "HORSE" in laid.find(5)
    assert laid.clear() == rack
    assert eval(repr(laid), vars(dabble)) == laid


def test_solving_keeps_the_words_that_are_laid():
    solved = dabble.Rack(TILES).lay("HORSE").solve()
    assert solved.complete
    assert solved.rows[3] == "HORSE"


def test_a_word_list_can_be_the_words_themselves():
    assert dabble.Rack(TILES, words=["at", "planes"]).solve().rows == ("AT", "PLANES")


def test_a_goal_chooses_among_solutions():
    rack = dabble.Rack(TILES, subject=["horse", "dogs"])
    assert {"HORSE", "DOGS"} <= set(rack.solve("bonus").rows)
    top = [max(map(rack.value, rack.solve(goal).rows)) for goal in ("bonus", "valuable")]
    assert top[0] < top[1]


def test_a_rack_draws_itself():
    rack = dabble.Rack("DON'T QZVV EEEE IIII UUU").lay("DON'T")
    assert str(rack).splitlines()[2:] == [
        "· · · ·",
        "D O N ' T     15",
        "· · · · · ·",
        "Unused: QZVVEEEEIIIIUUU",
    ]
    texts = [node.text for node in ElementTree.fromstring(rack.svg()) if node.text]
    assert "".join(text for text in texts if not text.isdigit()) == rack.tiles


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda rack: rack.lay("QUIZ"), "no Q tile"),
        (lambda rack: rack.lay("TCA"), "TCA is not in the word list"),
        (lambda rack: rack.lay("CAT", "DOG"), "no free row for DOG"),
        (lambda rack: rack.returning("ZZ"), "no Z tile"),
        (lambda rack: rack.find(7), "2 to 6 tiles"),
        (lambda rack: rack.value("C4T"), "'4' is not a tile"),
        (lambda rack: dabble.Rack("ABC"), "has 20 tiles"),
        (lambda rack: dabble.Game("keen"), "Give a list of players"),
        (lambda rack: rack.lay("dogs"), "lower-case letter is a blank"),
        (lambda rack: dabble.Game(["keen"]), "from 2 to 4 players, not 1"),
        (lambda rack: rack.lay(""), "2 to 6 tiles, and '' has 0"),
        (lambda rack: dabble.Game(["keen", "wizard"]), "no Dabble level"),
        (lambda rack: dabble.Game(["keen", lambda _: rack]).play(), "its own Rack"),
    ],
)
def test_mistakes_are_named(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake(dabble.Rack(TILES))


def test_the_most_familiar_words_are_found_first():
    rack = dabble.Rack("AT CAT DOGS HORSE PLANET", words=["AG", "AT", "OH", "OE"])
    assert rack.find(2)[0] == "AT"
    assert set(rack.find(2)[2:]) == {"AG", "OE"}


def test_a_seed_repeats_a_game_and_its_points_add_up():
    first, second = (dabble.Game(["casual", "keen"], seed=3, subject_words=True) for _ in range(2))
    winner = first.play()
    assert (second.play(), second.rounds) == (winner, first.rounds)
    points = [points for played in first.rounds for points in played.points]
    assert first.scores[winner] == sum(p.points for p in points if p.player == winner) >= 100
    with pytest.raises(InputError, match="over"):
        first.play_round()


def test_a_bot_keeps_its_words_and_chooses_what_to_return():
    seen = []

    def hoarder(rack):
        seen.append(rack)
        return (rack if rack.rows else rack.lay(rack.find(3)[0])).returning("")

    game = dabble.Game([hoarder, lambda rack: rack], seed=1)
    first, second = game.play_round(), game.play_round()
    assert seen[1] == first.racks[0] == second.racks[0]
    assert first.racks[1] != second.racks[1]


def test_the_solver_as_a_bot_beats_a_beginner():
    result = dabble.match(dabble.Rack.solve, "beginner", games=10, seed=1)
    assert result.wins[0] >= 9
    assert result.mean_scores[0] > result.mean_scores[1]
