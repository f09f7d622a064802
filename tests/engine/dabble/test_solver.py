import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from tests.engine.made_up import MANY_LETTERS
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import DabbleSolver, solver_for
from tilehouse.errors import InputError
from tilehouse.games.tiles import TileKind, TileSet, as_held, shipped_tile_set, split_tiles
from tilehouse.words.language import language_for
from tilehouse.words.store import load_words
from tilehouse.words.vocabulary import vocabulary_of
from tilehouse.words.wordlist import WordList

ENGLISH = shipped_tile_set("dabble", "en")
SPANISH = shipped_tile_set("dabble", "es")
FIVE = ["AT", "DOG", "FISH", "HORSE", "RABBIT"]
# Few kinds of tile, so that made-up words compete for them.
SMALL = TileSet(
    "small",
    "es",
    tuple(
        TileKind(*kind)
        for kind in [
            ("?", 3, 0),
            ("'", 2, 0),
            ("A", 8, 3),
            ("L", 5, 4),
            ("LL", 2, 24),
            ("Ñ", 2, 21),
            ("O", 7, 2),
            ("R", 5, 6),
            ("RR", 2, 17),
        ]
    ),
)


def solver_of(words, tile_set=ENGLISH):
    return DabbleSolver(WordList.from_words(words, tile_set.language), tile_set)


def texts(solution):
    return ["".join(row) for row in solution.rows]


def spellings(word):
    if not word:
        yield ()
    for tile in (*SMALL.letters, "'"):
        if word.startswith(tile):
            yield from ((tile, *rest) for rest in spellings(word[len(tile) :]))


def with_blanks(spelling, blanks):
    places = [at for at, tile in enumerate(spelling) if tile != "'"]
    for count in range(blanks + 1):
        for chosen in combinations(places, count):
            yield tuple(tile.lower() if at in chosen else tile for at, tile in enumerate(spelling))


def merit(row, goal, subject, kept):
    word, value = "".join(row).upper(), SMALL.total(row)
    bonus = value * (2 * ("'" in word) + (word in subject))
    return {"words": 0, "valuable": value, "bonus": bonus}[goal], (word, len(row)) in kept


def brute_force(words, tiles, goal, subject, kept):
    """The best (complete, -unused value, goal, rows kept) over every way to fill the rows."""
    rows = defaultdict(list)
    for spelling in (spelling for word in words for spelling in spellings(word)):
        for row in with_blanks(spelling, tiles.count("?")):
            rows[len(row)].append((row, Counter(map(as_held, row))))

    @cache
    def outcomes(left, length):
        if length > 6:
            return {(True, -sum(5 if t == "'" else SMALL.value(t) for t in left), 0, 0)}
        found = {(False, *rest) for _, *rest in outcomes(left, length + 1)}
        held = Counter(left)
        for row, cost in rows[length]:
            if all(held[tile] >= count for tile, count in cost.items()):
                points, is_kept = merit(row, goal, subject, kept)
                after = tuple(sorted((held - cost).elements()))
                for complete, unused, total, keeps in outcomes(after, length + 1):
                    total = max(total, points) if goal == "valuable" else total + points
                    found.add((complete, unused, total, keeps + is_kept))
        return found

    return max(outcomes(tuple(sorted(tiles)), 2))


def small_case(rng):
    pool = [tile for tile in SMALL.all_tiles() if tile != "?"]
    drawn = [rng.sample(pool, length) for length in [2, 3, 4, 5, 6] * 3]
    words = [
        word for word in map("".join, drawn) if word.count("'") < 2 and len(word.strip("'")) > 1
    ]
    tiles = [tile for row in drawn[:5] for tile in row]
    for _ in range(rng.randrange(4)):
        tiles[rng.randrange(20)] = rng.choice(["?", rng.choice(pool)])
    return words, tiles[: rng.choice([20, 20, 20, 13])]


@pytest.mark.parametrize("goal", ["words", "valuable", "bonus"])
def test_agrees_with_brute_force(goal):
    rng = random.Random(goal)
    completed = Counter()
    for _ in range(30):
        words, tiles = small_case(rng)
        subject = rng.sample(words, 4)
        keep = [rng.choice(list(spellings(word))) for word in rng.sample(words, 3)]
        kept = {("".join(row), len(row)) for row in keep}
        solver = solver_of(words, SMALL)

        solution = solver.solve(tiles, goal=goal, subject=subject, keep=keep)

        merits = [merit(row, goal, subject, kept) for row in solution.rows] or [(0, 0)]
        points = (max if goal == "valuable" else sum)(points for points, _ in merits)
        found = (solution.complete, -solution.unused_value, points, sum(k for _, k in merits))
        assert found == brute_force(words, tiles, goal, subject, kept), (words, tiles)
        assert solver.can_complete(tiles) == solution.complete
        assert all(text.upper() in words for text in texts(solution))
        used = [as_held(tile) for row in solution.rows for tile in row]
        assert Counter([*used, *solution.unused]) == Counter(tiles)
        completed[solution.complete] += 1
    assert min(completed[True], completed[False]) >= 5


