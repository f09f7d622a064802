from itertools import pairwise

import pytest

from tilehouse.site.ratings.rating import Rating, rate


@pytest.mark.parametrize("players", [2, 3, 4])
def test_equals_finish_with_ratings_in_the_order_of_their_ranks(players):
    ranks = [*range(2, players + 1), 1]
    after = rate([Rating()] * players, ranks)
    by_rank = [rating.value for _, rating in sorted(zip(ranks, after, strict=True))]
    assert all(better > worse for better, worse in pairwise(by_rank))
    assert sum(by_rank) == pytest.approx(1500 * players)
    assert all(rating.deviation < Rating().deviation for rating in after)


def test_a_draw_moves_only_unequal_ratings():
    assert [each.value for each in rate([Rating(), Rating()], [1, 1])] == [1500, 1500]
    strong, weak = rate([Rating(1800), Rating(1400)], [1, 1])
    assert 1400 < weak.value < strong.value < 1800


def test_an_upset_counts_for_more_than_an_expected_win():
    pair = [Rating(1700, 60), Rating(1500, 60)]
    assert 0 < rate(pair, [1, 2])[0].value - 1700 < rate(pair, [2, 1])[1].value - 1500


def test_an_even_game_between_regulars_moves_about_ten_points():
    pair = [Rating(), Rating()]
    for game in range(300):
        before, pair = pair, rate(pair, [1, 2] if game % 2 else [2, 1])
    assert 7 < pair[0].value - before[0].value < 13
