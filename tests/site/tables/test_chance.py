import os
from collections import Counter
from random import Random

from tilehouse.site.tables.chance import system_chance


def test_each_of_the_systems_bytes_is_used_once(monkeypatch):
    given = iter(range(256))
    monkeypatch.setattr(os, "urandom", lambda size: bytes(next(given) for _ in range(size)))
    chance = system_chance("game 0")
    assert [chance.getrandbits(8) for _ in range(200)] == list(range(200))
    assert (chance.getrandbits(0), chance.getrandbits(12)) == (0, 0xC8C)


def test_a_draw_favours_no_tile(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
    draws = (system_chance("game 0").sample(range(86), 7) for _ in range(8600))
    counts = Counter(tile for drawn in draws for tile in drawn)
    assert len(counts) == 86
    assert 600 < min(counts.values()) <= max(counts.values()) < 800
