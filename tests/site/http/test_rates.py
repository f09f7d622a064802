import asyncio

import pytest

from tilehouse.errors import Refusal
from tilehouse.site.db.migrate import open_database
from tilehouse.site.http import rates
from tilehouse.site.limits import Rate


def test_a_limit_holds_across_processes_and_then_lifts(url, monkeypatch):
    one, two = open_database(url), open_database(url)
    rate = Rate("test", most=3, seconds=60)

    def spend(database, who, at):
        monkeypatch.setattr(rates.time, "time", lambda: at)
        asyncio.run(rates.Rates(database).spend(rate, who))

    for database in (one, two, one):
        spend(database, "ann", at=1000)
    with pytest.raises(Refusal) as refused:
        spend(two, "ann", at=1015)
    assert (refused.value.code, refused.value.facts) == ("too_fast", {"seconds": 45})
    spend(two, "bo", at=1015)
    spend(two, "ann", at=1060)
    one.close()
    two.close()
