import os
from collections import Counter
from random import Random

from tilehouse.site.tables.randomness import system_randomness


def test_each_of_the_systems_bytes_is_used_once(monkeypatch):
    given = iter(range(256))
    monkeypatch.setattr(os, "urandom", lambda size: bytes(next(given) for _ in range(size)))
    randomness = system_randomness("game 0")
    assert [randomness.getrandbits(8) for _ in range(200)] == list(range(200))
    assert (randomness.getrandbits(0), randomness.getrandbits(12)) == (0, 0xC8C)


def test_a_draw_favours_no_tile(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
    draws = (system_randomness("game 0").sample(range(86), 7) for _ in range(8600))
    counts = Counter(tile for drawn in draws for tile in drawn)
    assert len(counts) == 86
    assert 600 < min(counts.values()) <= max(counts.values()) < 800
