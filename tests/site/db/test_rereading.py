import asyncio

from tilehouse.site.db import rereading
from tilehouse.site.db.database import Unavailable


def test_each_stale_key_is_read_once_though_the_database_fails(monkeypatch):
    monkeypatch.setattr(rereading, "_RETRY_SECONDS", 0)
    failures, batches = [Unavailable(), Unavailable()], []

    async def read(keys):
        if failures:
            raise failures.pop()
        batches.append(keys)

    async def mark_twice():
        rereader = rereading.Rereader(read)
        rereader.mark_stale(range(250))
        rereader.mark_stale(range(100))
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(mark_twice())
    assert sorted(key for keys in batches for key in keys) == list(range(250))
    assert list(map(len, batches)) == [100, 100, 50]
