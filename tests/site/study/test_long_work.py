"""Long work for an HTTP request lasts only as long as the browser waits for it."""

import asyncio

import pytest
from fastapi import Request

from tilehouse.errors import Refusal
from tilehouse.site.study.streaming import while_awaited


def test_work_is_answered_while_awaited_and_cancelled_when_not():
    async def scene():
        messages = asyncio.Queue()
        messages.put_nowait({"type": "http.request"})
        request = Request({"type": "http"}, messages.get)
        assert await while_awaited(request, asyncio.sleep(0.01, "done")) == "done"

        endless = asyncio.Future()

        async def work():
            messages.put_nowait({"type": "http.disconnect"})
            await endless

        with pytest.raises(Refusal):
            await while_awaited(request, work())
        assert endless.cancelled()

    asyncio.run(scene())
