"""Counts requests in the database, so that a limit holds across all processes."""

import hashlib
import math
import time
from typing import Annotated

from tilehouse.errors import Refusal
from tilehouse.site.db import rate_store
from tilehouse.site.db.database import Database
from tilehouse.site.http.services import provided
from tilehouse.site.limits import Rate


class Rates:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def spend(self, rate: Rate, who: str) -> None:
        """Counts one request, or refuses it. `who` is a person's id, an address or other text."""
        key = hashlib.sha256(f"{rate.name} {who}".encode(errors="replace")).hexdigest()[:32]
        now = time.time()
        count, ends_at = await self._database.write(rate_store.count_one, key, now, rate.seconds)
        if count > rate.most:
            raise too_fast(ends_at - now)


RatesService = Annotated[Rates, provided(Rates)]


def too_fast(wait: float) -> Refusal:
    seconds = math.ceil(wait)
    return Refusal("too_fast", f"Too many requests. Try again in {seconds} s.", seconds=seconds)
