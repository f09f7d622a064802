import asyncio
import os
from contextlib import aclosing, closing

import pytest

from tests.site.hosting import ROOT
from tests.site.jobs import worker_tasks as tasks
from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.jobs.queue import JobQueue
from tilehouse.site.jobs.worker import Worker
from tilehouse.words.wordlist import WordList


@pytest.fixture(autouse=True)
def _tasks_are_importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)


def test_work_runs_elsewhere_and_outlives_a_crash():
    words = WordList.from_words(["AT", "CAT"])

    async def main():
        with closing(Worker(niceness=0)) as worker:
            first = await worker.call(tasks.describe, words)
            assert first[0] != os.getpid()
            assert await worker.call(tasks.describe, words) == first
            with pytest.raises(Refusal) as refused:
                await worker.call(tasks.refuse)
            assert refused.value.facts == {"reason": "because"}
            with pytest.raises(Refusal, match="engine stopped"):
                await worker.call(tasks.die)
            assert (await worker.call(tasks.describe, words))[2] == ["AT", "CAT"]

    asyncio.run(main())


def test_analysis_is_bounded_and_stops_when_its_viewer_leaves(monkeypatch):
    monkeypatch.setattr(limits, "ANALYSES_RUNNING", 1)
    monkeypatch.setattr(limits, "ANALYSES_WAITING", 0)

    async def main():
        with closing(Worker(niceness=0)) as worker:
            queue = JobQueue(worker, worker)
            async with aclosing(queue.stream(tasks.wait_for_stop)) as reports:
                assert await anext(reports) == "waiting"
                with pytest.raises(Refusal, match="busy"):
                    await anext(queue.stream(tasks.wait_for_stop))
                assert await queue.call(tasks.count_stopped) == 0
            while not await queue.call(tasks.count_stopped):
                await asyncio.sleep(0.01)
            monkeypatch.setattr(limits, "ANALYSIS_SECONDS", 0.1)
            with pytest.raises(Refusal, match="at most"):
                _ = [report async for report in queue.stream(tasks.wait_for_stop)]

    asyncio.run(main())
