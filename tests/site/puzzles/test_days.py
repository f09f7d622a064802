from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from tilehouse.site.puzzles.days import is_today_somewhere, longest_streak, streak

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize(("hour", "days"), [(0, [-1, 0]), (12, [-1, 0, 1]), (23, [0, 1])])
def test_a_day_is_open_while_some_time_zone_has_it(hour, days):
    now = datetime(2027, 3, 1, hour, tzinfo=UTC).timestamp()
    clock = SimpleNamespace(now=lambda lost: now - lost)
    assert [n for n in range(-3, 4) if is_today_somewhere(TODAY + timedelta(n), clock)] == days


@pytest.mark.parametrize(
    ("days_ago", "now", "longest"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_a_streak_lasts_until_a_day_is_missed(days_ago, now, longest):
    solved = {TODAY - timedelta(days) for days in days_ago}
    assert (streak(solved, TODAY), longest_streak(solved)) == (now, longest)