def test_five_words_come_shortest_first_with_blanks_in_lower_case():
    solution = solver_of(FIVE).solve(split_tiles("RABBIT HORSE FISH DO? AT"))
    assert texts(solution) == ["AT", "DOg", "FISH", "HORSE", "RABBIT"]
    assert (solution.complete, solution.unused, solution.unused_value) == (True, (), 0)


def test_a_blank_is_never_an_apostrophe():
    assert texts(solver_of(["I'M"]).solve(split_tiles("I?M"))) == []
    assert texts(solver_of(["I'M"]).solve(split_tiles("I'?"))) == ["I'm"]


def test_an_unused_apostrophe_costs_five():
    solution = solver_of(["AT"]).solve(split_tiles("AT'?Q"))
    assert (solution.unused, solution.unused_value) == (("'", "?", "Q"), 35)


@pytest.mark.parametrize(
    ("tiles", "row"), [("PE[RR]O", "PE[RR]O"), ("PERRO", "PERRO"), ("PE?O", "PE[rr]O")]
)
def test_a_double_letter_is_one_tile_or_two_or_a_blank(tiles, row):
    assert solver_of(["PERRO"], SPANISH).solve(split_tiles(tiles)).rows == (split_tiles(row),)


def test_fixed_rows_stay_even_when_they_spoil_the_rack():
    solver, tiles = solver_of(FIVE), split_tiles("".join(FIVE))
    assert solver.solve(tiles, fixed=[tuple("TA"), ()]).complete
    spoiled = solver.solve(tiles, fixed=[tuple("GO")])
    assert texts(spoiled) == ["GO", "FISH", "HORSE", "RABBIT"]
    assert not solver.can_complete(tiles, [tuple("GO")])


def test_everyday_words_are_preferred_unless_the_player_made_another():
    solver = solver_of(["AMBER", "BRAME", "EMBAR"])
    assert texts(solver.solve(tuple("BRAME"))) == ["AMBER"]
    assert texts(solver.solve(tuple("BRAME"), keep=[tuple("EMBAR")])) == ["EMBAR"]


def test_no_offensive_word_is_suggested(monkeypatch):
    monkeypatch.setattr(vocabulary_of(language_for("en")), "offensive", frozenset({"DRAT"}))
    solver = solver_of(["DRAT", "RAT"])
    assert texts(solver.solve(tuple("DRAT"))) == ["RAT"]
    assert solver.rows_from(tuple("DRAT"), 4) == []


def test_rows_from_lists_each_word_with_the_fewest_blanks():
    rows = solver_of(["CAT", "COT", "DOG", "AT"]).rows_from(split_tiles("TAC?"), 3)
    assert sorted(rows) == [tuple("CAT"), tuple("CoT")]


@pytest.mark.parametrize("tiles", ["?" * 20, "Q" * 20, "'" * 20, ""])
def test_racks_that_no_bag_holds(tiles):
    assert solver_of(FIVE).solve(tuple(tiles), goal="valuable").complete == ("?" in tiles)


@pytest.mark.parametrize(
    ("tiles", "options", "cause"),
    [
        ("A" * 21, {}, "not 21"),
        ("AÑ", {}, "no tile 'Ñ'"),
        ("AT", {"fixed": ["TO"]}, "no O left"),
        ("ATAT", {"fixed": ["AT", "TA"]}, "no free row of 2"),
        ("AT", {"goal": "fame"}, "'fame'"),
    ],
)
def test_bad_input_names_its_cause(tiles, options, cause):
    with pytest.raises(InputError, match=cause):
        solver_of(FIVE).solve(tuple(tiles), **options)


def test_advice_returns_the_awkward_tiles_and_keeps_the_blank():
    solver = solver_for(load_words(None, game="dabble").up_to(35), ENGLISH)
    tiles = split_tiles("QZXJVVKKWWF?EAITNRSL")
    advice = advise_return(solver, tiles)
    assert "Q" in advice.tiles
    assert "?" not in advice.tiles
    assert Counter(advice.tiles) <= Counter(tiles)
    assert advice.chance > 0.7


def test_advice_leaves_fixed_rows_and_complete_racks_alone():
    solver = solver_of(FIVE)
    assert advise_return(solver, split_tiles("".join(FIVE))).tiles == ()
    rows = [tuple(word) for word in FIVE[1:]]
    advice = advise_return(solver, split_tiles("QZ" + "".join(FIVE[1:])), fixed=rows)
    assert sorted(advice.tiles) == ["Q", "Z"]


def test_the_last_of_63_letters_are_solved_like_the_first():
    unused = [letter for letter in MANY_LETTERS if letter not in "ALOR"][: 63 - len(SMALL.letters)]
    padding = tuple(TileKind(letter, 1, 1) for letter in unused)
    # Ñ comes last, where it shares a bit with the blank.
    wide = replace(SMALL, kinds=padding + tuple(sorted(SMALL.kinds, key=lambda kind: kind.tile)))
    assert (len(wide.letters), wide.letters[-1]) == (63, "Ñ")
    rng = random.Random(63)
    for _ in range(20):
        words, tiles = small_case(rng)
        solution = solver_of(words, wide).solve(tiles)
        found = (solution.complete, -solution.unused_value, 0, 0)
        assert found == brute_force(words, tiles, "words", (), ())
